import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from bayesdoc.checks.english import left_in_english
from bayesdoc.render.reading import readings
from bayesdoc.source.parser import parse
from bayesdoc.translation import commands
from tests.samples import ITALIAN, line_of

EN, IT = "en/gulls.md", "it/gulls.md"


@pytest.fixture
def translate(gulls, command):
    return partial(command, "translate")


def marked(html, name):
    return re.findall(rf'<section class="[^"]*{name}[^"]*" data-section="([^"]+)"', html)


def test_a_changed_meaning_stays_stale_until_it_is_confirmed(gulls, translate):
    gulls.edit(EN, "birds are killers", "birds are guilty")
    gulls.edit(IT, "assassino, disse", "assassino disse")
    assert "trap: stale" in translate("status", "it", "gulls")
    assert "[-killers,-] {+guilty,+}" in translate("diff", "it")
    html = gulls.html("gulls", "it")
    assert marked(html, "bd-stale") == ["trap"]
    assert 'href="../../gulls/#trap"' in html
    assert "38,5%" in html
    translate("confirm", "it", "gulls", "--section", "trap")
    assert not marked(gulls.html("gulls", "it"), "bd-stale")


def test_rewrapping_and_new_inputs_leave_a_translation_current(gulls, translate):
    gulls.edit(EN, "of the caught birds", "of the\ncaught  birds")
    gulls.edit(EN, '"4%"', '"2%"')
    assert "4 current, 0 stale, 0 missing" in translate("status", "it", "gulls")
    assert "23,4%" in gulls.html("gulls", "it")


@pytest.mark.parametrize("module", ["bayesdoc", "mkdocs"])
def test_files_as_editors_save_them_build_the_same_pages(gulls, module):
    def pages():
        assert gulls.run("build", module=module).returncode == 0
        return {path: path.read_bytes() for path in (gulls.root / "site").rglob("*.html")}

    clean = pages()
    for name in (EN, IT):
        gulls.edit(name, "{{ gulls.ppv:percent }}", "{{\u200f gulls.ppv:percent\u00a0}}")
    for path in gulls.docs.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().rstrip().replace(b"\n", b"\r\n"))
    assert pages() == clean


@pytest.mark.parametrize(
    ("old", "new", "in_english"),
    [
        ("gulls.prevalence", "gulls.specificity", ["practice"]),
        ('id="gulls"', 'id="birds"', ["trap"]),
        ("## Practice {#practice}", "## New {#new}\n\nMore.\n\n## Practice {#practice}", ["new"]),
        ("{#practice}", "{#drill}", ["drill"]),
        ("killers in the trap", "caught killers", []),
    ],
)
def test_an_english_edit_never_fails_the_build(gulls, old, new, in_english):
    gulls.edit(EN, old, new)
    assert gulls.faults() == []
    html = gulls.html("gulls", "it")
    assert marked(html, "bd-untranslated") == in_english
    assert html.count('lang="en" dir="ltr"><h2') == len(in_english)


@pytest.mark.parametrize(
    ("dropped", "message"),
    [
        ("{{ gulls.ppv:percent }}", "placeholder {{ gulls.ppv:percent }} is missing"),
        (ITALIAN[ITALIAN.index("$$") : ITALIAN.index("## Es")], r"formula $$P(K \mid C)"),
        (ITALIAN[ITALIAN.index("```") : ITALIAN.index("Solo")], 'block id="gulls" is missing'),
        (ITALIAN[ITALIAN.index("!!! exercise") :], "exercise [[ gulls.ppv:percent ]] is missing"),
        ("(index.md)", "link to (index.md) is missing"),
        ("<time>1763</time>", "year 1763 is missing"),
        ("| Uccelli | Quota |\n|---|---|\n", "table of 2 rows and 2 columns is missing"),
    ],
    ids=lambda text: text[:12],
)
def test_a_current_section_may_drop_nothing(gulls, translate, dropped, message):
    gulls.edit(IT, dropped, "")
    assert [f for f in gulls.faults() if re.match(r"it/gulls.md:\d+: ", f) and message in f]
    assert message in translate("confirm", "it", "gulls", status=1)


