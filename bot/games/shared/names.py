"""Display names. Phones show a mention of someone they have not seen as an unknown user."""

import json
from collections.abc import Iterable

from bot.storage.database import Reader
from core.i18n import tr
from core.venue import COMPUTER_ID

REMEMBER = (
    "INSERT INTO members (guild_id, user_id, name) VALUES (?, ?, ?)"
    " ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name"
)
"""It goes with every entry, and writes no page unless the name is new."""


def computer_name() -> str:
    return f"🤖 {tr('Computer')}"


async def read_names(reader: Reader, guild_id: int, user_ids: Iterable[int]) -> dict[int, str]:
    names = dict.fromkeys(user_ids, tr("A player"))
    if COMPUTER_ID in names:
        names[COMPUTER_ID] = computer_name()
    rows = await reader.all(
        "SELECT user_id, name FROM members"
        " WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        (guild_id, json.dumps(list(names))),
    )
    return names | {row["user_id"]: row["name"] for row in rows}
