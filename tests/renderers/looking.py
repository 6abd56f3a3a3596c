"""Helpers that decode pictures and compare their pixels."""

from io import BytesIO

from PIL import Image, ImageChops


def seen(picture):
    return Image.open(BytesIO(picture.draw())).convert("RGB")


def changed(one, other):
    """The box within which two pictures plainly differ, or None."""
    difference = ImageChops.difference(seen(one), seen(other)).convert("L")
    return difference.point(lambda shade: 255 * (shade > 48)).getbbox()
