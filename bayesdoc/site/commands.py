"""`bayesdoc build` and `bayesdoc serve`."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from bayesdoc.run import ledger
from bayesdoc.run.launch import keep_spare
from bayesdoc.site.labs import NO_RUNTIME
from bayesdoc.site.plugin import CoursePlugin
from bayesdoc.site.preview import PreviewServer, index_on_demand
from bayesdoc.site.retouch import Written
from bayesdoc.site.settings import course_of, load
from bayesdoc.source.files import PACKAGE
from bayesdoc.source.findings import CourseError
from bayesdoc.source.urls import book_url
from bayesdoc.translation.survey import Survey

log = logging.getLogger("mkdocs.plugins.bayesdoc")


def build(
    config_file: Path,
    site_dir: Path | None = None,
    books: Mapping[str, Sequence[str]] | None = None,
    is_for_disk: bool = False,
) -> None:
    """`books` names the formats that each language gets, with links to them."""
    config = load(config_file, site_dir=site_dir and str(site_dir.resolve()), strict=True)
    config.use_directory_urls &= not is_for_disk
    plugin = _plugin(config)
    config.plugins.on_startup(command="build", dirty=False)
    plugin.books = books or {}
    try:
        plugin.prepare(config)
        run_mkdocs(config)
    finally:
        plugin.on_shutdown()
    print(f"Built {len(plugin.rendered.pages)} pages in {config.site_dir}")
    if plugin.labs.is_runtime_missing:
        print(NO_RUNTIME)
    for code, formats in plugin.books.items():
        for format in formats:
            print(f"Wrote {Path(config.site_dir, book_url(code, format))}")


def serve(config_file: Path, lang: str | None = None, address: str | None = None) -> None:
    """Preview the course, or one language of it, until interrupted."""
    with TemporaryDirectory(prefix="bayesdoc-") as folder:
        config = load(config_file, site_dir=folder, dev_addr=address)
        # An unknown language is refused before we serve.
        course = Survey.of(course_of(config), lang).course
        config.plugins.on_startup(command="serve", dirty=False)
        loaded = config_file.read_bytes()
        written: Written | None = None

        def build_preview() -> None:
            nonlocal config, loaded, written
            earlier, written = written, None  # After a fault, its message is on every page.
            if (settings := config_file.read_bytes()) != loaded:
                config, loaded = load(config_file, site_dir=folder), settings
            config.site_url = server.url
            _plugin(config).prepare(config, lang)
            server.ignore(_plugin(config).rendered.written)
            (now := Written(_plugin(config), config)).write(earlier, server.url)
            written = now
            keep_spare(course.root)

        def rebuild() -> None:
            # An exception here would leave MkDocs' server answering no request.
            try:
                build_preview()
            except (CourseError, MkDocsException, ValueError) as error:
                log.error("%s", error)
                server.show_fault(str(error))

        mount = urlsplit(config.site_url or "/").path
        server = PreviewServer(rebuild, *config.dev_addr, folder, mount, lang)
        index_on_demand(server, lambda: _plugin(config).indexes())
        try:
            for path in filter(
                Path.exists, (course.docs, config_file, PACKAGE, ledger.folder(course))
            ):
                server.watch(str(path.resolve()))
            server.observer.start()  # Early, to catch an edit made during the first build.
            build_preview()
            server.serve()  # type: ignore[no-untyped-call]
        except KeyboardInterrupt:
            pass
        finally:
            server.shutdown()


def _plugin(config: MkDocsConfig) -> CoursePlugin:
    plugin = config.plugins["bayesdoc"]
    assert isinstance(plugin, CoursePlugin)
    return plugin
