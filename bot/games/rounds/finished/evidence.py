"""The plain facts behind a result, for a moderator to judge."""

import json
from collections import Counter
from typing import NamedTuple

from bot.games.rounds.queries.rounds import read_round
from bot.games.shared.names import read_names
from bot.storage.database import Reader
from core.games.rounds.round import Round
from core.venue import COMPUTER_ID
from core.word_index import FAMILIAR

_MOST = 5


class Evidence(NamedTuple):
    round: Round
    name: str
    words: int
    share: float
    """Of the board's familiar words."""
    obscure: float
    """The share of their words that are not familiar."""
    last_second: int | None
    """How far into the round their last word came, if that was kept."""
    most_at_once: int


async def read_evidence(
    reader: Reader, guild_id: int, *, round_id: int = 0, user_id: int = 0
) -> list[Evidence]:
    """In one round, or of one player."""
    which = (
        f"round_id = :round AND user_id != {COMPUTER_ID} ORDER BY place"
        if round_id
        else "user_id = :user AND ranked = 1 ORDER BY round_id DESC"
    )
    rows = await reader.all(
        "SELECT round_id, user_id, share, (SELECT json_group_array(json_array(word, second))"
        " FROM entries WHERE entries.round_id = standings.round_id"
        " AND entries.user_id = standings.user_id) AS entries"
        f" FROM standings WHERE guild_id = :guild AND {which} LIMIT {_MOST}",
        {"guild": guild_id, "round": round_id, "user": user_id},
    )
    names = await read_names(reader, guild_id, (row["user_id"] for row in rows))
    return [
        _weigh(await read_round(reader, round_), names[player], share, dict(json.loads(entries)))
        for round_, player, share, entries in rows
    ]


def _weigh(round_: Round, name: str, share: float, seconds: dict[str, int | None]) -> Evidence:
    lexicon = round_.language.lexicon_or_empty
    obscure = sum((lexicon.tier(word) or 0) > FAMILIAR for word in seconds)
    times = Counter(second for second in seconds.values() if second is not None)
    return Evidence(
        round_,
        name,
        len(seconds),
        share,
        obscure / max(len(seconds), 1),
        max(times, default=None),
        max(times.values(), default=0),
    )
