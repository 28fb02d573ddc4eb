"""Visit built sites in Chromium."""

import gzip
import re
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml
from playwright.sync_api import sync_playwright

from bayesdoc.book.chromium import launch
from tests.benchmarks.report import compared, duration, kilobytes, verdict
from tests.benchmarks.tools import PlainStack
from tests.browser.hosting import build, serve
from tests.browser.test_floats import floats_course

_MEDIAN_BYTES, _MOST_BYTES, _NEXT_BYTES, _MOST_SHIFT = 70_000, 100_000, 35_000, 0.02
PHONE = {"width": 360, "height": 740}
# Without a delay, fonts and scripts would arrive before the first paint and could shift nothing.
_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
ELSEWHERE = re.compile(r"^https?://(?!127\.0\.0\.1:)")
# The sum of all shifts, which is never less than the browser's own score.
_SHIFT = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""
_QUERY = """(box, query) => new Promise((done) => {
  const start = performance.now();
  const list = box.closest("dialog").querySelector("ol");
  new MutationObserver(() => done([performance.now() - start, list.children.length]))
    .observe(list, { childList: true });
  box.value = query;
  // The first query counts the loading, which starts when the box opens.
  if (box.closest("dialog").open) box.dispatchEvent(new Event("input"));
  else document.querySelector(".bd-search-button").click();
})"""
_QUERIES = ("probability", "base rate", "prior", "false positive", "likelihood", "Bayes factor")


class Visit(NamedTuple):
    page: str
    files: dict[str, int]
    """Gzipped bytes, by address."""
    shift: float
    elsewhere: int

    @property
    def size(self):
        return sum(self.files.values())

    def size_after(self, earlier):
        """With only the files of that one visit in the browser's cache."""
        return sum(size for address, size in self.files.items() if address not in earlier.files)


@contextmanager
def browsing(folder, **hosting):
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        serve(folder, **hosting) as site,
    ):
        yield browser, site


def _visit(browser, site, code, slug):
    """A first visit. Requests to other hosts are counted and stopped."""
    responses, elsewhere = [], []
    with browser.new_context(viewport=PHONE) as context:
        context.route(ELSEWHERE, lambda route: (elsewhere.append(route), route.abort()))
        context.on("response", lambda response: responses.append(response))
        page = context.new_page()
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _NETWORK)
        if not page.goto(site.address(code, slug), wait_until="networkidle").ok:
            raise SystemExit(f"The site has no page {code}/{slug}")
        files = {x.url: len(gzip.compress(x.body(), 6)) for x in responses if x.ok}
        return Visit(f"{code}/{slug}", files, page.evaluate(_SHIFT), len(elsewhere))


def lessons_of(course):
    nav = yaml.load((course / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)["nav"]
    groups = (group for item in nav if isinstance(item, dict) for group in item.items())
    return [slug for name, slugs in groups if name.startswith("part_") for slug in slugs]


def _weights(what, sizes, typical_limit, limit):
    heaviest = max(sizes, key=sizes.get)
    for which, size, page, most in (
        ("median", median(sizes.values()), "", typical_limit),
        ("heaviest", sizes[heaviest], f" ({heaviest})", limit),
    ):
        measure = f"{what}, gzipped: the {which} of {len(sizes)} lesson pages"
        yield measure, kilobytes(size) + page, f"limit {kilobytes(most)}", *verdict(size / most, 1)


def first_visits(bench):
    with browsing(bench.course / "site") as (browser, site):
        lessons = lessons_of(bench.course)
        courses = [[_visit(browser, site, code, x) for x in lessons] for code in site.languages]
    visits = [visit for course in courses for visit in course]
    sizes = {visit.page: visit.size for visit in visits}
    yield from _weights("First visit", sizes, _MEDIAN_BYTES, _MOST_BYTES)
    sizes = {b.page: b.size_after(a) for course in courses for a, b in pairwise(course)}
    yield from _weights("The next lesson", sizes, _NEXT_BYTES, _NEXT_BYTES)
    worst = max(visits, key=lambda visit: visit.shift)
    yield (
        "Layout shift: the worst of those pages",
        f"{worst.shift:.4f} ({worst.page})",
        f"limit {_MOST_SHIFT}",
        *verdict(worst.shift / _MOST_SHIFT, 1),
    )
    ours, plain = (_synthetic_visit(tool) for tool in bench.tools[:2])
    elsewhere = sum(visit.elsewhere for visit in visits)
    is_met = "**no**" if elsewhere else "yes"
    others = f"{PlainStack.name} {plain.elsewhere} a page"
    yield "Requests to other hosts", str(elsewhere), others, "", "none", is_met
    measure = "First visit to a synthetic lesson, not counting the plain stack's MathJax"
    peers = {PlainStack.name: plain.size}
    yield compared(measure, kilobytes, ours.size, peers, PlainStack.name, 0.33)


def _synthetic_visit(tool):
    with browsing(tool.folder / "site") as (browser, site):
        return _visit(browser, site, "en", tool.slugs[0])


def search(bench):
    times = []
    with browsing(bench.course / "site") as (browser, site):
        page = browser.new_page()
        page.goto(site.url)
        for query in _QUERIES:
            milliseconds, shown = page.locator(".bd-search input").evaluate(_QUERY, query)
            if not shown:
                raise SystemExit(f"A search for '{query}' found nothing")
            times.append(milliseconds / 1000)
    yield "Search", "the first query, until its results show", duration(times[0])
    yield "Search", "a later query", duration(median(times[1:]))


def _curve_weight():
    """What a Gamma curve with two sliders adds to a page of words, its script included."""
    with TemporaryDirectory() as folder:
        build(floats_course(Path(folder)), site := Path(folder, "site"))
        with browsing(site) as (browser, served):
            still, curve = (_visit(browser, served, "en", x).size for x in ("still", "curve"))
    return curve - still


def moves(bench, *options):
    """By live example, the seconds of its first move and of a typical one."""
    command = [sys.executable, "tests/benchmarks/live_update.py", "site", *options]
    runs = defaultdict(list)
    for _ in range(bench.repeats):
        _, *rows = subprocess.check_output(command, cwd=bench.course, text=True).splitlines()
        for name, _, first, typical, _ in map(str.split, rows):
            runs[name].append((float(first) / 1000, float(typical) / 1000))
    return {name: tuple(map(median, zip(*pairs, strict=True))) for name, pairs in runs.items()}


def live(bench):
    yield "A live Gamma curve", "added weight, gzipped; limit 10 kB", kilobytes(_curve_weight())
    medians = {name: typical for name, (_, typical) in moves(bench).items()}
    slowest = max(medians, key=medians.get)
    typical = duration(median(medians.values()))
    yield "Live update", f"the median of {len(medians)} examples", typical
    yield "Live update", f"the slowest, {slowest}; limit 16 ms", duration(medians[slowest])
