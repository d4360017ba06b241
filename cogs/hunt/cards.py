"""The hunt's messages, which /daily, /w and direct messages all show."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from discord import ui

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card, Picture
from bot.chat.cards.receipts import uncounted_lines
from bot.games.hunt.service import Which
from bot.pictures.board import draw_board
from core.board.scoring import longest_first
from core.games.hunt.rules import MIN_LENGTH, HuntReceipt, HuntState
from core.games.shared.wording import HELPED, say_points, two_tile_letters
from core.i18n import percentage, tr, trc, trn

_LINE_LIMIT = 120
_LATEST_LIMIT = 50
_LIST_LIMIT = 1200


def _key(state: HuntState) -> int:
    """Posted buttons carry a day's ordinal, so a practice hunt's id is made negative."""
    return -state.practice or state.day.toordinal()


def which_hunt(key: int) -> Which:
    return -key if key < 0 else date.fromordinal(key)


def _title(state: HuntState) -> str:
    if state.practice:
        return f"### {tr('Practice hunt')}"
    return f"### {tr('Hunt')} · {text.day(state.day)}"


async def hunt_card(state: HuntState, news: str = "", *, is_alone: bool) -> Card:
    latest = text.listed(_spelt(state, state.found[::-1]), _LATEST_LIMIT)
    lines = [_progress(state), _to_find(state), latest and tr("**Found:** {words}", words=latest)]
    return Card(
        _title(state),
        await _picture(state),
        news,
        f"⚠️ {tr(HELPED)}" if state.is_helped else None,
        "\n".join(filter(None, lines)),
        " ".join(["-#", *_advice(state), *[tr("Type words here.")] * is_alone]),
        *_buttons(state),
    )


async def receipt_card(receipt: HuntReceipt | None, *, is_alone: bool) -> Card:
    if receipt is None:
        return over_card("⏰ " + tr("That day's hunt is over, so those words were not counted."))
    return await hunt_card(receipt.state, _verdicts(receipt), is_alone=is_alone)


def over_card(notice: str = "") -> Card:
    return Card(
        notice or tr("That day's hunt is over."),
        [main_button(tr("Today's hunt"), "hunt"), button(tr("Yesterday"), "daily_last")],
    )


def given_up_card(state: HuntState, left: list[str]) -> Card:
    missed = text.listed(_spelt(state, left), _LIST_LIMIT)
    return Card(
        f"{_title(state)}\n{text.grid(state.board)}",
        _progress(state),
        missed and tr("You missed: {words}", words=missed),
        [main_button(tr("Another hunt"), "hunt_another"), button(tr("Today's games"), "daily")],
    )


def words_card(state: HuntState) -> Card:
    groups = groupby(longest_first(state.found), len)
    found = [
        trn(
            "**{count} letter:** {words}",
            "**{count} letters:** {words}",
            length,
            words=", ".join(_spelt(state, words)),
        )
        for length, words in groups
    ]
    bonus = text.listed(_spelt(state, sorted(state.bonus)), _LIST_LIMIT)
    return Card(
        f"### {tr('Your hunt')} · {say_points(state.points)}\n{_grid(state)}",
        "\n".join(found),
        bonus and "⭐ " + tr("**Bonus:** {words}", words=bonus),
        [_enter_button(state), button(tr("Back"), "hunt_back", _key(state))],
    )


def box_heading(state: HuntState) -> str:
    """The entry box covers the card, so it carries the board and what is left."""
    lines = [_grid(state), _to_find(state)]
    if state.faded and state.left:
        # Translators: a small letter is one in lower case.
        lines.append("-# " + tr("No word that is left uses a small letter."))
    return "\n".join(lines)


def _spelt(state: HuntState, words: Iterable[str]) -> list[str]:
    return list(map(state.language.spelling, words))


def _buttons(state: HuntState) -> list[list[ui.Button[Any] | None]]:
    """A row for playing, and one for leaving."""
    key, can_hint = _key(state), state.hints_left and not state.is_complete
    playing = [
        _enter_button(state),
        button(tr("Hint ({left})", left=state.hints_left), "hunt_hint", key) if can_hint else None,
        button(tr("Your words"), "hunt_words", key) if state.found or state.bonus else None,
    ]
    onward = button(tr("Another hunt"), "hunt_another") if state.found else None
    if state.practice and not state.is_complete:
        onward = button(tr("Give up"), "hunt_give_up", state.practice)
    return [playing, [button(tr("Today's games"), "daily"), onward]]


def _enter_button(state: HuntState) -> ui.Button[Any]:
    return main_button(tr("Enter words"), "hunt_enter", _key(state))


def _progress(state: HuntState) -> str:
    bar = text.progress_bar(len(state.found), state.total)
    bonus = f" ⭐\xa0{len(state.bonus)}" if state.bonus else ""
    found = tr("{found} of {total}", found=len(state.found), total=state.total)
    return f"{bar}{bonus}\n**{found}** · {percentage(state.percent / 100)} · **{state.rank}**"


def _to_find(state: HuntState) -> str:
    if state.is_complete:
        return "🎉 " + tr("You found them all!")
    left = " · ".join(_left_of(length, words) for length, words in state.left.items())
    hints = " ".join(f"`{hint}`" for hint in state.hints)
    # Translators: the words that are still to be found.
    heading = trc("remaining", "Left")
    return f"**{heading}** · {left}" + (hints and f"\n💡 {hints}")


def _left_of(length: int, words: int) -> str:
    # Translators: {left} is how many words of that length are still to be found.
    phrase = trn("{count} letter: **{left}**", "{count} letters: **{left}**", length, left=words)
    return phrase.replace(" ", "\xa0")  # A phone must not break the line inside it.


def _advice(state: HuntState) -> list[str]:
    if state.practice and not state.found:
        return [tr("This one is yours alone, and counts on no leaderboard.")]
    if not state.found:
        rules = tr(
            "Find every common word of {shortest}+ letters in touching tiles, diagonals too,"
            " using no tile twice. Rarer words earn a ⭐ bonus. You have all day.",
            shortest=MIN_LENGTH,
        )
        return [rules, *filter(None, [two_tile_letters(state.language)])]
    points = f"{say_points(state.points)}."
    if state.next_rank is None:
        return [points, tr("Bonus words still count.")]
    name, needed = state.next_rank
    # Translators: so many more words earn that rank.
    goal = trn(
        "{count} more for the rank {rank}.", "{count} more for the rank {rank}.", needed, rank=name
    )
    return [points, goal, *[tr("No word that is left uses a dark tile.")] * bool(state.faded)]


def _verdicts(receipt: HuntReceipt) -> str:
    state, lines = receipt.state, []
    if targets := [w for w in receipt.accepted if w not in receipt.bonus]:
        lines.append(f"✅ **{text.listed(_spelt(state, targets), _LINE_LIMIT)}**")
    if receipt.bonus:
        bonus = text.listed(_spelt(state, receipt.bonus), _LINE_LIMIT)
        lines.append("⭐ " + tr("Bonus: **{words}**", words=bonus))
    return "\n".join(lines + uncounted_lines(receipt, _LINE_LIMIT))


def _faded(state: HuntState) -> frozenset[int]:
    """None once the hunt is complete, when the whole board is there for bonus words."""
    return frozenset() if state.is_complete else state.faded


def _grid(state: HuntState) -> str:
    return text.grid(state.board, _faded(state))


async def _picture(state: HuntState) -> Picture:
    board, faded = state.board, _faded(state)
    faces = enumerate(map(str.capitalize, board.tiles))
    named = [tr("{tile} (faded)", tile=face) if cell in faded else face for cell, face in faces]
    rows = "; ".join(map(" ".join, replace(board, tiles=tuple(named)).rows))
    png = await asyncio.to_thread(draw_board, board, faded=faded)
    return Picture(png, tr("Letter tiles, row by row: {rows}.", rows=rows), _grid(state))
