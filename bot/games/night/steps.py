"""Reading a programme, and the steps that a night makes of rounds and quizzes."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.games.quiz.service import POST_QUESTION, Quizzes
from bot.games.rounds.events import POST_BOARD
from bot.games.rounds.playing.live import COUNTDOWN_SECONDS, GRACE_SECONDS
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.games.rounds.wording import GAME_NAMES, MODE_NAMES, MODE_RULES
from bot.games.shared.game import Game, Later, Shared, Step
from core.errors import Refusal, quoted
from core.games.quiz.turns import Quiz
from core.games.rounds.modes import Mode
from core.games.rounds.round import RoundKind
from core.i18n import one_of, tr
from core.venue import Asker

MOST_GAMES = 8
LOOK_SECONDS = 2
_ANSWER_SECONDS = 10
"""For reading a quiz's answer."""


@dataclass(frozen=True, slots=True)
class RoundStep:
    game: RoundKind
    mode: Mode
    seconds: int

    def title(self) -> str:
        return f"{tr(GAME_NAMES[self.game])} ({tr(MODE_NAMES[self.mode])})"

    def rule(self) -> str:
        return tr(MODE_RULES[self.mode])

    async def begin(self, shared: Shared, host: Asker, players: tuple[int, ...]) -> int:
        request = Request(game=self.game, mode=self.mode, seconds=self.seconds)
        request = replace(request, players=players, countdown=COUNTDOWN_SECONDS)
        return (await shared.games[Rounds].start(host, request)).id

    def in_play(self, shared: Shared, channel_id: int) -> int | None:
        round_ = shared.games[Rounds].in_channel(channel_id)
        return round_.id if round_ else None

    async def tend(self, shared: Shared, host: Asker, game_id: int) -> Later | Mapping[int, float]:
        rounds = shared.games[Rounds]
        round_ = await rounds.find(host, game_id)
        if rounds.is_in_play(game_id):
            if round_.message_id is None:
                [post] = shared.listeners.of(POST_BOARD)
                await rounds.show(round_, partial(post, round_))
            return Later(round_.ends_at + GRACE_SECONDS - shared.clock())
        if not round_.announced:  # Its own results come before the night's.
            return Later(LOOK_SECONDS)
        standings = await rounds.archive.standings(game_id) if round_.ranked else []
        return {each.player: -each.place for each in standings if not each.is_helped}


@dataclass(frozen=True, slots=True)
class QuizStep:
    questions: int

    def title(self) -> str:
        return tr("Real or fake")

    def rule(self) -> str:
        return tr("Spot the one real word among those that I made up.")

    async def begin(self, shared: Shared, host: Asker, players: tuple[int, ...]) -> int:
        quizzes = shared.games[Quizzes]
        return (await quizzes.host(host.venue.id, host.channel_id or 0, self.questions)).id

    def in_play(self, shared: Shared, channel_id: int) -> int | None:
        return shared.games[Quizzes].set_in(channel_id)

    async def tend(self, shared: Shared, host: Asker, game_id: int) -> Later | Mapping[int, float]:
        quizzes = shared.games[Quizzes]
        if (quiz := await quizzes.latest(game_id)) is None:
            return {}
        if quizzes.is_open(quiz):
            if quiz.id == game_id and quiz.message_id is None:
                await self._show(shared, quiz)
            return Later(quiz.ends_at - shared.clock())
        if 0 < (left := quiz.ends_at + _ANSWER_SECONDS - shared.clock()) <= _ANSWER_SECONDS:
            return Later(left)
        right = await quizzes.right_votes(quiz)
        if quiz.turn.is_last or not right:
            return right
        try:
            following = await quizzes.following(host, quiz.id)
        except Refusal:  # A player has just asked for it, or for a quiz of their own.
            return Later(LOOK_SECONDS)
        await self._show(shared, following)
        return Later(following.ends_at - shared.clock())

    async def _show(self, shared: Shared, quiz: Quiz) -> None:
        [post] = shared.listeners.of(POST_QUESTION)
        await shared.games[Quizzes].show(quiz.id, partial(post, quiz))


OWN_STEPS: Mapping[str, Step] = {
    "boggle": RoundStep(RoundKind.BOGGLE, Mode.HANDICAP, 120),
    "classic": RoundStep(RoundKind.BOGGLE, Mode.CLASSIC, 180),
    "friendly": RoundStep(RoundKind.BOGGLE, Mode.FRIENDLY, 120),
    "race": RoundStep(RoundKind.BOGGLE, Mode.RACE, 120),
    "scramble": RoundStep(RoundKind.SCRAMBLE, Mode.HANDICAP, 90),
    "quiz": QuizStep(3),
}
USUAL_PROGRAMME = ("boggle", "quiz", "scramble", "boggle")


def steps_of(games: Iterable[Game | type[Game]]) -> dict[str, Step]:
    """All that a programme can hold."""
    return {name: step for game in games for name, step in game.steps.items()}


def read_programme(typed: str, known: Collection[str]) -> tuple[str, ...]:
    names = tuple(re.findall(r"\w+", typed.casefold().replace("realorfake", "quiz")))
    for name in names:
        if name not in known:
            choices = one_of(sorted(known))
            raise Refusal(
                tr("A night has no game {name}: choose {games}.", name=quoted(name), games=choices)
            )
    if not 1 <= len(names) <= MOST_GAMES:
        raise Refusal(tr("A night has from 1 to {most} games.", most=MOST_GAMES))
    return names
