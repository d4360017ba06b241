"""What the page's server tells, keeps and refuses."""

import asyncio
import json
import logging
import re
from dataclasses import replace
from datetime import UTC, datetime

import aiohttp
import pytest

from bot.games.puzzle.service import Puzzles
from bot.games.rounds.service import Rounds
from bot.games.touch_board.links import MATCH_HOURS
from bot.pictures.fonts import FONTS
from bot.web import limits
from bot.web.files import file_routes
from core.errors import Refusal
from core.games.puzzle.model import OPEN, Level
from core.games.rounds.modes import Mode
from core.games.touch_board import GameKind, Target
from core.venue import Venue
from tests.support.waiting import until
from tests.support.web.host import ALICE, BOB, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")


def words_heard(guest):
    """Every whole string in the messages, apart from the names of fields and of kinds."""
    text = re.sub(r'"(type|view|verdict)": "\w+"', "", json.dumps(guest.heard))
    return set(re.findall(r'"([a-z]+)"(?!:)', text))


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.FRIENDLY, Mode.RACE])
async def test_no_word_of_the_board_or_of_a_rival_comes_before_the_end(host, mode):
    round_ = await host.start_round(mode=mode)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    await bob.enter("team")
    assert (await alice.enter("stone"))["points"] == 2
    while [r["words"] for r in (await alice.next("progress"))["runners"]] != [1, 1]:
        pass
    await alice.ask("look")
    assert words_heard(alice) & set(host.words()) == {"stone"}
    await alice.end_round(bob)
    assert {"team", "note"} <= words_heard(alice)


async def test_no_tile_comes_during_a_countdown(host):
    round_ = await host.start_round(countdown=100)
    alice = await host.visit(ALICE, round_.id)
    assert alice.view["board"] is None
    assert "not begun" in (await alice.enter("stone"))["reason"]


async def test_a_dailys_results_hold_only_the_players_own_words(host):
    alice = await host.visit(ALICE, datetime.now(UTC).toordinal(), GameKind.DAILY_BOARD)
    await alice.ask("start")
    await alice.enter(found := host.words()[-1])
    await alice.ask("stop")
    assert alice.view["view"] == "results"
    assert words_heard(alice) & set(host.words()) == {found}


async def test_a_puzzles_answer_comes_only_at_its_end(host):
    puzzle = await host.app.games[Puzzles].start(ALICE, 3, Level.MEDIUM)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    alice = await host.visit(ALICE, puzzle.id, GameKind.PUZZLE)
    await alice.ask("hint", turn=0)
    await alice.ask("place", cell=-1, tile=alice.view["tray"][0])
    assert alice.view["grid"] == list(puzzle.proved.puzzle.given)
    assert alice.view["tray"] == sorted(alice.view["tray"])
    assert alice.view["hint"]["placing"] is None
    await alice.ask("give_up", seen=[])
    assert OPEN not in alice.view["grid"]


async def test_a_word_is_committed_before_it_is_confirmed(host):
    alice = await host.visit(ALICE, (await host.start_round()).id)
    async with host.app.database.transaction():
        entering = asyncio.create_task(alice.enter("stone"))
        await until(lambda: host.app.games[Rounds]._engine.in_play()[0].next_position)
        assert not (await asyncio.wait([entering], timeout=0.1))[0]
    assert (await entering)["verdict"] == "accepted"
    assert host.entries() == ["stone"]


