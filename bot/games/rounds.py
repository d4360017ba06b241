"""The round engine, which every game and mode runs on: start, enter, stop, score."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from bot.background import Background, Clock
from bot.games.live import GRACE_SECONDS, LiveRound, Receipt
from bot.games.results import score_round
from bot.storage import rounds as stored
from bot.storage.database import Database
from bot.storage.members import Player
from bot.storage.retry import DatabaseTrouble, if_possible, until_saved
from bot.storage.rounds import Game, Origin, Round
from bot.storage.servers import read_house_rules, read_settings
from core.board import Board
from core.errors import Refusal
from core.lexicon import Lexicon
from core.modes import Entry
from core.referee import HouseRules, Referee, Solution, Verdict, read_entry
from core.scramble import resembles

log = logging.getLogger(__name__)

TOO_LATE = "Time is up for that round, so those words were not counted."


class AlreadyStarted(Refusal):
    """The channel, the place in a match or the daily attempt is taken."""


def _place(round_: Round) -> Hashable:
    return round_.channel_id or (round_.guild_id, round_.started_by)


class Rounds:
    def __init__(
        self, database: Database, lexicon: Lexicon, clock: Clock, background: Background
    ) -> None:
        self._database = database
        self._lexicon = lexicon
        self._clock = clock
        self._background = background
        self._live: dict[int, LiveRound] = {}
        self._by_place: dict[Hashable, LiveRound] = {}
        self._timers: dict[int, asyncio.Task[None]] = {}
        self._scoring = asyncio.Lock()  # So that other writes need not wait for a crowd of rounds.
        self.on_scored: list[Callable[[Round], None]] = []

    def find(self, round_id: int | None) -> LiveRound | None:
        return self._live.get(round_id or 0)

    def in_channel(self, channel_id: int | None) -> LiveRound | None:
        return self._by_place.get(channel_id)

    def private_to(self, guild_id: int | None, user_id: int) -> LiveRound | None:
        """A player's own round, such as their attempt at the daily board."""
        return self._by_place.get((guild_id, user_id))

    def in_play(self) -> list[LiveRound]:
        return list(self._live.values())

    def is_open(self, live: LiveRound, grace: float = 0) -> bool:
        return not live.closed and self._clock() <= live.round.ends_at + grace

    async def resume(self) -> None:
        """Pick up every round that was in play, scoring those that are overdue."""
        for round_ in await stored.unscored_rounds(self._database):
            settings = await read_settings(self._database, round_.guild_id)
            house = await read_house_rules(self._database, settings)
            solution = await stored.read_solution(self._database, round_.id)
            entries = await stored.read_entries(self._database, round_.id)
            position = await stored.next_position(self._database, round_.id)
            seated = await stored.read_dm_players(self._database, round_.id)
            live = self._track(round_, solution, house)
            live.record(entries)
            live.next_position = position
            live.typing = seated

    async def start(self, planned: Round, solution: Solution, house: HouseRules) -> LiveRound:
        round_ = await stored.add_round(self._database, planned, solution)
        if round_ is None:
            raise AlreadyStarted("That round has already been started.")
        log.info("Round %d (%s) started in server %d", round_.id, round_.game, round_.guild_id)
        return self._track(round_, solution, house)

    async def note_board(self, live: LiveRound, message_id: int) -> None:
        """Remember which message shows the round."""
        live.round = replace(live.round, message_id=message_id)
        noting = stored.set_message(self._database, live.round.id, message_id)
        await if_possible(noting, f"The message of round {live.round.id}")

    async def enter(self, round_id: int, player: Player, text: str, *, with_grace: bool) -> Receipt:
        """Judge a submission, and return once its words are committed."""
        live = self.find(round_id)
        if live is None or not self.is_open(live, GRACE_SECONDS if with_grace else 0):
            raise Refusal(TOO_LATE)
        verdicts = defaultdict(list)
        for word in read_entry(text):
            verdicts[live.referee.judge(word)].append(word)
        legal = verdicts.pop(Verdict.ACCEPTED, [])
        new = [word for word in legal if word not in live.lists.get(player.id, ())]
        misses = verdicts.get(Verdict.NOT_A_WORD, []) if live.round.penalty else []
        if new or misses:
            position = live.next_position
            live.next_position += len(new)
            try:
                await stored.add_entries(self._database, live.round, player, new, position, misses)
            except DatabaseTrouble as error:
                log.warning("Words for round %d were not saved: %s", round_id, error)
                raise Refusal(
                    "Those words were not saved, as my database is full or locked:"
                    " please send them again."
                ) from None
        recorded = live.record(Entry(player.id, word) for word in legal)
        return live.receipt(player.id, recorded | verdicts)

    async def stop(self, live: LiveRound, *, wait_for_typists: bool = True) -> bool:
        """End a round early. False if scoring waits for lists that are still being typed."""
        if wait_for_typists and live.typing and not live.closed:
            if self.is_open(live):
                now = self._clock()
                await stored.set_end(self._database, live.round.id, now)
                live.round = replace(live.round, ends_at=now)
                self._set_timer(live)
            return False
        await self._score(live)
        return True

    async def discard(self, live: LiveRound) -> None:
        """Undo a start that nobody has joined, freeing its channel and its place in a match."""
        if live.closed or live.next_position or live.typing:
            return
        self._close(live)
        try:
            await stored.delete_round(self._database, live.round.id)
        except DatabaseTrouble:
            self._finish_later(live)
        else:
            self._forget(live)

    def guard_board(self, board: Board, *, unless_typed: bool = False) -> None:
        """Refuse a board that is in play anywhere, in any rotation or reflection."""
        forms = set(board.symmetries())
        for live in self._live.values():
            if live.round.board in forms and not (
                unless_typed and live.round.origin is Origin.TYPED
            ):
                raise Refusal("That board is in play, so its words stay secret until it ends.")

    def guard_rack(self, letters: str) -> None:
        """Refuse the letters of a scramble that is in play anywhere, give or take a few."""
        for live in self._live.values():
            if live.round.game is Game.SCRAMBLE and resembles(letters, live.round.board.tiles):
                raise Refusal("Those letters are in play, so their words stay secret for now.")

    def _track(self, round_: Round, solution: Solution, house: HouseRules) -> LiveRound:
        live = LiveRound(round_, Referee(solution, round_.scoring.min_length, self._lexicon, house))
        self._live[round_.id] = live
        self._by_place[_place(round_)] = live
        self._set_timer(live)
        return live

    def _set_timer(self, live: LiveRound) -> None:
        if live.closed:
            return
        if earlier := self._timers.get(live.round.id):
            earlier.cancel()
        self._timers[live.round.id] = self._background.spawn(
            self._score_when_due(live), f"timer of round {live.round.id}"
        )

    async def _score_when_due(self, live: LiveRound) -> None:
        await asyncio.sleep(live.round.ends_at + GRACE_SECONDS - self._clock())
        await self._score(live)

    async def _score(self, live: LiveRound) -> None:
        if live.closed:
            return
        self._close(live)
        try:
            await self._finish(live)
        except DatabaseTrouble as error:
            log.warning("Round %d cannot be scored yet: %s", live.round.id, error)
            self._finish_later(live)

    def _close(self, live: LiveRound) -> None:
        live.closed = True
        timer = self._timers.pop(live.round.id)
        if timer is not asyncio.current_task():
            timer.cancel()

    def _finish_later(self, live: LiveRound) -> None:
        finishing = until_saved(partial(self._finish, live))
        self._background.spawn(finishing, f"scoring of round {live.round.id}")

    async def _finish(self, live: LiveRound) -> None:
        try:
            async with self._scoring:
                await score_round(self._database, live.round, self._lexicon, self._clock())
        except DatabaseTrouble:
            raise
        except Exception:
            # It would fail the same way at every start, and hold its channel for ever.
            log.exception("Round %d cannot be scored, and is void", live.round.id)
            await stored.void_round(self._database, live.round.id, self._clock())
        else:
            log.info("Round %d scored, with %d players", live.round.id, len(live.lists))
        self._forget(live)
        for listener in self.on_scored:
            listener(live.round)

    def _forget(self, live: LiveRound) -> None:
        del self._live[live.round.id]
        if self._by_place.get(_place(live.round)) is live:
            del self._by_place[_place(live.round)]
