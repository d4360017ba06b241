"""Computer opponents: what each will find, and how people have fared against them."""

import json

from bot.storage.database import Reader, Transaction
from core.games.rounds.computer import MATCH_MEMORY, ComputerLevel, ComputerPlan, Find
from core.games.rounds.round import Round
from core.venue import COMPUTER_ID

_RANKED = "mine.user_id = ? AND mine.guild_id = ? AND mine.ranked = 1 AND mode != 'coop'"
_LEAD = "(mine.place < its.place) - (mine.place > its.place)"


async def add_plan(transaction: Transaction, round_id: int, plan: ComputerPlan) -> None:
    row = round_id, plan.par, json.dumps(plan.finds)
    await transaction.run("INSERT INTO computer_plans VALUES (?, ?, ?)", row)


async def read_plan(reader: Reader, round_id: int) -> ComputerPlan:
    [row] = await reader.all("SELECT * FROM computer_plans WHERE round_id = ?", (round_id,))
    return ComputerPlan(row["par"], [Find(*each) for each in json.loads(row["finds"])])


async def read_form(reader: Reader, round_: Round, user_id: int) -> tuple[list[float], int]:
    """Their latest paces at this game, and their wins less losses to `match` in this mode."""
    rows = await reader.all(
        f"SELECT coalesce(mine.pace, mine.share), "
        f" iif(against = 'match' AND mode = ?, {_LEAD}, 0)"
        " FROM standings AS mine JOIN rounds ON rounds.id = mine.round_id"
        " LEFT JOIN standings AS its ON its.round_id = mine.round_id"
        f" AND its.user_id = {COMPUTER_ID} WHERE {_RANKED}"
        f" AND (game = 'scramble') = (? = 'scramble') ORDER BY mine.round_id DESC LIMIT ?",
        (round_.mode, user_id, round_.guild_id, round_.game, MATCH_MEMORY),
    )
    return [pace for pace, _ in rows], sum(lead or 0 for _, lead in rows)


async def read_records(
    reader: Reader, guild_id: int, user_id: int
) -> dict[ComputerLevel, tuple[int, int]]:
    """Wins and losses against each level that they have played."""
    # CROSS JOIN fixes the order, so that rounds with no computer are never read.
    rows = await reader.all(
        f"SELECT against, sum({_LEAD} > 0), sum({_LEAD} < 0) FROM standings AS its"
        " CROSS JOIN standings AS mine USING (round_id) CROSS JOIN rounds ON id = its.round_id"
        f" WHERE its.user_id = {COMPUTER_ID} AND its.guild_id = ? AND {_RANKED} GROUP BY against",
        (guild_id, user_id, guild_id),
    )
    records = {level: (wins, losses) for level, wins, losses in rows}
    return {level: records[level] for level in ComputerLevel if level in records}
