"""Grammar as data, so that the browser can choose among the same forms as Python does."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from bayesdoc.present.language import Language

CATEGORIES = ("zero", "one", "two", "few", "many", "other")


class Rule(NamedTuple):
    tests: tuple[str, ...]
    """Each is a plural category, or a pattern that JavaScript can read too."""
    text: str

    def holds(self, english: str, language: Language) -> bool:
        """Grammar follows a number as it is shown: the tests see `1234.50` for `1,234.50%`."""
        shown = _bare(english)
        return all(
            test == category(shown, language) if test in CATEGORIES else re.search(test, shown)
            for test in self.tests
        )


def _bare(english: str) -> str:
    return re.sub("[,%]", "", english)


def exactly(english: str) -> str:
    """A test that this number alone passes."""
    return f"^{re.escape(_bare(english))}$"


def category(shown: str, language: Language) -> str:
    """CLDR tells 1 from 1.0, and has no rule for a fraction or for odds."""
    number = re.fullmatch(r"−?([\d.]+)", shown)
    return language.locale.plural_form(Decimal(number[1])) if number else "other"


def choose(rules: Sequence[Rule], english: str, language: Language) -> str:
    """The text of the first rule that holds. The last rule must have no tests."""
    return next(rule.text for rule in rules if rule.holds(english, language))
