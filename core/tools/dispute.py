"""Settling whether one word counts on a board."""

from collections.abc import Container
from typing import NamedTuple

from core.board import Board, Path
from core.board.scoring import Scoring
from core.errors import Refusal, quoted
from core.games.shared.referee import Verdict
from core.games.shared.wording import say_points
from core.i18n import mark, tr
from core.language import Language
from core.language.offensive import is_slur
from core.lexicon import Lexicon

MAX_WORD_TEXT = 80
_SENTENCES = {
    Verdict.ACCEPTED: mark("{word} counts, for {points}."),
    Verdict.TOO_SHORT: mark("{word} is too short: this board needs {shortest} letters."),
    Verdict.NOT_A_WORD: mark("{word} is not in my word list."),
    Verdict.NOT_ON_BOARD: mark("{word} is a word, but no path of touching tiles spells it."),
    Verdict.SLUR: mark("Slurs never count."),
}


class Decision(NamedTuple):
    verdict: Verdict
    sentence: str
    points: int
    path: Path
    """Empty unless the word counts."""


def read_disputed(typed: str, language: Language) -> str:
    if not (word := language.fold(typed).strip()).isalpha():
        raise Refusal(tr("{word} is not one word: type only its letters.", word=quoted(typed)))
    return word


def decide(
    word: str, board: Board, found: Container[str], lexicon: Lexicon, scoring: Scoring, least: int
) -> Decision:
    """`found` is the board's words of `least` letters or more, so no hopeless path is sought."""
    if word in found:
        verdict = Verdict.ACCEPTED
    elif is_slur(word, lexicon.language):
        verdict = Verdict.SLUR
    elif len(word) < least:
        verdict = Verdict.TOO_SHORT
    else:
        verdict = Verdict.NOT_ON_BOARD if word in lexicon else Verdict.NOT_A_WORD
    points, path = (scoring.points(word), board.trace(word) or ()) if word in found else (0, ())
    shown = quoted(lexicon.spelling(word))
    sentence = tr(_SENTENCES[verdict], word=shown, points=say_points(points), shortest=least)
    return Decision(verdict, sentence, points, path)
