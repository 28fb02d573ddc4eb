"""The notebooks that readers download: what they say, and that they run."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from nbclient import NotebookClient

from bayesdoc.present.tex import convert
from bayesdoc.render.first_cell import with_wheel
from bayesdoc.run.pages import run_pages
from bayesdoc.site import commands
from bayesdoc.site.content import render_course
from bayesdoc.site.downloads import notebook_url
from bayesdoc.site.finishing import Addresses
from bayesdoc.site.settings import open_course
from bayesdoc.source.tasks import tasks

DOCS = Path(__file__).parents[2] / "docs"
COURSE = open_course(DOCS.with_name("mkdocs.yml"))
WITH_CODE = [
    slug
    for slug in COURSE.slugs
    if slug != "index" and COURSE.english(slug).blocks and not COURSE.english(slug).is_manual
]
UNPUBLISHED = ""
PUBLISHED = "https://example.org/course/"
LESSON = """
    # Gulls

    ```python exec="on" id="trap"
    CODE
    ```

    WORDS {{ share:percent }}, {{ low }}–{{ high }}, [home](index.md).

    $$x = {{ share:fraction }} = {{ share:percent }}$$

    !!! exercise
        Q [[ share:percent ]]

        !!! mistake "{{ low }}"
            Wrong.

        ??? solution
            A *{{ share:decimal }}*
"""


def download(project, code, words="Parole", addresses=UNPUBLISHED):
    source = "from bayesdoc.lesson import exact\n    share, low, high = exact('5/13'), 10, 20"
    project.write("en/gulls.md", LESSON.replace("CODE", source).replace("WORDS", "Words"))
    if code != "en":
        project.write(f"{code}/gulls.md", LESSON.replace("    CODE\n", "").replace("WORDS", words))
    rendered = render_course(project.course(), code, addresses=Addresses(addresses))
    return cells(notebooks(rendered, "gulls")[code])


def notebooks(rendered, slug):
    finished = rendered.finished[slug]
    made = {page.language: finished.notebooks[notebook_url(page)] for page in finished.pages}
    return {code: with_wheel(notebook).decode() for code, notebook in made.items()}


def cells(text):
    nbformat.validate(json.loads(text))
    return nbformat.reads(text, as_version=4).cells


def sources(found, kind):
    return [cell.source for cell in found if cell.cell_type == kind]


def shown(markdown):
    """As a notebook's viewer would: CommonMark with tables and raw HTML."""
    return BeautifulSoup(MarkdownIt().enable("table").render(markdown), "html.parser")


@pytest.mark.parametrize(
    ("code", "prose", "tex"),
    [
        ("en", "38.5%", r"$$x = {\frac{5}{13}} \approx {38.5\%}$$"),
        ("tr", "%38,5", r"$$x = {\frac{5}{13}} \approx {\%38{,}5}$$"),
        ("fa", "۳۸٫۵٪", r"$$x = {\frac{\text{۵}}{\text{۱۳}}} \approx {\text{۳۸٫۵٪}}$$"),
    ],
)
def test_values_are_filled_in_the_readers_notation(project, code, prose, tex):
    text = download(project, code)[-1].source
    assert prose in text
    assert tex in text


def test_a_solution_is_folded_inside_its_exercise_and_feedback_is_left_out(project):
    page = shown(download(project, "en")[-1].source)
    assert page.select_one("blockquote details:not([open]) summary").text == "Solution"
    assert page.select_one("details em").text == "0.385"
    assert "Q ______" in page.text
    assert "Wrong" not in page.text


def test_right_to_left_text_keeps_ranges_and_formulas_left_to_right(project):
    page = shown(download(project, "he", "מילים")[-1].source)
    text = page.select_one("div[dir=rtl][lang=he]")
    assert "\u2066\u206610\u2069–\u206620\u2069\u2069" in text.text
    assert all("text-align:right" in paragraph.span["style"] for paragraph in text.select("p"))
    assert text.select_one("blockquote details em").text == "\u20660.385\u2069"
    assert text.select_one("span[dir=ltr]").text.startswith("$$x")


def test_links_use_the_published_address_or_plain_words(project):
    *_, last = download(project, "it", addresses=PUBLISHED)
    assert shown(last.source).a["href"] == "https://example.org/course/it/"
    *_, last = download(project, "it")
    assert ", home." in last.source


@pytest.mark.parametrize("words", [r"a < b, \$ o \$", r"\[x\]\[y\] \~\~z\~\~", "Ecco!"])
def test_a_translations_marks_stay_text(project, words):
    page = shown(download(project, "it", words)[-1].source)
    assert page.p.text.startswith(words.replace("\\", ""))
    assert not re.search(r"\$.*\$", "\n".join(page.p.strings))


def test_an_interface_string_stays_text(project):
    project.write("it/strings/page.txt", "solution => a < b &amp; *c*\n")
    page = shown(download(project, "it")[-1].source)
    assert page.summary.text == "a < b &amp; *c*"


def test_a_page_links_to_its_notebook_only_if_it_has_code(project):
    download(project, "he")
    commands.build(project.root / "mkdocs.yml")
    page = project.root / "site/he/gulls/index.html"
    link = BeautifulSoup(page.read_text("utf-8"), "html.parser").select_one("a[download]")
    assert len(sources(cells((page.parent / link["href"]).read_text("utf-8")), "code")) == 2
    assert ".ipynb" not in (project.root / "site/he/index.html").read_text("utf-8")


@pytest.fixture(scope="module")
def real_pages():
    return render_course(COURSE)


@pytest.mark.parametrize("slug", WITH_CODE)
def test_a_real_download_runs_and_has_the_same_code_in_every_language(real_pages, slug, tmp_path):
    texts, [(_, run)] = notebooks(real_pages, slug), run_pages(COURSE, [slug])
    english = nbformat.reads(texts["en"], as_version=4)
    for text in texts.values():
        found = cells(text)
        ours, theirs = ("".join(sources(x, "code")) for x in (found, english.cells))
        assert ours.split("\n")[2:] == theirs.split("\n")[2:], "below the opening comments"
        for markdown in sources(found, "markdown"):
            assert not re.search(r"[\ue000\ue001]|!!!|\?\?\?|9870000", markdown)
            unfenced = re.sub(r"(?ms)^```.*?^```$", "", markdown)
            assert not shown(unfenced).select("pre:not(details pre)"), "an indent made code"
            for tex in re.findall(r"\$+([^$]+)\$+", markdown):
                assert convert(tex, False).startswith("<math")

    NotebookClient(english, timeout=120, resources={"metadata": {"path": tmp_path}}).execute()
    ran = [cell for cell in english.cells if cell.cell_type == "code"]
    page = COURSE.english(slug)
    unseen = {block for task in tasks(page) for block in (task.solution, *task.mistakes)}
    blocks = [block for block in page.blocks if block not in unseen]
    for block, cell in zip(blocks, ran[1:], strict=True):
        rich = [o.data for o in cell.outputs if {"text/html", "image/png"} & {*o.get("data", ())}]
        pictures = [data for data in rich if 'class="dataframe"' not in data.get("text/html", "")]
        assert len(pictures) == (block.id in run.outputs), block.id
