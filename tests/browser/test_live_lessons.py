"""Every live example of the course shows what plain Python prints for the same inputs."""

import random
import re
from fractions import Fraction
from functools import cache
from html import unescape

import pytest

from bayesdoc.live.recording import is_float
from bayesdoc.present.language import language
from bayesdoc.present.numbers import write
from bayesdoc.present.steps.digits import digits
from bayesdoc.present.steps.working import MOST_FOR_OPERANDS
from bayesdoc.run.results import Job
from bayesdoc.source.course import Course
from bayesdoc.source.settings import Settings
from tests.browser.entering import load_input
from tests.browser.hosting import ROOT
from tests.browser.walking import PARTS, on_all, on_nth
from tests.live.replays import shown_at

SETTINGS = 200
LIVE = ".bd-live"
DESCRIBE = """(sections) => sections.map((section) => ({
  name: section.dataset.section,
  language: section.closest("[lang]").lang,
  graph: JSON.parse(section.querySelector(".bd-graph").textContent),
  has_numbers: !!section.querySelector("[data-node]"),
}))"""
RESET = """(section) => section.querySelector(".bd-reset")
  .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }))"""

# Slides or types each setting in turn, and returns what the section then shows.
PLAY = """(section, settings) => settings.map((setting, turn) => {
  // No press leads to a given seed, or back to no choice, so those come by the address.
  const isButton = ([name]) =>
    section.querySelector(`[data-control="${name}"]:is([type=button], [type=radio])`);
  const linked = Object.entries(setting).filter(isButton).map(([name, x]) => [name, x.value]);
  if (linked.length) {
    history.replaceState(null, "", "?" + new URLSearchParams(linked));
    dispatchEvent(new Event("popstate"));
  }
  for (const [name, { typed, step }] of Object.entries(setting).filter((x) => !isButton(x))) {
    const [box, slider] = section.querySelectorAll(`[data-control="${name}"]`);
    const input = slider && turn % 2 ? slider : box;
    if (box.type === "checkbox") box.checked = step === 1;
    else input.value = input === box ? typed : +slider.min + step * slider.step;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const division = section.closest("[lang]").lang === "fa" ? "÷" : "/";
  const text = (n) =>
    n.innerHTML.replace("</mn><mn>", division).replace("<sup", "^<").replace(/<.*?>/g, "");
  const numbers = [...section.querySelectorAll("[data-node]:not([data-forms])")];
  return {
    message: section.querySelector(".bd-message").textContent,
    numbers: numbers.map((n) => [n.dataset.name, n.dataset.format, text(n), n.dataset.term]),
  };
})"""

BOUND = """(section) => [...section.querySelectorAll("[data-bind]")].flatMap((element) =>
  Object.keys(JSON.parse(element.dataset.bind)).map((name) => element.getAttribute(name)))"""


def coordinates(page, index):
    attributes = " ".join(on_nth(page, LIVE, index, BOUND))
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", attributes)]


def seeded_settings(controls, seed):
    """All controls low, all high, each at either end alone, and then random steps."""
    rng = random.Random(seed)
    steps = {
        c["name"]: (Fraction(c["high"]) - Fraction(c["low"])) // Fraction(c["step"])
        for c in controls
    }

    def anywhere():
        return {name: rng.randint(0, last) for name, last in steps.items()}

    settings = [dict.fromkeys(steps, 0), steps]
    settings += [anywhere() | {name: end} for name, last in steps.items() for end in (0, last)]
    return settings + [anywhere() for _ in range(SETTINGS - len(settings))]


def value_at(control, step):
    return Fraction(control["low"]) + step * Fraction(control["step"])


def typed_at(control, step, notation):
    format = "percent12" if control["format"].startswith("percent") else "decimal12"
    text, rounded = write(value_at(control, step), format)
    return notation.write(str(value_at(control, step)) if rounded else text)


def nearby(number):
    """A float's last bits decide between 50% and 50.0%, and which way a tie falls."""
    if number in (0, 1):  # Where Python's float runs out of digits, the page shows a bound.
        return number, abs(number - Fraction("4.9406564584125e-324"))
    noise = Fraction(1, 10**8)
    return number, number * (1 - noise), number * (1 + noise), Fraction(f"{float(number):.8g}")


def plain_python_of(page):
    """A section with few settings meets each many times, and Python need answer only once."""
    shown = shown_at(Job(page, ROOT))
    return cache(lambda section, /, **setting: shown(section, setting))


def compare(page, index, section, plain_python, share):
    """Play one language's share of the settings; returns how many numbers agreed."""
    graph = section["graph"]
    controls, has_floats = graph["controls"], any(map(is_float, graph["nodes"]))
    name, notation = section["name"], language(section["language"])
    settings = seeded_settings(controls, name)[share]
    inputs = [{c["name"]: value_at(c, steps[c["name"]]) for c in controls} for steps in settings]
    moves = [
        {
            c["name"]: {
                "step": s[c["name"]],
                "value": str(value_at(c, s[c["name"]])),
                "typed": typed_at(c, s[c["name"]], notation),
            }
            for c in controls
        }
        for s in settings
    ]
    agreed = 0
    for given, screen in zip(inputs, on_nth(page, LIVE, index, PLAY, moves), strict=True):
        printed, where = plain_python(name, **given), f"{page.url}#{name} at {given}"
        if printed is None:
            assert screen["message"], where
            continue
        assert not screen["message"], where
        for key, format, text, term in screen["numbers"]:
            # A step may give its terms more places.
            widths = range(MOST_FOR_OPERANDS + 1 if term else 1)
            numbers = nearby(printed[key]) if has_floats else [printed[key]]
            texts = (notation.write(digits(x, format, n).text) for x in numbers for n in widths)
            assert unescape(text) in texts, f"{key} in {where}"
            agreed += 1
    return agreed


@pytest.mark.parametrize(
    ("built", "docs", "pages"),
    [
        *(("site", "docs", slice(part, None, PARTS)) for part in range(PARTS)),
        ("sample", "tests/browser/sample", slice(None)),
        ("widgets", "tests/browser/widgets", slice(None)),
    ],
)
def test_live_text_equals_what_python_prints(request, built, docs, pages, page, subtests):
    site = request.getfixturevalue(built)
    course, languages = Course(ROOT / docs, Settings(ROOT / "mkdocs.yml")), site.languages
    slugs = site.slugs(containing='class="bd-graph"')[pages]
    assert slugs
    for slug in slugs:
        with subtests.test(slug):
            plain_python = plain_python_of(course.english(slug))
            for turn, code in enumerate(languages):
                page.goto(site.address(code, slug))
                sections = on_all(page, LIVE, DESCRIBE)
                assert sections
                load_input(page)
                for index, section in enumerate(sections):
                    share = slice(turn, None, len(languages))
                    as_built = coordinates(page, index)
                    agreed = compare(page, index, section, plain_python, share)
                    assert agreed or not section["has_numbers"]
                    on_nth(page, LIVE, index, RESET)
                    # Python rounds a coordinate as a float, so a tie may fall the other way.
                    assert coordinates(page, index) == pytest.approx(as_built, abs=0.011)
