"""The `bayesdoc` command. Each command imports only what it needs, so that it starts quickly."""

import atexit
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from io import TextIOWrapper
from pathlib import Path
from shutil import copyfile, copytree
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from bayesdoc.run.launch import head_start
from bayesdoc.source.findings import CourseError, Finding

if TYPE_CHECKING:
    from bayesdoc.source.course import Course


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # On Windows, a pipe would get a code page that has no Hebrew.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(100_000)  # A build keeps most of what it makes, so sweeping is wasted.
    atexit.register(gc.freeze)
    options = _parser().parse_args(arguments)
    try:
        if options.command is _runtime:
            _runtime()
            return 0
        with head_start(_config_file().parent):
            return int(options.command(options) or 0)
    except CourseError as error:
        _report(error.findings, "error")
        count = len(error.findings)
        print(f"{count} {'fault' if count == 1 else 'faults'} to mend.", file=sys.stderr)
    except BrokenPipeError:  # The output went to something like `head`.
        sys.stdout = None
    except (ValueError, OSError) as error:
        print(f"bayesdoc: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="bayesdoc", description="Build, check and translate the course.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    build = commands.add_parser("build", help="build the site")
    build.set_defaults(command=_build)

    serve = commands.add_parser("serve", help="preview the site as you edit it")
    serve.add_argument("--lang", help="preview this language only, which is quicker")
    serve.add_argument("-a", "--dev-addr", metavar="HOST:PORT", help="default: 127.0.0.1:8000")
    serve.set_defaults(command=_serve)

    pdf = commands.add_parser("pdf", help="build the site with a PDF and an EPUB in each language")
    epub = commands.add_parser("epub", help="build the site with EPUBs only, which need no browser")
    for books, formats in ((pdf, ("pdf", "epub")), (epub, ("epub",))):
        books.add_argument("--lang", help="make this language's books only")
        books.set_defaults(command=_books, formats=formats)
    for site in (build, pdf, epub):
        site.add_argument("--site-dir", type=Path, help="where to put the site (default: site)")
        site.add_argument(
            "--for-disk",
            dest="is_for_disk",
            action="store_true",
            help="end links with index.html, so that they work from a disk with scripts off too",
        )

    runtime = commands.add_parser("runtime", help="fetch what lets labs run in the page; needs npm")
    runtime.set_defaults(command=_runtime)

    quiz = commands.add_parser("quiz", help="write a quiz to print, in versions, and its key")
    quiz.add_argument("pages", nargs="+", metavar="PAGE", help="lessons whose exercises to take")
    quiz.add_argument("--variants", type=int, default=2, metavar="N", help="versions (default: 2)")
    quiz.add_argument("--seed", type=int, default=1, help="another seed gives other numbers")
    quiz.add_argument("--lang", default="en", help="default: en")
    quiz.add_argument("--out", type=Path, default=Path(), metavar="DIR", help="default: here")
    quiz.set_defaults(command=_quiz)

    check = commands.add_parser("check", help="run the blocks and report every fault")
    check.add_argument("pages", nargs="*", metavar="PAGE")
    check.add_argument("--lang", help="check this language only")
    check.set_defaults(command=_check)

    numbers = commands.add_parser("numbers", help="compare the displayed values with the ledger")
    numbers.add_argument("pages", nargs="*", metavar="PAGE")
    numbers.add_argument("--update", action="store_true", help="accept the differences")
    numbers.set_defaults(command=_numbers)

    rename = commands.add_parser("rename", help="rename a page, with all that hangs on its name")
    rename.add_argument("old", metavar="OLD")
    rename.add_argument("new", metavar="NEW")
    rename.set_defaults(command=_rename)

    translate = commands.add_parser("translate", help="start, track and confirm translations")
    translate.set_defaults(command=_translate)
    actions = translate.add_subparsers(required=True, metavar="ACTION", dest="action")
    new = actions.add_parser("new", help="start a language, or add the files that it lacks")
    status = actions.add_parser("status", help="show what is current, stale, missing and reviewed")
    diff = actions.add_parser("diff", help="show what changed in the English since a confirm")
    confirm = actions.add_parser("confirm", help="record that a translation matches the English")
    export = actions.add_parser("export", help="write a PO file, for Poedit, Weblate or Crowdin")
    take = actions.add_parser("import", help="take a PO file's translations into the pages")
    take.set_defaults(action="import_po")
    for action in (new, status, diff, confirm, export, take):
        action.add_argument("code", metavar="LANG", nargs="?" if action is status else None)
    for action in (status, diff, confirm):
        action.add_argument("page", metavar="PAGE", nargs="?", help="a page, or 'strings'")
    confirm.add_argument("--section", metavar="ID", help="confirm only this section")
    confirm.add_argument("--reviewed-by", dest="reviewer", default="", metavar="NAME")
    for action in (export, take):
        action.add_argument("file", metavar="FILE.po", type=Path)
    take.add_argument(
        "--overwrite", action="store_true", help="prefer the file to edits made since its export"
    )
    for action in (confirm, take):
        action.add_argument(
            "--by-model", dest="is_by_model", action="store_true", help="mark it model-translated"
        )
    return parser


def _config_file() -> Path:
    """The nearest mkdocs.yml at or above this folder. An empty folder gets the installed course."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / "mkdocs.yml").is_file():
            return folder / "mkdocs.yml"
    installed = Path(__file__).with_name("course")
    if not installed.is_dir():
        raise ValueError("There is no mkdocs.yml here. Run this command in the course's folder.")
    # Hidden files and the virtual environment do not count.
    if any(path.resolve() != Path(sys.prefix).resolve() for path in here.glob("[!.]*")):
        raise ValueError(
            "There is no mkdocs.yml here. Run this command in the course's folder, "
            "or in an empty folder to get your own copy of the course."
        )
    # Copy aside first, so that an interrupted copy leaves the folder empty.
    with TemporaryDirectory(prefix=".bayesdoc-", dir=here) as aside:
        copytree(installed, aside, copy_function=copyfile, dirs_exist_ok=True)
        for path in sorted(Path(aside).iterdir()):
            path.rename(here / path.name)
    print(f"Copied the course into {here}. Its pages, in docs/, are yours to edit.", flush=True)
    return here / "mkdocs.yml"


def _course() -> "Course":
    from bayesdoc.site.settings import open_course

    return open_course(_config_file())


def _report(findings: Iterable[Finding], level: str) -> None:
    for finding in findings:
        print(finding if level == "error" else finding.as_note, file=sys.stderr)
        if os.environ.get("GITHUB_ACTIONS"):
            file = _annotated(finding.file).replace(",", "%2C").replace(":", "%3A")
            print(f"::{level} file={file},line={finding.line}::{_annotated(finding.message)}")


def _annotated(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _build(options: Namespace) -> None:
    from bayesdoc.site.commands import build

    build(_config_file(), options.site_dir, is_for_disk=options.is_for_disk)


def _books(options: Namespace) -> None:
    from bayesdoc.site.commands import build
    from bayesdoc.translation.survey import Survey

    books = dict.fromkeys(Survey.of(_course(), options.lang).languages, options.formats)
    build(_config_file(), options.site_dir, books, options.is_for_disk)


def _runtime() -> None:
    from bayesdoc.site.runtime import fetch

    print(f"Python for the labs is in {fetch()}")


def _quiz(options: Namespace) -> None:
    from bayesdoc.site.quiz import Quiz

    quiz = Quiz(_course(), options.pages, options.lang, options.variants, options.seed)
    for path in quiz.write(options.out):
        print(f"Wrote {path}")
    print("Open them in a browser to print them, or to save them as PDFs.")


def _serve(options: Namespace) -> None:
    from bayesdoc.site.commands import serve

    serve(_config_file(), options.lang, options.dev_addr)


def _check(options: Namespace) -> None:
    from bayesdoc.checks.steps import count_steps
    from bayesdoc.translation.survey import Survey

    survey = Survey.of(_course(), options.lang)
    editions = list(survey.editions(survey.names(options.pages)))
    count = len(editions)
    unpinned = survey.unpinned()
    _report(survey.notes, "warning")
    survey.raise_faults(unpinned)
    steps = count_steps((x.section, run) for edition, run in editions for x in edition.parts)
    if any(steps):
        print(f"Shown steps: {steps.proved:,} proved, {steps.unread:,} that could not be read.")
    if survey.notes:
        print("The site builds, but the notes above need attention.")
    else:
        print(
            f"No faults in {count} {'page' if count == 1 else 'pages'}." if count else "No faults."
        )


def _translate(options: Namespace) -> None:
    from bayesdoc.translation import commands

    named = {key: value for key, value in vars(options).items() if key not in ("command", "action")}
    getattr(commands, options.action)(_course(), **named)


def _rename(options: Namespace) -> None:
    from bayesdoc.translation.renaming import rename

    rename(_course(), options.old, options.new)


def _numbers(options: Namespace) -> int:
    from bayesdoc.checks import pinned
    from bayesdoc.run import ledger
    from bayesdoc.run.results import Run
    from bayesdoc.source.model import SOURCE_LANGUAGE
    from bayesdoc.translation.survey import Survey

    course = _course()
    slugs = [*map(course.find, options.pages)]
    survey = Survey(course, [SOURCE_LANGUAGE])
    # A page that is gone has an empty run.
    runs = dict.fromkeys(slugs or ledger.pinned_slugs(course), Run())
    runs |= {edition.slug: run for edition, run in survey.editions(slugs or course.slugs)}
    survey.raise_faults()
    changes = {slug: ledger.changes(course, slug, run) for slug, run in sorted(runs.items())}
    for slug, found in changes.items():
        if found:
            print(*pinned.report(course, slug, runs[slug], found), sep="\n")
        if options.update and (found or ledger.format_of(course, slug) < ledger.FORMAT):
            ledger.update(course, slug, runs[slug])
    if any(changes.values()) and not options.update:
        print("If these changes are right, accept them with: bayesdoc numbers --update")
        return 1
    print(
        f"The ledger holds all {sum(len(ledger.pinned(course, slug)) for slug in runs):,} values."
    )
    return 0
