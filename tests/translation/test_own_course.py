"""A teacher renames a page, keeps some lessons, adds files, and upgrades the package."""

import re
import shutil
import subprocess
import tarfile
from io import BytesIO

import nbformat
import pytest
from nbclient import NotebookClient

from bayesdoc.site.settings import open_course
from bayesdoc.source import files as source_files
from bayesdoc.translation.units import State, strings_translation
from tests.conftest import ROOT
from tests.samples import block
from tests.stamp_shipped import COURSE

RELEASED = "e3c3988"
HOME = """# Home

See [{0}](gulls.md#trap "{0}") or [{0}][g].

```text
[x](gulls.md)
```

!!! cards
    1. [{0}](odds.md) {0}.
    2. [{0}](gulls.md) {0}.

[g]: gulls.md
"""


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file() and ".cache" not in path.parts)
    return {path: path.read_bytes() for path in files}


@pytest.fixture
def linked(gulls, command):
    config = gulls.root / "mkdocs.yml"
    config.write_text(config.read_text().replace("      - suitcase", "      - gulls.md"))
    gulls.write("en/odds.md", "# Odds\n")
    for code, word in (("en", "Bird"), ("it", "Volo")):
        gulls.write(f"{code}/index.md", HOME.format(word))
    path = gulls.docs / "it/index.md"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    command("translate", "confirm", "it", "--reviewed-by", "A")
    command("numbers", "--update")
    return gulls


def test_rename_moves_everything_and_keeps_the_old_address(linked, command):
    before = command("translate", "status", "it").split("\n")[0]
    command("rename", "gulls", "birds")
    command("rename", "docs/en/birds.md", "sea/terns")
    assert command("translate", "status", "it").split("\n")[0] == before
    assert "5 current, 0 stale" in before
    assert "5 reviewed" in before
    command("numbers")
    command("build")
    assert not [
        path for path in contents(linked.root) if "docs" in path.parts and "gulls" in str(path)
    ]
    italian = (linked.docs / "it/index.md").read_bytes()
    assert b"[g]: sea/terns.md\r\n" in italian
    assert b"```text\r\n[x](gulls.md)" in italian
    site = linked.root / "site"
    page = (site / "it/sea/terns/index.html").read_text("utf-8")
    assert '<a href="../../">Bayes</a>' in page
    assert "Lezione 2" in page
    assert 'replace("../sea/terns/" + ' in (site / "it/gulls/index.html").read_text()
    linked.edit("en/sea/terns.md", "birds are killers", "birds are guilty")
    assert "[-killers,-] {+guilty,+}" in command("translate", "diff", "it", "terns")


def test_a_rename_that_is_refused_or_interrupted_changes_nothing(linked, command, monkeypatch):
    before = contents(linked.root)
    for names in ("gulls odds", "gulls ../up", "gulls he", "gulls manual/x", "index x", "gols x"):
        assert "bayesdoc: " in command("rename", *names.split(), status=1)
    assert "at most 80 characters" in command("rename", "gulls", "a" * 300, status=1)
    write = source_files.write_whole

    def interrupt(path, content):
        if path.name == "redirects.txt":
            raise KeyboardInterrupt
        write(path, content)

    monkeypatch.setattr(source_files, "write_whole", interrupt)
    command("rename", "gulls", "birds", status=130)
    assert contents(linked.root) == before


def test_lessons_that_are_left_out_break_no_link_and_stale_no_section(linked, command):
    config = linked.root / "mkdocs.yml"
    original = config.read_text()
    config.write_text(re.sub(r"# lessons: .*", "lessons: [gulls]", original))
    assert '<ol start="1">' in (html := linked.html("index", "it"))
    assert (html.count("<li"), "odds" in html, "bd-stale" in html) == (1, False, False)
    config.write_text(re.sub(r"# lessons: .*", "lessons: [guls]", original))
    assert "Did you mean 'gulls'" in command("check", status=1)
    config.write_text(original + "exclude_docs: gulls.md\n")
    assert "<p>See Bird or Bird.</p>" in linked.html("index")
    config.write_text(original)
    (linked.docs / "en/gulls.md").unlink()
    assert "This page is gone" in command("check")
    assert "See Volo or Volo" in linked.html("index", "it")


