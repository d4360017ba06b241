"""Turning a request for a round into tiles, their words and a started round."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.games.rounds.engine import Rounds
from bot.games.rounds.live import LiveRound
from bot.games.rounds.queries.rounds import read_round, read_solution
from bot.games.rounds.searches import board_words, order_board, scramble_words
from bot.games.settings.queries import read_house_rules, read_settings
from bot.runtime.clock import Clock
from bot.runtime.workers import Priority, Workers
from bot.storage.database import Database
from core.board import Board
from core.board import letters as _letters
from core.board.letters import Letters, Tiles
from core.dice import DiceSet, dice_for, dice_set
from core.dice.deal import deal
from core.errors import Refusal
from core.games.rounds.modes import Mode
from core.games.rounds.round import Origin, Round, RoundKind
from core.games.rounds.scramble import deal_rack
from core.games.shared.referee import HouseRules, Solution
from core.games.shared.settings import ServerSettings
from core.i18n import tr
from core.language import EN, Language
from core.lexicon import FAMILIAR, Lexicon
from core.orders import word_to_hide

MIN_SECONDS, MAX_SECONDS = 10, 600
MAX_MATCH_LENGTH = 10
SEARCH_SECONDS = 10
# Up to 4x4 the dictionary bounds a search to a fraction of a second; beyond, it gets a worker.
SAFE_TILES = 16


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """A round as someone asks for it. What is None comes from the venue's settings."""

    guild_id: int
    channel_id: int | None
    user_id: int
    game: RoundKind = RoundKind.BOGGLE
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
    rules_of: int | None = None
    """An earlier round on the same board, whose words and penalty hold for this one too."""
    players: tuple[int, ...] = ()
    """Those who are in it from the start."""
    countdown: int = 0
    """Seconds until its tiles are shown."""
    language: Language | None = None

    @classmethod
    def after(cls, last: Round, channel_id: int, user_id: int) -> "Request":
        """The next round of a match, or else the same again on fresh tiles."""
        goes_on = not last.ends_match
        return cls(
            guild_id=last.guild_id,
            channel_id=channel_id,
            user_id=user_id,
            game=last.game,
            origin=last.origin if last.is_dealt else Origin.DEALT,
            dice=last.dice,
            mode=last.mode,
            seconds=last.seconds,
            match_id=last.match if goes_on else None,
            match_round=last.match_round + 1 if goes_on else 1,
            match_length=last.match_length,
            language=last.language,
        )


class _Dealt(NamedTuple):
    tiles: Tiles
    solution: Solution
    seconds: int
    dice: str | None = None
    hidden_word: str | None = None


_Screen = Callable[[Board, list[str]], Awaitable[None]]


