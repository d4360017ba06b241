"""Marking a command that needs no server."""

from bot.chat.commands.places import anywhere

__all__ = ["anywhere"]
