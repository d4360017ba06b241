"""What players see while a round is in play."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import Any

from discord import ui

from bot.chat.cards import text
from bot.chat.cards import times as clock
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card, Picture
from bot.chat.cards.receipts import uncounted_lines
from bot.games.rounds.playing.live import GRACE_SECONDS
from bot.games.rounds.wording import how_to_play, team_name, title
from bot.pictures.board import draw_board
from core.board import BLOCKED, Path
from core.board.letters import Tiles
from core.board.scoring import Scoring, longest_first
from core.games.rounds.modes import Mode
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round
from core.games.shared.wording import say_points, say_words
from core.i18n import tr, trn
from core.language import Language
from core.lexicon import Lexicon

LINE_LIMIT = 250
LIST_LIMIT = 1200
_RECEIPT_LIST_LIMIT = 160
"""Short, so that the board above a receipt stays on the screen."""
_SHORTEST_LISTED = len("cat, ")

_drawn = lru_cache(maxsize=400)(draw_board)  # A board in play is sent again with every edit.


async def picture(board: Tiles, path: Path = (), caption: str = "") -> Picture:
    # Translators: a cell of the board that holds no letter.
    blocked = tr("blocked")
    rows = (
        " ".join(blocked if tile == BLOCKED else tile.capitalize() for tile in row)
        for row in board.rows
    )
    alt = f"{tr('Letter tiles, row by row: {rows}.', rows='; '.join(rows))} {caption}".strip()
    return Picture(await asyncio.to_thread(_drawn, board, path), alt, text.grid(board))


def progress(round_: Round, team_words: int) -> str:
    first, last = round_.goals[0], round_.goals[-1]
    goal = next((goal for goal in round_.goals if goal > team_words), last)
    found = trn("{found} of {count} word", "{found} of {count} words", goal, found=team_words)
    if team_words > last:  # Goals go by the familiar words, but rare ones count toward them.
        found = say_words(team_words)
    met = f"\n🎉 {tr('Goal of {goal} reached!', goal=first)}" if team_words >= first else ""
    further = f" {tr('Can you go further?')}" if met and goal > team_words else ""
    return f"{text.progress_bar(team_words, goal)}\n**{found}**{met}{further}"


def _spelt(words: list[str], language: Language, limit: int) -> str:
    """As many as fit. Those that cannot are only counted, so a long list costs no more."""
    if not language.is_spelt_as_tiles and len(lexicon := language.lexicon_or_empty):
        most = limit // _SHORTEST_LISTED + 1
        words = [*(_spelling(lexicon, word) for word in words[:most]), *words[most:]]
    return text.listed(words, limit)


@lru_cache(maxsize=8192)  # Every receipt repeats the player's list.
def _spelling(lexicon: Lexicon, word: str) -> str:
    return lexicon.spelling(word)


def entry_buttons(round_: Round) -> list[ui.Button[Any]]:
    enter = _enter_button(tr("Enter words"), round_.id)
    if round_.is_attempt:
        return [enter, button(tr("Finish now"), f"{round_.game}_finish", round_.id)]
    return [enter]


@lru_cache(maxsize=1000)  # It is under every receipt.
def _enter_button(label: str, round_id: int) -> ui.Button[Any]:
    return main_button(label, "enter", round_id)


async def board_card(round_: Round, team_words: int = 0, *, offer_dm: bool, note: str = "") -> Card:
    """The board with nobody on it."""
    standing = progress(round_, team_words) if round_.mode is Mode.COOP else ""
    return await _board(round_, note, clock.ends(round_.ends_at), standing, offer_dm)


async def _board(
    round_: Round,
    note: str,
    when: str,
    standing: str,
    offer_dm: bool,
    usual: Language | None = None,
) -> Card:
    return Card(
        note,
        f"### {title(round_, usual)}\n{when}",
        await picture(round_.board),
        standing,
        f"-# {how_to_play(round_)}",
        [
            *entry_buttons(round_),
            button(tr("Type in DMs"), "dm", round_.id) if offer_dm else None,
        ],
    )


def closed_card(round_: Round) -> Card:
    """What the board's message becomes, so that no dead button or stale countdown is left."""
    return Card(
        # Translators: said of a round.
        f"**{title(round_)}** · {tr('finished')}\n{text.grid(round_.board)}",
        [button(tr("Results"), "results", round_.id)],
    )


