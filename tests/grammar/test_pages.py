"""Grammar on a page: what readers get, and what authors and translators are told."""

import json
import re
from pathlib import Path

import pytest
from turbohtml import Element, parse_fragment

from bayesdoc.present.grammar.rules import Rule, choose
from bayesdoc.present.language import language
from bayesdoc.site.content import render_course
from bayesdoc.source.parser import parse
from bayesdoc.translation import commands
from tests.samples import block

CODE = """from bayesdoc.lesson import Bars
zero, one, two, four, eight, share, safe, name = 0, 1, 2, 4, 8, "80%", True, "gulls"
Bars({"x": 1})"""
NAMES = "{{ zero }} {{ one }} {{ two }} {{ four }} {{ eight }} {{ share:percent }}"
VERDICT = "{{ safe | yes: A | no: B }}"
CASES = {
    "en": {
        "{{ one | Words | one: # gull | other: # gulls }}": "One gull",
        "{{ eight | other: # gulls | one: a gull }}": "8 gulls",
        "{{ one:decimal1 | one: # mile | other: # miles }}": "1.0 miles",
        "{{ zero | 0: no gull | one: # gull | other: # gulls }}": "no gull",
        "a {{ share:percent }} or an {{ two }}": "an 80% or a 2",
        "bag A {{ eight }}, a {{ eight | as typed }}": "bag A 8, a 8",
        "{{ two | 1: first | 2: second }}": "second",
        "{{ safe | yes: don't wait | no: wait }}": "don’t wait",
        "{{ safe | yes: <b>*a*</b> [b](c) &lt; | no: d }}": "<b>*a*</b> [b](c) &lt;",
    },
    "it": {
        "Il {{ share:percent }} e dell'{{ four }}": "L’80% e del 4",
        "nel **{{ share:percent }}**": "nell’80%",
        "sui\n{{ eight | words }}": "sugli otto",
        "{{ eight | one: il caso | other: i # casi }}": "gli 8 casi",
        "dai {{ eight | as typed }} gettoni": "dai 8 gettoni",
        "Brasil {{ eight }}, `il` {{ eight }}": "Brasil 8, il 8",
    },
    "tr": {
        "{{ share:percent }}'sından": "%80’inden",
        "**{{ two }}**’dır": "2’dir",
        "{{ four | Words }}'i, {{ four | words }}'de": "Dördü, dörtte",
        "{{ two | one: tamamı | other: #'i }}": "2’si",
        "{{ two | as typed }}'i": "2’i",
    },
    "he": {
        "{{\u200f two |\u200f words feminine | one: אישה # "
        "| two\u200e: # נשים | other: # נשים\u200f }}": "שתי נשים",
    },
    "fa": {
        "{{ zero | one: یک زن | other: # زن }}": "۰ زن",
        "{{ two | ۲: می\u200cرود | other: نه }}": "می\u200cرود",
    },
}


def page(code, text):
    return f"# T\n\n{block(CODE if code == 'en' else '')}{text}\n\n{NAMES} {VERDICT}\n"


def rendered(project, code):
    return next(p for p in render_course(project.course(), code).pages if p.slug == "p")


def test_readers_get_the_right_words(project):
    for code, cases in CASES.items():
        text = "\n\n".join(cases)
        # An unconfirmed translation shows only if the English has the same numbers.
        project.write("en/p.md", page("en", "English " + re.sub(r"\|[^}]*", "", text)))
        project.write(f"{code}/p.md", page(code, text))
        root = parse_fragment(project.html("p", code))
        paragraphs = [p.text for p in root.select("section > p:not(.bd-notice)")]
        assert paragraphs[:-1] == [*cases.values()]
        for paragraph in root.select("section > p:not(.bd-notice)"):
            assert paragraph.select("[data-name][data-value]"), paragraph.text


def test_grammar_reaches_every_place_and_every_copy(project):
    phrase = "del {{ share:percent }} {{ one | words feminine | one: # *rete* | other: # reti }}"
    text = f'!!! figure "A {phrase}"\n    B {phrase}\n\n!!! note "C {phrase}"\n    Sì.\n\n'
    text += f'| il | {{{{ eight }}}} |\n|---|---|\n| D {phrase} | [Sì](index.md "E {phrase}") |'
    project.write("en/p.md", page("en", text.replace(" feminine", "").replace("Sì", "Yes")))
    project.write("it/p.md", page("it", text))
    commands.confirm(project.course(), "it", "p", is_by_model=True)
    italian = rendered(project, "it")
    root = parse_fragment(italian.html)
    expected = "dell’80% una *rete*"
    assert expected in italian.sections[0].first_paragraph
    assert all(f"{place} {expected}" in root.text for place in "ABCD")
    assert root.select("td a")[0].attr("title") == f"E {expected}"
    assert [cell.text for cell in root.select("th")] == ["il", "8"]
    made = render_course(project.course(), "it").finished["p"].notebooks
    cells = json.loads(made["it/p/p-it.ipynb"])["cells"]
    assert r"D dell’80% una \*rete\*" in "".join("".join(cell["source"]) for cell in cells)


