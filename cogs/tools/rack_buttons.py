"""A rack query as its buttons carry it."""

import discord

from bot.tools.service import Tools
from cogs.tools.long_state import code_of, restored, shortened
from cogs.tools.rack_state import recall, remember
from core.language import EN, language_named
from core.lexicon import RARE
from core.tools.rack import Query, TileGame, parse_query

_ROOM = 70


async def pack(tools: Tools, query: Query) -> str:
    rack = str(query.rack).replace(":", "=")
    state = ",".join([remember(query), rack, query.game, *code_of(query.language)])
    return await shortened(tools, state, _ROOM)


async def unpack(tools: Tools, interaction: discord.Interaction, state: str) -> Query:
    state = await restored(tools, state)
    min_length, exact, tier, pattern, through, *rest = state.split(",")
    if not rest:
        return recall(interaction, state)
    letters, game, *code = rest
    return parse_query(
        letters,
        pattern,
        through,
        min_length=int(min_length) or None,
        exact=exact == "1",
        familiar=int(tier) < RARE,
        game=TileGame(game),
        language=language_named(*code) if code else EN,
    )
