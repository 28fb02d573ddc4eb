"""Checks on a section's words, years, citations and boxes, in any language."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date

from bayesdoc.present.tokens import any_of
from bayesdoc.render.reading import BOLD, END_STRESS, STRESS, Reading
from bayesdoc.source.boxes import ANSWER_KINDS, KINDS, OWN_KINDS, QUESTION_KINDS
from bayesdoc.source.findings import Finding, suggest
from bayesdoc.source.model import SOURCE_LANGUAGE, Section, Time
from bayesdoc.source.tasks import task_boxes

_VALUE = any_of("v")
_UNWRITTEN = re.compile(r"(?<![^\s{}(])\?{2,}|\?{3,}|\?+[^\W\d]+")
_MISREAD = re.compile(
    "\ufffd|[ÃÄÅ][\xa1-\xbfŸž]|â€|(?:[×ØÙÚÛ][\x80-\xbf\u0152-\u0192\u02c6-\u02dc\u2013-\u2122]){2}"
)
_RUN_TOGETHER = re.compile(
    rf"{_VALUE}(?:{STRESS}|{END_STRESS}|{BOLD})*(?={_VALUE})|{_VALUE}{STRESS}"
)


def years_and_citations(section: Section, reading: Reading) -> Iterator[Finding]:
    for piece in section.pieces:
        if isinstance(piece, Time) and not _is_year_or_date(piece.text):
            yield section.finding(piece.line, f"{piece} must be a year, or a date like 1801-01-31.")
    for text in reading.citations:
        if not re.search(r"[^\W\d]", text) or re.search(f"[%٪]|{_VALUE}", text):
            message = (
                f"<cite>{section.spelled(text)}</cite> must name a source, like Matthews 2000."
            )
            yield section.finding(section.line_of(text, "<cite"), message)


def _is_year_or_date(text: str) -> bool:
    try:
        date.fromisoformat(text if "-" in text else f"{text}-01-01")
    except ValueError:
        return False
    return True


def joined_values(section: Section, reading: Reading) -> Iterator[Finding]:
    for found in _RUN_TOGETHER.findall("\n".join(reading.paragraphs)):
        [value] = section.pieces_in(found)
        yield section.finding(
            value.line,
            f"{value} would run into what follows it, and read as another number. Leave a space. "
            r"Markdown takes * and _ for emphasis: to multiply, write × or \*.",
        )


def boxes(section: Section, reading: Reading) -> Iterator[Finding]:
    tasks = task_boxes(section)
    for box in section.boxes:
        # With a title, any other kind is Material's plain box.
        if box.kind not in KINDS and (not box.title or suggest(box.kind, OWN_KINDS, 0.7)):
            message = f"'{box.kind}' is not a kind of box; the kind stays in English."
            yield section.finding(box.line, message + suggest(box.kind, KINDS))
        opener = dict(section.lines)[box.line].lstrip()
        if box.kind in ("figure", "mistake", "when", *QUESTION_KINDS) and opener.startswith("?"):
            yield section.finding(box.line, f"This kind cannot fold. Open it with !!! {box.kind}.")
        if box.kind == "figure" and (not box.title or box.after_block is None):
            message = 'A figure box comes straight after a block, as !!! figure "The alt text".'
            yield section.finding(box.line, message)
        if box.kind == "mistake" and any(task.holds(box.line) for task in tasks):
            if box.title:
                yield section.finding(box.line, "In a task, a mistake box has no title.")
        elif box.kind == "mistake" and not re.fullmatch(f"{_VALUE}( for {_VALUE})?", box.title):
            message = (
                'The title of a mistake box is the wrong answer alone: "{{ name }}". To tie it to '
                'one box, write "{{ name }} for {{ answer }}", and keep "for" in English.'
            )
            yield section.finding(box.line, message)
    questions = [box for box in section.boxes if box.kind in QUESTION_KINDS]
    message = "This belongs inside an exercise or guess box. Indent it."
    strays = [(box.line, "") for box in section.boxes if box.kind in ANSWER_KINDS]
    strays = [stray for stray in strays if not any(task.holds(stray[0]) for task in tasks)]
    wiki = " A wiki link is written [words](page.md)."
    strays += [(found.line, wiki) for found in section.placeholders if found.is_answer]
    for line, other in strays:
        if not any(question.holds(line) for question in questions):
            yield section.finding(line, message + other)


def encoding(section: Section, reading: Reading) -> Iterator[Finding]:
    for text in (*reading.paragraphs, *reading.described):
        yield from (
            section.finding(section.line_of(text), x) for x in lost_letters(text, section.language)
        )


def lost_letters(text: str, code: str) -> Iterator[str]:
    """What an editor leaves of letters that its encoding lacks, or that it has misread."""
    may_be_unwritten = code != SOURCE_LANGUAGE and "?" in text
    found = _MISREAD.search(text) or (may_be_unwritten and _UNWRITTEN.search(text))
    if found and "://" not in text:
        yield (
            f"'{found[0]}' looks like letters that were lost when this file was saved in another "
            "encoding. Type them again, or undo the change, and save the file as UTF-8."
        )


def is_persian(code: str) -> bool:
    return code.partition("-")[0] == "fa"


def persian_letters(section: Section, reading: Reading) -> Iterator[Finding]:
    for line, text in section.lines:
        yield from (section.finding(line, message) for message in arabic_forms(text))


def arabic_forms(text: str) -> Iterator[str]:
    """Arabic letters look like the Persian ones, but sort and search differently."""
    for arabic, persian in {"ي": "ی", "ى": "ی", "ك": "ک"}.items():
        if word := re.search(rf"\w*{arabic}\w*", text) if arabic in text else None:
            name = unicodedata.name(arabic).title()
            yield f"'{word[0]}' has the {name} ({arabic}). Type the Persian {persian} instead."
