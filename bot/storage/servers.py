"""Each server's settings and its own words."""

import json
from dataclasses import asdict, replace

from bot.storage.database import Reader, Transaction
from core._settings import ServerSettings as ServerSettings
from core.language import Language
from core.modes import Mode
from core.referee import HouseRules


async def read_settings(reader: Reader, guild_id: int) -> ServerSettings:
    row = await reader.one(
        "SELECT servers.*, language FROM servers LEFT JOIN server_languages USING (guild_id)"
        " WHERE guild_id = ?",
        (guild_id,),
    )
    if row is None:
        return ServerSettings(guild_id)
    stored = dict(row)
    code = stored.pop("language")
    chosen = Language(code) if code else None
    return replace(ServerSettings(**stored), mode=Mode(row["mode"]), chosen_language=chosen)


async def save_settings(transaction: Transaction, settings: ServerSettings) -> None:
    await transaction.run(
        "REPLACE INTO servers VALUES (:guild_id, :dice, :seconds, :mode, :rare_words,"
        " :vulgar_words, :penalty, :timezone, :daily_channel_id)",
        asdict(settings),
    )
    if language := settings.chosen_language:
        await transaction.run(
            "REPLACE INTO server_languages VALUES (?, ?)", (settings.guild_id, language.code)
        )


async def read_house_rules(reader: Reader, settings: ServerSettings) -> HouseRules:
    # As two values, since the database's thread wins back the interpreter lock for every row.
    [(allowed, banned)] = await reader.all(
        "SELECT group_concat(iif(allowed, word, NULL), ' '),"
        " group_concat(iif(allowed, NULL, word), ' ') FROM house_words WHERE guild_id = ?",
        (settings.guild_id,),
    )
    return HouseRules(
        settings.rare_words,
        settings.vulgar_words,
        allowed=frozenset((allowed or "").split()),
        banned=frozenset((banned or "").split()),
    )


async def save_house_words(transaction: Transaction, guild_id: int, house: HouseRules) -> None:
    """Writes only what has changed."""
    old = await read_house_rules(transaction, ServerSettings(guild_id))
    await transaction.run(
        "DELETE FROM house_words WHERE guild_id = ? AND word IN (SELECT value FROM json_each(?))",
        (guild_id, json.dumps([*(old.allowed - house.allowed), *(old.banned - house.banned)])),
    )
    await transaction.run_many(
        "INSERT OR IGNORE INTO house_words SELECT ?, value, ? FROM json_each(?)",
        [
            (guild_id, True, json.dumps(list(house.allowed - old.allowed))),
            (guild_id, False, json.dumps(list(house.banned - old.banned))),
        ],
    )
