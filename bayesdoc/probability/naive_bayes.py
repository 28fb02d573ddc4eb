"""A classifier that treats each word as an independent test."""

from __future__ import annotations

import decimal
import math
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeAlias

from bayesdoc.live.recording import MAX_EXACT_BITS, Live
from bayesdoc.probability.arithmetic import (
    Number,
    as_flag,
    count,
    default,
    non_negative,
    probability,
    where,
)
from bayesdoc.probability.distribution import Distribution
from bayesdoc.probability.limits import MAX_CHEAP_BITS
from bayesdoc.probability.sequences import as_key, as_mapping, paired
from bayesdoc.probability.support.brief import brief
from bayesdoc.probability.support.frozen import Frozen, as_typed
from bayesdoc.probability.support.words import one_word, words_in

_Counts: TypeAlias = dict[Any, Counter[str]]
"""For each label, the number of messages that have each word."""
_Uncounted: TypeAlias = "tuple[Any, set[str], _Uncounted] | None"
"""The last message's label and words, then the messages before it."""


class NaiveBayes(Frozen):
    """Bernoulli naive Bayes: a message has a word or lacks it, however often it is repeated.

    Make one with `fit` or `from_counts`. `smoothing` adds that many imagined messages with each
    word, and as many without it, to each label.

    >>> spam = NaiveBayes.fit(["claim your prize", "see you at lunch"], ["spam", "other"])
    >>> spam.posterior("A prize!").mode
    'spam'
    """

    _fields = ("_messages", "_counts", "vocabulary", "smoothing")
    _messages: dict[Any, int]
    _counted: _Counts
    _uncounted: _Uncounted
    smoothing: Number

    def __init__(self, messages: dict[Any, int], counts: _Counts, smoothing: object) -> None:
        if not messages:
            raise ValueError("there are no messages to learn from")
        vars(self).update(
            _messages=messages,
            _counted=counts,
            _uncounted=None,
            smoothing=non_negative(smoothing, "the smoothing"),
        )

    @classmethod
    def fit(cls, texts: Iterable[str], labels: Iterable[Any], smoothing: object = 1) -> NaiveBayes:
        """Count the words in labelled messages.

        >>> sorted(NaiveBayes.fit(["Free prize", "Free lunch?"], ["spam", "other"]).vocabulary)
        ['free', 'lunch', 'prize']
        """
        texts, labels = paired(texts, labels, "the texts", "the labels")
        if len(texts) != len(labels):
            raise ValueError(f"there are {len(texts)} texts, but {len(labels)} labels")
        messages = dict(Counter(as_key(label, "a label") for label in labels))
        counts: _Counts = {label: Counter() for label in messages}
        for text, label in zip(texts, labels, strict=True):
            counts[label].update(set(words_in(text)))
        return cls(messages, counts, smoothing)

    @classmethod
    def from_counts(
        cls,
        messages: Mapping[Any, object],
        words: Mapping[str, Mapping[Any, object]],
        smoothing: object = 1,
    ) -> NaiveBayes:
        """Start from the number of messages with each label, and how many of them have each word.

        >>> spam = NaiveBayes.from_counts(
        ...     messages={"spam": 747, "other": 4827},
        ...     words={"free": {"spam": 170, "other": 59}},
        ...     smoothing=0,
        ... )
        >>> spam.posterior("free")["spam"]
        Fraction(170, 229)
        """
        totals = {label: _tally(n) for label, n in as_mapping(messages, "messages").items()}
        if not all(totals.values()):
            raise ValueError("each label needs at least one message")
        counts: _Counts = {label: Counter() for label in totals}
        for word, given in _by_word(words, "words").items():
            row = as_mapping(given, f"the counts of {word!r}")
            for label in row.keys() - totals.keys():
                raise ValueError(f"{word!r} is counted under {label!r}, which is not a label")
            for label, most in totals.items():
                counts[label][word] = n = _tally(row.get(label, 0))
                if n > most:
                    raise ValueError(f"{word!r} is in {n} of only {most} {label!r} messages")
        return cls(totals, counts, smoothing)

    def learn(self, text: str, label: Any) -> NaiveBayes:
        """A classifier that has seen one more message.

        >>> NaiveBayes.fit(["prize", "lunch"], ["spam", "other"]).learn("cash", "spam").prior
        Distribution({'spam': '2/3', 'other': '1/3'})
        """
        seen = self._messages.get(as_key(label, "a label"), 0)
        # Copying the counts takes as long as the vocabulary, so it waits until they are needed.
        is_counted = "_counts" in vars(self)
        counts, earlier = (self._counts, None) if is_counted else (self._counted, self._uncounted)
        wiser = NaiveBayes({**self._messages, label: seen + 1}, counts, self.smoothing)
        vars(wiser)["_uncounted"] = label, set(words_in(text)), earlier
        return wiser

    @cached_property
    def _counts(self) -> _Counts:
        if not self._uncounted:
            return self._counted
        counts = {label: Counter(self._counted.get(label)) for label in self._messages}
        rest: _Uncounted = self._uncounted
        while rest:
            label, words, rest = rest
            counts[label].update(words)
        return counts

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words that it knows."""
        return frozenset().union(*self._counts.values())

    @property
    def messages(self) -> Mapping[Any, int]:
        """The number of messages with each label."""
        return MappingProxyType(self._messages)

    @cached_property
    def prior(self) -> Distribution:
        """The belief about a message's label before it is read."""
        return Distribution(self._messages)

    def likelihood(self, word: str) -> dict[Any, Number]:
        """For each label, the smoothed probability that a message has this word.

        >>> NaiveBayes.fit(["prize", "lunch"], ["spam", "other"]).likelihood("prize")
        {'spam': Fraction(2, 3), 'other': Fraction(1, 3)}
        """
        known = isinstance(word, str) and word in self.vocabulary
        if not known and (word := one_word(word)) not in self.vocabulary:
            raise ValueError(f"{word!r} is not in the vocabulary")
        return {
            label: brief((self._counts[label][word] + self.smoothing) / (n + 2 * self.smoothing))
            for label, n in self._messages.items()
        }

    def posterior_given(self, flags: Mapping[str, object]) -> Distribution:
        """The belief after checking only these words: 1 for one that is there, 0 if it is not.

        >>> spam = NaiveBayes.fit(["prize", "lunch"], ["spam", "other"])
        >>> spam.posterior_given({"prize": 1})["spam"]
        Fraction(2, 3)
        """
        belief = self.prior
        for word, given in _by_word(flags, "the flags").items():
            name = f"the flag of {word!r}"
            flag = probability(count(as_flag(given, name), name), name)
            chances = self.likelihood(word)
            belief = belief.update({label: where(flag, p, 1 - p) for label, p in chances.items()})
        return belief

    def posterior(self, text: str) -> Distribution:
        """The belief after reading a message. Each vocabulary word that it lacks counts too.

        Unknown words are ignored. With a large vocabulary the fractions are good to 30 digits
        and no longer exact. They do not underflow: odds longer than 2^100000 to 1 stop there.

        >>> NaiveBayes.fit(["prize", "lunch"], ["spam", "other"]).posterior("your prize")["spam"]
        Fraction(4, 5)
        """
        present = self.vocabulary.intersection(words_in(text))
        if isinstance(self.smoothing, Live):
            return self.posterior_given({word: word in present for word in sorted(self.vocabulary)})
        weights = {label: self._weight(label, present) for label in self._messages}
        if not (best := max(weights.values())):
            raise ValueError("this message is impossible under every label: use some smoothing")
        return Distribution({label: _floored(weight / best) for label, weight in weights.items()})

    def _weight(self, label: Any, present: frozenset[str]) -> Fraction:
        """Start from a message with no words, so that the work is in proportion to this one."""
        empty, required = self._empty_message[label]
        if not required <= present:
            return Fraction(0)
        counts, n = self._counts[label], self._messages[label]
        extra, scale = default(self.smoothing).as_integer_ratio()
        tallies = Counter(counts[word] for word in present - required)
        return empty * _product(
            [(c * scale + extra, (n - c) * scale + extra, times) for c, times in tallies.items()]
        )

    @cached_property
    def _empty_message(self) -> dict[Any, tuple[Fraction, frozenset[str]]]:
        """Each label's weight if no word is seen, leaving out the words that it cannot lack."""
        extra, scale = default(self.smoothing).as_integer_ratio()
        found = {}
        for label, n in self._messages.items():
            counts = self._counts[label]
            required = frozenset(() if extra else (w for w, c in counts.items() if c == n))
            tallies = Counter(c for word, c in counts.items() if word not in required)
            tallies[0] += len(self.vocabulary) - len(counts)
            absences = [
                ((n - c) * scale + extra, n * scale + 2 * extra, times)
                for c, times in tallies.items()
            ]
            found[label] = n * _product(absences), required
        return found

    def __reduce__(self) -> tuple[object, ...]:
        """A long chain of uncounted messages is too deep for `pickle` and `copy`."""
        return NaiveBayes, (self._messages, self._counts, self.smoothing)

    def __hash__(self) -> int:
        return hash((frozenset(self._messages.items()), self.vocabulary))

    def __repr__(self) -> str:
        size, smoothing = len(self.vocabulary), as_typed(self.smoothing)
        return f"<NaiveBayes: {size} words, messages {self._messages}, smoothing {smoothing}>"


