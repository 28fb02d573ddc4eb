"""Find text that a translation has left in English."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bayesdoc.present.tokens import MASK
from bayesdoc.render.reading import END_STRESS, STRESS, Reading, unmarked
from bayesdoc.source.boxes import KINDS
from bayesdoc.source.findings import Finding
from bayesdoc.source.model import Section

LONGEST_SHARED_RUN = 5
_ENGLISH_WORDS = frozenset(["the", "of", "and", "what", "with", "which", "how", "your", "that"])
# Titles in italics may stay in English, as may code, gaps and addresses.
_MAY_STAY = re.compile(rf"{STRESS}(?s:.*?){END_STRESS}|`[^`]*`|\{{\w+\}}|https?://\S+")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PARTICLES = frozenset(["da", "de", "del", "der", "di", "du", "la", "le", "van", "von"])
_LIST = re.compile(r"(?:[\w'’ -]{1,80},\s){2,}[\w'’ -]+")
Words = tuple[str, ...]


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(_MAY_STAY.sub(MASK, text).lower()))


def is_latin_script(text: str) -> bool:
    return not re.search(r"[^\W\x00-\u024f]{3}", text)


def is_plainly_english(words: Words, is_latin: bool) -> bool:
    """Whether words that equal the English could not be a name or a shared word."""
    if not is_latin:
        return any(len(word) > 3 for word in words)
    return len(words) > 3 or bool(_ENGLISH_WORDS.intersection(words))


def left_in_english(section: Section, ours: Reading, english: Reading) -> Iterator[Finding]:
    sentences, runs = _phrases(english)
    is_latin = is_latin_script(section.markdown)
    tools = _tool_names(english)
    for text in (*ours.paragraphs, *ours.described):
        if text in tools:
            continue
        own = _sentences(text)
        shared = [
            words for words in own if words in sentences and is_plainly_english(words, is_latin)
        ]
        shared += [run for words in own for run in _runs(words) if run in runs]
        shared = [words for words in shared if not _listed_names(english).issuperset(words)]
        # Markdown's title for a box that has none is translated with the interface.
        if shared and text.lower() not in KINDS:
            start = " ".join(shared[0][: LONGEST_SHARED_RUN + 1])
            line = section.line_of(text, shared[0][-1])
            yield section.finding(line, f"'{start}' is still in English. Translate it.")


def _tool_names(english: Reading) -> set[str]:
    """One-word titles of tabs in a section with listings, such as PyMC and Stan."""
    titles = (text for tag, text in english.tags.items() if tag.name == "label")
    return {title for title in titles if english.listings and re.fullmatch(r"[A-Z]\S*", title)}


@lru_cache(maxsize=256)
def _listed_names(english: Reading) -> set[str]:
    """The words in lists of three or more names. No name is ever written in lower case."""
    text = unmarked("\n".join((*english.paragraphs, *english.described)))
    lower = {word for word in _WORD.findall(text) if word.islower()}
    ordinary = (lower | _ENGLISH_WORDS) - _PARTICLES
    names_alone = _WORD.sub(lambda word: MASK if word[0].lower() in ordinary else word[0], text)
    return {word for names in _LIST.findall(names_alone) for word in words_of(names)}


@lru_cache(maxsize=32)  # For one page in each language in turn.
def _phrases(english: Reading) -> tuple[set[Words], set[Words]]:
    texts = (*english.paragraphs, *english.described)
    sentences = {words for text in texts for words in _sentences(text)}
    return sentences, {run for words in sentences for run in _runs(words)}


def _sentences(text: str) -> list[Words]:
    parts = re.split(r"[.?!؟]\s", unmarked(_MAY_STAY.sub(MASK, text)))
    return [tuple(_WORD.findall(part.lower())) for part in parts]


def _runs(words: Words) -> Iterator[Words]:
    length = LONGEST_SHARED_RUN + 1
    return (words[start : start + length] for start in range(len(words) - length + 1))
