"""What a round in play keeps from the word tools.

Languages share many words, so the tiles are also solved in the language of the question.
"""

from bot.games.shared.days import DAILY_BOARD_IS_SECRET
from core.games.rounds.round import Origin, Round, RoundKind
from core.games.rounds.secret import SecretAnagram
from core.games.shared.secret_tiles import SecretTiles
from core.games.shared.spoilers import Secret, readings
from core.i18n import mark

BOARD_IS_SECRET = mark(
    "That would show the words of a board in play, which stay secret until it ends."
)
_REFUSALS = {
    RoundKind.BOGGLE: BOARD_IS_SECRET,
    RoundKind.SCRAMBLE: SecretAnagram.refusal,
    RoundKind.DAILY: DAILY_BOARD_IS_SECRET,
    RoundKind.DUEL: BOARD_IS_SECRET,
}


def secrets_of(round_: Round, legal: frozenset[str]) -> list[Secret]:
    tiles = SecretTiles(_REFUSALS[round_.game], round_.board, round_.origin is Origin.TYPED)
    if round_.game is not RoundKind.SCRAMBLE:
        return [tiles]
    whole = [word for word in legal if len(word) == len(round_.board.tiles)]
    written = [*whole, *map(round_.language.spelling, whole)]
    return [tiles, SecretAnagram(frozenset().union(*map(readings, written)))]
