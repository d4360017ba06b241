"""A word's one message, as it is in each phase."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import ui

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button, select
from bot.chat.cards.card import Card
from bot.chat.cards.times import due, ends
from bot.games.bluff.service import BluffView
from core.games.bluff import rules
from core.games.bluff.meanings import choices
from core.games.bluff.rules import Bluff, Phase
from core.games.shared.places import places
from core.games.shared.wording import say_points
from core.i18n import tr, trn

_IN_A_ROW = 5
_NAMES_LIMIT = 300
_WINNERS_LIMIT = 80
_TALLIES_SHOWN = 5
_OPTION_LIMIT = 50
_ROOM_FOR_MEANINGS = 3200
"""Of a message's 4,000 characters, beside its heading and the running score."""
_AROUND_VOTERS = 20


def card_of(view: BluffView) -> Card:
    if view.bluff.phase is Phase.WRITING:
        return _writing(view)
    if view.bluff.phase is Phase.VOTING:
        return _voting(view)
    return _reveal(view) if any(hand.vote for hand in view.hands) else _abandoned(view)


def shown(bluff: Bluff) -> str:
    return bluff.spelling.upper() if bluff.language.is_spelt_as_tiles else bluff.spelling


def task(bluff: Bluff) -> str:
    if bluff.truth:
        return tr("This word is real. Write a meaning that the others will believe.")
    return tr("I made this word up. What should it mean?")


def removal_card(bluff_id: int, listed: Mapping[int, str]) -> Card:
    options = {str(n): f"{n}. {meaning}"[:_OPTION_LIMIT] for n, meaning in listed.items()}
    return Card(tr("Which meaning should go?"), [select("bluff_remove", bluff_id, options=options)])


def _heading(bluff: Bluff) -> str:
    turn = tr("Bluff · word {number} of {total}", number=bluff.number, total=bluff.words)
    return f"-# {turn}\n## {shown(bluff)}"


def _names(view: BluffView, user_ids: Iterable[int], limit: int = _NAMES_LIMIT) -> str:
    return text.listed([text.name(view.names[user_id]) for user_id in user_ids], limit)


def _writing(view: BluffView) -> Card:
    bluff, writers = view.bluff, [hand.user_id for hand in view.hands if hand.meaning]
    progress = [f"✍️ {_names(view, writers)}"] if writers else []
    if (missing := rules.FEWEST_WRITERS - len(writers)) > 0:
        progress.append(trn("{count} more player needed", "{count} more players needed", missing))
    return Card(
        f"{_heading(bluff)}\n{task(bluff)}",
        " · ".join(progress),
        [main_button(tr("Write a meaning"), "bluff_write", bluff.id)],
        f"-# {ends(bluff.due_at)}\n-# " + tr("It moves on sooner once everyone has answered."),
    )


def _voting(view: BluffView) -> Card:
    bluff, listed = view.bluff, choices(view.bluff, view.hands)
    if bluff.truth:
        ask = tr(
            "Which is the true meaning? Spotting it scores {truth}, and fooling a player {vote}.",
            truth=rules.FOR_THE_TRUTH,
            vote=rules.FOR_A_VOTE,
        )
    else:
        ask = tr("Vote for the best meaning. It goes into this server's dictionary.")
    votes = [main_button(str(number), "bluff_vote", bluff.id, number) for number in listed]
    voters = [hand.user_id for hand in view.hands if hand.vote]
    return Card(
        f"{_heading(bluff)}\n{ask}",
        "\n".join(f"**{number}.** {text.plain(meaning)}" for number, meaning in listed.items()),
        *(votes[at : at + _IN_A_ROW] for at in range(0, len(votes), _IN_A_ROW)),
        f"🗳️ {_names(view, voters)}" if voters else None,
        ui.Section(f"-# {ends(bluff.due_at)}", accessory=_remove_button(bluff)),
    )


def _remove_button(bluff: Bluff) -> ui.Button[Any]:
    # Translators: a moderator's button, which leads to removing a meaning.
    return button(tr("Moderate"), "bluff_moderate", bluff.id)


