"""One player's record in one server. Every query here is a look-up in an index."""

from dataclasses import dataclass

from bot.storage.dailies import Streak, read_streak
from bot.storage.database import Reader
from bot.storage.ratings import read_skills
from bot.storage.scores import Period, Total
from bot.storage.servers import read_settings
from core.skill import Skill

TREND_ROUNDS = 30
LATE_ATTEMPT_SECONDS = 300
"""An attempt begun just before midnight may run this long into the next day."""

_OPEN_DAILY = (
    "SELECT 1 FROM rounds JOIN dailies USING (guild_id, day) WHERE id = round_id AND closes_at > ?"
)
_RANKED = "FROM standings WHERE user_id = ? AND guild_id = ? AND ranked = 1"


@dataclass(frozen=True, slots=True)
class Stats:
    totals: dict[str, Total]
    """By game, for the period asked for."""
    skill: Skill
    streak: Streak
    best_word: str | None
    shares: list[float]
    """Of the familiar words, in the latest ranked rounds, oldest first."""


async def read_stats(
    reader: Reader, guild_id: int, user_id: int, period: Period, now: float
) -> Stats:
    today, who = (await read_settings(reader, guild_id)).day(now), (user_id, guild_id)
    totals = await reader.all(
        "SELECT game, points, plays, wins FROM totals"
        " WHERE user_id = ? AND guild_id = ? AND period = ?",
        (*who, period.key(today)),
    )
    shares = await reader.all(
        f"SELECT share {_RANKED} ORDER BY round_id DESC LIMIT {TREND_ROUNDS}", who
    )
    return Stats(
        totals={game: Total(user_id, *sums) for game, *sums in totals},
        skill=(await read_skills(reader, guild_id, [user_id]))[user_id],
        streak=await read_streak(reader, guild_id, user_id, today),
        best_word=await reader.value(
            f"SELECT best_word {_RANKED} AND NOT EXISTS ({_OPEN_DAILY})"
            " ORDER BY length(best_word) DESC LIMIT 1",
            (*who, now - LATE_ATTEMPT_SECONDS),
        ),
        shares=[row["share"] for row in reversed(shares)],
    )
