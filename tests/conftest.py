"""A scratch course for tests to write pages in, break and build."""

import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from bs4 import BeautifulSoup

from bayesdoc.render.edition import Inputs
from bayesdoc.render.page import render
from bayesdoc.run import ledger
from bayesdoc.site.content import render_course
from bayesdoc.site.settings import open_course
from bayesdoc.source.findings import CourseError
from bayesdoc.source.notebooks import located
from bayesdoc.translation import commands
from bayesdoc.translation.survey import Survey
from tests.samples import ITALIAN, LABELS, LESSON

ROOT = Path(__file__).resolve().parent.parent


class Project:
    def __init__(self, root):
        self.root = root
        self.docs = root / "docs"
        shutil.copytree(ROOT / "docs/en/strings", self.docs / "en/strings")
        shutil.copy(ROOT / "mkdocs.yml", root)
        self.write("en/index.md", "# Home\n\nWelcome.\n")

    def write(self, name, text):
        """Write a file under docs/."""
        path = self.docs / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def edit(self, name, old, new):
        path = self.docs / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def run(self, *arguments, module="bayesdoc", **options):
        """Run `bayesdoc ...` (or `mkdocs ...`) here, with all its output in `.stdout`."""
        return subprocess.run(
            [sys.executable, "-m", module, *map(str, arguments)],
            cwd=self.root,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **options,
        )

    def course(self):
        return open_course(self.root / "mkdocs.yml")

    def html(self, slug, language="en"):
        """A page's body, rendered in this process."""
        pages = render_course(self.course(), language).pages
        return next(page.html for page in pages if page.slug == slug)

    def faults(self):
        """What stops the build, as `en/page.md:3: message`."""
        try:
            render_course(self.course())
        except CourseError as error:
            return [
                f"{found.path.relative_to(self.docs).as_posix()}:{found.line}: {found.message}"
                for found in error.findings
            ]
        return []


@pytest.fixture
def project(request, tmp_path):
    if "confirmed_gulls" in request.fixturenames:
        return request.getfixturevalue("gulls")
    # Spaces and non-Latin letters in the path, as on many readers' machines.
    return Project(tmp_path.resolve() / "my קורס")


@pytest.fixture(scope="session")
def confirmed_gulls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("confirmed").resolve()
    project = Project(folder / "my קורס")
    project.write("en/gulls.md", LESSON)
    project.write("it/gulls.md", ITALIAN)
    project.write("it/labels/gulls.txt", LABELS)
    commands.confirm(project.course(), "it", "gulls", is_by_model=True)
    return project, shutil.copytree(project.root, folder / "untouched")


@pytest.fixture
def gulls(confirmed_gulls):
    """The sample lesson and its confirmed Italian, put back where its cached run is valid."""
    project, untouched = confirmed_gulls
    shutil.rmtree(project.root)
    shutil.copytree(untouched, project.root)
    return project


class Batch:
    """Many pages in one course, run once. A page's faults do not keep the others from rendering."""

    def __init__(self, root, pages, files=()):
        self.project = project = Project(root)
        for name, text in pages.items():
            project.write(f"en/{name}.md", f"# Case\n\n{text}\n" if text[:3] != "---" else text)
        for name, text in dict(files).items():
            project.write(name, text)
        course = project.course()
        self.survey = survey = Survey.of(course, "en")
        self.pages = {
            edition.slug: render(Inputs.of(course, edition, run), {})
            for edition, run in survey.editions(course.slugs)
        }

    def faults(self, name):
        found = sorted(located(f) for f in self.survey.english_faults if f.path.stem == name)
        return [f"{finding.line}: {finding.message}" for finding in found]

    def soup(self, name):
        assert self.faults(name) == []
        return BeautifulSoup(self.pages[name].html, "html.parser")

    def pinned(self, name):
        return ledger.computed(self.survey.runs[name])
