"""MkDocs' live-reload server, set to answer an edit at once."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from mkdocs.livereload import LiveReloadServer
from watchdog import events
from watchdog.observers import Observer

from bayesdoc.source.urls import page_url

_END_OF_BODY = re.compile(r'(<pre class="bd-fault"[^>]*>[^<]*</pre>)?</body>')
# Reading a file is an event too, and would start one build after another.
_WRITES = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.FileDeletedEvent,
]


class _WriteObserver(Observer):  # type: ignore[misc, valid-type]
    """The operating system's notices of change, where MkDocs polls twice a second."""

    ignored: Collection[Path] = ()

    def schedule(self, handler: Any, path: str, *, recursive: bool) -> Any:
        target, notify = Path(path), handler.on_any_event

        def relay(event: Any) -> None:
            for changed in (Path(event.src_path), Path(event.dest_path)):
                is_ignored = "__pycache__" in changed.parts or changed in self.ignored
                if changed.is_relative_to(target) and not is_ignored:
                    notify(event)

        handler.on_any_event = relay
        # A watch on one file would end when an editor saves by replacing it.
        folder = target if target.is_dir() else target.parent
        return super().schedule(
            handler, str(folder), recursive=folder == target, event_filter=_WRITES
        )

    def start(self) -> None:
        if not self.is_alive():
            super().start()


class PreviewServer(LiveReloadServer):
    def __init__(
        self,
        rebuild: Callable[[], None],
        host: str,
        port: int,
        root: str,
        mount_path: str,
        lang: str | None,
    ) -> None:
        super().__init__(rebuild, host, port, root, mount_path)
        self.home = page_url(lang or "en", "index")
        self.observer = self._writes = _WriteObserver()
        self.build_delay = 0.01  # Long enough for an editor to finish one save.
        self.error_handler = self._error_page

    def ignore(self, paths: Collection[Path]) -> None:
        """A file that a block writes would start one build after another."""
        self._writes.ignored = paths

    def server_activate(self) -> None:
        super().server_activate()
        print(f"Serving on {self.url}{self.home} (Ctrl+C stops it)", flush=True)

    def serve_request(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        if self.home and environ["PATH_INFO"] == self.mount_path:
            start_response("302 Found", [("Location", quote(self.mount_path + self.home))])
            return []
        return super().serve_request(environ, start_response)

    def show_fault(self, message: str) -> None:
        """Lay the message over the last good pages, where the author is looking."""
        end = f'<pre class="bd-fault" role="alert" dir="ltr">{escape(message)}</pre></body>'
        for path in Path(self.root).rglob("*.html"):
            page = _END_OF_BODY.sub(lambda _: end, path.read_text(encoding="utf-8"))
            path.write_text(page, encoding="utf-8")

    def _error_page(self, code: int) -> bytes | None:
        return Path(self.root, "404.html").read_bytes() if code == 404 else None


def index_on_demand(
    server: LiveReloadServer, indexes: Callable[[], Mapping[str, Callable[[], bytes]]]
) -> None:
    """A preview indexes a language when someone searches it, so that an edit never waits."""

    def answer(environ: Any, start_response: Any) -> Any:
        for url, index in indexes().items():
            if environ["PATH_INFO"] == server.mount_path + url:
                start_response("200 OK", [("Content-Type", "text/javascript; charset=utf-8")])
                return [index()]
        return server.serve_request(environ, start_response)

    server.set_app(answer)
