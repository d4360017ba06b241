"""Reading a board as people type it."""

import re
from collections.abc import Collection, Iterator
from math import isqrt

from core.board import BLOCKED, MAX_SIDE, MIN_SIDE, Board
from core.board.pasted import BRACKETED, bare_board
from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.language.headwords import as_written
from core.language.text import ENGLISH, fold

MAX_BOARD_TEXT = 1000
"""Room for a 6×6 board drawn in a box, or as indented JSON."""
EXAMPLE = "QuEST/ANSI/XWEO/YRSN"

# From the strongest separator down: whatever does not split rows may space tiles.
_ROW_BREAKS = (r"[/\n]", r"[/\n,;|]", r"[/\n\s]", r"[/\n,;|\s]")
_SEPARATOR = r"[/,;|\s]"
_MOST_LETTERS = 300
_ONE_TILE = re.compile(r"\[(\w[·•]?\w?)\]|[Ĳĳ]")
_SIZE = re.compile(r"(\d\d?)(?:(?: ?[x×х] ?|[\s,]+)(\d\d?))?[\s/,;:]+(\D+)")


def parse_board(text: str, alphabet: Collection[str] = ENGLISH) -> Board:
    """Read a board. Every symbol in `alphabet` is a tile, so a caller may allow more than letters.

    `Q` or `Qu` is the Qu tile, `[Th]` any other two-letter tile, and `#` a blocked cell.
    """
    if len(text) > MAX_BOARD_TEXT or sum(map(str.isalpha, text)) > _MOST_LETTERS:
        raise Refusal(
            tr("That is too long for a board, which is at most {most}×{most}.", most=MAX_SIDE)
        )
    text = bare_board(text)
    if (sized := _SIZE.fullmatch(text)) and sized[1][0] not in alphabet:
        return _sized_board(sized[3], int(sized[1]), int(sized[2] or sized[1]), alphabet)
    return _board(text, alphabet)


def _sized_board(text: str, height: int, width: int, alphabet: Collection[str]) -> Board:
    """A board under its size. A slash command loses the line ends, so the size marks the rows."""
    if _is_one_run(text) and MIN_SIDE <= min(height, width) <= max(height, width) <= MAX_SIDE:
        for tiles in _readings(text):
            if len(tiles) == height * width:
                _check_symbols(text, alphabet)
                return Board(tuple(tiles), width)
    board = _board(text, alphabet)
    if {board.height, board.width} != {height, width}:  # Programs differ on which comes first.
        raise Refusal(
            tr(
                "The board opens with the size {stated}, but its tiles make {found}.",
                stated=f"{height}×{width}",
                found=f"{board.height}×{board.width}",
            )
        )
    return board


def _check_symbols(text: str, alphabet: Collection[str]) -> None:
    for symbol in re.sub(_SEPARATOR, "", re.sub(BRACKETED, lambda tile: tile[0][1:-1], text)):
        if symbol == BLOCKED or symbol in alphabet:
            continue
        if symbol == "[" and (tile := re.search(rf"(?!{BRACKETED})\[[^\[\]]+\]", text)):
            raise Refusal(
                tr(
                    "{tile} is not a tile: brackets hold one or two letters and nothing else.",
                    tile=quoted(tile[0]),
                )
            )
        raise Refusal(
            tr(
                "{symbol} is not a tile: type a board like {example}.",
                symbol=quoted(symbol),
                example=_example(alphabet),
            )
        )


def _board(text: str, alphabet: Collection[str]) -> Board:
    if "." not in alphabet:
        text = re.sub(r"(?<![./\s])\.(?!\S)", "", text)  # Phones type one for a double space.
    _check_symbols(text, alphabet)
    for rows in _layouts(text):
        if board := _rectangle(rows):
            return board
    if _is_one_run(text):
        for tiles in _readings(text):
            side = isqrt(len(tiles))
            if side * side == len(tiles) and MIN_SIDE <= side <= MAX_SIDE:
                return Board(tuple(tiles), side)
    raise Refusal(_fault(text, _example(alphabet)))


