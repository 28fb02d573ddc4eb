"""What mkdocs.yml says about the course, as plain data."""

import pickle
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from markdown import Markdown

from bayesdoc.source.unspaced import UnspacedScripts, has_unspaced

# Boxes, heading ids and blocks are written with these.
_NEEDED = ("toc", "tables", "attr_list", "admonition", "pymdownx.details", "pymdownx.superfences")
_LESSON_GROUPS = "part_"


class Extensions(NamedTuple):
    """`markdown_extensions`, pickled: they are a part of cache keys, and go to other processes."""

    names: tuple[str, ...]
    options: bytes

    @classmethod
    def of(cls, names: Iterable[str], options: Mapping[str, dict[str, Any]]) -> "Extensions":
        # Formulas are typeset when the site is built, so arithmatex would only catch prices.
        names = [name for name in (*names, *_NEEDED) if name != "pymdownx.arithmatex"]
        # The theme shows the contents, and Material styles only this kind of tabs.
        fixed = {"toc": {"marker": ""}, "pymdownx.tabbed": {"alternate_style": True}}
        merged = {**options, **{name: options.get(name, {}) | own for name, own in fixed.items()}}  # type: ignore[operator]
        return cls(tuple(dict.fromkeys(names)), pickle.dumps(merged))

    @property
    def configs(self) -> dict[str, dict[str, Any]]:
        configs: dict[str, dict[str, Any]] = pickle.loads(self.options)
        return configs

    def converter(self, has_unspaced: bool = True) -> Markdown:
        own = [UnspacedScripts()] * has_unspaced
        return Markdown(extensions=[*self.names, *own], extension_configs=self.configs)

    def html(self, markdown: str) -> str:
        return _html(self, markdown)


_shared_converter = cache(Extensions.converter)


@lru_cache(maxsize=16384)
def _html(extensions: Extensions, markdown: str) -> str:
    return _shared_converter(extensions, has_unspaced(markdown)).reset().convert(markdown)


UNCONFIGURED = Extensions.of(["sane_lists"], {})


class NavGroup(NamedTuple):
    key: str
    """The key of its title in site.txt; empty for a page outside any group."""
    slugs: tuple[str, ...]

    @property
    def holds_lessons(self) -> bool:
        return self.key.startswith(_LESSON_GROUPS)


@dataclass(frozen=True)
class Settings:
    file: Path
    name: str = ""
    extensions: Extensions = UNCONFIGURED
    nav: tuple[NavGroup, ...] = ()
    lessons: tuple[str, ...] | None = None
    """The lessons and labs to keep, if not all."""
    is_excluded: Callable[[str], bool] = field(default=lambda path: False)
    """Whether `exclude_docs` names this path below docs/."""

    def line_of(self, text: str) -> int:
        lines = enumerate(self.file.read_text(encoding="utf-8-sig").splitlines(), 1)
        return next((number for number, line in lines if text in line.partition("#")[0]), 1)
