"""Rounds in play: their clocks, their lists and their scoring. Front ends use `Rounds`."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.games.rounds.events import (
    ROUND_CHANGED,
    ROUND_CLOSED,
    ROUND_ENDED,
    ROUND_ENDING,
    ROUND_REVEALED,
    ROUND_SCORED,
    ROUND_STARTED,
)
from bot.games.rounds.finished.recording import score_round
from bot.games.rounds.playing.computer import Computers
from bot.games.rounds.playing.live import COUNTDOWN_SECONDS, GRACE_SECONDS, LiveRound
from bot.games.rounds.queries import duels, outcomes, seats
from bot.games.rounds.queries import rounds as stored
from bot.games.rounds.queries.computers import read_plan
from bot.games.rounds.queries.history import read_pars
from bot.games.rounds.queries.matches import read_match_teams
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.game import Shared
from bot.games.shared.lifecycle import Lifecycle
from bot.games.shared.names import read_names
from bot.runtime.fair_queue import FairQueue
from bot.storage.retry import until_saved
from bot.storage.unavailable import DatabaseUnavailable
from core.errors import Refusal
from core.games.rounds.computer import ComputerPlan
from core.games.rounds.hidden import with_phrase_joined
from core.games.rounds.modes import Entry, Mode
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round
from core.games.shared.misses import MAX_MISSES, Miss
from core.games.shared.referee import HouseRules, Solution
from core.i18n import mark, tr
from core.language import Language
from core.venue import COMPUTER_ID, Player, Venue

log = logging.getLogger(__name__)

TOO_LATE = mark("Time is up for that round, so those words were not counted.")
_WARNING_SECONDS = 30


class AlreadyStarted(Refusal):
    """The channel, the place in a match or the daily attempt is taken."""


class RoundEngine(Lifecycle):
    noun = "round"
    ended = ROUND_ENDED

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._live: dict[int, LiveRound] = {}
        self._by_place: dict[Hashable, LiveRound] = {}
        # One at a time, so that other writes need not wait for a crowd of rounds.
        self._scoring = partial(FairQueue({0: 1}).place, 0)
        self._counting_down: set[int] = set()
        self._computers = Computers(shared)

    def find(self, round_id: int | None) -> LiveRound | None:
        return self._live.get(round_id or 0)

    def in_channel(self, channel_id: int | None) -> LiveRound | None:
        return self._by_place.get(channel_id)

    def private_to(self, guild_id: int | None, user_id: int) -> LiveRound | None:
        """A player's own round, such as their attempt at the daily board."""
        return self._by_place.get((guild_id, user_id))

    def in_play(self) -> list[LiveRound]:
        return list(self._live.values())

    def is_open(self, live: LiveRound, grace: float = 0, at: float | None = None) -> bool:
        """`at` is when the request was made, if that was before now."""
        return not live.closed and self._is_in_time(at, live.round.ends_at + grace)

    def is_revealed(self, live: LiveRound) -> bool:
        return live.round.id not in self._counting_down

    def check_revealed(self, live: LiveRound) -> None:
        if not self.is_revealed(live):
            raise Refusal(tr("That round has not begun yet: its tiles come in a few seconds."))

    def is_ending(self, live: LiveRound) -> bool:
        """Whether players have been warned. A round that short from the start needs no warning."""
        round_ = live.round
        left = round_.ends_at - self._clock()
        return round_.seconds > _WARNING_SECONDS and round(left) <= _WARNING_SECONDS

    async def resume(self) -> None:
        """Pick up every round that was in play, scoring those that are overdue."""
        database = self._database
        for round_id in await stored.unannounced_rounds(database):
            self._announce(round_id)
        houses: dict[tuple[int, Language], HouseRules] = {}  # A server's lists can be long.
        for round_ in await stored.unscored_rounds(database):
            if round_.duel_id and not round_.is_attempt:
                continue  # Its duel calls `score_together` again.
            if (key := (round_.guild_id, round_.language)) not in houses:
                settings = await read_settings(database, round_.guild_id)
                houses[key] = await read_house_rules(database, settings, round_.language)
            live = LiveRound.of(
                round_, await stored.read_solution(database, round_.id), houses[key]
            )
            entries = await stored.read_entries(database, round_.id)
            live.helped = {p for p in dict(entries) if self._is_helped(round_, p)}
            live.next_position = await stored.next_position(database, round_.id)
            live.misses = await outcomes.read_misses(database, round_.id)
            joined = [*await seats.read_players(database, round_.id), *dict(entries), *live.misses]
            await self._seat(live, joined)
            live.record(entries)
            if round_.against:
                live.seat_computer(await read_plan(database, round_.id))
            self._track(live)
            longest = COUNTDOWN_SECONDS + round_.seconds + GRACE_SECONDS
            self._resume(round_.id, round_.ends_at + GRACE_SECONDS, longest)
            # Its countdown may have run out while the bot was down, with the tiles never shown.
            if live.players and not live.lists and self.is_open(live):
                self._counting_down.add(round_.id)

    async def start(
        self,
        planned: Round,
        solution: Solution,
        house: HouseRules,
        computer: ComputerPlan | None = None,
        players: tuple[int, ...] = (),
        team_of: Iterable[tuple[int, int]] = (),
    ) -> LiveRound:
        """`players` are in it from the start. Anyone else joins by entering a word."""
        live = LiveRound.of(planned, solution, house)
        live.team_of.update(team_of)
        if players or planned.match_id:
            await self._seat(live, list(players))
        if computer:
            live.seat_computer(computer)
        seated = {
            player: live.team_of.get(player, 0)
            for player in (*players, *live.team_of)
            if player in live.players or player == COMPUTER_ID
        }
        round_ = await self._database.whole_transaction(
            lambda transaction: stored.add_round(transaction, planned, solution, seated, computer)
        )
        if round_ is None:
            raise AlreadyStarted(tr("That round has already been started."))
        log.info("Round %d (%s) started in venue %d", round_.id, round_.game, round_.guild_id)
        live.round = round_
        self._track(live)
        self._begin(round_.id, round_.ends_at + GRACE_SECONDS)
        self._listeners.tell(ROUND_STARTED, round_)
        return live

    def join(self, live: LiveRound, player: Player) -> None:
        is_new = player.id not in live.players
        live.players[player.id] = player.name
        if self._is_helped(live.round, player.id):
            live.helped.add(player.id)
        if live.give_team(player.id):
            seat = partial(
                seats.add_player, self._database, live.round, player, live.team_of[player.id]
            )
            self._background.spawn(until_saved(seat), f"a team in round {live.round.id}")
        if is_new and live.round.mode is Mode.HANDICAP:
            self._background.spawn(self.show_pars(live), f"a par in round {live.round.id}")
        if is_new:
            self._listeners.tell(ROUND_CHANGED, live.round)

    async def seat_in_dms(
        self, live: LiveRound, player: Player, tell: Callable[[], Awaitable[None]]
    ) -> None:
        """Until the match ends, the player's direct messages are entries in it.

        `tell` says so to them once it is saved. If it fails, they have no seat.
        """
        await stored.take_dm_seat(self._database, live.round.match, player)
        for other in self._live.values():
            if player.id in other.dm_players:
                other.dm_players.discard(player.id)
                other.typing.discard(player.id)
        try:
            await tell()
        except Exception:
            leave = partial(seats.leave_dm_seat, self._database, player.id)
            await self._now_or_later(leave, f"leaving a seat in {live.round.id}")
            raise
        live.dm_players.add(player.id)
        live.typing.add(player.id)
        self.join(live, player)

    async def enter(
        self,
        round_id: int,
        player: Player,
        text: str,
        *,
        with_grace: bool,
        at: float | None = None,
        is_hushed: Callable[[str], bool],
    ) -> RoundReceipt:
        """Judge a submission, and return once its words are committed."""
        live, now = self.find(round_id), self._clock()
        if live is None or not self.is_open(live, GRACE_SECONDS if with_grace else 0, at):
            raise Refusal(tr(TOO_LATE))
        self.check_revealed(live)
        missed = live.misses.get(player.id, {})
        if len(missed) >= MAX_MISSES:
            raise Refusal(
                tr(
                    "You are past {most} misses, so this round takes no more from you.",
                    most=MAX_MISSES,
                )
            )
        text = with_phrase_joined(text, live.round, live.referee.solution.legal)
        judged = live.referee.judge(text, is_hushed)
        new = [word for word in judged.legal if word not in live.lists.get(player.id, ())]
        misses = {word: miss for word, miss in judged.misses.items() if word not in missed}
        self.join(live, player)  # First, so that they cannot delete their data meanwhile.
        if new or misses:
            await self._save(live, player, new, misses)
        verdicts = judged.verdicts(live.words_of(player.id), live.known_finds(player.id))
        live.record(Entry(player.id, word) for word in new)
        if new:
            self._listeners.tell(ROUND_CHANGED, live.round)
        if live.round.mode is Mode.HANDICAP and player.id not in live.pars:
            await self.show_pars(live)
        return live.receipt(player.id, verdicts, live.round.ends_at - now)

    async def stop(self, live: LiveRound, *, wait_for_typists: bool = True) -> bool:
        """End a round early, or raise if that cannot be saved.

        False if scoring waits for lists that are still being typed, or on their way from a page.
        """
        if self.is_open(live):
            stopped = live.round.stopped(self._clock())
            await outcomes.save_times(self._database, stopped)
            if not live.closed:
                live.round = replace(live.round, ends_at=stopped.ends_at, ruling=stopped.ruling)
                live.is_stopped = True
                self._set_due(stopped.id, stopped.ends_at + GRACE_SECONDS)
        if wait_for_typists and live.expects_words and not live.closed:
            self._listeners.tell(ROUND_CHANGED, live.round)
            return False
        await self._end(live.round.id)
        return True

    async def score_together(
        self, halves: Sequence[Round], channel_id: int, message_id: int | None
    ) -> None:
        """Make one round of a duel's two attempts, and announce it. It may be called again."""
        whole = await duels.merge(self._database, halves)
        names = await read_names(self._database, whole.guild_id, (h.started_by for h in halves))
        async with self._scoring(whole.guild_id):
            helped = partial(self._is_helped, whole)
            await score_round(self._database, whole, self._clock(), helped, names)
        if await duels.publish(self._database, whole.id, channel_id, message_id):
            self._announce(whole.id)
            self._listeners.tell(ROUND_SCORED, replace(whole, channel_id=channel_id))

    async def _seat(self, live: LiveRound, user_ids: list[int]) -> None:
        by_dm = await seats.read_match_seats(self._database, live.round)
        people = (each for each in user_ids if each != COMPUTER_ID)
        live.players = await read_names(self._database, live.round.guild_id, people) | by_dm
        live.dm_players, live.typing = set(by_dm), set(by_dm)
        if live.round.teams:
            live.team_of.update(await read_match_teams(self._database, live.round))
        for player in live.players:
            live.give_team(player)
        await self._find_pars(live)

    async def _find_pars(self, live: LiveRound) -> bool:
        """True if any was lacking. One that has been shown stays as it is."""
        if live.round.mode is not Mode.HANDICAP or not (new := live.players.keys() - live.pars):
            return False
        live.pars = await read_pars(self._database, live.round, new) | live.pars
        return True

    async def show_pars(self, live: LiveRound) -> None:
        with suppress(DatabaseUnavailable):  # Scoring asks again.
            if await self._find_pars(live) and not live.closed:
                self._listeners.tell(ROUND_CHANGED, live.round)

    def _is_helped(self, round_: Round, user_id: int) -> bool:
        return self._shared.guard.has_helped(round_.key, user_id)

    def _track(self, live: LiveRound) -> None:
        self._live[live.round.id] = live
        self._by_place[live.round.place] = live
        self._computers.play(live)
        if live.round.started_at > self._clock():
            self._counting_down.add(live.round.id)

    async def _save(
        self, live: LiveRound, player: Player, words: list[str], misses: Mapping[str, Miss]
    ) -> None:
        position = live.next_position
        live.next_position += len(words)
        try:
            second = max(0, int(self._clock() - live.round.started_at))
            await stored.add_entries(
                self._database, live.round, player, words, position, second, misses
            )
        except DatabaseUnavailable as error:
            log.warning("Words for round %d were not saved: %s", live.round.id, error)
            raise Refusal(
                tr(
                    "Those words were not saved, as my database is full or locked:"
                    " please send them again."
                )
            ) from None
        if misses:
            live.misses.setdefault(player.id, {}).update(misses)

    async def _wait_until_due(self, game_id: int, due_at: float) -> None:
        live = self._live[game_id]
        if game_id in self._counting_down:
            await self._clock.sleep_until(min(live.round.started_at, due_at))
            self._counting_down.discard(game_id)
            self._listeners.tell(ROUND_REVEALED, live.round)
        if (warn_at := live.round.ends_at - _WARNING_SECONDS) > self._clock():
            await self._clock.sleep_until(warn_at)
            if self.is_open(live):
                self._listeners.tell(ROUND_ENDING, live.round)
        await super()._wait_until_due(game_id, due_at)

    def _set_back(self, game_id: int, seconds: float) -> None:
        live = self._live[game_id]
        started_at, ends_at = live.round.started_at - seconds, live.round.ends_at - seconds
        live.round = replace(live.round, started_at=started_at, ends_at=ends_at)
        super()._set_back(game_id, seconds)
        saving = until_saved(lambda: outcomes.save_times(self._database, live.round))
        self._background.spawn(saving, f"setting back round {game_id}")
        self._listeners.tell(ROUND_CHANGED, live.round)

    def _played_in(self, game_id: int) -> list[Venue]:
        live = self._live[game_id]
        return [live.round.venue, *map(Venue.direct, live.dm_players)]

    async def _save_message(self, game_id: int, message_id: int) -> None:
        if live := self.find(game_id):
            live.round = replace(live.round, message_id=message_id)
        await stored.set_message(self._database, game_id, message_id)

    def _may_undo(self, game_id: int) -> bool:
        live = self.find(game_id)
        if live is None or live.typing - live.dm_players:
            return False
        return live.next_position == len(live.lists.get(COMPUTER_ID, ()))

    def _on_closed(self, game_id: int) -> None:
        self._live[game_id].closed = True
        self._computers.stop(game_id)
        self._counting_down.discard(game_id)
        self._listeners.tell(ROUND_CLOSED, self._live[game_id].round)

    async def _delete(self, game_id: int) -> None:
        await stored.delete_round(self._database, game_id)
        self._forget(game_id)

    async def _score(self, game_id: int) -> None:
        live = self._live[game_id]
        await self._database.appended()  # Here, where rounds that end together share the wait.
        try:
            async with self._scoring(live.round.guild_id):
                helped = partial(self._is_helped, live.round)
                await self._find_pars(live)
                await self._computers.catch_up(live)
                await score_round(
                    self._database,
                    live.round,
                    self._clock(),
                    helped,
                    live.attending,
                    live.team_of,
                    live.pars,
                )
        except DatabaseUnavailable:
            raise
        except Exception:
            # It would fail the same way at every start, and hold its channel for ever.
            log.exception("Round %d cannot be scored, and is void", game_id)
            await stored.void_round(self._database, game_id, self._clock())
        else:
            log.info("Round %d scored, with %d players", game_id, len(live.lists))
        self._forget(game_id)
        self._listeners.tell(ROUND_SCORED, live.round)

    async def _save_announced(self, game_id: int) -> None:
        await stored.set_announced(self._database, game_id)

    def _forget(self, round_id: int) -> None:
        live = self._live.pop(round_id)
        if self._by_place.get(live.round.place) is live:
            del self._by_place[live.round.place]
