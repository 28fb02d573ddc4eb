"""The words of menus and messages: those that bayesdoc ships, under a course's own."""

from functools import cached_property
from pathlib import Path

from bayesdoc.source.model import SOURCE_LANGUAGE
from bayesdoc.source.strings import TYPED, Strings, gaps, read_strings

SHIPPED = Path(__file__).with_name("shipped")
"""Laid out like docs/, with `<lang>/strings/<group>.txt` and their stamps."""


class Interface:
    def __init__(self, docs: Path, course_name: str) -> None:
        self._docs, self._name = docs, course_name
        self._files: dict[Path, Strings] = {}
        self._strings: dict[str, dict[str, str]] = {}
        self._pairs: dict[str, tuple[tuple[str, str], ...]] = {}

    @cached_property
    def groups(self) -> list[str]:
        folders = (docs / SOURCE_LANGUAGE / "strings" for docs in (SHIPPED, self._docs))
        return sorted({path.stem for folder in folders for path in folder.glob("[!.]*.txt")})

    def own(self, code: str, group: str) -> Strings:
        return self._read(self._docs, code, group)

    def shipped(self, code: str, group: str) -> Strings:
        return self._read(SHIPPED, code, group)

    def _read(self, docs: Path, code: str, group: str) -> Strings:
        path = docs / code / "strings" / f"{group}.txt"
        if path not in self._files:
            self._files[path] = read_strings(path)
        return self._files[path]

    def english(self, group: str) -> dict[str, str]:
        shipped = self.shipped(SOURCE_LANGUAGE, group).texts
        own = self.own(SOURCE_LANGUAGE, group).texts.items()
        # After an upgrade, the course's own wording may lack a gap that the site now fills.
        return shipped | {k: text for k, text in own if gaps(text) >= gaps(shipped.get(k, ""))}

    def provided(self, code: str, group: str) -> dict[str, str]:
        """The shipped translations of what the course has not reworded in English."""
        english, source = self.english(group), self.shipped(SOURCE_LANGUAGE, group).texts
        texts = self.shipped(code, group).texts.items()
        return {key: text for key, text in texts if english.get(key) == source.get(key)}

    def to_translate(self, code: str, group: str) -> dict[str, str]:
        """The English that a course answers for: its own, and what ships with no translation."""
        own, provided = self.own(SOURCE_LANGUAGE, group).texts, self.provided(code, group)
        return {k: text for k, text in self.english(group).items() if k in own or k not in provided}

    def strings(self, code: str) -> dict[str, str]:
        """By `group.key`, in English where no translation fits."""
        if code not in self._strings:
            found = self._strings[code] = {"site.name": self._name}
            for group in self.groups:
                english = self.english(group)
                own = _fitting(self.own(code, group).texts, english)
                texts = english | self.provided(code, group) | own
                found |= {f"{group}.{key}": TYPED.sub(r"\1", text) for key, text in texts.items()}
        return self._strings[code]

    def pairs(self, code: str) -> tuple[tuple[str, str], ...]:
        """The same as a key, which all of a language's pages share."""
        if code not in self._pairs:
            self._pairs[code] = tuple(self.strings(code).items())
        return self._pairs[code]


def _fitting(texts: dict[str, str], model: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in texts.items() if gaps(text) == gaps(model.get(key, text))}
