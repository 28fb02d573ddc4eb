"""A page with no placeholder reads as stock Material shows it, or the checker names the cause."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import Markdown
from mkdocs.config import load_config
from turbohtml import Element, Text, parse_fragment

from bayesdoc.checks.pages import english_faults
from bayesdoc.render.edition import Inputs
from bayesdoc.render.page import render
from bayesdoc.run.results import Run
from bayesdoc.translation.editions import english_edition
from tests.conftest import Project

WORDS = st.sampled_from(["gull", "the trap", "שחף", "it's", "a < b", "R&D", "x_y", "(c)", "->"])
MARKS = [
    "*{}*", "**{}**", "_{}_", "`{}`", "~~{}~~", "=={}==", "^^{}^^", "[{}](index.md)", "<b>{}</b>",
    '[{}](https://example.org "T")', "[{}][home]", "{}[^note]", "{} PPV", "{} ++ctrl+c++", '"{}"',
    "{}  \nmore", "{}\nmore", "{} <!-- hidden -->", "![{}](gull.svg)", "*{}*{{ .big }}", "\\*{}",
    "{} <https://example.org>", "{} :material-check:", "{} &amp; &mdash;", "{}", "{}", "{}",
]  # fmt: skip
SLIPS = ["{} *", "{} [", "{} ](", "{}[^lost]", "{} <odd>", "{} `", "{}\n- item", "{} ~~", "{} |"]


def formatted(patterns, inner):
    return st.builds(str.format, st.sampled_from(patterns), inner)


def indented(text, prefix="    "):
    return re.sub("(?m)^(?=.)", prefix, text)


phrases = formatted(MARKS * 6 + SLIPS, WORDS | formatted(MARKS, WORDS))
lines = st.lists(phrases, min_size=1, max_size=3).map(" ".join)
short = lines.filter(lambda text: "\n" not in text)
leaves = lines | formatted(
    [
        "- {}\n- two", "1. {}\n2. two", "- [x] {}\n- [ ] two", "Term\n:   {}", "---\n\n{}",
        "| a | b |\n|:--|--:|\n| {} | c |", "```python\nx = '{}'\n```", "### {}", "{}\n{{ .wide }}",
        '```text title="T"\n# {}\n```', "- one\n    - {}", "- one\n  - {}",
    ],
    short,
)  # fmt: skip
CONTAINERS = [
    '!!! note "T"\n{}',
    "!!! tip\n\n{}",
    '??? info "T"\n{}',
    '=== "T"\n{}',
    "- item\n\n{}",
]
blocks = st.recursive(
    leaves,
    lambda inner: (
        formatted(CONTAINERS, inner.map(indented))
        | inner.map(lambda text: re.sub("(?m)^", "> ", text))
        | formatted(['<div class="grid" markdown>\n\n{}\n\n</div>'], inner)
    ),
    max_leaves=3,
)
headings = formatted(["## {}", "## {} ##", "{}\n---"], short)
DEFINITIONS = "[home]: index.md\n\n[^note]: A *note*.\n\n*[PPV]: a value"
pages = st.lists(blocks | blocks | headings, min_size=1, max_size=4).map("\n\n".join)


def outline(node):
    """Tags and words. Wrappers that only carry a style, and the curl of quotes, do not count."""
    if isinstance(node, Text):
        return node.data.translate(str.maketrans("“”‘’", "\"\"''"))
    if not isinstance(node, Element):
        return ""
    inner = "".join(map(outline, node))
    if node.matches("section.bd-section, .bd-table, pre span") or (node.tag == "p" and not inner):
        return inner
    names = ("id", "class", "start", "style", "alt", "type", "for")
    # Where headings repeat or hold a link, which of them gets which id may differ.
    names = names[1:] if re.fullmatch(r"h\d", node.tag) else names
    kept = " ".join(f"{name}={node.attr(name)}" for name in names if name in node.attrs)
    return f"<{node.tag} {kept}>{inner}</{node.tag}>"


def normal(html):
    # Material reads out a comment in a picture's description. We never show one.
    text = outline(parse_fragment(html)).replace("<!-- hidden -->", "")
    text = re.sub(r"\s+", " ", text)
    return re.sub(
        r" ?(</?(?:p|div|li|[ou]l|h\d|hr|table|d[ltd]|details|blockquote)\b[^>]*>) ?", r"\1", text
    )


def test_a_comment_in_a_description_is_not_read_out(project):
    project.write("en/gull.svg", "<svg/>")
    project.write("en/page.md", '# Top\n\n![A <!-- check -->gull](gull.svg "Grey<!-- or? -->")\n')
    (picture,) = parse_fragment(project.html("page")).select("img")
    assert (picture.attr("alt"), picture.attr("title")) == ("A gull", "Grey")


def test_text_and_structure_equal_stock_materials(tmp_path):
    project = Project(tmp_path)
    project.write("en/gull.svg", "<svg/>")
    config = load_config(str(tmp_path / "mkdocs.yml"))
    stock = Markdown(extensions=config.markdown_extensions, extension_configs=config.mdx_configs)
    first, verdicts = project.course(), []

    @settings(derandomize=True, max_examples=400, deadline=None, database=None)
    @given(pages)
    def compare(body):
        definitions = DEFINITIONS * bool(re.search(r"\[home|\[\^note|PPV", body))
        text = f"# Top\n\n{body}\n\n{definitions}\n"
        project.write("en/page.md", text)
        course = type(first)(first.docs, first.settings)
        faults = english_faults(course, course.english("page"), Run())
        verdicts.append(not faults)
        assert all(1 <= fault.line <= text.count("\n") for fault in faults)
        if not faults:
            ours = render(Inputs.of(course, english_edition(course, "page"), Run()), {})
            assert normal(ours.html) == normal(stock.reset().convert(text))

    compare()
    # A checker that refused everything would pass the comparison too.
    assert sum(verdicts) > 0.6 * len(verdicts)
