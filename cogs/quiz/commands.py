"""/realorfake: spot the one real word."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import also_alone
from bot.chat.sending.game_messages import GameMessages
from bot.chat.sending.outbox import Rank
from bot.chat.sending.reply import DEFER_PUBLICLY, reply, say, update
from bot.games.quiz.service import POST_QUESTION, QUIZ_ENDED, Quizzes
from cogs.quiz.cards import question_card, reveal_card
from core.errors import Refusal
from core.games.quiz.rules import MAX_QUESTIONS
from core.games.quiz.turns import Quiz
from core.games.shared.wording import HELPED
from core.i18n import mark, tr
from core.language import language_named


class RealOrFake(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._quizzes = bot.app.games[Quizzes]
        self._messages = GameMessages(bot.outbox)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(QUIZ_ENDED, self._reveal)
        self.bot.app.listeners.add(POST_QUESTION, self._post)

    @app_commands.command(
        description=mark("A quick quiz: spot the one real word"), extras=DEFER_PUBLICLY
    )
    @also_alone
    @app_commands.describe(
        questions=mark("How many, with a running score"), language=ABOUT_LANGUAGE
    )
    async def realorfake(
        self,
        interaction: discord.Interaction,
        questions: Range[int, 1, MAX_QUESTIONS] = 1,
        language: LanguageOption | None = None,
    ) -> None:
        await self.ask(interaction, questions, language.code if language else "")

    @action("quiz", defer="public")
    async def ask(
        self, interaction: discord.Interaction, questions: int = 1, code: str = ""
    ) -> None:
        who = asker(interaction)
        language = language_named(code) if code else None
        await self._show(interaction, await self._quizzes.start(who, questions, language))

    @action("quiz_next", defer="public")
    async def ask_next(self, interaction: discord.Interaction, quiz_id: int) -> None:
        await self._show(interaction, await self._quizzes.following(asker(interaction), quiz_id))

    async def _show(self, interaction: discord.Interaction, quiz: Quiz) -> None:
        async def present() -> int | None:
            usual = await self.bot.app.venue_settings.language(asker(interaction))
            async with self.bot.audience.for_everyone(interaction):
                card = question_card(quiz, usual)
            message_id = await reply(interaction, card, private=False)
            self._messages.note(quiz.id, interaction, message_id)
            return message_id

        await self._quizzes.show(quiz.id, present)

    async def _post(self, quiz: Quiz) -> int:
        async with self.bot.audience.for_venue(quiz.guild_id):
            card = question_card(quiz, quiz.language)
        nonce = f"q{quiz.id:x}-{round(quiz.ends_at):x}"
        if message_id := await self.bot.outbox.post_once(quiz.channel_id, card, nonce):
            return message_id
        raise Refusal(
            tr("I cannot post there: give me View Channel and Send Messages in it first.")
        )

    @action("vote", defer="update")
    async def vote(self, interaction: discord.Interaction, quiz_id: int, choice: int) -> None:
        who = asker(interaction)
        quiz = await self._quizzes.find(who, quiz_id)
        word = quiz.question.words[choice]
        if await self._quizzes.choose(who, quiz, word):
            told = tr("Your vote: {word}. You can change it until time is up.", word=word.upper())
            await say(interaction, tr(HELPED) if self._quizzes.is_helped(quiz, who.id) else told)
        else:
            reveal = await self._quizzes.reveal(quiz)
            async with self.bot.audience.for_everyone(interaction):
                card = reveal_card(quiz, reveal)
            await update(interaction, card)

    async def _reveal(self, quiz_id: int) -> None:
        quiz = await self._quizzes.read(quiz_id)
        if self.bot.serves(quiz.guild_id):
            reveal = await self._quizzes.reveal(quiz)
            async with self.bot.audience.for_venue(quiz.guild_id):
                card = reveal_card(quiz, reveal)
            await self._messages.edit(
                quiz_id, quiz.channel_id, quiz.message_id, card, rank=Rank.RESULTS
            )
        self._messages.forget(quiz_id)
