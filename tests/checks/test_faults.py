"""Break a page on purpose. Each fault must be named, with its file and line."""

import os

import pytest

from tests.samples import block, line_of

EN, IT = "en/gulls.md", "it/gulls.md"
VALUE, CLAIM = "{{ gulls.ppv:percent }}", "assert gulls.ppv < 0.5"
TEX = r"P(K \mid C)"

# What to replace, with what, and a part of the message. These go through both builders too.
CASES = {
    "unclosed": (EN, VALUE, "{{ gulls.ppv }", "Write {{ gulls.ppv }}"),
    "unknown name": (EN, VALUE, "{{ guls.ppv }}", "Did you mean 'gulls.ppv'"),
    "unknown format": (IT, VALUE, "{{ gulls.ppv:percnt }}", "Did you mean 'percent'"),
    "typed digits": (EN, "Only", "38% Only", "'38%' is a typed number"),
    "Persian digits": (IT, "Solo", "۳۸٪ Solo", "'۳۸٪' is a typed number"),
    "Arabic digits": (IT, "Solo", "٣٨ Solo", "'٣٨' is a typed number"),
    "curly quotes": (EN, 'exec="on"', "exec=“on”", "curly quotes"),
    "raises": (EN, CLAIM, "1 / 0\nassert 1", "ZeroDivisionError"),
    "exits": (EN, CLAIM, "raise SystemExit(0)\nassert 1", "exits"),
    "false claim": (EN, CLAIM, "assert gulls.ppv > 0.5", "most caught birds are innocent"),
    "other lesson": (EN, CLAIM, "secret\nassert 1", "'secret' is not defined"),
    "code": (IT, 'id="gulls"', 'id="gulls" \nopen("ran", "w")', "holds no code"),
    "script": (IT, "Solo", "<script>go()</script> Solo", "'<script>' is not allowed"),
    "handler": (IT, "Solo", "*a*{: onerror=go() } Solo", "is not allowed"),
    "javascript link": (IT, "(index.md)", "(javascript:go())", "is not allowed"),
    "broken TeX": (EN, TEX, r"\frac{a", "cannot be typeset"),
    "bare percent": (EN, TEX, "a % b", "a bare %"),
    "Persian in TeX": (EN, TEX, "بیمار", r"inside \text"),
}
MORE_CASES = {
    "claim without words": (EN, CLAIM, "assert False\nassert 1", "false: see this assert"),
    "unknown attribute": (EN, VALUE, "{{ gulls.pvv }}", "Did you mean 'gulls.ppv'"),
    "name in translation": (IT, VALUE, "{{ guls.ppv }}", "Did you mean 'gulls.ppv'"),
    "unclosed in TeX": (EN, "{{ gulls.ppv:decimal }}", "{{ gulls.ppv }", "two brackets"),
    "call": (EN, VALUE, "{{ gulls.frequencies(100) }}", "not a placeholder"),
    "private name": (EN, VALUE, "{{ gulls.__class__ }}", "not a placeholder"),
    "not a number": (EN, VALUE, "{{ gulls }}", "not a number"),
    "digit in TeX": (EN, TEX, "0.38", "'0.38' is a typed number"),
    "percent in TeX": (EN, TEX, r"2\%", "'2%' is a typed number"),
    "digit in code": (EN, "Only", "`38` Only", "typed number"),
    "number as a year": (EN, "<time>1763", "<time>38%", "must be a year"),
    "digit in a label": (EN, "killers in the trap", "38% killers", "has a typed number"),
    "lone dollar": (EN, "Count the", "$ Count the", "no partner"),
    "fence that does not run": (EN, 'exec="on" ', 'exec="off" ', "would not run"),
    "underflow": (
        EN,
        CLAIM,
        "import bayesdoc as b; b.binomial(0, 10**6, 0.5)\nassert 1",
        "Warning",
    ),
    "syntax": (EN, CLAIM, "def (", "not valid Python"),
    "heading with a bad id": (EN, "{#practice}", "{#pra/ctice}", "only letters"),
    "repeated id": (EN, "Practice {#practice}", "Practice {#trap}", "already has the id"),
    "unclosed link": (EN, "(index.md)", "(index.md ", "not closed"),
    "dead link": (EN, "(index.md)", "(indx.md)", "Did you mean 'index'"),
    "translated box": (IT, "!!! exercise", "!!! esercizio", "kind stays in English"),
    "right answer as mistake": (EN, "{{ gulls.sensitivity }}", "{{ gulls.ppv }}", "not a wrong"),
    "doubled percent sign": (IT, VALUE, f"%{VALUE}", "Remove this percent sign"),
    "percent sign in TeX": (EN, "decimal }}", r"decimal }}\%", "Remove this percent sign"),
    "digit in an f-string": (EN, '"killers in the trap"', 'f"38% of {1}"', "has a typed number"),
    "digit in a symbol's label": (EN, "killers in the trap", "p = 0.7", "has a typed number"),
    "exponent without braces": (EN, TEX, "x^12", "needs braces"),
    "answer in TeX": (EN, TEX, "[[ gulls.ppv ]]", "answer box cannot"),
    "bar in a cell": (IT, "| Assassini", "| P(A|B)", "more cells"),
    "ragged heading row": (EN, "|---|---|", "|---|---|---|", "would show as text"),
    "box in a quotation": (IT, "Oggi", '> !!! note x "y"\nOggi', "line of its own"),
    "over-indented": (EN, "Some birds", "    Some birds", "indented too far"),
}


