"""Checks on a file of interface strings or figure labels, against the English ones."""

import re
from collections.abc import Iterator, Mapping

from bayesdoc.checks.english import is_latin_script, is_plainly_english, words_of
from bayesdoc.checks.prose import arabic_forms, is_persian, lost_letters
from bayesdoc.source.files import plain_syntax
from bayesdoc.source.findings import Finding, suggest
from bayesdoc.source.model import SOURCE_LANGUAGE
from bayesdoc.source.strings import ARROW, TYPED, Strings, gaps

MARKUP = re.compile(r"<[A-Za-z/!?][^<>]{0,40}>?|\bon(?:error|load|click)\s*=|\{[:.#][^{}]*\}")


def own_faults(strings: Strings, code: str) -> Iterator[Finding]:
    """Faults that no edit to the English can cause or mend."""
    yield from strings.findings
    for key, (line, text) in strings.entries.items():
        messages = list(arabic_forms(text)) if is_persian(code) else []
        messages += lost_letters(text, code)
        text = TYPED.sub("", text)
        may_hold_signs = code == SOURCE_LANGUAGE or MARKUP.search(key)
        if not may_hold_signs and (found := MARKUP.search(text)):
            messages.append(f"'{found[0]}' is not allowed: this file holds plain words only.")
        if typed := sorted(_numerals(text) - _numerals(key)):
            messages.append(
                f"'{typed[0]}' is a typed number. Numbers go in through gaps: {{a}}. "
                "In a name or a title, the English may put <typed>…</typed> round one."
            )
        yield from (Finding(strings.path, line, message) for message in messages)


def _numerals(text: str) -> set[str]:
    return set(re.findall(r"\d+", plain_syntax(text)))


def gap_fault(text: str, english: str) -> str:
    """Nothing if the translation has the gaps of the English."""
    if gaps(text) == gaps(english):
        return ""
    wanted = " ".join(sorted(gaps(english))) or "none"
    return f"Keep the gaps of the English, untranslated and no others: {wanted}."


def differences(strings: Strings, english: Mapping[str, str]) -> Iterator[Finding]:
    is_latin = is_latin_script(" ".join(strings.texts.values()))
    for key, source in english.items():
        entry = strings.entries.get(key)
        if entry is None:
            message = f"'{source}' has no translation. Add the line: {key} {ARROW} your words"
        elif not entry.text:
            message = f"Write the translation of '{source}' after {ARROW}."
        elif fault := gap_fault(entry.text, source):
            message = fault
        elif entry.text == source and is_plainly_english(words_of(source), is_latin):
            message = f"'{source}' is still in English. Translate it."
        else:
            continue
        yield Finding(strings.path, entry.line if entry else 1, message)


def unused(strings: Strings, english: Mapping[str, str]) -> Iterator[Finding]:
    for key, entry in strings.entries.items():
        if key not in english:
            hint = suggest(key, english.keys() - strings.entries.keys()) or " Delete this line."
            message = f"The English has no '{key}', and the part before {ARROW} must match it."
            yield Finding(strings.path, entry.line, message + hint)
