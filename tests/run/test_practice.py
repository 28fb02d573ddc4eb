"""Fresh numbers at build time: which variants a reader can get, and what is refused."""

import doctest
from fractions import Fraction

import pytest

from bayesdoc.checks.practice import boxes_without_mistakes
from bayesdoc.run.practice import choices
from bayesdoc.run.practice.search import MOST_VARIANTS
from tests.conftest import Batch
from tests.practice_samples import BAGS
from tests.samples import block


def page(code, question, solution="So it is.", mistake="", after=""):
    boxes = f'    !!! mistake "{mistake}"\n        Not so.\n\n' * bool(mistake)
    return (
        block(f"from bayesdoc.lesson import *\n{code}")
        + f"!!! exercise\n    {question}\n\n{boxes}    ??? solution\n        {solution}\n\n{after}"
    )


N = "n = vary(4, low=1, high=20)\n"
ASK = "From {{ n }}, find [[ x:decimal ]]"
LATER = "## Later {#later}\n\n"
KEPT = {
    "claim": (page(N + "x = 2 * n\nassert n % 2 == 0", ASK), range(2, 21, 2)),
    "rule": (page(N + "x = 2 * n\nrequire(n < 9, 'small')", ASK), range(2, 9)),
    "undefined": (page(N + "x = exact(1) / (n - 7)", ASK), {*range(2, 21)} - {7}),
    "whole": (page(N + "x = exact(n) / 2", "Halve {{ n }}: [[ x:count ]]"), range(2, 21, 2)),
    "share": (page(N + "x = exact(n) / 10", "{{ n }}: [[ x:percent ]]"), range(2, 10)),
    "given": (
        page(N + "x = exact(1) / n", "From {{ x:decimal }}, find [[ n:count ]]"),
        (1, 2, 4, 5, 8, 10, 20),
    ),
    "mistake": (
        page(N + "x, w = n * n, 6 * n", ASK, mistake="{{ w }}"),
        {*range(2, 21)} - {6},
    ),
    "near-mistake": (
        page(N + "x, w = 10 * n + 2, 10 * n", ASK, mistake="{{ w }}"),
        range(2, 10),
    ),
    "step": (
        page(N + "x, y = 2 * n, min(n, 9)", ASK, "${{ y }} + {{ n }} = {{ x }}$"),
        range(2, 10),
    ),
    "changed-in-place": (
        page("seen = [1]\n" + N + "seen.append(n)\nx = sum(seen)", ASK),
        range(2, 21),
    ),
    "right-option": (
        page(N + "big, small = n > 9, n <= 9", "{{ n }}\n\n    - [[ big ]] A\n    - [[ small ]] B"),
        range(2, 10),
    ),
}
REFUSED = {
    "prose": (page(N + "x = n", ASK, after="It was {{ n }}."), "belongs in an exercise"),
    "picture": (
        page(N + 'x = n\nTable(["a"], [[n]], formats="count")', ASK),
        "This picture takes fresh numbers",
    ),
    "later": (page(N + "x = n", ASK, after=LATER + block("y = x", "c")), "earlier section"),
    "printed": (page(N + "x = n\nprint(n)", ASK), "would differ from Python's"),
    "hidden": (
        page(N + "a = {}\ndef keep(v): a['n'] = v\nkeep(n)\nx = a['n']", ASK),
        "the browser's 'x' would differ",
    ),
    "few": (page(N + "x = n\nassert n < 6, 'small'", ASK), "refused because small (15)"),
    "wrong-step": (
        page(N + "x, y = n * n, 3 * n", ASK, "${{ n }} + {{ y }} = {{ x }}$"),
        "a step does not hold",
    ),
    "bare-sum": (page(N + "x = n + n", ASK, "{{ n }} + {{ n }} = {{ x }}"), "put it in a formula"),
    "unused": (page(N + "x = 2", "Find [[ x:count ]]"), "give 0 fair variants"),
    "no-choices": (page("x = n = vary(4)", ASK), "needs the other values"),
    "uneven": (page("x = n = vary(4, low=1, high=4, step=2)", ASK), "do not lead"),
    "vast": (page("x = n = vary(4, low=1, high=10**9)", ASK), "limited to 10,000"),
    "long-list": (page("x = n = vary(*range(20_000))", ASK), "limited to 10,000"),
    "no-such-box": (page("n, x = 1, 2", ASK, mistake="{{ x }} for {{ n }}"), "no answer box"),
    "right-for-its-box": (
        page("n, x, w = 1, 2, 2", "[[ n ]] [[ x ]]", mistake="{{ w }} for {{ x }}"),
        "not a wrong answer to the box",
    ),
    "translated-for": (page("n, x = 1, 2", ASK, mistake="{{ n }} per {{ x }}"), "in English"),
}


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    pages = {name: text for name, (text, _) in (KEPT | REFUSED).items()}
    pages["bags"] = BAGS.removeprefix("# Bags\n")
    pages["untied"] = page("n, x, w = 1, 2, 3", "[[ n ]] [[ x ]]", mistake="{{ w }} for {{ x }}")
    return Batch(tmp_path_factory.mktemp("practice"), pages)


