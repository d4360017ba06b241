"""Finished rounds as JSON, for scripts."""

import json
import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime

from bot.games.rounds.queries.standings import finished_rounds, read_standings
from bot.storage.database import Reader
from core.venue import COMPUTER_ID


async def export_lines(reader: Reader) -> AsyncIterator[str]:
    async for round_ in finished_rounds(reader, time.time()):
        standings = await read_standings(reader, round_.id)
        players = [
            {
                **(
                    {"user_id": None, "computer": round_.against}
                    if standing.player == COMPUTER_ID
                    else {"user_id": standing.player}
                ),
                "place": standing.place,
                "points": standing.points,
                "words": standing.words,
                "struck": standing.struck,
            }
            for standing in standings
        ]
        words = {word for standing in standings for word in standing.words}
        spelt = {word: round_.language.spelling(word) for word in sorted(words)}
        started_at = datetime.fromtimestamp(round_.started_at, UTC)
        yield json.dumps(
            {
                "round_id": round_.id,
                "guild_id": round_.guild_id if round_.guild_id >= 0 else None,
                "channel_id": round_.channel_id,
                "started_at": started_at.isoformat(timespec="seconds"),
                "game": round_.game,
                "mode": round_.mode,
                "ranked": round_.ranked,
                "board": str(round_.board),
                "players": players,
                "language": round_.language.code,
                "spelling": {word: real for word, real in spelt.items() if real != word},
            }
        )
