"""Moving each night on when it is due. Every move is saved, so a restart carries on from there."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from bot.games.night import queries as stored
from bot.games.night.events import (
    INVITATION_CLOSED,
    POST_INVITATION,
    POST_LOBBY,
    POST_SCORE,
    POST_WINNER,
    Closing,
    NightView,
    Post,
)
from bot.games.night.steps import LOOK_SECONDS, steps_of
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Later, Service, Shared, Step
from bot.games.shared.lifecycle import AnnouncementFailed
from bot.storage.retry import until_saved
from core.errors import Refusal
from core.games.night.night import Night, Stage
from core.games.night.score import night_points
from core.games.night.when import next_weekly
from core.venue import NOBODY_ID, Asker, Player, Venue

log = logging.getLogger(__name__)

NOTICE_SECONDS = 2 * 86400
LOBBY_SECONDS = 120
BREAK_SECONDS = 30
MISSED_SECONDS = 1800
"""A night that is held up for longer, as by an outage, is over."""
FURTHEST_WEEKLY_SECONDS = 15 * 86400
_STALE_SECONDS = 86400
_RETRY_SECONDS = 60
_LONG_PAUSE_SECONDS = 600
_TEND_SECONDS = 20
"""The longest that a game is left alone, since it may be stopped early."""
_EMPTY_GAMES = 2
_GAMES_AT_ONCE = 3
"""Being dealt and posted, in all servers, so that a popular hour holds up nobody's entries."""
_HOST = Player(NOBODY_ID, "")


