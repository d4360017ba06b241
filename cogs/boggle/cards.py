"""What players see while a round is in play."""

import asyncio
from itertools import groupby
from typing import Any

from discord import ui

from bot.games.live import GRACE_SECONDS, Receipt
from bot.games.wording import NEVER_ACCEPTED, REASONS
from bot.pictures.board import draw_board
from bot.storage.rounds import Game, Origin, Round
from bot.ui import text
from bot.ui.actions import button, main_button
from bot.ui.card import Card, Picture
from bot.ui.text import count
from core.board import BLOCKED, Board, Path
from core.modes import Mode, coop_goal
from core.referee import Verdict
from core.scoring import Scoring, longest_first

GAME_NAMES = {Game.BOGGLE: "Boggle", Game.SCRAMBLE: "Scramble", Game.DAILY: "Daily board"}
MODE_NAMES = {Mode.CLASSIC: "Classic", Mode.RACE: "Race", Mode.COOP: "Co-op"}
MODE_RULES = {
    Mode.CLASSIC: "Words that someone else also finds score nothing.",
    Mode.RACE: "Only the first to find a word scores it.",
    Mode.COOP: "Reach the goal together.",
}
ECHO_LIMIT = 24
LINE_LIMIT = 250
LIST_LIMIT = 1200


def title(round_: Round) -> str:
    parts = [GAME_NAMES[round_.game]]
    if round_.mode is not Mode.CLASSIC:
        parts.append(MODE_NAMES[round_.mode])
    if round_.match_length > 1:
        parts.append(f"round {round_.match_round} of {round_.match_length}")
    return " · ".join(parts)


async def picture(board: Board, path: Path = (), caption: str = "") -> Picture:
    rows = (
        " ".join("blocked" if tile == BLOCKED else tile.capitalize() for tile in row)
        for row in board.rows
    )
    alt = f"Letter tiles, row by row: {'; '.join(rows)}. {caption}".strip()
    return Picture(await asyncio.to_thread(draw_board, board, path), alt, text.grid(board))


def progress(round_: Round, team_words: int) -> str:
    goal = coop_goal(round_.familiar)
    reached = " 🎉" if team_words >= goal else ""
    return f"{text.progress_bar(team_words, goal)}\n**{team_words} of {goal} words**{reached}"


def how_to_play(round_: Round) -> str:
    tiles = "these letters" if round_.game is Game.SCRAMBLE else "touching tiles"
    rules = [f"Make words of {round_.scoring.min_length}+ letters from {tiles}."]
    if round_.game is Game.SCRAMBLE:
        rules.append("One familiar word uses them all.")
    if round_.game is not Game.DAILY:
        rules.append(MODE_RULES[round_.mode])
    if round_.penalty:
        rules.append(f"A non-word costs {count(round_.penalty, 'point')}.")
    if round_.origin is Origin.HIDING:
        rules.append("A chosen word is hidden here.")
    if not round_.ranked:
        rules.append("Unranked.")
    return " ".join(rules)


def _entry_buttons(round_: Round) -> list[ui.Button[Any]]:
    enter = main_button("Enter words", "enter", round_.id)
    finish = button("Finish now", "daily_finish", round_.id)
    return [enter, finish] if round_.game is Game.DAILY else [enter]


async def board_card(round_: Round, team_words: int = 0, *, offer_dm: bool, note: str = "") -> Card:
    return Card(
        note,
        f"## {title(round_)}\nEnds {text.countdown(round_.ends_at)}",
        await picture(round_.board),
        progress(round_, team_words) if round_.mode is Mode.COOP else None,
        f"-# {how_to_play(round_)}",
        [
            *_entry_buttons(round_),
            button("Type in DMs", "dm", round_.id) if offer_dm else None,
        ],
    )


def closed_card(round_: Round) -> Card:
    """What the board's message becomes, so that no dead button or stale countdown is left."""
    return Card(
        f"**{title(round_)}** · finished\n{text.grid(round_.board)}",
        [button("Results", "results", round_.id)],
    )


def box_heading(round_: Round) -> str:
    """The entry box covers the channel, so it carries the board and the time."""
    return (
        f"{text.grid(round_.board)}\nEnds {text.countdown(round_.ends_at)}."
        f" Send within {GRACE_SECONDS} seconds after that."
    )


def receipt_card(receipt: Receipt) -> Card:
    round_ = receipt.round
    mine = text.listed(receipt.words[::-1], LIST_LIMIT)
    parts = [
        *_verdict_lines(receipt),
        text.grid(round_.board),
        f"**Your {count(len(receipt.words), 'word')}:** {mine}" if mine else "",
        "" if receipt.team_words is None else progress(round_, receipt.team_words),
        f"-# {title(round_)} · ends {text.countdown(round_.ends_at)}",
    ]
    return Card("\n".join(filter(None, parts)), _entry_buttons(round_))


def _verdict_lines(receipt: Receipt) -> list[str]:
    round_, lines = receipt.round, []
    if accepted := receipt.verdicts.get(Verdict.ACCEPTED):
        points = count(round_.scoring.total(accepted), "point")
        may_be_struck = round_.mode is Mode.CLASSIC and round_.game is not Game.DAILY
        worth = f"up to {points}" if may_be_struck else points
        lines.append(f"✅ **{text.listed(accepted, LINE_LIMIT)}** ({worth})")
    for verdict, reason in REASONS.items():
        if words := receipt.verdicts.get(verdict):
            if verdict is Verdict.NOT_ON_BOARD and round_.game is Game.SCRAMBLE:
                reason = "Not in these letters"
            elif verdict is Verdict.NOT_A_WORD and round_.penalty:
                reason += f" (−{round_.penalty} for each new one)"
            sign = "➖" if verdict in (Verdict.TAKEN, Verdict.ALREADY_YOURS) else "❌"
            echoed = [text.name(word, ECHO_LIMIT) for word in words]
            lines.append(f"{sign} {reason}: {text.listed(echoed, LINE_LIMIT)}")
    if Verdict.SLUR in receipt.verdicts:
        lines.append(f"❌ {NEVER_ACCEPTED}")
    return lines


def by_length(words: list[str], scoring: Scoring) -> list[tuple[str, list[str]]]:
    """Words under headings, longest first, for `paginate`."""
    groups = [list(group) for _, group in groupby(longest_first(words), len)]
    return [
        (f"**{len(same[0])} letters** · {count(scoring.points(same[0]), 'point')}", same)
        for same in groups
    ]
