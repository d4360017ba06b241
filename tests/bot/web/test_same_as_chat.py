"""A page is told what chat is told."""

import json
from dataclasses import replace

import pytest
from playwright.async_api import expect

from bot.games.puzzle.service import Puzzles
from bot.games.rounds.service import Rounds
from core.games.puzzle.model import Level
from core.games.rounds.modes import Mode
from core.games.shared.wording import HELPED
from core.games.touch_board import GameKind
from core.venue import Player
from tests.support.web.host import ALICE, BOB, shown
from tests.support.web.layout import check_access, check_layout

CAT = replace(ALICE, player=Player(73, "Cat"))

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def finish(host, leader, *others):
    """Gives each one's results of a round that has run its time."""
    host.skipped_seconds += leader.view["seconds"] + 1
    for guest in (leader, *others):
        await guest.send(type="hand_in", game=guest.view["key"])
    return [await guest.next("view", view="results") for guest in (leader, *others)]


@pytest.mark.parametrize("tries", [True, False])
async def test_a_player_with_no_word_has_a_row_and_is_a_rival_if_they_tried(host, tries):
    round_ = await host.start_round(None)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    await alice.enter(host.words()[0])
    if tries:
        await bob.enter("zzzz")
    _, results = await finish(host, alice, bob)
    assert [(row["name"], row["you"], row["place"]) for row in results["table"]] == [
        ("Alice", False, 1),
        ("Bob", True, 2),
    ]
    ranked = host.rows("SELECT ranked FROM standings ORDER BY place")
    assert ranked == [(True,), (tries,)]
    assert len(host.rows("SELECT 1 FROM league_results")) == 2 * tries


async def test_at_a_party_a_round_counts_though_only_one_finds_a_word(host):
    await host.restart_with(lan_address="127.0.0.1")
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann"), await host.join(code, "Ben")
    await ann.ask("start")
    for guest in (ann, ben):
        await guest.next("view", view="round")
    await ann.enter(host.words()[0])
    results, _ = await finish(host, ann, ben)
    assert [row["name"] for row in results["table"]] == ["Ann", "Ben"]
    assert host.rows("SELECT players FROM round_outcomes") == [(2,)]


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        (Mode.RACE, [("Alice", 1, 2, []), ("Bob", 2, 1, [])]),
        (Mode.COOP, [("Alice", None, 2, []), ("Bob", None, 1, [])]),
        (Mode.FRIENDLY, [("Alice", 1, 2, ["stone"]), ("Bob", 2, 2, ["team"])]),
    ],
)
async def test_places_counts_and_doubles_go_by_the_mode(host, mode, expected):
    round_ = await host.start_round(mode=mode)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    for guest, word in ((alice, "stone"), (alice, "star"), (bob, "star"), (bob, "team")):
        await guest.enter(word)
    in_play = {each.name: each.words for each in host.app.games[Rounds].scene(round_.id).runners}
    results, _ = await finish(host, alice, bob)
    table = results["table"]
    assert [(r["name"], r["place"], r["words"], r["doubled"]) for r in table] == expected
    assert {row["name"]: row["words"] for row in table} == in_play
    assert results["goal"] == (round_.goals[0] if mode is Mode.COOP else None)
    assert results["teamCount"] == 3


@pytest.mark.parametrize("penalty", [0, 1])
async def test_a_guesser_takes_nobodys_double(host, penalty):
    await host.app.venue_settings.change(replace(ALICE, manages=True), {"penalty": penalty})
    round_ = await host.start_round(mode=Mode.FRIENDLY)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    await alice.enter("stone")
    guesses = " ".join(f"zz{letter}" for letter in "abcdefghijklmnop")
    await host.app.games[Rounds].enter(BOB, round_.id, f"stone team {guesses}", with_grace=False)
    results, _ = await finish(host, alice, bob)
    assert [(r["points"] + r["fine"], r["doubled"]) for r in results["table"]] == [
        (4, ["stone"]),
        (4, ["team"]),
    ]