class Dealer:
    def __init__(self, database: Database, rounds: Rounds, workers: Workers, clock: Clock) -> None:
        self._database = database
        self._rounds = rounds
        self._workers = workers
        self._clock = clock

    async def start(self, request: Request, screen: _Screen | None = None) -> LiveRound:
        """`screen` may refuse a typed board, given its words."""
        if request.seconds is not None and not MIN_SECONDS <= request.seconds <= MAX_SECONDS:
            raise Refusal(
                tr(
                    "A round lasts from {least} to {most} seconds.",
                    least=MIN_SECONDS,
                    most=MAX_SECONDS,
                )
            )
        settings = await read_settings(self._database, request.guild_id)
        language = request.language or settings.language
        lexicon = language.lexicon
        house = await read_house_rules(self._database, settings, language)
        if request.game is RoundKind.SCRAMBLE:
            dealt = await self._deal_letters(lexicon, house)
        else:
            dealt = await self._deal_board(request, settings, lexicon, house, screen)
        solution, penalty = dealt.solution, settings.penalty
        if request.rules_of:
            solution = await read_solution(self._database, request.rules_of)
            penalty = (await read_round(self._database, request.rules_of)).penalty
        if not solution.legal:
            raise Refusal(tr("That board holds no words, so there would be nothing to find."))
        seconds, starts_at = request.seconds or dealt.seconds, self._clock() + request.countdown
        planned = Round(
            guild_id=request.guild_id,
            channel_id=request.channel_id,
            started_by=request.user_id,
            game=request.game,
            mode=request.mode or settings.mode,
            dice=dealt.dice,
            origin=request.origin,
            board=dealt.tiles,
            hidden_word=dealt.hidden_word,
            familiar=sum(lexicon.offers(word, FAMILIAR) for word in solution.legal),
            penalty=penalty,
            seconds=seconds,
            started_at=starts_at,
            ends_at=starts_at + seconds,
            match_id=request.match_id,
            match_round=request.match_round,
            match_length=request.match_length,
            day=request.day,
            language=language,
        )
        return await self._rounds.start(planned, solution, house, request.players)

    async def solve_typed(
        self,
        board: Board,
        extra: frozenset[str] = frozenset(),
        *,
        owner: int | None = None,
        priority: Priority = Priority.LOOKUP,
        language: Language = EN,
    ) -> list[str]:
        """The words of a board that a user chose, which may have been built to be slow."""
        search = board, dice_for(board).scoring.min_length, extra, language
        if len(board.tiles) <= SAFE_TILES and not extra:
            return await asyncio.to_thread(board_words, *search)
        return await self._workers.run(
            board_words, *search, seconds=SEARCH_SECONDS, owner=owner, priority=priority
        )

    async def _deal_letters(self, lexicon: Lexicon, house: HouseRules) -> _Dealt:
        shortest = _letters.SCORING.min_length
        letters = Letters(await asyncio.to_thread(deal_rack, lexicon, shortest, Random()))
        words = await asyncio.to_thread(
            scramble_words, letters, shortest, house.allowed, lexicon.language
        )
        return _Dealt(letters, Solution.under(house, words, lexicon), _letters.SECONDS)

    async def _deal_board(
        self,
        request: Request,
        settings: ServerSettings,
        lexicon: Lexicon,
        house: HouseRules,
        screen: _Screen | None,
    ) -> _Dealt:
        language = lexicon.language
        if request.board:
            dice = dice_for(request.board, language)
        else:
            dice = dice_set(request.dice or settings.dice, language)
        hidden = _word_that_scores(request.hide, dice, lexicon, house) if request.hide else None
        board = request.board or await self._roll(request, dice, lexicon, hidden)
        if request.origin is Origin.TYPED:
            words = await self.solve_typed(
                board,
                house.allowed,
                owner=request.user_id,
                priority=Priority.START,
                language=language,
            )
            if screen:
                await screen(board, words)
        else:
            shortest = dice.scoring.min_length
            words = await asyncio.to_thread(board_words, board, shortest, house.allowed, language)
        solution = Solution.under(house, words, lexicon)
        if hidden:
            solution = Solution(solution.legal | {hidden}, solution.barred - {hidden})
        return _Dealt(board, solution, settings.seconds or dice.seconds, dice.name, hidden)

    async def _roll(
        self, request: Request, dice: DiceSet, lexicon: Lexicon, hidden_word: str | None
    ) -> Board:
        if request.origin is Origin.DEALT:
            return await asyncio.to_thread(deal, dice, lexicon, Random())
        return await self._workers.run(
            order_board,
            dice.name,
            hidden_word,
            lexicon.language,
            seconds=SEARCH_SECONDS,
            owner=request.user_id,
            priority=Priority.START,
        )


def _word_that_scores(typed: str, dice: DiceSet, lexicon: Lexicon, house: HouseRules) -> str:
    word, shortest = word_to_hide(typed, dice, lexicon.language), dice.scoring.min_length
    if len(word) < shortest:
        raise Refusal(
            tr(
                "A hidden word has to score, so on {size}×{size} it needs {shortest} letters.",
                size=dice.size,
                shortest=shortest,
            )
        )
    # Being rare does not count against it, since a name is in no dictionary at all.
    if not replace(house, rare_words=True).permits(word, lexicon):
        raise Refusal(tr("That word is not allowed in this server, so it could not score."))
    return word
