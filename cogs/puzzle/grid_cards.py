"""A player's private message, in each of its states. The 5x5 grid takes all 40 components."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button, select
from bot.chat.cards.card import Card, Picture
from bot.games.puzzle.moves import AttemptState
from cogs.puzzle.cards import clue_list, result, spaced, title
from cogs.puzzle.square_labels import square
from core.board import Board
from core.games.puzzle.attempt import Attempt, Outcome
from core.games.puzzle.hints.stages import ShownHint, Stage
from core.games.puzzle.model import OPEN, shown, spelling_note
from core.games.puzzle.play import tiles_left
from core.games.shared.wording import HELPED, say_points
from core.i18n import mark, tr, trc, trn
from core.language import EN

BUTTONS_IN_A_ROW = 5
HOW_TO_PLAY = mark(
    "Words run through touching tiles, diagonals too, none twice. Tap a cell to fill it, or your"
    " tile to move it."
)
_MOST_COMPONENTS = 40
_FRAME_COMPONENTS = 3
"""The container, and the text above and below the grid."""
_EARLIER_STEPS = 12
"""That stay under a hint: nearly always all of them, and few enough for a message."""
_CELL_NUMBERS = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕"
_CLUE_ROOM = 160
"""Characters above the grid. Spellings that would pass it, some four lines of a phone, go."""

Button = ui.Button[Any]


def _rows(buttons: list[Button], width: int) -> list[list[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def _heading(state: AttemptState) -> str:
    puzzle, grid = state.set_puzzle.proved.puzzle, state.attempt.grid
    left = tiles_left(puzzle, grid)
    to_place = (
        tr("To place: {tiles}", tiles=spaced(left))
        if left
        else tr("The board is full, but not every word traces.")
    )
    # Measured unticked, so that the grid does not jump as clues tick off.
    has_room = len(clue_list(puzzle.words, (), puzzle.language).replace("*", "")) <= _CLUE_ROOM
    clues = clue_list(puzzle.words, puzzle.traced(grid), puzzle.language if has_room else EN)
    return f"### {title(state.set_puzzle)}\n{clues}\n{to_place}"


def grid_card(state: AttemptState) -> Card:
    puzzle, hint = state.set_puzzle.proved.puzzle, state.hint
    cells = [_cell(state, cell, hint or state.lesson) for cell in range(puzzle.cells)]
    return Card(
        _heading(state) + _if_helped(state),
        *_rows(cells, puzzle.size),
        _note(state),
        *_tools(state),
    )


def _tools(state: AttemptState) -> list[list[Button]]:
    puzzle_id, turn, stage = state.set_puzzle.id, state.attempt.hint_turn, state.next_stage
    seen = " ".join(state.attempt.grid)
    undo = button(tr("Undo"), "puzzle_undo", puzzle_id, seen, disabled=not state.can_undo)
    graph, more = (
        button(tr("Graph"), "puzzle_graph", puzzle_id),
        button(tr("More"), "puzzle_more", puzzle_id),
    )
    typing = button(trc("button: type the board", "Type"), "puzzle_type", puzzle_id)
    if stage is Stage.LOOK:
        return [[button(tr("Hint"), "puzzle_look", puzzle_id, turn), undo], [graph, typing, more]]

    def priced(label: str, stage: Stage) -> str:
        return f"{label} −{price}" if (price := state.price(stage)) else label

    hint_now = state.hint
    # The last page costs points, so its button never takes the place of one that was free.
    onward = button(
        tr("Next") if hint_now and hint_now.step else priced(tr("Why"), Stage.WHY),
        "puzzle_why",
        puzzle_id,
        turn,
        disabled=stage is Stage.TILE,
    )
    # Translators: A short button, which places the tile that a hint is about.
    end = button(priced(tr("Do it"), Stage.TILE), "puzzle_tile", puzzle_id, turn)
    rows = [[onward, end, undo], [graph, typing, more]]
    return rows if _fits(state, rows) else [rows[0], [graph, more]]


def _fits(state: AttemptState, rows: list[list[Button]]) -> bool:
    """Whether one message has room for these under the grid."""
    puzzle = state.set_puzzle.proved.puzzle
    used = _FRAME_COMPONENTS + puzzle.size + puzzle.cells + len(rows) + sum(map(len, rows))
    return used <= _MOST_COMPONENTS


def _cell(state: AttemptState, cell: int, hint: ShownHint | None) -> Button:
    puzzle, grid = state.set_puzzle.proved.puzzle, state.attempt.grid
    left = set(tiles_left(puzzle, grid))
    if grid[cell] == OPEN and len(left) == 1:  # There is nothing to choose, so save a tap.
        pressed = _cell_button(state, cell, "puzzle_place", cell, *left)
    else:
        pressed = _cell_button(state, cell, "puzzle_cell", cell)
    if hint and grid[cell] == OPEN:
        if pencilled := dict(hint.pencilled).get(cell):
            pressed.label = square(pencilled[0])
        elif cell in _red_cells(hint):
            pressed.style = ButtonStyle.danger
        elif cell in (hint.possible or hint.look) and not _red_cells(hint):
            pressed.style = ButtonStyle.primary
    return pressed


def _red_cells(hint: ShownHint) -> tuple[int, ...]:
    """Only the fewer are coloured: the cells that are ruled out, or those that are left."""
    return () if 0 < len(hint.possible) <= len(hint.ruled_out) else hint.ruled_out


def _cell_button(state: AttemptState, cell: int, name: str, *arguments: object) -> Button:
    puzzle_id, tile = state.set_puzzle.id, state.attempt.grid[cell]
    if tile == OPEN:
        return button(cell_label(cell), name, puzzle_id, *arguments)
    # A given tile ignores presses, but a disabled button would be too faint to read.
    is_given = state.set_puzzle.proved.puzzle.given[cell] != OPEN
    style = ButtonStyle.success if is_given else ButtonStyle.primary
    return button(square(tile[0].upper()), name, puzzle_id, *arguments, style=style)


def cell_label(cell: int) -> str:
    """As wide as a `square` letter."""
    return _CELL_NUMBERS[cell]


def _note(state: AttemptState) -> str:
    puzzle, attempt = state.set_puzzle.proved.puzzle, state.attempt
    lines = _advice(state)
    if attempt.grid == puzzle.given and not state.hint and not state.lesson:
        given = [tr("Green tiles are given.")] if puzzle.has_givens else []
        lines.append(" ".join(["-#", tr(HOW_TO_PLAY), *given]))
    status = [say_points(state.points)]
    if state.next_stage is Stage.LOOK and state.points:
        # Translators: The cheapest hint takes off this many points.
        status.append(tr("hint from −{points}", points=state.price(Stage.LOOK)))
    if "qu" in attempt.grid:
        status.append(tr("Q is Qu"))
    # Translators: Discord writes {ago} as “2 minutes ago”.
    status.append(tr("began {ago}", ago=text.countdown(attempt.started_at)))
    return "\n".join([*lines, f"-# {' · '.join(status)}"])


def _advice(state: AttemptState) -> list[str]:
    if hint := state.hint:
        return _hint_lines(hint)
    if state.attempt.hint_text:
        return [f"💡 {state.attempt.hint_text}"]
    if lesson := state.lesson:
        move = tr("Move {step} of {steps}.", step=lesson.step, steps=lesson.steps)
        return [f"🎓 **{move}** {lesson.text}" if lesson.step else f"🎓 {lesson.text}"]
    return []


def _hint_lines(hint: ShownHint) -> list[str]:
    """The latest step first, since it must be read beside the grid."""
    # Translators: Which step of a hint this is.
    step = tr("{step} of {steps}.", step=hint.step, steps=hint.steps)
    step = f"**{step}** " if hint.steps > 1 else ""
    key = [tr("Red cells are ruled out.")] if _red_cells(hint) else []
    if hint.pencilled:
        # Translators: Lower-case letters on the grid.
        key.append(tr("Small letters are only supposed."))
    earlier = [f"-# ({number}) {line}" for number, line in enumerate(hint.earlier, 1)]
    lines = [f"💡 {step}{hint.text}", *[f"-# {' '.join(key)}"] * bool(key)]
    return lines + earlier[-_EARLIER_STEPS:]


def tiles_card(state: AttemptState, cell: int) -> Card:
    """The grid with one cell chosen, and under it the tiles that could go there."""
    puzzle, grid = state.set_puzzle.proved.puzzle, state.attempt.grid
    cells = [_cell_beside_choice(state, other, cell) for other in range(puzzle.cells)]
    if grid[cell] == OPEN:
        prompt = tr("Which tile goes in cell {cell}?", cell=cell + 1)
        if grid != puzzle.given:
            prompt += "\n-# " + tr("Or tap one of yours to move it here.")
    else:
        prompt = tr("Where does {tile} go?", tile=shown(grid[cell]))
        prompt += "\n-# " + tr("Tap a cell, or tap it again to take it off.")
    shown_hint = state.hint or state.lesson
    if shown_hint and shown_hint.stage is not Stage.TILE:
        prompt += f"\n-# {shown_hint.text}"
    return Card(
        _heading(state) + _if_helped(state), *_rows(cells, puzzle.size), prompt, *_tray(state, cell)
    )


def _cell_beside_choice(state: AttemptState, cell: int, choice: int) -> Button:
    grid, given = state.attempt.grid, state.set_puzzle.proved.puzzle.given
    if cell != choice and given[cell] == OPEN and (grid[cell], grid[choice]) != (OPEN, OPEN):
        return _cell_button(state, cell, "puzzle_swap", choice, grid[choice], cell, grid[cell])
    if cell == choice and grid[cell] != OPEN:
        pressed = _cell_button(state, cell, "puzzle_lift", cell, grid[cell])
    else:
        pressed = _cell_button(state, cell, "puzzle_cell", cell)
    if cell == choice:
        pressed.style = ButtonStyle.danger
    return pressed


def _tray(state: AttemptState, cell: int) -> list[Sequence[ui.Item[Any]]]:
    """A button for each tile where the message has room for them, or else a menu."""
    puzzle_id, grid = state.set_puzzle.id, state.attempt.grid
    tiles = {tile: shown(tile) for tile in tiles_left(state.set_puzzle.proved.puzzle, grid)}
    back = button(tr("Back"), "puzzle_open", puzzle_id)
    buttons = [
        main_button(label, "puzzle_replace", puzzle_id, cell, grid[cell], tile)
        for tile, label in tiles.items()
    ]
    rows = _rows([*buttons, back], BUTTONS_IN_A_ROW)
    if _fits(state, rows):
        return [*rows]
    menu = select("puzzle_pick", puzzle_id, cell, grid[cell], options=tiles)
    menu.placeholder = tr("Pick a tile for cell {cell}", cell=cell + 1)
    return [[menu], [back]]


def more_card(state: AttemptState) -> Card:
    """The two presses that empty or end the grid, a step away from a stray thumb."""
    puzzle_id, grid = state.set_puzzle.id, state.attempt.grid
    return Card(
        # Translators: Clear, Undo and Give up are buttons.
        tr(
            "**Clear** takes back all your tiles, and Undo brings them back.\n"
            "**Give up** shows you the answer, and this puzzle then scores nothing for you."
        ),
        [
            main_button(tr("Back"), "puzzle_open", puzzle_id),
            button(trc("button: type the board", "Type"), "puzzle_type", puzzle_id),
            button(
                trc("button: empty the grid", "Clear"), "puzzle_clear", puzzle_id, " ".join(grid)
            ),
            button(tr("Give up"), "puzzle_quit", puzzle_id, style=ButtonStyle.danger),
        ],
    )


def ending_card(state: AttemptState, board: Board, png: bytes, solvers: Sequence[Attempt]) -> Card:
    set_puzzle, attempt = state.set_puzzle, state.attempt
    proved, puzzle = set_puzzle.proved, set_puzzle.proved.puzzle
    match attempt.outcome:
        case Outcome.SOLVED:
            place = 1 + sum(_beats(other, attempt) for other in solvers)
            heading = "### " + tr("Solved!") + f"\n{result(attempt)}"
            if len(solvers) > 1 and attempt.points:
                # Translators: {place} is a medal, or a rank such as “4.”
                heading += "\n" + trn(
                    "{place} of {count} solver",
                    "{place} of {count} solvers",
                    len(solvers),
                    place=text.medal(place),
                )
        case Outcome.GAVE_UP:
            heading = "### " + tr("The answer")
        case Outcome.PLAYING:
            heading = "### " + tr("This puzzle has closed")
    kind = puzzle.size, proved.level, puzzle.language.code
    # Translators: A button that posts another puzzle.
    another = main_button(tr("Post another"), "puzzle_new", *kind)
    clues = (word.upper() + spelling_note(word, puzzle.language) for word in puzzle.words)
    return Card(
        heading + _if_helped(state),
        Picture(png, tr("The board: {board}", board=board), fallback=text.grid(board)),
        f"-# {title(set_puzzle)} · {' '.join(clues)}",
        [another if set_puzzle.day is None else main_button(tr("Today's games"), "daily")],
    )


def _beats(one: Attempt, other: Attempt) -> bool:
    return (-one.points, one.seconds or 0) < (-other.points, other.seconds or 0)


def _if_helped(state: AttemptState) -> str:
    return f"\n⚠️ {tr(HELPED)}" if state.is_helped else ""