@pytest.mark.parametrize("module", ["bayesdoc", "mkdocs"])
def test_both_builders_tell_a_fault_from_staleness(gulls, module):
    line = line_of(gulls.docs / IT, "Solo")
    gulls.edit(IT, "{{ gulls.ppv:percent }}", "")
    result = gulls.run("build", module=module)
    assert result.returncode != 0
    assert f"it/gulls.md:{line}: The placeholder" in result.stdout
    gulls.edit(EN, "birds are killers", "birds are guilty")
    assert gulls.run("build", module=module).returncode == 0
    html = (gulls.root / "site/it/gulls/index.html").read_text(encoding="utf-8")
    assert marked(html, "bd-stale") == ["trap"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (IT, "Oggi ci sono uccelli in trappola", "Some birds are in the trap today", "in English"),
        (IT, r"P(K \mid C)", r"P(C \mid K)", "no such formula"),
        (IT, "Conta gli uccelli.", "Conta. Count the birds.", "in English"),
        (IT, "Oggi ci sono uccelli in trappola.", "", "has 0 paragraphs"),
        (IT, "{#practice}", "{#esercizi}", "End this heading with {#practice}"),
        (IT, " {#practice}", "", "End this heading with {#practice}"),
        ("it/labels/gulls.txt", "assassini in trappola", "", "Write the translation"),
        ("it/labels/gulls.txt", "assassini", "38 assassini", "typed number"),
        ("it/labels/gulls.txt", "assassini", "<script>", "not allowed"),
        ("it/labels/gulls.txt", "=>", "=", "needs =>"),
        ("it/stamps/gulls.txt", "trap => ", "trap => x", "A stamp reads"),
        ("it/stamps/gulls.txt", "(format) => 2", "(format) => 3", "Upgrade"),
    ],
)
def test_other_faults_of_a_translation(gulls, file, old, new, message):
    gulls.edit(file, old, new)
    assert [fault for fault in gulls.faults() if fault.startswith(file) and message in fault]


CREW = "Gregory Jarvis, Christa McAuliffe, Ronald McNair, Abraham de Moivre"
HEADLINE = "Why Most Caught Birds Are Innocent After All"


@pytest.mark.parametrize(
    ("english", "italian", "refused"),
    [
        (f"{CREW} and Dick Scobee died.", f"Morirono {CREW} e Dick Scobee.", ""),
        (CREW, CREW, ""),
        (f"{CREW} died.", f"{CREW} died.", "gregory jarvis christa mcauliffe ronald mcnair"),
        (HEADLINE, HEADLINE, "why most caught birds are innocent"),
        ("Stop, Look, Then Listen. We look.", "Stop, Look, Then Listen.", "stop look then listen"),
    ],
)
def test_a_list_of_names_is_not_english(english, italian, refused):
    theirs, ours = (parse(f"# T\n\n{x}\n", Path("p.md"), "it", "p") for x in (english, italian))
    [section] = ours.sections
    found = left_in_english(section, readings(ours)[section.id], readings(theirs)[section.id])
    assert "".join(fault.message.split("'")[1] for fault in found) == refused


def test_arabic_letters_in_persian_are_found(project):
    project.write("fa/index.md", "# خانه\n\nاین بيماري است.\n")
    (fault,) = project.faults()
    assert fault.startswith("fa/index.md:3: 'بيماري'")


def test_a_missing_interface_string_is_a_fault_only_while_the_english_stands(gulls, translate):
    gulls.write("en/strings/extra.txt", "greet => Hello {name}\nleave => Goodbye\n")
    gulls.write("it/strings/extra.txt", "greet => Ciao {name}\nleave => Addio\n")
    translate("confirm", "it", "strings")
    gulls.write("it/strings/extra.txt", "greet => Ciao {nome}\n")
    first, second = gulls.faults()
    assert "Add the line: leave =>" in first
    assert "{name}" in second
    gulls.edit("en/strings/extra.txt", "Goodbye", "Farewell")
    assert gulls.faults() == []


def test_a_new_language_builds_at_once_and_overwrites_nothing(gulls, translate):
    translate("new", "ar")
    assert "DiagnosticTest" not in (gulls.docs / "ar/gulls.md").read_text(encoding="utf-8")
    assert re.match(r"ar: 0 current, 0 stale, [1-9]\d* missing", translate("status", "ar"))
    gulls.edit("ar/gulls.md", "# Gulls\n\nSome birds are in the trap today.", "# نوارس\n\nطيور.")
    gulls.edit(EN, "birds are killers", "birds are guilty")
    before = {path: path.read_bytes() for path in gulls.docs.rglob("*.*")}
    translate("new", "ar")
    assert {path: path.read_bytes() for path in gulls.docs.rglob("*.*")} == before
    assert "Confirmed 1 section" in translate("confirm", "ar", "gulls")
    assert gulls.run("build").returncode == 0
    html = (gulls.root / "site/ar/gulls/index.html").read_text(encoding="utf-8")
    assert re.search('<html lang="ar"[^>]*dir="rtl"', html)
    assert marked(html, "bd-untranslated") == ["trap", "practice"]
    assert "guilty" in html
    assert "Model-translated" not in html


