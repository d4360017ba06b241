"""A night's invitation, lobby, running score and winner."""

from collections.abc import Sequence

import discord

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card
from bot.chat.cards.times import due
from bot.games.catalogue import GAMES
from bot.games.night.events import Closing, NightView
from bot.games.night.steps import steps_of
from bot.games.settings.timezones import zone_label
from cogs.settings import CANNOT_POST
from core.games.night.night import Night, Tally
from core.games.night.score import FOR_FIRST, FOR_LAST
from core.games.shared.wording import say_points
from core.i18n import mark, tr, trn

STEPS = steps_of(GAMES)
MENTIONS_A_MESSAGE = 80
"""Discord allows 100, but no more than this fit in a notice's 2,000 characters."""
_NAMES_LIMIT = 600
_WINNERS_LIMIT = 120
_TALLIES_SHOWN = 20
_CLOSINGS = {
    Closing.BEGUN: mark("It has begun: look further down."),
    Closing.EMPTY: mark("Nobody signed up this time."),
    Closing.CANCELLED: mark("It has been called off."),
    Closing.MOVED: mark("It has moved: `/night` shows when and where."),
}


def _heading() -> str:
    return f"🌙 {tr('Game night')}"


def _when(night: Night) -> str:
    return f"<t:{round(night.starts_at)}:F>"


def _programme(night: Night) -> str:
    return "\n".join(f"{n}. {STEPS[name].title()}" for n, name in enumerate(night.programme, 1))


def _guests(view: NightView) -> str:
    names = [text.name(name) for name in view.guests.values()]
    return (
        f"👥 **{len(names)}:** {text.listed(names, _NAMES_LIMIT)}" if names else tr("Nobody yet.")
    )


def invitation_card(view: NightView) -> Card:
    night = view.night
    weekly = f" · {tr('every week')}" if night.is_weekly else ""
    return Card(
        f"## {_heading()}\n**{_when(night)}**\n{text.countdown(night.starts_at)}{weekly}",
        _programme(night),
        _guests(view),
        "-# " + tr("Press **I'm in**, and I will mention you when it starts."),
        [
            main_button(tr("I'm in"), "night_in", night.id),
            button(tr("Can't come"), "night_out", night.id),
        ],
        notice=f"{_heading()}: {_when(night)}",
    )


def own_card(view: NightView, *, manages: bool, may_post: bool) -> Card:
    """The answer to /night."""
    night = view.night
    *parts, buttons = invitation_card(view).parts
    if not manages:
        return Card(*parts, buttons, f"<#{night.channel_id}>")
    how = tr(
        "In {channel}, by the time zone {zone}, which `/settings` changes."
        " Change the night with an option of `/night`.",
        channel=f"<#{night.channel_id}>",
        zone=text.plain(zone_label(view.zone)),
    )
    cancel = tr("Cancel every week") if night.is_weekly else tr("Cancel the night")
    return Card(
        *parts,
        buttons,
        how if may_post else f"{how}\n⚠️ {tr(CANNOT_POST)}",
        [button(cancel, "night_cancel", night.id, style=discord.ButtonStyle.danger)],
    )


def no_night_card() -> Card:
    return Card(
        f"## {_heading()}",
        tr(
            "None is planned. A manager can set one with `/night when:every Friday 20:00`,"
            " and I will announce it and run the games."
        ),
    )


def closed_card(night: Night, closing: Closing) -> Card:
    return Card(f"**{_heading()}** · {_when(night)}\n{tr(_CLOSINGS[closing])}")


def call_card(user_ids: Sequence[int]) -> Card:
    mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
    return Card(mentions, notice=f"{tr('Game night is starting!')} {mentions}", mentions=user_ids)


def lobby_card(view: NightView, called: Sequence[int]) -> Card:
    call = call_card(called)
    rule = tr(
        "Anyone can join any game, just by playing. Each game gives from {least} points for last"
        " place to {most} for first.",
        least=FOR_LAST,
        most=FOR_FIRST,
    )
    return Card(
        f"## 🌙 {tr('Game night is starting!')}",
        *call.parts,
        _programme(view.night),
        _up_next(view.night),
        f"-# {rule}",
        notice=call.notice,
        mentions=called,
    )


def score_card(view: NightView) -> Card:
    night = view.night
    after = tr("After {number} of {total}", number=night.played, total=len(night.programme))
    return Card(
        f"### {_heading()} · {after}",
        _table(view.tallies),
        _up_next(night),
        "-# " + tr("No need to press anything: I start it as soon as the channel is free."),
    )


def winner_card(view: NightView) -> Card:
    winners = [text.name(each.name) for each in view.tallies if each.place == 1]
    if len(view.tallies) == 1:
        headline = tr("Thanks for playing, {name}!", name=winners[0])
    elif len(winners) == 1:
        headline = tr("{name} wins the night!", name=winners[0])
    else:
        headline = tr("{names} share the night!", names=text.listed(winners, _WINNERS_LIMIT))
    return Card(
        f"## 🏆 {headline}",
        _table(view.tallies),
        [
            main_button(tr("I'm in next week"), "night_next") if view.night.is_weekly else None,
            button(tr("Start a game"), "play", "boggle start"),
        ],
        notice=f"🏆 {headline}",
    )


def signed_up_card(view: NightView) -> Card:
    return Card(
        tr("I will mention you when it starts: {time}.", time=_when(view.night)),
        [button(tr("Can't come"), "night_out", view.night.id)],
    )


def _up_next(night: Night) -> str:
    step = STEPS[night.programme[night.played]]
    # Translators: {when} is as in “in 20 seconds, at 16:20:30”.
    starts = tr("**{game}** starts {when}.", game=step.title(), when=due(night.due_at))
    return f"⏭️ {starts}\n{step.rule()}"


def _table(tallies: list[Tally]) -> str:
    lines = [
        f"{text.medal(place)} **{text.name(name)}** · {say_points(points)}"
        + (f" (+{latest})" if 0 < latest < points else "")
        for place, name, points, latest in tallies[:_TALLIES_SHOWN]
    ]
    if more := len(tallies) - len(lines):
        lines.append("-# " + trn("and {count} more", "and {count} more", more))
    return "\n".join(lines)