class NightRunner(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self.locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        """By server. Whoever changes its night holds this, and then calls `watch`."""
        self._timers: dict[int, asyncio.Task[None]] = {}
        self._dealing = asyncio.Semaphore(_GAMES_AT_ONCE)
        self._is_present: Callable[[int], bool] = lambda _: True

    async def start(self, is_present: Callable[[int], bool]) -> None:
        """Begin running nights, in the servers where the bot is."""
        self._is_present = is_present
        for guild_id in await until_saved(partial(stored.servers_with_a_night, self._database)):
            if guild_id not in self._timers:
                self.watch(guild_id)

    def watch(self, guild_id: int, after: float = 0) -> None:
        """Each move has a task of its own, which shutdown may wait for."""

        async def move() -> None:
            if after:
                await self._clock.sleep(after)
            async with self.locks[guild_id]:
                try:
                    pause = await until_saved(partial(self._look, guild_id))
                except Exception:  # Or every later week would be lost with this one.
                    log.exception("The night in server %d could not be moved on", guild_id)
                    pause = _LONG_PAUSE_SECONDS
                del self._timers[guild_id]
                if pause is not None:
                    self.watch(guild_id, pause)

        if timer := self._timers.get(guild_id):
            timer.cancel()
        self._timers[guild_id] = self._background.spawn(move(), f"night in server {guild_id}")

    async def view(self, night: Night) -> NightView:
        guests = await stored.read_guests(self._database, night)
        return NightView(
            night,
            {u: name for u, name in guests.items() if not self._is_barred(night, u)},
            await stored.read_tallies(self._database, night),
            (await read_settings(self._database, night.guild_id)).timezone,
        )

    async def _look(self, guild_id: int) -> float | None:
        """Make any move that is due. Gives the seconds until the next look."""
        if (night := await stored.read_night(self._database, guild_id)) is None:
            return None
        if not self._is_present(guild_id):
            return _LONG_PAUSE_SECONDS
        now = self._clock()
        # These two were timed by a clock that has since been set back.
        is_far = night.starts_at - now > FURTHEST_WEEKLY_SECONDS
        if night.is_weekly and is_far and not night.has_begun:
            await self._end(night, after=now)
        elif night.has_begun and night.due_at - now > LOBBY_SECONDS:
            await self._save(replace(night, due_at=now))
        elif night.due_at > now:
            return night.due_at - now
        else:
            try:
                return await self._move(night, now)
            except AnnouncementFailed:
                return _RETRY_SECONDS
        return 0

    async def _move(self, night: Night, now: float) -> float:
        if night.stage is Stage.PLANNED:
            await self._invite(night, now)
        elif now - night.due_at > MISSED_SECONDS:
            log.info("Night %d in server %d was missed", night.id, night.guild_id)
            if not night.has_begun:
                self._listeners.tell(INVITATION_CLOSED, night, Closing.CANCELLED)
            elif now - night.due_at < _STALE_SECONDS:
                await self._name_winner(night)
            await self._end(night)
        elif night.stage is Stage.ANNOUNCED:
            await self._open_lobby(night)
        elif night.stage is Stage.SCORED:
            await self._take_stock(night)
        elif night.stage is Stage.PLAYING and night.game_id is None:
            await self._find_game(night)
        else:
            async with self._dealing:
                return await self._play(night)
        return 0

    async def _invite(self, night: Night, now: float) -> None:
        message_id = await self._post(POST_INVITATION, night) if now < night.starts_at else None
        await self._save(
            replace(night, stage=Stage.ANNOUNCED, due_at=night.starts_at, message_id=message_id)
        )

    async def _open_lobby(self, night: Night) -> None:
        has_guests = bool((await self.view(night)).guests)
        opened = replace(night, stage=Stage.WAITING, due_at=self._clock() + LOBBY_SECONDS)
        if has_guests and await self._post(POST_LOBBY, opened):
            await self._save(opened)
        else:
            await self._end(night)
        closing = Closing.BEGUN if has_guests else Closing.EMPTY
        self._listeners.tell(INVITATION_CLOSED, night, closing)

    async def _find_game(self, night: Night) -> None:
        """A crash came as its game was being begun, which may or may not have been done."""
        game_id = self._step(night).in_play(self._shared, night.channel_id)
        stage = Stage.PLAYING if game_id else Stage.WAITING
        await self._save(replace(night, stage=stage, game_id=game_id))

    async def _play(self, night: Night) -> float:
        step = self._step(night)
        host = Asker(_HOST, Venue.server(night.guild_id), night.channel_id)
        self._background.let_finish()  # Or a game could be posted, and that not be noted.
        try:
            if night.game_id is None:
                if self._is_busy(night):
                    return LOOK_SECONDS
                if not (players := await self._players(night)):
                    await self._name_winner(night)
                    await self._end(night)
                    return 0
                await self._save(replace(night, stage=Stage.PLAYING))
                game_id = await step.begin(self._shared, host, players)
                night = replace(night, stage=Stage.PLAYING, game_id=game_id, due_at=self._clock())
                await self._save(night)
            outcome = await step.tend(self._shared, host, night.game_id or 0)
        except Refusal as refusal:
            if night.game_id is None and self._is_busy(night):  # A player was a moment quicker.
                await self._save(night)
                return LOOK_SECONDS
            log.warning("Night %d skips a game: %s", night.id, refusal)
            outcome = {}
        if isinstance(outcome, Later):
            return min(max(outcome.seconds, LOOK_SECONDS), _TEND_SECONDS)
        night = replace(night, stage=Stage.SCORED, played=night.played + 1, game_id=None)
        await self._save(replace(night, due_at=self._clock()), night_points(outcome))
        return 0

    async def _take_stock(self, night: Night) -> None:
        is_deserted = night.played >= _EMPTY_GAMES and not await stored.recent_players(
            self._database, night, _EMPTY_GAMES
        )
        waiting = replace(night, stage=Stage.WAITING, due_at=self._clock() + BREAK_SECONDS)
        if is_deserted or night.played == len(night.programme):
            await self._name_winner(night)
            await self._end(night)
        elif await self._post(POST_SCORE, waiting):
            await self._save(waiting)
        else:
            await self._end(night)

    async def _name_winner(self, night: Night) -> None:
        if await stored.recent_players(self._database, night, night.played):
            await self._post(POST_WINNER, night)

    async def _players(self, night: Night) -> tuple[int, ...]:
        """Those who are seated. Anyone else joins by playing."""
        players = await stored.recent_players(self._database, night, 1)
        players = players or list(await stored.read_guests(self._database, night))
        return tuple(player for player in players if not self._is_barred(night, player))

    def _step(self, night: Night) -> Step:
        return steps_of(self._shared.games)[night.programme[night.played]]

    def _is_barred(self, night: Night, user_id: int) -> bool:
        return self._roster.is_barred(night.guild_id, user_id)

    def _is_busy(self, night: Night) -> bool:
        return any(game.is_playing_in(night.channel_id) for game in self._shared.games)

    async def _post(self, event: Post, night: Night) -> int | None:
        [post] = self._listeners.of(event)
        return await post(await self.view(night))

    async def _save(self, night: Night, points: Mapping[int, int] | None = None) -> None:
        await until_saved(partial(stored.save_progress, self._database, night, points))

    async def _end(self, night: Night, after: float | None = None) -> None:
        following = None
        if night.is_weekly:
            zone = ZoneInfo((await read_settings(self._database, night.guild_id)).timezone)
            # A day on, so that a change of zone cannot bring the same night round again.
            after = after or max(self._clock(), night.starts_at + 86400)
            local = next_weekly(night.local, datetime.fromtimestamp(after, zone))
            starts_at = local.replace(tzinfo=zone).timestamp()
            following = Night(
                guild_id=night.guild_id,
                channel_id=night.channel_id,
                programme=night.programme,
                local=local,
                is_weekly=True,
                starts_at=starts_at,
                due_at=starts_at - NOTICE_SECONDS,
            )
        await until_saved(partial(stored.end_night, self._database, night, following))