@pytest.mark.parametrize("code", ["xx", "hebrew", "../up", "HE"])
def test_an_unknown_language_is_refused(gulls, translate, code):
    assert f"'{code}' is" in translate("new", code, status=1)
    assert sorted(path.name for path in gulls.docs.iterdir()) == ["en", "it"]


def test_a_page_is_model_translated_until_a_person_has_reviewed_all_of_it(gulls, translate):
    translate("confirm", "it", "gulls", "--section", "trap", "--reviewed-by", "A <b>")
    assert "modello di IA" in gulls.html("gulls", "it")
    translate("confirm", "it", "gulls", "--reviewed-by", "A <b>")
    assert "rivista da A &lt;b&gt;" in gulls.html("gulls", "it")
    gulls.edit(EN, "birds are killers", "birds are guilty")
    translate("confirm", "it", "gulls")
    assert "4 current, 0 stale, 0 missing, 3 reviewed" in translate("status", "it", "gulls")
    assert "modello di IA" in gulls.html("gulls", "it")


def test_a_review_ends_when_the_translation_changes(gulls, translate):
    translate("confirm", "it", "gulls", "--reviewed-by", "A")
    gulls.edit(IT, "è un assassino", "è innocente")
    assert "4 current, 0 stale, 0 missing, 3 reviewed" in translate("status", "it", "gulls")


def test_a_paragraph_cannot_slip_out_of_its_solution(gulls, translate):
    gulls.edit(EN, "Count the birds.", "Count the birds.\n\n        Then divide.")
    gulls.edit(IT, "Conta gli uccelli.", "Conta gli uccelli.\n\nPoi dividi.")
    assert "This box has 1 paragraphs" in translate("confirm", "it", "gulls", status=1)


def test_an_indent_in_the_english_turns_a_section_stale_and_fails_nothing(gulls, translate):
    gulls.edit(EN, "Count the birds.", "Count the birds.\n\nThen divide.")
    gulls.edit(IT, "Conta gli uccelli.", "Conta gli uccelli.\n\nPoi dividi.")
    translate("confirm", "it", "gulls")
    gulls.edit(EN, "Then divide.", "        Then divide.")
    assert marked(gulls.html("gulls", "it"), "bd-stale") == ["practice"]
    gulls.edit(IT, "Poi dividi.", "        Poi dividi.")
    assert not marked(gulls.html("gulls", "it"), "bd-stale")


def test_rewrapping_does_not_make_a_kept_name_look_untranslated(project):
    project.write("en/index.md", "# Home\n\nThis rule is due to Thomas Bayes.\n")
    project.write("he/index.md", "# בית\n\nמי גילה את הכלל? Thomas Bayes.\n")
    commands.confirm(project.course(), "he", "index")
    project.edit("en/index.md", "to Thomas", "to\nThomas")
    assert project.faults() == []


def test_a_label_keeps_the_digits_of_its_name_and_gains_none(gulls):
    gulls.write("it/labels/gulls.txt", "under H1 => sotto H1\nunder H2 => 38 sotto H2\n")
    (typed,) = [fault for fault in gulls.faults() if "typed number" in fault]
    assert typed.startswith("it/labels/gulls.txt:2: '38'")


def test_a_dropped_exercise_is_one_message(gulls):
    gulls.edit(IT, ITALIAN[ITALIAN.index("!!! exercise") :], "")
    assert len(gulls.faults()) == 1


def test_a_line_from_the_status_page_confirms_a_section(gulls, translate):
    gulls.edit(EN, "birds are killers", "birds are guilty")
    line = re.search(r"trap =&gt; ([\w ]+)", gulls.html("translation-status", "it"))
    stamps = gulls.docs / "it/stamps/gulls.txt"
    stamps.write_text(re.sub(r"trap => [\w ]+", f"trap => {line[1]}", stamps.read_text()))
    assert "0 stale" in translate("status", "it", "gulls")


def test_diff_finds_the_confirmed_english_in_git(gulls, translate):
    shutil.rmtree(gulls.docs / "en/stamps")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "docs"], [*identity, "commit", "-m", "Start"]):
        subprocess.run(["git", *command], cwd=gulls.root, check=True, capture_output=True)
    gulls.edit(EN, "birds are killers", "birds are guilty")
    assert "[-killers,-] {+guilty,+}" in translate("diff", "it", "gulls")
