"""Snowball's stems for a language's pages, as one rule that the browser can apply to a query."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from bayesdoc.present.language import Language
from bayesdoc.search.folding import ACCENTS, Rule

_SHORTEST_STEM = 3
# Not \w, which leaves out the vowel signs of Indian scripts.
_WORD = re.compile(r"[^\s\x00-@\[-`{-¿×÷،؛؟।\u2000-\u2bff]+")


def _spelled(word: str) -> str:
    return re.sub(ACCENTS, "", normalize("NFKD", word))


def _either(options: Iterable[str]) -> str:
    return "|".join(sorted(options, key=lambda option: (-len(option), option)))


def stem_rule(language: Language, texts: Iterable[str]) -> Rule | None:
    """A word becomes the longest known stem that leaves a known ending, or a very short one.

    So a form that is on no page still finds its relatives, and no stemmer has to be downloaded.
    """
    import snowballstemmer  # It loads every language's stemmer, and ours need none.

    name = (language.locale.get_language_name("en") or "").partition(" ")[0].lower()
    if name not in snowballstemmer.algorithms():
        return None
    words = sorted({word for text in texts for word in _WORD.findall(text.lower())})
    stems, endings = set(), {""}
    for word, stem in zip(words, snowballstemmer.stemmer(name).stemWords(words), strict=True):
        word, stem = _spelled(word), _spelled(stem)
        if len(stem) >= _SHORTEST_STEM and word.startswith(stem):
            stems.add(stem)
            endings.add(word.removeprefix(stem))
    return rf"^({_either(stems)})(?:[\p{{L}}\p{{M}}]{{1,2}}|{_either(endings)})$", "$1"
