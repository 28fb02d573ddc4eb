"""The images that an EPUB must convert."""

import pytest
from PIL import Image
from turbohtml import parse_fragment

from bayesdoc.book.xhtml import take_images


def test_an_image_is_converted_unless_it_has_too_many_pixels(tmp_path, monkeypatch):
    def taken():
        return take_images(parse_fragment('<img src="../map.bmp">'), "page/", tmp_path, {})

    Image.new("1", (30, 30)).save(tmp_path / "map.bmp")
    assert taken()["images/1.png"].startswith(b"\x89PNG")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    with pytest.raises(ValueError, match=r"'map\.bmp' has too many pixels"):
        taken()
