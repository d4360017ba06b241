"""A board in its tray, with a word's path if one is given.

Every round draws two, so it is put together from cached tiles on one fixed palette: a PNG with
a palette is several times quicker to encode than one in full colour, and half the size.
"""

from collections.abc import Container
from functools import cache, lru_cache
from itertools import combinations, pairwise
from math import hypot

from PIL import Image, ImageColor, ImageDraw

from bot.pictures import style
from core.board import BLOCKED, Path
from core.board.letters import Tiles

WIDTH = 600
MARGIN = 18
AMBER_EDGE, ARROW = "#C98410", "#E2571E"
FACES = (style.FACE, style.AMBER, style.AMBER_LIGHT)
COLOURS = (style.TRAY, style.TRAY_LIGHT, style.INK, style.EDGE, AMBER_EDGE, ARROW, *FACES)
_FADED = (style.TRAY_LIGHT, style.INK, style.EDGE)
"""Its face, edge and letter."""
EDGE_SHADES, LETTER_SHADES = style.SMOOTHING**2, 20


def draw_board(board: Tiles, path: Path = (), faded: Container[int] = ()) -> bytes:
    pitch = (WIDTH - 2 * MARGIN) // max(board.width, board.height)
    corners = [
        (MARGIN + column * pitch, MARGIN + row * pitch)
        for row in range(board.height)
        for column in range(board.width)
    ]
    image = _tray(board.width * pitch + 2 * MARGIN, board.height * pitch + 2 * MARGIN).copy()
    for cell, tile in enumerate(board.tiles):
        colours = _FADED if cell in faded else _colours(tile, cell, path)
        image.paste(_tile(pitch, tile, *colours), corners[cell])
    for (x0, y0), (x1, y1) in pairwise(corners[cell] for cell in path):
        arrow = _arrow(pitch, x1 - x0, y1 - y0)
        left, top = (x0 + x1 + pitch - arrow.width) // 2, (y0 + y1 + pitch - arrow.height) // 2
        gap = image.crop((left, top, left + arrow.width, top + arrow.height)).convert("RGBA")
        gap.paste(ARROW, mask=arrow)
        image.paste(_on_palette(gap), (left, top))
    return style.png(image)


def _colours(tile: str, cell: int, path: Path) -> tuple[str, str]:
    if tile == BLOCKED:
        return style.TRAY_LIGHT, style.INK
    if cell in path:
        return style.AMBER if cell == path[0] else style.AMBER_LIGHT, AMBER_EDGE
    return style.FACE, style.EDGE


@cache
def _shades() -> list[tuple[int, ...]]:
    """Each colour, the tray's first, and the blends where two of them meet."""
    blends = [(colour, colour, 1) for colour in COLOURS]
    blends += [(*pair, EDGE_SHADES) for pair in combinations(COLOURS, 2)]
    blends += [(style.INK, face, LETTER_SHADES) for face in FACES]
    shades = (
        tuple(
            a + (b - a) * step // steps
            for a, b in zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
        )
        for one, other, steps in blends
        for step in range(steps)
    )
    return list(dict.fromkeys(shades))


@cache
def _palette() -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for shade in _shades() for channel in shade])
    return palette


def _on_palette(image: Image.Image) -> Image.Image:
    return image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)


@lru_cache(maxsize=3)
def _tray(width: int, height: int) -> Image.Image:
    """Its palette has further entries, for the see-through shades of its round corners."""
    scale, shades = style.SMOOTHING, _shades()
    cover = style.tray(width * scale, height * scale, 36 * scale).getchannel("A").reduce(scale)
    solid = _on_palette(Image.new("RGB", (1, 1), style.TRAY)).tobytes()[0]
    indexes = [*range(len(shades), len(shades) + EDGE_SHADES), solid]
    image = cover.point([indexes[round(alpha * EDGE_SHADES / 255)] for alpha in range(256)])
    faded = [(*shades[solid], 255 * step // EDGE_SHADES) for step in range(EDGE_SHADES)]
    entries = [(*shade, 255) for shade in shades] + faded
    image.putpalette([channel for entry in entries for channel in entry], "RGBA")
    return image


@lru_cache(maxsize=256)
def _tile(pitch: int, tile: str, face: str, edge: str, ink: str = style.INK) -> Image.Image:
    side = pitch * style.SMOOTHING
    gap, depth, radius = side * 0.055, side * 0.05, side * 0.17
    image = Image.new("RGB", (side, side), style.TRAY)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((gap, gap + depth, side - gap, side - gap), radius, fill=edge)
    draw.rounded_rectangle((gap, gap, side - gap, side - gap - depth), radius, fill=face)
    image = image.reduce(style.SMOOTHING)
    if tile != BLOCKED:
        image.paste(ink, mask=_letters(pitch, tile))
    return _on_palette(image)


def _letters(pitch: int, tile: str) -> Image.Image:
    size, shown = round(pitch * (0.6 if len(tile) == 1 else 0.48)), tile.capitalize()
    baseline = pitch * 0.475 - style.font(size).getbbox("H", anchor="ls")[1] / 2
    mask, font = Image.new("L", (pitch, pitch)), style.font(size, shown)
    # A tall accent, as on Å, would touch the tile's edge.
    baseline = max(baseline, pitch * 0.125 - font.getbbox(shown, anchor="ls")[1])
    ImageDraw.Draw(mask).text((pitch / 2, baseline), shown, 255, font, anchor="ms")
    return mask


@lru_cache(maxsize=64)
def _arrow(pitch: int, across: int, down: int) -> Image.Image:
    """A mask for the gap between two tiles. It stops short, so the letters stay readable."""
    side, length = round(pitch * 0.7), hypot(across, down)
    dx, dy = across / length * pitch, down / length * pitch
    reach = 0.21 * (length / pitch) ** 1.3
    neck = reach - 0.2
    half = [(-reach, 0.045), (neck, 0.045), (neck, 0.13)]
    outline = [*half, (reach, 0), *((along, -aside) for along, aside in reversed(half))]
    x, y, scale = side / 2, side / 2 - pitch * 0.02, style.SMOOTHING
    mask = Image.new("L", (side * scale, side * scale))
    ImageDraw.Draw(mask).polygon(
        [((x + a * dx - b * dy) * scale, (y + a * dy + b * dx) * scale) for a, b in outline],
        fill=255,
    )
    return mask.reduce(scale)
