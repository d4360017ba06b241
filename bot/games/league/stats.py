"""One player's record in one server. Every query here is a look-up in an index."""

from bot.games.league.ratings import read_skills
from bot.games.league.streaks import read_streak
from bot.games.league.totals import read_bests, read_player_totals
from bot.games.settings.queries import read_settings
from bot.storage.database import Reader
from core.games.league.scores import Stats
from core.language import Language

TREND_ROUNDS = 30
LATE_ATTEMPT_SECONDS = 300
"""An attempt begun just before midnight may run this long into the next day."""

_OPEN_DAILY = (
    "SELECT 1 FROM rounds JOIN dailies USING (guild_id, day) WHERE id = round_id AND closes_at > ?"
)
_LANGUAGE = (
    "coalesce((SELECT language FROM round_languages WHERE round_id = standings.round_id), 'en')"
)
_RANKED = "FROM standings WHERE user_id = ? AND guild_id = ? AND ranked = 1"


async def read_stats(reader: Reader, guild_id: int, user_id: int, key: str, now: float) -> Stats:
    settings = await read_settings(reader, guild_id)
    today, who = settings.day(now), (user_id, guild_id)
    shares = await reader.all(
        f"SELECT share {_RANKED} ORDER BY round_id DESC LIMIT {TREND_ROUNDS}", who
    )
    longest = await _best_word(reader, who, now)
    best_words = longest
    if longest and settings.language not in longest:
        best_words = await _best_word(reader, who, now, settings.language.code) | longest
    return Stats(
        totals=await read_player_totals(reader, guild_id, user_id, key),
        skill=(await read_skills(reader, guild_id, [user_id]))[user_id],
        streak=await read_streak(reader, guild_id, user_id, today),
        shares=[row["share"] for row in reversed(shares)],
        solo_totals=await read_player_totals(reader, guild_id, user_id, key, solo=True),
        personal_bests=await read_bests(reader, guild_id, user_id),
        best_words=best_words,
    )


async def _best_word(
    reader: Reader, who: tuple[int, int], now: float, code: str | None = None
) -> dict[Language, str]:
    """The longest, if there is one, in the language with that code or else in any."""
    rows = await reader.all(
        f"SELECT best_word, {_LANGUAGE} AS code {_RANKED} AND NOT EXISTS ({_OPEN_DAILY})"
        " AND code = coalesce(?, code) ORDER BY length(best_word) DESC LIMIT 1",
        (*who, now - LATE_ATTEMPT_SECONDS, code),
    )
    return {Language(code): word for word, code in rows if word}
