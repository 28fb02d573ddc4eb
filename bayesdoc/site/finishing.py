"""Check and render one page in each language, into plain data that a later build can reuse."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bayesdoc.render.download import notebook
from bayesdoc.render.edition import Inputs
from bayesdoc.render.links import shared_files
from bayesdoc.render.page import RenderedPage, render
from bayesdoc.run.results import Run
from bayesdoc.search.records import Record, records
from bayesdoc.site import downloads, translators
from bayesdoc.site.labs import Lab, lab_of
from bayesdoc.site.progress import Deck, deck_of
from bayesdoc.site.pruning import style_names
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import SOURCE_LANGUAGE
from bayesdoc.source.urls import GLOSSARY
from bayesdoc.translation.status_page import Standing
from bayesdoc.translation.survey import Survey

Terms = Mapping[str, Mapping[str, str]]
"""The glossary's definitions, by language and heading id."""


class Addresses(NamedTuple):
    """Each is empty if it is not known."""

    site: str = ""
    repository: str = ""
    edit: str = ""


@dataclass
class Finished:
    pages: list[RenderedPage] = field(default_factory=list)
    made: dict[str, str | bytes] = field(default_factory=dict)
    """The files that go with the pages, by their addresses."""
    notebooks: dict[str, bytes] = field(default_factory=dict)
    """Likewise. Each is complete once `with_wheel` has seen it."""
    shared: dict[str, Path | bytes] = field(default_factory=dict)
    """The authors' images and data, likewise."""
    records: dict[str, list[Record]] = field(default_factory=dict)
    """By language, as are the next three."""
    decks: dict[str, Deck] = field(default_factory=dict)
    labs: dict[str, Lab] = field(default_factory=dict)
    terms: dict[str, dict[str, str]] = field(default_factory=dict)
    style_names: set[str] = field(default_factory=set)
    standings: list[Standing] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    unpinned: list[Finding] = field(default_factory=list)
    written: set[Path] = field(default_factory=set)
    """The files that its blocks wrote."""


def finish(survey: Survey, slug: str, run: Run, terms: Terms, addresses: Addresses) -> Finished:
    """`survey` is a new one, which learns of this page alone."""
    course, done = survey.course, Finished()
    for edition in survey.check(slug, run):
        code, inputs = edition.language, Inputs.of(course, edition, run)
        if slug == GLOSSARY:
            done.terms[code] = {x.id: x.first_paragraph for x in render(inputs, {}).sections}
        page = render(inputs, (done.terms or terms).get(code, {}))
        done.pages.append(page)
        done.style_names |= style_names(page.html)
        done.records[code] = [*records(page, inputs)]
        if url := downloads.notebook_url(page):
            done.notebooks[url] = notebook(course, inputs, addresses.site)
        if run.families:
            done.made.update([inputs.variants])
        if found := deck_of(course, page, run):
            done.decks[code], script = found
            done.made[done.decks[code].address] = script
        if lab := lab_of(course, inputs):
            done.labs[code] = lab
    if done.pages and done.pages[0].language == SOURCE_LANGUAGE:
        done.made.update(translators.pairs(survey, done.pages, *addresses[1:]))
    if survey.runs:
        done.shared, done.written = shared_files(course, slug, run), run.written
    done.standings = [*map(Standing.of, survey.translations)]
    done.unpinned = survey.unpinned()
    done.faults, done.notes = survey.faults, survey.notes
    return done
