"""A seat belongs to a browser."""

import asyncio

import pytest

from bot.games.touch_board import rooms, seats
from core.venue import Venue

pytestmark = pytest.mark.asyncio(loop_scope="module")


def me(guest):
    return next(each for each in guest.view["room"]["players"] if each["you"])


def score(guest):
    return next(each["score"] for each in guest.view["players"] if each["you"])


async def win_round(host, winner, loser, press, words=1):
    await winner.ask(press)
    for guest in (winner, loser):
        await guest.next("view", view="round")
    for word in host.words()[:words]:
        await winner.enter(word)
    host.skipped_seconds += 100  # Past half time, so that it is ranked.
    await winner.end_round(loser)


async def test_a_name_gives_nobody_a_seat_or_scores_but_its_browser_gets_both(host):
    code = await host.app.rooms.open()
    ann, cat = await host.join(code, "Ann", "Ann's"), await host.join(code, "Cat", "Cat's")
    await ann.ask("choose", choices={"rounds": 2})
    await win_round(host, ann, cat, "start")
    await cat.socket.close()
    for name in ("cat", " CAT\u200b", "Cat\ufe0f", "C\u3164at"):
        assert "has that name" in (await host.knock(code, name))["refusal"]
    await win_round(host, ann, await host.join(code, "Cat", "Cat's"), "next")
    await ann.ask("gather")
    [(points,)] = host.rows("SELECT sum(points) FROM standings")
    assert score(ann) == {"points": points, "matches": 1, "rounds": 2}

    second_tab = await host.join(code, "Ann", "Ann's")
    assert await ann.ask("look") is None
    assert me(second_tab) == me(ann)

    await host.restart_with()
    other_room = await host.app.rooms.open()
    assert not score(await host.join(other_room, "ann"))["points"]
    assert score(await host.join(other_room, "Annie", "Ann's"))["points"] == points


async def test_scores_from_before_seats_go_to_the_first_browser_to_claim_them(host):
    party = Venue.party().id
    await host.app.database.write("INSERT INTO members VALUES (?, 1, 'Ann')", (party,))
    await host.app.database.write(
        "INSERT INTO totals VALUES (?, 'all', 1, 'boggle', 40, 3, 2)", (party,)
    )
    for name, points in (("Ben", 0), ("ANN", 40), ("Ann", 0)):
        assert score(await host.join(await host.app.rooms.open(), name))["points"] == points


async def test_a_seat_moves_to_another_device_once_with_its_words(host):
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann", "old"), await host.join(code, "Ben", "new")
    await ann.ask("choose", choices={"seconds": 600})
    await ann.ask("start")
    await ann.next("view", view="round")
    await ann.enter(word := host.words()[0])

    async def offer():
        await ann.send(type="move", game="")
        return (await ann.next("move"))["code"]

    lapsed = await offer()
    host.skipped_seconds += seats.MOVE_MINUTES * 60
    assert "no longer" in (await host.knock(lapsed, ""))["refusal"]
    moved = await host.join((move := await offer()).lower(), "", "new")
    assert (me(moved)["name"], moved.view["words"][0][0]) == ("Ann", word)
    for guest in (ann, ben):
        assert "no longer has a seat" in (await guest.next("goodbye", isFinal=True))["text"]
    assert "no longer" in (await host.knock(move, ""))["refusal"]
    for name, browser in (("Anna", "old"), ("Ben", "other")):
        assert me(await host.join(code, name, browser))["id"] > 2


