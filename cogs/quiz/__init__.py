"""/realorfake: spot the one real word."""

from collections.abc import Awaitable

import discord
from discord import app_commands, ui
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.audience import for_everyone, for_venue
from bot.chat.cards import text
from bot.chat.cards.actions import action, button, main_button
from bot.chat.cards.card import Card
from bot.chat.cards.times import due
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import also_alone
from bot.chat.sending.outbox import Rank
from bot.chat.sending.posts import Posts
from bot.chat.sending.reply import patiently, reply, say, update
from bot.games.quiz.service import POINTS, QUIZ_ENDED, Quizzes, Reveal, Tally
from core.games.quiz.turns import MAX_QUESTIONS, Quiz, Turn
from core.games.shared.wording import say_points
from core.i18n import mark, tr, trc, trn
from core.language import EN, Language, language_named
from core.tools.define.definition import wiktionary_url

VOTERS_LIMIT = 600
_TALLIES_SHOWN = 10
_WINNERS_LIMIT = 120


class RealOrFake(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._quizzes = bot.app.games[Quizzes]
        self._posts = Posts(bot.outbox)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(QUIZ_ENDED, self._reveal)

    @app_commands.command(description=mark("A quick quiz: spot the one real word"))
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

    @action("quiz")
    async def ask(
        self, interaction: discord.Interaction, questions: int = 1, code: str = ""
    ) -> None:
        who = asker(interaction)
        language = language_named(code) if code else None
        await self._show(interaction, self._quizzes.start(who, questions, language))

    @action("quiz_next")
    async def ask_next(self, interaction: discord.Interaction, quiz_id: int) -> None:
        await self._show(interaction, self._quizzes.following(asker(interaction), quiz_id))

    async def _show(self, interaction: discord.Interaction, asking: Awaitable[Quiz]) -> None:
        quiz = await patiently(interaction, "public", asking)

        async def present() -> int | None:
            usual = await self.bot.app.venue_settings.language(asker(interaction))
            async with for_everyone(interaction):
                card = _question_card(quiz, usual)
            message_id = await reply(interaction, card, private=False)
            self._posts.note(quiz.id, interaction, message_id)
            return message_id

        await self._quizzes.show(quiz.id, present)

    @action("vote")
    async def vote(self, interaction: discord.Interaction, quiz_id: int, choice: int) -> None:
        who = asker(interaction)
        quiz = await self._quizzes.find(who, quiz_id)
        word = quiz.question.words[choice]
        if await patiently(interaction, "update", self._quizzes.choose(who, quiz, word)):
            await say(
                interaction,
                tr("Your vote: {word}. You can change it until time is up.", word=word.upper()),
            )
        else:
            reveal = await self._quizzes.reveal(quiz)
            async with for_everyone(interaction):
                card = _reveal_card(quiz, reveal)
            await update(interaction, card)

    async def _reveal(self, quiz_id: int) -> None:
        quiz = await self._quizzes.read(quiz_id)
        if self.bot.serves(quiz.guild_id):
            reveal = await self._quizzes.reveal(quiz)
            async with for_venue(self.bot, quiz.guild_id):
                card = _reveal_card(quiz, reveal)
            await self._posts.edit(
                quiz_id, quiz.channel_id, quiz.message_id, card, rank=Rank.RESULTS
            )
        self._posts.forget(quiz_id)


def _question_card(quiz: Quiz, usual: Language) -> Card:
    choices = [button(w.upper(), "vote", quiz.id, n) for n, w in enumerate(quiz.question.words)]
    turn, heading = quiz.turn, tr("Real or fake?")
    if turn.questions > 1:
        heading = tr("Real or fake? {number} of {total}", number=turn.number, total=turn.questions)
    if quiz.language != usual:
        heading += f" · {quiz.language.name}"
    return Card(
        f"## {heading}\n" + tr("One is a real word. I made up the others."),
        choices[:2],
        choices[2:],
        # Translators: {when} is as in “in 20 seconds, at 16:20:30”. It is the bot that answers.
        "-# " + tr("Votes are secret. Answer {when}.", when=due(quiz.ends_at)),
    )


def _reveal_card(quiz: Quiz, reveal: Reveal) -> Card:
    turn, language = quiz.turn, quiz.language
    spelt, lines = language.spelling(reveal.answer), []
    for word, voters in reveal.voters.items():
        names = text.listed([text.name(name) for name in voters], VOTERS_LIMIT)
        if word == reveal.answer:
            winners = tr("+{points} to {names}", points=POINTS, names=names)
            # Translators: nobody chose the real word.
            lines.append(f"✅ **{spelt}** · " + (winners if voters else tr("nobody!")))
        else:
            # Translators: a fake word fooled these players.
            fooled = tr("fooled {names}", names=names)
            lines.append(f"❌ {word} · {fooled}" if voters else f"❌ {word}")
    # Translators: “Another” asks for another question.
    again = tr("Play again") if turn.questions > 1 else trc("quiz", "Another")
    onward = (
        main_button(again, "quiz", turn.questions, language.code)
        if turn.is_last
        else main_button(tr("Next question"), "quiz_next", quiz.id)
    )
    meaning = (
        button(tr("Meaning"), "meanings", reveal.answer)
        if language == EN
        else ui.Button(label=tr("Wiktionary"), url=wiktionary_url(spelt, language))
    )
    return Card(
        "## " + tr("{word} is real", word=spelt.upper()),
        reveal.meaning and text.plain(reveal.meaning),
        "\n".join(lines),
        _running_score(turn, reveal.tallies) if turn.questions > 1 else None,
        [onward, meaning],
    )


def _running_score(turn: Turn, tallies: list[Tally]) -> str:
    lines = [
        f"{text.medal(place, points)} {text.name(name)} · {say_points(points)}"
        for place, name, points in tallies[:_TALLIES_SHOWN]
    ]
    if more := len(tallies) - len(lines):
        lines.append("-# " + trn("and {count} more", "and {count} more", more))
    return "\n".join([f"### {_state_of_play(turn, tallies)}", *lines])


def _state_of_play(turn: Turn, tallies: list[Tally]) -> str:
    if not turn.is_last:
        # Translators: the score after so many questions.
        return tr("After {number} of {total}", number=turn.number, total=turn.questions)
    if len(tallies) == 1:
        right = tallies[0].points // POINTS
        return trn(
            "{count} of {total} right", "{count} of {total} right", right, total=turn.questions
        )
    winners = [text.name(name) for place, name, points in tallies if place == 1 and points]
    if len(winners) > 1:
        return tr("{names} tie!", names=text.listed(winners, _WINNERS_LIMIT))
    return tr("{name} wins!", name=winners[0]) if winners else tr("Nobody scored")


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(RealOrFake(bot))
