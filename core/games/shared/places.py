"""Turning points into places."""

from collections.abc import Mapping


def places(points: Mapping[int, int]) -> dict[int, int]:
    """Each player's place, best first."""
    order = sorted(points, key=lambda player: -points[player])
    best_place = {points[player]: place for place, player in reversed(list(enumerate(order, 1)))}
    return {player: best_place[points[player]] for player in order}
