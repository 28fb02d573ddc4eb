"""What the site takes from Material: its base template, stylesheet, icons and interface words.

Material's script is left out. It weighs as much as a lesson, and the menus work without it.
"""

import json
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

import jinja2
from lightningcss import process_stylesheet
from mkdocs.theme import Theme
from mkdocs.utils import templates
from turbohtml.clean import minify_css, minify_js

from bayesdoc.present.styles import extra_styles, picture_styles
from bayesdoc.site.old_browsers import FLOOR, lowered
from bayesdoc.site.opening import with_values
from bayesdoc.site.pruning import RARE, pruned, theme_names
from bayesdoc.site.scripts import joined, modules

THEME = Path(__file__).parent / "theme"
_STYLESHEETS = tuple(f"assets/{name}.css" for name in ("site", "extra", *RARE))
_SCRIPTS = THEME / "scripts"
_MATERIAL = Path(str(files("material") / "templates"))  # MaterialX has the same package name.
_WORDS = (
    "action.edit",
    "action.skip",
    "footer",
    "footer.next",
    "footer.previous",
    "select.language",
)


class CourseTheme(Theme):
    """Material under our templates, which are compiled once however often a preview rebuilds."""

    def get_env(self) -> jinja2.Environment:
        return _environment(str(THEME), *self.dirs)


class _UnlistedLoader(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        # MkDocs would sift Material's thousands of icons, then copy its lunr files and source maps.
        return []


@cache
def _environment(*folders: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=_UnlistedLoader(folders), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters.update(url=templates.url_filter, script_tag=templates.script_tag_filter)
    return environment


def interface_words(code: str) -> dict[str, str]:
    """Material's words for a language: those of `pt-BR`, or else of `pt`, or else English."""
    return _words("en") | _words(code.partition("-")[0]) | _words(code)


@cache
def _words(name: str) -> dict[str, str]:
    path = _MATERIAL / "partials" / "languages" / f"{name}.html"
    if not path.is_file():
        return {}
    translate = vars(jinja2.Template(path.read_text(encoding="utf-8")).module)["t"]
    return {key: word for key in _WORDS if (word := str(translate(key)))}


def bundles(names: frozenset[str] | None = None) -> dict[str, str]:
    """The stylesheets and scripts that a page names, by their addresses.

    Given the `style_names` of all pages, it leaves out the rules of Material that match nothing.
    """
    if names is not None:
        markup = _join("**/*.html") + _join("scripts/*.js")
        names |= theme_names(markup, _join("styles/**/*.css"))
    rules, families = _material_rules(names)
    head = '@charset "UTF-8";\n/* Material for MkDocs, copyright Martin Donath, MIT licence */\n'
    ours = picture_styles() + _join("styles/*.css")
    extra = extra_styles() + _join("styles/extra/*.css")
    old = lowered(ours + extra + _join("styles/rare/*.css")) + lowered(_join("old/*.css"), rank=2)

    def layered(materials: str, own: str) -> str:
        """Material's rules are in a cascade layer, so that any rule of ours wins."""
        return f"{head}@layer material {{{materials}}}\n{_small_styles(own)}"

    return {
        "assets/site.css": layered(rules, ours),
        "assets/extra.css": _small_styles(extra),
        **{
            f"assets/{name}.css": layered(materials, _join(f"styles/rare/{name}.css"))
            for name, materials in zip(RARE, families, strict=True)
        },
        "assets/site.js": _enclosed(joined(_SCRIPTS / "main.js")),
        "assets/old.css": head + rules + "".join(families) + old,
        "assets/old.js": _join("old/*.js"),
    }


def stylesheets(html: str | None = None) -> list[str]:
    """Those that a page with this content links to, or else all."""
    if html is None or 'id="bd-review"' in html:  # The review page may come to show anything.
        return [*_STYLESHEETS]
    signs = ("", "bd-extra", *(f'class="{name}' for name in RARE))
    return [x for x, sign in zip(_STYLESHEETS, signs, strict=True) if sign in html]


def opening_styles() -> str:
    """What a page holds for its opening, in the stylesheet's own colours and fonts."""
    return _small_styles(
        with_values(_join("partials/opening.css"), picture_styles() + _join("styles/theme.css"))
    )


@lru_cache(maxsize=4)
def _material_rules(names: frozenset[str] | None) -> tuple[str, list[str]]:
    [path] = _MATERIAL.glob("assets/stylesheets/main.*.min.css")
    rules = path.read_text(encoding="utf-8")
    if names is None:
        return process_stylesheet(rules, browsers_list=FLOOR), [""] * len(RARE)
    return pruned(rules, names), [pruned(rules, names, family) for family in RARE]


@lru_cache(maxsize=64)
def _small_styles(css: str) -> str:
    """Not by Lightning CSS, which merges longhands into shorthands that some browsers refuse."""
    return minify_css(css)


def later_scripts(
    code: str, strings: Mapping[str, str], facts: Mapping[str, Mapping[str, object]]
) -> dict[str, tuple[str, str]]:
    """What `later("name")` loads on first use: the address and the content, by name.

    Each is `name.later.js` with its imports, the strings of `name.txt` and `later/name.css`.
    What `facts` has under its name is added to its `pageConfig`.
    """
    found, on_page = {}, said()
    for entry in sorted(_SCRIPTS.glob("*.later.js")):
        name = entry.name.partition(".")[0]
        more = said(entry.name) - on_page
        own = {k: text for k, text in strings.items() if k.startswith(f"{name}.") or k in more}
        styles = _join(f"styles/later/{name}.css")
        data = [own, _small_styles(styles), lowered(styles), facts.get(name)]
        given = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        script = _later_script(entry, has_own=bool(own or styles)).replace("GIVEN", given)
        found[name] = f"assets/later/{name}-{code}.js", script
    return found


def said(entry: str = "main.js") -> frozenset[str]:
    """The keys of reader.txt that a script may say. A page holds only its first script's."""
    return _quoted_keys(joined(_SCRIPTS / entry))


@lru_cache(maxsize=64)
def _quoted_keys(script: str) -> frozenset[str]:
    return frozenset(f"reader.{word}" for word in re.findall(r'"([a-z-]+)"', script))


def _later_script(entry: Path, has_own: bool) -> str:
    """For every language, with the name GIVEN where its data go."""
    page = _SCRIPTS / "page.js"
    if not (has_own or page in modules(entry)):
        return _enclosed(joined(entry))
    start = joined(page)
    return _enclosed(f"{start}adopt(...GIVEN);\n{joined(page, entry).removeprefix(start)}")


@lru_cache(maxsize=64)
def _enclosed(code: str) -> str:
    """In a function, so that it adds no name to the window and its own names can be shortened."""
    return minify_js(f'(() => {{\n"use strict";\n{code}}})();\n')


def static_files() -> list[Path]:
    """The logo, the fonts and the fonts' licences."""
    return sorted(x for x in THEME.glob("assets/**/*.*") if x.suffix not in (".sh", ".txt"))


def version(content: str | bytes) -> str:
    """A short name for the content, so that no browser pairs a new page with an old script."""
    return sha256(content.encode() if isinstance(content, str) else content).hexdigest()[:8]


def _join(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(THEME.glob(pattern)))