def damage(gulls, file, old, new):
    if "secret" in new:
        gulls.write("en/another.md", "# Another\n\n" + block("secret = 1"))
    gulls.edit(file, old, new)
    return f"{file}:{line_of(gulls.docs / file, new.splitlines()[0])}: "


@pytest.mark.parametrize("case", CASES | MORE_CASES)
def test_the_fault_is_named(gulls, case):
    file, old, new, message = (CASES | MORE_CASES)[case]
    place = damage(gulls, file, old, new)
    assert [fault for fault in gulls.faults() if fault.startswith(place) and message in fault]
    assert not (gulls.root / "ran").exists()


@pytest.mark.parametrize("module", ["bayesdoc", "mkdocs"])
def test_both_builders_name_every_fault_and_keep_the_last_good_site(gulls, module):
    assert gulls.run("build", module=module).returncode == 0
    good = {path: path.read_bytes() for path in (gulls.root / "site").rglob("*.html")}
    expected = []
    for number, (file, old, new, message) in enumerate(CASES.values()):
        for name in (EN, IT, "it/stamps/gulls.txt", "it/labels/gulls.txt"):
            text = (gulls.docs / name).read_text(encoding="utf-8")
            gulls.write(name.replace("gulls", f"case{number}"), text)
        expected.append((damage(gulls, file.replace("gulls", f"case{number}"), old, new), message))
    gulls.write("en/loop.md", "# Loop\n\n" + block("while True: pass"))
    gulls.write("en/crash.md", "# Crash\n\n" + block("import os\nos._exit(0)"))
    expected += [("en/loop.md:3: ", "limit of 5 seconds"), ("en/crash.md:3: ", "ended its process")]

    result = gulls.run("build", module=module, env=os.environ | {"BAYESDOC_BLOCK_SECONDS": "5"})

    assert result.returncode != 0
    assert "Traceback" not in result.stdout
    for place, message in expected:
        assert any(place in line and message in line for line in result.stdout.splitlines()), place
    assert {path: path.read_bytes() for path in (gulls.root / "site").rglob("*.html")} == good
    assert not (gulls.root / "ran").exists()


@pytest.mark.parametrize("second", ["x = {'a': 2}", "x['a'] = 2", "del x"])
def test_a_displayed_value_cannot_change(project, second):
    project.write(
        "en/p.md", "# P\n\n" + block("x = {'a': 1}") + "{{ x.a }}\n\n" + block(second, "c")
    )
    (fault,) = project.faults()
    assert fault.startswith("en/p.md:9: ")
    assert "changes 'x.a'" in fault


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("It is about\n38. That is all.", 4, "If '38' is a number"),
        ("Birds:\n- gulls", 4, "blank line above"),
        ("- birds\n  - gulls", 4, "four spaces"),
        ("Birds:\n| a | b |\n|---|---|\n| c | d |", 5, "would show as text"),
        (block("x = '# of heads'") + "{{ x }}", 3, "cannot be translated"),
    ],
)
def test_what_would_be_misread_is_refused(project, text, line, message):
    project.write("en/p.md", f"# P\n\n{text}\n")
    (fault,) = project.faults()
    assert fault.startswith(f"en/p.md:{line}: ")
    assert message in fault


def test_structural_digits_years_and_citations_are_allowed(project):
    text = r"$1 - p^2 + x_{10}$ in <time>1801-01-01</time>, <cite>Matthews 2000</cite>, for \$x."
    project.write("en/p.md", f"# P\n\n1. {text}\n")
    html = project.html("p")
    assert "1 January 1801" in html
    assert "for $x." in html


def test_faults_become_annotations_on_a_pull_request(gulls):
    gulls.edit(IT, "Solo", "38% Solo")
    result = gulls.run("check", env=os.environ | {"GITHUB_ACTIONS": "true"})
    assert result.returncode == 1
    assert "::error file=docs/it/gulls.md,line=13::'38%25' is a typed number" in result.stdout
