"""What a page is told of a round. Before the end, that is a Scene and the player's RoundReceipt."""

from collections.abc import Iterable
from datetime import date

from bot.games.rounds.finished.results import Results
from bot.games.rounds.playing.live import GRACE_SECONDS
from bot.games.rounds.playing.scene import Scene
from bot.games.rounds.wording import how_to_play, team_name, title, when_revealed
from bot.web.views.language import language_view, spellings
from bot.web.views.verdicts import Json, too_late, verdict_view
from core.board.scoring import longest_first
from core.games.rounds.modes import Mode, Standing
from core.games.rounds.par import AT_PAR
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round, RoundKind
from core.games.shared.places import places
from core.games.shared.referee import Verdict
from core.games.shared.wording import HELPED
from core.i18n import short_date, tr
from core.language import Language

RUNNERS_SHOWN, TEAM_WORDS_SHOWN, LISTS_SHOWN = 12, 40, 30


def key_of(round_: Round) -> str:
    return f"round-{round_.id}"


def _tiles(round_: Round) -> Json:
    is_scramble = round_.game is RoundKind.SCRAMBLE
    return {"tiles": round_.board.tiles, "width": 0 if is_scramble else round_.board.width}


def _veiled(words: Iterable[str], language: Language) -> list[str]:
    """Those that chat would put behind a spoiler."""
    blocklist = language.blocklist
    return sorted(word for word in words if word in blocklist)


def ready_view(day: date) -> Json:
    return {"view": "ready", "key": f"day-{day}", "day": short_date(day)}


def round_view(scene: Scene, mine: RoundReceipt) -> Json:
    round_ = scene.round
    return {
        "view": "round" if scene.is_revealed else "countdown",
        "key": key_of(round_),
        "title": title(round_),
        "language": language_view(round_.language),
        "rules": how_to_play(round_),
        "startsAt": round_.started_at,
        "seconds": round_.seconds,
        "grace": GRACE_SECONDS,
        "isSecret": round_.has_secret_rivals,
        "goals": round_.goals if round_.mode is Mode.COOP else [],
        "board": _tiles(round_) if scene.is_revealed else None,
        **own_list(mine, scene),
    }


def own_list(mine: RoundReceipt, scene: Scene) -> Json:
    """It is laid over `progress`, and adds what only the player's own team may see."""
    points, language = mine.round.scoring.points, mine.round.language
    shared = [*reversed(mine.team_list)] if mine.team else scene.team_words
    team = shared[:TEAM_WORDS_SHOWN]
    return {
        "team": _team(mine.team),
        "par": mine.par,
        "teamCount": len(shared),
        "teamWords": team,
        "veiled": _veiled(team, language),
        "words": [(word, points(word)) for word in mine.words],
        "fine": mine.fine,
        "notice": " ".join(mine.notices),
        "spellings": spellings([*mine.words, *team], language),
    }


def progress(scene: Scene, player: int) -> Json:
    team = scene.team_words[:TEAM_WORDS_SHOWN]
    return {
        "endsAt": scene.round.ends_at,
        "players": len(scene.runners),
        "runners": [
            {
                "name": each.name,
                "words": each.words,
                "points": each.points,
                "team": _team(each.team),
                "par": each.par,
                "you": each.id == player,
            }
            for each in scene.runners[:RUNNERS_SHOWN]
        ],
        "teamCount": len(scene.team_words),
        "teamWords": team,
        "veiled": _veiled(team, scene.round.language),
        "spellings": spellings(team, scene.round.language),
    }


def verdict_of(receipt: RoundReceipt) -> Json:
    # A word may have come in time, and be sent again only because its verdict was lost.
    if receipt.is_late and Verdict.ALREADY_YOURS not in receipt.verdicts:
        return too_late()
    return verdict_view(receipt) | {"points": receipt.face_value}


def results_view(results: Results, player: int) -> Json:
    round_ = results.round
    is_secret = round_.is_attempt
    table = _table(results, player)
    longest = None if is_secret else round_.hidden_word or results.longest
    missed = [] if is_secret else results.missed
    rare = [] if is_secret else longest_first(results.listed - results.found - {*missed})
    shown = [*results.found, *missed, *rare, *filter(None, [longest])]
    return {
        "view": "results",
        "language": language_view(round_.language),
        "spellings": spellings(shown, round_.language),
        "key": key_of(round_),
        "title": title(round_),
        "board": _tiles(round_),
        "table": table,
        "teams": _teams(results, player),
        "players": len(results.match_totals or results.standings),
        "notice": tr(HELPED) if any(row["you"] and row["isHelped"] for row in table) else "",
        "teamCount": len(results.found),
        "atPar": AT_PAR if round_.mode is Mode.HANDICAP else None,
        "matchRound": round_.match_round,
        "matchLength": round_.match_length,
        "goal": round_.goals[0] if round_.mode is Mode.COOP else None,
        "found": len(results.found & results.listed),
        "possible": len(results.listed),
        "longest": longest,
        "missed": None if is_secret else missed,
        "secret": when_revealed(round_) if is_secret else "",
        "rare": rare,
        "veiled": _veiled(results.found, round_.language),
        "bestBefore": results.best_before,
        "isRanked": round_.ranked,
    }


def _table(results: Results, player: int) -> list[Json]:
    """A helped player comes last with no place. In co-op and in teams, no player has one."""
    round_, standings = results.round, {each.player: each for each in results.standings}
    aside = [] if results.match_totals else [s.player for s in results.standings if s.is_helped]
    has_places = not round_.teams and round_.mode is not Mode.COOP
    totals = {s.player: s.points for s in results.standings} if round_.teams else results.totals
    place_of = places({each: totals[each] for each in totals if each not in aside})
    return [
        {
            "name": results.names[each],
            "you": each == player,
            "place": place_of.get(each) if has_places else None,
            "total": standings[each].points if each in aside else totals[each],
            "league": results.league_points.get(each, 0) if round_.venue.is_server else 0,
            **_list_of(standings.get(each) or Standing(each, 0, 0, 0, [], [], 0), results),
        }
        for row, each in enumerate([*place_of, *aside])
        if row < LISTS_SHOWN or each == player
    ]


def _list_of(standing: Standing, results: Results) -> Json:
    # As in play, where a word that someone else was known to have was never on the list.
    mates = {w for s in results.standings if s.team and s.team == standing.team for w in s.scored}
    unknown = {*standing.struck} - mates if results.round.mode.is_secret else ()
    return {
        "points": standing.points,
        "gain": standing.score,
        "par": standing.par,
        "team": _team(standing.team),
        "fine": standing.fine,
        "scored": standing.scored,
        "struck": standing.struck,
        "doubled": results.doubles_of(standing),
        "words": len(standing.scored) + len(unknown),
        "isHelped": standing.is_helped,
    }


def _teams(results: Results, player: int) -> list[Json]:
    totals = results.team_totals
    gains = results.by_team({s.player: s.score * (not s.is_helped) for s in results.standings})
    return [
        {
            "name": team_name(team),
            "you": results.team_of.get(player) == team,
            "place": place,
            "total": totals[team],
            "gain": gains[team],
            "members": [
                results.names[p] for p, theirs in results.team_of.items() if theirs == team
            ],
        }
        for team, place in places(totals).items()
    ]


def _team(team: int) -> str:
    return team_name(team) if team else ""
