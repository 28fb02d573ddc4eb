"""`bayesdoc rename`: give a page a new name, and keep all that hangs on the old one."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from bayesdoc.present.language import language
from bayesdoc.render.reading import readings
from bayesdoc.run import ledger
from bayesdoc.run.results import Job
from bayesdoc.source.course import Course
from bayesdoc.source.files import change_together
from bayesdoc.source.findings import CourseError
from bayesdoc.source.model import SOURCE_LANGUAGE, Block, Page, Verbatim, is_english_only
from bayesdoc.source.notebooks import located
from bayesdoc.source.strings import ARROW
from bayesdoc.source.urls import (
    GLOSSARY,
    STATUS_PAGE,
    local_address,
    without_page_suffix,
)
from bayesdoc.translation import history
from bayesdoc.translation.reviews import FOLDER, reviewed_stamps
from bayesdoc.translation.stamps import digest

LONGEST_NAME = 80
"""In characters, so that a name in any script fits the 255 bytes of a file's."""
_RESERVED = ("assets", "labels", "stamps", "strings", FOLDER, STATUS_PAGE)
_BEFORE_ADDRESS = r"""(\]\(\s*<?|\]:\s*<?|(?:href|src)=\\?["'])"""
_LISTED = r"""(?<=[\s\[,"'])((?:en/)?){}(?=(?:\.\w+)?["']?\s*(?:[,\]#]|$))"""
_REDIRECTS = "# The old names of pages, whose addresses still lead to them.\n"


def rename(course: Course, old_name: str, new_name: str) -> None:
    old = course.find(old_name)
    new = without_page_suffix(new_name.replace("\\", "/")).removeprefix("docs/en/")
    _refuse_if_unfit(course, old, new)
    plan = _Plan(course, old, new)
    plan.relink()
    plan.rename_in_settings()
    moves = plan.moves()
    if taken := [target for target in moves.values() if target.exists()]:
        raise ValueError(f"{taken[0]} is in the way. Nothing has been changed.")
    contents = {path: path.read_bytes() for path in moves} | plan.edits
    change_together({moves.get(path, path): text for path, text in contents.items()}, [*moves])
    with suppress(OSError):
        (course.english_folder / "stamps" / old).rmdir()
    after = Course(course.docs, course.settings)
    for slug, words in plan.reworded.items():
        for text in words:
            history.remember(after, new if slug == old else slug, text)
        history.forget_unused(after, new if slug == old else slug)
    print(f"Renamed {old} to {new}, and mended the links in {plan.relinked} files.")
    print(
        "Its translations, stamps and ledger have moved with it, and its old address still works."
    )


def _refuse_if_unfit(course: Course, old: str, new: str) -> None:
    if old in ("index", GLOSSARY, "translating"):
        raise ValueError(f"The site finds '{old}' by its name. To retitle it, edit its first line.")
    if len(new) > LONGEST_NAME:
        raise ValueError(f"A page's name has at most {LONGEST_NAME} characters, not {len(new):,}.")
    if not re.fullmatch(r"\w[\w-]*(?:/\w[\w-]*)*", new):
        raise ValueError(f"'{new}' cannot be a page's name. Use letters, digits and -.")
    if new.casefold() in map(str.casefold, course.english_files):
        raise ValueError(f"There is already a page '{new}'.")
    if (first := new.partition("/")[0]) in _RESERVED or _is_language(first):
        raise ValueError(f"The site needs the name '{first}' for itself. Choose another.")
    if is_english_only(new) != is_english_only(old):
        raise ValueError("Pages in manual/ have no translations, so a page cannot move in or out.")
    page = course.english(old)
    named = Job(page, course.root).named_in(page.path.parent)
    if named and posixpath.dirname(old) != posixpath.dirname(new):
        raise ValueError(f"Its code finds '{named[0]}' in its own folder, so it must stay there.")


def _is_language(name: str) -> bool:
    try:
        return len(language(name).code.partition("-")[0]) == 2
    except ValueError:
        return False


