"""On a full or locked database a player gets one sentence, and the log one line."""

import asyncio
import logging
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing

import pytest

from bot.games.puzzle.service import Puzzles
from bot.storage import database
from bot.web import open_page
from core.games.puzzle.model import OPEN, Level
from core.games.touch_board import GameKind
from tests.support.waiting import BOUND_SECONDS
from tests.support.web.host import ALICE, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(open_page, "RETRY_SECONDS", 0.02)


@asynccontextmanager
async def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None, timeout=BOUND_SECONDS)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def full(path):
    """The database's log cannot grow, so a write fails only as it is committed."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = path.with_name(f"{path.name}-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture(params=[locked, full])
def trouble(request, host, caplog):
    """Checks that just one line was logged meanwhile."""

    @asynccontextmanager
    async def trouble():
        await host.app.database.drain()
        before = len(caplog.records)
        async with request.param(host.path):
            yield
        [line] = [each for each in caplog.records[before:] if each.levelno >= logging.WARNING]
        assert not line.exc_info

    return trouble


async def room_with(host, **choices):
    ann = await host.join(await host.app.rooms.open(), "Ann")
    await ann.ask("choose", choices=choices)
    return ann


@pytest.mark.parametrize("opens", [False, True], ids=["joining", "opening"])
async def test_the_door(host, trouble, opens):
    code = None if opens else await host.app.rooms.open()
    async with trouble():
        assert "not saved" in (await host.knock(code, "Ann"))["refusal"]
    assert host.rows("SELECT count(*) FROM links") == [(0,)]
    await host.join(code, "Ann")


async def test_a_room_is_not_opened_unless_its_first_seat_is_saved(host):
    host.rows(
        "CREATE TRIGGER failing BEFORE INSERT ON links BEGIN SELECT abs(-9223372036854775808); END"
    )
    assert "not saved" in (await host.knock(None, "Ann"))["refusal"]
    assert not host.rows("SELECT 1 FROM rooms")


@pytest.mark.parametrize("game", ["boggle", "hunt"])
async def test_choosing_and_starting(host, trouble, game):
    ann = await room_with(host, game=game)
    before = ann.view | {"now": 0}
    async with trouble():
        assert "not saved" in await ann.ask("choose", choices={"game": "scramble"})
    async with trouble():
        assert "not saved" in await ann.ask("start")
    assert ann.view | {"now": 0} == before
    assert await ann.ask("start") is None
    assert ann.view["view"] != "room"


async def test_a_rooms_hunt(host, trouble):
    code = await host.app.rooms.open()
    token = (await host.knock(code, "Ann"))["token"]
    ann = await host.connect(token)
    await ann.next("view")
    await ann.ask("choose", choices={"game": "hunt"})
    await ann.ask("start")
    word = host.rows("SELECT targets FROM hunts")[0][0].split()[0]
    hints = ann.view["hintsLeft"]
    async with trouble():
        assert "not saved" in (await ann.enter(word))["reason"]
        assert (await (await host.connect(token)).next("view"))["found"] == []
    for action in ("hunt_hint", "gather"):
        async with trouble():
            assert "not saved" in await ann.ask(action, hints_left=hints)
    assert ann.view["hintsLeft"] == hints
    assert (await ann.enter(word))["verdict"] == "accepted"


async def set_puzzle(host):
    puzzle = await host.app.games[Puzzles].start(ALICE, 3, Level.EASY)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    host.app.workers.close()  # Or the stock that they make would be written meanwhile.
    return puzzle.id


async def test_a_puzzles_move_is_taken_back(host, trouble):
    alice = await host.visit(ALICE, await set_puzzle(host), GameKind.PUZZLE)
    grid = alice.view["grid"]
    move = {"cell": grid.index(OPEN), "tile": next(iter(alice.view["tray"]))}
    async with trouble():
        assert "not saved" in await alice.ask("place", **move)
    assert alice.view["grid"] == grid
    assert [told["type"] for told in alice.heard].count("refusal") == 1
    assert await alice.ask("place", **move) is None
    assert alice.view["grid"] != grid


async def test_a_page_that_cannot_join_its_game_waits_and_then_does(host, trouble, new_phone):
    today = await host.app.shared.days.today(ALICE.venue.id)
    link = await host.link(ALICE, today.day.toordinal(), GameKind.HUNT)
    phone = await new_phone()
    async with trouble():
        await phone.page.goto(link)
        await phone.sees("full or locked", "#notice")
        await asyncio.sleep(0.3)  # For several more tries.
    await phone.sees("Daily hunt")
    assert not await phone("#notice").text_content()


async def test_a_party_that_cannot_open_its_room_says_so(host):
    await host.stop()
    async with locked(host.path):
        party = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot", "party", "--port", "0", "--no-browser"),
            env=os.environ | {"TUMBLEWORD_DATABASE": str(host.path)},
            stderr=asyncio.subprocess.PIPE,
        )
        _, said = await asyncio.wait_for(party.communicate(), BOUND_SECONDS)
    assert party.returncode == 2
    assert b"database is locked" in said
    assert b"Traceback" not in said
