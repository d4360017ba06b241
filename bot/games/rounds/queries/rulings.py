"""Taking rounds back off the table."""

import json
from typing import NamedTuple

from bot.games.rounds.queries.rounds import round_from
from bot.storage.database import Reader, Transaction
from core.games.league.scores import Format, Placing
from core.games.rounds.round import Round

_PAGE = 40
_STANDINGS_AT_ONCE = 500


class Played(NamedTuple):
    round: Round
    placings: list[Placing]
    """Those that still count, best first."""


_PLAYED = (
    "SELECT *, (SELECT json_group_array(json_array(user_id, place, points, team))"
    "  FROM standings WHERE round_id = id AND ranked) AS placings FROM ruled_rounds"
)


async def _played(reader: Reader, condition: str, *parameters: float) -> list[Played]:
    return [
        Played(
            round_from(row),
            [Placing(*p) for p in sorted(json.loads(row["placings"]), key=lambda p: p[1])],
        )
        for row in await reader.all(f"{_PLAYED} WHERE {condition}", parameters)
    ]


async def read_played(reader: Reader, guild_id: int, round_id: int) -> Played | None:
    condition = "id = ? AND guild_id = ? AND scored_at IS NOT NULL"
    return next(iter(await _played(reader, condition, round_id, guild_id)), None)


async def latest_played(reader: Reader, guild_id: int, season: int, limit: int) -> list[Played]:
    """Rounds that still count for somebody, the latest first."""
    condition = "guild_id = ? AND season = ? AND scored_at IS NOT NULL AND placings != '[]'"
    return await _played(
        reader, f"{condition} ORDER BY scored_at DESC LIMIT ?", guild_id, season, limit
    )


async def played_after(
    reader: Reader, guild_id: int, season: int, after: tuple[float, float]
) -> list[Played]:
    """The next few in order of scoring, after a time of scoring and a round's id."""
    condition = "guild_id = ? AND season = ? AND (scored_at, id) > (?, ?)"
    return await _played(
        reader, f"{condition} ORDER BY scored_at, id LIMIT ?", guild_id, season, *after, _PAGE
    )


async def unrank_round(transaction: Transaction, round_id: int) -> None:
    await transaction.run("UPDATE standings SET ranked = 0 WHERE round_id = ?", (round_id,))


async def find_best_again(transaction: Transaction, round_: Round, user_id: int) -> None:
    """The player's personal best in this round's format, from the rounds that still count."""
    best = {"guild": round_.guild_id, "user": user_id, **Format.of(round_)._asdict()}
    alike = (
        "game = :game AND dice = :dice AND mode = :mode AND seconds = :seconds"
        " AND coalesce(language, 'en') = :language"
    )
    await transaction.run(
        f"DELETE FROM personal_bests WHERE guild_id = :guild AND user_id = :user AND {alike}", best
    )
    await transaction.run(
        "INSERT INTO personal_bests SELECT :guild, :user, :game, :dice, :mode, :seconds,"
        " :language, points FROM standings JOIN round_outcomes USING (round_id)"
        " LEFT JOIN round_languages USING (round_id) JOIN rounds ON id = round_id"
        " WHERE user_id = :user AND standings.guild_id = :guild AND ranked = 1"
        f" AND players = 1 AND points AND NOT teams AND against IS NULL AND {alike}"
        " ORDER BY points DESC LIMIT 1",
        best,
    )


async def unrank_some(transaction: Transaction, guild_id: int, user_id: int) -> bool:
    """A batch of the player's standings. False once none is left."""
    return bool(
        await transaction.value(
            "UPDATE standings SET ranked = 0 WHERE user_id = :user AND round_id IN"
            " (SELECT round_id FROM standings WHERE user_id = :user AND guild_id = :guild"
            "  AND ranked = 1 LIMIT :batch) RETURNING 1",
            {"user": user_id, "guild": guild_id, "batch": _STANDINGS_AT_ONCE},
        )
    )
