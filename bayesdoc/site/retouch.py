"""Write a preview. Most edits change one page, and the others need not be framed again."""

from pathlib import Path

from mkdocs.commands.build import _build_page
from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation

from bayesdoc.render.outline import Outline
from bayesdoc.site.embeds import live_examples
from bayesdoc.site.plugin import CoursePlugin, FinishedPage, generated, is_customised


class Written:
    """What is in a preview's folder, once `plugin` has prepared it and `write` has run."""

    def __init__(self, plugin: CoursePlugin, config: MkDocsConfig) -> None:
        self._plugin, self._config = plugin, config
        self._finished, self._outlines = plugin.rendered.finished, plugin.outlines
        self._surroundings = _surroundings(plugin, config)

    def write(self, earlier: "Written | None", url: str) -> None:
        config = self._config
        # There is no telling what a teacher's own templates, plugins and hooks take from a page.
        is_plain = len(config.plugins) == 1 and not is_customised(config)
        if is_plain and earlier and earlier._surroundings == self._surroundings:
            self._retouch(earlier)
        else:
            run_mkdocs(config, serve_url=url)

    def _retouch(self, earlier: "Written") -> None:
        config = self._config
        edited = {s for s, done in self._finished.items() if done is not earlier._finished[s]}
        for slug in edited:
            for named in self._plugin.files_beside(slug, config).items():
                generated(config, *named).copy_file()
        for code, outline in self._outlines.items():
            for slug, entry in outline.entries.items():
                if slug in edited or entry != earlier._outlines[code].entries[slug]:
                    page = FinishedPage(outline, entry, config)
                    page.render(config, Files([]))
                    _build_page(page, config, [], Navigation([], []), config.theme.get_env())


def _surroundings(plugin: CoursePlugin, config: MkDocsConfig) -> object:
    """All that reaches beyond its own page, and the names of the files."""
    rendered, course = plugin.rendered, plugin.rendered.course
    return (
        (config, plugin.package, rendered.style_names, rendered.unpinned),
        ([*course.languages], course.redirects.texts, plugin.labs.is_runtime_missing),
        [(_menu(outline), plugin.script_data(outline)) for outline in plugin.outlines.values()],
        {uri: _state(content) for uri, content in plugin.own_files.items()},
        {
            slug: (*done.made, *done.notebooks, *(x.lacks for x in done.labs.values()))
            for slug, done in rendered.finished.items()
        },
    )


def _menu(outline: Outline) -> object:
    return outline.strings, [
        (part.title, x.url, x.number, x.page.title, x.page.content_language, *live_examples(x.page))
        for part in outline.parts
        for x in part.entries
    ]


def _state(content: Path | bytes | str) -> object:
    if not isinstance(content, Path):
        return content
    found = content.stat()
    return content, found.st_size, found.st_mtime_ns, found.st_ctime_ns
