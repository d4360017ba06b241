"""The buttons of a player's private grid. Each press redraws it from the database."""

import asyncio
from collections.abc import Awaitable
from typing import Any, cast

import discord
from discord import ui
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.puzzles import Puzzles, Sitting
from bot.pictures.board import draw_board
from bot.pictures.graph import draw_graph
from bot.storage.members import Player, read_names
from bot.storage.puzzles import Attempt, Outcome, SetPuzzle, read_attempt
from bot.ui.actions import action, custom_id, open_form, typed
from bot.ui.card import Card
from bot.ui.cooldown import Cooldown
from bot.ui.people import player, server_id
from bot.ui.reply import patiently, private_answer, reply, show
from cogs.puzzle import cards, grid_cards
from core.notation import MAX_BOARD_TEXT
from core.puzzle.hints import nearest_solution
from core.puzzle.model import OPEN, as_board
from core.puzzle.notation import ROWS_EXAMPLE, write_grid


def _grid_cog(client: discord.Client) -> "PuzzleGrid":
    return cast(PuzzleGrid, cast(Tumbleword, client).get_cog(PuzzleGrid.__name__))


def puzzles_of(bot: Tumbleword) -> Puzzles:
    """The service, for other cogs. Call it when needed: extensions load in no set order."""
    return _grid_cog(bot).puzzles


async def open_grid(interaction: discord.Interaction, puzzle_id: int) -> None:
    """Show the player their private grid. The first time, this starts their clock."""
    await _grid_cog(interaction.client).open(interaction, puzzle_id)


def _seat(interaction: discord.Interaction, puzzle_id: int) -> tuple[int, int, Player]:
    return server_id(interaction), puzzle_id, player(interaction)


class PuzzleGrid(commands.Cog):
    def __init__(self, bot: Tumbleword, puzzles: Puzzles) -> None:
        self.bot = bot
        self.puzzles = puzzles
        self._hinting = Cooldown(30, 60)
        self._drawing = Cooldown(6, 30)

    @action("puzzle_open")
    async def open(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        await self._show(interaction, await self._sit(interaction, puzzle_id))

    @action("puzzle_cell")
    async def offer_tiles(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int
    ) -> None:
        sitting = await self._sit(interaction, puzzle_id)
        if sitting.is_live and sitting.attempt.grid[cell] == OPEN:
            await show(interaction, grid_cards.tiles_card(sitting, cell))
        else:
            await self._show(interaction, sitting)

    @action("puzzle_place")
    async def place(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int, tile: str
    ) -> None:
        await self._play(
            interaction, self.puzzles.place(*_seat(interaction, puzzle_id), cell, tile)
        )

    @action("puzzle_lift")
    async def lift(
        self, interaction: discord.Interaction, puzzle_id: int, cell: int, tile: str
    ) -> None:
        await self._play(interaction, self.puzzles.lift(*_seat(interaction, puzzle_id), cell, tile))

    @action("puzzle_clear")
    async def clear(self, interaction: discord.Interaction, puzzle_id: int, seen: str) -> None:
        seat = _seat(interaction, puzzle_id)
        await self._play(interaction, self.puzzles.clear(*seat, tuple(seen.split())))

    @action("puzzle_hint")
    async def hint(self, interaction: discord.Interaction, puzzle_id: int, had: int) -> None:
        self._hinting.check(interaction)
        await self._play(interaction, self.puzzles.hint(*_seat(interaction, puzzle_id), had))

    @action("puzzle_type")
    async def open_box(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        # A form cannot follow a deferral, so this only reads.
        puzzle = (await self.puzzles.find(server_id(interaction), puzzle_id)).proved.puzzle
        attempt = await read_attempt(self.bot.database, puzzle_id, interaction.user.id)
        begun = attempt and attempt.grid != puzzle.given and attempt.grid
        field: ui.TextInput[Any] = ui.TextInput(
            default=write_grid(begun).replace("/", "\n") if begun else None,
            custom_id="board",
            style=discord.TextStyle.paragraph,
            placeholder=f"Row by row, like {ROWS_EXAMPLE[puzzle.size]}",
            max_length=MAX_BOARD_TEXT,
        )
        await open_form(
            interaction,
            "Type the board",
            custom_id("puzzle_typed", puzzle_id),
            ui.TextDisplay(cards.statement(puzzle)),
            ui.Label(text="Your board", description="A dot leaves a cell open.", component=field),
        )

    @action("puzzle_typed")
    async def submit_box(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        seat, board = _seat(interaction, puzzle_id), typed(interaction)["board"]
        await self._play(interaction, self.puzzles.type_board(*seat, board))

    @action("puzzle_more")
    async def more(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        sitting = await self._sit(interaction, puzzle_id)
        if sitting.is_live:
            await show(interaction, grid_cards.more_card(sitting))
        else:
            await self._show(interaction, sitting)

    @action("puzzle_quit")
    async def give_up(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        await self._play(interaction, self.puzzles.give_up(*_seat(interaction, puzzle_id)))

    @action("puzzle_graph")
    async def graph(self, interaction: discord.Interaction, puzzle_id: int) -> None:
        self._drawing.check(interaction)
        puzzle = (await self.puzzles.find(server_id(interaction), puzzle_id)).proved.puzzle
        png = await patiently(interaction, "private", asyncio.to_thread(draw_graph, puzzle))
        # A message of its own, so that the grid stays beside it.
        await reply(interaction, cards.graph_card(puzzle, png), private=True)

    async def _sit(self, interaction: discord.Interaction, puzzle_id: int) -> Sitting:
        sitting = self.puzzles.begin(*_seat(interaction, puzzle_id))
        return await patiently(interaction, private_answer(interaction), sitting)

    async def _play(self, interaction: discord.Interaction, move: Awaitable[Sitting]) -> None:
        sitting = await patiently(interaction, private_answer(interaction), move)
        if sitting.attempt.outcome is Outcome.SOLVED:
            self.bot.background.spawn(self._update_post(sitting.set_puzzle), "puzzle post")
        await self._show(interaction, sitting)

    async def _show(self, interaction: discord.Interaction, sitting: Sitting) -> None:
        if sitting.is_live:
            card = grid_cards.grid_card(sitting)
        else:
            card = await patiently(interaction, private_answer(interaction), self._ending(sitting))
        await show(interaction, card)

    async def _ending(self, sitting: Sitting) -> Card:
        set_puzzle = sitting.set_puzzle
        board = as_board(nearest_solution(set_puzzle.proved, sitting.attempt.grid))
        png = await asyncio.to_thread(draw_board, board)
        return grid_cards.ending_card(sitting, board, png, await self._solvers(set_puzzle))

    async def _solvers(self, set_puzzle: SetPuzzle) -> list[Attempt]:
        attempts = await self.puzzles.attempts(set_puzzle.id)
        return [attempt for attempt in attempts if attempt.outcome is Outcome.SOLVED]

    async def _update_post(self, set_puzzle: SetPuzzle) -> None:
        if set_puzzle.channel_id and set_puzzle.message_id:
            solvers = await self._solvers(set_puzzle)
            named = (attempt.user_id for attempt in solvers[: cards.NAMED_SOLVERS])
            names = await read_names(self.bot.database, set_puzzle.guild_id, named)
            card = cards.post_card(set_puzzle, solvers, names)
            await self.bot.outbox.edit(set_puzzle.channel_id, set_puzzle.message_id, card)
