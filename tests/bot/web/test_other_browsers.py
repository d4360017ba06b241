"""The main flows in the two other engines. Every other test uses Chromium."""

import pytest

from bot.games.puzzle.service import Puzzles
from core.board import Board
from core.games.puzzle.model import OPEN, Level
from core.games.touch_board import GameKind
from tests.support.web.host import ALICE, shown
from tests.support.web.layout import OUT_OF_VIEW
from tests.support.web.other_browsers import firefox, webkit

pytestmark = pytest.mark.asyncio(loop_scope="module")

ENTER = "\ue007"


async def fits(desk):
    await desk.centre(".tile")
    return not await desk.run(f"({OUT_OF_VIEW})('.tile, .button')")


@pytest.mark.parametrize("engine", [firefox, webkit])
async def test_a_party_round_the_tables_screen_and_a_puzzle(host, tmp_path, engine):
    async with engine(host.session, tmp_path) as desk:

        async def visit(address):
            await desk.goto("about:blank")  # Addresses differ only after the #.
            await desk.goto(address)

        code = await host.app.rooms.open()
        await visit(host.site.invitation(code))
        await desk.press("", "form input")
        await desk.type(f"Ann{ENTER}")
        await desk.press("Start")
        await desk.centre(".play .tile")
        assert await fits(desk)
        tiles = await desk.run("[...document.querySelectorAll('.tile')].map(t => t.textContent)")
        swiped, typed, *_ = host.words()
        path = Board(tuple(map(str.lower, tiles)), 4).trace(swiped)
        await desk.drag(*[await desk.centre(".tile", index=cell) for cell in path])
        await desk.sees(f"✓ {swiped}")
        await desk.type(typed + ENTER)
        await desk.sees(f"✓ {typed}")
        await desk.press("End")
        await desk.press("End", ".dialog button")
        await desk.sees("Nobody found")
        assert await fits(desk)

        await visit(f"{host.site.own_url}#table={code}")
        await desk.sees(f"{swiped} Ann")

        puzzle = await host.app.games[Puzzles].start(ALICE, 3, Level.MEDIUM)
        await host.app.games[Puzzles].show(puzzle.id, shown)
        await visit(await host.link(ALICE, puzzle.id, GameKind.PUZZLE))
        assert await fits(desk)
        for cell, tile in enumerate(puzzle.proved.solution.tiles):
            if puzzle.proved.puzzle.given[cell] == OPEN:
                spare = await desk.centre(".loose:enabled", tile.capitalize())
                await desk.drag(spare, await desk.centre(".tile", index=cell))
        await desk.sees("Solved!")
