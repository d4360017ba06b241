"""The real-or-fake quiz: ask, take secret votes, reveal."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import ClassVar, NamedTuple

from bot.games.quiz import queries as stored
from bot.games.settings.queries import read_settings
from bot.games.shared.game import Game, Pitch, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.lifecycle import Ended, Lifecycle
from bot.games.shared.names import read_names
from bot.runtime.listeners import Event
from bot.runtime.rate_limit import RateLimit
from bot.storage.retry import until_saved
from core.errors import Refusal
from core.games.quiz.jargon import has_lay_meaning
from core.games.quiz.question import Question, question_in
from core.games.quiz.rules import MAX_QUESTIONS, POINTS, SECONDS
from core.games.quiz.secret import SecretChoices, word_ends
from core.games.quiz.turns import Quiz, Turn
from core.games.shared.places import places
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.language import Language
from core.venue import Asker, Player, Venue

QUIZ_ENDED = Ended()
POST_QUESTION = Event[[Quiz], Awaitable[int | None]]()
"""Chat is to show a question that no player asked for, and give the id of its message."""


class Tally(NamedTuple):
    place: int
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Reveal:
    answer: str
    meaning: str | None
    voters: dict[str, list[str]]
    """For each word, in the order shown, the names of those who chose it."""
    tallies: list[Tally] = field(default_factory=list)
    """The running score of its set, best first."""
    is_hosted: bool = False
    """Whether the bot runs its set, and so has more to follow. A restart forgets it."""


class _OpenQuiz(NamedTuple):
    quiz: Quiz
    secret: SecretChoices
    voters: set[int]

    def is_near(self, asker: Asker) -> bool:
        return self.quiz.guild_id == asker.venue.id or asker.id in self.voters


def _key(quiz: Quiz) -> str:
    return f"quiz {quiz.id}"


class Quizzes(Lifecycle, Game):
    noun = "quiz"
    ended = QUIZ_ENDED
    tables: ClassVar = {stored.GAME: mark("Real or fake")}
    pitches: ClassVar = (Pitch("realorfake", mark("Real or fake"), mark("spot the real word")),)

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._wordnet = shared.wordnet
        self._asking = RateLimit(6, 60)
        self._open: dict[int, _OpenQuiz] = {}
        self._ends: Counter[str] = Counter()
        self._hosted: dict[int, int] = {}
        """By venue, the latest set that the bot ran."""

    async def resume(self) -> None:
        for quiz in await stored.unrevealed_quizzes(self._database):
            self._track(quiz, await stored.read_votes(self._database, quiz.id))
            self._resume(quiz.id, quiz.ends_at, SECONDS)

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return [
            OpenGame(_key(each.quiz), each.quiz.ends_at, each.is_near(asker), each.secret)
            for each in self._open.values()
        ]

    def is_on_the_clock(self, user_id: int) -> bool:
        return any(user_id in each.voters for each in self._open.values())

    def is_hushed(self, asker: Asker, word: str) -> bool:
        """For every quiz, wherever it is. Most words are cleared at a glance by their ends."""
        return any(map(self._ends.get, word_ends(word))) or any(
            each.is_near(asker) and each.secret.hides(word) for each in list(self._open.values())
        )

    def unscored_since(self, venue_id: int) -> float:
        quizzes = (each.quiz for each in self._open.values())
        return min((quiz.ends_at for quiz in quizzes if quiz.guild_id == venue_id), default=inf)

    def is_helped(self, quiz: Quiz, user_id: int) -> bool:
        return self._shared.guard.has_helped(_key(quiz), user_id)

    def _track(self, quiz: Quiz, voters: Iterable[int] = ()) -> None:
        secret = SecretChoices(quiz.question)
        self._open[quiz.id] = _OpenQuiz(quiz, secret, set(voters))
        self._ends.update(secret.ends)

    async def start(
        self, asker: Asker, questions: int = 1, language: Language | None = None
    ) -> Quiz:
        """The first of that many. The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        if not 1 <= questions <= MAX_QUESTIONS:
            raise Refusal(tr("A quiz has 1 to {most} questions.", most=MAX_QUESTIONS))
        self._asking.check(asker.id)
        language = language or (await read_settings(self._database, asker.venue.id)).language
        return await self._ask(asker.venue.id, asker.channel_id or 0, Turn(1, questions), language)

    async def host(self, venue_id: int, channel_id: int, questions: int) -> Quiz:
        """As `start`, for a quiz that the bot runs by itself."""
        language = (await read_settings(self._database, venue_id)).language
        quiz = await self._ask(venue_id, channel_id, Turn(1, questions), language)
        self._hosted[venue_id] = quiz.id
        return quiz

    async def latest(self, set_id: int) -> Quiz | None:
        """The last question so far, whoever asked for it."""
        asked = await stored.read_set(self._database, set_id)
        return max(asked, key=lambda quiz: quiz.id, default=None)

    def is_open(self, quiz: Quiz) -> bool:
        return quiz.id in self._open

    def is_playing_in(self, channel_id: int) -> bool:
        return self.set_in(channel_id) is not None

    def set_in(self, channel_id: int) -> int | None:
        quizzes = (each.quiz for each in self._open.values())
        return next((quiz.set_id for quiz in quizzes if quiz.channel_id == channel_id), None)

    async def right_votes(self, quiz: Quiz) -> dict[int, int]:
        """Each voter's in its set, up to this question, which has closed."""
        await self._score(quiz.id)
        return await stored.count_right_votes(self._database, quiz)

    async def following(self, asker: Asker, quiz_id: int) -> Quiz:
        """The next question of its set. The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        if (last := await self.find(asker, quiz_id)).turn.is_last:
            raise Refusal(tr("That was the quiz's last question."))
        return await self._ask(last.guild_id, last.channel_id, last.next_turn, last.language)

    async def _ask(self, guild_id: int, channel_id: int, turn: Turn, language: Language) -> Quiz:
        earlier = await stored.read_set(self._database, turn.first_id) if turn.first_id else []
        if len(earlier) >= turn.number:
            raise Refusal(
                tr(
                    "Question {number} has been asked already: look further down.",
                    number=turn.number,
                )
            )
        question = await self._question(language, {q.question.answer for q in earlier}, guild_id)
        ends_at = self._clock() + SECONDS
        quiz = await stored.add_quiz(
            self._database, guild_id, channel_id, question, ends_at, turn, language
        )
        if quiz is None:
            raise Refusal(
                tr(
                    "A quiz is running in this channel; it lasts only {seconds} seconds.",
                    seconds=SECONDS,
                )
            )
        self._track(quiz)
        self._begin(quiz.id, ends_at)
        return quiz

    async def find(self, asker: Asker, quiz_id: int) -> Quiz:
        quiz = await self.read(quiz_id)
        if (quiz.guild_id, quiz.channel_id) != (asker.venue.id, asker.channel_id):
            raise Refusal(tr("That button is out of date: its quiz is no longer on record."))
        return quiz

    async def read(self, quiz_id: int) -> Quiz:
        """For the bot's own use: nobody's right to it is checked."""
        return await stored.read_quiz(self._database, quiz_id)

    async def vote(self, quiz: Quiz, player: Player, word: str, at: float | None = None) -> bool:
        """False if time is up. `at` is when the vote was made, if that was before now."""
        self._roster.check(quiz.guild_id, player.id)
        if quiz.id in self._open:
            self._open[quiz.id].voters.add(player.id)
        in_time = self._is_in_time(at, quiz.ends_at)
        return in_time and await stored.cast_vote(self._database, quiz, player, word)

    async def choose(self, asker: Asker, quiz: Quiz, word: str) -> bool:
        """Vote. False if the answer is due, as it is at once for someone who plays alone."""
        is_counted = await self.vote(quiz, asker.player, word, asker.at)
        if is_counted and asker.is_alone:
            await self._end(quiz.id)
        return is_counted and not asker.is_alone

    async def reveal(self, quiz: Quiz) -> Reveal:
        """Score the quiz if that has not been done, and say how it went."""
        await until_saved(partial(self._score, quiz.id))
        votes = await stored.read_votes(self._database, quiz.id)
        right = await stored.count_right_votes(self._database, quiz)
        names = await read_names(self._database, quiz.guild_id, [*votes, *right])
        tallies = [Tally(place, names[u], POINTS * right[u]) for u, place in places(right).items()]
        words, answer = quiz.question
        voters = {word: [names[u] for u, vote in votes.items() if vote == word] for word in words}
        meaning = (
            await asyncio.to_thread(self._meaning, answer) if quiz.language.has_meanings else None
        )
        is_hosted = self._hosted.get(quiz.guild_id) == quiz.set_id
        return Reveal(answer, meaning, voters, tallies, is_hosted)

    async def _question(self, language: Language, used: set[str], venue_id: int) -> Question:
        random = self._shared.new_random()
        if language.has_meanings:
            wordnet = self._wordnet
            is_explained = partial(has_lay_meaning, wordnet=wordnet) if wordnet else bool
            return await asyncio.to_thread(question_in, language, used, random, is_explained)
        # A model for each language would be too much for the bot's own process to keep.
        return await self._shared.workers.word_job(
            question_in, language, used, random, owner=venue_id
        )

    def _meaning(self, word: str) -> str | None:
        return self._wordnet.short_meaning(word) if self._wordnet else None

    async def _save_message(self, game_id: int, message_id: int) -> None:
        await stored.set_message(self._database, game_id, message_id)

    def _played_in(self, game_id: int) -> list[Venue]:
        return [Venue(self._open[game_id].quiz.guild_id)]

    def _on_closed(self, game_id: int) -> None:
        self._ends -= Counter(self._open.pop(game_id).secret.ends)

    async def _delete(self, game_id: int) -> None:
        await stored.delete_quiz(self._database, game_id)

    async def _score(self, game_id: int) -> None:
        quiz = await self.read(game_id)
        await stored.score_quiz(self._database, quiz, partial(self.is_helped, quiz))

    async def _save_announced(self, game_id: int) -> None:
        await stored.set_revealed(self._database, game_id)
