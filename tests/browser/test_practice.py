"""Fresh numbers and embedded examples, as readers and teachers get them."""

import re
from contextlib import chdir
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from bayesdoc.present import figures
from bayesdoc.present.language import language
from bayesdoc.present.values import Value
from bayesdoc.run import names
from bayesdoc.run.pages import run_pages
from bayesdoc.run.practice.choices import current_chooser
from bayesdoc.run.practice.search import FEWEST_VARIANTS
from bayesdoc.run.practice.section import replaying, statements_in
from bayesdoc.run.results import Job
from bayesdoc.site.settings import open_course
from tests.browser.hosting import ROOT, serve
from tests.browser.walking import PARTS, in_parts, on_all, on_nth
from tests.conftest import Project
from tests.practice_samples import BAGS

ANOTHER = '[data-action="another"]'
FAMILIES = "(exercises) => exercises.map((exercise) => exercise.dataset.family)"

# Shows each variant in turn, and reads its numbers, its answers and its named mistakes.
READ = """async (exercise, variants) => {
  const screens = [];
  const all = (selector) => [...exercise.querySelectorAll(selector)];
  for (const variant of variants) {
    await new Promise((shown, failed) => {
      setTimeout(failed, 15000, "no bd-varied");
      exercise.addEventListener("bd-varied", shown, { once: true });
      exercise.dispatchEvent(new CustomEvent("bd-vary", { bubbles: true, detail: { variant } }));
    });
    const plain = all("bdi[data-node]").filter((n) => !n.children.length && !n.dataset.forms);
    screens.push({
      values: [
        ...all("[data-name][data-value]").map((n) => [n.dataset.name, n.dataset.value]),
        ...all("[data-wrong]").map((n) => [n.dataset.mistake, n.dataset.wrong]),
      ].filter(([name]) => !name.includes("/")),
      texts: plain.map((n) => [n.dataset.name, n.dataset.format, n.textContent]),
    });
  }
  return screens;
}"""


# Types each box's answer, then each of its mistakes, and lists what was not marked as such.
MISMARKED = """async (exercise, variants) => {
  const all = (selector) => [...exercise.querySelectorAll(selector)];
  const after = (type, act) =>
    new Promise((done, failed) => {
      exercise.addEventListener(type, done, { once: true });
      setTimeout(failed, 15000, `no ${type}`);
      act();
    });
  const mark = (box, text) => after("bd-marked", () => {
    box.value = text.includes("/") || !/percent/.test(box.dataset.format) ? text : `${text * 100}%`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    exercise.querySelector(".bd-check button").click();
  });
  const found = [];
  for (const variant of variants) {
    const asking = new CustomEvent("bd-vary", { bubbles: true, detail: { variant } });
    await after("bd-varied", () => exercise.dispatchEvent(asking));
    for (const box of all(".bd-answer")) {
      const { name, value } = box.dataset;
      const isRight = () => box.closest("[data-outcome]").dataset.outcome === "right";
      for (const mistake of all("[data-wrong]").filter((m) => (m.dataset.for ?? name) === name)) {
        if (mistake.dataset.wrong === value && !mistake.dataset.for) continue;
        await mark(box, mistake.dataset.wrong);
        if (isRight() || mistake.hidden) found.push([variant, name, mistake.dataset.mistake]);
      }
      await mark(box, value);
      if (!isRight()) found.push([variant, name]);
    }
  }
  return found;
}"""


def plain_python(page, family):
    """The page's whole code, claims and all, with no slices, tables or replay."""
    section = page.by_id[family.section]
    earlier, statements = {}, statements_in(section)
    for before in page.sections[: page.sections.index(section)]:
        for block in before.blocks:
            exec(block.code, earlier)
    for picks in (variant.picks for variant in family.variants):
        namespace, token = dict(earlier), current_chooser.set(replaying(picks, statements))
        try:
            for block in section.blocks:
                exec("\n" * block.line + block.code, namespace)
        finally:
            current_chooser.reset(token)
        yield namespace


@in_parts
def test_every_variant_of_the_course_equals_plain_python(site, page, subtests, part):
    course, codes = open_course(ROOT / "mkdocs.yml"), site.languages
    slugs = [slug for slug in site.slugs(containing="data-family=") if "manual/" not in slug]
    assert slugs
    for slug, run in run_pages(course, slugs[part::PARTS]):
        english = course.english(slug)
        with chdir(Job(english, ROOT).folder), figures.style():
            printed = {id: [*plain_python(english, family)] for id, family in run.families.items()}
        for turn, code in enumerate(codes):
            page.goto(site.address(code, slug))
            for index, family in enumerate(on_all(page, "[data-family]", FAMILIES)):
                own = printed[family]
                share = [*range(len(own))][turn :: len(codes)][::-1]
                with subtests.test(f"{code}/{slug}: {family}"):
                    screens = on_nth(page, "[data-family]", index, READ, share)
                    for variant, screen in zip(share, screens, strict=True):
                        compare(screen, own[variant], language(code))


