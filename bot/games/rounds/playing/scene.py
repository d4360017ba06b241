"""All that anyone may know of a round in play."""

from typing import NamedTuple

from bot.games.rounds.playing.live import LiveRound
from bot.games.shared.names import computer_name
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round
from core.venue import COMPUTER_ID


class Runner(NamedTuple):
    id: int
    name: str
    words: int
    points: int | None
    """None in a mode where scores are secret."""
    team: int = 0
    par: int | None = None


class Scene(NamedTuple):
    round: Round
    runners: list[Runner]
    """The leader first."""
    team_words: list[str]
    """In co-op, the latest first."""
    is_revealed: bool
    is_ending: bool
    seconds_left: float


def runners_of(live: LiveRound) -> list[Runner]:
    round_, runners = live.round, []
    computer = {COMPUTER_ID: computer_name()} if round_.against else {}
    for player, name in (live.players | computer).items():
        words, points = live.words_of(player), None
        if round_.mode is Mode.RACE:
            points = max(0, round_.scoring.total(words) - live.fine_of(player))
        team = 0 if player in live.helped else live.team_of.get(player, 0)
        runners.append(Runner(player, name, len(words), points, team, live.pars.get(player)))
    return sorted(runners, key=lambda runner: (-(runner.points or 0), -runner.words))
