"""Each server's skill ratings."""

import json
from collections.abc import Iterable, Mapping

from bot.storage.database import Reader, Transaction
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
