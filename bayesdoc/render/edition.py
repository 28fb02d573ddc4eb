"""The text of one page in one language, and all else that its rendering depends on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bayesdoc.present.language import language
from bayesdoc.render.links import Target, resolve
from bayesdoc.render.markup import converted
from bayesdoc.render.pieces import PieceWriter
from bayesdoc.render.practice import followed, variants_file, variants_url
from bayesdoc.render.reading import read
from bayesdoc.run.results import Run
from bayesdoc.source.course import Course
from bayesdoc.source.model import SOURCE_LANGUAGE, Page, Section


class ShownSection(NamedTuple):
    section: Section
    is_english: bool = False
    """True if English stands in for a translation."""
    is_stale: bool = False
    is_draft: bool = False
    """True if it is stale because no one has confirmed it yet."""


@dataclass(frozen=True)
class Edition:
    language: str
    english: Page
    parts: tuple[ShownSection, ...]
    source: Path
    credit: str = ""

    @property
    def slug(self) -> str:
        return self.english.slug

    @property
    def is_untranslated(self) -> bool:
        return all(part.is_english for part in self.parts)

    @property
    def markup(self) -> tuple[str, ...]:
        return converted(tuple(part.section for part in self.parts))


Pairs = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Inputs:
    """Equal inputs render alike, so a preview redoes only what an edit has changed."""

    edition: Edition
    run: Run
    strings: Pairs
    english_strings: Pairs
    labels: Pairs
    links: tuple[tuple[str, Target], ...]
    lessons: tuple[str, ...]

    @classmethod
    def of(cls, course: Course, edition: Edition, run: Run) -> "Inputs":
        code, slug = edition.language, edition.slug
        links = (link for html in edition.markup for link in read(html).links)
        return cls(
            edition,
            followed(run),
            course.interface.pairs(code),
            course.interface.pairs(SOURCE_LANGUAGE),
            tuple(course.label_file(code, slug).texts.items()),
            tuple((link.target, resolve(course, slug, link)) for link in links),
            tuple(course.lessons),
        )

    @cached_property
    def targets(self) -> Mapping[str, Target]:
        return dict(self.links)

    @cached_property
    def own(self) -> PieceWriter:
        chosen = language(self.edition.language)
        return PieceWriter(self.run, chosen, dict(self.strings), dict(self.labels))

    @cached_property
    def variants(self) -> tuple[str, str]:
        """The address and the content of the file that holds the exercises' fresh numbers."""
        return variants_url(self.edition.language, self.edition.slug), variants_file(self.own)

    def writer_of(self, part: ShownSection) -> PieceWriter:
        if part.is_english:
            return PieceWriter(self.run, language(SOURCE_LANGUAGE), dict(self.english_strings), {})
        return self.own
