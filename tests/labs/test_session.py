"""A cell as the page's worker runs it, here in plain Python."""

import builtins
import json

import pytest

from bayesdoc.run import session

BARS = "from bayesdoc.lesson import Bars\nbars = Bars({'a': 1})\n"


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(builtins, "display", None, raising=False)
    cell = {"id": "a", "isFirst": True, "isOriginal": True, "language": None}
    cell |= {"names": {}, "labels": {}}
    return lambda code: json.loads(session.answer(json.dumps(cell | {"code": code})))


def test_the_last_value_shows_unless_a_semicolon_follows(run):
    assert run("'é' * 2  # twice;")["outputs"] == [{"text": "'éé'\n"}]
    assert run("'é' * 2 ;  # twice")["outputs"] == []
    assert [output["isPicture"] for output in run(BARS + "bars")["outputs"]] == [True]


def test_a_flood_of_pictures_is_stopped(run):
    report = run(BARS + "for _ in range(1000): display(bars)")
    assert len(report["outputs"]) == 100
    assert report["error"]["line"] == 3
    assert "over 100 pictures and tables" in report["error"]["message"]
