"""Making a puzzle that has somebody's own words among its clues."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from core.errors import Refusal
from core.games.puzzle.making.boards import clue_words, fill, grow_board, spells_offence
from core.games.puzzle.making.generator import RECIPES, Brief, pose
from core.games.puzzle.model import MAX_SIZE, OPEN, Grid, Level, ProvedPuzzle, Puzzle
from core.games.puzzle.notation import check_size
from core.games.puzzle.solving.obstacles import plain_obstacle
from core.games.puzzle.solving.solver import after_slices, find_board
from core.i18n import all_of, tr
from core.language import Language

BOARDS_PER_BRIEF = 8
FIT_SLICES, TIDY_SLICES = 8, 2
EXTRA_GIVENS = 2
"""Words that were not picked for their logic tell less than those that were."""


def generate_around(
    words: Sequence[str], size: int, level: Level, language: Language, random: Random
) -> ProvedPuzzle:
    """If the words allow no puzzle of that level, it is an easier one, which says so itself."""
    check_size(size)
    bare = Puzzle(size, tuple(words), (OPEN,) * size**2, language=language)
    if (any_board := find_board(bare, after_slices(FIT_SLICES))) is None:
        raise Refusal(_why_not(bare))
    pool = clue_words(language.lexicon)
    for brief in _briefs(bare, level):
        for _ in range(BOARDS_PER_BRIEF):
            start = _with_fewest_repeats(bare, random) or any_board
            board, paths = grow_board(
                start, RECIPES[size, brief.level].repeats, pool, random, words
            )
            if not spells_offence(board, language) and (
                proved := pose(board, paths, brief, random)
            ):
                return proved
    raise Refusal(tr("No puzzle came of those words: try a larger size, or leave one out."))


def _briefs(bare: Puzzle, level: Level) -> Iterator[Brief]:
    """From the level asked for down, and last an easy one that may give nearly every cell."""
    levels = list(Level)
    for each in reversed(levels[: levels.index(level) + 1]):
        usual = RECIPES[bare.size, each].givens
        yield Brief(each, range(usual.start, usual.stop + EXTRA_GIVENS), bare.language, bare.words)
    yield Brief(Level.EASY, range(usual.start, bare.cells - 1), bare.language, bare.words)


def _with_fewest_repeats(bare: Puzzle, random: Random) -> Grid | None:
    """A tile that is there twice is hard to reason about, so the words share theirs if they can."""
    needed = tuple(bare.needed_tiles().elements())
    spare = (OPEN,) * (bare.cells - len(needed))
    tiles = fill((*needed, *spare), 0, clue_words(bare.language.lexicon), random)
    return find_board(replace(bare, tiles=tuple(sorted(tiles))), after_slices(TIDY_SLICES))


def _fits(puzzle: Puzzle, words: Sequence[str], size: int) -> bool:
    resized = replace(puzzle, size=size, words=tuple(words), given=(OPEN,) * size**2)
    return find_board(resized, after_slices(FIT_SLICES)) is not None


def _why_not(bare: Puzzle) -> str:
    for word in bare.words:
        if obstacle := plain_obstacle(Puzzle(MAX_SIZE, (word,), (OPEN,) * MAX_SIZE**2)):
            return obstacle
    clash = list(bare.words)
    for word in bare.words:
        if len(clash) > 1 and not _fits(bare, rest := [w for w in clash if w != word], bare.size):
            clash = rest
    facts = {"size": f"{bare.size}×{bare.size}", "words": all_of([w.upper() for w in clash])}
    for side in range(bare.size + 1, MAX_SIZE + 1):
        if _fits(bare, bare.words, side):
            return tr(
                "I found no {size} board that holds {words}, but size {side} would do.",
                side=side,
                **facts,
            )
    return tr(
        "I found no {size} board that holds {words}, and no size for all your words:"
        " leave one out.",
        **facts,
    )
