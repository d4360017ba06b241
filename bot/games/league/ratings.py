"""Each server's skill ratings."""

import json
from collections.abc import Iterable, Mapping

from bot.games.league.seasons import current_season
from bot.storage.database import Reader, Transaction
from core.games.league.periods import season_key
from core.games.league.skill import Skill


async def read_skills(reader: Reader, guild_id: int, user_ids: Iterable[int]) -> dict[int, Skill]:
    skills = dict.fromkeys(user_ids, Skill())
    rows = await reader.all(
        "SELECT user_id, mu, sigma, rounds FROM ratings"
        " WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        (guild_id, json.dumps(list(skills))),
    )
    return skills | {user_id: Skill(*skill) for user_id, *skill in rows}


async def read_past_skills(reader: Reader, guild_id: int, period: str) -> dict[int, Skill]:
    rows = await reader.all(
        "SELECT user_id, mu, sigma, rounds FROM past_ratings WHERE guild_id = ? AND period = ?",
        (guild_id, period),
    )
    return {user_id: Skill(*skill) for user_id, *skill in rows}


async def save_past_skills(
    transaction: Transaction, guild_id: int, period: str, skills: Mapping[int, Skill]
) -> None:
    await transaction.run_many(
        "REPLACE INTO past_ratings VALUES (?, ?, ?, ?, ?, ?)",
        [(guild_id, period, user_id, *skill) for user_id, skill in skills.items()],
    )


async def read_all_skills(reader: Reader, guild_id: int) -> dict[int, Skill]:
    rows = await reader.all(
        "SELECT user_id, mu, sigma, rounds FROM ratings WHERE guild_id = ?", (guild_id,)
    )
    return {user_id: Skill(*skill) for user_id, *skill in rows}


async def save_skills(transaction: Transaction, guild_id: int, skills: Mapping[int, Skill]) -> None:
    await transaction.run_many(
        "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)",
        [(guild_id, user_id, *skill) for user_id, skill in skills.items()],
    )


async def mark_stale(transaction: Transaction, guild_id: int) -> None:
    await transaction.run("INSERT OR IGNORE INTO stale_ratings VALUES (?)", (guild_id,))


async def stale_servers(reader: Reader) -> list[int]:
    return [row["guild_id"] for row in await reader.all("SELECT guild_id FROM stale_ratings")]


async def replace_skills(
    transaction: Transaction, guild_id: int, season: int, skills: Mapping[int, Skill]
) -> None:
    """Those of a season, which may have ended since they were worked out."""
    await transaction.run("DELETE FROM stale_ratings WHERE guild_id = ?", (guild_id,))
    if season == await current_season(transaction, guild_id):
        await transaction.run("DELETE FROM ratings WHERE guild_id = ?", (guild_id,))
        await save_skills(transaction, guild_id, skills)
    else:
        past = guild_id, season_key(season)
        await transaction.run("DELETE FROM past_ratings WHERE guild_id = ? AND period = ?", past)
        await save_past_skills(transaction, *past, skills)
