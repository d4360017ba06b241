"""The message that comes with a press or a form, read only as far as it is needed."""

from typing import Any

import discord


class PressedMessage(discord.Message):
    """An entry needs its id and flags. Reading the rest would be a tenth of the cost of a press."""

    def __init__(self, **parts: Any) -> None:
        self._unread = parts
        self.id = int(parts["data"]["id"])
        self.flags = discord.MessageFlags._from_value(parts["data"].get("flags", 0))

    def __getattr__(self, name: str) -> Any:
        if parts := self.__dict__.pop("_unread", None):
            super().__init__(**parts)
        return object.__getattribute__(self, name)
