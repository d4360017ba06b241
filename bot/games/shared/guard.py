"""The one guard on games in play. It covers the asker's venue, and the games they have joined.

Languages share many words, so a game's tiles are secret in the language of the question too.
"""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from bot.games.quiz.service import Quizzes
from bot.games.rounds.dealer import SAFE_TILES
from bot.games.rounds.engine import Rounds
from bot.games.rounds.live import LiveRound
from bot.games.shared import open_games
from bot.runtime.clock import Clock
from bot.storage.database import Database
from core.board import Board
from core.board.letters import SCORING, Letters, Tiles
from core.dice import dice_for
from core.errors import Refusal
from core.games.rounds.round import Origin, RoundKind
from core.games.rounds.scramble import rack_words
from core.games.shared.spoilers import (
    IN_A_QUIZ,
    SecretWords,
    check_words,
    hints_at,
    readings,
    shares_clues,
    shows_solution,
    stems,
)
from core.i18n import mark, tr
from core.language import EN, Language
from core.solver import solve
from core.venue import Asker

PUZZLE_IN_PLAY = mark("That puzzle is still being played, so I will not solve it until it closes.")
_REFUSALS = {
    RoundKind.BOGGLE: mark(
        "That would show the words of a board in play, which stay secret until it ends."
    ),
    RoundKind.SCRAMBLE: mark(
        "That would show the words of a scramble in play: ask again when it ends."
    ),
    RoundKind.DAILY: mark(
        "That would show the words of the daily board, which stay secret until tomorrow."
    ),
}
_DAILY_BOARDS = {
    open_games.daily_boards: _REFUSALS[RoundKind.DAILY],
    open_games.hunt_boards: mark(
        "That would show the hunt's words, which stay secret until tomorrow."
    ),
}


class Secrets:
    def __init__(self, database: Database, rounds: Rounds, quizzes: Quizzes, clock: Clock) -> None:
        self._database = database
        self._rounds = rounds
        self._quizzes = quizzes
        self._clock = clock

    async def words(
        self, asker: Asker, language: Language = EN, *, unless_typed: bool = False
    ) -> list[SecretWords]:
        """For a search in that language that runs elsewhere, to check its own answer against."""
        who = asker.venue.id, asker.id, self._clock()
        secrets = [
            await _secret(board, each, refusal)
            for read_boards, refusal in _DAILY_BOARDS.items()
            for board, own in await read_boards(self._database, *who)
            for each in {own, language}
        ]
        for live in self._rounds_of(asker):
            round_, refusal = live.round, _REFUSALS[live.round.game]
            is_typed = round_.origin is Origin.TYPED
            if is_typed and unless_typed:
                continue
            secrets.append(SecretWords(live.referee.solution.legal, _keys(live), tr(refusal)))
            may_be_slow = is_typed and len(round_.board.tiles) > SAFE_TILES
            if round_.language != language and not may_be_slow:
                secrets.append(await _secret(round_.board, language, refusal))
        return secrets

    def quiz_choices(self, asker: Asker) -> list[str]:
        """As any language reads them. Never by their spelling, which only the real one has."""
        choices = (word for quiz in self._quizzes.open_to(asker) for word in quiz.question.words)
        return [reading for choice in choices for reading in readings(choice)]

    def keys(self, asker: Asker) -> set[str]:
        """Words that may not even be suggested."""
        return {key for live in self._rounds_of(asker) for key in _keys(live)}

    def hints_at_a_quiz(self, asker: Asker, word: str) -> bool:
        return hints_at(word, self.quiz_choices(asker))

    async def check_board(
        self,
        asker: Asker,
        board: Board,
        words: Collection[str],
        language: Language = EN,
        *,
        unless_typed: bool = False,
    ) -> None:
        """Refuse to show a board's words, if they would give a game away."""
        if any(board.spells(stem) for stem in stems(self.quiz_choices(asker))):
            raise Refusal(tr(IN_A_QUIZ))
        check_words(words, await self.words(asker, language, unless_typed=unless_typed))

    async def check_puzzle(
        self, asker: Asker, clues: Collection[str], boards: Sequence[Board] = ()
    ) -> None:
        """Refuse to say anything of an open puzzle's clues, or to show its board."""
        puzzles = await open_games.puzzles(self._database, asker.venue.id, asker.id, self._clock())

        def is_given_away() -> bool:
            return any(
                shares_clues(clues, proved) or any(shows_solution(b, clues, proved) for b in boards)
                for proved in puzzles
            )

        if await asyncio.to_thread(is_given_away):
            raise Refusal(tr(PUZZLE_IN_PLAY))

    def _rounds_of(self, asker: Asker) -> list[LiveRound]:
        return [
            live
            for live in self._rounds.in_play()
            if live.round.guild_id == asker.venue.id
            or asker.id in live.players
            or asker.id == live.round.started_by
        ]


def _keys(live: LiveRound) -> frozenset[str]:
    """A scramble's whole words, as any language reads them."""
    if (round_ := live.round).game is not RoundKind.SCRAMBLE:
        return frozenset()
    whole = [word for word in live.referee.solution.legal if len(word) == len(round_.board.tiles)]
    return frozenset().union(*map(readings, [*whole, *map(round_.language.spelling, whole)]))


async def _secret(tiles: Tiles, language: Language, refusal: str) -> SecretWords:
    words: frozenset[str] = frozenset()
    with suppress(Refusal):  # One pack's loss must not stop questions in the other languages.
        words = await asyncio.to_thread(_words_of, tiles, language)
    return SecretWords(words, frozenset(), tr(refusal))


@lru_cache(maxsize=64)
def _words_of(tiles: Tiles, language: Language) -> frozenset[str]:
    """What they spell once they are typed in that language."""
    faces = tuple(map(language.fold, tiles.tiles))
    if isinstance(tiles, Letters):
        letters = [letter for letter in "".join(faces) if letter in language.alphabet]
        return frozenset(letters and rack_words(letters, language.lexicon, SCORING.min_length))
    shortest = dice_for(tiles).scoring.min_length
    return frozenset(solve(replace(tiles, tiles=faces), language.lexicon, shortest))
