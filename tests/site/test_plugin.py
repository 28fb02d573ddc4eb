"""What the plugin publishes, read from the built files."""

import json
import shutil

import pytest
from bs4 import BeautifulSoup

from bayesdoc.site.commands import build
from bayesdoc.site.opening import split
from bayesdoc.source.findings import CourseError

LESSON = """
    # Odds

    ```python exec="on" id="bet"
    from fractions import Fraction

    chance = Fraction(5, 13)
    ```

    The chance is {{ chance:percent }}.

    ## Repeats {#repeats}

    Again.
"""


@pytest.fixture(autouse=True)
def no_addresses(monkeypatch):
    for name in ("SITE_URL", "REPO_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def built(project):
    """`built()` builds the project and returns a reader of its pages."""
    project.write("en/odds.md", LESSON)

    def built():
        build(project.root / "mkdocs.yml")
        return lambda name: BeautifulSoup(
            (project.root / "site" / name).read_text("utf-8"), "html.parser"
        )

    return built


def links(page, selector):
    return [link["href"] for link in page.select(selector)]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_nav_skips_unwritten_pages_and_appends_unlisted_ones(project, built):
    project.write("en/base-rates.md", "# Base rates\n")
    project.write("en/glossary.md", "# Glossary\n")
    project.write("en/afterword.md", "# Afterword\n")
    page = built()("odds/index.html")
    titles = [link.text for link in page.select(".bd-menu a")]
    assert titles[:5] == ["Home", "1 Base rates", "2 Odds", "Review and progress", "Glossary"]
    assert titles[-1] == "Afterword"
    assert page.select_one(".bd-menu [aria-current=page]").text == "2 Odds"
    assert links(page, "a[rel=prev], a[rel=next]") == ["../base-rates/", "../review/"]


@pytest.mark.parametrize(
    ("group", "cause"),
    [("extras: [odds]", "has no title"), ("labs: odds", "must be a plain list")],
)
def test_a_bad_nav_group_is_reported_with_its_line(project, built, group, cause):
    (project.root / "mkdocs.yml").write_text(
        f"site_name: x\ntheme: material\nplugins: [bayesdoc]\nnav:\n  - {group}\n"
    )
    with pytest.raises(CourseError, match=f"mkdocs.yml:5: .*{cause}"):
        built()


def test_an_untranslated_lesson_is_english_inside_a_persian_page(project, built):
    project.write("fa/strings/site.txt", "part_evidence => آزمون و شاهد\nlesson => درس {number}\n")
    page = built()("fa/odds/index.html")
    assert (page.html["lang"], page.html["dir"], page.body["dir"]) == ("fa", "rtl", "rtl")
    assert (page.article["lang"], page.article["dir"]) == ("en", "ltr")
    assert page.select_one(".bd-notice")
    assert page.select_one(".bd-eyebrow").text.split() == ["درس", "۱", "آزمون", "و", "شاهد"]
    assert page.select_one("a[rel=prev] small").text == "قبلی"
    assert all(url.startswith("../../fa/") for url in links(page, ".bd-menu a, .bd-neighbours a"))


@pytest.mark.parametrize(
    ("code", "direction", "previous"),
    [("yi", "rtl", "Previous"), ("de-CH", "ltr", "Zurück"), ("ar", "rtl", "السابقة")],
)
def test_any_language_builds_whether_or_not_material_knows_it(
    project, built, code, direction, previous
):
    (project.docs / code).mkdir()
    page = built()(f"{code}/odds/index.html")
    assert (page.html["lang"], page.html["dir"]) == (code, direction)
    assert page.select_one("a[rel=prev] small").text == previous


def test_the_switcher_leads_to_the_same_page_or_from_a_manual_to_the_home_page(project, built):
    project.write("en/manual/authors.md", "# Authors\n")
    (project.docs / "he").mkdir()
    read = built()
    assert links(read("he/odds/index.html"), ".bd-languages a") == ["../../odds/", "../../he/odds/"]
    assert links(read("manual/authors/index.html"), "a[hreflang=he]") == ["../../he/"]
    assert not read("odds/index.html").select("link[rel=alternate]")


def test_the_404_page_speaks_every_language_and_knows_the_sub_path(project, built, monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://example.org/course/")
    project.write("he/strings/site.txt", "not_found => אין דף בכתובת הזאת.\n")
    (project.docs / "tr").mkdir()
    page = built()("404.html")
    assert page.html["lang"] == "en"
    assert links(page, "article a") == ["/course/", "/course/he/", "/course/tr/"]
    assert "אין דף" in page.select_one("article [lang=he][dir=rtl]").text
    assert links(page, "link") == ["data:,"]


def test_edit_links_wait_for_the_repository_address(built, monkeypatch):
    assert links(built()("odds/index.html"), ".bd-edit") == []
    monkeypatch.setenv("REPO_URL", "https://example.org/our/course")
    read = built()
    assert links(read("odds/index.html"), ".bd-edit") == [
        "https://example.org/our/course/edit/main/docs/en/odds.md"
    ]


def test_empty_addresses_count_as_unset(built, monkeypatch):
    # A workflow passes an unset variable as an empty one.
    for name in ("SITE_URL", "REPO_URL"):
        monkeypatch.setenv(name, "")
    assert links(built()("odds/index.html"), ".bd-edit, link[rel=canonical]") == []


def test_titles_and_strings_stay_text(project, built):
    project.write("en/base-rates.md", '# Cats & "dogs" < mice\n\nAbout `"cats"` & dogs.\n')
    project.edit("en/strings/site.txt", "Tests and evidence", "Tests & `<i>`")
    read = built()
    page = read("odds/index.html")
    assert page.select_one("a[rel=prev] bdi").decode_contents() == "Cats &amp; “dogs” &lt; mice"
    assert page.select_one(".bd-eyebrow span").text == "Tests & `<i>`"
    description = read("base-rates/index.html").select_one("meta[name=description]")
    assert description["content"] == 'About "cats" & dogs.'


def test_the_body_is_not_run_through_markdown_again(project, built):
    project.write("en/base-rates.md", "# Stars\n\nKeep \\*these\\* stars.\n")
    built()
    published = (project.root / "site/base-rates/index.html").read_text("utf-8")
    opening, rest = split(project.html("base-rates"))
    assert "Keep *these* stars." in opening
    assert opening in published
    assert rest in published.partition(opening)[2]


def test_the_browser_gets_its_language_and_the_way_to_the_root(project, built):
    (project.docs / "tr").mkdir()
    settings = json.loads(built()("tr/odds/index.html").select_one("#bd-config").text)
    assert (settings["root"], settings["language"]["percent"]) == ("../../", "%#")
    assert {key.partition(".")[0] for key in settings["strings"]} - {"search"} == {"reader"}


def test_no_source_and_nothing_unused_is_published(project, built):
    project.write("en/notes.html", "<p>private</p>")
    built()
    names = set(contents(project.root / "site"))
    assert not [name for name in names if name.endswith((".txt", ".md", ".map", ".sh"))]
    assert not [name for name in names if "lunr" in name or "notes" in name]
    fonts = [name for name in names if name.endswith(".woff2")]
    assert fonts
    assert all(font.replace(".woff2", ".LICENSE") in names for font in fonts)


def test_cold_cached_and_plain_mkdocs_builds_give_the_same_bytes(project, built, monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://example.org/course/")
    (project.docs / "fa").mkdir()
    site = project.root / "site"
    assert project.run("build").returncode == 0
    cold = contents(site)
    assert b"<loc>https://example.org/course/fa/odds/</loc>" in cold["sitemap.xml"]
    shutil.rmtree(site)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")  # Another day, as MkDocs sees it.
    result = project.run("build", "--strict", module="mkdocs")
    assert result.returncode == 0, result.stdout
    assert contents(site) == cold