def _truth(bluff: Bluff) -> str:
    return f"\n✅ **{text.plain(bluff.truth)}**" if bluff.truth else ""


def _abandoned(view: BluffView) -> Card:
    bluff = view.bluff
    if any(hand.choice for hand in view.hands):
        why = tr("Nobody voted, so the game ends here.")
    else:
        why = tr("Fewer than three players wrote a meaning, so the game ends here.")
    return Card(
        f"{_heading(bluff)}{_truth(bluff)}\n{why}",
        _running_score(view, is_final=True),
        [None if view.is_hosted else button(tr("Play again"), "bluff", bluff.words)],
    )


def _reveal(view: BluffView) -> Card:
    bluff, top = view.bluff, _heading(view.bluff) + _truth(view.bluff)
    if bluff.truth:
        knew = [hand.user_id for hand in view.hands if rules.knows(hand, bluff.true_choice)]
        names = _names(view, knew, _WINNERS_LIMIT)
        winners = tr("+{points} to {names}", points=rules.FOR_THE_TRUTH, names=names)
        top += f"\n-# {winners if knew else tr('Nobody spotted it.')}"
    kept = tr("The meaning marked 📖 is now in this server's dictionary: try `/define`.")
    if bluff.is_last:
        onward = main_button(tr("Play again"), "bluff", bluff.words)
    else:
        onward = button(tr("Next word"), "bluff_next", bluff.id)
    # Translators: {when} is as in “in 20 seconds, at 16:20:30”.
    coming = tr("The next word comes {when}.", when=due(bluff.due_at))
    return Card(
        top,
        _meanings(view),
        f"-# {kept}" if view.author else None,
        _running_score(view, is_final=bluff.is_last),
        f"-# {coming}" if bluff.phase is Phase.BREAK else None,
        [None if bluff.is_last and view.is_hosted else onward, _remove_button(bluff)],
    )


def _meanings(view: BluffView) -> str:
    """The winner first. Voters' names take what room is left."""
    hands, bluff = view.hands, view.bluff
    written = [hand for hand in hands if hand.meaning and hand.choice != bluff.true_choice]
    written.sort(key=lambda hand: -len(rules.votes_for(hand.choice, hands)))
    lines = [
        f"{'📖' if hand.user_id == view.author else '❌' if bluff.truth else '▫️'}"
        f" {text.plain(hand.meaning or '')}\n-# **{text.name(view.names[hand.user_id])}**"
        for hand in written
    ]
    room = (_ROOM_FOR_MEANINGS - text.size("".join(lines))) // max(1, len(lines)) - _AROUND_VOTERS
    for at, hand in enumerate(written):
        if voters := rules.votes_for(hand.choice, hands):
            names = _names(view, voters, min(room, _NAMES_LIMIT))
            if bluff.truth:
                lines[at] += " · " + tr("fooled {names}", names=names)
            else:
                lines[at] += " · " + tr("chosen by {names}", names=names)
    return "\n".join(lines)


def _running_score(view: BluffView, *, is_final: bool) -> str | None:
    if not (points := view.points):
        return None
    placed = places(points)
    lines = [
        f"{text.medal(place, points[user_id])} {text.name(view.names[user_id])}"
        f" · {say_points(points[user_id])}"
        for user_id, place in list(placed.items())[:_TALLIES_SHOWN]
    ]
    if more := len(placed) - len(lines):
        lines.append("-# " + trn("and {count} more", "and {count} more", more))
    best = [user_id for user_id, place in placed.items() if place == 1]
    if not is_final:
        state = tr("After {number} of {total}", number=view.bluff.number, total=view.bluff.words)
    elif len(best) > 1:
        state = tr("{names} tie!", names=_names(view, best, _WINNERS_LIMIT))
    else:
        state = tr("{name} wins!", name=_names(view, best))
    return "\n".join([f"### {state}", *lines])
