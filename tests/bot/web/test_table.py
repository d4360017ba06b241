"""The screen for the table."""

import json
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.web.layout import check_access, check_layout
from tests.support.web.phone import DESKTOP

pytestmark = pytest.mark.asyncio(loop_scope="module")

SCREENS = [(1280, 720, 1), (1920, 1080, 1), (1024, 768, 1), (768, 1024, 1)]
IN_VIEW = ".tile, .invitation, h1, .row, .button, .players li"


@pytest_asyncio.fixture(loop_scope="module")
async def room(host):
    await host.restart_with(lan_address="127.0.0.1")
    code = await host.app.rooms.open()
    return code, await host.join(code, "Ann"), await host.join(code, "Ben")


async def play(host, ann, ben):
    """Gives Ann's own word, Ben's, and the one that they share."""
    await ann.ask("start")
    for guest in (ann, ben):
        await guest.next("view", view="round")
    best, *_, shared, least = host.words()
    for guest, word in ((ann, best), (ann, shared), (ben, shared), (ben, least)):
        await guest.enter(word)
    return best, least, shared


async def end(host, *guests):
    host.skipped_seconds += guests[0].view["seconds"] + 1
    for guest in guests:
        await guest.send(type="hand_in", game=guest.view["key"])


@pytest.mark.parametrize("mode", ["classic", "coop"])
async def test_it_is_sent_no_word_before_the_end(host, room, mode):
    code, ann, ben = room
    await ann.ask("choose", choices=ann.view["choices"] | {"mode": mode})
    screen = await host.watch(code)
    words = await play(host, ann, ben)
    late = await host.watch(code)
    await late.next("view", view="round")
    await end(host, ann, ben)
    for each in (screen, late):
        results = await each.next("view", view="results")
        assert not [word for word in words if f'"{word}"' in json.dumps(each.heard[:-1])]
        assert all(f'"{word}"' in json.dumps(results) for word in words)
    assert [row["name"] for row in results["table"]] == ["Ann", "Ben"]


async def test_it_counts_words_and_then_tells_the_winner_last(host, room, new_phone):
    code, ann, ben = room
    screen = await new_phone(f"{host.site.own_url}#table={code}", DESKTOP)
    await screen.sees(code)
    await screen.sees("Ben", ".players")
    await check_layout(screen, "table-room", IN_VIEW, sizes=SCREENS)
    best, least, shared = await play(host, ann, ben)
    await expect(screen(".row")).to_have_text(["Ann2 words", "Ben2 words"])
    await check_layout(screen, "table-round", IN_VIEW, sizes=SCREENS, least_board=0.6)

    await screen.page.emulate_media(reduced_motion="no-preference")
    await screen.page.evaluate(
        """() => {
          const text = selector => [...document.querySelectorAll(`.reveal ${selector}`)]
            .map(each => each.textContent).join();
          const lit = () => [...text('.tile.on').toLowerCase().replaceAll(',', '')].sort().join('');
          window.told = new Set();
          new MutationObserver(() => text('h1') && told.add(
            [text('h1'), text('s'), text('.caption b'), lit(), text('.name')].join('|')
          )).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    await end(host, ann, ben)
    await screen.sees("Ann wins!", "h1")

    def lit(word):
        return f"{shared}|{word}|{''.join(sorted(word))}"

    assert await screen.page.evaluate("[...told]") == [
        f"Shared words score nothing|{lit(shared)}|",
        f"Best finds|{lit(least)}|",
        f"Best finds|{lit(best)}|",
        f"And the scores…|{lit(best)}|Ben",
        f"Ann wins!|{lit(best)}|Ann,Ben",
    ]
    await check_layout(screen, "table-results", IN_VIEW, sizes=SCREENS)


async def test_a_dozen_players_fit(host, room, new_phone):
    code, *guests = room
    guests += [await host.join(code, f"Maximilian {number}th") for number in range(4, 14)]
    screen = await new_phone(f"{host.site.own_url}#table={code}", DESKTOP)
    await screen.sees("13th", ".players")
    await check_layout(screen, "crowd-room", IN_VIEW, sizes=SCREENS[:1])
    await play(host, *guests[:2])
    await expect(screen(".row")).to_have_count(12)
    await check_layout(screen, "crowd-round", IN_VIEW, sizes=SCREENS[:1])
    for guest in guests[2:]:
        await guest.next("view", view="round")
    await end(host, *guests)
    await screen.sees("Ann wins!")
    await check_layout(screen, "crowd-results", IN_VIEW, sizes=SCREENS[:1])


async def test_the_reveal_can_be_skipped_and_is_not_played_with_reduced_motion(
    host, room, new_phone
):
    code, ann, ben = room
    screen = await new_phone(f"{host.site.own_url}#table={code}", DESKTOP)
    await screen.sees(code)
    await check_access(screen, "table-room")
    await play(host, ann, ben)
    await screen.sees("2 words")
    await check_access(screen, "table-round")
    await end(host, ann, ben)
    await screen(".reveal").wait_for()
    assert await screen("h1").text_content() == "Ann wins!"
    await check_access(screen, "table-results")

    await screen.page.emulate_media(reduced_motion="no-preference")
    await screen.page.add_init_script("performance.now = () => 0")  # The reveal stands still.
    await screen.page.reload()
    await screen.sees("Shared words", "h1")
    await screen.screenshot("table-reveal")
    await screen.page.get_by_role("button", name="Skip").click()
    await screen.sees("Ann wins!", "h1")


async def test_a_computer_plays_in_the_room_and_on_the_screen(host, new_phone):
    await host.restart_with(lan_address="127.0.0.1")
    code = await host.app.rooms.open()
    screen, ann = await new_phone(f"{host.site.own_url}#table={code}", DESKTOP), await new_phone()
    await ann.join(f"{host.site.own_url}#room={code}", "Ann")
    await ann.pick("Hard")
    await check_layout(ann, "computer-room", "h1", sizes=[(320, 568, 1)])
    await ann.press("Start")
    await screen.sees("Computer", ".counts")
    [(finds,)] = host.rows("SELECT finds FROM computer_plans")
    plan = json.loads(finds)
    await ann.find(shared := plan[0][1])
    host.skipped_seconds += (now := plan[len(plan) // 2][0])
    host.app.shared.clock.check()
    await expect(screen(".row").first).to_have_text(re.compile(r"Computer\d+ words"))
    await ann.sees("Computer")
    await check_layout(ann, "computer-round", ".tile, .button", sizes=[(320, 568, 1)])
    await check_layout(screen, "computer-table", IN_VIEW, sizes=SCREENS[:1])

    await ann.agree_to("End")
    for each in (ann, screen):
        await each.sees("Computer wins!", "h1")
    assert host.rows("SELECT word FROM entries WHERE struck") == [(shared,)] * 2
    assert {word for second, word in plan if second <= now} <= set(host.entries())
    await check_layout(ann, "computer-results", ".tile", sizes=[(320, 568, 1)])
    await check_layout(screen, "computer-reveal", IN_VIEW, sizes=SCREENS[:1])
