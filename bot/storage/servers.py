"""Each server's settings and its own words."""

from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.storage.database import Reader, Transaction
from core.dice import DEFAULT_DICE
from core.modes import Mode
from core.referee import HouseRules


@dataclass(frozen=True, slots=True)
class ServerSettings:
    guild_id: int
    dice: str = DEFAULT_DICE
    seconds: int | None = None
    mode: Mode = Mode.CLASSIC
    rare_words: bool = True
    vulgar_words: bool = True
    penalty: int = 0
    timezone: str = "UTC"
    daily_channel_id: int | None = None

    def day(self, at: float) -> date:
        return datetime.fromtimestamp(at, ZoneInfo(self.timezone)).date()


async def read_settings(reader: Reader, guild_id: int) -> ServerSettings:
    row = await reader.one("SELECT * FROM servers WHERE guild_id = ?", (guild_id,))
    if row is None:
        return ServerSettings(guild_id)
    return replace(ServerSettings(**dict(row)), mode=Mode(row["mode"]))


async def save_settings(transaction: Transaction, settings: ServerSettings) -> None:
    await transaction.run(
        "REPLACE INTO servers VALUES (:guild_id, :dice, :seconds, :mode, :rare_words,"
        " :vulgar_words, :penalty, :timezone, :daily_channel_id)",
        asdict(settings),
    )


async def read_house_rules(reader: Reader, settings: ServerSettings) -> HouseRules:
    rows = await reader.all(
        "SELECT word, allowed FROM house_words WHERE guild_id = ?", (settings.guild_id,)
    )
    return HouseRules(
        settings.rare_words,
        settings.vulgar_words,
        allowed=frozenset(word for word, allowed in rows if allowed),
        banned=frozenset(word for word, allowed in rows if not allowed),
    )


async def save_house_words(transaction: Transaction, guild_id: int, house: HouseRules) -> None:
    await transaction.run("DELETE FROM house_words WHERE guild_id = ?", (guild_id,))
    await transaction.run_many(
        "INSERT INTO house_words VALUES (?, ?, ?)",
        [(guild_id, word, word in house.allowed) for word in house.allowed | house.banned],
    )
