"""A player's share of each board, as bars."""

from collections.abc import Sequence
from math import ceil

from PIL import ImageDraw

from bot.pictures import style
from core.i18n import tr, trn

WIDTH, HEIGHT = 600, 340
LEFT, RIGHT, TOP, BOTTOM = 104, 572, 92, 278
FEWEST_SLOTS = 8


def draw_trend(shares: Sequence[float]) -> bytes:
    scale = style.SMOOTHING
    image = style.tray(WIDTH * scale, HEIGHT * scale, 36 * scale)
    draw = ImageDraw.Draw(image)

    def write(x: float, y: float, words: str, anchor: str, size: int = 26) -> None:
        draw.text((x * scale, y * scale), words, style.FACE, style.font(size * scale), anchor)

    ceiling = max(1, ceil(max(shares) * 10)) / 10
    # Translators: The title of a chart, with room for 32 characters.
    write(28, 22, tr("Well-known words found"), "la", 32)
    for part in (0, 0.5, 1):
        y = BOTTOM - part * (BOTTOM - TOP)
        draw.line((LEFT * scale, y * scale, RIGHT * scale, y * scale), style.TRAY_LIGHT, 3 * scale)
        write(LEFT - 12, y, f"{part * ceiling:.0%}", "rm")
    slot = (RIGHT - LEFT) / max(len(shares), FEWEST_SLOTS)
    for age, share in enumerate(reversed(shares)):
        right, height = RIGHT - age * slot, max(3, share / ceiling * (BOTTOM - TOP))
        box = (right - slot * 0.75, BOTTOM - height, right, BOTTOM)
        colour = style.AMBER_LIGHT if age else style.AMBER
        draw.rounded_rectangle([edge * scale for edge in box], 3 * scale, colour)
    write(RIGHT, BOTTOM + 12, trn("last {count} round", "last {count} rounds", len(shares)), "ra")
    return style.png(image.reduce(scale))
