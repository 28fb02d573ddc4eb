"""Get the run of each English page, from the cache or from a fresh interpreter."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pickle import UnpicklingError

from bayesdoc.run.cache import RunCache
from bayesdoc.run.launch import exchange
from bayesdoc.run.results import Job, Run
from bayesdoc.source.course import Course
from bayesdoc.source.progress_bar import with_progress

_NOTHING = Run()
Chore = Callable[[str], object]


def run_pages(
    course: Course, slugs: Sequence[str], meanwhile: Chore = lambda slug: None
) -> Iterable[tuple[str, Run]]:
    """Yield each run as soon as it is ready. A page with faults of syntax is not run.

    While no run is ready, `meanwhile` gets the slugs of those to come.
    """
    return with_progress(_runs(course, slugs, meanwhile), len(slugs), "page") if slugs else ()


def _runs(course: Course, slugs: Sequence[str], meanwhile: Chore) -> Iterator[tuple[str, Run]]:
    cache = RunCache(course.root / ".cache" / "runs")
    ready: dict[str, Run] = {}
    waiting: dict[str, Job] = {}
    for slug in slugs:
        page = course.english(slug)
        if page.findings:
            ready[slug] = Run(is_complete=False)
        elif not page.blocks and not page.placeholders:
            ready[slug] = _NOTHING
        elif cached := cache.get(Job(page, course.root)):
            ready[slug] = cached
        else:
            waiting[slug] = Job(page, course.root)
    if not waiting:
        yield from ready.items()
        return
    chores = iter(waiting)
    with exchange(course.root, [*waiting.values()]) as results:
        yield from ready.items()
        for result in results:
            while not result.done() and (coming := next(chores, None)):
                meanwhile(coming)
            try:
                slug, run = result.result()
            except (EOFError, UnpicklingError):
                raise ChildProcessError("The process that runs blocks has stopped.") from None
            cache.put(waiting[slug], run)
            yield slug, run
