"""State that is too long for a button's id, kept under a short key."""

from hashlib import sha256

from bot.storage.database import Database, Reader, Transaction

KEEP_SECONDS = 7 * 86400
_KEY_LENGTH = 20


async def save_state(database: Database, state: str, now: float) -> str:
    key = sha256(state.encode()).hexdigest()[:_KEY_LENGTH]
    await database.append({"REPLACE INTO button_states VALUES (?, ?, ?)": [(key, state, now)]})
    return key


async def read_state(reader: Reader, key: str) -> str | None:
    state: str | None = await reader.value("SELECT state FROM button_states WHERE key = ?", (key,))
    return state


async def forget_old_states(transaction: Transaction, now: float) -> None:
    await transaction.run("DELETE FROM button_states WHERE saved_at < ?", (now - KEEP_SECONDS,))
