"""A venue's seasons, which are numbered from 1."""

from bot.storage.database import Reader


async def current_season(reader: Reader, guild_id: int) -> int:
    sql = "SELECT count(*) + 1 FROM seasons WHERE guild_id = ?"
    return int(await reader.value(sql, (guild_id,)))
