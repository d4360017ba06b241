"""A moderator's private cards. They give facts, and accuse nobody."""

from math import inf
from typing import Any

import discord
from discord import ui

from bot.chat.cards import text
from bot.chat.cards.actions import button, custom_id, main_button
from bot.chat.cards.card import Card
from bot.games.moderation.service import LogPage, Overview
from bot.games.rounds.finished.evidence import Evidence
from bot.games.rounds.finished.voiding import VoidableRound
from bot.games.rounds.wording import title
from bot.games.shared.moderation_log import ModeratorAction
from core.games.shared.wording import say_points, say_words
from core.i18n import mark, percentage, tr, trn

_BARRED_LIMIT = 600


_OPTION_LIMIT = 100
_LOGGED = {
    # Translators: this and the next five are lines of the moderators' record.
    ModeratorAction.VOID: mark("{moderator} voided round {subject}"),
    ModeratorAction.CLEAR: mark("{moderator} cleared {subject}"),
    ModeratorAction.BAR: mark("{moderator} barred {subject}"),
    ModeratorAction.UNBAR: mark("{moderator} let {subject} play again"),
    ModeratorAction.SEASON: mark("{moderator} started season {subject}"),
    ModeratorAction.REMOVE: mark("{moderator} removed something that {subject} wrote"),
}


def player_card(user_id: int, name: str, evidence: list[Evidence], *, is_barred: bool) -> Card:
    barred = tr("Barred from this server's games.")
    return Card(
        f"## {text.name(name)}" + f"\n{barred}" * is_barred,
        *(f"**#{each.round.id} · {title(each.round)}**\n{_facts(each)}" for each in evidence),
        _caution() if evidence else None,
        [
            button(tr("Clear their results"), "ask_player", "clear_player", user_id),
            button(tr("Let them play"), "unbar", user_id)
            if is_barred
            else button(tr("Bar them"), "ask_player", "bar", user_id),
        ],
    )


def void_question(voidable: VoidableRound, evidence: list[Evidence]) -> Card:
    round_id = voidable.played.round.id
    return _confirm(
        f"## {tr('Void round {number}?', number=round_id)}\n"
        f"{text.plain(_describe(voidable))}\n{_details(voidable)}",
        *(f"**{text.name(each.name)}**\n{_facts(each)}" for each in evidence),
        _caution(),
        tr("Points, wins and ratings become what they would be had it never been played."),
        buttons=[_danger(tr("Void it"), "void", round_id)],
    )


def clear_question(user_id: int, name: str) -> Card:
    question = tr(
        "## Clear {name}?\nTheir points, wins, rating and streak go. Others are placed in the"
        " league, and rated, as if {name} had not been there.",
        name=text.name(name),
    )
    # Translators: a button that wipes one player's results.
    return _confirm(question, buttons=[_danger(tr("Clear them"), "clear_player", user_id)])


def bar_question(user_id: int, name: str) -> Card:
    question = tr(
        "## Bar {name}?\nThey cannot start or join any game here until you let them, or for"
        " the time that you choose. Their past results stay, unless you also clear them.",
        name=text.name(name),
    )
    return _confirm(
        question,
        buttons=[
            button(tr("For a day"), "bar", user_id, 1),
            button(tr("For a week"), "bar", user_id, 7),
            # Translators: a button that bans one player from games.
            _danger(tr("Bar them"), "bar", user_id),
        ],
    )


def season_question(ending: int) -> Card:
    question = tr(
        "## Start season {next}?\nEveryone's points and ratings start afresh."
        " The table of season {ending} stays in `/leaderboard`.",
        next=ending + 1,
        ending=ending,
    )
    return _confirm(question, buttons=[_danger(tr("Start it"), "season", ending)])


def log_card(log: LogPage, page: int) -> Card:
    lines = []
    for at, moderator_id, action, subject, until in log.entries:
        named = text.name(log.names[subject]) if action.is_about_a_player else subject
        what = tr(_LOGGED[action], moderator=text.name(log.names[moderator_id]), subject=named)
        lines.append(f"<t:{round(at)}:f> · {what}{_ending(until or inf)}")
    return Card(
        f"## {tr('Record')}",
        "\n".join(lines) or tr("No moderator has done anything here yet."),
        [
            button(tr("Back"), "moderation_log", page - 1)
            if page
            else button(tr("Back"), "moderate"),
            button(tr("Next"), "moderation_log", page + 1) if log.has_more else None,
        ],
    )


def overview_card(overview: Overview, latest: list[VoidableRound], done: str) -> Card:
    rounds = [
        discord.SelectOption(
            label=_describe(each),
            description=_details(each)[:_OPTION_LIMIT],
            value=str(each.played.round.id),
        )
        for each in latest
    ]
    barred = text.listed(
        [text.name(name) + _ending(until) for name, until in overview.barred], _BARRED_LIMIT
    )
    return Card(
        f"✅ {done}" if done else None,
        f"## {tr('Moderate · season {number}', number=overview.season)}\n"
        + (tr("**Barred:** {names}", names=barred) if barred else tr("**Barred:** nobody")),
        f"-# {tr('To clear, bar or let in a player, name them:')} `/moderate player:`",
        [ui.Select(custom_id=custom_id("ask_void"), options=rounds, placeholder=tr("Void a round"))]
        if rounds
        else tr("No round counts yet this season."),
        [
            button(tr("New season"), "ask_season", overview.season),
            button(tr("Record"), "moderation_log", 0),
        ],
    )


def _describe(voidable: VoidableRound) -> str:
    round_, placings = voidable.played
    return f"#{round_.id} · {voidable.winner[:32]} · {say_points(placings[0].points)}"


def _details(voidable: VoidableRound) -> str:
    round_, placings = voidable.played
    players = trn("{count} player", "{count} players", len(placings))
    return f"{title(round_)} · {players} · {_ago(int(voidable.seconds_ago // 60))}"


def _ago(minutes: int) -> str:
    if days := minutes // (24 * 60):
        return trn("{count} day ago", "{count} days ago", days)
    if hours := minutes // 60:
        return trn("{count} hour ago", "{count} hours ago", hours)
    return tr("{minutes} min ago", minutes=minutes)


def _ending(until: float) -> str:
    if until == inf:
        return ""
    return " (" + tr("until {time}", time=f"<t:{round(until)}:f>") + ")"


def _facts(evidence: Evidence) -> str:
    facts = [
        say_words(evidence.words),
        tr("{share} of the board's well-known words", share=percentage(evidence.share)),
        tr("{share} of theirs are obscure", share=percentage(evidence.obscure)),
    ]
    if evidence.last_second is not None:
        facts.append(
            tr(
                "all within {seconds} s, up to {most} at once",
                seconds=evidence.last_second + 1,
                most=evidence.most_at_once,
            )
        )
    return " · ".join(facts)


def _caution() -> str:
    return "-# " + tr("Strong players know obscure words, and many send a whole list at once.")


def _danger(label: str, name: str, argument: int) -> ui.Button[Any]:
    return button(label, name, argument, style=discord.ButtonStyle.danger)


def _confirm(*parts: str, buttons: list[ui.Button[Any]]) -> Card:
    return Card(*parts, [*buttons, main_button(tr("Cancel"), "moderate")])
