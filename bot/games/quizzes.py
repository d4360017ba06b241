"""The real-or-fake quiz: ask, take secret votes, reveal."""

import asyncio
from dataclasses import dataclass
from random import Random

from bot.background import Clock
from bot.storage import quizzes as stored
from bot.storage.database import Database
from bot.storage.members import Player, read_names
from bot.storage.quizzes import Quiz
from core.errors import Refusal
from core.lexicon import Lexicon
from core.quiz import Question, make_question
from core.wordnet import WordNet

SECONDS = 20
POINTS = 2


@dataclass(frozen=True, slots=True)
class Reveal:
    answer: str
    meaning: str | None
    voters: dict[str, list[str]]
    """For each word, in the order shown, the names of those who chose it."""


class Quizzes:
    def __init__(
        self, database: Database, lexicon: Lexicon, wordnet: WordNet | None, clock: Clock
    ) -> None:
        self._database = database
        self._lexicon = lexicon
        self._wordnet = wordnet
        self._clock = clock

    async def ask(self, guild_id: int, channel_id: int) -> Quiz:
        question = await asyncio.to_thread(self._question)
        ends_at = self._clock() + SECONDS
        quiz = await stored.add_quiz(self._database, guild_id, channel_id, question, ends_at)
        if quiz is None:
            raise Refusal(f"A quiz is running in this channel; it lasts only {SECONDS} seconds.")
        return quiz

    async def vote(self, quiz: Quiz, player: Player, word: str) -> bool:
        """False if time is up."""
        in_time = self._clock() <= quiz.ends_at
        return in_time and await stored.cast_vote(self._database, quiz, player, word)

    async def reveal(self, quiz: Quiz) -> Reveal:
        """Score the quiz if that has not been done, and say how it went."""
        await stored.score_quiz(self._database, quiz, POINTS)
        votes = await stored.read_votes(self._database, quiz.id)
        names = await read_names(self._database, quiz.guild_id, votes)
        words, answer = quiz.question
        voters = {word: [names[u] for u, vote in votes.items() if vote == word] for word in words}
        return Reveal(answer, await asyncio.to_thread(self._meaning, answer), voters)

    def _question(self) -> Question:
        if self._wordnet is None:
            return make_question(self._lexicon, Random())
        return make_question(self._lexicon, Random(), lambda word: bool(self._meaning(word)))

    def _meaning(self, word: str) -> str | None:
        return self._wordnet.short_meaning(word) if self._wordnet else None
