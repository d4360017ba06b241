"""/realorfake: spot the one real word."""

import asyncio
import logging
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.quizzes import POINTS, Quizzes, Reveal
from bot.meanings import open_wordnet
from bot.storage import quizzes as stored
from bot.storage.quizzes import Quiz
from bot.storage.retry import if_possible, until_saved
from bot.ui import text
from bot.ui.actions import action, button, main_button
from bot.ui.card import Card
from bot.ui.cooldown import Cooldown
from bot.ui.failures import UNREACHABLE, brief
from bot.ui.people import player, server_id
from bot.ui.reply import patiently, reply, say, update

log = logging.getLogger(__name__)

VOTERS_LIMIT = 600


class RealOrFake(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        wordnet = open_wordnet(bot.settings.wordnet)
        self._quizzes = Quizzes(bot.database, bot.lexicon, wordnet, bot.clock)
        self._asking = Cooldown(6, 60)

    async def cog_load(self) -> None:
        for quiz in await stored.unrevealed_quizzes(self.bot.database):
            self._schedule(quiz, None)

    @app_commands.command(description="A quick quiz: spot the one real word")
    async def realorfake(self, interaction: discord.Interaction) -> None:
        await self.ask(interaction)

    @action("quiz")
    async def ask(self, interaction: discord.Interaction) -> None:
        self._asking.check(interaction)
        asking = self._quizzes.ask(server_id(interaction), interaction.channel_id or 0)
        quiz = await patiently(interaction, "public", asking)
        try:
            message_id = await reply(interaction, _question_card(quiz), private=False)
        except Exception:
            freeing = until_saved(lambda: stored.delete_quiz(self.bot.database, quiz.id))
            self.bot.background.spawn(freeing, f"undoing of quiz {quiz.id}")
            raise
        self._schedule(replace(quiz, message_id=message_id), interaction)
        noting = stored.set_message(self.bot.database, quiz.id, message_id)
        await if_possible(noting, f"The message of quiz {quiz.id}")

    @action("vote")
    async def vote(self, interaction: discord.Interaction, quiz_id: int, choice: int) -> None:
        quiz = await stored.read_quiz(self.bot.database, quiz_id)
        word = quiz.question.words[choice]
        voting = self._quizzes.vote(quiz, player(interaction), word)
        if await patiently(interaction, "update", voting):
            await say(
                interaction, f"Your vote: {word.upper()}. You can change it until time is up."
            )
        else:
            await update(interaction, _reveal_card(await self._quizzes.reveal(quiz)))

    def _schedule(self, quiz: Quiz, asked: discord.Interaction | None) -> None:
        self.bot.background.spawn(self._reveal_when_due(quiz, asked), f"quiz {quiz.id}")

    async def _reveal_when_due(self, quiz: Quiz, asked: discord.Interaction | None) -> None:
        await asyncio.sleep(quiz.ends_at - self.bot.clock())
        card = _reveal_card(await until_saved(lambda: self._quizzes.reveal(quiz)))
        shown = asked and await _edit_answer(asked, card)
        if not shown and quiz.message_id and self.bot.serves(quiz.guild_id):
            await self.bot.outbox.edit(quiz.channel_id, quiz.message_id, card)
        await until_saved(lambda: stored.set_revealed(self.bot.database, quiz.id))


async def _edit_answer(asked: discord.Interaction, card: Card) -> bool:
    """Through the command, which works even where the bot may not post."""
    try:
        await asked.edit_original_response(view=card.build(attach=False)[0])
    except UNREACHABLE as error:
        log.warning("A quiz could not be revealed through its command: %s", brief(error))
        return False
    return True


def _question_card(quiz: Quiz) -> Card:
    choices = [button(w.upper(), "vote", quiz.id, n) for n, w in enumerate(quiz.question.words)]
    return Card(
        "## Real or fake?\nOne is a real word. I made up the others.",
        choices[:2],
        choices[2:],
        f"-# Votes are secret. Answer {text.countdown(quiz.ends_at)}.",
    )


def _reveal_card(reveal: Reveal) -> Card:
    lines = []
    for word, voters in reveal.voters.items():
        names = text.listed([text.name(name) for name in voters], VOTERS_LIMIT)
        if word == reveal.answer:
            lines.append(f"✅ **{word}** · " + (f"+{POINTS} to {names}" if voters else "nobody!"))
        else:
            lines.append(f"❌ {word}" + (f" · fooled {names}" if voters else ""))
    return Card(
        f"## {reveal.answer.upper()} is real",
        reveal.meaning and text.plain(reveal.meaning),
        "\n".join(lines),
        [main_button("Another", "quiz"), button("Meaning", "meanings", reveal.answer)],
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(RealOrFake(bot))