@pytest.mark.parametrize("name", KEPT)
def test_a_reader_gets_the_fair_variants_and_no_others(batch, name):
    assert batch.faults(name) == []
    [family] = batch.survey.runs[name].families.values()
    numbers = [variant.values["n"].number for variant in family.variants]
    assert numbers[0] == 4
    assert sorted(numbers) == sorted(KEPT[name][1])


@pytest.mark.parametrize("name", REFUSED)
def test_what_could_mislead_a_reader_is_refused(batch, name):
    [fault] = batch.faults(name)
    assert REFUSED[name][1] in fault


def test_exercises_are_one_family_only_if_they_share_numbers(batch):
    families = [box["data-family"] for box in batch.soup("bags").select(".exercise")]
    assert families == ["blue", "blue", "price", "mine"]


def test_the_page_and_the_ledger_keep_the_first_values_and_pin_the_rest(batch):
    assert batch.soup("bags").select_one("input[data-name=share]")["data-value"] == "3/8"
    pinned = batch.pinned("bags")
    assert pinned["share"] == "3/8"
    assert pinned["answers/fresh.blue"].startswith(f"{MOST_VARIANTS} variants, digest ")
    assert batch.pinned("claim")["b/fresh.n"] != batch.pinned("whole")["b/fresh.n"]


def test_the_right_option_changes_where_the_solution_follows_it(batch):
    variants = batch.survey.runs["bags"].families["mine"].variants
    assert {variant.values["more.mine"] for variant in variants} == {True, False}
    assert all(x.values["more.mine"] != x.values["more.yours"] for x in variants)


def test_a_mistake_names_its_box_and_a_box_without_one_is_noted(batch):
    assert batch.soup("untied").select_one(".mistake")["data-for"] == "x"
    [section] = batch.project.course().english("untied").sections
    [note] = boxes_without_mistakes(section, batch.survey.runs["untied"])
    assert note.message.startswith("[[ n ]] names no likely mistake")


def test_a_new_mistake_is_not_judged_by_cached_variants(project):
    project.write("en/page.md", "# Page\n\n" + page(N + "x, w = n * n, 6 * n", ASK, "{{ w }}"))
    before = project.html("page")
    project.edit("en/page.md", "    ???", '    !!! mistake "{{ w }}"\n        No.\n\n    ???')
    address = before.partition('data-variants="')[2].partition('"')[0]
    assert address and address not in project.html("page")


def test_outside_a_build_an_input_is_its_first_value():
    assert not doctest.testmod(choices).failed
    assert choices.vary([1, "1/2"], [2, 3]) == [1, Fraction(1, 2)]
