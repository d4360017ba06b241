"""Growing a board whose well-known words say a lot about it."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise
from random import Random

from core.board import Board, Path
from core.games.puzzle.model import OPEN, Grid, alphabetical, as_board, spell
from core.language import Language
from core.language.offensive import holds_a_blocked_word
from core.lexicon import Lexicon
from core.solver import solve

CLUE_TIER = 20
"""The better-known part of the common words: a doubtful clue distracts from the logic."""
CLUE_LENGTHS = range(3, 9)
MOST_CHANGES = 500
SWAP_SHARE = 0.7
ENOUGH_LINKS = {3: 3, 5: 4, 8: 6}
"""By its number of neighbours, how many of them words should join a cell to."""
GOOD_ENOUGH = 0.92


class ClueWords:
    """The words that may be clues, and how often each tile occurs in them."""

    def __init__(self, lexicon: Lexicon) -> None:
        words = [word for word in lexicon.featured(CLUE_TIER) if _suits(word)]
        self.lexicon = Lexicon.from_words(words, lexicon.language)
        self.frequency = Counter(spell("".join(words)))


def _suits(word: str) -> bool:
    return len(word) in CLUE_LENGTHS and "q" not in word.replace("qu", "")


@lru_cache(maxsize=3)  # A worker may serve every language.
def clue_words(lexicon: Lexicon) -> ClueWords:
    return ClueWords(lexicon)


def links(path: Path) -> set[tuple[int, int]]:
    return {(a, b) if a < b else (b, a) for a, b in pairwise(path)}


def grow_board(
    start: Grid, repeats: int, words: ClueWords, random: Random, kept: Collection[str] = ()
) -> tuple[Board, dict[str, Path]]:
    """Fill the open cells and climb from there, to at most `repeats` second copies of tiles.

    The `kept` words are on `start` and stay on the board. Gives the board's words too.
    """
    tiles = fill(start, repeats, words, random)
    board, paths, best = as_board(tuple(tiles)), dict[str, Path](), -1.0
    for _ in range(MOST_CHANGES):
        trial = as_board(tuple(tiles))
        own = {word: path for word in kept if (path := trial.trace(word))}
        if len(own) == len(kept):
            found = solve(trial, words.lexicon, CLUE_LENGTHS.start) | own
            if (score := _richness(trial, found)) >= best:
                board, paths, best = trial, found, score
                if best >= GOOD_ENOUGH:
                    break
        tiles = list(board.tiles)
        cell, other = random.sample(range(len(tiles)), 2)
        if random.random() < SWAP_SHARE:
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        else:
            tiles[cell] = _draw(tiles[:cell] + tiles[cell + 1 :], repeats, words, random)
    return board, paths


def fill(grid: Grid, repeats: int, words: ClueWords, random: Random) -> list[str]:
    tiles = list(grid)
    for cell in (cell for cell, tile in enumerate(grid) if tile == OPEN):
        tiles[cell] = _draw([tile for tile in tiles if tile != OPEN], repeats, words, random)
    return tiles


def _draw(others: list[str], repeats: int, words: ClueWords, random: Random) -> str:
    most = 2 if len(others) - len(set(others)) < repeats else 1
    tiles = [tile for tile in words.frequency if others.count(tile) < most]
    return random.choices(tiles, [words.frequency[tile] for tile in tiles])[0]


def _richness(board: Board, paths: Mapping[str, Path]) -> float:
    """From 0 to 1. The root favours a first link for a bare cell over one more for a busy one."""
    joined = {link for path in paths.values() for link in links(path)}
    degrees = Counter(cell for link in joined for cell in link)
    shares = [
        min(degrees[cell] / ENOUGH_LINKS[len(around)], 1)
        for cell, around in enumerate(board.neighbours)
    ]
    return sum(float(share**0.5) for share in shares) / len(shares)


def spells_offence(board: Board, language: Language) -> bool:
    """Whether a blocked word reads along a row or column, or in the sorted tiles."""
    lines = ["".join(row) for form in board.symmetries() for row in form.rows]
    text = " ".join([*lines, "".join(alphabetical(board.tiles, language))])
    return holds_a_blocked_word(text, language)