FAULTS = {
    "{{ one | gull | gulls }}": "a phrase with its label",
    "{{ one | wrods }}": "Did you mean 'words'?",
    "{{ one | uno: a | other: b }}": "'uno:' is not a label",
    "{{ one | one: a, other: b }}": "Put a bar, |, before 'other:'",
    "{{ one | one: a | one: b }}": "Two phrases have the label",
    "{{ one | one: # # | other: # }}": "has the number twice",
    "{{ one | one: #% | other: # }}": "Remove this percent sign",
    "{{ safe | yes: go }}": "| yes: … | no: …",
    "{{ one | 1: go }}": "One phrase is no choice",
    "{{ one | words | one: is | other: are }}": "Put # where its words go",
    "$x = {{ one | words }}$": "A formula shows digits only",
    "{{ one | one: # of 12 | other: # }}": "'12' is a typed number",
    "{{ safe | yes: nine in ten | no: none }}": "typed in words",
}
UNFIT_LANGUAGE = {
    "{{ one | one: # gull }}": "Write | one: … | other: … (one as for 1, other as for 2)",
    "{{ one | one: a | two: b | other: c }}": "has no 'two:'",
    "{{ one | words feminine }}": "English has only 'words'",
}
UNFIT_VALUES = {
    "{{ share:percent | words }}": "words are for whole numbers",
    "{{ four | 1: a | 2: b }}": "it is 4, which has no phrase; add | other:",
    "{{ four | yes: a | no: b }}": "need true or false",
    "{{ name | words }}": "it is words, not a number",
    "{{ live | words }}": "it follows a control, so it stays in digits",
    "{{ live | 1: a | 2: b }}": "Label its last phrase 'other:'",
}
CONTROL = """from bayesdoc.lesson import control
live = control("live", 1, label="x", low=0, high=3, step=1, format="count")"""


@pytest.mark.parametrize("cases", [FAULTS, UNFIT_LANGUAGE, UNFIT_VALUES])
def test_a_fault_has_its_line_and_its_mend(project, cases):
    start = f"# T\n\n{block(CODE)}## Live\n\n{block(CONTROL, 'c')}"
    project.write("en/p.md", start + "\n\n".join(cases))
    faults = project.faults()
    assert len(faults) == len(cases)
    for position, (fault, mend) in enumerate(zip(faults, cases.values(), strict=True)):
        assert fault.startswith(f"en/p.md:{start.count(chr(10)) + 1 + 2 * position}: ")
        assert mend in fault


def test_grammar_is_in_the_words_and_leaves_other_stamps_alone():
    text = "# T\n\n{{a:count}} {{a\\|Words|one:# is|\nother :# are}}"
    [section] = parse(text, Path("p.md"), "en", "p").sections
    assert section.words == "# T\n{{ a:count }} {{ a | Words | one: # is | other: # are }}"


def translated(project, code, english, text):
    project.write("en/p.md", f"# T\n\n{block('n, share = 2, 0.6')}{english}\n")
    project.write(f"{code}/p.md", f"# Tt\n\n{block('')}{text}\n")
    commands.confirm(project.course(), code, "p", is_by_model=True)


def test_an_english_edit_mends_the_article_and_fails_no_translation(project):
    english = "{{ n }} birds {{ n | one: is | other: are }} {{ share:percent }}."
    translated(project, "it", english, "{{ n | Words }} sono il {{ share:percent }}.")
    assert "Due sono il 60%." in parse_fragment(project.html("p", "it")).text
    project.edit("en/p.md", "2, 0.6", "2, 0.8")
    assert "Due sono l’80%." in parse_fragment(html := project.html("p", "it")).text
    assert "bd-stale" not in html
    project.edit("en/p.md", "2, 0.8", "2.5, 0.8")
    assert "2.5 birds are 80%." in parse_fragment(html := project.html("p", "it")).text
    assert "bd-stale" in html


def test_a_copy_of_the_english_builds_until_it_is_translated(project):
    plural = "{{ n | one: # gull | other: # gulls }}"
    project.write("en/p.md", f"# T\n\n{block('n = 2')}{plural}\n")
    assert project.run("translate", "new", "he").returncode == 0
    assert project.faults() == []
    project.edit("he/p.md", "gulls", "שחפים")
    [fault] = project.faults()
    assert fault.startswith("he/p.md:")
    assert "needs 'two:' too. Write | one: … | two: … | other: …" in fault


FRESH = """from bayesdoc.lesson import vary
n = vary(4, 2, 3, 8, 11, 1000)
twice = 2 * n"""
ASKED = "!!! exercise\n    {}\n\n    [[ twice ]]\n\n    ??? solution\n        {{{{ twice }}}}\n"


@pytest.mark.parametrize(
    ("code", "text", "expected"),
    [
        ("en", "{{ n | Words }}", {4: "Four", 11: "Eleven", 1000: "One thousand"}),
        ("en", "{{ n | words | 2: a pair | one: a # | other: a # }}", {2: "a pair", 8: "an eight"}),
        ("it", "dei {{ n | words }}", {3: "dei tre", 8: "degli otto"}),
        ("tr", "{{ n | words }}'i", {2: "ikisi", 4: "dördü", 1000: "bini"}),
    ],
)
def test_fresh_numbers_are_spelled_too(project, code, text, expected):
    project.write("en/p.md", f"# T\n\n{block(FRESH)}{ASKED.format('{{ n }}')}")
    project.write(f"{code}/p.md", f"# T\n\n{block(FRESH * (code == 'en'))}{ASKED.format(text)}")
    sentence = parse_fragment(project.html("p", code)).select(".exercise > p")[1]

    def with_n(english):
        return "".join(
            choose([Rule(*rule) for rule in json.loads(forms)[2]], english, language(code))
            if (forms := isinstance(node, Element) and node.attr("data-forms"))
            else node.text
            for node in sentence.children
        )

    assert sentence.text == with_n("4")
    assert {n: with_n(f"{n:,}") for n in expected} == expected
