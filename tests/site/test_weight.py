"""A site ships the styles and the maths font that its pages need, and no more."""

import re

import pytest

from bayesdoc.site.commands import build
from bayesdoc.site.math_font import math_font
from bayesdoc.site.pruning import pruned
from tests.formulas import mathml

RARE = (
    ".key-control",
    ".task-list-item",
    ".tabbed-content>:nth-child(3)",
    "--md-admonition-icon--bug:",
)
USES_THEM = (
    "# Odds\n\n++ctrl+c++\n\n- [x] Done\n\n!!! bug\n    Text.\n" + '\n=== "Tab"\n    Text.\n' * 3
)


def rare_styles(project, page):
    project.write("en/odds.md", page)
    build(project.root / "mkdocs.yml")
    site = project.root / "site"
    linked = re.findall(r"assets/(?!old)[\w-]+\.css", (site / "odds/index.html").read_text("utf-8"))
    styles = "".join((site / sheet).read_text("utf-8") for sheet in {*linked})
    return tuple(name for name in RARE if name in styles)


def test_materials_rules_come_and_go_with_the_pages_that_use_them(project):
    assert rare_styles(project, "# Odds\n") == ()
    assert rare_styles(project, USES_THEM) == RARE


def test_a_page_does_not_load_the_tabs_and_task_lists_of_another(project):
    project.write("en/other.md", USES_THEM)
    assert rare_styles(project, "# Odds\n") == (".key-control", "--md-admonition-icon--bug:")


def test_a_teachers_own_script_may_use_any_of_them(project):
    settings = project.root / "mkdocs.yml"
    settings.write_text(settings.read_text("utf-8") + "\nextra_javascript: [own.js]\n", "utf-8")
    project.write("en/own.js", "")
    assert rare_styles(project, "# Odds\n") == RARE


def test_a_class_that_is_only_ruled_out_or_one_of_several_keeps_its_rule():
    styles = r".a,.b{top:0}@media print{.b{left:0}.a:not(.b)[href$=\.pdf]{right:0}}"
    assert (
        pruned(styles, frozenset("a")) == r".a{top:0}@media print{.a:not(.b)[href$=\.pdf]{right:0}}"
    )


@pytest.mark.parametrize(
    ("formula", "font"),
    [
        (r"P(H \mid E) = \frac{1}{\sqrt{n}} < 2", "stix-two-math-common"),
        (r"\theta", "stix-two-math"),
        (r"\mathrm{d}x", "stix-two-math"),
        (r"\sin x", "stix-two-math"),
        (r"\underbrace{a b}_{c}", "stix-two-math"),
        (r"\begin{cases} a \\ b \end{cases}", "stix-two-math"),
    ],
)
def test_any_rarer_sign_brings_the_whole_maths_font(formula, font):
    assert math_font(mathml(formula)) == font


def test_each_of_a_readers_strings_is_in_the_page_or_comes_with_a_later_script(project):
    build(project.root / "mkdocs.yml")
    site, key = project.root / "site", r"reader\.[a-z-]+(?=\")"
    on_page = {*re.findall(key, (site / "index.html").read_text("utf-8"))}
    scripts = "".join(path.read_text("utf-8") for path in site.glob("assets/later/*.js"))
    later = {*re.findall(key, scripts)}
    every = {key for key in project.course().interface.strings("en") if key.startswith("reader.")}
    assert "reader.right" in later - on_page
    assert on_page | later == every
