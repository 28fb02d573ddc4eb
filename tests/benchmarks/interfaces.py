"""Time the real course through each command."""

import re
from shutil import rmtree
from statistics import median
from zlib import crc32

from bayesdoc.site.settings import open_course
from bayesdoc.source.urls import page_url
from tests.benchmarks.processes import peak_memory, preview, run
from tests.benchmarks.report import compared, duration, mebibytes
from tests.benchmarks.tools import BAYESDOC, empty_caches

_EDITED = "base-rates"


def rebuild(bench):
    """Each edit is built with the caches and then without, and the two sites must be equal."""
    page, build = bench.course / f"docs/en/{_EDITED}.md", [BAYESDOC, "build"]
    original, times = page.read_text("utf-8"), []
    for turn in range(bench.repeats):
        page.write_text(original.replace("seagulls", f"gulls{'s' * turn}", 1), "utf-8")
        edited, site = run(build, bench.course), _contents(bench.course / "site")
        empty_caches(bench.course)
        times.append((edited, run(build, bench.course)))
        if site != _contents(bench.course / "site"):
            raise SystemExit("A rebuild gave other bytes than a cold build")
    page.write_text(original, "utf-8")
    run(build, bench.course)
    edited, cold = map(median, zip(*times, strict=True))
    name = "The real course, built after a one-word edit"
    yield compared(name, duration, edited, {"a cold build": cold}, "a cold build", 0.25)


def _contents(site):
    return {path: crc32(path.read_bytes()) for path in site.rglob("*") if path.is_file()}


def commands(bench):
    empty_caches(bench.course)
    peak = peak_memory([BAYESDOC, "build"], bench.course)
    yield "`bayesdoc build`", "cold: its peak memory", mebibytes(peak)
    for command in ("build", "check", "numbers", "translate status", f"quiz {_EDITED}"):
        seconds = bench.median(run, [BAYESDOC, *command.split()], bench.course)
        yield f"`bayesdoc {command}`", "cached", duration(seconds)
    yield from _po_files(bench)
    there, back = (
        run([BAYESDOC, "rename", *names], bench.course)
        for names in ((_EDITED, "gulls"), ("gulls", _EDITED))
    )
    yield "`bayesdoc rename`", "a lesson in five languages", duration((there + back) / 2)


def _po_files(bench):
    file, folder = bench.folder / "it.po", bench.course / "docs/it"

    def translate(action):
        return run([BAYESDOC, "translate", action, "it", file], bench.course)

    def afresh():
        aside = folder.rename(bench.folder / "it")
        try:
            return translate("import")
        finally:
            rmtree(folder, ignore_errors=True)
            aside.rename(folder)

    yield "`bayesdoc translate export`", "cached", duration(bench.median(translate, "export"))
    yield "`bayesdoc translate import`", "no change", duration(bench.median(translate, "import"))
    yield "`bayesdoc translate import`", "a whole new language", duration(bench.median(afresh))


def serve(bench):
    course = open_course(bench.course / "mkdocs.yml")
    translated = [code for code in course.languages if course.page(code, _EDITED)][1:2]
    for code, only in [("en", "en"), *((code, code) for code in translated), ("en", None)]:
        page, options = course.page(code, _EDITED), ["--lang", only] if only else []
        word = re.search(r"\w+", page.sections[0].title)[0]
        command, url = ["serve", *options], page_url(code, _EDITED)
        start_up, delays = preview(
            [BAYESDOC, *command], bench.course, page.path, url, word, 3 * bench.repeats
        )
        name = f"`bayesdoc {' '.join(command)}`"
        yield name, "cached start, until served", duration(start_up)
        yield name, "a word of a title, which is in every menu", duration(median(delays))


def pdf(bench):
    for command in ("epub", "pdf"):
        seconds = run([BAYESDOC, command, "--site-dir", bench.folder / "books"], bench.course)
        yield f"`bayesdoc {command}`", "the site and every book, once", duration(seconds)
