"""Single values that the bot keeps for itself."""

from bot.storage.database import Database, Reader


async def read_meta(reader: Reader, key: str) -> str | None:
    value: str | None = await reader.value("SELECT value FROM meta WHERE key = ?", (key,))
    return value


async def save_meta(database: Database, key: str, value: str) -> None:
    await database.write("REPLACE INTO meta VALUES (?, ?)", (key, value))
