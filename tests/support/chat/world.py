"""A simulated server to play in, and ways to read what the bot showed."""

import os
import re
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from pathlib import Path
from unittest.mock import patch

import discord

from bot.app import App
from bot.chat.client import Tumbleword
from bot.runtime.clock import Clock
from bot.settings import Settings
from bot.storage.database import open_database
from core.board import Board
from core.board.scoring import longest_first
from core.lexicon import FAMILIAR, shipped_lexicon
from core.solver import solve
from tests.support.chance import seeded_randoms

DAY = 86400
PHONE = {"width": 390, "height": 844}


class World:
    def __init__(self, path):
        self.path = path
        self.new_random = seeded_randoms()
        self.clock_error = 0
        self._databases = AsyncExitStack()
        self.user_locale = discord.Locale.british_english
        """Of every player's app. It differs from the server's, so that a mix-up can be seen."""

    async def new_bot(self):
        await self._databases.aclose()
        database = await self._databases.enter_async_context(open_database(self.path))
        settings = Settings(_env_file=None, database=self.path, shard_count=1)
        # SimCord moves discord.py's time alone. That never jumps, so it is not worth checking.
        clock = Clock(lambda: discord.utils.utcnow().timestamp() + self.clock_error, 1e9)
        self.bot = Tumbleword(settings, App(database, clock=clock, new_random=self.new_random))
        return self.bot

    def furnish(self, env):
        self.env = env
        self.guild = env.create_guild("Word Nerds")
        self.channel = self.guild.create_text_channel("games")
        self.alice, self.bob, self.cara = map(self.member, ("Alice", "Bob", "Cara"))
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        self.mod = self.member("Mod", roles=[self.guild.create_role("Mods", permissions=powers)])

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    async def restart(self, down_for=0):
        """Lose all memory, as a crash would, and come back after some seconds."""
        await self.env.settle()
        await self.bot.stop_work()
        for cog in list(self.bot.cogs):
            await self.bot.remove_cog(cog)
        await self.env.advance_time(down_for)
        await self.env.restart_bot(await self.new_bot())

    async def close(self):
        await self.bot.stop_work()
        await self._databases.aclose()

    def rows(self, sql, *parameters):
        with closing(sqlite3.connect(self.path)) as connection:
            return connection.execute(sql, parameters).fetchall()

    def latest_board(self):
        [(tiles, width)] = self.rows("SELECT tiles, width FROM rounds ORDER BY id DESC LIMIT 1")
        return Board(tuple(tiles.split()), width)

    def familiar_words(self, min_length=3):
        """Of the latest round's board, longest first."""
        lexicon = shipped_lexicon()
        words = solve(self.latest_board(), lexicon, min_length)
        return longest_first(word for word in words if lexicon.offers(word, FAMILIAR))

    def public(self, channel=None):
        """The messages that everyone in the channel can see."""
        return [m for m in (channel or self.channel).history() if not m.flags.ephemeral]

    async def enter(self, player, message, words):
        """Press Enter words, and send the box."""
        box = await player.click(message, label="Enter words")
        return await player.submit_modal(box, {"words": words})

    async def lists(self, results):
        """Everyone's words, from the All lists button."""
        return text_of(await under_more(self.cara, results, "All lists"))

    async def screenshot(self, name, target, viewer=None, channel=None):
        """Draw a message or modal at phone width into $SCREENSHOTS, if that is set."""
        if not (folder := os.environ.get("SCREENSHOTS")):
            return
        from playwright.async_api import BrowserType

        launch = BrowserType.launch

        def launch_chromium(self):
            quiet = ["--disable-background-networking", "--disable-component-update"]
            return launch(self, executable_path=shutil.which("chromium"), args=quiet)

        Path(folder).mkdir(parents=True, exist_ok=True)
        viewers = [viewer or self.alice]
        with patch.object(BrowserType, "launch", launch_chromium):
            async with self.env.preview(channel or self.channel, viewers=viewers, **PHONE) as page:
                path = Path(folder, f"{name}.png")
                await page.screenshot(path, target=target, allow_incomplete=True)


async def more(player, results):
    """The private card behind the More button of some results."""
    return (await player.click(results, label="More")).response


async def under_more(player, results, label):
    return await player.click(await more(player, results), label=label)


def components(shown):
    """Every component of an interaction's result, a modal or a message, as Discord gets it."""
    if hasattr(shown, "followups"):
        modal = shown.modal
        top = modal["components"] if modal else [shown.response, *shown.followups][-1].components
    else:
        top = [c if isinstance(c, dict) else c.to_dict() for c in shown.components]

    def walk(component):
        yield component
        nested = component.get("component"), component.get("accessory")
        for child in (*component.get("components", ()), *filter(None, nested)):
            yield from walk(child)

    return [component for each in top for component in walk(each)]


def text_of(shown):
    return "\n".join(c["content"] for c in components(shown) if "content" in c)


def labels(shown):
    return [c["label"] for c in components(shown) if c["type"] == 2]


def words_in(shown):
    return set(re.findall(r"[a-z]+", text_of(shown).lower()))


def remove_the_bot(world):
    world.env.backend.guilds.pop(world.guild.id)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
