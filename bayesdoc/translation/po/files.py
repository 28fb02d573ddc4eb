"""Write a language's entries as a PO file, and read one that a translator has saved."""

import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import polib

from bayesdoc.present.language import language
from bayesdoc.present.tokens import token, without_reserved
from bayesdoc.render.pieces import PieceWriter
from bayesdoc.render.sentences import filled
from bayesdoc.source.course import Course
from bayesdoc.source.files import read_text
from bayesdoc.source.findings import CourseError, Finding
from bayesdoc.source.model import SOURCE_LANGUAGE, Section
from bayesdoc.translation.po.entries import UNKNOWN, Entry, Sheet, sheets
from bayesdoc.translation.po.slots import pieces, tidied
from bayesdoc.translation.stamps import digest
from bayesdoc.translation.survey import Survey

MAX_BYTES = 50_000_000
LONGEST_ENTRY = 50_000
_UNSTARTED = "und"
"""The code of no language, whose entries are therefore all empty."""
_HEADER = (
    "Translate the words. Keep each {{ number }}, [[ answer ]], $formula$ and (link.md) as it is,\n"
    "and type no digits. The page 'Translating the course' on the site has the rest."
)
_MARK = re.compile(r"\[(\w{10})(\??)\]\s*$")
_WHOLE_LINE = re.compile(r'\s*(?:#.*|(?:msg[\w\[\]]+\s+)?"(?:[^"\\]|\\.)*")?\s*')


class Incoming(NamedTuple):
    number: int
    line: int
    context: str
    english: str
    text: str
    is_fuzzy: bool
    exported: str
    """The digest of the text that it had when it was exported."""
    was_fuzzy: bool

    @property
    def is_untouched(self) -> bool:
        return (digest(self.text), self.is_fuzzy) == (self.exported, self.was_fuzzy)


class Catalogue(NamedTuple):
    path: Path
    language: str
    translator: str
    entries: list[Incoming]


def catalogue(survey: Survey, code: str = "") -> polib.POFile:
    """With no language, a template."""
    course, found = survey.course, polib.POFile(wrapwidth=0)
    found.header = _HEADER
    found.metadata = {
        "Project-Id-Version": " ".join(course.settings.name.split()),
        "PO-Revision-Date": "1970-01-01 00:00+0000",  # Equal courses give equal files.
        "Last-Translator": "",
        "Language-Team": "",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for sheet in sheets(course, code or _UNSTARTED, survey.runs):
        for entry in (entry for entry in sheet.entries if entry.is_offered):
            # The mark lets an import tell an edit in this file from a later one in the page.
            mark = entry.text and f"[{digest(entry.text)}{'?' * bool(entry.earlier)}]"
            comments = (entry.about, _with_numbers(survey, sheet, entry), mark)
            is_changed = entry.earlier not in ("", UNKNOWN, entry.english)
            found.append(
                polib.POEntry(
                    msgctxt=entry.context,
                    msgid=entry.english,
                    msgstr=entry.text,
                    comment="\n".join(filter(None, comments)),
                    flags=["fuzzy"] if entry.earlier else [],
                    previous_msgid=entry.earlier if is_changed else None,
                )
            )
    return found


def _with_numbers(survey: Survey, sheet: Sheet, entry: Entry) -> str:
    if not entry.source or not ("{{" in entry.english or "[[" in entry.english):
        return ""
    course, text = survey.course, ""
    section = Section(sheet.path, 1, sheet.id, SOURCE_LANGUAGE, course.settings.extensions)
    for stretch, piece in pieces(entry.english):
        if piece and piece.kind in "avid":
            stretch = token(piece.kind, len(section.pieces))
            section.pieces.append(piece)
        text += stretch
    strings = course.interface.strings(SOURCE_LANGUAGE)
    writer = PieceWriter(survey.runs[sheet.name], language(SOURCE_LANGUAGE), strings, {})
    return f"With its numbers: {filled(text, section, writer)}"


def read_catalogue(course: Course, code: str, path: Path) -> Catalogue:
    def refuse(line: int, message: str) -> CourseError:
        return CourseError([Finding(path, line, message)])

    # polib would end a line at any of these, and would take a cut line for a whole one.
    text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", read_text(path, MAX_BYTES))
    damaged = "This is no line of a PO file. Is a quote missing, or is the file cut short?"
    for number, line in enumerate(text.split("\n"), 1):
        if not _WHOLE_LINE.fullmatch(line):
            raise refuse(number, damaged)
    try:
        found = polib.pofile(f"{text}\n", encoding="utf-8")
    except OSError as error:
        raise refuse(int(re.findall(r"\d+", str(error))[-1]), damaged) from None
    named = found.metadata.get("Language", "").replace("_", "-")
    is_other = named != code and named in course.languages and code in course.languages
    if is_other or (named and re.split("[-@]", named.lower())[0] != language(code).base):
        raise refuse(1, f"This file's language is '{named}', not '{code}'. Nothing was imported.")
    entries = []
    for number, entry in enumerate((x for x in found if not x.obsolete), 1):
        if len(entry.msgstr) > LONGEST_ENTRY:
            message = f"Entry {number} is over the limit of {LONGEST_ENTRY:,} characters."
            raise refuse(entry.linenum or 1, f"{message} Nothing was imported.")
        entries.append(_incoming(number, entry))
    if not entries:
        raise refuse(1, "This file has no entries.")
    return Catalogue(path, code, found.metadata.get("Last-Translator", ""), entries)


def _incoming(number: int, entry: polib.POEntry) -> Incoming:
    mark = _MARK.search(entry.comment)
    return Incoming(
        number,
        entry.linenum or 1,
        entry.msgctxt or "",
        entry.msgid,
        tidied(normalize("NFC", without_reserved(entry.msgstr))),
        entry.fuzzy,
        mark[1] if mark else digest(""),
        bool(mark and mark[2]),
    )
