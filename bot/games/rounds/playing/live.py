"""What memory holds of a round in play. All of it can be rebuilt from the database."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from bot.games.rounds.playing.secrets import secrets_of
from core.games.rounds.computer import ComputerPlan, Find
from core.games.rounds.modes import Entry, Mode
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round
from core.games.rounds.teams import smallest_team
from core.games.shared.misses import Miss, fine
from core.games.shared.referee import HouseRules, Referee, Solution, Verdicts
from core.games.shared.spoilers import Secret
from core.venue import COMPUTER_ID, Asker, Venue

COUNTDOWN_SECONDS = 5
GRACE_SECONDS = 10
"""How long after time a list that was already being typed is still taken."""


@dataclass(slots=True)
class LiveRound:
    round: Round
    referee: Referee
    secrets: list[Secret]
    next_position: int = 0
    lists: dict[int, dict[str, None]] = field(default_factory=dict)
    typing: set[int] = field(default_factory=set)
    """Players with the entry box open, or who play by direct message."""
    closed: bool = False
    """Set before scoring is queued, so that no entry can be written behind it."""
    players: dict[int, str] = field(default_factory=dict)
    """The name of everyone who has joined, with or without a word."""
    dm_players: set[int] = field(default_factory=set)
    helped: set[int] = field(default_factory=set)
    """Those whom a word tool has helped. Their words take nothing from anyone."""
    told_late: set[int] = field(default_factory=set)
    """Those who have had a late list judged for free, and so get no more grace."""
    first_finders: dict[str, int] = field(default_factory=dict)
    """In order of finding."""
    misses: dict[int, dict[str, Miss]] = field(default_factory=dict)
    attending: dict[int, str] = field(default_factory=dict)
    """The names of those who have had its board before them on a page."""
    handed_in: set[int] = field(default_factory=set)
    """Those whose page has said, after time, that it has no more words."""
    team_of: dict[int, int] = field(default_factory=dict)
    team_lists: dict[int, dict[str, int]] = field(default_factory=dict)
    """Each team's words in order of finding, with who found them."""
    pars: dict[int, int] = field(default_factory=dict)
    to_find: list[Find] = field(default_factory=list)
    """What the computer has yet to enter. It is a player, though not one of `players`."""
    is_stopped: bool = False
    """Before its time, so that only those who may have words on the way are waited for."""

    @property
    def expects_words(self) -> bool:
        """From a box that is open, or a page that may be offline for a moment."""
        on_pages = self.players if self.round.venue == Venue.party() else self.attending
        return bool(self.typing or on_pages.keys() - self.handed_in)

    @classmethod
    def of(cls, round_: Round, solution: Solution, house: HouseRules) -> "LiveRound":
        """A round has stored its own words, so it can go on even if its pack has gone."""
        shortest, lexicon = round_.scoring.min_length, round_.language.lexicon_or_empty
        return cls(
            round_,
            Referee(round_.board, solution, shortest, lexicon, house),
            secrets_of(round_, solution.legal),
        )

    def record(self, entries: Iterable[Entry]) -> None:
        """Take in committed entries."""
        for player, word in entries:
            self.lists.setdefault(player, {})[word] = None
            if player not in self.helped:
                self.first_finders.setdefault(word, player)
                if team := self.team_of.get(player):
                    self.team_lists.setdefault(team, {}).setdefault(word, player)

    def seat_computer(self, plan: ComputerPlan) -> None:
        """After the people, so that it joins the smallest team."""
        self.to_find = [f for f in plan.finds if f.word not in self.lists.get(COMPUTER_ID, ())]
        self.give_team(COMPUTER_ID)
        if self.round.mode is Mode.HANDICAP:
            self.pars[COMPUTER_ID] = plan.par

    def give_team(self, player: int) -> bool:
        """True if they needed one."""
        if needs_one := bool(self.round.teams) and player not in self.team_of:
            present = {*self.players, COMPUTER_ID}
            playing = {each: team for each, team in self.team_of.items() if each in present}
            self.team_of[player] = smallest_team(playing, self.round.teams)
        return needs_one

    def team_list(self, player: int) -> dict[str, int]:
        return self.team_lists.get(self.team_of.get(player, 0), {})

    def known_finds(self, player: int) -> Mapping[str, int]:
        """The words that the player may know to have been found, with who was first."""
        return self.team_list(player) if self.round.mode.is_secret else self.first_finders

    def is_near(self, asker: Asker) -> bool:
        return self.round.guild_id == asker.venue.id or self.involves(asker.id)

    def involves(self, user_id: int) -> bool:
        return user_id in self.players or user_id == self.round.started_by

    def is_played_by(self, user_id: int) -> bool:
        """Starting a round for a channel is not yet joining it."""
        return self.involves(user_id) if self.round.channel_id is None else user_id in self.players

    def words_of(self, player: int) -> list[str]:
        words = self.lists.get(player, ())
        if player in self.helped or not (known := self.known_finds(player)):
            return list(words)
        return [word for word in words if known.get(word, player) == player]

    def fine_of(self, player: int) -> int:
        if not (misses := self.misses.get(player)):
            return 0
        return fine(misses.values(), len(self.lists.get(player, ())), self.round.penalty)

    def receipt(
        self, player: int, verdicts: Verdicts | None = None, seconds_left: float = 0
    ) -> RoundReceipt:
        return RoundReceipt(
            round=self.round,
            language=self.round.language,
            verdicts=verdicts or {},
            words=self.words_of(player),
            team_words=len(self.first_finders) if self.round.mode is Mode.COOP else None,
            team=self.team_of.get(player, 0),
            team_list=list(self.team_list(player)),
            par=self.pars.get(player),
            seconds_left=seconds_left,
            fine=self.fine_of(player),
            penalty=self.round.penalty,
            is_helped=player in self.helped,
        )
