"""A party, in real browsers."""

from datetime import UTC, datetime

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.games.puzzle.service import Puzzles
from core.games.puzzle.model import OPEN
from core.games.touch_board import GameKind
from core.venue import Venue
from tests.support.web.host import ALICE

pytestmark = pytest.mark.asyncio(loop_scope="module")

MARKUP = "<img src=x>&lt;"


@pytest_asyncio.fixture(loop_scope="module")
async def invitation(host):
    await host.restart_with(lan_address="127.0.0.1")

    async def invitation():
        return host.site.invitation(await host.app.rooms.open(again=True))

    return invitation


async def test_two_phones_play_a_match(host, invitation, new_phone):
    ann, ben = await new_phone(), await new_phone(host.site.own_url)
    await ann.join(await invitation(), "Ann")
    await ben.page.get_by_label("Your name").fill(MARKUP)
    await ben.page.get_by_label("Room code").fill("AAAAAA")
    await ben.press("Join")
    await ben.sees("No room has that code")
    await ben.screenshot("door")
    await ben.page.get_by_label("Room code").fill((await invitation())[-6:].lower() + " ")
    await ben.press("Join")
    await ben.sees("Waiting for Ann")
    await ann.sees(MARKUP, ".players")
    await ann.pick("3")
    await expect(ben.page.get_by_role("radio", name="3", exact=True)).to_be_checked()
    await ann.screenshot("room")
    await ann.press("Start")

    for number in (1, 2, 3):
        await ben.sees(f"round {number} of 3", ".play h1")
        own, shared, other, *_ = host.words()
        await ann.find(own, shared)
        await ben.find(shared, *[other] * (number == 1))
        await ann.agree_to("End")
        await expect(ben("s").first).to_have_text(shared)
        if number == 1:
            await ben.page.get_by_role("button", name=other, exact=True).tap()
            traced = await ben(".tile.on").all_text_contents()
            assert sorted("".join(traced).lower()) == sorted(other)
            await ann("details:has-text('Nobody found') .chip").first.tap()
            await ann.screenshot("results")
        if number < 3:
            await ann.press("Next round")
    await ann.sees("You win the match!")
    await ben.sees("Ann wins the match!")
    assert not await ann(".review img").count()

    await ann.page.close()
    await ben.agree_to("Change game")
    await ben.sees("Room code")
    assert host.rows("SELECT count(*), min(guild_id) FROM standings") == [(6, Venue.party().id)]


async def test_a_puzzle_is_dragged_together(host, invitation, new_phone):
    phone = await new_phone()
    await phone.join(await invitation(), "Ann")
    await phone.pick("Puzzle", "Medium")
    await phone.press("Start")
    await phone.sees("Logic puzzle")
    [(puzzle_id,)] = host.rows("SELECT id FROM puzzles")
    proved = (await host.app.games[Puzzles].find(Venue.party().id, puzzle_id)).proved
    answer = proved.solution.tiles
    a, b, *rest = [cell for cell, tile in enumerate(proved.puzzle.given) if tile == OPEN]
    b = next(cell for cell in (b, *rest) if answer[cell] != answer[a])

    async def spare(tile):
        return (await phone.centres(f".loose:enabled:text-is('{tile.capitalize()}')"))[0]

    async def holds(cell, text):
        await expect(phone(".tile").nth(cell)).to_have_accessible_name(f"Cell {cell + 1}: {text}")

    async def cell_at(cell):
        return (await phone.centres())[cell]

    await phone.press("Pencil")
    await phone.drag(await spare(answer[a]), await cell_at(b))
    await phone.page.reload()
    await holds(b, f"open {answer[a].capitalize()}")

    await phone.drag(await spare(answer[a]), await cell_at(b))
    await phone.page.touchscreen.tap(*await spare(answer[b]))
    await phone(".tile").nth(a).tap()
    await holds(a, answer[b].capitalize())
    await phone.drag(await cell_at(a), await cell_at(b))
    await holds(a, answer[a].capitalize())
    await phone.drag(await cell_at(a), (5, 5))
    await holds(a, "open")
    await phone.press("Undo")
    await holds(a, answer[a].capitalize())

    await phone.press("Hint")
    await expect(phone(".advice.told")).to_be_visible()
    await phone.sees("9to win", ".score")
    await phone.screenshot("puzzle")
    assert await phone.fits()
    *most, last = [
        c for c, tile in enumerate(proved.puzzle.given) if tile == OPEN and c not in (a, b)
    ]
    await phone(".tile").nth(most[0]).tap()
    await phone.page.touchscreen.tap(*await spare(answer[most[0]]))
    for cell in most[1:]:
        await phone.drag(await spare(answer[cell]), await cell_at(cell))
    await phone.sees("✓", ".chips")
    await phone(".tile").nth(last).focus()
    await phone.page.keyboard.press(answer[last][0])
    await phone.sees("Solved!")
    await phone(".chip").first.tap()
    await phone.screenshot("solved")
    [(outcome, points)] = host.rows("SELECT outcome, points FROM puzzle_attempts")
    assert outcome == "solved"
    assert 0 < points < 10


async def test_the_largest_puzzle_fits_and_can_be_given_up(host, invitation, new_phone):
    phone = await new_phone()
    await phone.join(await invitation(), "Ann")
    await phone.pick("Puzzle", "5×5")
    await phone.press("Start")
    await phone.sees("Logic puzzle")
    await phone.screenshot("puzzle-large")
    assert await phone.fits()
    await phone.agree_to("Give up")
    await phone.sees("The answer")


async def test_the_hunt(host, invitation, new_phone):
    phone = await new_phone()
    await phone.join(await invitation(), "Ann")
    await phone.pick("Hunt")
    await phone.press("Start")
    await phone.press("Hint")
    await phone.sees("··", ".hints")
    [(targets,)] = host.rows("SELECT targets FROM hunts")
    await phone.find(*targets.split()[:3])
    await phone.sees("3of", ".score")
    await phone.screenshot("hunt")
    assert await phone.fits()
    await phone.agree_to("Change game")
    await phone.sees("Room code")


async def test_the_daily_boards_clock_waits_for_its_start_button(host, new_phone):
    today = datetime.now(UTC).date().toordinal()
    phone = await new_phone(await host.link(ALICE, today, GameKind.DAILY_BOARD))
    await phone.sees("one try")
    await phone.screenshot("ready")
    assert not host.rows("SELECT 1 FROM rounds")
    await phone.press("Start")
    await phone.sees("Daily board", ".play h1")
    found = host.words()[0]
    await phone.find(found)
    await phone.agree_to("End")
    await phone.sees("stay secret")
    await phone.screenshot("daily-results")
    await expect(phone(".chip")).to_have_text([found])
