"""The digit rule, for a result that is spelled out: "nine in a hundred", "two thirds"."""

import re
from collections.abc import Iterator
from functools import cache

from bayesdoc.checks.spelled_patterns import PARTS, PATTERNS, Size
from bayesdoc.present.grammar.words import by_rules, variants
from bayesdoc.present.language import Language, language
from bayesdoc.present.tokens import MASK, TOKEN
from bayesdoc.render.reading import Reading, unmarked
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Section

_SIZES = {
    Size.ZERO: [0],
    Size.ONE: [1],
    Size.TWO: [2],
    Size.SMALL: range(3, 10),
    Size.TEEN: range(10, 20),
    Size.TENS: range(20, 100, 10),
    Size.ROUND: [*range(100, 1000, 100), 1000, 2000, 3000, 10**4, 10**5, 10**6, 2 * 10**6],
    Size.COMPOUND: [number for number in range(21, 100) if number % 10],
}
_PARTS_OF_ONE = (*range(3, 11), 20, 100, 1000)
_WORD = re.compile(r"\w+")
_MEND = (
    "Numbers come from the English code: use its placeholder, as in {{ name | words }}. "
    "If it is no input or result, as in an idiom, put <typed>…</typed> round it."
)


def typed_words(section: Section, reading: Reading, code: str) -> Iterator[Finding]:
    front = section.front_words.values()
    for text in (*reading.paragraphs, *reading.described, *front):
        for found in spelled_results(text, language(code)):
            line = 1 if text in front else section.line_of(found, found.partition(MASK)[0])
            quoted = found.replace(MASK, "…")
            yield section.finding(line, f"'{quoted}' is a number typed in words. {_MEND}")


def spelled_results(text: str, own: Language) -> list[str]:
    if own.base not in PATTERNS:
        return []
    # Of all that is masked, only a value can be the whole of which a share is stated.
    text = TOKEN.sub(lambda token: token[0] if token[1] == "v" else "…", text.replace(MASK, "…"))
    text = " ".join(unmarked(text).split())
    sized = _sized(text, own.base)
    return [text[found.start() : found.end()] for found in _pattern(own.base).finditer(sized)]


@cache
def _pattern(code: str) -> re.Pattern[str]:
    patterns = PATTERNS[code]
    either = "|".join((patterns.percent, *patterns.shares))
    for name, part in PARTS.items():
        either = either.replace(name, part)
    return re.compile(rf"(?<!\w)(?:{patterns.prefix})?(?:{either})(?!\w)")


def _sized(text: str, code: str) -> str:
    """In lower case, with each number overwritten. Its length does not change."""

    def overwritten(word: re.Match[str]) -> str:
        return word[1] + _number_words(code)[word[2]] * len(word[2])

    text = text.replace("İ", "i").replace("I", "ı" if code == "tr" else "i")
    return _with_affixes(code).sub(overwritten, re.sub(r"\d", "_", text.lower()))


@cache
def _with_affixes(code: str) -> re.Pattern[str]:
    patterns = PATTERNS[code]
    words = "|".join(sorted(_number_words(code), key=len, reverse=True))
    return re.compile(rf"\b((?:{patterns.prefix})??)({words})(?=(?:{patterns.suffix})?\b)")


@cache
def _number_words(code: str) -> dict[str, Size]:
    """Each word has the size of the first number that it ends: hundred, from one hundred."""
    own, found = language(code), dict[str, Size]()
    cardinals = dict.fromkeys(variants(own).values())
    spellings = [(size, n, rules) for size, ns in _SIZES.items() for n in ns for rules in cardinals]
    spellings += [(Size.PART, n, rules) for n in _PARTS_OF_ONE for rules in PATTERNS[code].ordinals]
    for size, number, rules in spellings:
        *others, last = _WORD.findall(by_rules(number, rules, own))
        if not (others and size is Size.COMPOUND):
            found.setdefault(last, size)
    return {**found, **PATTERNS[code].other_spellings}
