"""A slow phone: a quarter of the processor, 400 kbit/s, and 400 ms for each request."""

import gzip
from functools import partial
from pathlib import Path

from tests.benchmarks.report import compared, duration, verdict
from tests.benchmarks.tools import PlainStack
from tests.benchmarks.visits import ELSEWHERE, PHONE, browsing, lessons_of, moves
from tests.browser.hosting import Host

_SLOWDOWN, _RESPONSE_SECONDS = 4, 0.05
_NETWORK = {
    "offline": False,
    "latency": 400,
    "downloadThroughput": 50_000,
    "uploadThroughput": 50_000,
}
# The header may be drawn long before the lesson.
_READABLE = """() => new Promise((done) => new PerformanceObserver((list) => {
  const text = list.getEntries().find(({ element }) => element?.closest("article"));
  if (text) done(text.startTime / 1000);
}).observe({ type: "largest-contentful-paint", buffered: true }))"""
_WHOLE = "performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd / 1000"


class _GzipHost(Host):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        body = gzip.compress(path.read_bytes(), 6)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)


def until_readable(folder, code, slug, moment=_READABLE):
    """Seconds until a first visit shows the lesson's text. Other hosts refuse at once."""
    with browsing(folder / "site", host=_GzipHost) as (browser, site):
        page = browser.new_page(viewport=PHONE)
        page.route(ELSEWHERE, lambda route: route.abort())
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        page.goto(site.address(code, slug))
        return page.evaluate(moment)


def against_plain_stack(bench):
    ours, plain = bench.medians(
        lambda x: until_readable(x.folder, "en", x.slugs[0]), bench.tools[:2]
    )
    measure = "Slow phone: a synthetic lesson's text shows, not counting the plain stack's MathJax"
    yield compared(measure, duration, ours, {PlainStack.name: plain}, PlainStack.name, 0.5)
    slug = lessons_of(bench.course)[0]
    for event, moment in {
        f"the text of {slug} shows": _READABLE,
        "all of it is there, with its controls": _WHOLE,
    }.items():
        measure = partial(until_readable, bench.course, slug=slug, moment=moment)
        real = "; ".join(map(duration, bench.medians(measure, ["en", "fa"])))
        yield f"Slow phone: {event}, in English and in Persian", real, "", "", "", ""
    timed = moves(bench, "--slowdown", str(_SLOWDOWN), "--moves", "24")
    for column, move in enumerate(["the first move", "a typical move"]):
        times = {name: pair[column] for name, pair in timed.items()}
        slowest = max(times, key=times.get)
        within = sum(time <= _RESPONSE_SECONDS for time in times.values())
        yield (
            f"Slow phone: {move} of a control, in the slowest of {len(times)} live examples",
            f"{duration(times[slowest])} ({slowest}); {within} are within the limit",
            f"limit {duration(_RESPONSE_SECONDS)}",
            *verdict(times[slowest] / _RESPONSE_SECONDS, 1),
        )
