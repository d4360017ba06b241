"""Every screen fits the phone in the hand, and passes axe-core."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from bot.games.hunt.service import Hunts
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.service import Rounds
from core.games.puzzle.model import OPEN, Level
from core.games.rounds.modes import Mode
from core.games.touch_board import GameKind
from tests.support.web.host import ALICE, BOB, shown
from tests.support.web.layout import check_access, check_layout

pytestmark = pytest.mark.asyncio(loop_scope="module")

IN_PLAY = ".tile, header > *, .button, .warning"
BESIDE_A_PUZZLE = f"{IN_PLAY}, .clues li, .loose, .advice p"


@pytest.fixture(params=["layout", "access"])
def check(request):
    """Apart, so that the layout is still checked where axe-core is missing."""

    async def check(phone, name, in_view="h1", **options):
        if request.param == "access":
            await check_access(phone, name)
        else:
            await check_layout(phone, name, in_view, **options)

    return check


def today():
    return datetime.now(UTC).date()


async def start_puzzle(host, new_phone, size, level):
    puzzle = await host.app.games[Puzzles].start(ALICE, size, level)
    await host.app.games[Puzzles].show(puzzle.id, shown)
    phone = await new_phone(await host.link(ALICE, puzzle.id, GameKind.PUZZLE))
    await phone.sees("Logic puzzle")
    return phone, puzzle.proved


async def test_a_party_from_its_door_to_its_hunt(host, new_phone, check):
    await host.restart_with(lan_address="127.0.0.1")
    address = host.site.invitation(await host.app.rooms.open())
    phone = await new_phone(address)
    await phone.sees("Your name")
    await check(phone, "door")
    await phone.join(address, "Ann")
    await check(phone, "room")
    await phone.pick("Hunt")
    await phone.press("Start")
    for left in (3, 2, 1):
        await phone.press(f"Hint ({left})")
    await expect(phone(".hints li")).to_have_count(3)
    await check(phone, "hunt", f"{IN_PLAY}, .left td, .hints li", least_board=0.7)
    _kept_open = await host.join(address[-6:], "Bartholomew Ames")
    await phone.press("your seat")
    await phone.sees("Make leader")
    await check(phone, "menu", ".dialog h2")
    await phone.press("Change your name")
    await check(phone, "rename", ".dialog .button")


async def test_a_round_and_its_results(host, new_phone, check):
    round_ = await host.start_round(None, dice="super_big", match_length=3, mode=Mode.FRIENDLY)
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.sees("touching tiles")
    await check(phone, "round", f"{IN_PLAY}, .bubble small", least_board=0.75)
    words = host.words()
    await host.app.games[Rounds].enter(BOB, round_.id, " ".join(words[1:40]), with_grace=False)
    await host.app.games[Rounds].enter(ALICE, round_.id, " ".join(words[:3]), with_grace=False)
    await phone.sees("3 words")
    await phone.press("End")
    await check(phone, "question", ".dialog .button")
    await phone(".dialog .main").tap()
    await phone.sees("Bob leads")
    await check(phone, "results", IN_PLAY)
    await expect(phone("details[open] .chip:has(small)")).to_have_text([f"{words[0]}×2"])
    await phone("h1").focus()
    await phone.page.keyboard.press("Tab")
    await expect(phone.page.get_by_role("button", name="Next round")).to_be_focused()


async def test_the_largest_puzzle_with_a_hint_and_its_answer(host, new_phone, check):
    phone, _ = await start_puzzle(host, new_phone, 5, Level.MEDIUM)
    await phone.press("Hint")
    await phone.press("Why?")
    await expect(phone("footer .main")).not_to_contain_text("Why?")
    await check(phone, "puzzle", BESIDE_A_PUZZLE, least_board=0.6)
    await phone.agree_to("Give up")
    await phone.sees("The answer")
    await check(phone, "solution", IN_PLAY)


async def test_the_screens_with_one_thing_to_say(host, new_phone, check):
    phone = await new_phone(await host.link(ALICE, today().toordinal(), GameKind.DAILY_BOARD))
    await phone.sees("one try")
    await check(phone, "ready")
    round_ = await host.start_round(countdown=600)
    await phone.page.goto(await host.link(BOB, round_.id))
    await phone(".countdown b").wait_for()
    await check(phone, "countdown")
    await phone.page.goto(f"{host.site.own_url}#nosuchlink")
    await phone.sees("This link has expired")
    await check(phone, "closed")


async def test_the_hunt_has_points_and_a_table(host, new_phone, check):
    phone = await new_phone(await host.link(ALICE, today().toordinal(), GameKind.HUNT))
    await phone.sees("0 points")
    [(targets,)] = host.rows("SELECT targets FROM hunts")
    best, *_, least = targets.split()
    await phone.find(least)
    bob = (await host.app.games[Hunts].enter(BOB, today(), best)).state.points
    await phone.press("1 point")
    await expect(phone(".dialog .row")).to_have_text([f"1Bob1 word{bob}", "2Alice you1 word1"])
    await check(phone, "hunters", ".dialog .row")


async def test_undo_takes_back_marks_and_moves_in_turn_and_a_hint_says_what_it_will_do(
    host, new_phone
):
    phone, proved = await start_puzzle(host, new_phone, 4, Level.MEDIUM)
    answer = proved.solution.tiles
    free = [cell for cell, tile in enumerate(proved.puzzle.given) if tile == OPEN]
    cell, other = free[0], next(each for each in free if answer[each] != answer[free[0]])
    wrong = answer[other].capitalize()

    async def put(at):
        await phone(".tile").nth(at).press(wrong[0].lower())

    async def holds(at, text):
        await expect(phone(".tile").nth(at)).to_have_accessible_name(f"Cell {at + 1}: {text}")

    await put(cell)
    await phone.press("Pencil")
    await put(other)
    await holds(other, f"open {wrong}")
    await phone.press("Undo")
    await holds(other, "open")
    await holds(cell, wrong)

    await phone.press("Hint")
    await phone.sees("wrong", ".advice")
    while "Remove" not in (label := await phone("footer .main").text_content()):
        assert "Place it" not in label
        before = await phone(".advice p").text_content()
        await phone("footer .main").tap()
        await expect(phone(".advice p")).not_to_have_text(before)
    await phone.press("Remove")
    await holds(cell, "open")
    await phone.press("Hint")
    await phone.press("Just place the tile")
    await expect(phone(".tile.answer .sign")).to_have_text("✓")


async def test_a_hints_cells_differ_by_more_than_colour(host, new_phone):
    phone, _ = await start_puzzle(host, new_phone, 3, Level.HARD)
    await phone.press("Hint")
    await phone.press("Why?")
    for kind, sign, meaning in (("excluded", "✕", "Not here"), ("possible", "?", "Maybe here")):
        await expect(phone(f".{kind} .sign").first).to_have_text(sign)
        await expect(phone(f".{kind}").first).to_have_accessible_description(meaning)
    await phone.screenshot("hint")


async def test_a_path_spells_its_word(host, new_phone):
    round_ = await host.start_round("THISSN/EUALOR/IDHTNS/PDW[Er]XE/HIDEE#/EGKNRS")
    phone = await new_phone(await host.link(ALICE, round_.id))
    await phone.sees("touching tiles")
    await phone.page.keyboard.type("alone")
    await expect(phone(".tile.on")).to_have_text(["A", "L", "O", "N", "E"])
