"""Give a block to markdown-exec, which reads its options, runs it and lays out source and result.

Its own Python formatter drops a block's last value and lets an exception pass, so ours is made of
the same parts, by its own recipe.
"""

import ast
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from typing import Any

import markdown_exec
from markdown import Markdown
from markdown_exec._internal.formatters import bash, console, pycon, python, sh
from markdown_exec._internal.formatters._exec_python import exec_python_interactive

from bayesdoc.present.canvas import Canvas
from bayesdoc.present.tokens import mark, token
from bayesdoc.run.outputs import Outputs, Raw, as_html
from bayesdoc.run.results import EXAMPLE
from bayesdoc.run.showing import ends_in_semicolon
from bayesdoc.source.model import Block
from bayesdoc.source.settings import Extensions

SHELLS = {"sh": sh._run_sh, "bash": bash._run_bash, "console": sh._run_sh}
_PROMPTS = {"pycon": pycon._transform_source, "console": console._transform_source}
_LISTING_OPTIONS = ("title", "linenums", "hl_lines")


def converter(extensions: Extensions) -> Markdown:
    """The course's Markdown, with what markdown-exec needs for tabs."""
    names = [*dict.fromkeys([*extensions.names, "pymdownx.tabbed"])]
    markdown_exec.markdown_config.save(names, extensions.configs)
    return extensions.converter()


def runnable(block: Block) -> str:
    """A block's code without its prompts."""
    return _PROMPTS[block.language](block.code)[0] if block.language in _PROMPTS else block.code


def run_block(
    block: Block, markdown: Markdown, root: Path, outputs: Outputs, run_python: Callable[[], None]
) -> str:
    """The block as HTML, with a token for each picture. `workdir` starts from `root`."""
    options: dict[str, Any] = {}
    inputs = {"exec": "on", "id": block.id, "tabs": f"{mark('page.code')}|{mark('page.result')}"}
    markdown_exec.validator(block.language, inputs | dict(block.options), options, {}, markdown)
    is_html, is_interactive = options["html"], options["interactive"]
    is_text = bool(options["result"] or is_interactive or options["source"] == "console")

    def run(code: str, returncode: int, **_: Any) -> str:
        if block.is_example:
            return EXAMPLE
        with outputs.capturing():
            if block.language == "md":
                outputs.write(code)
            elif block.language in SHELLS:
                outputs.write(_run_shell(block.language, code, returncode))
            else:
                run_python()
        if is_html:
            outputs.shown[:] = (
                as_html(x.content) if isinstance(x, Raw) else x for x in outputs.shown
            )
        if not is_text or is_html:
            return "".join(map(output_html, outputs.shown, range(len(outputs.shown))))
        if not all(isinstance(shown, Raw) and not shown.is_html for shown in outputs.shown):
            raise ValueError("its options ask for text, but it shows a picture or a table")
        return "".join(shown.content for shown in outputs.shown if isinstance(shown, Raw)).rstrip()

    options |= {
        "html": is_html or not is_text,
        "result": options["result"] or "pycon" * is_interactive,
        "update_toc": False,
        "extra": {k: v for k, v in options["extra"].items() if k in _LISTING_OPTIONS},
        "workdir": options["workdir"] and root / options["workdir"],
    }
    transform = None if is_interactive else _PROMPTS.get(block.language)
    return str(
        markdown_exec.base_format(
            language=block.language,
            run=run,
            code=block.code,
            md=markdown,
            transform_source=transform,
            **options,
        )
    )


def source_html(block: Block, markdown: Markdown) -> str:
    """The listing of a block that does not say where its source goes."""
    options = {key: value for key, value in block.options if key in _LISTING_OPTIONS}
    fence = markdown_exec.add_source(
        source=block.code,
        location="above",
        output="",
        language=block.language,
        tabs=("", ""),
        **options,
    )
    return markdown.reset().convert(fence)


def output_html(shown: Raw | Canvas, position: int) -> str:
    if isinstance(shown, Canvas):
        return token("p", position)
    text = shown.content
    html = text if shown.is_html else f"<pre><code>{escape(text.rstrip(), False)}</code></pre>"
    return f'<div class="bd-result" dir="ltr" lang="en">{html}</div>'


def _run_shell(language: str, code: str, returncode: int) -> str:
    try:
        return SHELLS[language](code, returncode=returncode)
    except markdown_exec.ExecutionError as error:
        said = " ".join(str(error).split("\n")[1:-1]).strip()
        raise ChildProcessError(f"it ended with code {error.returncode}. {said}") from None


def evaluate(
    block: Block, code: str, path: str, namespace: dict[str, Any], outputs: Outputs, claims: bool
) -> None:
    """Run Python as the lines of the page at `path`, and show what a notebook or a prompt would."""
    for line, echo, source in _inputs(block, code):
        outputs.write(echo)
        padded = "\n" * line + source
        module: Any = ast.parse(padded, path)
        if not claims:
            module = _WithoutClaims().visit(module)
        is_silenced = bool(module.body) and ends_in_semicolon(padded, module.body[-1])
        result = exec_python_interactive(module, path, namespace)
        if result is not None and echo:
            outputs.write(f"{result!r}\n")
        elif result is not None and not is_silenced:
            outputs.display(result)


def _inputs(block: Block, code: str) -> Iterator[tuple[int, str, str]]:
    if block.language != "pycon":
        yield block.line, "", code
    elif dict(block.options).get("interactive", "no").lower() in ("", "no", "off", "false", "0"):
        lines = (line[4:] * line.startswith((">>> ", "... ")) for line in code.split("\n"))
        yield block.line, "", "\n".join(lines)
    else:
        for entry in python._InteractiveInput.split(code, "<block>"):
            echo = "".join(f"{line}\n" for line in entry.display_lines)
            yield block.line + entry.lineno, echo, "\n".join(entry.src_lines)


class _WithoutClaims(ast.NodeTransformer):
    def visit_Assert(self, node: ast.Assert) -> ast.Pass:
        return ast.copy_location(ast.Pass(), node)
