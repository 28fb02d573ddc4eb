"""Decide what to take from a PO file, whose pages and English may have changed since its export."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from bayesdoc.checks.strings import gap_fault
from bayesdoc.source import inline
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Formula
from bayesdoc.source.strings import as_stored
from bayesdoc.translation.po.entries import Entry, Sheet
from bayesdoc.translation.po.files import Catalogue, Incoming
from bayesdoc.translation.po.slots import NAMES, PARAGRAPH, keys, numbers, one_line, pieces
from bayesdoc.translation.stamps import digest

_FUZZY = "Left out, since they are marked as needing work"
_GONE = "Left out, since their English has changed or gone (export again to translate it)"
_CHANGED = "Taken, but their English has changed since the export, so they need work"
_NEWER = "Left out, since the course has changed them since the export (or add --overwrite)"


@dataclass
class Merge:
    """Changes the entries of `sheets`, and gives each that it changes a number."""

    catalogue: Catalogue
    sheets: Sequence[Sheet]
    log: Path
    """What earlier imports wrote, so that a file can be corrected and imported again."""
    overwrite: bool = False
    faults: list[Finding] = field(default_factory=list)
    remarks: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    taken: list[str] = field(default_factory=list)
    """New lines for the log."""

    def run(self) -> None:
        entries = [entry for sheet in self.sheets for entry in sheet.entries if entry.is_offered]
        known = {(entry.context, entry.english): entry for entry in entries}
        given: dict[tuple[str, str], Incoming] = {}
        for new in self.catalogue.entries:
            if (twin := given.setdefault((new.context, new.english), new)).text != new.text:
                self.faults.append(self.finding(new.number, f"Entry {twin.number} is its twin."))
        if not {context for context, _ in known} & {context for context, _ in given}:
            self.faults.append(Finding(self.catalogue.path, 1, "No entry here is of this course."))
        logged = set(self.log.read_text("utf-8").split()) if self.log.is_file() else set()
        spare = {key: entry for key, entry in known.items() if key not in given and not entry.key}
        for key, new in given.items():
            if not new.text or (new.is_untouched and (new.is_fuzzy or key not in known)):
                continue
            if new.is_fuzzy:
                self.remarks[_FUZZY].append(new.number)
            elif entry := known.get(key) or _reworded(new, spare):
                self._take(new, entry, logged)
            else:
                self.remarks[_GONE].append(new.number)

    def finding(self, number: int, message: str) -> Finding:
        new = self.catalogue.entries[number - 1]
        return Finding(self.catalogue.path, new.line, f"Entry {number} ({new.context}): {message}")

    def _take(self, new: Incoming, entry: Entry, logged: set[str]) -> None:
        def receipt(text: str) -> str:
            sender = (self.catalogue.path.name, self.catalogue.translator)
            return digest(repr((sender, new.context, new.exported, text)))

        slot = entry.source or entry.slot
        text = new.text if slot and slot.kind == PARAGRAPH else one_line(new.text)
        text = as_stored(text) if entry.key else text
        earlier = "" if new.english == entry.english else new.english
        is_same = text == entry.text or new.text == one_line(entry.text)
        if is_same and (new.is_untouched or earlier == entry.earlier):
            return
        is_expected = digest(entry.text) == new.exported or receipt(entry.text) in logged
        if entry.text and not (is_same or is_expected or self.overwrite):
            if new.is_untouched or receipt(text) in logged:
                self.remarks[_NEWER].append(new.number)
                return
            message = (
                f"This edit does not start from what the course now says: {entry.text}\n"
                "  Empty the entry to keep that, or add --overwrite to keep the file's."
            )
            self.faults.append(self.finding(new.number, message))
        elif message := next(_faults(text, new.english, entry), ""):
            self.faults.append(self.finding(new.number, message))
        else:
            entry.replaces = entry.earlier
            entry.text, entry.earlier, entry.number = text, earlier, new.number
            self.taken.append(receipt(text))
            if earlier:
                self.remarks[_CHANGED].append(new.number)


def _reworded(new: Incoming, spare: dict[tuple[str, str], Entry]) -> Entry | None:
    """The entry that has taken its place, among those that the file lacks."""
    nearby = [english for context, english in spare if context == new.context]
    like = get_close_matches(new.english, nearby, 1)
    return spare.pop((new.context, like[0])) if like else None


def _faults(text: str, english: str, entry: Entry) -> Iterator[str]:
    """Those that an entry shows by itself. The page's own checks find the rest."""
    if entry.key:
        if fault := gap_fault(text, english):
            yield fault
        return
    if (sign := re.search("<!--|-->", text)) and sign[0] not in english:
        yield f"'{sign[0]}' would hide words from the reader. Remove it."
    if "```" in text and "```" not in english:
        yield "A translation holds no code. Remove the ```."
    if entry.context.endswith(NAMES):
        return
    broken: list[str] = []
    list(inline.split(text, 1, lambda _, message: broken.append(message)))
    yield from broken
    for own, other, message in (
        (text, english, "The English has no {}. Copy its numbers and formulas as they are."),
        (english, text, "{} is missing. Copy it from the English."),
    ):
        for written, piece in pieces(own):
            if piece in numbers(own) and not set(keys(written)) <= set(keys(other)):
                yield message.format(written)
    if "\n" in text and any(isinstance(x, Formula) and "\n" in s for s, x in pieces(text)):
        yield "A formula holds no empty line."
