"""A round as someone asks for it."""

from dataclasses import dataclass

from core.board import Board
from core.errors import Refusal
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.modes import Mode
from core.games.rounds.round import Origin, Round, RoundKind
from core.games.rounds.teams import MAX_TEAMS, MIN_TEAMS
from core.i18n import tr
from core.language import Language

MIN_SECONDS, MAX_SECONDS = 10, 600


MAX_MATCH_LENGTH = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """What is None comes from the venue's settings."""

    game: RoundKind = RoundKind.BOGGLE
    origin: Origin = Origin.DEALT
    board: Board | None = None
    hide: str | None = None
    dice: str | None = None
    mode: Mode | None = None
    seconds: int | None = None
    match_id: int | None = None
    match_round: int = 1
    match_length: int = 1
    day: str | None = None
    duel_id: int | None = None
    rules_of: int | None = None
    """An earlier round on the same board, whose words and penalty hold for this one too."""
    players: tuple[int, ...] = ()
    """Those who are in it from the start."""
    countdown: int = 0
    """Seconds until its tiles are shown."""
    language: Language | None = None
    teams: int = 0
    team_of: tuple[tuple[int, int], ...] = ()
    """Players with their teams. Anyone else joins the smallest."""
    against: ComputerLevel | None = None

    def __post_init__(self) -> None:
        if self.teams and not MIN_TEAMS <= self.teams <= MAX_TEAMS:
            raise Refusal(
                tr("A round has from {least} to {most} teams.", least=MIN_TEAMS, most=MAX_TEAMS)
            )
        if self.teams and self.mode and not self.mode.suits_teams:
            raise Refusal(tr("Teams play classic, friendly or race, so choose one of those modes."))

    def mode_given(self, usual: Mode) -> Mode:
        return self.mode or (usual if usual.suits_teams or not self.teams else Mode.CLASSIC)

    @classmethod
    def after(cls, last: Round) -> "Request":
        """The next round of a match, or else the same again on fresh tiles."""
        goes_on = not last.ends_match
        return cls(
            game=last.game,
            origin=last.origin if last.is_dealt else Origin.DEALT,
            dice=last.dice,
            mode=last.mode,
            seconds=last.seconds,
            match_id=last.match if goes_on else None,
            match_round=last.match_round + 1 if goes_on else 1,
            match_length=last.match_length,
            language=last.language,
            teams=last.teams,
            against=last.against,
        )


def check_length(seconds: int | None, rounds: int) -> None:
    if not 1 <= rounds <= MAX_MATCH_LENGTH:
        raise Refusal(tr("A match has from 1 to {most} rounds.", most=MAX_MATCH_LENGTH))
    if seconds is not None and not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise Refusal(
            tr("A round lasts from {least} to {most} seconds.", least=MIN_SECONDS, most=MAX_SECONDS)
        )
