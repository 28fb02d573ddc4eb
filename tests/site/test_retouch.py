"""A preview that writes only the edited pages holds what a whole build would write."""

import pytest

from bayesdoc.site.retouch import Written
from bayesdoc.site.settings import load

URL = "http://127.0.0.1:8000/"
SLIDER = """
    # Odds

    ## Try it {#try-it}

    ```python exec="on" id="odds"
    from bayesdoc.lesson import control

    share = control("share", 5, label="Share", low=1, high=9, step=1)
    odds = share / (10 - share)
    ```

    The odds are {{ odds:decimal }}. ![Gull](gull.svg)
"""
# Each edit, and whether the home page may stay as it is.
EDITS = [
    (("en/gulls.md", "Some birds", "Many birds"), False),
    (("en/gulls.md", "Many birds", "Few birds"), True),
    (("it/gulls.md", "Oggi", "Ieri"), True),
    (("en/gulls.md", '"4%"', '"5%"'), False),
    (("en/gulls.md", "# Gulls", "# Terns"), False),
    (("en/odds.md", "The odds are", "The odds come to"), True),
    (("en/odds.md", "## Try it", "## Move it"), False),
    (("en/odds.md", "come to", "come ++ctrl++ to"), False),
    (("en/gull.svg", "red", "tan"), False),
    (("en/strings/site.txt", "name => ", "name => New "), False),
    (("../mkdocs.yml", "site_name:", "# A remark.\nsite_name:"), False),
]


class Preview:
    def __init__(self, project):
        self._project, self._written = project, None
        self.folder = project.root / "preview"
        self.load()
        self.config.plugins.on_startup(command="serve", dirty=False)

    def load(self):
        self.config = load(self._project.root / "mkdocs.yml", site_dir=str(self.folder))

    def files(self, is_whole=False):
        plugin = self.config.plugins["bayesdoc"]
        plugin.prepare(self.config)
        earlier, self._written = self._written, Written(plugin, self.config)
        self._written.write(None if is_whole else earlier, URL)
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}


@pytest.fixture
def preview(gulls):
    gulls.write("en/odds.md", SLIDER)
    gulls.write("en/gull.svg", '<svg xmlns="http://www.w3.org/2000/svg" fill="red"/>')
    started = Preview(gulls)
    yield started
    started.config.plugins.on_startup(command="build", dirty=False)  # MkDocs keeps the plugin.


def test_after_each_edit_a_preview_equals_a_whole_build(gulls, preview):
    home, before = preview.folder / "index.html", preview.files()
    for edit, is_local in EDITS:
        written = home.stat().st_mtime_ns
        gulls.edit(*edit)
        if "mkdocs.yml" in edit[0]:
            preview.load()
        after = preview.files()
        assert home.stat().st_mtime_ns == written or not is_local, edit
        assert after != before or "mkdocs.yml" in edit[0], edit
        assert after == (before := preview.files(is_whole=True)), edit


def test_a_hook_sees_every_page_after_an_edit(gulls, preview):
    hook = "def on_post_page(output, config, **_):\n"
    hook += "    return output + open(f'{config.docs_dir}/en/gulls.md').read()\n"
    gulls.write("../hook.py", hook)
    gulls.edit("../mkdocs.yml", "site_name:", "hooks: [hook.py]\nsite_name:")
    preview.load()
    preview.files()
    gulls.edit("en/gulls.md", "Some birds", "Many birds")
    assert b"Many birds" in preview.files()[preview.folder / "index.html"]
