"""Which tiles a set of dice can show at once, each on a die of its own."""

from collections.abc import Iterator, Sequence
from random import Random

from core.dice import DiceSet

_Seating = dict[int, str]
"""The tile that each die in use shows."""


class DiceFit:
    def __init__(self, dice: DiceSet) -> None:
        self._dice = dice.dice
        self.tiles = tuple(sorted({face for die in dice.dice for face in die}))
        self._dice_with = {
            tile: [index for index, die in enumerate(dice.dice) if tile in die]
            for tile in self.tiles
        }

    def allows(self, tiles: Sequence[str]) -> bool:
        seating: _Seating = {}
        return all(self._seat(tile, seating, set()) for tile in tiles)

    def spellings(self, word: str) -> Iterator[tuple[str, ...]]:
        """Each way to cut the word into tiles that the dice allow."""

        def extend(
            rest: str, tiles: tuple[str, ...], seating: _Seating
        ) -> Iterator[tuple[str, ...]]:
            if not rest:
                yield tiles
            for tile in filter(rest.startswith, self.tiles):
                if self._seat(tile, with_tile := dict(seating), set()):
                    yield from extend(rest[len(tile) :], (*tiles, tile), with_tile)

        return extend(word, (), {})

    def roll_the_rest(self, tiles: Sequence[str], random: Random) -> list[str]:
        """Set dice aside to show these tiles, which must be allowed, and roll the others."""
        seating: _Seating = {}
        for tile in tiles:
            self._seat(tile, seating, set(), random)
        rest = [random.choice(die) for index, die in enumerate(self._dice) if index not in seating]
        random.shuffle(rest)
        return rest

    def _seat(
        self, tile: str, seating: _Seating, tried: set[int], random: Random | None = None
    ) -> bool:
        """Find the tile a die, moving other tiles to other dice if need be (Kuhn's matching)."""
        options = self._dice_with.get(tile, [])
        if random:
            options = random.sample(options, len(options))
        for die in options:
            if die not in seating:
                seating[die] = tile
                return True
        for die in options:
            if die not in tried:
                tried.add(die)
                if self._seat(seating[die], seating, tried, random):
                    seating[die] = tile
                    return True
        return False