def test_each_answer_is_right_and_each_mistake_is_named_with_fresh_numbers(site, page, subtests):
    exercises, variants = ".exercise[data-family]", [*range(FEWEST_VARIANTS + 1)]
    for slug in site.slugs(containing="data-family="):
        page.goto(site.address("en", slug))
        for index, family in enumerate(on_all(page, exercises, FAMILIES)):
            with subtests.test(f"{slug}: {family}"):
                assert on_nth(page, exercises, index, MISMARKED, variants) == []


def compare(screen, namespace, notation):
    assert screen["values"]
    for name, text in screen["values"]:
        content = names.resolve(name, namespace)
        number = content.number if isinstance(content, Value) else content
        assert Fraction(text) == number, name
    for name, format, text in screen["texts"]:
        assert text == notation.write(names.resolve(name, namespace).write(format).text), name


@pytest.fixture(scope="module")
def bags(build_once, tmp_path_factory):
    def make_project():
        project = Project(tmp_path_factory.mktemp("bags"))
        project.write("en/bags.md", BAGS)
        return project.root

    with serve(build_once("bags", make_project)) as served:
        yield served


def number(exercise, name):
    return int(exercise.locator(f"bdi[data-name={name}]").first.text_content())


def another(exercise):
    before = exercise.get_attribute("data-variant") or "0"
    exercise.locator(ANOTHER).click()
    expect(exercise).to_have_attribute("data-variant", re.compile(f"^(?!{before}$)"))


@pytest.mark.parametrize("from_disk", [False, True])
def test_another_one_changes_its_family_and_nothing_else(bags, page, from_disk):
    on_disk = (bags.folder / "bags/index.html").as_uri()
    page.goto(on_disk if from_disk else bags.address("en", "bags"))
    marbles, same_bag, apples, _ = page.locator(".exercise").all()
    for exercise in (marbles, same_bag, apples):
        exercise.locator(".bd-answer").first.fill("5")
    marbles.locator("summary", has_text="Solution").click()
    another(marbles)
    red, blue = number(marbles, "red"), number(marbles, "blue")
    assert (red, blue) != (3, 5)
    assert marbles.locator("td [data-name]").all_text_contents() == [f"{red}", f"{blue}"]
    assert number(same_bag, "blue") == blue
    expect(marbles.locator(".solution")).not_to_have_attribute("open", "")
    expect(marbles.locator(".bd-fresh")).to_contain_text("have changed too")
    assert [x.locator(".bd-answer").first.input_value() for x in (same_bag, apples)] == ["", "5"]

    page.locator("input[type=text][data-control]").fill("8")
    expect(page.locator("[data-name=doubled]")).to_have_text("16")
    assert number(marbles, "red") == red

    total, share = marbles.locator(".bd-answer").all()
    total.fill(f"{red}")
    share.fill(f"{red}/{red + blue}")
    share.press("Enter")
    expect(marbles.locator(".mistake:visible")).to_have_text("Count the blue ones too.")
    total.fill(f"{red + blue}")
    total.press("Enter")
    expect(marbles.locator(".bd-verdict")).to_have_attribute("data-outcome", "right")

    marbles.locator('[data-action="original"]').click()
    expect(marbles.locator("bdi[data-name=red]").first).to_have_text("3")
    expect(share).to_have_attribute("data-value", "3/8")


def test_the_right_option_and_its_words_follow(bags, page):
    page.goto(bags.address("en", "bags"))
    exercise, seen = page.locator(".exercise").last, set()
    for _ in range(6):
        another(exercise)
        right = "I do" if number(exercise, "mine") > number(exercise, "yours") else "You do"
        exercise.get_by_label(right).check()
        exercise.get_by_role("button", name="Check").click()
        expect(exercise.locator(".bd-verdict")).to_have_attribute("data-outcome", "right")
        expect(exercise.locator(".solution p")).to_have_text(f"{right}.")
        seen.add(right)
    assert len(seen) == 2


@pytest.mark.parametrize("lost", ["**/later/practice-*", "**/variants.js*"])
def test_variants_load_on_first_use_and_a_failure_loses_nothing(bags, page, lost):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(bags.address("en", "bags"))
    assert not [url for url in asked if "practice" in url or "variants" in url]
    apples = page.locator(".exercise").nth(2)
    apples.locator(".bd-answer").fill("7")
    page.route(lost, lambda route: route.abort(), times=1)
    apples.locator(ANOTHER).click()
    expect(apples.locator(".bd-verdict")).to_contain_text("could not be loaded")
    expect(apples.locator(".bd-answer")).to_have_value("7")
    another(apples)


def test_a_teacher_finds_a_snippet_that_works_in_a_page_of_their_own(bags, page, tmp_path):
    page.goto(bags.address("en", "bags"))
    page.get_by_role("link", name="Embed the live example").click()
    page.locator("input[type=text][data-control]").fill("7")
    page.locator("textarea").focus()
    own = tmp_path / "own.html"
    own.write_text(page.locator("textarea").input_value(), "utf-8")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(own.as_uri())
    frame = page.frame_locator("iframe")
    expect(frame.locator("[data-name=doubled]")).to_have_text("14")
    frame.locator("input[type=text][data-control]").fill("2")
    expect(frame.locator("[data-name=doubled]")).to_have_text("4")
    expect(frame.locator("textarea, .exercise, nav").locator("visible=true")).to_have_count(0)
    assert all("/assets/later/" in url for url in asked if ".js" in url)
