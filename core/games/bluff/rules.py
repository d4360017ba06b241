"""One word of a game of Bluff: its phases, limits and points."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from core.language import Language

FEWEST_WRITERS, MOST_WRITERS = 3, 10
USUAL_WORDS, MOST_WORDS = 3, 5
MOST_CHARACTERS = 100
FOR_A_VOTE, FOR_THE_TRUTH = 1, 2


class Phase(StrEnum):
    WRITING = "writing"
    VOTING = "voting"
    BREAK = "break"
    """It has been scored, and the next word is to come."""
    OVER = "over"


SECONDS = {Phase.WRITING: 90, Phase.VOTING: 60, Phase.BREAK: 15, Phase.OVER: 0}
LAST_CALL_SECONDS = {Phase.WRITING: 8, Phase.VOTING: 3}
"""What is left once everyone has answered, in which somebody else can still join."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Bluff:
    id: int = 0
    guild_id: int
    channel_id: int
    language: Language
    words: int
    number: int = 1
    first_id: int | None = None
    """None for a game's first word itself."""
    spelling: str = ""
    truth: str | None = None
    """None for a made-up word."""
    true_choice: int | None = None
    phase: Phase = Phase.WRITING
    due_at: float = 0
    message_id: int | None = None

    @property
    def set_id(self) -> int:
        return self.first_id or self.id

    @property
    def word(self) -> str:
        return self.language.fold(self.spelling)

    @property
    def is_last(self) -> bool:
        return self.number >= self.words

    @property
    def takes_answers(self) -> bool:
        return self.phase in (Phase.WRITING, Phase.VOTING)


class Hand(NamedTuple):
    """One player's part in one word. An empty one is that of someone who is waited for."""

    user_id: int
    meaning: str | None = None
    choice: int | None = None
    """The meaning's number in the vote. Those that read the same share one."""
    vote: int | None = None
    points: int | None = None
    """None until it is scored, and for someone who did not count."""


def all_have_answered(phase: Phase, hands: Sequence[Hand]) -> bool:
    if phase is Phase.WRITING:
        written = sum(bool(hand.meaning) for hand in hands)
        return written >= max(FEWEST_WRITERS, min(len(hands), MOST_WRITERS))
    return all(hand.vote for hand in hands if hand.meaning)


def votes_for(choice: int | None, hands: Sequence[Hand]) -> list[int]:
    return [hand.user_id for hand in hands if choice and hand.vote == choice]


def knows(hand: Hand, true_choice: int | None) -> bool:
    """Writing the true meaning is as good as spotting it."""
    return true_choice is not None and true_choice in (hand.choice, hand.vote)


def score(hands: Sequence[Hand], true_choice: int | None) -> dict[int, int]:
    """For all who took part."""

    def points(hand: Hand) -> int:
        fooled = [] if hand.choice == true_choice else votes_for(hand.choice, hands)
        return FOR_THE_TRUTH * knows(hand, true_choice) + FOR_A_VOTE * len(fooled)

    return {hand.user_id: points(hand) for hand in hands if hand.meaning or hand.vote}


def winner(hands: Sequence[Hand]) -> Hand | None:
    """`hands` are in the order of writing, and the earliest wins a tie."""
    liked = (hand for hand in hands if votes_for(hand.choice, hands))
    return max(liked, key=lambda hand: len(votes_for(hand.choice, hands)), default=None)
