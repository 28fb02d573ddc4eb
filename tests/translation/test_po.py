"""PO files: what goes out, what comes back, and all that can happen in between."""

import json
import shutil
import subprocess

import polib
import pytest
from babel.messages.pofile import read_po, write_po

from bayesdoc.site.settings import open_course
from bayesdoc.source.model import SOURCE_LANGUAGE
from bayesdoc.translation.po.entries import sheets
from bayesdoc.translation.po.files import catalogue, read_catalogue
from bayesdoc.translation.po.merging import Merge
from bayesdoc.translation.survey import Survey
from tests.conftest import ROOT
from tests.samples import ITALIAN

EN, IT = "en/gulls.md", "it/gulls.md"
ONLY = "Only {{ gulls.ppv:percent }}"


class Exchange:
    """A translator's file, and the two commands."""

    def __init__(self, project, command):
        self.project, self.command, self.path = project, command, project.root / "it.po"

    def export(self, code="it"):
        self.command("translate", "export", code, str(self.path))
        self.file = polib.pofile(str(self.path))
        return self

    def entry(self, start):
        [found] = [x for x in self.file if x.msgid.startswith(start) and "strings" not in x.msgctxt]
        return found

    def set(self, start, text=None):
        entry = self.entry(start)
        entry.msgstr, entry.flags = entry.msgstr if text is None else text, []
        return self

    def number(self, start):
        return 1 + [id(x) for x in self.file].index(id(self.entry(start)))

    def send(self, *options, code="it", status=0):
        self.file.save()
        return self.command("translate", "import", code, str(self.path), *options, status=status)

    def files(self):
        return {x: x.read_bytes() for x in self.project.docs.rglob("*") if x.is_file()}

    def text(self, name=IT):
        return (self.project.docs / name).read_text(encoding="utf-8")

    def status(self, code="it"):
        return self.command("translate", "status", code, "gulls")


@pytest.fixture
def po(gulls, command):
    return Exchange(gulls, command)


def fall_behind(project):
    project.edit(EN, "birds are killers", "birds are guilty")
    project.edit(EN, "The share of killers.", "The share of the killers.")
    project.edit(EN, "Count the birds.", "Count the birds.\n\n        Then divide them.")
    project.edit(EN, "Some birds are in the trap today.", "## News {#news}\n\nA new section.")


def test_the_real_course_comes_back_unchanged_in_every_language(tmp_path):
    course = open_course(ROOT / "mkdocs.yml")
    survey = Survey(course, [SOURCE_LANGUAGE])
    list(survey.editions(course.slugs_in("it")))
    for code in [*course.languages][1:]:
        catalogue(survey, code).save(str(path := tmp_path / f"{code}.po"))
        own = [*sheets(course, code, survey.runs)]
        merge = Merge(read_catalogue(course, code, path), own, tmp_path / "log")
        merge.run()
        assert (merge.taken, merge.faults, merge.remarks) == ([], [], {})
        assert not [x.context for s in own if s.is_current for x in s.entries if x.is_open]


def test_entries_hold_words_and_no_layout(po):
    own = [(x.msgctxt, x.msgid) for x in po.export().file if x.msgctxt.startswith("gulls")]
    assert [english.partition(" {{")[0] for _, english in own] == [
        *("Gulls", "Some birds are in the trap today.", "What is in the trap?", "One bar"),
        *("The share of killers.", "Only", "Practice", "Birds", "Share", "Killers"),
        *("What is the share? [[ gulls.ppv:percent ]]", "That is the other way round."),
        *("Count the birds.", "killers in the trap"),
    ]
    assert "Only 38% of the caught" in po.entry(ONLY).comment.replace(".5%", "%")
    assert po.file.find("Solution").msgstr == "Soluzione"


@pytest.mark.parametrize("is_behind", [False, True])
def test_a_round_trip_through_other_tools_changes_no_byte(po, is_behind):
    if is_behind:
        fall_behind(po.project)
    before = po.files()
    po.export().file.reverse()
    po.file.wrapwidth = 30
    assert "Nothing to import" in po.send()
    with po.path.open("rb") as file:
        messages = read_po(file)
    with po.path.open("wb") as file:
        write_po(file, messages, width=40, sort_output=True)
    assert "Nothing to import" in po.command("translate", "import", "it", str(po.path))
    assert po.files() == before


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")
def test_gettext_accepts_the_file(po):
    fall_behind(po.project)
    subprocess.run(["msgfmt", "--check", "-o", "it.mo", po.export().path], check=True)


def test_one_entry_changes_one_paragraph_and_keeps_the_line_ends(po):
    page = po.project.docs / IT
    page.write_bytes(ITALIAN.replace("Oggi ci", "Oggi\nci").replace("\n", "\r\n").encode())
    before = po.files()
    po.export().set("Count the", "Contali\ntutti.").send()
    edited = before[page].replace(b"Conta gli uccelli.", b"Contali tutti.")
    assert po.files() == before | {page: edited}


