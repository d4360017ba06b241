"""A question that has been put to a channel."""

from dataclasses import dataclass
from typing import NamedTuple

from core.games.quiz.question import Question
from core.language import EN, Language


class Turn(NamedTuple):
    """A question's place in its set."""

    number: int = 1
    questions: int = 1
    first_id: int | None = None
    """None for the first question itself."""

    @property
    def is_last(self) -> bool:
        return self.number >= self.questions


ONLY_TURN = Turn()


@dataclass(frozen=True, slots=True)
class Quiz:
    id: int
    guild_id: int
    channel_id: int
    question: Question
    ends_at: float
    message_id: int | None
    turn: Turn = ONLY_TURN
    language: Language = EN

    @property
    def set_id(self) -> int:
        return self.turn.first_id or self.id

    @property
    def next_turn(self) -> Turn:
        return Turn(self.turn.number + 1, self.turn.questions, self.set_id)
