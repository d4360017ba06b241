"""A message, described once and sent any number of times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.chat.internals.components import component_json
from core.i18n import tr

ACCENT = discord.Colour(0xF5A524)
ALT_TEXT_LIMIT = 1024
_ROW, _TEXT, _CONTAINER = 1, 10, 17

_Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes
    alt: str
    fallback: str = ""
    """Markdown shown instead where the bot may not attach files."""
    beside: str = ""
    """Markdown that makes it a thumbnail next to that text, which a tap enlarges."""


@dataclass(frozen=True, slots=True)
class TextFile:
    name: str
    text: str
    fallback: str = field(default_factory=lambda: "-# " + tr("I may not attach files here."))


Part = str | Picture | TextFile | ui.Item[Any] | Sequence[ui.Item[Any] | None] | None
"""Markdown, an attachment, a layout item, or a list that makes one row of buttons or a select."""


class Card:
    """Parts from top to bottom; empty ones are left out. Text may total 4,000 characters."""

    def __init__(self, *parts: Part, notice: str = "", mentions: Sequence[int] = ()) -> None:
        """`notice` is the line that a phone's notification shows if the outbox posts the card.

        Of those whom it then names, only `mentions` are notified: at most 100.
        """
        self.parts = [part for part in parts if part]
        self.notice = notice
        self.mentions = mentions

    def as_json(self, attach: bool) -> tuple[_Json, list[discord.File]]:
        """The container that is sent, and its files."""
        files: list[discord.File] = []
        inside = []
        for part in self.parts:
            if isinstance(part, Picture | TextFile) and not attach:
                beside = part.beside if isinstance(part, Picture) else ""
                part = "\n".join(filter(None, (beside, part.fallback)))
            if component := _component(part, files):
                inside.append(component)
        return {"type": _CONTAINER, "accent_color": ACCENT.value, "components": inside}, files


def _component(part: Part, files: list[discord.File]) -> Mapping[str, Any] | None:
    match part:
        case None | "":
            return None
        case str():
            return {"type": _TEXT, "content": part}
        case Picture():
            alt = part.alt[:ALT_TEXT_LIMIT]
            files.append(discord.File(BytesIO(part.png), f"{len(files)}.png", description=alt))
            if part.beside:
                thumbnail: ui.Thumbnail[Any] = ui.Thumbnail(files[-1].uri, description=alt)
                return _component(ui.Section(part.beside, accessory=thumbnail), files)
            shown = discord.MediaGalleryItem(files[-1].uri, description=alt)
            return _component(ui.MediaGallery(shown), files)
        case TextFile():
            files.append(discord.File(BytesIO(part.text.encode()), part.name))
            return _component(ui.File(files[-1].uri), files)
        case ui.Item():
            return component_json(part)
        case _:
            row = [component_json(item) for item in part if item]
            return {"type": _ROW, "components": row} if row else None