async def test_renaming_leaving_removing_and_handing_over(host):
    code = await host.app.rooms.open()
    ann, ben, cat = [await host.join(code, name, name) for name in ("Ann", "Ben", "Cat")]
    bens, cats = me(ben)["id"], me(cat)["id"]
    assert "has that name" in await ben.ask("rename", name="ann")
    assert await ben.ask("rename", name="Benny") is None
    for kind in ("lead", "remove"):
        assert "leader" in await ben.ask(kind, player=bens)
    assert "page is open" in await ann.ask("lead", player=99)
    await ann.ask("lead", player=bens)
    assert ann.view["party"] == {"leader": "Benny", "youLead": False}
    await ben.ask("remove", player=cats)
    assert "no longer has a seat" in (await cat.next("goodbye", isFinal=True))["text"]
    await ben.send(type="leave", game="")
    await ben.next("goodbye", isFinal=True)
    await ann.ask("look")
    assert [each["name"] for each in ann.view["players"]] == ["Ann"]
    back = me(await host.join(code, "Ben", "Ben"))
    assert (back["id"], back["leads"]) == (bens, False)


async def test_a_removed_player_is_kept_out_for_a_while_unless_they_had_gone(host):
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann"), await host.join(code, "Ben", "Ben")
    await host.knock(code, "Cat", "Cat")
    await ann.ask("look")
    for player in ann.view["players"][1:]:
        await ann.ask("remove", player=player["id"])
    await ben.next("goodbye", isFinal=True)
    assert "keeps you out" in (await host.knock(code, "Benny", "Ben"))["refusal"]
    await host.join(code, "Cat", "Cat")
    await host.join(await host.app.rooms.open(), "Ben", "Ben")
    host.skipped_seconds = seats.KEPT_OUT_MINUTES * 60
    await host.join(code, "Ben", "Ben")


async def test_thirty_get_in_at_once_and_those_who_have_gone_make_room(host):
    code = await host.app.rooms.open()
    knocks = [host.knock(code, f"Guest {n}", f"{n}") for n in range(seats.MAX_PLAYERS)]
    first, *_ = tokens = [answer["token"] for answer in await asyncio.gather(*knocks)]
    assert "full" in (await host.knock(code, "Late"))["refusal"]
    assert (await host.knock(code, "Guest 1", "1"))["token"] == tokens[1]
    await (stayer := await host.connect(first)).next("view")
    host.skipped_seconds = rooms.ARRIVING_SECONDS
    await host.join(code, "Late")
    await stayer.ask("look")
    assert len(stayer.view["players"]) == seats.MAX_PLAYERS


async def test_nobody_in_the_round_gives_way(host, monkeypatch):
    monkeypatch.setattr(seats, "MAX_PLAYERS", 2)
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann"), await host.join(code, "Ben")
    await ann.ask("start")
    await ann.socket.close()
    await ben.next("view", mayStop=True)
    assert "full" in (await host.knock(code, "Cy"))["refusal"]


async def test_names_that_look_like_nothing_or_like_the_reader_are_refused(host):
    code = await host.app.rooms.open()
    for name in ("\u3164", "\u2800\u2800", "\uffa0 \u115f", "\u0301", "\ufe0f"):
        assert "Type a name" in (await host.knock(code, name))["refusal"]
    for name in ("You", " y o u\u3164", "TOI"):
        assert "own page" in (await host.knock(code, name))["refusal"]
    assert "Type the room code" in (await host.knock(" ", "Ann"))["refusal"]


async def test_ending_a_round_waits_for_a_page_that_is_offline(host):
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann"), await host.join(code, "Ben", "Ben's")
    await ann.ask("start")
    await ann.next("view", view="round")
    await ben.socket.close()
    await ann.ask("stop")
    ben = await host.join(code, "Ben", "Ben's")
    assert (await ben.enter(word := host.words()[0]))["verdict"] == "accepted"
    await ben.ask("hand_in")
    assert ben.view["table"][0]["scored"] == [word]


async def test_a_hunts_hint_that_arrives_twice_is_one(host):
    ann = await host.join(await host.app.rooms.open(), "Ann")
    await ann.ask("choose", choices={"game": "hunt"})
    await ann.ask("start")
    left = ann.view["hintsLeft"]
    for _ in range(2):
        await ann.ask("hunt_hint", hints_left=left)
    assert ann.view["hintsLeft"] == left - 1