def _product(factors: list[tuple[int, int, int]]) -> Fraction:
    """The product of (top / bottom) ** times: exact if cheap, else rounded without underflow."""
    bits = sum(times * max(top, bottom).bit_length() for top, bottom, times in factors)
    if bits <= MAX_CHEAP_BITS // 4:  # a posterior multiplies two of these for each of two labels
        return Fraction(
            math.prod(top**times for top, _, times in factors),
            math.prod(bottom**times for _, bottom, times in factors),
        )
    with decimal.localcontext(decimal.Context(40, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)):
        # Sorted, so that rounding does not depend on the order of a set.
        terms = ((decimal.Decimal(top) / bottom) ** times for top, bottom, times in sorted(factors))
        return Fraction(math.prod(terms))


def _floored(odds: Fraction) -> Fraction:
    """Keep the odds against a hopeless label within what a Distribution can hold."""
    longest = MAX_EXACT_BITS // 2
    too_long = odds.denominator.bit_length() - odds.numerator.bit_length() > longest
    return Fraction(1, 1 << longest) if too_long else odds


def _tally(n: object) -> int:
    tally = count(n, "a number of messages")
    if isinstance(tally, Live):
        raise ValueError("a number of messages cannot be live: make the word flags live")
    return tally


def _by_word(given: object, name: str) -> dict[str, Any]:
    folded: dict[str, Any] = {}
    for text, value in as_mapping(given, name).items():
        if (word := one_word(text)) in folded:
            raise ValueError(f"{word!r} is listed twice")
        folded[word] = value
    return folded