def box_heading(round_: Round, seconds_left: float | None = None) -> str:
    """The entry box covers the channel, so it carries the board and the time."""
    when = tr(
        "Ends at {time}; send within {seconds} seconds after that.",
        time=clock.time_of_day(round_.ends_at),
        seconds=GRACE_SECONDS,
    )
    if seconds_left is not None:
        # Translators: {time_left} is as in “2 minutes left”, and “this” is the form.
        left = tr("**{time_left}** as this opens.", time_left=clock.time_left(seconds_left))
        when = f"⏱️ {left} {when}"
    return f"{text.grid(round_.board)}\n{when}"


def receipt_card(receipt: RoundReceipt, board: Picture | None = None) -> Card:
    """`board` is for a receipt that takes the place of the player's only picture of it."""
    round_ = receipt.round
    if receipt.is_late:
        return _late_card(receipt)
    mine = _spelt(receipt.words[::-1], round_.language, _RECEIPT_LIST_LIMIT)
    yours = trn("Your {count} word:", "Your {count} words:", len(receipt.words))
    parts = [
        *_verdict_lines(receipt),
        "" if board else text.grid(round_.board),
        f"**{yours}** {mine}" if mine else "",
        _team_line(receipt),
        _par_line(receipt),
        "" if receipt.team_words is None else progress(round_, receipt.team_words),
        f"-# ⏱️ {clock.time_left(receipt.seconds_left)} · {title(round_)}",
    ]
    return Card(board, "\n".join(filter(None, parts)), entry_buttons(round_))


def _team_line(receipt: RoundReceipt) -> str:
    if not receipt.team:
        return ""
    words = _spelt([*reversed(receipt.team_list)], receipt.language, LIST_LIMIT)
    return f"**{team_name(receipt.team)}** · {say_words(len(receipt.team_list))}\n{words}".strip()


def _par_line(receipt: RoundReceipt) -> str:
    if receipt.par is None:
        return ""
    points = max(0, receipt.round.scoring.total(receipt.words) - receipt.fine)
    return "🎯 " + tr(
        "**{points}** so far, and your par is {par}.", points=say_points(points), par=receipt.par
    )


def _late_card(receipt: RoundReceipt) -> Card:
    round_, points = receipt.round, receipt.points
    lines = [f"⏰ {tr('Time is up, so those words were not counted.')}"]
    if legal := receipt.accepted:
        if receipt.may_score_less:
            worth = trn(
                "They would have scored up to {count} point:",
                "They would have scored up to {count} points:",
                points,
            )
        else:
            worth = trn(
                "They would have scored {count} point:",
                "They would have scored {count} points:",
                points,
            )
        lines.append(f"{worth} {_spelt(legal, round_.language, LINE_LIMIT)}")
    return Card("\n".join(lines + uncounted_lines(receipt, LINE_LIMIT)), [results_button(round_)])


def _verdict_lines(receipt: RoundReceipt) -> list[str]:
    lines = uncounted_lines(receipt, LINE_LIMIT)
    if not receipt.accepted:
        return lines
    if receipt.may_score_less:
        worth = trn("up to {count} point", "up to {count} points", receipt.points)
    else:
        worth = say_points(receipt.points)
    return [f"✅ **{_spelt(receipt.accepted, receipt.language, LINE_LIMIT)}** ({worth})", *lines]


def results_button(round_: Round) -> ui.Button[Any]:
    return button(
        tr("Results"), f"{round_.game}_result" if round_.is_attempt else "results", round_.id
    )


def by_length(
    words: list[str], scoring: Scoring, show: Callable[[str], str] = str
) -> list[tuple[str, list[str]]]:
    """Words under headings, longest first, for `paginate`. `show` writes each, given its tiles."""
    groups = [list(group) for _, group in groupby(longest_first(words), len)]
    return [(_heading(same[0], scoring), list(map(show, same))) for same in groups]


def _heading(word: str, scoring: Scoring) -> str:
    letters = trn("{count} letter", "{count} letters", len(word))
    return f"**{letters}** · {say_points(scoring.points(word))}"


def word_totals(words: list[str], scoring: Scoring) -> str:
    return f"### {say_words(len(words))}, {say_points(scoring.total(words))}"
