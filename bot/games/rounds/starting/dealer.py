"""Turning a request for a round into its tiles and their words."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from bot.games.rounds.queries.computers import read_form
from bot.games.rounds.queries.rounds import read_round, read_solution
from bot.games.rounds.starting.jobs import order_board
from bot.games.rounds.starting.request import Request, check_length
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.board_words import SAFE_TILES, SEARCH_SECONDS, solve_typed
from bot.games.shared.game import Service, Shared
from bot.runtime.fair_queue import FairQueue
from bot.runtime.rate_limit import RateLimit
from bot.runtime.workers import Priority
from core.board import Board, letters
from core.board.letters import Letters, Tiles
from core.dice import DiceSet, dice_for, dice_set
from core.dice.deal import deal
from core.errors import Refusal
from core.games.rounds.computer import PACES, ComputerLevel, ComputerPlan, matching_pace, plan_finds
from core.games.rounds.round import Origin, Round, RoundKind
from core.games.rounds.scramble import deal_rack
from core.games.settings import ServerSettings
from core.games.shared.board_words import board_words
from core.games.shared.letter_words import rack_words
from core.games.shared.referee import HouseRules, Solution
from core.games.shared.spoilers import Lookup, Sample
from core.i18n import tr
from core.language import Language
from core.lexicon import FAMILIAR, Lexicon
from core.orders import word_to_hide
from core.venue import Asker


class Plan(NamedTuple):
    """A round that has yet to be saved."""

    round: Round
    solution: Solution
    house: HouseRules
    computer: ComputerPlan | None


class _Dealt(NamedTuple):
    tiles: Tiles
    solution: Solution
    seconds: int
    dice: str | None = None
    hidden_word: str | None = None


class Dealer(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._searches = RateLimit(4, 60)
        # More threads at once would deal no faster, but take the interpreter from every entry.
        self._dealing = FairQueue({0: 2})

    async def plan(self, asker: Asker, request: Request) -> Plan:
        check_length(request.seconds, request.match_length)
        is_large = request.board and len(request.board.tiles) > SAFE_TILES
        if is_large or request.origin in (Origin.RICH, Origin.HIDING):
            self._searches.check(asker.id)
        settings = await read_settings(self._database, asker.venue.id)
        language = request.language or settings.language
        lexicon = language.lexicon
        house = await read_house_rules(self._database, settings, language)
        if request.game is RoundKind.SCRAMBLE:
            dealt = await self._deal_letters(lexicon, house)
        else:
            dealt = await self._deal_board(asker, request, settings, lexicon, house)
        solution, penalty = dealt.solution, settings.penalty
        if request.rules_of:
            solution = await read_solution(self._database, request.rules_of)
            penalty = (await read_round(self._database, request.rules_of)).penalty
        if not solution.legal:
            raise Refusal(tr("That board holds no words, so there would be nothing to find."))
        seconds, starts_at = request.seconds or dealt.seconds, self._clock() + request.countdown
        familiar = [word for word in solution.legal if lexicon.offers(word, FAMILIAR)]
        round_ = Round(
            guild_id=asker.venue.id,
            channel_id=asker.channel_id,
            started_by=asker.id,
            game=request.game,
            mode=request.mode_given(settings.mode),
            dice=dealt.dice,
            origin=request.origin,
            board=dealt.tiles,
            hidden_word=dealt.hidden_word,
            familiar=len(familiar),
            penalty=penalty,
            seconds=seconds,
            started_at=starts_at,
            ends_at=starts_at + seconds,
            match_id=request.match_id,
            match_round=request.match_round,
            match_length=request.match_length,
            day=request.day,
            duel_id=request.duel_id,
            language=language,
            teams=request.teams,
            against=request.against,
        )
        round_ = replace(round_, worth=round_.scoring.total(familiar))
        players = request.players or (asker.id,)
        return Plan(round_, solution, house, await self._plan_computer(round_, solution, players))

    async def _plan_computer(
        self, round_: Round, solution: Solution, players: Sequence[int]
    ) -> ComputerPlan | None:
        if round_.against is None:
            return None
        pace = PACES.get(round_.against) or median(
            [matching_pace(*await read_form(self._database, round_, each)) for each in players]
        )
        finds = await asyncio.to_thread(
            plan_finds,
            solution.legal,
            pace * round_.yardstick,
            round_.seconds,
            may_use_rare=round_.against is ComputerLevel.MATCH,
            scoring=round_.scoring,
            lexicon=round_.language.lexicon,
            random=self._shared.new_random(),
        )
        return ComputerPlan(max(1, round(pace * round_.yardstick)), finds)

    async def _deal_letters(self, lexicon: Lexicon, house: HouseRules) -> _Dealt:
        shortest, random = letters.SCORING.min_length, self._shared.new_random()
        rack = Letters(await asyncio.to_thread(deal_rack, lexicon, shortest, random))
        words = await asyncio.to_thread(
            _scramble_words, rack, shortest, house.allowed, lexicon.language
        )
        return _Dealt(rack, Solution.under(house, words, lexicon), letters.SECONDS)

    async def _deal_board(
        self,
        asker: Asker,
        request: Request,
        settings: ServerSettings,
        lexicon: Lexicon,
        house: HouseRules,
    ) -> _Dealt:
        language = lexicon.language
        if request.board:
            dice = dice_for(request.board, language)
        else:
            dice = dice_set(request.dice or settings.dice, language)
        hidden = _word_that_scores(request.hide, dice, lexicon, house) if request.hide else None
        board = request.board or await self._roll(asker, request.origin, dice, lexicon, hidden)
        if request.origin is Origin.TYPED:
            words = await solve_typed(
                self._shared.workers, board, language, asker.id, house.allowed, Priority.START
            )
            # Otherwise a board's words could be read from a quick second round on a copy of it.
            lookup = Lookup(
                language=language,
                found=(Sample.of(words),),
                shown=words,
                board=board,
                is_round=True,
            )
            await self._shared.guard.check(asker, lookup)
        else:
            shortest = dice.scoring.min_length
            words = await asyncio.to_thread(board_words, board, shortest, house.allowed, language)
        solution = Solution.under(house, words, lexicon)
        if hidden:
            solution = Solution(solution.legal | {hidden}, solution.barred - {hidden})
        return _Dealt(board, solution, settings.seconds or dice.seconds, dice.name, hidden)

    async def _roll(
        self, asker: Asker, origin: Origin, dice: DiceSet, lexicon: Lexicon, hidden: str | None
    ) -> Board:
        random = self._shared.new_random()
        if origin is Origin.DEALT:
            async with self._dealing.place(0, asker.venue.id):
                return await asyncio.to_thread(deal, dice, lexicon, random)
        return await self._shared.workers.run(
            order_board,
            *(dice.name, hidden, lexicon.language, random),
            seconds=SEARCH_SECONDS,
            owner=asker.id,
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


def _scramble_words(
    rack: Tiles, min_length: int, extra: frozenset[str], language: Language
) -> list[str]:
    words = rack_words(rack.tiles, language.lexicon, min_length)
    letters = Counter(rack.tiles)
    return words + [w for w in extra if len(w) >= min_length and Counter(w) <= letters]
