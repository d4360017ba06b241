"""Each server's settings and its own words."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace

from bot.storage.database import Reader, Transaction
from core.games.rounds.modes import Mode
from core.games.settings import ServerSettings
from core.games.shared.referee import HouseRules
from core.language import EN, Language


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
    else:
        await transaction.run(
            "DELETE FROM server_languages WHERE guild_id = ?", (settings.guild_id,)
        )


async def chosen_languages(reader: Reader) -> list[Language]:
    rows = await reader.all("SELECT DISTINCT language FROM server_languages")
    return [Language(code) for (code,) in rows]


def _house_list(guild_id: int, language: Language) -> tuple[str, dict[str, int | str]]:
    """Its table and its key there. English keeps the table of the first release."""
    if language.is_implied:
        return "house_words", {"guild_id": guild_id}
    return "language_house_words", {"guild_id": guild_id, "language": language.code}


def _matching(key: Iterable[str]) -> str:
    return " AND ".join(f"{column} = :{column}" for column in key)


async def read_house_rules(
    reader: Reader, settings: ServerSettings, language: Language | None = None
) -> HouseRules:
    """With the venue's own words in a language, by default its usual one."""
    table, key = _house_list(settings.guild_id, language or settings.language)
    # As two values, since the database's thread wins back the interpreter lock for every row.
    [(allowed, banned)] = await reader.all(
        "SELECT group_concat(iif(allowed, word, NULL), ' '),"
        f" group_concat(iif(allowed, NULL, word), ' ') FROM {table} WHERE {_matching(key)}",
        key,
    )
    return HouseRules(
        settings.rare_words,
        settings.vulgar_words,
        allowed=frozenset((allowed or "").split()),
        banned=frozenset((banned or "").split()),
    )


async def house_languages(reader: Reader, guild_id: int) -> list[Language]:
    """Those in which the venue has words of its own."""
    rows = await reader.all(
        "SELECT language FROM language_house_words WHERE guild_id = :guild"
        " UNION SELECT :english FROM house_words WHERE guild_id = :guild",
        {"guild": guild_id, "english": EN.code},
    )
    return [Language(code) for (code,) in rows]


async def save_house_words(
    transaction: Transaction, guild_id: int, house: HouseRules, language: Language
) -> None:
    """Writes only what has changed."""
    table, key = _house_list(guild_id, language)
    old = await read_house_rules(transaction, ServerSettings(guild_id), language)
    gone = [*(old.allowed - house.allowed), *(old.banned - house.banned)]
    await transaction.run(
        f"DELETE FROM {table} WHERE {_matching(key)}"
        " AND word IN (SELECT value FROM json_each(:gone))",
        key | {"gone": json.dumps(gone)},
    )
    await transaction.run_many(
        f"INSERT OR IGNORE INTO {table} SELECT {'?, ' * len(key)}value, ? FROM json_each(?)",
        [
            (*key.values(), True, json.dumps(list(house.allowed - old.allowed))),
            (*key.values(), False, json.dumps(list(house.banned - old.banned))),
        ],
    )
