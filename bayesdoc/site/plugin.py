"""The MkDocs plugin: one pass that frames the finished pages of every language."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from bayesdoc.render.first_cell import with_wheel
from bayesdoc.render.outline import MenuItem, Outline
from bayesdoc.run import ledger
from bayesdoc.search.index import index, index_url
from bayesdoc.site import (
    disk,
    downloads,
    embeds,
    frame,
    material,
    offline,
    progress,
    publishing,
    translators,
)
from bayesdoc.site.content import RenderedCourse, render_course
from bayesdoc.site.finishing import Addresses
from bayesdoc.site.labs import NO_RUNTIME, Labs
from bayesdoc.site.preview import index_on_demand
from bayesdoc.site.restart import has_other_source, package_state, restart
from bayesdoc.site.settings import course_of
from bayesdoc.source.files import PACKAGE
from bayesdoc.source.findings import CourseError, Finding
from bayesdoc.source.progress_bar import with_progress
from bayesdoc.source.urls import book_url, page_url


class FinishedPage(Page):
    """A page whose HTML is final, so that MkDocs runs no Markdown on it."""

    def __init__(self, outline: Outline, entry: MenuItem, config: MkDocsConfig) -> None:
        file = File.generated(
            config, f"{entry.url}index.md", content="", inclusion=InclusionLevel.NOT_IN_NAV
        )
        if entry.page.source:
            file.edit_uri = entry.page.source.relative_to(config.docs_dir).as_posix()
        super().__init__(entry.page.title, file, config)
        self.update_date = "1970-01-01"  # Or today's date would go into sitemap.xml.gz.
        self.outline = outline
        self.rendered = entry.page

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = self.rendered.html
        # Material's "skip to content" link leads to the first item.
        self.toc = TableOfContents([AnchorLink(self.rendered.title, "bd-content", 1)])


def generated(config: MkDocsConfig, uri: str, content: Path | bytes | str) -> File:
    if isinstance(content, Path):
        return File.generated(config, uri, abs_src_path=str(content))
    return File.generated(config, uri, content=content)


def _root(url: str) -> str:
    return "../" * url.count("/") or "./"


def is_customised(config: MkDocsConfig) -> bool:
    return bool(config.extra_javascript or config.extra_css or config.theme.custom_dir)


class Options(Config):  # type: ignore[no-untyped-call]
    lessons = config_options.Optional(config_options.ListOfItems(config_options.Type(str)))
    """The lessons and labs to keep, if not all."""


class CoursePlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    rendered: RenderedCourse
    outlines: dict[str, Outline]
    books: Mapping[str, Sequence[str]] = MappingProxyType({})
    """The formats of each language's books, which are made at the end."""
    serving = False
    package: Mapping[str, int]
    """When each of bayesdoc's own files changed, in a preview."""
    own_files: dict[str, Path | bytes | str]
    """The authors' images, data, styles and scripts, by their addresses."""
    _prepared = False
    _site: Path | None = None
    """The site's folder, while MkDocs writes to a draft."""

    def prepare(self, config: MkDocsConfig, only: str | None = None) -> None:
        """Render the course for the next build, or raise `CourseError` or `ValueError`."""
        if self.serving:
            earlier, now = self.package, package_state()
            if has_other_source(earlier, now):
                restart(config, only)
            self.package = now
        else:
            # MkDocs empties the folder that it is given, so it never gets the real one.
            site = Path(config.site_dir).resolve()
            config.site_dir, self._site = str(publishing.claim(site)), site
        course = course_of(config, self.serving)
        addresses = Addresses(config.site_url or "", config.repo_url or "", config.edit_uri or "")
        self.rendered = rendered = render_course(course, only, self.serving, addresses)
        for note in (*rendered.notes, *rendered.unpinned):
            logging.getLogger("mkdocs").info("%s", note.as_note)
        self.labs = Labs({slug: done.labs for slug, done in rendered.finished.items()})
        if self.labs.is_runtime_missing:
            logging.getLogger("mkdocs").info("%s", NO_RUNTIME)
        codes = [only] if only else course.languages
        self.outlines = {code: Outline.of(course, rendered.pages, code) for code in codes}
        shared = {uri: x for done in rendered.finished.values() for uri, x in done.shared.items()}
        self.own_files = shared | dict(downloads.extras(course, config))
        self._prepared = True

    def indexes(self) -> dict[str, Callable[[], bytes]]:
        """What makes each language's search index, by its address."""
        return {
            index_url(code): partial(index, outline, self.rendered.records(code))
            for code, outline in self.outlines.items()
        }

    def script_data(self, outline: Outline) -> dict[str, dict[str, Any]]:
        code, course = outline.language.code, self.rendered.course
        decks = {slug: done.decks.get(code) for slug, done in self.rendered.finished.items()}
        return progress.script_data(course, outline, decks, self.labs)

    def files_beside(self, slug: str, config: MkDocsConfig) -> dict[str, str | bytes]:
        """All that goes with one page, in each language."""
        done = self.rendered.finished[slug]
        files = done.made | {url: with_wheel(x) for url, x in done.notebooks.items()}
        for page in done.pages:
            outline = self.outlines[page.language]
            context = self._context(outline, _root(outline.url(slug)))
            files.update(embeds.embedded(page, context, config.theme.get_env()))
        return files

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self._site, self.books = None, {}  # MkDocs keeps one plugin for all commands of a process.
        self.package = package_state() if self.serving else {}

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> LiveReloadServer:
        server.watch(str(PACKAGE))
        if (pinned := ledger.folder(self.rendered.course)).is_dir():
            server.watch(str(pinned))
        index_on_demand(server, self.indexes)
        return server

    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        if not isinstance(config.theme, material.CourseTheme):
            config.theme = material.CourseTheme(**config.theme)
        # `nav` holds slugs for the outline; MkDocs would look for them as files.
        config.validation.nav.not_found = logging.DEBUG
        if not config.repo_url:
            config.edit_uri = None
        return config

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # A preview's folder is emptied next, so a fault must be found by now.
        try:
            if not self._prepared:
                self.prepare(config)
        except (CourseError, ValueError) as error:
            raise PluginError(str(error)) from error
        self._prepared = False

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Replace the files of docs/, of which only what the pages use is published."""
        # There is no telling what a teacher's own scripts, styles and templates rely on.
        is_custom = is_customised(config)
        bundles = material.bundles(None if is_custom else self.rendered.style_names)
        self._opening_styles = "" if is_custom else material.opening_styles()
        self._said = material.said()
        self._versions = {uri: material.version(text) for uri, text in bundles.items()}
        static = {
            path.relative_to(material.THEME).as_posix(): path for path in material.static_files()
        }
        course, outlines = self.rendered.course, self.outlines.values()
        finished, later = self.rendered.finished, {}
        for code, outline in self.outlines.items():
            later[code] = material.later_scripts(code, outline.strings, self.script_data(outline))
        self._later = {
            code: {name: f"{uri}?v={material.version(text)}" for name, (uri, text) in own.items()}
            for code, own in later.items()
        }
        made = {
            **{uri: text for own in later.values() for uri, text in own.values()},
            **dict(x for slug in finished for x in self.files_beside(slug, config).items()),
            **{uri: make() for uri, make in self.indexes().items() if not self.serving},
            **bundles,
            **static,
            **dict(self.labs.files()),
            **dict(translators.po_files(course) if self.books else ()),
            **dict(downloads.redirects(course, outlines, config)),
        }
        pages = [
            FinishedPage(x, entry, config).file for x in outlines for entry in x.entries.values()
        ]
        for uri in self.own_files.keys() & {*made, "404.html", *(page.dest_uri for page in pages)}:
            message = "The site makes a file of this name itself. Rename this one."
            raise PluginError(str(Finding(course.english_folder / uri, 1, message)))
        return Files([*pages, *(generated(config, *x) for x in (made | self.own_files).items())])

    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> Any:
        assert isinstance(page, FinishedPage)
        return (
            context
            | self._context(page.outline, _root(page.url))
            | frame.place(page.outline, page.rendered.slug)
            | {"lab": self.labs.describe(page.rendered)}
        )

    def on_template_context(self, context: Any, /, **_: Any) -> Any:
        """The 404 page, whose links must hold at any address."""
        first = next(iter(self.outlines.values()))
        return context | self._context(first, context["base_url"].rstrip("/") + "/")

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        assert isinstance(page, FinishedPage)
        direction = page.outline.language.direction
        # Material gives the direction to <body> alone, and has no block for <html>.
        return output.replace('class="no-js"', f'dir="{direction}" class="no-js"', 1)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        draft = Path(config.site_dir)
        self.labs.add_runtime(draft, self.serving)
        self._write_books(draft, config)
        if not config.use_directory_urls:
            disk.name_files(draft)
        if not self.serving:
            offline.write_lists(draft, self.outlines, self.own_files, config.theme.get_env())
        if self._site:
            publishing.publish(self._site)
            config.site_dir = str(self._site)

    def on_shutdown(self) -> None:
        if self._site:
            publishing.discard(self._site)

    def _write_books(self, draft: Path, config: MkDocsConfig) -> None:
        def frames(format: str) -> list[dict[str, Any]]:
            codes = (code for code, formats in self.books.items() if format in formats)
            return [self._context(self.outlines[code], "./") | {"config": config} for code in codes]

        if packed := frames("epub"):
            from bayesdoc.book.epub import write_epub  # Only books need Pillow.

            for one in with_progress(packed, len(packed), "EPUB"):
                write_epub(one, config.theme.get_env(), draft)
        if printed := frames("pdf"):
            from bayesdoc.book.printing import print_books  # Playwright is slow to import.

            print_books(printed, config.theme.get_env(), draft)

    def _context(self, outline: Outline, root: str) -> dict[str, Any]:
        return frame.variables(outline, root, self._later[outline.language.code], self._said) | {
            "outlines": list(self.outlines.values()),
            "languages": self.rendered.course.languages,
            "versions": self._versions,
            "opening_styles": self._opening_styles,
            "unpinned": self.rendered.unpinned,
            "books": self.books,
            "book_url": book_url,
            "live_examples": embeds.live_examples,
            "can_save": not self.serving,
            "size_mark": offline.size_mark,
            "colab_url": downloads.colab_url,
            "page_url": page_url,
            "pairs_url": translators.pairs_url,
            "po_url": translators.po_url,
            "notebook_url": downloads.notebook_url,
        }