def test_check_tells_what_a_lesson_lacks_and_agrees_with_build_about_the_menu(linked, command):
    assert "odds.md:1: note: A lesson wants 5 exercise boxes or more, not 0." in command("check")
    config = linked.root / "mkdocs.yml"
    config.write_text(config.read_text().replace("- part_evidence:", "- part_birds:"))
    for name in ("check", "build"):
        assert re.search(r"mkdocs.yml:\d+: the nav group 'part_birds'", command(name, status=1))


def test_data_and_images_are_shared_published_and_carried_by_the_notebook(project, tmp_path):
    code = "goals = sum(map(int, open('../data/goals.csv')))\ngoals"
    text = "# {}\n\n{}![{}](../bird.svg) {{{{ goals }}}}\n"
    project.write("en/labs/a.md", text.format("A", block(code), "Bird"))
    project.write("he/labs/a.md", text.format("א", block(""), "ציפור"))
    project.write("en/bird.svg", "<svg/>")
    project.write("en/data/marks.csv", "private")
    project.write("en/data/goals.csv", "1\n2\n")
    assert ">3</bdi>" in project.html("labs/a")
    assert (project.root / ".cache/runs/labs/a.gz").exists()
    project.write("en/data/goals.csv", "1\n6\n")
    (link := tmp_path / "linked").symlink_to(project.root)
    result = project.run("build", "-f", link / "mkdocs.yml", module="mkdocs")
    assert result.returncode == 0, result.stdout
    site = project.root / "site"
    assert 'src="../../../bird.svg"' in (site / "he/labs/a/index.html").read_text("utf-8")
    assert (site / "bird.svg").is_file()
    assert [path.name for path in (site / "data").iterdir()] == ["goals.csv"]
    book = nbformat.read(site / "he/labs/a/a-he.ipynb", as_version=4)
    assert "data:image/svg+xml;base64," in book.cells[-1].source
    (empty := tmp_path / "downloads").mkdir()
    NotebookClient(book, resources={"metadata": {"path": empty}}).execute()
    assert book.cells[-2].outputs[0]["data"]["text/plain"] == "7"


def test_a_course_needs_no_interface_strings_of_its_own(project):
    shutil.rmtree(project.docs / "en/strings")
    (project.root / "mkdocs.yml").write_text(
        "site_name: Mine\ntheme: material\nplugins: [bayesdoc]"
    )
    (project.docs / "it").mkdir()
    project.write("en/strings/page.txt", "solution => Answer\n")
    strings = project.course().interface.strings("it")
    found = [strings[key] for key in ("site.name", "page.exercise", "page.solution")]
    assert found == ["Mine", "Esercizio", "Answer"]
    assert project.faults() == []


def test_the_shipped_translations_match_the_shipped_english():
    for code in [*COURSE.languages][1:]:
        found = strings_translation(COURSE, code)
        assert (found.faults, found.leftovers) == ([], [])
        behind = [unit.id for unit in found.units if unit.state is not State.CURRENT]
        assert not behind, "Translate these, then run: python -m tests.stamp_shipped"


def test_the_released_course_builds_with_its_stamps_and_ledger_whole(project, command):
    paths = ["mkdocs.yml", "docs", "tests/lessons/ledger"]
    archive = subprocess.run(["git", "archive", RELEASED, *paths], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("This copy has no Git history.")
    shutil.rmtree(project.docs)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(project.root, filter="data")
    before = contents(project.root)
    assert "Built 129 pages" in command("build", "--site-dir", "../site")
    assert command("translate", "status").count(": 245 current, 0 stale, 0 missing") == 4
    assert "The ledger holds all 2,291 values." in command("numbers")
    assert contents(project.root) == before
    assert open_course(project.root / "mkdocs.yml").interface.strings("he")["page.tip"] == "טיפ"