async def test_a_link_lasts_its_match_and_opens_no_other(host):
    first = await host.start_round(match_length=2)
    alice, bob = await host.visit(ALICE, first.id), await host.visit(BOB, first.id)
    assert "Only whoever started" in await bob.ask("stop")
    await alice.end_round(bob)
    second = await host.app.games[Rounds].start(
        ALICE, await host.app.games[Rounds].following(ALICE, first.id)
    )
    await bob.next("view", key=f"round-{second.id}")
    assert (await bob.enter("stone", f"round-{first.id}"))["verdict"] == "late"
    await host.app.games[Rounds].stop(ALICE)
    for guest in (alice, bob):
        await guest.ask("look")
        await guest.ask("hand_in")
    assert bob.view["view"] == "results"

    other = await host.start_round()
    assert (await bob.enter("stone", f"round-{other.id}"))["verdict"] == "late"
    assert "in Discord" in await bob.ask("next")
    assert "leader" in await bob.ask("gather")
    assert host.entries() == []
    for stranger in (replace(BOB, channel_id=601), replace(BOB, venue=Venue.server(501))):
        with pytest.raises(Refusal):
            await host.app.links.issue(stranger, Target(GameKind.MATCH, other.id))


async def test_a_link_is_neither_stored_nor_logged_and_expires(host, caplog):
    caplog.set_level(logging.DEBUG)
    token = await host.token(ALICE, (await host.start_round()).id)
    alice = await host.connect(token)
    await alice.next("view")
    assert token not in caplog.text + await host.app.privacy.export(ALICE)
    assert not any(token.encode() in file.read_bytes() for file in host.path.parent.iterdir())
    host.skipped_seconds = 3 * 3600
    await alice.send(type="look", game="")
    for guest in (alice, await host.connect(token)):
        assert "expired" in (await guest.next("goodbye", isFinal=True))["text"]


async def test_an_open_page_takes_no_word_once_its_link_has_expired(host):
    round_ = await host.start_round(seconds=600)
    host.skipped_seconds = 60 - MATCH_HOURS * 3600
    token = await host.token(ALICE, round_.id)
    host.skipped_seconds = 0
    alice = await host.connect(token)
    await alice.next("view")
    assert (await alice.enter("stone"))["verdict"] == "accepted"
    host.skipped_seconds = 60
    assert "expired" in (await alice.enter("team"))["reason"]
    assert host.entries() == ["stone"]


async def test_a_days_link_lasts_a_day_and_only_the_latest_five_work(host):
    target = datetime.now(UTC).toordinal(), GameKind.HUNT
    oldest, kept, *_ = [await host.token(ALICE, *target) for _ in range(6)]
    with pytest.raises(Refusal, match="expired"):
        await host.app.links.open(oldest)
    host.skipped_seconds = 24 * 3600 - 60
    assert (await host.app.links.open(kept)).asker.id == ALICE.id
    host.skipped_seconds += 60
    with pytest.raises(Refusal, match="expired"):
        await host.app.links.open(kept)


async def test_bars_and_deletion_reach_an_open_page(host):
    round_ = await host.start_round()
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    await host.app.roster.bar(replace(ALICE, manages=True), BOB.id)
    assert "barred" in (await bob.enter("stone"))["reason"]
    await alice.ask("stop")
    await host.app.games[Rounds].hand_in(BOB, round_.id)
    assert "barred" in (await bob.next("goodbye"))["text"]

    assert "links" in json.loads(await host.app.privacy.export(ALICE))
    await host.app.privacy.delete(ALICE)
    await alice.send(type="look", game="")
    await alice.next("goodbye", isFinal=True)
    assert host.rows("SELECT user_id FROM links") == [(BOB.id,)]


async def test_the_grace_is_cut_short_only_when_nobody_may_still_send(host):
    round_ = await host.start_round(seconds=600)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    await bob.ask("hand_in")
    host.skipped_seconds = 600
    await alice.ask("hand_in")
    assert (await bob.enter("stone"))["verdict"] == "accepted"
    await bob.ask("hand_in")
    await alice.next("view", view="results")
    assert (await bob.enter("stone"))["verdict"] == "already_yours"
    assert (await bob.enter("team"))["verdict"] == "late"


