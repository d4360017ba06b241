"""Solvers and word tools, whose answers all pass the guard on games in play."""

import asyncio
from dataclasses import replace

from bot.games.puzzle.solving import PuzzleSolver
from bot.games.rounds.dealer import Dealer
from bot.games.settings import queries as servers
from bot.games.shared.guard import Secrets
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.storage.database import Database
from bot.tools import button_states
from bot.tools.invent import InventRequest, make_up
from bot.tools.rack import RackPage, search_all, search_page
from core.board import Board
from core.errors import Refusal
from core.games.puzzle.model import Puzzle
from core.games.puzzle.solving.verdict import Answer
from core.games.shared.referee import HouseRules
from core.games.shared.spoilers import IN_A_QUIZ
from core.i18n import tr
from core.language import EN, Language
from core.tools.define.definition import Definition, complete, define
from core.tools.define.wordnet import WordNet
from core.tools.rack import Order, Query
from core.venue import Asker

_HEAVY_TILES, _HEAVY_BLANKS = 12, 3


class Lookups:
    def __init__(
        self,
        database: Database,
        wordnet: WordNet | None,
        clock: Clock,
        workers: Workers,
        dealer: Dealer,
        secrets: Secrets,
    ) -> None:
        self._database = database
        self._clock = clock
        self._workers = workers
        self._dealer = dealer
        self._secrets = secrets
        self.wordnet = wordnet
        self.puzzle_solver = PuzzleSolver(workers)

    async def solve_board(self, asker: Asker, board: Board, language: Language = EN) -> list[str]:
        """Its words that are fit to show."""
        found = await self._dealer.solve_typed(board, owner=asker.id, language=language)
        await self._secrets.check_board(asker, board, found, language)
        return [word for word in found if word not in language.lexicon.blocked]

    async def solve_puzzle(self, asker: Asker, puzzle: Puzzle, seconds: float) -> Answer:
        await self._secrets.check_puzzle(asker, puzzle.words)
        answer = await self.puzzle_solver.solve(puzzle, seconds, asker.id)
        await self._secrets.check_puzzle(asker, puzzle.words, answer.boards)
        return answer

    async def rack_page(
        self, asker: Asker, query: Query, order: Order, page: int | None
    ) -> RackPage:
        """With no `page`, the one on which the two-letter words begin."""
        guard = await self._secrets.words(asker, query.language), self._secrets.quiz_choices(asker)
        return await self._workers.word_job(
            search_page, query, order, page, *guard, owner=asker.id, heavy=_is_heavy(query)
        )

    async def rack_file(self, asker: Asker, query: Query, order: Order) -> RackPage:
        guard = await self._secrets.words(asker, query.language), self._secrets.quiz_choices(asker)
        return await self._workers.word_job(
            search_all, query, order, *guard, owner=asker.id, heavy=_is_heavy(query)
        )

    async def invent(self, asker: Asker, request: InventRequest) -> list[str]:
        # An invention is never real, so one that a start failed to give could be the real choice.
        if request.start and self._secrets.hints_at_a_quiz(asker, request.start):
            raise Refusal(tr(IN_A_QUIZ))
        return await self._workers.word_job(make_up, request, owner=asker.id)

    async def define(self, asker: Asker, word: str, language: Language = EN) -> Definition:
        if self._secrets.hints_at_a_quiz(asker, word):
            raise Refusal(tr(IN_A_QUIZ))
        house = await self._house_rules(asker, language)
        entry = await asyncio.to_thread(define, word, language.lexicon, self.wordnet, house)
        return replace(entry, suggestions=self._harmless(asker, entry.suggestions))

    async def complete(
        self, asker: Asker, typed: str, limit: int, language: Language = EN
    ) -> list[str]:
        house = await self._house_rules(asker, language)
        words = await asyncio.to_thread(complete, typed, language.lexicon, limit, house)
        return self._harmless(asker, words)

    async def keep(self, state: str) -> str:
        """A short key for what a button needs and its id cannot hold."""
        return await button_states.save_state(self._database, state, self._clock())

    async def kept(self, key: str) -> str:
        if (state := await button_states.read_state(self._database, key)) is None:
            raise Refusal(tr("That button is out of date: run the command again."))
        return state

    async def _house_rules(self, asker: Asker, language: Language) -> HouseRules:
        settings = await servers.read_settings(self._database, asker.venue.id)
        return await servers.read_house_rules(self._database, settings, language)

    def _harmless(self, asker: Asker, words: list[str]) -> list[str]:
        keys = self._secrets.keys(asker)
        return [w for w in words if w not in keys and not self._secrets.hints_at_a_quiz(asker, w)]


def _is_heavy(query: Query) -> bool:
    rack = query.rack
    return query.is_crossword or len(rack) > _HEAVY_TILES or rack.blanks >= _HEAVY_BLANKS
