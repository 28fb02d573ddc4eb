"""A chapter as the strict XHTML of an EPUB, with its images."""

from io import BytesIO
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

from PIL import Image
from turbohtml import Element, Text

IMAGE_TYPES = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
"""What every e-reader shows."""
_FOR_SCRIPTS = ("tabindex", "loading")
_STYLED_DATA = "data-highlight"
_OLD_ATTRIBUTES = {"align": "text-align", "valign": "vertical-align"}
_OLD_TAGS = {"big": "span", "center": "div", "font": "span", "tt": "code"}


def make_strict(root: Element) -> None:
    """Leave out what only the site's scripts use, and restate what EPUB does not allow."""
    root.strip_tags("label, audio, video, picture").remove("source, track, style")
    for tick in root.select("input"):
        tick.replace_with(Text("☑ " if tick.checked else "☐ "))
    for element in root.select("*"):
        for name in [*element.attrs]:
            if name in _FOR_SCRIPTS or (name.startswith("data-") and name != _STYLED_DATA):
                del element.attrs[name]
    for name, style in _OLD_ATTRIBUTES.items():
        for element in root.select(f"[{name}]:not(math *)"):
            rule = f"{style}: {element.attrs.pop(name)};"
            element.attrs["style"] = rule + (element.attr("style") or "")
    for table in root.select("table[border], mtable[scriptlevel]"):
        table.attrs.pop("border", None)
        table.attrs.pop("scriptlevel", None)
    for element in root.select(", ".join(_OLD_TAGS)):
        element.add_class(f"bd-{element.tag}-tag").tag = _OLD_TAGS[element.tag]
        for name in ("color", "face", "size"):
            element.attrs.pop(name, None)
    # EPUB forbids the CSS properties for direction.
    for code in root.select("pre, code, .keys"):
        code.attrs["dir"] = "ltr"
    for drawing in root.select(".bd-drawing, .bd-swatch"):
        drawing.attrs["direction"] = "ltr"
    # A reader that cannot lay a picture out shows its description.
    for description in root.select(".bd-picture + [hidden]"):
        del description.add_class("bd-description").attrs["hidden"]
    for link in root.select(".footnote-ref"):
        link.attrs.update({"epub:type": "noteref", "role": "doc-noteref"})
    for note in root.select(".footnote > ol > li"):
        note.attrs["epub:type"] = "endnote"


def as_xhtml(root: Element) -> str:
    # turbohtml leaves the HTML inside a drawing with no namespace.
    return root.inner_xml.replace('<div xmlns=""', '<div xmlns="http://www.w3.org/1999/xhtml"')


def take_images(root: Element, url: str, site: Path, names: dict[str, str]) -> dict[str, bytes]:
    """The images that `names`, which grows, did not yet hold: by their names in the book."""
    found = {}
    for image in root.select("img[src]:not([src^='data:'])"):
        path = unquote(urlsplit(urljoin(f"/{url}", image.attr("src"))).path[1:])
        if path not in names:
            suffix, content = PurePosixPath(path).suffix.lower(), (site / path).read_bytes()
            if suffix not in IMAGE_TYPES:
                suffix, content = ".png", _as_png(content, path)
            names[path] = f"images/{len(names) + 1}{suffix}"
            found[names[path]] = content
        image.attrs["src"] = names[path]
        for name in ("width", "height"):
            if not (image.attr(name) or "0").isdigit():  # Such as 50%.
                rule = f"{name}: {image.attrs.pop(name)};"
                image.attrs["style"] = rule + (image.attr("style") or "")
    return found


def _as_png(content: bytes, path: str) -> bytes:
    try:
        Image.open(BytesIO(content)).convert("RGBA").save(output := BytesIO(), "PNG")
    except Image.DecompressionBombError:
        raise ValueError(f"'{path}' has too many pixels for an EPUB. Make it smaller.") from None
    except OSError:
        raise ValueError(f"An EPUB cannot hold '{path}'. Save it as PNG, JPEG or SVG.") from None
    return output.getvalue()
