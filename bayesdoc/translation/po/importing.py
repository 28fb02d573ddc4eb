"""Import a PO file whole or not at all: it is written and checked in a copy of docs/ first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from shutil import copyfile, copytree
from tempfile import TemporaryDirectory

from bayesdoc.source.course import Course
from bayesdoc.source.files import change_together
from bayesdoc.source.findings import CourseError, Finding
from bayesdoc.source.model import SOURCE_LANGUAGE
from bayesdoc.translation import history
from bayesdoc.translation.confirming import new_orders, stamp
from bayesdoc.translation.po import writing
from bayesdoc.translation.po.entries import Entry, Sheet, sheets
from bayesdoc.translation.po.files import Catalogue
from bayesdoc.translation.po.merging import Merge
from bayesdoc.translation.reviews import reviewed_stamps
from bayesdoc.translation.stamps import LABELS, STRINGS, Stamp, digest, read_stamps
from bayesdoc.translation.survey import Survey
from bayesdoc.translation.units import Translation, page_translation, strings_translation

_MOST_LISTED = 20


@dataclass
class Import:
    survey: Survey
    catalogue: Catalogue
    overwrite: bool = False
    is_by_model: bool = False
    said: list[str] = field(default_factory=list)
    confirmed: int = 0

    def run(self) -> list[str]:
        """What to tell the user. Raises CourseError, and changes nothing, if an entry is bad."""
        course, code = self.survey.course, self.catalogue.language
        log = course.root / ".cache" / "imports" / f"{code}.txt"
        own = [*sheets(course, code, self.survey.runs)]
        self.merge = merge = Merge(self.catalogue, own, log, self.overwrite)
        merge.run()
        changed = [sheet for sheet in own if any(entry.number for entry in sheet.entries)]
        with TemporaryDirectory(prefix="bayesdoc-") as folder:
            self.draft = Path(folder, "docs")
            if changed:
                copytree(course.docs, self.draft, copy_function=copyfile)
                before = _contents(self.draft, code)
                for name, group in groupby(changed, lambda sheet: sheet.name):
                    self._try_writing(name, [*group])
            if merge.faults:
                raise CourseError(merge.faults)
            if changed:
                after = _contents(self.draft, code)
                new = {course.docs / x: text for x, text in after.items() if text != before.get(x)}
                earlier = log.read_bytes() if log.is_file() else b""
                new[log] = earlier + "\n".join([*merge.taken, ""]).encode()
                change_together(new, [course.docs / x for x in before if x not in after])
        for remark, numbers in merge.remarks.items():
            more = f" and {len(numbers) - _MOST_LISTED:,} more" * (len(numbers) > _MOST_LISTED)
            listed = ", ".join(map(str, numbers[:_MOST_LISTED]))
            self.said.append(f"{remark}: {'entries' if numbers[1:] else 'entry'} {listed}{more}.")
        unfinished = sum(not sheet.is_complete for sheet in changed)
        counts = f"Entries taken: {len(merge.taken):,}. Sections confirmed: {self.confirmed:,}."
        counts += f" Sections with entries left to do: {unfinished:,}." * bool(unfinished)
        return [*self.said, counts if changed else "Nothing to import: no file has changed."]

    def _course(self) -> Course:
        return Course(self.draft, self.survey.course.settings)

    def _translation(self, course: Course, name: str) -> Translation:
        if name == STRINGS:
            return strings_translation(course, self.catalogue.language)
        return page_translation(course, self.catalogue.language, name, self.survey.runs[name])

    def _try_writing(self, name: str, changed: Sequence[Sheet]) -> None:
        """A file that the entries make unreadable, as by its size, is their fault."""
        try:
            self._write(name, changed)
        except CourseError as error:
            if not all(found.path.is_relative_to(self.draft) for found in error.findings):
                raise
            self.merge.faults += self._by_entry(error.findings, {}, changed)

    def _write(self, name: str, changed: Sequence[Sheet]) -> None:
        """One page with its labels, or the strings."""
        code, docs = self.catalogue.language, self.survey.course.docs
        # A typed review is tied to its words now, while they and their history are at hand.
        stamps = reviewed_stamps(self.survey.course, code, name)
        if stamps != read_stamps(self.survey.course, code, name):
            replace(stamps, path=self.draft / stamps.path.relative_to(docs)).save()
        placed: dict[Path, writing.Lines] = {}
        for real, group in groupby(changed, lambda sheet: sheet.path):
            path, own = self.draft / real.relative_to(docs), [*group]
            if path.suffix == ".txt":
                placed[path] = writing.write_strings(own[0], path)
                continue
            placed[path] = writing.write_page(self._course(), code, own)
            for sheet in own:
                gone = f"Removed from {name}#{sheet.id}, since the English has no place for it: "
                self.said += (gone + text for text in writing.dropped(sheet))
        edited = [s for s in changed if any(x.number and not x.is_optional for x in s.entries)]
        self._record_progress(name, [sheet for sheet in edited if not sheet.is_complete])
        course = self._course()
        found = self._translation(course, name)
        finished = {sheet.id for sheet in edited if sheet.is_complete}
        units = [unit for unit in found.units if unit.id in finished]
        faults = found.own_faults or [problem for unit in units for problem in unit.problems]
        # In an unfinished section, only what is wrong with the new words counts.
        ids = {sheet.id for sheet in changed} - finished
        for unit in (x for x in found.units if x.id in ids and x.section and not found.own_faults):
            for problem in unit.problems if unit.has_same_english else unit.obstacles:
                entry = _entry_at(problem, placed)
                if (entry and not entry.earlier) or problem in found.faults:
                    faults.append(problem)
        self.merge.faults += self._by_entry(faults, placed, changed)
        if not faults:
            orders = new_orders(course, found, units, self.survey.runs.get(name))
            self.said += (str(x).rstrip() for x in self._by_entry([*orders], placed, changed))

            found.stamps.is_by_model |= self.is_by_model
            if edited or self.is_by_model:
                stamp(course, found, units)
            self.confirmed += len(units)

    def _record_progress(self, name: str, unfinished: Sequence[Sheet]) -> None:
        """A later export then marks only the entries that still need work."""
        course = self._course()
        stamps = read_stamps(course, self.catalogue.language, name)
        for sheet in (sheet for sheet in unfinished if sheet.id != LABELS and sheet.unit):
            assert sheet.unit
            words = writing.english_so_far(course, sheet)
            history.remember(course, name, words)
            old = sheet.unit.stamp
            if old and sheet.unit.is_confirmed and words != sheet.unit.english:
                stamps.sections[sheet.id] = old._replace(digest=digest(words), reviewer="")
            else:
                stamps.sections[sheet.id] = Stamp(digest(words), is_copy=True)
            stamps.save()

    def _by_entry(
        self, findings: list[Finding], placed: dict[Path, writing.Lines], changed: Sequence[Sheet]
    ) -> Iterator[Finding]:
        """At the entry that stands on a finding's line, or else at the nearest that changed."""
        for finding in findings:
            if entry := _entry_at(finding, placed):
                yield self.merge.finding(entry.number, finding.message)
                continue
            lines = placed.get(finding.path, {})
            numbers = (entry.number for sheet in changed for entry in sheet.entries if entry.number)
            nearest = min(lines, key=lambda x: abs(lines[x].start - finding.line), default=None)
            file = finding.path.relative_to(self.draft.parent).as_posix()
            message = f"Near it, at {file}:{finding.line}: {finding.message}"
            yield self.merge.finding(nearest.number if nearest else next(numbers), message)


def _entry_at(finding: Finding, placed: dict[Path, writing.Lines]) -> Entry | None:
    own = placed.get(finding.path, {})
    return next((entry for entry, lines in own.items() if finding.line in lines), None)


def _contents(docs: Path, code: str) -> dict[Path, bytes]:
    """All that an import may change."""
    paths = (*(docs / code).rglob("*"), *(docs / SOURCE_LANGUAGE / "stamps").rglob("*"))
    return {path.relative_to(docs): path.read_bytes() for path in paths if path.is_file()}
