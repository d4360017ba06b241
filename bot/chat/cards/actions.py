"""Buttons, selects and forms that hold no state in memory, so that they survive a restart.

A component's custom id is an action's name and its arguments: `enter:42`. This takes the place of
discord.py's DynamicItem, which can be unregistered by unrelated views and swallows exceptions.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, cast

import discord
from discord import ui

from bot.chat.cards.card import Card
from bot.chat.internals.components import component_json
from bot.chat.sending.reply import Deferral, defer_as, send_form
from bot.settings import Settings
from core.errors import Refusal
from core.games.touch_board import GameKind
from core.i18n import tr

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_DECLARED = "action"
_ARGUMENTS = ":"
_SALT = "~"


def action(name: str, *, defer: Deferral | None = None) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the action `name`. Its annotations (int, str, an enum) convert.

    A slow answer is deferred as `show` would send it, unless `defer` says otherwise.
    """

    def mark(method: Handler) -> Handler:
        setattr(method, _DECLARED, (name, defer))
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


def with_touch(card: Card, settings: Settings, kind: GameKind, target: int) -> Card:
    """With a button that leads to the touch board, if the host serves it."""
    if settings.web_url is None:
        return card
    row = [button("👆 " + tr("Touch board"), "touch", kind, target)]
    return Card(*card.parts, row, notice=card.notice)


def select(
    name: str,
    *arguments: object,
    options: Mapping[str, str],
    current: str | None = None,
    placeholder: str | None = None,
) -> ui.Select[Any]:
    """A menu of values and their labels. The handler reads the pick with `chosen`."""
    return ui.Select(
        custom_id=custom_id(name, *arguments),
        placeholder=placeholder,
        options=[
            discord.SelectOption(label=label, value=value, default=value == current)
            for value, label in options.items()
        ],
    )


async def open_form(
    interaction: discord.Interaction,
    title: str,
    submit: str,
    *items: ui.TextDisplay[Any] | ui.Label[Any],
) -> None:
    """Show a modal, from an action with `defer="never"`.

    `submit` is a `custom_id`; its handler reads the fields with `typed`.
    """
    # Phones show stale text when a modal's id is reused.
    form = {
        "title": title,
        "custom_id": f"{submit}{_SALT}{interaction.id}",
        "components": list(map(component_json, items)),
    }
    await send_form(interaction, form)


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


class _Action(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    types: list[Any]
    required: int
    defer: Deferral | None


class Actions:
    def __init__(self) -> None:
        self._handlers: dict[str, _Action] = {}

    def register(self, cog: object) -> None:
        for attribute, function in inspect.getmembers(type(cog), inspect.isfunction):
            if declared := getattr(function, _DECLARED, None):
                name, defer = declared
                if name in self._handlers:
                    raise ValueError(f"Two actions are named {name}")
                method = getattr(cog, attribute)
                _, *parameters = inspect.signature(method, eval_str=True).parameters.values()
                # A default keeps the buttons of an earlier release working.
                required = sum(parameter.default is parameter.empty for parameter in parameters)
                types = [parameter.annotation for parameter in parameters]
                self._handlers[name] = _Action(method, types, required, defer)

    async def dispatch(self, interaction: discord.Interaction) -> None:
        name, *texts = _payload(interaction)["custom_id"].partition(_SALT)[0].split(_ARGUMENTS)
        try:
            handler, types, required, defer = self._handlers[name]
            arguments = [convert(text) for convert, text in zip(types, texts, strict=False)]
            if not required <= len(texts) <= len(types):
                raise ValueError
        except (KeyError, ValueError):
            raise Refusal(tr("That button is out of date: run the command again.")) from None
        if defer:
            defer_as(interaction, defer)
        await handler(interaction, *arguments)
