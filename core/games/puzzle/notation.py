"""Reading clues, tiles and grids as people type them."""

import re
from collections.abc import Sequence
from math import ceil, sqrt

from core.board import BLOCKED
from core.board.notation import MAX_BOARD_TEXT, parse_board
from core.board.pasted import bare_board
from core.errors import Refusal, quoted
from core.games.puzzle.model import MAX_SIZE, MIN_SIZE, OPEN, Grid, Puzzle, as_board, shown
from core.i18n import tr, trn
from core.language import Language
from core.language.offensive import choice_holds_a_slur, is_slur
from core.language.text import split_words, without_item_numbers

MAX_CLUES = 80
MAX_OWN_WORDS = 5
OWN_WORDS_SIZE = 4
"""Of a puzzle that is made around somebody's words, unless they choose."""
MAX_CLUE_LETTERS = 400
MAX_CLUE_TEXT = 1000
MAX_TILE_TEXT = 200

_CLUES_EXAMPLE = "ACT APE ATE COP END OLD"
_TILES_EXAMPLE = "EEINNORRS"
ROWS_EXAMPLE = {3: "ACO/TPL/END", 4: "QuEST/ANSI/XWEO/YRSN", 5: "QuESTS/ANSIL/XWEOP/YRSNA/BCDEF"}


def parse_puzzle(
    clues: str,
    size: int | None,
    tiles: str | None = None,
    given: str | None = None,
    *,
    language: Language,
) -> Puzzle:
    """With no `size`, it is the one that the tiles or given cells imply, or else the smallest."""
    if size is None and not (given or tiles):
        return _on_the_smallest_board(clues, language)
    if size is None:
        cells = len(re.findall(r"qu?|[\w.?·]", _bare(given or tiles or "", language)))
        size = min(max(round(sqrt(cells)), MIN_SIZE), MAX_SIZE)
    check_size(size)
    return Puzzle(
        size=size,
        words=parse_clues(clues, language),
        given=parse_grid(given, size, language) if given else (OPEN,) * (size * size),
        tiles=parse_tiles(tiles, size, language) if tiles else None,
        language=language,
    )


def _on_the_smallest_board(clues: str, language: Language) -> Puzzle:
    """Larger boards have other answers, so one is suggested and never assumed."""
    puzzle = parse_puzzle(clues, MIN_SIZE, language=language)
    needed = puzzle.needed_tiles().total()
    if needed > MAX_SIZE**2:  # The solver then says why no board fits.
        return parse_puzzle(clues, MAX_SIZE, language=language)
    if needed > puzzle.cells:
        raise Refusal(
            trn(
                "Those clues need {count} tile, too many for the usual 3×3 board:"
                " set the size to {side}, for {side}×{side}.",
                "Those clues need {count} tiles, too many for the usual 3×3 board:"
                " set the size to {side}, for {side}×{side}.",
                needed,
                side=ceil(sqrt(needed)),
            )
        )
    return puzzle


def check_size(size: int) -> None:
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise Refusal(
            tr(
                "A puzzle has {least} to {most} tiles each way, not {size}.",
                least=MIN_SIZE,
                most=MAX_SIZE,
                size=size,
            )
        )


def parse_clues(text: str, language: Language) -> tuple[str, ...]:
    if len(text) > MAX_CLUE_TEXT:
        raise Refusal(
            tr("The clues are over the limit of {limit} characters.", limit=MAX_CLUE_TEXT)
        )
    words = tuple(_clue_words(language.fold(text)))
    example = (
        _CLUES_EXAMPLE if language.has_examples else " ".join(_alphabet_rows(MIN_SIZE, language))
    )
    if not words:
        raise Refusal(tr("There are no clues: type words like {example}.", example=example))
    for word in words:
        if is_slur(word, language):
            raise Refusal(tr("One of those words is a slur, which is never accepted as a clue."))
        if len(word) < 2 or not word.isalpha():
            raise Refusal(
                tr(
                    "{word} is not a clue: type words of two letters or more, like {example}.",
                    word=quoted(word),
                    example=example,
                )
            )
    if len(words) > MAX_CLUES or sum(map(len, words)) > MAX_CLUE_LETTERS:
        raise Refusal(
            tr(
                "A puzzle has at most {clues} clues and {letters} letters.",
                clues=MAX_CLUES,
                letters=MAX_CLUE_LETTERS,
            )
        )
    return words


