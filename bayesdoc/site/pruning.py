"""Leave out the rules of Material that can match nothing on this site."""

import re
from functools import lru_cache

from lightningcss import process_stylesheet

from bayesdoc.site.old_browsers import FLOOR, selectors

RARE = ("footnote", "task-list", "tabbed")
"""The start of each family of classes that has a stylesheet of its own."""
# What Material's base template writes around our blocks.
_FRAME = "no-js md-container md-main md-main__inner md-skip md-toggle"
# Elements that only a page's own text can bring.
_RARE_TAGS = "abbr|del|h[4-6]|iframe|ins|kbd|mark|sub|video"
_TAG = re.compile(rf"<({_RARE_TAGS})\b")
_TAG_SELECTOR = re.compile(rf"(?<![\w.-])({_RARE_TAGS})(?![\w-])")
_CLASS_LIST = re.compile(r' class="([^"]*)"')
_VARIABLE = re.compile(r"--md-[\w-]+")
_READ_VARIABLE = re.compile(r"var\((--md-[\w-]+)")
_SET_VARIABLE = re.compile(r"(--md-[\w-]+):")
_RULE = re.compile(r"(?:^|(?<=[{};]))([^{};@]+)(\{[^{}]*\})")
_CLASS = re.compile(r"\.([a-z][\w-]*)")
_TAB_ID = re.compile(r' id="__tabbed_\d+_(\d+)"')
_NTH = re.compile(r":nth-child\((\d+)\)")
_CONDITION = re.compile(r"\([^()]*\)|\[[^\]]*\]")
_SET_BY_ITS_SCRIPT = re.compile(r"\[role=|\[data-(?:md-|preview)|\[id=__|:root>|\.js |\[hidden\]$")
# Material's own rule for such a box keeps its icon, if the site has one.
_BOX_WITH_ITS_ICON = re.compile(r"\.(\w+) \{[^{}]*--md-admonition-icon--\1\)")


def style_names(html: str) -> set[str]:
    """Its classes and rarer tags, the variables of Material that it reads, and its tabs."""
    classes = " ".join({*_CLASS_LIST.findall(html)}).split()
    tabs = (f"tab {place}" for place in _TAB_ID.findall(html))
    return {*classes, *_TAG.findall(html), *_VARIABLE.findall(html), *tabs}


@lru_cache(maxsize=1)
def theme_names(markup: str, styles: str) -> frozenset[str]:
    """Likewise for our theme. Any quoted word of a template or a script may be a class."""
    quoted = " ".join(re.findall(r'"[^"\n]*"|`[^`]*`', markup))
    read = _READ_VARIABLE.findall(_BOX_WITH_ITS_ICON.sub("", styles))
    words = [*re.findall(r"(?<![\w:-])[\w-]+", quoted), *_TAG.findall(markup)]
    own = (f"own {name}" for name in _SET_VARIABLE.findall(styles))
    return frozenset([*_FRAME.split(), *words, *read, *own])


def pruned(styles: str, names: frozenset[str], family: str = "") -> str:
    """The rules of one rare family, or else of none. `styles` is minified, with no nesting."""

    def can_match(selector: str) -> bool:
        if selector != ":root" and next((x for x in RARE if x in selector), "") != family:
            return False
        plain = _CONDITION.sub("", selector)
        needed = _CLASS.findall(plain) + _TAG_SELECTOR.findall(plain)
        if "tabbed" in selector:  # Material has rules for each of twenty places.
            needed += (f"tab {place}" for place in _NTH.findall(selector))
        return names.issuperset(needed) and not _SET_BY_ITS_SCRIPT.search(selector)

    def matching(rule: re.Match[str]) -> str:
        kept = ",".join(filter(can_match, selectors(rule[1])))
        return kept and kept + rule[2]

    rules = _RULE.sub(matching, styles)
    # Most of the variables are icons.
    variables = {*_VARIABLE.findall(rules)}
    unused = variables - {*_READ_VARIABLE.findall(rules)} - (set() if family else names)
    unused |= {name for name in variables if f"own {name}" in names}
    played = " ".join(re.findall(r"animation[^;}]*", rules))
    unused |= {name for name in re.findall(r"@keyframes ([\w-]+)", rules) if name not in played}
    return process_stylesheet(rules, unused_symbols=unused, browsers_list=FLOOR)
