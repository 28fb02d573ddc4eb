"""A page's opening paragraphs, which a phone shows while it waits for the stylesheet."""

import re
from functools import lru_cache

# Only what partials/opening.css can lay out as the stylesheet will.
_WORDS = r"(?:[^<]|</?(?:a|bdi|cite|em|span|strong|time)\b)*+"
_PARAGRAPH = re.compile(
    r'(?:\s|</?section\b[^>]*>|<details class="bd-code"[^>]*>.*?</details>'
    rf"|<h[12] id=\"[^\"]*\">{_WORDS}</h[12]>)*+<p>{_WORDS}</p>",
    re.DOTALL,
)
_SCREENFUL = 4
_VARIABLE = re.compile(r"(--bd-[\w-]+): ([^;]*);")


def split(html: str) -> tuple[str, str]:
    """The opening, which may be empty, and the rest."""
    end = 0
    for _ in range(_SCREENFUL):
        if paragraph := _PARAGRAPH.match(html, end):
            end = paragraph.end()
    return html[:end], html[end:]


@lru_cache(maxsize=1)
def with_values(rules: str, styles: str) -> str:
    """The rules, with each variable as `styles` sets it for a phone."""
    values = dict(_VARIABLE.findall(styles))
    while (filled := re.sub(r"var\((--bd-[\w-]+)\)", lambda x: values[x[1]], rules)) != rules:
        rules = filled
    return rules
