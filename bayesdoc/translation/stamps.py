"""Which English text each translated section was confirmed against.

`docs/<lang>/stamps/<page>.txt` has a line for each section, such as `in-the-trap => 3fa9c1d2e4`.
Blank lines part them, so that Git can merge changes to neighbouring sections.
"""

import re
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from bayesdoc.checks.placement import Order
from bayesdoc.source.course import Course
from bayesdoc.source.files import without_marks, write_whole
from bayesdoc.source.findings import CourseError, Finding
from bayesdoc.source.strings import ARROW, read_strings

STRINGS = "strings"
"""Interface strings are tracked as a page of this name, with a section for each file."""
LABELS = "(labels)"
FORMAT = 2
_FORMAT_KEY, _TRANSLATOR_KEY = "(format)", "(translator)"
_STAMP = re.compile(
    r"(?P<copied>copied )?(?P<digest>[0-9a-f]{10})(?: values (?P<values>[0-9a-f]{10}))?"
    r"(?: order(?P<order> unknown|(?: \d+:\d+(?:-\d+)*)+))?"
    r"(?: reviewed(?: (?P<reviewed>[0-9a-f]{10}))? by (?P<reviewer>.+))?"
)


def digest(words: str) -> str:
    return sha256(words.encode()).hexdigest()[:10]


class Stamp(NamedTuple):
    digest: str
    is_copy: bool = False
    """True if the section began as a copy of this English text and was never confirmed."""
    reviewer: str = ""
    reviewed: str = ""
    """The digest of the translation that the reviewer read, which a typed stamp lacks."""
    values: str = ""
    """The digest of the values that the section showed when it was confirmed, if known."""
    order: Order | None = None
    """How its numbers were ordered then. Format 1 did not record it."""

    def __str__(self) -> str:
        places = (f"{n}:{'-'.join(map(str, ranks))}" for n, ranks in (self.order or {}).items())
        order = "unknown" if self.order is None and not self.is_copy else " ".join(places)
        review = ["reviewed", self.reviewed, "by", self.reviewer] if self.reviewer else []
        words = ["copied" * self.is_copy, self.digest, self.values and f"values {self.values}"]
        return " ".join(filter(None, [*words, order and f"order {order}", *review]))


def _stamp(match: re.Match[str], has_orders: bool) -> Stamp:
    fields = match.groupdict("")
    places = (place.split(":") for place in fields["order"].split() if ":" in place)
    order = {int(position): tuple(map(int, ranks.split("-"))) for position, ranks in places}
    is_known = bool(order) or ((has_orders or bool(fields["values"])) and not fields["order"])
    texts: Any = {name: fields[name] for name in ("digest", "reviewer", "reviewed", "values")}
    return Stamp(is_copy=bool(fields["copied"]), order=order if is_known else None, **texts)


@dataclass
class Stamps:
    path: Path
    sections: dict[str, Stamp] = field(default_factory=dict)
    is_by_model: bool = False
    has_typed_reviews: bool = False
    """True if Git's history had to say which words a reviewer read."""

    @property
    def text(self) -> str:
        entries: dict[str, object] = {_FORMAT_KEY: FORMAT}
        if self.is_by_model:
            entries[_TRANSLATOR_KEY] = "model"
        lines = (f"{key} {ARROW} {value}\n" for key, value in (entries | self.sections).items())
        return "\n".join(lines)

    def save(self) -> None:
        write_whole(self.path, self.text.encode())


def read_stamps(course: Course, code: str, name: str) -> Stamps:
    path, entries, findings = read_strings(course.docs / code / "stamps" / f"{name}.txt")
    stamps, faults = Stamps(path), list(findings)
    has_orders = _FORMAT_KEY not in entries or entries[_FORMAT_KEY].text != "1"
    for key, (line, written) in entries.items():
        text = " ".join(without_marks(written).split())
        if key == _FORMAT_KEY:
            if text not in ("1", str(FORMAT)):
                message = f"These stamps are in format {text}. Upgrade bayesdoc to read them."
                raise CourseError([Finding(path, line, message)])
        elif key == _TRANSLATOR_KEY:
            stamps.is_by_model = text == "model"
        elif match := _STAMP.fullmatch(text):
            stamps.sections[key] = _stamp(match, has_orders)
        else:
            message = (
                f"A stamp reads '{key} {ARROW} ' and then what the status page or a message "
                "gives. Only 'reviewed by' and a name may follow them."
            )
            faults.append(Finding(path, line, message))
    if faults:
        raise CourseError(faults)
    return stamps
