"""`bayesdoc quiz`: versions of a quiz and their key, as two files that need nothing beside them."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from bayesdoc.render.edition import Inputs
from bayesdoc.render.quiz import sheet
from bayesdoc.site import material
from bayesdoc.source.course import Course
from bayesdoc.source.files import write_whole
from bayesdoc.source.strings import fill
from bayesdoc.translation.survey import Survey

MOST_VERSIONS = 100
_SIGNATURE = b'<meta name="generator" content="bayesdoc quiz">'
_FONT = re.compile(r"""url\(["']?(fonts/[\w-]+\.woff2)["']?\)""")


@dataclass
class Quiz:
    course: Course
    pages: Sequence[str]
    code: str
    versions: int
    seed: int

    def write(self, folder: Path) -> list[Path]:
        """The questions' file, then the key's."""
        if not 1 <= self.versions <= MOST_VERSIONS:
            raise ValueError(f"--variants takes 1 to {MOST_VERSIONS}, not {self.versions}")
        slugs = [*dict.fromkeys(map(self.course.find, self.pages))]
        stem = "-".join(["quiz", slugs[0].replace("/", "-"), self.code, str(self.seed)])
        paths = {"questions": folder / f"{stem}.html", "key": folder / f"{stem}-key.html"}
        for path in paths.values():
            if path.is_symlink() or (path.exists() and not _is_ours(path)):
                raise ValueError(
                    f"{path} is not a quiz that bayesdoc wrote, so it was left alone; "
                    "choose another folder with --out"
                )
        lessons = self.lessons(slugs)
        sheets = [[sheet(x, self.seed, n) for x in lessons] for n in range(self.versions)]
        templates = Environment(loader=FileSystemLoader(material.THEME), autoescape=True)
        bundles = material.bundles()
        styles = "".join(bundles[name] for name in material.stylesheets())
        for part, path in paths.items():
            html = templates.get_template("quiz.html").render(
                part=part,
                versions=sheets,
                language=self.course.languages[self.code],
                strings=self.course.interface.strings(self.code),
                fill=fill,
                style=_FONT.sub(_within, styles),
            )
            write_whole(path, html.encode())
        return [*paths.values()]

    def lessons(self, slugs: list[str]) -> list[Inputs]:
        survey = Survey.of(self.course, self.code)
        found = {x.slug: Inputs.of(self.course, x, run) for x, run in survey.editions(slugs)}
        survey.raise_faults(survey.unpinned())
        for slug in slugs:
            sections = self.course.english(slug).sections if slug in found else []
            if not any(box.kind == "exercise" for section in sections for box in section.boxes):
                raise ValueError(f"The page '{slug}' has no exercises. Name a lesson.")
        return [found[slug] for slug in slugs]


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _SIGNATURE in file.read(500)


def _within(font: re.Match[str]) -> str:
    content = (material.THEME / "assets" / font[1]).read_bytes()
    return f"url(data:font/woff2;base64,{b64encode(content).decode()})"
