"""Judging a whole submission."""

from collections import defaultdict
from collections.abc import Callable

from core.board.letters import Tiles
from core.games.shared.misses import Miss, can_spell
from core.games.shared.referee import Referee, Verdict, read_entry


def judge(
    text: str, tiles: Tiles, referee: Referee, is_hushed: Callable[[str], bool] | None
) -> tuple[dict[Verdict, list[str]], dict[str, Miss]]:
    """A submission's words by verdict, and its misses.

    Of a hushed word that the tiles do not spell, it is not said whether it is a word.
    """
    verdicts, misses = defaultdict(list), {}
    for word in read_entry(text, referee.lexicon.language):
        verdict = referee.judge(word)
        if verdict is Verdict.BARRED:
            misses[word] = Miss.BARRED
        elif verdict is Verdict.NOT_A_WORD and can_spell(tiles, word):
            misses[word] = Miss.NON_WORD
        elif verdict in (Verdict.NOT_A_WORD, Verdict.NOT_ON_BOARD):
            misses[word] = Miss.OFF_BOARD
            verdict = Verdict.NOT_ON_BOARD if is_hushed and is_hushed(word) else verdict
        verdicts[verdict].append(word)
    return verdicts, misses
