"""A board in its tray, with a word's path if one is given."""

from functools import cache, lru_cache
from itertools import pairwise
from math import hypot

from PIL import Image, ImageDraw

from bot.pictures import style
from core.board import BLOCKED, Board, Path

WIDTH = 600
MARGIN = 18


def draw_board(board: Board, path: Path = ()) -> bytes:
    pitch = (WIDTH - 2 * MARGIN) // max(board.width, board.height)
    corners = [
        (MARGIN + column * pitch, MARGIN + row * pitch)
        for row in range(board.height)
        for column in range(board.width)
    ]
    image = _tray(board.width * pitch + 2 * MARGIN, board.height * pitch + 2 * MARGIN).copy()
    for cell, tile in enumerate(board.tiles):
        image.paste(_die(pitch, *_colours(tile, cell, path)), corners[cell])
    if path:
        centres = [(corners[cell][0] + pitch / 2, corners[cell][1] + pitch * 0.48) for cell in path]
        image.paste("#E2571E", mask=_arrows(image.size, centres, pitch))
    for tile, corner in zip(board.tiles, corners, strict=True):
        if tile != BLOCKED:
            image.paste(style.INK, corner, _letters(pitch, tile))
    return style.png(image)


def _colours(tile: str, cell: int, path: Path) -> tuple[str, str]:
    if tile == BLOCKED:
        return style.TRAY_LIGHT, style.INK
    if cell in path:
        return style.AMBER if cell == path[0] else style.AMBER_LIGHT, "#C98410"
    return style.FACE, style.EDGE


@lru_cache(maxsize=3)
def _tray(width: int, height: int) -> Image.Image:
    scale = style.SMOOTHING
    return style.tray(width * scale, height * scale, 36 * scale).reduce(scale)


@cache
def _die(pitch: int, face: str, edge: str) -> Image.Image:
    side = pitch * style.SMOOTHING
    gap, depth, radius = side * 0.055, side * 0.05, side * 0.17
    image = Image.new("RGBA", (side, side), style.TRAY)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((gap, gap + depth, side - gap, side - gap), radius, fill=edge)
    draw.rounded_rectangle((gap, gap, side - gap, side - gap - depth), radius, fill=face)
    return image.reduce(style.SMOOTHING)


@lru_cache(maxsize=128)
def _letters(pitch: int, tile: str) -> Image.Image:
    font = style.font(round(pitch * (0.6 if len(tile) == 1 else 0.48)))
    baseline = pitch * 0.475 - font.getbbox("H", anchor="ls")[1] / 2
    mask = Image.new("L", (pitch, pitch))
    ImageDraw.Draw(mask).text((pitch / 2, baseline), tile.capitalize(), 255, font, anchor="ms")
    return mask


def _arrows(size: tuple[int, int], centres: list[tuple[float, float]], pitch: int) -> Image.Image:
    """An arrow across each gap, stopping short of the letters so that they stay readable."""
    scale = style.SMOOTHING
    mask = Image.new("L", (size[0] * scale, size[1] * scale))
    draw = ImageDraw.Draw(mask)
    for (x0, y0), (x1, y1) in pairwise(centres):
        length = hypot(x1 - x0, y1 - y0)
        dx, dy = (x1 - x0) / length * pitch, (y1 - y0) / length * pitch
        reach = 0.21 * (length / pitch) ** 1.3
        neck = reach - 0.2
        half = [(-reach, 0.045), (neck, 0.045), (neck, 0.13)]
        outline = [*half, (reach, 0), *((along, -across) for along, across in reversed(half))]
        x, y = (x0 + x1) / 2, (y0 + y1) / 2
        draw.polygon(
            [((x + a * dx - b * dy) * scale, (y + a * dy + b * dx) * scale) for a, b in outline],
            fill=255,
        )
    return mask.reduce(scale)
