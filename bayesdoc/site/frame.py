"""What the templates need in order to frame the pages of one language."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
from typing import Any

from markupsafe import Markup, escape

from bayesdoc.render.outline import Outline
from bayesdoc.site import opening
from bayesdoc.site.material import interface_words, stylesheets
from bayesdoc.site.math_font import math_font
from bayesdoc.source.strings import fill


def _say(outline: Outline, key: str, **gaps: str) -> Markup:
    """An interface string as HTML, with its gaps filled."""
    filling = {name: escape(value) for name, value in gaps.items()}
    return Markup(fill(escape(outline.strings[key]), **filling))


def variables(
    outline: Outline, root: str, later: Mapping[str, str], said: frozenset[str]
) -> dict[str, Any]:
    """The variables of any template; `root` leads from the page to the root of the site."""
    language, strings = outline.language, outline.strings
    return {
        "outline": outline,
        "language": language,
        "strings": strings,
        "say": partial(_say, outline),
        "say_in": _say,
        "root": root,
        "stylesheets": stylesheets,
        "words": interface_words(language.code)
        | {"language": language.code, "direction": language.direction},
        "browser_config": {
            "language": asdict(language),
            "root": root,
            "later": later,
            "strings": {k: v for k, v in strings.items() if k in said or k == "search.failed"},
        },
    }


def place(outline: Outline, slug: str) -> dict[str, Any]:
    """The variables that set one page among its neighbours."""
    order = [None, *outline.entries.values(), None]
    position = list(outline.entries).index(slug) + 1
    entry = outline.entries[slug]
    start, rest = opening.split(entry.page.html)
    return {
        "opening": start,
        "after_opening": rest,
        "entry": entry,
        "rendered": entry.page,
        "math_font": math_font(entry.page.html),
        "part": next(p for p in outline.parts if any(other is entry for other in p.entries)),
        "previous": order[position - 1],
        "next": order[position + 1],
        "first_lesson": next((other for other in order if other and other.number), None),
    }
