"""Move a finished build into the site's folder. A build removes only what a build wrote there."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bayesdoc.site.offline import WORKER
from bayesdoc.site.pruning import RARE
from bayesdoc.source.files import write_whole

RECORD = ".bayesdoc-files"
"""Lists the files that builds have put in the folder."""
_DRAFT = ".bayesdoc-draft"
_SIGNATURE = b'<meta name="generator" content="bayesdoc'
_ASSETS = (
    "site.*",
    "old.*",
    "extra.css",
    *(f"{name}.css" for name in RARE),
    "later/*.js",
    "offline/*.json",
    "logo.svg",
    "fonts/*.woff2",
    "fonts/*.LICENSE",
    "python/**/*",
    "search/**/*",
)
_MADE = (*(f"assets/{pattern}" for pattern in _ASSETS), "sitemap.xml*", WORKER)


def claim(site: Path) -> Path:
    """Refuse a folder that is someone's own. Returns an empty one to build in, inside it."""
    if Path.cwd().is_relative_to(site):
        raise ValueError(f"{site} holds the current folder; build into another, such as site/")
    is_free = not site.exists() or (site.is_dir() and not any(site.glob("[!.]*")))
    if not (is_free or (site / RECORD).is_file() or _is_signed(site / "404.html")):
        raise ValueError(
            f"{site} is neither an empty folder nor a site that bayesdoc built, "
            "so it was left alone; choose another with --site-dir"
        )
    discard(site)  # A build that was killed leaves one.
    return site / _DRAFT


def discard(site: Path) -> None:
    shutil.rmtree(site / _DRAFT, ignore_errors=True)
    for half_written in site.glob(f".{RECORD}.*"):
        half_written.unlink()


def publish(site: Path) -> None:
    draft = site / _DRAFT
    fresh, earlier = _names(draft, draft.rglob("*")), _written_before(site)
    for name in sorted(fresh - earlier):
        blocked = [p for p in (site / name).parents if p.is_relative_to(site) and p.is_file()]
        blocked += [site / name] * (site / name).exists()
        if _names(site, iter(blocked)) - earlier or (site / name).is_dir():
            raise ValueError(
                f"{blocked[0]} was not written by a build, and the site needs that name. "
                "Move it away; nothing has been changed"
            )
    # If we are stopped, the next build still knows every file that this one may have written.
    _record(site, fresh | earlier)
    for name in sorted(earlier - fresh):
        (site / name).unlink(missing_ok=True)
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):  # It still holds something.
                (site / folder).rmdir()
    # Pages go last, so that none is ever without its files.
    for name in sorted(fresh, key=lambda name: (name.endswith(".html"), name)):
        if not _is_same(draft / name, site / name):
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(site / name)
    _record(site, fresh)
    discard(site)


def _is_same(new: Path, old: Path) -> bool:
    """Replacing a file waits for the disk, and its new date makes an upload send it again."""
    return old.is_file() and not old.is_symlink() and old.read_bytes() == new.read_bytes()


def _names(folder: Path, paths: Iterator[Path]) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in paths if path.is_file()}


def _record(site: Path, names: set[str]) -> None:
    write_whole(site / RECORD, "".join(f"{name}\n" for name in sorted(names)).encode())


def _is_signed(page: Path) -> bool:
    return page.is_file() and _SIGNATURE in page.read_bytes()


def _written_before(site: Path) -> set[str]:
    if (site / RECORD).is_file():
        names = (site / RECORD).read_text(encoding="utf-8").splitlines()
        return {name for name in names if name and (site / name).resolve().is_relative_to(site)}
    return _names(site, _recognised(site)) if _is_signed(site / "404.html") else set()


def _recognised(site: Path) -> Iterator[Path]:
    """A copy of a site may lack the record, which is hidden. Its pages still bear our name."""
    for pattern in _MADE:
        yield from site.glob(pattern)
    for page in filter(_is_signed, site.rglob("*.html")):
        if page.name in ("index.html", "404.html") and _DRAFT not in page.parts:
            yield page
            text = page.read_text(encoding="utf-8")
            downloads = (*page.parent.glob("*-*.ipynb"), *page.parent.glob("bayesdoc-*.*"))
            yield from (path for path in downloads if f'{path.name}"' in text)
