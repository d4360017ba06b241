"""Carrying a rack query from a message to its buttons, with nothing kept in memory."""

import re

import discord

from core.errors import Refusal
from core.i18n import tr
from core.language import EN
from core.tools.rack import Query, Rack, parse_pattern, parse_rack, parse_through


def rack_span(rack: Rack) -> str:
    tiles = re.findall(r"dice:\w+|\[\w+\]|.", str(rack))
    return f"`{tiles[0] if rack.dice else ' '.join(tiles).upper()}`"


def remember(query: Query) -> str:
    options = query.min_length or 0, int(query.exact), query.tier, query.pattern, query.through
    return ",".join(map(str, options))


def recall(interaction: discord.Interaction, options: str) -> Query:
    """For buttons from the first release, whose rack is nowhere but in their message."""
    span = re.search(r"`([^`]+)`", _text(interaction.message))
    fields = re.fullmatch(r"(\d+),([01]),(\d+),([^,]*),([^,]*)", options)
    if not span or not fields:
        raise Refusal(tr("That button is out of date: run the command again."))
    min_length, exact, tier, pattern, through = fields.groups()
    return Query(
        parse_rack(span[1], language=EN),
        min_length=int(min_length) or None,
        exact=exact == "1",
        pattern=parse_pattern(pattern, language=EN),
        through=parse_through(through, language=EN),
        tier=int(tier),
    )


def _text(message: discord.Message | None) -> str:
    boxes = message.components if message else []
    parts = (part for box in boxes if isinstance(box, discord.Container) for part in box.children)
    return "\n".join(part.content for part in parts if isinstance(part, discord.TextDisplay))