def parse_board_in(text: str, language: Language) -> Board:
    """A board of the language's tiles. É is E, but Ä stays refused where it would be two tiles."""
    if language.is_default:  # There an accent more likely means that the language was left out.
        return parse_board(text)
    # Folding alone would make two tiles of Ĳ, and leave the dot in [L·L].
    text = _ONE_TILE.sub(
        lambda tile: f"[{language.fold(tile[1] or tile[0])}]", as_written(text, language)
    )
    tiles = {
        c: language.fold(c) for c in sorted(set(fold(text)) - language.alphabet) if c.isalpha()
    }
    for letter, tile in tiles.items():
        if len(tile) > 1:
            raise Refusal(
                tr(
                    "{letter} is two tiles, {tiles}: type both, or [{tiles}] for one tile.",
                    letter=quoted(letter),
                    tiles=tile.upper(),
                )
            )
    plain = {ord(c): tile for c, tile in tiles.items() if tile}
    return parse_board(fold(text).translate(plain) if plain else text, language.alphabet)


def _example(alphabet: Collection[str]) -> str:
    if all(letter in alphabet for letter in EXAMPLE.lower().replace("/", "")):
        return EXAMPLE
    letters = sorted(letter for letter in alphabet if letter.isalpha())
    return str(Board(tuple(letters[: MIN_SIDE**2]), MIN_SIDE))


def _layouts(text: str) -> Iterator[list[str]]:
    for row_break in _ROW_BREAKS:
        yield [row for row in re.split(row_break, text) if _groups(row)]


def _groups(text: str) -> list[str]:
    return [group for group in re.split(_SEPARATOR, text) if group]


def _are_spaced(groups: list[str]) -> bool:
    """Whether each group is one tile."""
    return all(re.fullmatch(rf"{BRACKETED}|\w\w|.", group) for group in groups)


def _readings(row: str) -> list[list[str]]:
    """The tiles that a row may stand for, likeliest first."""
    groups = _groups(row)
    readings = [
        [tile for group in groups for tile in re.findall(f"{BRACKETED}|{q}|.", group)]
        for q in ("qu?", "q")
    ]
    if len(groups) in (MAX_SIDE, MAX_SIDE**2) and _are_spaced(groups):
        # A 6x6 row or board as the bot's text grid shows it: Th E A ...
        readings.append(groups)
    return [["qu" if tile == "q" else tile.strip("[]") for tile in tiles] for tiles in readings]


def _rectangle(rows: list[str]) -> Board | None:
    if not MIN_SIDE <= len(rows) <= MAX_SIDE:
        return None
    by_width = [{len(tiles): tiles for tiles in reversed(_readings(row))} for row in rows]
    for width in range(MIN_SIDE, MAX_SIDE + 1):
        if all(width in readings for readings in by_width):
            return Board.from_rows([readings[width] for readings in by_width])
    return None


def _is_one_run(text: str) -> bool:
    """Whether the text marks no rows: one group of tiles, or one line of spaced tiles."""
    groups = _groups(text)
    if len(groups) <= 1:
        return True
    single = all(len(_readings(group)[0]) == 1 for group in groups)
    whole_grid = len(groups) == MAX_SIDE**2 and _are_spaced(groups)
    return len(next(_layouts(text))) == 1 and (single or whole_grid)


def _fault(text: str, example: str) -> str:
    if not _groups(text):
        return tr("The board is empty: type a board like {example}.", example=example)
    if _is_one_run(text):
        return tr(
            "A square board has 9, 16, 25 or 36 tiles, not {tiles}: type a board like {example}.",
            tiles=len(_readings(text)[0]),
            example=example,
        )
    rows = next(rows for rows in _layouts(text) if len(rows) > 1)
    widths = [len(_readings(row)[0]) for row in rows]
    if len(set(widths)) > 1 and len(rows) <= MAX_SIDE:
        return tr(
            "The rows differ in length ({lengths} tiles): type a board like {example}.",
            lengths=", ".join(map(str, widths)),
            example=example,
        )
    return tr(
        "A board has {least} to {most} tiles each way, not {size}: type a board like {example}.",
        least=MIN_SIDE,
        most=MAX_SIDE,
        size=f"{max(widths)}×{len(rows)}",
        example=example,
    )
