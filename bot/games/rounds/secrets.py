"""What a round in play keeps from the word tools.

Languages share many words, so the tiles are also solved in the language of the question.
"""

from dataclasses import replace

from bot.games.rounds.live import LiveRound
from bot.games.shared.board_words import SAFE_TILES
from bot.games.shared.days import DAILY_BOARD_IS_SECRET
from bot.games.shared.guard import words_on
from core.games.rounds.round import Origin, RoundKind
from core.games.rounds.secret import SecretAnagram
from core.games.shared.spoilers import Secret, SecretWords, readings
from core.i18n import mark
from core.language import Language

_REFUSALS = {
    RoundKind.BOGGLE: mark(
        "That would show the words of a board in play, which stay secret until it ends."
    ),
    RoundKind.SCRAMBLE: SecretAnagram.refusal,
    RoundKind.DAILY: DAILY_BOARD_IS_SECRET,
}


async def secrets_of(live: LiveRound, language: Language) -> list[Secret]:
    round_, legal = live.round, live.referee.solution.legal
    refusal, is_typed = _REFUSALS[round_.game], round_.origin is Origin.TYPED
    secrets: list[Secret] = [SecretWords(refusal, legal, is_typed)]
    may_be_slow = is_typed and len(round_.board.tiles) > SAFE_TILES
    if round_.language != language and not may_be_slow:
        secrets.append(replace(await words_on(round_.board, language, refusal), is_typed=is_typed))
    if round_.game is RoundKind.SCRAMBLE:
        whole = [word for word in legal if len(word) == len(round_.board.tiles)]
        written = [*whole, *map(round_.language.spelling, whole)]
        secrets.append(SecretAnagram(frozenset().union(*map(readings, written))))
    return secrets
