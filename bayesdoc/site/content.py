"""Every page of the site, checked and rendered, before MkDocs sees any of it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bayesdoc.render.page import RenderedPage
from bayesdoc.render.review import review_page
from bayesdoc.run.pages import run_pages
from bayesdoc.search.records import Record
from bayesdoc.site.finishing import Addresses, Finished, Terms, finish
from bayesdoc.site.pruning import style_names
from bayesdoc.site.shelf import Shelf
from bayesdoc.source.course import Course
from bayesdoc.source.findings import CourseError, Finding
from bayesdoc.source.urls import GLOSSARY
from bayesdoc.translation.status_page import Standing, status_page
from bayesdoc.translation.survey import Survey

_UNKNOWN = Addresses()


@dataclass
class RenderedCourse:
    course: Course
    finished: dict[str, Finished]
    """By slug."""
    pages: list[RenderedPage]
    notes: list[Finding]
    unpinned: list[Finding]
    """Where the ledger disagrees, which only a preview allows."""

    @property
    def written(self) -> set[Path]:
        """The files that blocks wrote."""
        return {path for done in self.finished.values() for path in done.written}

    @cached_property
    def style_names(self) -> frozenset[str]:
        made = (style_names(page.html) for page in self.pages if page.slug not in self.finished)
        return frozenset().union(*made, *(done.style_names for done in self.finished.values()))

    def records(self, code: str) -> dict[str, list[Record]]:
        return {slug: done.records.get(code, []) for slug, done in self.finished.items()}


def render_course(
    course: Course,
    only: str | None = None,
    is_preview: bool = False,
    addresses: Addresses = _UNKNOWN,
) -> RenderedCourse:
    """Raises CourseError on any fault. `only` limits the work to one language."""
    whole = Survey.of(course, only)
    shelf, finished = Shelf(whole, addresses, is_preview), dict[str, Finished]()

    def finish_all(slugs: list[str], terms: Terms) -> None:
        finished.update((slug, kept) for slug in slugs if (kept := shelf.get(slug, terms)))
        others = [slug for slug in slugs if slug not in finished]
        for slug, run in run_pages(course, others, whole.read_ahead):
            survey = Survey.of(course, only)
            finished[slug] = finish(survey, slug, run, terms, addresses)
            shelf.put(slug, terms, survey, run, finished[slug])

    # Pages quote the glossary, so they wait for it.
    finish_all([GLOSSARY] * (GLOSSARY in course.slugs), {})
    terms = finished[GLOSSARY].terms if finished else {}
    finish_all([slug for slug in course.slugs if slug != GLOSSARY], terms)
    whole.check_course()
    finished = dict(sorted(finished.items()))
    each = finished.values()
    unpinned = sorted(finding for done in each for finding in done.unpinned)
    faults = [*whole.faults, *(fault for done in each for fault in done.faults)]
    if faults := faults + ([] if is_preview else unpinned):
        raise CourseError(faults)
    pages = [page for done in each for page in done.pages]
    standings = [*map(Standing.of, whole.translations), *(x for d in each for x in d.standings)]
    for code in whole.languages:
        titles = {page.slug: page.title for page in pages if page.language == code}
        pages += [status_page(course, sorted(standings), code, titles), review_page(course, code)]
    pages.sort(key=lambda page: (whole.languages.index(page.language), page.slug))
    notes = sorted({*whole.notes, *(note for done in each for note in done.notes)})
    return RenderedCourse(course, finished, pages, notes, unpinned)
