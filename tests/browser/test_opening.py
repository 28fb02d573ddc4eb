"""A phone shows a page's opening before the stylesheet arrives, and nothing moves when it does."""

import pytest
from playwright.sync_api import expect

from bayesdoc.site.opening import split

FOLD = '<details class="bd-code" id="a"><summary>Code</summary><p>Result</p></details>'
PAPER = "getComputedStyle(document.body).backgroundColor"
# The opening alone, with its own styles, with both, and then with the stylesheet's.
MOVED = """(start) => {
  const page = new DOMParser().parseFromString(start, "text/html");
  const content = document.querySelector(".md-content");
  content.replaceChildren(...page.querySelector(".md-content").childNodes);
  const all = [...document.querySelectorAll(`.md-header__inner > .bd-tool svg, .bd-brand span,
    .bd-eyebrow > *, article :is(h1, h2, p, a, bdi):not(.bd-code *)`)];
  const look = (one) => {
    const range = new Range();
    range.selectNodeContents(one);
    const { x, y, height } = range.getBoundingClientRect();
    return [x, y, height].map(Math.round).join() + getComputedStyle(one).getPropertyValue(
      one.matches("svg") ? "fill" : "color");
  };
  const corner = (box) => ["x", "y"].map((side) => Math.round(box.getBoundingClientRect()[side]));
  const boxes = [...document.querySelectorAll(
    ".md-header__inner > .bd-tool, .md-content, .bd-toc-fold, article")];
  const looks = () => [...all.map(look), ...boxes.map(corner).map(String)];
  const styles = page.getElementById("bd-opening");
  document.head.prepend(styles);
  const sheet = document.querySelector("head > [rel=stylesheet]").sheet;
  sheet.media.mediaText = "not all";
  const before = looks();
  sheet.media.mediaText = "all";
  const between = looks();
  styles.remove();
  const after = looks();
  return [...all, ...boxes].map((one, i) => [one.tagName, before[i], between[i], after[i]])
    .filter(([, ...states]) => new Set(states).size > 1);
}"""


@pytest.mark.parametrize(
    ("opening", "rest"),
    [
        (f'<h1 id="top">A</h1><p>B <em>c</em></p>{FOLD}<p>D</p>', "<figure></figure><p>E</p>"),
        ('<h1 id="top">A</h1><p>B</p>', f"{FOLD}<p>C <math></math></p>"),
        ("", '<h1 id="top">A</h1><p class="bd-notice">B</p><p>C</p>'),
        ("<p>A</p>" * 4, "<p>A</p>"),
    ],
)
def test_an_opening_holds_only_plain_paragraphs(opening, rest):
    assert split(opening + rest) == (opening, rest)


@pytest.mark.parametrize(("width", "theme"), [(360, "light"), (430, "dark")])
def test_no_opening_moves_when_the_stylesheet_arrives(site, new_page, width, theme):
    page = new_page(width=width, color_scheme=theme)
    page.goto(site.address("en", "translating"))
    pages = [(code, x) for code in site.languages for x in site.slugs(code, 'id="bd-opening"')]
    assert len(pages) > 90
    for code, slug in pages:
        html = site.html(code, slug)
        start = html[: html.index("<link", html.index("<article"))]
        assert page.evaluate(MOVED, start) == [], f"{code}/{slug}"
    assert page.evaluate(MOVED, start.replace("margin-block:.85em", "margin-block:1em"))


def test_the_opening_shows_first_and_the_rest_waits_for_its_styles(site, new_page):
    page, held = new_page(width=360, color_scheme="dark"), []
    page.route("**/site.css?*", lambda route: held.append(route))
    page.goto(site.address("it", "base-rates") + "#exercises", wait_until="commit")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    expect(page.locator("article p").first).to_be_in_viewport()
    assert page.locator("figure").count() == 0
    paper = page.evaluate(PAPER)
    for route in held:
        route.continue_()
    page.unroute_all()
    expect(page.locator("#exercises")).to_be_in_viewport()
    assert page.evaluate(PAPER) == paper
    assert page.locator("#bd-opening").count() == 0
    page.set_viewport_size({"width": 740, "height": 360})
    expect(page.locator(".md-header")).to_have_css("position", "sticky")
