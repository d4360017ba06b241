"""Buttons, selects and forms that hold no state in memory, so that they survive a restart.

A component's custom id is an action's name and its arguments: `enter:42`. This takes the place of
discord.py's DynamicItem, which can be unregistered by unrelated views and swallows exceptions.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import Any, TypeVar, cast

import discord
from discord import ui
from discord.ui.select import BaseSelect

from bot.chat.internals.first_answer import show_form
from bot.chat.sending.reply import acknowledge
from core.errors import Refusal
from core.i18n import tr

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_NAME = "action_name"
_ARGUMENTS = ":"
_SALT = "~"


def action(name: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the action `name`. Its annotations (int, str, an enum) convert."""

    def mark(method: Handler) -> Handler:
        setattr(method, _NAME, name)
        return method

    return mark


def custom_id(name: str, *arguments: object) -> str:
    """At most 100 characters. Arguments hold no `:` or `~`."""
    return _ARGUMENTS.join(map(str, (name, *arguments)))


def button(
    label: str,
    name: str,
    *arguments: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    disabled: bool = False,
) -> ui.Button[Any]:
    return ui.Button(
        label=label, custom_id=custom_id(name, *arguments), style=style, disabled=disabled
    )


def main_button(label: str, name: str, *arguments: object) -> ui.Button[Any]:
    return button(label, name, *arguments, style=discord.ButtonStyle.primary)


def select(
    name: str, *arguments: object, options: Mapping[str, str], current: str | None = None
) -> ui.Select[Any]:
    """A menu of values and their labels. The handler reads the pick with `chosen`."""
    return ui.Select(
        custom_id=custom_id(name, *arguments),
        options=[
            discord.SelectOption(label=label, value=value, default=value == current)
            for value, label in options.items()
        ],
    )


async def open_form(
    interaction: discord.Interaction, title: str, submit: str, *items: ui.Item[Any]
) -> None:
    """Show a modal. `submit` is a `custom_id`; the handler reads the fields with `typed`."""
    # Phones show stale text when a modal's id is reused.
    form = {
        "title": title,
        "custom_id": f"{submit}{_SALT}{interaction.id}",
        "components": [_as_field(item).to_component_dict() for item in items],
    }
    await acknowledge(interaction, lambda: show_form(interaction, form))


def _as_field(item: ui.Item[Any]) -> ui.Item[Any]:
    return ui.ActionRow(item) if isinstance(item, ui.TextInput | BaseSelect) else item


def _payload(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def chosen(interaction: discord.Interaction) -> str:
    return str(_payload(interaction)["values"][0])


def typed(interaction: discord.Interaction) -> dict[str, str]:
    """A submitted form's text, by each field's custom id."""
    return dict(_fields(_payload(interaction)))


def _fields(component: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in (*component.get("components", ()), component.get("component")):
        if child:
            yield from _fields(child)


class Actions:
    def __init__(self) -> None:
        self._handlers: dict[str, tuple[Callable[..., Awaitable[None]], list[Any], int]] = {}

    def register(self, cog: object) -> None:
        for attribute, function in inspect.getmembers(type(cog), inspect.isfunction):
            if name := getattr(function, _NAME, None):
                if name in self._handlers:
                    raise ValueError(f"Two actions are named {name}")
                method = getattr(cog, attribute)
                _, *parameters = inspect.signature(method, eval_str=True).parameters.values()
                # A default keeps the buttons of an earlier release working.
                required = sum(parameter.default is parameter.empty for parameter in parameters)
                self._handlers[name] = method, [p.annotation for p in parameters], required

    async def dispatch(self, interaction: discord.Interaction) -> None:
        name, *texts = _payload(interaction)["custom_id"].partition(_SALT)[0].split(_ARGUMENTS)
        try:
            handler, types, required = self._handlers[name]
            arguments = [convert(text) for convert, text in zip(types, texts, strict=False)]
            if not required <= len(texts) <= len(types):
                raise ValueError
        except (KeyError, ValueError):
            raise Refusal(tr("That button is out of date: run the command again.")) from None
        await handler(interaction, *arguments)
