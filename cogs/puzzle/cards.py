"""A puzzle's post and graph, and the answers of /puzzle solve and /puzzle facts."""

from collections.abc import Collection, Mapping, Sequence

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card, Picture
from bot.chat.cards.times import due
from bot.games.puzzle.drafts import Draft
from core.games.puzzle.attempt import Attempt, SetPuzzle
from core.games.puzzle.facts.theorems import Facts, theorems
from core.games.puzzle.model import (
    Grid,
    Level,
    ProvedPuzzle,
    Puzzle,
    alphabetical,
    as_board,
    shown,
    spelling_note,
)
from core.games.puzzle.play import points
from core.games.puzzle.solving.verdict import SolverResult, Uniqueness
from core.games.shared.wording import say_points
from core.i18n import mark, tr, trn
from core.language import Language

NAMED_SOLVERS = 5

_VERDICTS = {
    Uniqueness.UNIQUE: mark("One board fits"),
    Uniqueness.SEVERAL: mark("Several boards fit"),
    Uniqueness.NONE: mark("No board fits"),
    # Translators: A heading: it is not known how many boards fit.
    Uniqueness.UNKNOWN: mark("Unknown"),
}
_KINDS = {
    # Translators: A puzzle's size and level, as in “4x4 easy”.
    Level.EASY: mark("{size} easy"),
    Level.MEDIUM: mark("{size} medium"),
    Level.HARD: mark("{size} hard"),
}


def title(set_puzzle: SetPuzzle) -> str:
    name = tr("Logic puzzle") if set_puzzle.day is None else tr("Daily puzzle")
    return _titled(name, set_puzzle.proved)


def _titled(name: str, proved: ProvedPuzzle) -> str:
    size = proved.puzzle.size
    parts = [name, tr(_KINDS[proved.level], size=f"{size}×{size}")]
    if not (language := proved.puzzle.language).is_default:
        parts.append(language.label)
    return " · ".join(parts)


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def clue_list(words: Sequence[str], traced: Collection[str], language: Language) -> str:
    """Clues keep their places as they tick off, so that the eye can find them again."""
    return ", ".join(
        (f"✓{word.upper()}" if word in traced else f"**{word.upper()}**")
        + spelling_note(word, language)
        for word in words
    )


def spaced(tiles: Sequence[str]) -> str:
    return " ".join(map(shown, tiles))


def text_grid(grid: Grid) -> str:
    return text.grid(as_board(grid))


def statement(puzzle: Puzzle) -> str:
    """Exactly what the puzzle was proved from."""
    lines = [clue_list(puzzle.words, (), puzzle.language)]
    if puzzle.tiles:
        tiles = alphabetical(puzzle.tiles, puzzle.language)
        lines.append(tr("Tiles: {tiles}", tiles=spaced(tiles)))
    if puzzle.has_givens:
        lines.append(text_grid(puzzle.given))
    return "\n".join(lines)


def result(attempt: Attempt) -> str:
    parts = [duration(attempt.seconds or 0), say_points(attempt.points)]
    if attempt.hints:
        parts.append(trn("{count} hint", "{count} hints", attempt.hints))
    return " · ".join(parts)


def post_card(
    set_puzzle: SetPuzzle,
    solvers: Sequence[Attempt],
    names: Mapping[int, str],
    *,
    is_open: bool = True,
) -> Card:
    lines = [
        f"{text.medal(place, attempt.points)} **{text.name(names[attempt.user_id])}**"
        f" · {result(attempt)}"
        for place, attempt in enumerate(solvers[:NAMED_SOLVERS], 1)
    ]
    if len(solvers) > NAMED_SOLVERS:
        more = trn("and {count} more", "and {count} more", len(solvers) - NAMED_SOLVERS)
        lines.append(f"-# {more}")
    if is_open:
        # Translators: {when} is as in “in 2 hours, at 16:20”.
        closes = tr("closes {when}", when=due(set_puzzle.closes_at))
        footer = f"-# {say_points(points(set_puzzle.proved))} · {closes}"
    else:
        answer = f"||{set_puzzle.proved.solution}||"
        footer = tr("This puzzle has closed. The answer: {board}", board=answer)
    task = tr(
        "Place the letters so that each word runs through touching squares, diagonals too."
        " Only one board works."
    )
    if set_puzzle.maker_id:
        maker = text.name(names[set_puzzle.maker_id])
        task += "\n-# " + tr("Made by {name}, for fun: it counts on no leaderboard.", name=maker)
    return Card(
        f"### {title(set_puzzle)}\n{task}",
        statement(set_puzzle.proved.puzzle),
        "\n".join(lines),
        footer,
        [
            main_button(tr("Play"), "puzzle_open", set_puzzle.id),
            # Translators: A button that draws which letters must touch.
            button(tr("What touches what"), "puzzle_graph", set_puzzle.id),
        ],
    )


def draft_card(draft: Draft, asked: Level) -> Card:
    proved = draft.proved
    notes = [tr("It is proved to have one answer: {board}", board=f"||{proved.solution}||")]
    if proved.level is not asked:
        notes.append(
            tr("Your words gave no puzzle of the level that you chose, so this is easier.")
        )
    return Card(
        f"### {_titled(tr('Your puzzle'), proved)}\n"
        + tr("Nobody else sees it until you post it."),
        statement(proved.puzzle),
        "\n".join(f"-# {note}" for note in notes),
        [
            main_button(tr("Post it"), "puzzle_post", draft.id),
            button(tr("Try another"), "puzzle_remake", draft.id, asked),
        ],
    )


def graph_card(puzzle: Puzzle, png: bytes) -> Card:
    lines = [
        tr("{tile} touches {partners}", tile=shown(tile), partners=spaced(sorted(partners)))
        for tile, partners in puzzle.partners().items()
        if partners
    ]
    legend = [tr("Joined letters must touch; each number counts a letter's partners.")]
    if puzzle.has_givens:
        legend.append(tr("Amber letters are given."))
    if puzzle.tiles:
        legend.append(tr("A stacked letter is two tiles that share the lines."))
    legend.append(tr("Corners touch 3 cells, sides 5 and the rest 8."))
    return Card(
        Picture(png, "; ".join(lines), fallback="\n".join(lines)),
        f"-# {' '.join(legend)}",
    )


def answer_card(answer: SolverResult) -> Card:
    return Card(
        f"### {tr(_VERDICTS[answer.verdict])}\n{text.plain(answer.reason)}",
        *map(text.grid, answer.boards),
    )


def facts_card(facts: Facts, size: int = 3) -> Card:
    return Card(
        "### " + tr("The mathematics of {size} puzzles", size=f"{size}×{size}"),
        "\n".join(f"- {sentence}" for sentence in theorems(facts, size)),
        "-# "
        + tr(
            "Proved by computer, over every arrangement of {cells} distinct letters.",
            cells=size * size,
        ),
    )
