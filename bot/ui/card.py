"""A message, described once and sent any number of times."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord
from discord import ui

from core._speech import tr

ACCENT = discord.Colour(0xF5A524)
ALT_TEXT_LIMIT = 1024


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

    def __init__(self, *parts: Part, notice: str = "") -> None:
        """`notice` is the line that a phone's notification shows if the outbox posts the card."""
        self.parts = [part for part in parts if part]
        self.notice = notice

    def build(self, *, attach: bool) -> tuple[ui.LayoutView, list[discord.File]]:
        box: ui.Container[Any] = ui.Container(accent_colour=ACCENT)
        files: list[discord.File] = []
        for part in self.parts:
            if isinstance(part, Picture | TextFile) and not attach:
                beside = part.beside if isinstance(part, Picture) else ""
                part = "\n".join(filter(None, (beside, part.fallback)))
            if item := _item(part, files):
                box.add_item(item)
        view = ui.LayoutView(timeout=None).add_item(box)
        view.stop()  # discord.py then keeps no copy; presses arrive through `actions`.
        return view, files


def _item(part: Part, files: list[discord.File]) -> ui.Item[Any] | None:
    match part:
        case None | "":
            return None
        case str():
            return ui.TextDisplay(part)
        case Picture():
            alt = part.alt[:ALT_TEXT_LIMIT]
            files.append(discord.File(BytesIO(part.png), f"{len(files)}.png", description=alt))
            if part.beside:
                return ui.Section(
                    part.beside, accessory=ui.Thumbnail(files[-1].uri, description=alt)
                )
            return ui.MediaGallery(discord.MediaGalleryItem(files[-1].uri, description=alt))
        case TextFile():
            files.append(discord.File(BytesIO(part.text.encode()), part.name))
            return ui.File(files[-1].uri)
        case ui.Item():
            return part
        case _:
            row = [item for item in part if item]
            return ui.ActionRow(*row) if row else None
