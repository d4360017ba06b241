"""What a game adds to a night's running score."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping

FOR_LAST, FOR_FIRST = 2, 10


def night_points(results: Mapping[int, float]) -> dict[int, int]:
    """By the share of the others that each player beat, with a tie as half.

    So a game is worth the same on average whatever its own points, and however many played it.
    """
    ordered, rivals = sorted(results.values()), len(results) - 1

    def share(result: float) -> float:
        beaten = (bisect_left(ordered, result) + bisect_right(ordered, result) - 1) / 2
        return beaten / rivals if rivals else 0.5

    return {
        player: FOR_LAST + round((FOR_FIRST - FOR_LAST) * share(result))
        for player, result in results.items()
    }
