"""Reminders of the daily games, for those who have asked for them."""

from datetime import date
from functools import partial
from typing import NamedTuple

from bot.games.daily.queries import attempt_id
from bot.games.league.streaks import read_record
from bot.games.settings.queries import read_settings
from bot.games.shared.day_queries import latest_daily
from bot.games.shared.game import Service, Shared
from bot.runtime.rate_limit import RateLimit
from bot.storage.retry import until_saved
from core.games.daily.reminder import MOST_UNANSWERED, is_evening, next_evening
from core.games.shared.day import LONGEST_DAY_SECONDS, Streak
from core.venue import Asker


class Reminder(NamedTuple):
    user_id: int
    guild_id: int
    channel_id: int
    dm_channel_id: int
    read_up_to: int
    locale: str
    day: date
    streak: Streak
    is_last: bool
    """Unless they play."""


class Reminders(Service):
    """A person has at most one, for the venue where they asked last."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._asking = RateLimit(3, 600)

    async def first_due(self, asker: Asker) -> float:
        """When the first would come. It refuses someone who may not have one."""
        self._roster.check(asker.venue.id, asker.id)
        self._asking.check(asker.id)
        zone = (await read_settings(self._database, asker.venue.id)).timezone
        return next_evening(self._clock(), zone)

    async def start(
        self, asker: Asker, due_at: float, dm_channel_id: int, message_id: int, locale: str
    ) -> None:
        """Once the message with that id has shown that they can be reached."""
        self._roster.check(asker.venue.id, asker.id)  # A deletion may have begun meanwhile.
        await self._database.write(
            "REPLACE INTO reminders VALUES (:user, :guild, :channel, :dm, :message, :locale, :due,"
            " coalesce((SELECT sent_on FROM reminders WHERE user_id = :user), :never), 0)",
            {
                "user": asker.id,
                "guild": asker.venue.id,
                "channel": asker.channel_id or 0,
                "dm": dm_channel_id,
                "message": message_id,
                "locale": locale,
                "due": due_at,
                "never": str(date.min),
            },
        )

    async def stop(self, user_id: int) -> None:
        await self._database.write("DELETE FROM reminders WHERE user_id = ?", (user_id,))

    async def is_on(self, guild_id: int, user_id: int) -> bool:
        sql = "SELECT 1 FROM reminders WHERE user_id = ? AND guild_id = ?"
        return bool(await self._database.one(sql, (user_id, guild_id)))

    async def is_still_wanted(self, reminder: Reminder) -> bool:
        return await until_saved(partial(self.is_on, reminder.guild_id, reminder.user_id))

    async def give_up(self, reminder: Reminder) -> None:
        await until_saved(partial(self.stop, reminder.user_id))

    async def note_read(self, user_id: int, message_id: int) -> None:
        sql = "UPDATE reminders SET read_up_to = max(read_up_to, ?) WHERE user_id = ?"
        await until_saved(partial(self._database.append, {sql: [(message_id, user_id)]}))

    async def take_next(self) -> Reminder | None:
        """The next to send. It is saved as sent first, since one too few beats one too many."""
        return await until_saved(self._take_next)

    async def _take_next(self) -> Reminder | None:
        # One that is days away was planned by a clock that was running ahead.
        sql = "SELECT user_id FROM reminders WHERE due_at <= :now OR due_at > :now + :most LIMIT 1"
        most = {"most": LONGEST_DAY_SECONDS}
        while user_id := await self._database.value(sql, most | {"now": self._clock()}):
            if reminder := await self._take(user_id):
                return reminder
        return None

    async def _take(self, user_id: int) -> Reminder | None:
        reader, now = self._database, self._clock()
        if not (row := await reader.one("SELECT * FROM reminders WHERE user_id = ?", (user_id,))):
            return None
        guild_id, sent_on = row["guild_id"], date.fromisoformat(row["sent_on"])
        settings = await read_settings(reader, guild_id)
        daily = await latest_daily(reader, guild_id, now=now)
        today = daily.day if daily and now < daily.closes_at else settings.day(now)
        record = await read_record(reader, guild_id, user_id)
        unanswered = 0 if record.last_day >= sent_on else row["unanswered"]
        if unanswered >= MOST_UNANSWERED:
            await self.stop(user_id)
            return None
        is_sent = is_evening(now, settings.timezone) and not (
            today in (sent_on, record.last_day)
            or self._roster.is_barred(guild_id, user_id)
            or await attempt_id(reader, guild_id, today, user_id)
            or await reader.one("SELECT 1 FROM departures WHERE guild_id = ?", (guild_id,))
        )
        if is_sent:
            sent_on, unanswered = today, unanswered + 1
        sql = "UPDATE reminders SET due_at = ?, sent_on = ?, unanswered = ? WHERE user_id = ?"
        due_at = next_evening(now, settings.timezone)
        await self._database.append({sql: [(due_at, str(sent_on), unanswered, user_id)]})
        if not is_sent:
            return None
        return Reminder(
            user_id,
            guild_id,
            row["channel_id"],
            row["dm_channel_id"],
            row["read_up_to"],
            row["locale"],
            today,
            record.on(today),
            is_last=unanswered == MOST_UNANSWERED,
        )