async def test_other_sites_are_refused(host):
    for headers, status in [
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, 421),
        ({"Host": "[", "Origin": "http://["}, 421),
    ]:
        with pytest.raises(aiohttp.WSServerHandshakeError, match=str(status)):
            await host.socket(**headers)
    async with host.session.post(f"{host.origin}/door", json={"name": "A", "code": None}) as answer:
        assert answer.status == 403

    await host.restart_with(public_url="https://words.example/play/")
    await (await host.socket(Host="words.example", Origin="https://words.example")).close()
    assert "no rooms" in (await host.knock(None, "Ann"))["refusal"]


async def test_the_page_is_small_and_loads_nothing_from_elsewhere(host):
    further_fonts = [f"/{name}" for name in list(FONTS)[1:]]
    sent = 0
    for path in {route.path for route in file_routes()}.difference(further_fonts):
        async with host.session.get(host.origin + path, auto_decompress=False) as answer:
            sent += len(await answer.read())
        assert answer.status == 200
        assert answer.headers["Content-Encoding"]
        assert answer.headers["Cache-Control"] == "no-cache"
        policy = answer.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert not re.search(r"unsafe|http|\*", policy)
    assert sent < 150_000


@pytest.mark.parametrize("path", ["/", "/messages.json", "/main.js"])
async def test_a_file_that_a_browser_holds_is_not_sent_again(host, path):
    async with host.session.get(host.origin + path) as first:
        tag = first.headers["ETag"]
    async with host.session.get(host.origin + path, headers={"If-None-Match": '"old"'}) as changed:
        assert changed.status == 200
    reader, writer = await asyncio.open_connection("127.0.0.1", host.site.port)
    writer.write(
        f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
        f"If-None-Match: {tag}\r\nConnection: close\r\n\r\n".encode()
    )
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert head.startswith(b"HTTP/1.1 304")
    assert body == b""


@pytest.mark.parametrize(
    "frame",
    ["", "[]", '{"type": "word"}', '{"type": "x"}', '{"type": "lift", "cell": "a", "tile": 1}'],
)
async def test_an_unreadable_message_gets_a_sentence(host, frame):
    alice = await host.visit(ALICE, (await host.start_round()).id)
    await alice.socket.send_str(frame)
    assert "reload" in (await alice.next("goodbye"))["text"]


async def test_a_broken_request_is_not_logged_as_a_fault(host):
    head = "POST /door HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
    for request in ("junk\0\r\n\r\n", f"{head}Content-Length: 50\r\n\r\ncut off"):
        reader, writer = await asyncio.open_connection("127.0.0.1", host.site.port)
        writer.write(request.encode())
        writer.write_eof()
        await reader.read()
        writer.close()
    assert "token" in await host.knock(None, "Ann")


async def test_a_message_is_one_word(host):
    alice = await host.visit(ALICE, (await host.start_round()).id)
    for text in ("stone team", "", "<b>", "\u037a"):
        assert (await alice.enter(text))["verdict"] != "accepted"
    assert (await alice.enter("STÓNE"))["verdict"] == "accepted"


async def test_the_limits(host, monkeypatch):
    round_ = await host.start_round()
    alice = await host.visit(ALICE, round_.id)
    await alice.socket.send_str(" " * (limits.MAX_MESSAGE_BYTES + 1))
    async for _ in alice.socket:
        pass
    assert alice.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    pages = [await host.visit(BOB, round_.id) for _ in range(limits.MAX_SOCKETS_A_PLAYER + 1)]
    assert "somewhere else" in (await pages[0].next("goodbye"))["text"]

    alice = await host.visit(ALICE, round_.id)
    for _ in range(2 * limits.MESSAGES_AT_ONCE):
        await alice.send(type="ping")
    await alice.next("goodbye", isFinal=False)
    assert (await pages[1].enter("stone"))["verdict"] == "accepted"

    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    assert (await (await host.socket()).receive_json())["type"] == "goodbye"
    monkeypatch.setattr(limits, "MAX_SOCKETS", limits.MAX_SOCKETS_A_PLAYER)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await host.socket()
