"""The buttons of a player's private grid. Each press redraws it from the database."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import discord
from discord import ui
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, chosen, custom_id, open_form, typed
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import reply, show
from bot.games.puzzle.moves import AttemptState
from bot.games.puzzle.service import Puzzles
from bot.pictures.board import draw_board
from bot.pictures.graph import draw_graph
from bot.runtime.rate_limit import RateLimit
from cogs.puzzle import cards, grid_cards
from core.board.notation import MAX_BOARD_TEXT
from core.games.puzzle.hints.advice import nearest_solution
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.model import OPEN, as_board
from core.games.puzzle.notation import rows_example, write_grid
from core.i18n import tr
from core.venue import Player


async def open_grid(interaction: discord.Interaction, puzzles: Puzzles, puzzle_id: int) -> None:
    """Show the player their private grid. The first time, this starts their clock."""
    state = await puzzles.begin(*_seat(interaction, puzzle_id))
    await puzzles.show_grid(state, lambda: _show(interaction, puzzles, state))


def _seat(interaction: discord.Interaction, puzzle_id: int) -> tuple[int, int, Player]:
    who = asker(interaction)
    return who.venue.id, puzzle_id, who.player


async def _show(interaction: discord.Interaction, puzzles: Puzzles, state: AttemptState) -> None:
    card = grid_cards.grid_card(state) if state.is_live else await _ending(puzzles, state)
    await show(interaction, card)


async def _ending(puzzles: Puzzles, state: AttemptState) -> Card:
    set_puzzle = state.set_puzzle
    board = as_board(nearest_solution(set_puzzle.proved, state.attempt.grid))
    png = await asyncio.to_thread(draw_board, board)
    return grid_cards.ending_card(state, board, png, await puzzles.solvers(set_puzzle.id))


class PuzzleGrid(commands.Cog):
    def __init__(self, bot: Tumbleword, puzzles: Puzzles) -> None:
        self.bot = bot
        self.puzzles = puzzles
        self._drawing = RateLimit(6, 30)

    @action("puzzle_open")
    async def open(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        await open_grid(interaction, self.puzzles, puzzle_id)

    @action("puzzle_cell")
    async def offer_tiles(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int
    ) -> None:
        state = await self.puzzles.begin(*_seat(interaction, puzzle_id))
        if state.is_live and state.set_puzzle.proved.puzzle.given[cell] == OPEN:
            await show(interaction, grid_cards.tiles_card(state, cell))
        else:
            await _show(interaction, self.puzzles, state)

    @action("puzzle_place")
    async def place(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int, tile: str
    ) -> None:
        await self._play(
            interaction, self.puzzles.place(*_seat(interaction, puzzle_id), cell, tile)
        )

    @action("puzzle_replace")
    async def replace(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int, over: str, tile: str
    ) -> None:
        seat = _seat(interaction, puzzle_id)
        await self._play(interaction, self.puzzles.place(*seat, cell, tile, over))

    @action("puzzle_pick")
    async def pick(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int, over: str
    ) -> None:
        await self.replace(interaction, puzzle_id, cell, over, chosen(interaction))

    @action("puzzle_swap")
    async def swap(
        self,
        interaction: discord.Interaction,
        puzzle_id: int,
        cell: int,
        tile: str,
        other_cell: int,
        other_tile: str,
    ) -> None:
        ends = Placing(cell, tile), Placing(other_cell, other_tile)
        await self._play(interaction, self.puzzles.swap(*_seat(interaction, puzzle_id), *ends))

    @action("puzzle_undo")
    async def undo(self, interaction: discord.Interaction, puzzle_id: int, seen: str) -> None:
        seat = _seat(interaction, puzzle_id)
        await self._play(interaction, self.puzzles.undo(*seat, tuple(seen.split())))

    @action("puzzle_lift")
    async def lift(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int, tile: str
    ) -> None:
        await self._play(interaction, self.puzzles.lift(*_seat(interaction, puzzle_id), cell, tile))

    @action("puzzle_clear")
    async def clear(self, interaction: discord.Interaction, puzzle_id: int, seen: str) -> None:
        seat = _seat(interaction, puzzle_id)
        await self._play(interaction, self.puzzles.clear(*seat, tuple(seen.split())))

    @action("puzzle_look")
    async def start_hint(self, interaction: discord.Interaction, puzzle_id: int, turn: int) -> None:
        await self.go_on(interaction, puzzle_id, turn)

    @action("puzzle_why")
    async def go_on(self, interaction: discord.Interaction, puzzle_id: int, turn: int) -> None:
        seat = _seat(interaction, puzzle_id)
        await self._play(interaction, self.puzzles.further_hint(*seat, turn))

    @action("puzzle_tile")
    async def end_hint(self, interaction: discord.Interaction, puzzle_id: int, turn: int) -> None:
        seat = _seat(interaction, puzzle_id)
        await self._play(interaction, self.puzzles.further_hint(*seat, turn, to_the_end=True))

    @action("puzzle_hint")
    async def hint(self, interaction: discord.Interaction, puzzle_id: int, had: int) -> None:
        """The button of grids that were sent before hints had stages."""
        await self._play(interaction, self.puzzles.hint(*_seat(interaction, puzzle_id), had))

    @action("puzzle_type", defer="never")
    async def open_box(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        # A form cannot follow a deferral, so this only reads.
        puzzle, grid = await self.puzzles.peek(*_seat(interaction, puzzle_id))
        field: ui.TextInput[Any] = ui.TextInput(
            default=write_grid(grid).replace("/", "\n") if grid != puzzle.given else None,
            custom_id="board",
            style=discord.TextStyle.paragraph,
            placeholder=tr(
                "Row by row, like {example}", example=rows_example(puzzle.size, puzzle.language)
            ),
            max_length=MAX_BOARD_TEXT,
        )
        await open_form(
            interaction,
            tr("Type the board"),
            custom_id("puzzle_typed", puzzle_id),
            ui.TextDisplay(cards.statement(puzzle)),
            ui.Label(
                text=tr("Your board"), description=tr("A dot leaves a cell open."), component=field
            ),
        )

    @action("puzzle_typed")
    async def submit_box(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        seat, board = _seat(interaction, puzzle_id), typed(interaction)["board"]
        await self._play(interaction, self.puzzles.type_board(*seat, board))

    @action("puzzle_more")
    async def more(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        state = await self.puzzles.begin(*_seat(interaction, puzzle_id))
        if state.is_live:
            await show(interaction, grid_cards.more_card(state))
        else:
            await _show(interaction, self.puzzles, state)

    @action("puzzle_quit")
    async def give_up(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        await self._play(interaction, self.puzzles.give_up(*_seat(interaction, puzzle_id)))

    @action("puzzle_graph", defer="private")
    async def graph(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        self._drawing.check(interaction.user.id)
        puzzle, _ = await self.puzzles.peek(*_seat(interaction, puzzle_id))
        png = await asyncio.to_thread(draw_graph, puzzle)
        # A message of its own, so that the grid stays beside it.
        await reply(interaction, cards.graph_card(puzzle, png), private=True)

    async def _play(self, interaction: discord.Interaction, move: Awaitable[AttemptState]) -> None:
        await _show(interaction, self.puzzles, await move)