def test_a_new_language_starts_from_a_template_and_grows(po):
    done = po.export().file
    shutil.rmtree(po.project.docs / "it")
    po.command("translate", "export", "it", str(template := po.path.with_suffix(".pot")))
    po.file = polib.pofile(str(template))
    po.file.fpath = str(po.path)
    assert not po.file.translated_entries()
    assert "left to do: 1" in po.set("Practice", "Esercizi").send()
    assert "practice: stale (not confirmed yet)" in po.status()
    assert po.export().entry("Practice").translated() and not po.entry("Count the").msgstr
    po.file = done
    po.send()
    assert po.text() == ITALIAN and "4 current" in po.status()


def test_a_stale_entry_is_fuzzy_until_it_is_cleared(po):
    fall_behind(po.project)
    assert [x.msgid[:9] for x in po.export().file.fuzzy_entries()] == [
        "Gulls",  # Its section has only lost a paragraph.
        "The share",
        "Only {{ g",
    ]
    assert "birds are killers" in po.entry(ONLY).previous_msgid
    assert po.entry("Count the").translated() and not po.entry("Then divide").msgstr
    po.entry(ONLY).msgstr += " Forse."
    printed = po.set("The share of").send()
    assert f"needing work: entry {po.number(ONLY)}." in printed
    assert po.text() == ITALIAN and "trap: stale" in po.status()
    assert po.export().entry("The share of").translated()
    assert "birds are killers" in po.entry(ONLY).previous_msgid
    po.set(ONLY).set("Gulls").set("Then divide", "Poi dividi.").set("News", "Novità")
    assert "no place for it: Oggi ci sono" in po.set("A new", "Una sezione nuova.").send()
    assert "5 current" in po.status()
    assert po.text() == ITALIAN.replace(
        "Oggi ci sono uccelli in trappola.", "## Novità {#news}\n\nUna sezione nuova."
    ).replace("Conta gli uccelli.", "Conta gli uccelli.\n\n        Poi dividi.")


def test_a_translation_of_earlier_english_is_kept_but_not_confirmed(po):
    po.export().set("Count the", "Contali tutti.")
    po.project.edit(EN, "Count the birds.", "Count the caught birds.")
    assert "their English has changed" in po.send()
    assert "practice: stale" in po.status()
    entry = po.export().entry("Count the")
    assert (entry.msgstr, entry.previous_msgid) == ("Contali tutti.", "Count the birds.")


def test_a_moved_paragraph_keeps_its_translation(po):
    po.project.edit(EN, "today.", "today.\n\nThey look cross.")
    po.export().set("They look", "Sembrano arrabbiati.").send()
    first, second = "Some birds are in the trap today.", "They look cross."
    po.project.edit(EN, f"{first}\n\n{second}", f"{second}\n\n{first}")
    assert "Removed" not in po.export().set("They look").set("Some birds").send()
    assert "arrabbiati.\n\nOggi ci sono" in po.text() and "4 current" in po.status()


def test_an_old_file_does_not_confirm_what_has_become_stale(po):
    po.export()
    po.project.edit(EN, "Some birds are in the trap today.", "")
    po.send()
    assert "top: stale" in po.status()


def test_an_edit_to_the_markdown_meanwhile_is_not_lost(po):
    po.export().set("Some birds", "Oggi la trappola è piena.")
    po.project.edit(IT, "Conta gli uccelli.", "Contali bene.")
    po.send()
    assert "Contali bene." in po.text() and "è piena" in po.text()
    assert "now says: Contali bene." in po.set("Count the", "Contali tutti.").send(status=1)
    po.send("--overwrite")
    assert "Contali tutti." in po.text()


def test_a_file_can_be_corrected_and_imported_again(po):
    po.export()
    for text in ("Contali tuti.", "Contali tutti.", "Conta gli uccelli."):
        po.set("Count the", text).send()
        assert text in po.text()


@pytest.mark.parametrize(
    ("start", "text", "fault"),
    [
        (ONLY, "Solo {{ gulls.ppv:percent } disse [Bayes](index.md).", "two brackets"),
        (ONLY, "Pochi, disse [Bayes](index.md).", "{{ gulls.ppv:percent }} is missing"),
        (ONLY, "Solo {{ gulls.ppv:percent }} nel <time>1763</time>.", "link to (index.md)"),
        ("Count the", "Conta {{ gulls.ppv }}.", "The English has no {{ gulls.ppv }}"),
        ("Count the", "Conta i 12 uccelli.", "12"),
        ("Count the", "Conta <script>alert()</script>", "script"),
        ("Count the", "Conta <!-- tutti -->", "hide words"),
        ("Count the", '```python exec="on"\nprint()\n```', "code"),
        ("killers in", "assassini {a}", "gaps"),
    ],
)
def test_a_bad_entry_is_reported_by_its_number_and_nothing_is_imported(po, start, text, fault):
    before = po.files()
    printed = po.export().set("Gulls", "I gabbiani").set(start, text).send(status=1)
    assert f"Entry {po.number(start)} (gulls" in printed and fault in printed
    assert po.files() == before