def parse_own_words(text: str, language: Language) -> tuple[str, ...]:
    """Those that someone wants as clues. They are posted, so they must be fit to feature."""
    words = tuple(dict.fromkeys(parse_clues(text, language)))
    if len(words) > MAX_OWN_WORDS:
        raise Refusal(tr("A puzzle takes at most {most} words of your own.", most=MAX_OWN_WORDS))
    for word in words:
        if word in language.blocklist or choice_holds_a_slur(word, language):
            raise Refusal(tr("One of those words could offend, so it cannot be a clue."))
        if foreign := [letter for letter in word if letter not in language.alphabet]:
            raise Refusal(not_in_alphabet(foreign[0], language))
    return words


def not_in_alphabet(tile: str, language: Language) -> str:
    return tr(
        "{tile} is not in this puzzle's alphabet ({language}).",
        tile=shown(tile),
        language=language.label,
    )


def _clue_words(folded: str) -> list[str]:
    """Numbers, dashes between words and a crossword's lengths, as in `ACT (3)`, are not clues."""
    text = without_item_numbers(re.sub(r"\A\s*(?:clues?|words?)\s*[:=]", "", folded))
    return split_words(re.sub(r"[–—·•{}]|--+", " ", text))


def parse_tiles(text: str, size: int, language: Language) -> tuple[str, ...]:
    """Every tile of the board, in any order. `Q` or `Qu` is the Qu tile."""
    if len(text) > MAX_TILE_TEXT:
        raise Refusal(
            tr("The tiles are over the limit of {limit} characters.", limit=MAX_TILE_TEXT)
        )
    text = _bare(text, language).rstrip().removesuffix(".")
    if symbol := _first_non_letter(text):
        example = (
            _TILES_EXAMPLE if language.has_examples else "".join(_alphabet_rows(size, language))
        )
        raise Refusal(
            tr(
                "{symbol} is not a tile: type the tiles like {example}.",
                symbol=quoted(symbol),
                example=example,
            )
        )
    # As on a board, QU is two tiles where only that gives the right number.
    readings = [re.findall(rf"{q}|\w", text) for q in ("qu?", "q")]
    for tiles in readings:
        if len(tiles) == size * size:
            return tuple(sorted("qu" if tile == "q" else tile for tile in tiles))
    raise Refusal(
        tr(
            "A {side}×{side} board has {cells} tiles, not {typed}.",
            side=size,
            cells=size * size,
            typed=len(readings[0]),
        )
    )


def parse_grid(text: str, size: int, language: Language) -> Grid:
    """A board in which `.` is an open cell."""
    advice = {"side": size, "example": rows_example(size, language)}
    if len(text) > MAX_BOARD_TEXT:
        raise Refusal(
            tr(
                "That is too long for a board: type {side} rows like {example},"
                " with . for an open cell.",
                **advice,
            )
        )
    text = re.sub(r"[_?·]", OPEN, _bare(text, language))  # Folding turns a phone's … back to ...
    if symbol := _first_non_letter(text.replace(OPEN, "")):
        raise Refusal(
            tr(
                "{symbol} is not a tile: type {side} rows like {example}, with . for an open cell.",
                symbol=quoted(symbol),
                **advice,
            )
        )
    try:
        board = parse_board(text, set(text) - {BLOCKED})
    except Refusal:
        board = None
    if board is None or (board.width, board.height) != (size, size):
        raise Refusal(
            tr(
                "That is not a {side}×{side} board: type {side} rows like {example},"
                " with . for an open cell.",
                **advice,
            )
        )
    return board.tiles


def _bare(text: str, language: Language) -> str:
    # A raised dot is an open cell here, though Catalan drops it from words.
    return "·".join(map(language.fold, bare_board(text[:MAX_BOARD_TEXT]).split("·")))


def _first_non_letter(text: str) -> str | None:
    return next((symbol for symbol in re.sub(r"[/,;|\s]", "", text) if not symbol.isalpha()), None)


def rows_example(size: int, language: Language) -> str:
    return ROWS_EXAMPLE[size] if language.has_examples else "/".join(_alphabet_rows(size, language))


def _alphabet_rows(size: int, language: Language) -> list[str]:
    """An example that needs no word list, and that the language's keyboard can type."""
    letters = language.letters.replace("q", "").upper() * 2
    return [letters[row * size : (row + 1) * size] for row in range(size)]


def write_grid(grid: Grid) -> str:
    return str(as_board(grid))


def write_tiles(tiles: Sequence[str]) -> str:
    """Such as `AEQuUT`, which `parse_tiles` reads back."""
    return "".join(tile.capitalize() for tile in tiles)
