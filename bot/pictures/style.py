"""The look that all pictures share. Each has its own opaque ground, to suit either theme."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

import data
from bot.pictures.fonts import font_for

TRAY = "#27306B"
TRAY_LIGHT = "#3A4590"
FACE = "#FFF8E7"
EDGE = "#D5C5A0"
INK = "#1D2352"
AMBER = "#F5A524"
AMBER_LIGHT = "#FFDF9E"

SMOOTHING = 2
"""Pillow draws shapes with hard edges, so they are drawn this much larger and reduced."""


def font(size: int, tile: str = "A") -> ImageFont.FreeTypeFont:
    """The one that can draw the tile. By default it is the one for digits and sentences."""
    return _font(font_for(tile[0]), size)


@cache
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(data.read_bytes(f"fonts/{name}")), size)


def tray(width: int, height: int, radius: int) -> Image.Image:
    image = Image.new("RGBA", (width, height), f"{TRAY}00")
    ImageDraw.Draw(image).rounded_rectangle((0, 0, width - 1, height - 1), radius, fill=TRAY)
    return image


def png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=2)
    return buffer.getvalue()
