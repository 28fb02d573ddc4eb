"""Any of CLDR's locales can start a translation, and gets its own numbers and spacing."""

import unicodedata

import pytest
from babel.localedata import locale_identifiers
from babel.numbers import format_decimal
from bs4 import BeautifulSoup

from bayesdoc.checks.digits import numerals
from bayesdoc.checks.english import left_in_english
from bayesdoc.present.language import language
from bayesdoc.render.reading import readings
from bayesdoc.source.settings import UNCONFIGURED
from bayesdoc.translation import commands


def test_every_locale_groups_its_digits_as_babel_does():
    for identifier in locale_identifiers():
        own = language(identifier.replace("_", "-"))
        assert [unicodedata.digit(sign) for sign in own.digits] == [*range(10)]
        assert own.digits.isascii() == (own.locale.default_numbering_system == "latn")
        latin = own.locale.number_symbols["latn"]
        signs = {own.decimal: latin["decimal"], own.group: latin["group"]}
        signs |= {sign: str(value) for value, sign in enumerate(own.digits)}
        written = own.write("1,234,567.5").translate(str.maketrans(signs))
        # Babel takes the Swiss separator for a quotation mark of its pattern, and drops it.
        assert written.replace("'", "") == format_decimal(1234567.5, locale=own.locale), identifier


@pytest.mark.parametrize(
    ("code", "english", "written"),
    [
        ("hi", "1,234,567", "12,34,567"),
        ("bn", "−1,234,567.5%", "−১২,৩৪,৫৬৭.৫%"),
        ("mr", "1:100,000", "१:१,००,०००"),
        ("my", "12.5%", "၁၂.၅%"),
        ("ar-EG", "1,234.5%", "١٬٢٣٤٫٥٪"),
        ("de-CH", "1,234.5", "1'234.5"),
        ("de", "1,234.5%", "1.234,5\xa0%"),
    ],
)
def test_numbers(code, english, written):
    assert language(code).write(english) == written


def test_a_language_of_each_kind_starts_and_builds(gulls):
    codes = ["bn", "mr", "ne", "my", "ff-Adlm", "zh-Hant", "es-419", "ca-ES-VALENCIA", "dz"]
    for code in codes:
        commands.new(gulls.course(), code)
    assert (built := gulls.run("build")).returncode == 0, built.stdout
    for code in codes:
        page = BeautifulSoup(
            (gulls.root / f"site/{code}/gulls/index.html").read_bytes(), "html.parser"
        )
        assert page.html["lang"] == code


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("我们用贝叶斯\n定理，\n计算。", "我们用贝叶斯定理，计算。"),
        ("これは_大切_です", "これは<em>大切</em>です"),
        ("_先验_很重要，而__似然__也是", "<em>先验</em>很重要，而<strong>似然</strong>也是"),
        ("杀手\n_确实_\n更多", "杀手<em>确实</em>更多"),
        ("叫作**“先验”**的*（概率）*吗", "叫作<strong>“先验”</strong>的<em>（概率）</em>吗"),
        ("**a**, 和**甲*乙*丙**", "<strong>a</strong>, 和<strong>甲<em>乙</em>丙</strong>"),
        ("甲 * 乙 * 丙", "甲 * 乙 * 丙"),
        ("这是_Bayes_。", "这是<em>Bayes</em>。"),
        ("变量my_own_name很长", "变量my_own_name很长"),
        ("代码`一_二_三`不变", "代码<code>一_二_三</code>不变"),
        ("第一行  \n第二行", "第一行<br />\n第二行"),
        ("한국어\n문장 and\nEnglish", "한국어\n문장 and\nEnglish"),
    ],
)
def test_scripts_without_spaces(markdown, html):
    assert UNCONFIGURED.html(markdown) == f"<p>{html}</p>"


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("Covid-19, covid-19, Kovid-19, COVID-19, SARS-CoV-2", []),
        ("感染COVID-19或H1N1的人", []),
        ("H1N1患者有30人", ["30"]),
        ("Under-50", ["50"]),
    ],
)
def test_digits_in_a_name_are_no_number(text, typed):
    assert numerals(text) == typed


@pytest.mark.parametrize(
    ("title", "body", "is_refused"),
    [
        ("PyMC", "```\n    x\n    ```", False),
        ("Stan", "```\n    x\n    ```", False),
        ("By hand", "```\n    x\n    ```", True),
        ("Counts", "x", True),
    ],
)
def test_a_tab_of_code_may_keep_its_name(project, title, body, is_refused):
    for code, heading in (("en", "Home"), ("he", "דף הבית")):
        project.write(f"{code}/index.md", f'# {heading}\n\n=== "{title}"\n    {body}\n')
    ours, english = (project.course().page(code, "index") for code in ("he", "en"))
    section = ours.sections[0]
    found = left_in_english(section, readings(ours)[section.id], readings(english)[section.id])
    assert any(found) == is_refused