@dataclass
class _Plan:
    course: Course
    old: str
    new: str
    edits: dict[Path, bytes] = field(default_factory=dict)
    """New contents, by the files' present paths."""
    reworded: dict[str, list[str]] = field(default_factory=dict)
    """For each page, the new words of the English sections whose links change."""
    relinked: int = 0

    def moves(self) -> dict[Path, Path]:
        course, old, new = self.course, self.old, self.new
        english = course.english_files[old]
        places = [(ledger.folder(course), ".txt"), (course.english_folder, english.suffix)]
        for folder in (course.docs / code for code in course.languages if code != SOURCE_LANGUAGE):
            places += [(folder, ".md"), (folder / "labels", ".txt"), (folder / "stamps", ".txt")]
        found = {folder / f"{old}{ending}": folder / f"{new}{ending}" for folder, ending in places}
        kept = course.english_folder / "stamps"
        found |= {path: kept / new / path.name for path in (kept / old).glob("*.txt")}
        return {source: target for source, target in found.items() if source.is_file()}

    def relink(self) -> None:
        """A link is a part of a section's words, so its stamps and reviews follow."""
        course = self.course
        for slug in course.english_files:
            english = self.edit(course.english(slug))
            if english:
                self.reworded[slug] = [*english.values()]
            for code in (code for code in course.languages if code != SOURCE_LANGUAGE):
                page, stamps = course.page(code, slug), reviewed_stamps(course, code, slug)
                words = english | (self.edit(page) if page else {})
                digests = {digest(before): digest(after) for before, after in words.items()}
                if (digests or slug == self.old) and stamps.sections:
                    stamps.sections = {
                        id: x._replace(
                            digest=digests.get(x.digest, x.digest),
                            reviewed=digests.get(x.reviewed, x.reviewed),
                        )
                        for id, x in stamps.sections.items()
                    }
                    self.edits[stamps.path] = stamps.text.encode()

    def edit(self, page: Page) -> dict[str, str]:
        """Returns the new words of each section that changes, by its old ones."""
        if page.findings:
            raise CourseError(map(located, page.findings))
        targets = dict(self.new_targets(page))
        if not targets:
            return {}
        pattern = re.compile(
            rf"""{_BEFORE_ADDRESS}({"|".join(map(re.escape, targets))})(?=[\s>)"'\\]|$)"""
        )

        def relinked(text: str) -> str:
            return pattern.sub(lambda found: found[1] + targets[found[2]], text)

        # The file keeps its own line endings, and its code.
        lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", page.path.read_bytes().decode())
        code = set() if page.path.suffix == ".ipynb" else set(_lines_of_code(page))
        text = "".join(x if n in code else relinked(x) for n, x in enumerate(lines, 1))
        self.edits[page.path] = text.encode()
        self.relinked += 1
        words: dict[str, str] = {}
        for section in page.sections:
            before, after = (
                section.words,
                replace(section, lines=[(n, relinked(x)) for n, x in section.lines]).words,
            )
            words |= {before: after} if before != after else {}
        return words

    def new_targets(self, page: Page) -> Iterator[tuple[str, str]]:
        folder = posixpath.dirname(self.new if page.slug == self.old else page.slug)
        has_moved = folder != posixpath.dirname(page.slug)
        for link in (link for reading in readings(page).values() for link in reading.links):
            address = local_address(link.target, page.slug)
            if not address or link.target.startswith(("#", "?")):
                continue
            if address.slug == self.old or has_moved:
                path = address.path.replace(self.old, self.new, address.slug == self.old)
                ending = re.sub("^[^?#]*", "", link.target)
                way = posixpath.relpath(f"/{path}", f"/{folder}")
                yield link.target, (quote(way) if " " in way else way) + ending

    def rename_in_settings(self) -> None:
        def renamed(setting: re.Match[str]) -> str:
            name = _LISTED.format(re.escape(self.old))
            return re.sub(name, rf"\g<1>{self.new}", setting[0], flags=re.MULTILINE)

        file, redirects = self.course.settings.file, self.course.redirects
        lists = r"(?m)^(?:\ufeff?nav|( *)lessons):.*(?:\n(?(1)\1 *-|[ #\r-]).*|\n$)*"
        self.edits[file] = re.sub(lists, renamed, file.read_bytes().decode()).encode()
        names = {k: self.new if v == self.old else v for k, v in redirects.texts.items()}
        lines = (f"{k} {ARROW} {v}\n" for k, v in (names | {self.old: self.new}).items() if k != v)
        self.edits[redirects.path] = (_REDIRECTS + "".join(lines)).encode()


def _lines_of_code(page: Page) -> Iterator[int]:
    for piece in (piece for section in page.sections for piece in section.pieces):
        if isinstance(piece, Block) and not piece.is_example:
            yield from range(piece.line, piece.line + piece.code.count("\n") + 2)
        elif isinstance(piece, Verbatim) and piece.kind == "f":
            yield from range(piece.line, piece.line + piece.source.count("\n"))
