"""What letters are worth on the tiles of each game."""

from collections.abc import Mapping
from enum import StrEnum

BONUS_TILES = 7


class TileGame(StrEnum):
    SCRABBLE = "scrabble"
    WWF = "wwf"

    @property
    def label(self) -> str:
        return "Scrabble" if self is TileGame.SCRABBLE else "Words With Friends"

    @property
    def bonus(self) -> int:
        """For playing seven tiles at once."""
        return 50 if self is TileGame.SCRABBLE else 35

    @property
    def values(self) -> Mapping[str, int]:
        return TILE_VALUES if self is TileGame.SCRABBLE else _WWF_VALUES


def _by_letter(letters_by_value: Mapping[int, str]) -> dict[str, int]:
    return {letter: value for value, same in letters_by_value.items() for letter in same}


TILE_VALUES = _by_letter(
    {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
)
_WWF_VALUES = _by_letter(
    {1: "aeiorst", 2: "dlnu", 3: "ghy", 4: "bcfmpw", 5: "kv", 8: "x", 10: "jqz"}
)


def tile_score(letters: str, game: TileGame = TileGame.SCRABBLE) -> int:
    """The sum of the face values, with no bonuses. Letters outside English count nothing."""
    values = game.values
    return sum([values.get(letter, 0) for letter in letters])
