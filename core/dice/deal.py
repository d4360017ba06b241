"""Dealing boards that are worth playing."""

from random import Random

from core.board import BLOCKED, Board
from core.dice import DiceSet
from core.errors import Refusal
from core.i18n import tr
from core.language import Language
from core.language.offensive import rows_show_a_slur
from core.lexicon import FAMILIAR, Lexicon
from core.solver.single import find_places

MAX_ROLLS = 2000


def shows_a_slur(board: Board, language: Language) -> bool:
    return rows_show_a_slur(board.rows, language)


def is_lively(board: Board, dice: DiceSet, lexicon: Lexicon) -> bool:
    """Enough familiar words but not too many, a long one among them, and no idle tile."""
    paths = find_places(board, lexicon)
    known = [place for place in paths if lexicon.tiers[place] <= FAMILIAR]
    if len(known) < dice.familiar_words.start:  # As on most rolls, which then cost only the search.
        return False
    familiar = {
        word: paths[place]
        for place in known
        if len(word := lexicon.ordered[place]) >= dice.scoring.min_length
        and word not in lexicon.blocked
    }
    if len(familiar) not in dice.familiar_words or max(map(len, familiar)) < dice.long_word:
        return False
    if shows_a_slur(board, lexicon.language):
        return False
    used = {cell for path in familiar.values() for cell in path}
    return all(cell in used or tile == BLOCKED for cell, tile in enumerate(board.tiles))


def deal(dice: DiceSet, lexicon: Lexicon, random: Random) -> Board:
    for _ in range(MAX_ROLLS):
        board = dice.roll(random)
        if is_lively(board, dice, lexicon):
            return board
    raise Refusal(
        tr(
            "{rolls} rolls gave no playable board: the word list is too small or large.",
            rolls=MAX_ROLLS,
        )
    )
