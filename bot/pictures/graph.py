"""A puzzle's adjacency graph: a line joins two letters that some clue puts side by side.

The letters stand in a ring. A spring layout would be tidier, but it would draw the answer.
"""

from collections.abc import Iterable
from itertools import combinations, permutations
from math import cos, hypot, pi, sin

from PIL import ImageDraw

from bot.pictures import style
from core.games.puzzle.model import Puzzle, shown
from core.language.text import without_accents

SIDE = 720
CURVE_STEPS = 24
LINE_COLOURS = ("#8FB8FF", "#7FE0C0", "#FF9DB5", "#FFDF9E", "#C9A8FF")
"""Only to help the eye along a line: each takes the colour of its busier end."""

Point = tuple[float, float]
Edge = tuple[str, str]


def draw_graph(puzzle: Puzzle) -> bytes:
    side = SIDE * style.SMOOTHING
    partners, copies = puzzle.partners(), puzzle.known_tiles()
    edges = [(a, b) for a, b in combinations(partners, 2) if b in partners[a]]
    ring = ring_order(partners, edges)
    radius = min(side * 0.062, side * 0.78 / len(ring))
    centre, reach = side / 2, side * 0.485 - radius * 2.3
    turns = {tile: 2 * pi * place / len(ring) for place, tile in enumerate(ring)}

    def at(tile: str, distance: float = reach) -> Point:
        return centre + distance * sin(turns[tile]), centre - distance * cos(turns[tile])

    image = style.tray(side, side, 36 * style.SMOOTHING)
    draw, width = ImageDraw.Draw(image), round(side / 160)
    busiest = sorted(ring, key=lambda tile: -len(partners[tile]))
    for edge in edges:
        colour = LINE_COLOURS[min(map(busiest.index, edge)) % len(LINE_COLOURS)]
        draw.line(_curve(at(edge[0]), at(edge[1]), centre, reach), colour, width, "curve")
    for tile in ring:
        if tile in partners[tile]:  # A double letter: two copies touch.
            draw.circle(at(tile, reach - radius), radius * 0.6, None, style.FACE, width)
        face = style.AMBER if tile in puzzle.given else style.FACE
        x, y = at(tile)
        if copies[tile] > 1:
            draw.circle((x + radius * 0.2, y + radius * 0.2), radius, style.EDGE)
        draw.circle((x, y), radius, face, style.TRAY, width // 2)
        has_accent = without_accents(tile) != tile  # It needs room inside the circle.
        scale = 1 if len(tile) > 1 else 1.1 if has_accent else 1.3
        font = style.font(round(radius * scale), shown(tile))
        draw.text((x, y + radius * 0.04), shown(tile), style.INK, font, "mm")
        degree = str(len(partners[tile]))
        font = style.font(round(max(radius * 0.75, side * 0.038)))
        draw.text(at(tile, reach + radius * 1.75), degree, style.AMBER_LIGHT, font, "mm")
    return style.png(image.reduce(style.SMOOTHING))


def ring_order(tiles: Iterable[str], edges: list[Edge]) -> list[str]:
    """Move letters round the ring for as long as that shortens the lines."""
    ring = sorted(tiles)

    def length(order: list[str]) -> int:
        place = {tile: index for index, tile in enumerate(order)}
        gaps = [abs(place[a] - place[b]) for a, b in edges]
        return sum(min(gap, len(order) - gap) for gap in gaps)

    best, improved = length(ring), True
    while improved:
        improved = False
        for source, target in permutations(range(len(ring)), 2):
            moved = ring.copy()
            moved.insert(target, moved.pop(source))
            if (trial := length(moved)) < best:
                ring, best, improved = moved, trial, True
    return ring


def _curve(start: Point, end: Point, centre: float, reach: float) -> list[Point]:
    """Bowed towards the centre, so that a line clears the letters between its ends."""
    span = hypot(end[0] - start[0], end[1] - start[1]) / reach
    pull = 0 if span < 0.5 else 0.4
    bend = [(a + b) / 2 * (1 - pull) + centre * pull for a, b in zip(start, end, strict=True)]

    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * bend[axis] + t**2 * end[axis]

    return [(along(i / CURVE_STEPS, 0), along(i / CURVE_STEPS, 1)) for i in range(CURVE_STEPS + 1)]
