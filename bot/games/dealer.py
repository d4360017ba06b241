"""Turning a request for a round into tiles, their words and a started round."""

import asyncio
from dataclasses import dataclass
from random import Random

from bot.background import Clock
from bot.games.live import LiveRound
from bot.games.rounds import Rounds
from bot.games.searches import board_words, order_board, scramble_words
from bot.storage.dailies import is_open_daily
from bot.storage.database import Database
from bot.storage.rounds import Game, Origin, Round
from bot.storage.servers import read_house_rules, read_settings
from bot.workers import Workers
from core.board import Board
from core.deal import deal
from core.dice import DiceSet, dice_for, dice_set
from core.errors import Refusal
from core.lexicon import FAMILIAR, shipped_lexicon
from core.modes import Mode
from core.orders import word_to_hide
from core.referee import Solution
from core.scramble import deal_rack

MIN_SECONDS, MAX_SECONDS = 10, 600
MAX_MATCH_LENGTH = 10
SEARCH_SECONDS = 10
# Up to 4x4 the dictionary bounds a search to a fraction of a second; beyond, it gets a worker.
SAFE_TILES = 16


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """A round as someone asks for it. What is None comes from the server's settings."""

    guild_id: int
    channel_id: int | None
    user_id: int
    game: Game = Game.BOGGLE
    origin: Origin = Origin.DEALT
    board: Board | None = None
    hide: str | None = None
    dice: str | None = None
    mode: Mode | None = None
    seconds: int | None = None
    match_id: int | None = None
    match_round: int = 1
    match_length: int = 1
    day: str | None = None

    @classmethod
    def after(cls, last: Round, channel_id: int, user_id: int) -> "Request":
        """The next round of a match, or else the same again on fresh tiles."""
        goes_on = last.match_round < last.match_length
        return cls(
            guild_id=last.guild_id,
            channel_id=channel_id,
            user_id=user_id,
            game=last.game,
            origin=last.origin if last.ranked else Origin.DEALT,
            dice=last.dice,
            mode=last.mode,
            seconds=last.seconds,
            match_id=last.match if goes_on else None,
            match_round=last.match_round + 1 if goes_on else 1,
            match_length=last.match_length,
        )


class Dealer:
    def __init__(self, database: Database, rounds: Rounds, workers: Workers, clock: Clock) -> None:
        self._database = database
        self._rounds = rounds
        self._workers = workers
        self._clock = clock
        self._lexicon = shipped_lexicon()

    async def guard(self, board: Board, *, unless_typed: bool = False) -> None:
        """Refuse a board whose words are secret: one in play, or an open daily."""
        self._rounds.guard_board(board, unless_typed=unless_typed)
        if await is_open_daily(self._database, board, self._clock()):
            raise Refusal("That is a daily board, so its words stay secret until tomorrow.")

    async def start(self, request: Request) -> LiveRound:
        if request.seconds is not None and not MIN_SECONDS <= request.seconds <= MAX_SECONDS:
            raise Refusal(f"A round lasts from {MIN_SECONDS} to {MAX_SECONDS} seconds.")
        settings = await read_settings(self._database, request.guild_id)
        house = await read_house_rules(self._database, settings)
        dice = dice_for(request.board) if request.board else dice_set(request.dice or settings.dice)
        hidden_word = request.hide and word_to_hide(request.hide, dice)
        board = request.board or await self._deal(request, dice, hidden_word)
        if request.origin is Origin.TYPED:
            # Otherwise its words could be read from a quick second round on the same board.
            await self.guard(board, unless_typed=True)
            words = await self.solve_typed(board, house.allowed)
        else:
            search = scramble_words if request.game is Game.SCRAMBLE else board_words
            words = await asyncio.to_thread(search, board, dice.scoring.min_length, house.allowed)
        if hidden_word and len(hidden_word) >= dice.scoring.min_length:
            words.append(hidden_word)
        solution = Solution.under(house, words, self._lexicon)
        if not solution.legal:
            raise Refusal("That board holds no words, so there would be nothing to find.")
        seconds = request.seconds or settings.seconds or dice.seconds
        now = self._clock()
        planned = Round(
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            started_by=request.user_id,
            game=request.game,
            mode=request.mode or settings.mode,
            dice=dice.name,
            origin=request.origin,
            board=board,
            hidden_word=hidden_word,
            familiar=sum(self._lexicon.offers(word, FAMILIAR) for word in solution.legal),
            penalty=settings.penalty,
            seconds=seconds,
            started_at=now,
            ends_at=now + seconds,
            match_id=request.match_id,
            match_round=request.match_round,
            match_length=request.match_length,
            day=request.day,
        )
        return await self._rounds.start(planned, solution, house)

    async def solve_typed(self, board: Board, extra: frozenset[str] = frozenset()) -> list[str]:
        """The words of a board that a user chose, which may have been built to be slow."""
        min_length = dice_for(board).scoring.min_length
        if len(board.tiles) <= SAFE_TILES and not extra:
            return await asyncio.to_thread(board_words, board, min_length, extra)
        return await self._workers.run(
            board_words, board, min_length, extra, seconds=SEARCH_SECONDS
        )

    async def _deal(self, request: Request, dice: DiceSet, hidden_word: str | None) -> Board:
        if request.game is Game.SCRAMBLE:
            min_length = dice.scoring.min_length
            rack = await asyncio.to_thread(deal_rack, self._lexicon, min_length, Random())
            return Board(rack, len(rack))
        if request.origin is Origin.DEALT:
            return await asyncio.to_thread(deal, dice, self._lexicon, Random())
        return await self._workers.run(order_board, dice.name, hidden_word, seconds=SEARCH_SECONDS)
