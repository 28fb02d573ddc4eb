"""`bayesdoc pdf` on the small course in book/, read back from the PDFs and the site."""

import re

import pytest
from bs4 import BeautifulSoup
from mkdocs.config import load_config
from pypdf import PdfReader

from bayesdoc.book.printing import document
from bayesdoc.site.frame import variables
from tests.browser.books import FIGURES, SITE_URL, sample

CHAPTERS = [
    "base-rates.top",
    "bayes-theorem.top",
    "odds.top",
    "suitcase.top",
    "labs.fit-ceres.top",
    "glossary.top",
]


def book(site, code):
    return PdfReader(next(site.rglob(f"bayesdoc-{code}.pdf")))


def text_of(pages):
    return " ".join(" ".join(page.extract_text().split()) for page in pages)


def links(page):
    return [note.get_object() for note in page.get("/Annots", [])]


def book_links(site):
    """Each page of a site that links to a book, with the file that the link leads to."""
    return {
        path: (path.parent / href).resolve()
        for path in site.rglob("index.html")
        for href in re.findall(r'href="([^"]*\.pdf)"', path.read_text("utf-8"))
    }


def test_the_book_has_solutions_settings_and_lab_code_but_no_lesson_code(printed):
    text = text_of(book(printed, "en").pages)
    for kept in ("Counting gives", "Killers 4%", "Bait yes", "nights_observed", "How common"):
        assert kept in text
    for dropped in ("secret_name", "You turned it round", "Welcome"):
        assert dropped not in text


def test_the_contents_lead_to_the_pages_that_they_name(printed):
    reader = book(printed, "en")
    contents = reader.pages[1]
    assert [*dict.fromkeys(link["/Dest"][1:] for link in links(contents))] == CHAPTERS
    titles = [
        "Killer gulls",
        "Plain Markdown",
        "Odds",
        "A notebook lesson",
        "Find Ceres",
        "Glossary",
    ]
    for link, title in zip(CHAPTERS, titles, strict=True):
        index = reader.get_destination_page_number(reader.named_destinations[f"/{link}"])
        assert f"{title} {index + 1}" in text_of([contents])
        assert text_of([reader.pages[index]]).startswith(f"{index + 1}{title}")


def test_links_stay_in_the_book_or_lead_to_the_site(printed):
    found = links(book(printed, "en").pages[2])
    assert {link["/Dest"] for link in found if "/Dest" in link} >= {
        "/glossary.base-rate",
        "/odds.try-it",
    }
    assert {link["/A"]["/URI"] for link in found if "/A" in link} == {SITE_URL}


@pytest.mark.parametrize(
    ("code", "title", "section", "folio"),
    [
        ("he", "שחפים קטלניים", "נסו בעצמכם", "3"),
        ("fa", "مرغ‌های دریایی قاتل", "خودتان امتحان کنید", "۳"),
    ],
)
def test_right_to_left_books_have_a_readable_outline_and_their_digits(
    printed, code, title, section, folio
):
    reader = book(printed, code)
    _, lesson, sections, *_ = reader.outline
    assert (lesson.title, sections[0].title) == (title, section)
    assert reader.get_destination_page_number(lesson) == 2
    assert reader.root_object["/Lang"] == code
    assert folio in text_of([reader.pages[1]])


def test_no_figure_is_split_over_pages(printed):
    pages = [text_of([page]) for page in book(printed, "en").pages]
    starts, ends = (
        [next(n for n, text in enumerate(pages) if f"{name} {end}" in text) for name in FIGURES]
        for end in ("top", "last")
    )
    assert starts == ends
    assert len(set(starts)) > 1


def test_images_are_printed_and_icons_are_not_stored_as_bitmaps(printed):
    images = [image for page in book(printed, "en").pages for image in page.images]
    assert sorted(found.image.size for found in images) == [(30, 30), (40, 40)], "the author's own"
    assert (printed / "bayesdoc-en.pdf").stat().st_size < 400_000


def test_ids_are_unique_across_lessons_and_every_reference_holds(tmp_path):
    config = load_config(str(sample(tmp_path).root / "mkdocs.yml"))
    config.plugins.on_config(config)
    plugin = config.plugins["bayesdoc"]
    plugin.prepare(config)
    html = document(
        variables(plugin.outlines["he"], "./", {}, frozenset()) | {"config": config},
        config.theme.get_env(),
    )
    ids = [element["id"] for element in BeautifulSoup(html, "html.parser").select("[id]")]
    assert len(ids) == len(set(ids))
    references = re.findall(r'(?:href="#|url\(#|aria-labelledby=")([^")]+)', html)
    assert {"he.odds.flock-icon0", "he.base-rates.flock-icon0"} <= set(references) <= set(ids)
    assert not re.search('<a [^>]*href="(?!#|https://)', html)


def test_every_page_links_to_the_book_of_its_language(printed):
    found = book_links(printed)
    assert set(found) == set(printed.rglob("index.html"))
    assert found[printed / "fa/labs/fit-ceres/index.html"] == printed / "fa/bayesdoc-fa.pdf"
    assert set(found.values()) == set(printed.rglob("*.pdf"))
    assert not (printed / "book.html").exists()


def test_a_site_links_only_to_the_books_that_it_has(tmp_path):
    project, site = sample(tmp_path / "course"), tmp_path / "out"
    assert project.run("pdf", "--lang", "he", "--site-dir", site).returncode == 0
    assert (
        [*{*book_links(site).values()}] == [*site.rglob("*.pdf")] == [site / "he/bayesdoc-he.pdf"]
    )
    assert project.run("build", "--site-dir", site).returncode == 0
    assert book_links(site) == {}


def test_without_a_browser_the_command_says_so_and_keeps_the_last_site(project, monkeypatch):
    project.run("build")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(project.root / "no-browsers"))
    result = project.run("pdf")
    assert result.returncode == 1
    assert "playwright install chromium" in result.stdout
    assert "Traceback" not in result.stdout
    assert (project.root / "site/index.html").is_file()
    assert book_links(project.root / "site") == {}
