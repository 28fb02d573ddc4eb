"""Run and check a course's pages in its languages. Every command starts here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bayesdoc.checks import course as course_checks
from bayesdoc.checks import pinned
from bayesdoc.checks import strings as string_checks
from bayesdoc.checks.other_names import unread_lists
from bayesdoc.checks.pages import english_faults, english_notes, own_faults
from bayesdoc.render.edition import Edition
from bayesdoc.run import ledger
from bayesdoc.run.pages import run_pages
from bayesdoc.run.results import Run
from bayesdoc.source.course import Course
from bayesdoc.source.findings import CourseError, Finding
from bayesdoc.source.model import SOURCE_LANGUAGE, is_english_only
from bayesdoc.source.notebooks import located
from bayesdoc.translation.editions import english_edition, translated_edition
from bayesdoc.translation.stamps import STRINGS
from bayesdoc.translation.units import Translation, page_translation, strings_translation


@dataclass
class Survey:
    course: Course
    languages: Sequence[str]
    translations: list[Translation] = field(default_factory=list)
    english_faults: list[Finding] = field(default_factory=list)
    runs: dict[str, Run] = field(default_factory=dict)
    remarks: list[Finding] = field(default_factory=list)

    @classmethod
    def of(cls, course: Course, only: str | None) -> "Survey":
        """A survey of one language, or of all."""
        if only and only not in course.languages:
            raise ValueError(
                f"The course has no language '{only}'; it has {', '.join(course.languages)}. "
                f"Start one with: bayesdoc translate new {only}"
            )
        return cls(course, [only] if only else list(course.languages))

    def names(self, pages: Sequence[str] = ()) -> list[str]:
        """The pages that a user named, or all of them and the interface strings."""
        named = [page if page == STRINGS else self.course.find(page) for page in pages]
        return named or [STRINGS, *self.course.slugs]

    def editions(self, names: Sequence[str]) -> Iterator[tuple[Edition, Run]]:
        """Yield each sound edition as soon as its page has run."""
        if STRINGS in names:
            self.check_course()
        slugs = [name for name in names if name != STRINGS]
        for slug, run in run_pages(self.course, slugs, self.read_ahead):
            yield from ((edition, run) for edition in self.check(slug, run))
        self.translations.sort(key=lambda found: (found.language, found.name))

    def read_ahead(self, slug: str) -> None:
        """Do the checks that need no run. They are remembered, for `check` to report."""
        codes = [SOURCE_LANGUAGE, *([] if is_english_only(slug) else self._translated)]
        for page in filter(None, (self.course.page(code, slug) for code in codes)):
            own_faults(page)

    def check_course(self) -> None:
        """All but its pages: the menu and the interface strings."""
        course = self.course
        self.english_faults += course_checks.faults(course)
        self.remarks += course_checks.notes(course)
        for group in course.interface.groups:
            own = course.interface.own(SOURCE_LANGUAGE, group)
            self.english_faults += string_checks.own_faults(own, SOURCE_LANGUAGE)
        self.translations += [strings_translation(course, code) for code in self._translated]
        self.remarks += (x for code in self._translated for x in course_checks.strays(course, code))

    def check(self, slug: str, run: Run) -> Iterator[Edition]:
        """Yield each sound edition of one page."""
        course = self.course
        if faults := english_faults(course, course.english(slug), run):
            self.english_faults += faults
            return
        self.runs[slug] = run
        if SOURCE_LANGUAGE in self.languages:
            self.remarks += english_notes(course, course.english(slug), run)
            yield english_edition(course, slug)
        for code in [] if is_english_only(slug) else self._translated:
            translation = page_translation(course, code, slug, run)
            self.translations.append(translation)
            self.remarks += unread_lists(course.page(code, slug), course.english(slug))
            if not translation.faults:
                yield translated_edition(course, translation)

    @property
    def _translated(self) -> list[str]:
        return [code for code in self.languages if code != SOURCE_LANGUAGE]

    @property
    def notes(self) -> list[Finding]:
        """What is worth telling, but does not stop a build."""
        return sorted(
            {*map(located, self.remarks), *(n for x in self.translations for n in x.notes)}
        )

    def unpinned(self) -> list[Finding]:
        """Where the ledger disagrees. A course gets its ledger from its first update."""
        folder = ledger.folder(self.course)
        if folder.is_dir():
            pages = (pinned.disagreement(self.course, *page) for page in self.runs.items())
            return sorted(located(finding) for findings in pages for finding in findings)
        if any(map(ledger.computed, self.runs.values())):
            message = "No ledger pins the numbers yet. Start one with: bayesdoc numbers --update"
            self.remarks.append(Finding(folder, 1, message))
        return []

    @property
    def faults(self) -> list[Finding]:
        translated = (fault for found in self.translations for fault in found.faults)
        return [*map(located, [*self.english_faults, *translated])]

    def raise_faults(self, others: Sequence[Finding] = ()) -> None:
        if faults := [*self.faults, *map(located, others)]:
            raise CourseError(faults)
