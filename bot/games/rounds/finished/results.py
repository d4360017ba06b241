"""How a finished round went."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.games.league.results import Contest, read_earned
from bot.games.rounds.queries import duels, outcomes, rounds, standings
from bot.games.rounds.queries.history import read_pasts
from bot.games.rounds.queries.matches import read_match_teams, read_match_totals
from bot.games.shared.names import read_names
from bot.storage.database import Reader
from core.board.scoring import longest_first
from core.errors import Refusal
from core.games.rounds.honours import Honour, highlight, honours, own_honours
from core.games.rounds.modes import Mode, Standing
from core.games.rounds.round import Round
from core.i18n import tr
from core.language.offensive import reads_as_offensive
from core.lexicon import Lexicon
from core.venue import COMPUTER_ID


@dataclass(frozen=True, slots=True)
class Results:
    round: Round
    standings: list[Standing]
    names: dict[int, str]
    legal: frozenset[str]
    found: frozenset[str]
    missed: list[str]
    """Familiar words that nobody found, best first."""
    longest: str | None
    """The longest word found that is fit to show, or else the best one missed."""
    match_totals: dict[int, int]
    listed: frozenset[str] = frozenset()
    """The legal words that may be shown. Counts go by these, so that they agree with the list."""
    honours: list[Honour] = field(default_factory=list)
    refused: dict[int, list[str]] = field(default_factory=dict)
    """Each player's words that the tiles spell, but that did not count."""
    is_solo: bool = False
    """Whether it was ranked but played alone, and so counts in the player's own stats only."""
    best_before: int | None = None
    """A lone player's personal best until this round."""
    league_points: dict[int, int] = field(default_factory=dict)
    """What it earned each player. None yet on a daily board, where it changes as others play."""
    own_honours: list[Honour] = field(default_factory=list)
    """For outdoing themselves: at most one for each player."""
    team_of: dict[int, int] = field(default_factory=dict)
    """Of everyone in the match."""
    duel_wins: dict[int, int] = field(default_factory=dict)
    """In a duel, how often each has beaten the other."""

    @property
    def highlight(self) -> Honour | None:
        return highlight(self.standings, self.own_honours + self.honours)

    @property
    def totals(self) -> dict[int, int]:
        """What each player is placed by, in the match so far if there is one."""
        return self.match_totals or {s.player: s.score * (not s.is_helped) for s in self.standings}

    @property
    def team_totals(self) -> dict[int, int]:
        return self.by_team(self.totals)

    def doubles_of(self, player: Standing) -> list[str]:
        """Their words that scored double, in a friendly round."""
        if self.round.mode is not Mode.FRIENDLY:
            return []
        rivals = (s for s in self.standings if s.player != player.player)
        shared = {w for s in rivals if player.is_harmless or not s.is_harmless for w in s.scored}
        return [word for word in player.scored if word not in shared]

    def by_team(self, scores: Mapping[int, int]) -> dict[int, int]:
        """Each member has their team's score, but for one who was helped."""
        teams = dict.fromkeys(sorted(set(self.team_of.values())), 0)
        for player, team in self.team_of.items():
            teams[team] = max(teams[team], scores.get(player, 0))
        return teams


def longest_to_show(longest_words_first: Sequence[str], lexicon: Lexicon) -> str | None:
    return next((word for word in longest_words_first if word not in lexicon.blocked), None)


def _fit_to_list(legal: frozenset[str], found: frozenset[str], lexicon: Lexicon) -> frozenset[str]:
    if len(lexicon):
        return legal - lexicon.blocked
    # Without its pack, a blocklist lacks the inflections.
    rude = {word for word in legal - found if reads_as_offensive(word, language=lexicon.language)}
    return legal - lexicon.blocked - rude


async def read_results(reader: Reader, round_id: int) -> Results:
    round_ = await rounds.read_round(reader, round_id)
    if round_.scored_at is None:
        raise Refusal(tr("That round is still being played."))
    lexicon = round_.language.lexicon_or_empty
    table = await standings.read_standings(reader, round_id)
    legal = (await rounds.read_solution(reader, round_id)).legal
    totals = await read_match_totals(reader, round_) if round_.match_length > 1 else {}
    misses = await outcomes.read_misses(reader, round_id)
    credit = await outcomes.read_credit(reader, round_id)
    found = frozenset(word for standing in table for word in (*standing.scored, *standing.struck))
    missed = sorted(
        (word for word in legal - found if lexicon.features(word)),
        key=lambda word: (-len(word), lexicon.tier(word), word),
    )
    unaided = [each for each in table if not each.is_helped and each.player != COMPUTER_ID]
    # Alone there is the personal best, and in co-op everyone's words are there to be copied.
    own = unaided if round_.ranked and len(table) > 1 and round_.mode is not Mode.COOP else []
    pasts = await read_pasts(reader, round_, (each.player for each in own)) if own else {}
    team_of = await read_match_teams(reader, round_) if round_.teams else {}
    return Results(
        round=round_,
        standings=table,
        names=await read_names(
            reader, round_.guild_id, [*totals, *team_of, *(s.player for s in table)]
        ),
        legal=legal,
        found=found,
        missed=missed,
        longest=longest_to_show(longest_first(found) + missed, lexicon),
        match_totals=totals,
        listed=_fit_to_list(legal, found, lexicon),
        honours=honours(unaided, lexicon),
        own_honours=own_honours(own, pasts, round_.scoring, lexicon),
        team_of=team_of,
        duel_wins=await duels.read_wins(reader, round_, [each.player for each in table]),
        # Format 3 kept every non-word as the same kind of miss, so the tiles are asked again.
        refused={
            player: longest_first(word for word in words if round_.board.spells(word))
            for player, words in misses.items()
        },
        is_solo=bool(credit and round_.ranked and not round_.is_for_the_table(credit.players)),
        league_points={} if round_.day else await read_earned(reader, contest_of(round_)),
        best_before=credit.best_before if credit else None,
    )


def contest_of(round_: Round) -> Contest:
    """All attempts at a daily board are one contest."""
    return Contest(round_.guild_id, round_.game, round_.day or str(round_.id))
