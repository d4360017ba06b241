"""What players did before a round, from which come their pars and their own honours."""

import json
import sys
from collections.abc import Iterable

from bot.storage.database import Reader
from core.games.rounds.honours import LONG_WORD, Past
from core.games.rounds.par import RECENT_ROUNDS, par_of, telling_paces
from core.games.rounds.round import Round

_EARLIER = "user_id = value AND standings.guild_id = :guild AND ranked = 1 AND round_id < :round"
_PACE = "coalesce(pace, share)"
# A shared list is not one player's work, and in a server a round alone costs nothing to throw.
_PACES = (
    "SELECT json_group_array(json_array(round_id, pace, day IS NOT NULL))"
    f" FROM (SELECT round_id, day, {_PACE} AS pace"
    " FROM standings JOIN rounds ON rounds.id = round_id LEFT JOIN round_outcomes USING (round_id)"
    f" WHERE {_EARLIER} AND mode != 'coop' AND NOT teams"
    " AND (players IS NOT 1 OR day IS NOT NULL OR NOT :in_server)"
    f" ORDER BY round_id DESC LIMIT {RECENT_ROUNDS})"
)


async def read_pars(reader: Reader, round_: Round, players: Iterable[int]) -> dict[int, int]:
    rows = await reader.all(
        f"SELECT value, ({_PACES}) FROM json_each(:players)", _about(round_, players)
    )
    return {player: par_of(_in_order(paces), round_.yardstick) for player, paces in rows}


async def read_pasts(reader: Reader, round_: Round, players: Iterable[int]) -> dict[int, Past]:
    """Of a round that has been scored."""
    rows = await reader.all(
        f"SELECT value, ({_PACES}),"
        f" EXISTS (SELECT 1 FROM standings WHERE {_EARLIER} AND {_PACE} >= (SELECT {_PACE}"
        "  FROM standings WHERE round_id = :round AND user_id = value)),"
        f" EXISTS (SELECT 1 FROM standings WHERE {_EARLIER} AND length(best_word) >= {LONG_WORD})"
        " FROM json_each(:players)",
        _about(round_, players),
    )
    pasts = {}
    for player, listed, did_as_well, had_long_word in rows:
        paces = _in_order(listed)
        par = par_of(paces, round_.yardstick)
        pasts[player] = Past(len(paces), par, bool(did_as_well), bool(had_long_word))
    return pasts


def _about(round_: Round, players: Iterable[int]) -> dict[str, int | str]:
    return {
        "guild": round_.guild_id,
        "round": round_.id or sys.maxsize,  # It has none until it is saved.
        "in_server": round_.venue.is_server,
        "players": json.dumps(list(players)),
    }


def _in_order(listed: str) -> list[float]:
    return telling_paces([(pace, is_daily) for _, pace, is_daily in sorted(json.loads(listed))])