async def test_the_coach_is_one_press_from_the_results_and_not_before(host, new_phone):
    round_ = await host.start_round()
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.find("tone", "team")
    bob = await host.visit(BOB, round_.id)
    assert "still being played" in await bob.ask("coach")
    await host.app.games[Rounds].enter(BOB, round_.id, "stone meat", with_grace=False)
    await phone.agree_to("End")
    await phone.sees("Time!")
    await bob.send(type="hand_in", game=bob.view["key"])
    await phone("summary:has-text('Coach')").tap()
    await phone.sees("with one more tile", ".lesson")
    first = await phone(".lesson .chip").first.text_content()
    await expect(phone(".caption")).to_have_text(first)
    await phone(".lesson").scroll_into_view_if_needed()
    await check_layout(phone, "coach", ".tile", sizes=[(320, 568, 1)])
    await check_access(phone, "coach")


async def test_a_team_sees_its_own_list_and_wins_together(host, new_phone):
    round_ = await host.start_round(teams=2)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.sees("Foxes", "footer")
    bob, cat = await host.visit(BOB, round_.id), await host.visit(CAT, round_.id)
    await bob.enter("team")
    await cat.enter("stone")
    await phone.sees("stone", ".chips")
    await phone.swipe("stone")
    await phone.sees("Your team has it already")
    await phone.sees("Foxes · 1 word", "footer")
    assert "team" not in await phone(".chips").text_content()
    await check_layout(phone, "teams", ".tile, .button, h2", sizes=[(320, 568, 1)])
    await phone.agree_to("End")
    await phone.sees("Time!")
    await bob.send(type="hand_in", game=bob.view["key"])
    await bob.next("view", view="results")
    assert '"stone"' not in json.dumps(bob.heard[:-1])
    await phone.sees("Team 🦊 Foxes wins!", "h1")
    await expect(phone(".team")).to_have_text(["1🦊 Foxes youAlice, Cat2", "2🦉 OwlsBob1"])
    await phone.sees("Foxes · 0 words", "details:has-text('Alice')")
    await check_layout(phone, "team-results", ".tile, .team", sizes=[(320, 568, 1)])


async def test_a_handicap_shows_par_and_the_leagues_points(host, new_phone):
    round_ = await host.start_round(None, mode=Mode.HANDICAP)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.sees("par", ".score")
    rounds = host.app.games[Rounds]
    par = (await rounds.enter(ALICE, round_.id, " ".join(host.words()[:3]), with_grace=False)).par
    await phone.sees(f"par {par}", ".score")
    await rounds.enter(BOB, round_.id, host.words()[-1], with_grace=False)
    host.skipped_seconds += round_.seconds * 0.75
    await rounds.stop(ALICE, round_.id)
    await phone(".review").wait_for()
    results = await rounds.archive.read(round_.id)
    first, earned = results.standings[0], results.league_points[ALICE.id]
    await phone.sees(f"{first.points} points, par {par} · league +{earned}{first.score}", ".lists")
    await check_layout(phone, "handicap", ".tile", sizes=[(320, 568, 1)])


async def test_a_player_whom_a_word_tool_helped_is_told_so_in_every_game(
    host, new_phone, monkeypatch
):
    monkeypatch.setattr(host.app.shared.guard, "has_helped", lambda _, user: user == ALICE.id)
    round_ = await host.start_round()
    puzzle = await host.app.games[Puzzles].start(replace(ALICE, channel_id=601), 3, Level.MEDIUM)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    day = (await host.app.shared.days.today(ALICE.venue.id)).day.toordinal()
    phone = await new_phone()
    for kind, game in (
        (GameKind.PUZZLE, puzzle.id),
        (GameKind.HUNT, day),
        (GameKind.MATCH, round_.id),
    ):
        await phone.page.goto("about:blank")
        await phone.page.goto(await host.link(ALICE, game, kind))
        await phone.sees(HELPED, ".warning")
        in_view = ".tile, .button, .warning"
        await check_layout(phone, f"helped-{kind}", in_view, sizes=[(320, 568, 1), (568, 320, 1)])
    await phone.find("stone")
    await host.app.games[Rounds].enter(BOB, round_.id, "team", with_grace=False)
    await phone.agree_to("End")
    await phone.sees("Bob wins!")
    await phone.sees(HELPED, ".warning")
    await phone.sees("used my word tools", ".lists")
