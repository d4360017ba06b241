"""Reading a rack as people type it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from core.board import BLOCKED
from core.dice import DiceSet, dice_set
from core.errors import Refusal, quoted
from core.i18n import one_of, tr
from core.language import Language
from core.language.text import fold
from core.language.typed_letters import as_tiles, check_not_foreign, typeable

MAX_TILES = 40
MAX_BLANKS = 4
MAX_FACES = 12
MAX_RACK_TEXT = 700
BLANK = "?"
_EXAMPLES = "RETAINS", "PZA??", "[CO][CA]T"
EXAMPLE = "{}, {} or {}".format(*_EXAMPLES)

_QUOTES = "\"'‘’“”«»"
_CLOSING_STOP = re.compile(f"([^.]*?)[{_QUOTES}]*[.。]")
_DICE_NAME = re.compile(r"dice[:=](.*)|(\d[x×]\d)")

Cube = tuple[str, ...]
"""Its faces. Only a dice set has faces of more than one letter, such as `qu`."""


@dataclass(frozen=True, slots=True)
class Rack:
    letters: str = ""
    blanks: int = 0
    cubes: tuple[Cube, ...] = ()
    dice: DiceSet | None = field(default=None, compare=False)

    @classmethod
    def of_dice(cls, dice: DiceSet) -> "Rack":
        cubes = tuple(tuple(sorted(set(die) - {BLOCKED})) for die in dice.dice)
        return cls(cubes=cubes, dice=dice)

    def __len__(self) -> int:
        return len(self.letters) + self.blanks + len(self.cubes)

    def __str__(self) -> str:
        """A form that reads back as the same rack."""
        if self.dice:
            return f"dice:{self.dice.name}"
        cubes = "".join(f"[{''.join(cube)}]" for cube in self.cubes)
        return self.letters + cubes + BLANK * self.blanks


def squeezed(text: str, alphabet: Collection[str], language: Language) -> str:
    """Lower case, without separators, quotes around it, or accents that the word list lacks."""
    return as_tiles(_tidied(text), alphabet, language)


def _tidied(text: str) -> str:
    symbols = re.sub(r"[\s,;、]", "", fold(text))
    return re.sub(f"^[{_QUOTES}¡]+|[{_QUOTES}!]+$", "", symbols)


def parse_rack(text: str, alphabet: Collection[str] | None = None, *, language: Language) -> Rack:
    """Read letters, `?` blanks and `[abc]` cubes, or a dice set as `4x4` or `dice:classic`.

    The `alphabet` is the language's own, unless a word list has more letters. The tiles come back
    sorted: their order means nothing, and a reply should not repeat whatever they spelled.
    """
    if len(text) > MAX_RACK_TEXT:
        raise Refusal(
            tr("That is too long for a rack, which holds at most {most} tiles.", most=MAX_TILES)
        )
    alphabet = alphabet or language.alphabet
    text = _tidied(text.replace("`", ""))
    if closed := _CLOSING_STOP.fullmatch(text):
        text = closed[1]  # Phones add one unasked; any other dot is a blank.
    if re.fullmatch(r"(?:[^-/|.][-/|]){2,}[^-/|]", text):
        text = text[::2]
    if named := _DICE_NAME.fullmatch(text):
        return Rack.of_dice(dice_set(named[2] or named[1], language))
    _check_faces(text, alphabet, language)
    text = re.sub(r"[_*.]", BLANK, as_tiles(text, alphabet, language))  # As other finders have it.
    for symbol in text:
        if symbol not in alphabet and symbol not in "?[]":
            check_not_foreign(symbol, language)
            raise Refusal(
                tr(
                    "{symbol} is not a letter or a ?: type a rack like {examples}.",
                    symbol=quoted(symbol),
                    examples=_examples(language),
                )
            )
    tiles = [_faces(tile, language) for tile in re.findall(r"\[[^\[\]]*\]|.", text)]
    if not tiles:
        raise Refusal(
            tr("The rack is empty: type one like {examples}.", examples=_examples(language))
        )
    if len(tiles) > MAX_TILES:
        raise Refusal(
            tr("A rack holds at most {most} tiles, not {given}.", most=MAX_TILES, given=len(tiles))
        )
    blanks = tiles.count((BLANK,))
    if blanks > MAX_BLANKS:
        raise Refusal(
            tr(
                "A rack holds at most {most} blanks, not {given}:"
                " for a crossword, give only a pattern.",
                most=MAX_BLANKS,
                given=blanks,
            )
        )
    letters = sorted(faces[0] for faces in tiles if len(faces) == 1 and faces != (BLANK,))
    return Rack("".join(letters), blanks, tuple(sorted(f for f in tiles if len(f) > 1)))


def _examples(language: Language) -> str:
    return one_of([typeable(example, language) for example in _EXAMPLES])


def _check_faces(text: str, alphabet: Collection[str], language: Language) -> None:
    for face in "".join(re.findall(r"\[[^\[\]]*\]", text)):
        if len(tiles := as_tiles(face, alphabet, language)) > 1:
            raise Refusal(
                tr(
                    "{letter} is two tiles, {tiles}, so it cannot be a face of a cube.",
                    letter=quoted(face),
                    tiles=tiles.upper(),
                )
            )


def _faces(tile: str, language: Language) -> Cube:
    faces, cube = tuple(sorted(set(tile.strip("[]")))), typeable("[ABC]", language)
    if tile in ("[", "]"):
        raise Refusal(
            tr("A {bracket} has no partner: type each cube like {cube}.", bracket=tile, cube=cube)
        )
    if not faces:
        raise Refusal(tr("A cube has no faces: type each cube like {cube}.", cube=cube))
    if len(faces) > MAX_FACES:
        raise Refusal(
            tr("A cube has at most {most} faces, not {given}.", most=MAX_FACES, given=len(faces))
        )
    # A cube with a blank face can be turned to any letter.
    return (BLANK,) if BLANK in faces else faces
