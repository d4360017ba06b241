"""The real bot process, with a stand-in Discord on one side and a browser on the other."""

import sys

import psutil
import pytest
import pytest_asyncio
from aiohttp.test_utils import unused_port
from playwright.async_api import expect

from core.language import EN
from tests.support.loopback.faults import ALWAYS, error
from tests.support.loopback.model import _walk
from tests.support.loopback.process import Bot
from tests.support.loopback.server import checked_discord
from tests.support.loopback.table import Table
from tests.support.waiting import until

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(sys.platform == "win32", reason="They send POSIX signals."),
]

TOUCH = "👆 Touch board"


@pytest_asyncio.fixture(loop_scope="module")
async def table(tmp_path):
    port = unused_port()
    settings = {
        "TUMBLEWORD_WEB_URL": f"http://127.0.0.1:{port}",
        "TUMBLEWORD_WEB_PORT": str(port),
        "TUMBLEWORD_LOG_LEVEL": "DEBUG",
    }
    async with checked_discord() as discord, Bot(discord, tmp_path, **settings) as bot:
        yield Table(await bot.start())
    assert not [line for line in bot.errors if "[ERROR" in line and "discord.shard" not in line]


async def links(table, player, message):
    answer = await table.discord.press(player, message, TOUCH).answer()
    assert answer.private
    assert "expires" in answer.text
    return [component["url"] for component in _walk(answer.components) if "url" in component]


async def play(phone, title, bot):
    """One move that the server has to answer."""
    if "puzzle" in title:
        await phone.agree_to("Give up")
        await phone.sees("The answer")
    elif "board" in title:
        await phone.press("Start")
        await phone.sees(title, ".play h1")
        [(legal,)] = bot.rows("SELECT legal FROM round_words")
        await phone.find(word := next(filter(EN.lexicon.offers, legal.split())))
        await phone.agree_to("End")
        await phone.sees(word, ".review")
    else:
        [(targets,)] = bot.rows("SELECT targets FROM hunts")
        await phone.find(targets.split()[0])


def listening(bot):
    return [c.laddr.ip for c in bot.process.net_connections() if c.status == psutil.CONN_LISTEN]


async def test_a_browser_and_a_chat_player_strike_each_others_word(table, new_phone):
    assert listening(table.bot) == ["127.0.0.1"]
    board = await table.start(rounds=2)
    [link] = await links(table, table.bob, board)
    bob = await new_phone(link)
    await bob.find("stone", "cats")
    await table.enter("stone quid")
    assert "Your 3 words" in (await table.enter("note", table.bob)).text
    await bob.sees("note", ".chips")

    await table.bot.kill()
    await bob.sees("Reconnecting")
    await bob.swipe("ride")
    await table.bot.start()
    await bob.sees("4 words")
    await table.stop()
    await expect(bob("s")).to_have_text(["stone", "stone"])
    await bob.sees("You lead")
    assert "**Bob** · 3 points" in (await table.results()).text

    await bob.press("Next round")
    await bob.sees("round 2 of 2")
    await bob.screenshot("countdown")
    await until(lambda: "Make words" in table.channel.public[-1].text)
    await until(lambda: "Get ready" not in table.channel.public[-1].text)
    await bob.sees("round 2 of 2", ".play")
    assert await table.bot.stop() == 0
    assert link.partition("#")[2] not in table.bot.log + table.bot.printed


async def test_puzzles_and_dailies_have_links_and_the_page_outlives_discord(table, new_phone):
    discord, alice = table.discord, table.alice
    post = await discord.slash(alice, table.channel, "puzzle new", size=3).answer()
    hub = await discord.slash(alice, table.channel, "daily").answer()
    addresses = await links(table, alice, post) + await links(table, alice, hub)
    titles = ["Logic puzzle", "Daily board", "Daily puzzle", "Daily hunt"]
    phone = await new_phone()
    for address, title in zip(addresses, titles, strict=True):
        await phone.page.goto(address)
        await phone.sees(title)
        await play(phone, title, table.bot)

    await phone.page.goto(*await links(table, alice, await table.start()))
    await phone.sees("Boggle", ".play h1")
    discord.fail("login", None, error(403), ALWAYS)
    discord.gateway.outage += ["refused", "dropped"]
    discord.gateway.sessions[0].cut()
    await table.logged("afresh")
    await phone.swipe("stone")
    await until(lambda: table.saved_words() == ["stone"])
    assert await table.bot.stop() == 0


async def test_with_no_address_there_is_no_port_and_no_button(tmp_path):
    async with checked_discord() as discord, Bot(discord, tmp_path) as bot:
        board = await Table(await bot.start()).start()
        assert not board.button(TOUCH)
        assert listening(bot) == []


async def test_a_duel_is_played_on_the_page_and_its_result_comes_there(table, new_phone):
    discord = table.discord
    post = await discord.slash(table.alice, table.channel, "boggle duel").answer()
    phones = []
    for player in (table.alice, table.bob):
        board = await discord.press(player, post, "Play").answer()
        phones.append(await new_phone(*await links(table, player, board)))
        await phones[-1].sees("Duel", ".play")
        [(legal,)] = table.bot.rows("SELECT legal FROM round_words LIMIT 1")
        await phones[-1].find(min(legal.split(), key=len))
        await discord.press(player, board, "Finish now").answer()
        if player is table.alice:
            await phones[0].sees("when you have both played")
            await expect(phones[0]("body")).not_to_contain_text("Nobody found")
    for phone in phones:
        await phone.sees("Nobody found")
        await expect(phone("s")).to_have_count(2)
    await phones[0].screenshot("duel")
