"""What readers of the real course type, and where it takes them."""

import pytest
from playwright.sync_api import expect

from tests.browser.searching import (
    Query,
    first_three_pages,
    open_search,
    query_set,
    ranks,
    search,
    targets,
)

FIRST = {
    "en": {
        "baysian": "bayes-theorem",
        "liklihood": "likelihood",
        "base rate fallacy": "base-rates",
        "base rare": "base-rates",
        "PPV": "medical-tests",
        "my test is positive": "medical-tests",
    },
    "he": {
        "מזודה": "suitcase",
        "בייז": "bayes-theorem",
        "ספאם": "spam-filter",
        "קורלציה": "correlation",
    },
    "fa": {
        "هرز نامه": "spam-filter",
        "قانون بیز": "bayes-theorem",
        "حداقل مربعات": "least-squares",
        "احتمال شرطی چیه": "conditional-probability",
    },
    "it": {"verosimilianza": "likelihood", "calcolatrice": "calculator"},
    "tr": {"olasılk": "conditional-probability updating-beliefs", "prevalans": "medical-tests"},
}
LIKELIHOOD = {
    "en": "What is a likelihood?",
    "he": "מה זה נראות?",
    "fa": "درستنمایی چیست؟",
    "it": "Che cos'è la verosimiglianza?",
    "tr": "Olabilirlik nedir?",
}
ELSEWHERE = {
    "en": "what is a hedgehog",
    "he": "מלפפון",
    "fa": "هندوانه",
    "it": "carciofo",
    "tr": "karpuz",
}


@pytest.mark.parametrize("code", FIRST)
def test_typos_names_questions_and_titles_lead_to_the_lesson(site, page, code):
    wanted = FIRST[code] | {"p-value": "evidence-of-absence", LIKELIHOOD[code]: "likelihood"}
    found = ranks(page, site, [Query(code, "", *case) for case in wanted.items()])
    assert [query.text for query, rank in found.items() if rank != 1] == []
    definition = site.address(code, "glossary") + "#likelihood"
    assert definition in targets(search(page, LIKELIHOOD[code]))[:3]
    assert targets(search(page, ELSEWHERE[code])) == []

    lessons = page.locator(".bd-menu a:has(b):has(bdi:not([lang]))")
    titles = lessons.locator("bdi").all_text_contents()
    shown = first_three_pages(page, titles)
    assert titles
    assert [x for x, pages in zip(targets(lessons), shown, strict=True) if x not in pages] == []


@pytest.mark.parametrize("name", ["tuning", "held-out"])
def test_nine_queries_in_ten_have_the_right_page_in_the_first_three(site, page, name):
    found = ranks(page, site, query_set(name))
    missed = [query.text for query, rank in found.items() if not rank]
    assert len(missed) <= len(found) / 10, missed


@pytest.mark.parametrize("code", ["en", "fa"])
def test_the_glossary_leads_to_the_passage_that_teaches_the_term(site, new_page, code):
    page = new_page(width=360, height=640)
    page.goto(site.address(code, "glossary"))
    assert all("#" in url for url in targets(page.locator("article a[data-match]")))
    page.click("[data-section=correlation] a[data-match]")
    expect(page.locator("a[href$='#correlation'] mark")).to_be_in_viewport(ratio=1)
    expect(page).to_have_url(site.address(code, "correlation") + "#coefficient")


def test_another_name_opens_at_the_term_that_the_lesson_uses(site, page):
    open_search(page, site.address("he", "index"))
    search(page, "קורלציה").first.click()
    expect(page.locator(":focus mark")).to_contain_text("מתאם")
    expect(page.locator(":focus mark")).to_be_in_viewport(ratio=1)
