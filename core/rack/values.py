"""What letters are worth on Scrabble tiles."""

_LETTERS_BY_VALUE = {1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
TILE_VALUES = {letter: value for value, same in _LETTERS_BY_VALUE.items() for letter in same}


def tile_score(letters: str) -> int:
    """The sum of the face values, with no bonuses. Letters outside English count nothing."""
    return sum([TILE_VALUES.get(letter, 0) for letter in letters])