@pytest.mark.parametrize(
    ("start", "text"),
    [
        ("Killers", "Assassini | rei"),
        ("One bar", 'Una "barra"'),
        ("Count the", "Conta.\n\nPoi dividi."),
        *(("Count the", f"{sign} Conta") for sign in ("#", "-", ">", "!!!", ":", "~~~")),
    ],
)
def test_text_stays_text(po, start, text):
    po.export().set(start, text).send()
    assert po.export().entry(start).msgstr == text and "4 current" in po.status()
    shown = po.project.html("gulls", "it").replace("&gt;", ">").translate({8220: 34, 8221: 34})
    assert all(paragraph in shown for paragraph in text.split("\n\n"))


def test_too_much_text_is_reported_by_its_entry(po):
    before = po.export().files()
    said = po.set("Count", "a" * 50_001).send(status=1)
    assert f"Entry {po.number('Count')} is over the limit of 50,000 characters" in said
    for start in ("Count", "Some birds", "That is", "The share of"):
        po.set(start, "鳥" * 45_000)
    said = po.send(status=1)
    assert "it.po:" in said
    assert "at docs/it/gulls.md:1: This file is over the limit of 500,000 bytes" in said
    assert po.files() == before


def test_a_new_order_of_numbers_is_shown(po):
    both = "Of {{ gulls.prevalence:percent }} killers, {{ gulls.sensitivity:percent }} are caught."
    po.project.edit(EN, "Count the birds.", both)
    swapped = "Presi: {{ gulls.sensitivity:percent }}, su {{ gulls.prevalence:percent }}."
    printed = po.export().set("Of {{", swapped).send()
    assert f"Entry {po.number('Of {{')} (gulls#practice): A new order" in printed
    assert "en: Of 4% killers, 75% are caught.\n  it: Presi: 75%, su 4%." in printed


def test_names_labels_and_shipped_strings(po):
    po.project.edit(EN, "# Gulls\n", "# Gulls\n\n<!-- other names: seagulls -->\n")
    po.export().set("seagulls", "laridi, gavine").set("killers in", "rei")
    po.file.find("Solution").msgstr = "Svolgimento"
    po.send()
    assert po.text().startswith("# Gabbiani\n\n<!-- other names: laridi, gavine -->\n\nOggi")
    assert po.text("it/labels/gulls.txt") == "killers in the trap => rei\n"
    assert po.text("it/strings/page.txt") == "solution => Svolgimento\n"
    assert "4 current" in po.status()


def test_a_notebook_with_the_rest_of_markdown(po):
    source = (
        "---\ndescription: About birds\n---\n# Birds\n\n"
        "It costs \\$ a\nbird.[^n]\n\n[^n]: Or so.\n\n"
        '> Quoted words\n> go on.\n\n- First item\n- Second item\n\n=== "Tab"\n    Inside.\n\n'
        "Underlined\n----------\n\nLast words."
    )
    cells = [{"cell_type": "markdown", "source": source}, {"cell_type": "code", "source": "x = 1"}]
    po.project.write("en/book.ipynb", json.dumps({"cells": cells}))
    own = [x for x in po.export("he").file if x.msgctxt.startswith("book#")]
    assert [x.msgid for x in own] == [
        *("About birds", "Birds", r"It costs \$ a bird.[^n]", "Or so.", "Quoted words go on."),
        *("First item", "Second item", "Tab", "Inside.", "Underlined", "Last words."),
    ]
    for entry in own:
        entry.msgstr = "מילים: שלום" + r" \$[^n]" * ("[^n]" in entry.msgid)
    assert "Sections confirmed: 2." in po.send(code="he")
    assert [x.msgstr for x in po.export("he").file if x.msgctxt.startswith("book#")] == [
        x.msgstr for x in own
    ]


def test_the_wrong_file_is_refused(po):
    assert "language is 'it', not 'tr'" in po.export().send(code="tr", status=1)
    po.path.write_text('msgid "Open"\nmsgstr "Apri"\n')
    assert "No entry here is of" in po.command("translate", "import", "it", "it.po", status=1)
    po.path.write_text('msgid "Open"\nmsgstr "Apr')
    assert "it.po:2: This is no line" in po.command("translate", "import", "it", "it.po", status=1)


def test_a_line_break_in_chinese_is_no_space(po):
    po.export("zh").set("Some birds", "今天陷阱里\n有几只鸟。").set("Gulls", "海\n鸥")
    po.send(code="zh")
    assert "# 海鸥\n\n今天陷阱里有几只鸟。" in po.text("zh/gulls.md")
