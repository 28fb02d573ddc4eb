"""Make a section's words agree with its numbers, while they are still tokens in its tree."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from turbohtml import Element, Node, Text, parse_fragment

from bayesdoc.present.grammar import agreement
from bayesdoc.present.grammar.agreement import Stretches
from bayesdoc.present.grammar.phrasing import NUMBER, Phrasing
from bayesdoc.present.grammar.rules import Rule, choose, exactly
from bayesdoc.present.grammar.words import spell
from bayesdoc.present.labels import Label
from bayesdoc.present.tokens import TOKEN, any_of, mark, token
from bayesdoc.present.values import Shown
from bayesdoc.render.pieces import PieceWriter, shown
from bayesdoc.render.practice import possible_values
from bayesdoc.render.reading import WORDED_ATTRIBUTES
from bayesdoc.render.shaping import curled
from bayesdoc.source.model import Placeholder, Section

# Between two nodes of text. An article reaches its number across emphasis, but not across cells.
_SEAM, _WALL = mark("seam"), mark("wall")
_BLOCK = ":not(a, b, del, em, i, ins, mark, small, span, strong, u)"
_VALUE = re.compile(f"((?:{_SEAM})?)({any_of('v')})((?:{_SEAM})?)")
_SPAN = "g"
"""The kind of token that stands for one of our spans."""


def fit_words(root: Element, section: Section, writer: PieceWriter) -> None:
    """A number in digits keeps its token. Phrases go in as text, so they can hold no markup."""
    is_phrased = any(found.phrasing != Phrasing() for found in section.placeholders)
    if not is_phrased and not agreement.has_agreement(writer.language):
        return
    fitter = _Fitter(section, writer)
    nodes = [node for node in root.descendants if isinstance(node, Text)]
    texts = re.split(f"{_SEAM}|{_WALL}", fitter.fit(_joined(nodes)))
    for node, text in zip(nodes, texts[1:], strict=True):
        if text != node.data:
            node.replace_with(*fitter.nodes(text))
    for name in WORDED_ATTRIBUTES:
        for element in root.select(f"[{name}]"):
            fitted = fitter.nodes(fitter.fit(element.attr(name) or ""))
            element.attrs[name] = "".join(node.text for node in fitted)


def in_english(number: Shown) -> str:
    return number.value.write(number.format).text


def _joined(nodes: list[Text]) -> str:
    text, previous = "", None
    for node in nodes:
        block = node.parent.closest(_BLOCK) if isinstance(node.parent, Element) else None
        text += (_SEAM if block == previous else _WALL) + node.data
        previous = block
    return text


@dataclass
class _Fitter:
    section: Section
    writer: PieceWriter
    spans: list[Element] = field(default_factory=list)

    def nodes(self, text: str) -> list[Node]:
        parts = filter(None, re.split(f"({any_of(_SPAN)})", text))
        found = ((part, TOKEN.fullmatch(part)) for part in parts)
        return [self.spans[int(m[2])] if m and m[1] == _SPAN else Text(x) for x, m in found]

    def fit(self, text: str) -> str:
        language = self.writer.language
        done, *rest = _VALUE.split(text)
        for opening, value, closing, following in zip(*[iter(rest)] * 4, strict=True):
            [placeholder] = self.section.pieces_in(value)
            assert isinstance(placeholder, Placeholder)
            phrases = placeholder.phrasing.rules
            is_first = all(phrase.text.startswith(NUMBER) for phrase in phrases)
            is_last = all(phrase.text.endswith(NUMBER) for phrase in phrases)
            article = agreement.article_in(done, language) * is_first
            suffix = agreement.suffix_in(following, language) * is_last
            is_label = isinstance(self.writer.run.values[placeholder.name].content, Label)
            if is_label or not (article or suffix or placeholder.phrasing != Phrasing()):
                done += opening + value + closing + following
                continue
            phrases = [Rule(tests, article + self.typeset(x) + suffix) for tests, x in phrases]
            before, middle, after = self.written(placeholder, value, phrases)
            # What was typed outside the number's emphasis stays outside it.
            done = done.removesuffix(article) + (before + opening if article else opening + before)
            done += middle + (closing + after if suffix else after + closing)
            done += following.removeprefix(suffix)
        return done

    def typeset(self, phrase: str) -> str:
        """The browser puts in the other phrases later, so they need their curly quotes now."""
        return curled(phrase, True) if self.writer.language.direction == "ltr" else phrase

    def written(self, placeholder: Placeholder, value: str, phrases: list[Rule]) -> list[str]:
        """What stands before the number, in its place, and after it."""
        language, phrasing = self.writer.language, placeholder.phrasing
        number = shown(placeholder, self.writer.run)
        rules = agreement.stretches(phrases, language, phrasing.is_as_typed)
        if phrasing.words:
            rules = self.in_words(number, phrasing, rules)
        before, middle, after = (choose(part, in_english(number), language) for part in rules)
        if number.value.node is not None:
            if any(rule.text != NUMBER for rule in rules.middle):
                span = self.named(number, phrasing, middle.replace(NUMBER, number.text(language)))
                value = self.held(_following(span, number, rules.middle))
            before = self.changing(before, number, rules.before)
            after = self.changing(after, number, rules.after)
        elif middle != NUMBER:
            value = self.held(self.named(number, phrasing, middle))
        return [before, value, after]

    def in_words(self, number: Shown, phrasing: Phrasing, rules: Stretches) -> Stretches:
        """The browser cannot spell, so each value that the number can take gets its own rule."""
        language, spelled = self.writer.language, Stretches([], [], [])
        values = possible_values(number, self.writer.run)
        texts = [*dict.fromkeys(in_english(replace(number, value=value)) for value in values)]
        for english in texts:
            before, middle, after = (choose(part, english, language) for part in rules)
            # A value that has no words stays in digits.
            with suppress(ValueError):
                if middle == NUMBER:
                    words = spell(english, phrasing.words, language)
                    middle, after = agreement.joined_to_words(words, after, language)
            tests = () if english == texts[-1] else (exactly(english),)
            for part, text in zip(spelled, (before, middle, after), strict=True):
                part.append(Rule(tests, text))
        return spelled if texts else rules

    def named(self, number: Shown, phrasing: Phrasing, text: str) -> Element:
        """The number's element, for words: these may wrap, and may run from right to left."""
        [span] = parse_fragment(f"<span {number.attributes}></span>").select("span")
        span.text = text
        if not phrasing.shows_number:
            del span.attrs["data-block"]  # No reader taps "ship it" to learn that it is 1.
        elif number.value.node is not None:
            span.attrs["dir"] = "auto"
        return span

    def changing(self, text: str, number: Shown, rules: list[Rule]) -> str:
        if all(rule.text == text for rule in rules):
            return text
        span = Element("span")
        span.text = text
        return self.held(_following(span, number, rules))

    def held(self, span: Element) -> str:
        self.spans.append(span)
        return token(_SPAN, len(self.spans) - 1)


def _following(span: Element, number: Shown, rules: list[Rule]) -> Element:
    """With what grammar.js needs to keep it right."""
    content = [number.value.node, number.format, rules]
    span.attrs["data-forms"] = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return span
