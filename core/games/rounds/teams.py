"""Putting players in teams, which are numbered from 1."""

from collections import Counter
from collections.abc import Mapping

MIN_TEAMS, MAX_TEAMS = 2, 4


def split(ratings: Mapping[int, int], teams: int, chosen: Mapping[int, int]) -> dict[int, int]:
    """Each player's team. The strongest still to be placed joins the smallest, weakest team."""
    team_of = dict(chosen)
    sizes, strengths = Counter(chosen.values()), Counter[int]()
    for player, team in chosen.items():
        strengths[team] += ratings[player]
    for player in sorted(ratings, key=lambda player: -ratings[player]):
        if player not in team_of:
            team = team_of[player] = min(
                range(1, teams + 1), key=lambda team: (sizes[team], strengths[team])
            )
            sizes[team] += 1
            strengths[team] += ratings[player]
    return team_of


def smallest_team(team_of: Mapping[int, int], teams: int) -> int:
    """The one for a latecomer."""
    return min(range(1, teams + 1), key=Counter(team_of.values()).__getitem__)


def side_of(player: int, team: int) -> tuple[int, int]:
    """Who competes as one: a team, or a player who has none."""
    return (team, 0) if team else (0, player)
