"""A round's results on one phone screen: the winner, the table, a highlight, what next."""

import asyncio
from dataclasses import replace

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card, Picture
from bot.games.rounds.finished.results import Results
from bot.games.rounds.wording import team_name, title
from cogs.rounds.cards import picture, progress
from cogs.rounds.honours import badge, honour_line, names_of
from core.board import Board
from core.games.rounds.modes import Mode, Standing
from core.games.rounds.par import AT_PAR
from core.games.rounds.round import Ruling
from core.games.shared.places import places
from core.games.shared.wording import say_points
from core.i18n import mark, number, tr
from core.lexicon import Lexicon
from core.venue import NOBODY_ID

_MEMBERS_LIMIT = 400
_RULINGS = {
    Ruling.STOPPED_EARLY: mark("stopped before half time, so it counts on no leaderboard"),
    # Translators: said of a round that a moderator has cancelled.
    Ruling.VOID: mark("cancelled by a moderator"),
}


async def results_card(results: Results, lexicon: Lexicon, *, away: bool = False) -> Card:
    """`away` is for a player's direct messages, from where the next round cannot be started."""
    round_, highlight = results.round, results.highlight
    top = [f"## {_headline(results)}", _personal_best(results), _hidden_line(results, lexicon)]
    if round_.mode is Mode.COOP:
        top.append(progress(round_, len(results.found)))
    board = replace(await _picture(results, lexicon), beside="\n".join(filter(None, top)))
    notes = [honour_line(highlight, results) if highlight else ""]
    if round_.mode is Mode.HANDICAP:
        scale = tr("Reaching your par, the points you usually get, scores {score}.", score=AT_PAR)
        notes.append(f"-# {scale}")
    notes += [_duel_record(results), _footer(results)]
    if not len(lexicon):
        gone = tr("I no longer have the word list of this round, so words are shown as tiles.")
        notes.append(f"-# {gone}")
    if away and not round_.ends_match:
        notes.append(f"-# {tr('The next board will arrive here.')}")
    bottom = "\n".join(filter(None, notes))
    room = text.MESSAGE_LIMIT - text.size(board.beside + board.fallback + bottom) - 1
    again = main_button(
        tr("Play again") if round_.ends_match else tr("Next round"), "again", round_.id
    )
    if round_.duel_id:
        again = main_button(tr("Rematch"), "duel_again", round_.id)
    # At a game night, another round would only hold up the programme.
    is_hosted = round_.started_by == NOBODY_ID and round_.ends_match
    lacks_a_rival = round_.duel_id and len(results.standings) != 2
    return Card(
        board,
        _ranking(results, lexicon, room),
        bottom,
        [
            None if away or is_hosted or lacks_a_rival else again,
            button(tr("Coach"), "coach", round_.id),
            button(tr("My list"), "mine", round_.id, 0)
            if results.standings or results.refused
            else None,
            button(tr("More"), "more", round_.id),
        ],
        notice=f"{text.with_colon(title(round_))} {_headline(results)}",
    )


def word_line(standing: Standing, lexicon: Lexicon, limit: int) -> str:
    """Scoring words, then struck ones, which get a third of the room or whatever is left."""
    scored = text.veiled(standing.scored, lexicon.blocked, lexicon.language)
    struck = text.veiled(standing.struck, lexicon.blocked, lexicon.language)
    if not struck:
        return text.listed(scored, limit)
    room = limit - len(" ~~~~")
    first = text.listed(scored, room - min(room // 3, len(", ".join(struck))))
    return f"{first} ~~{text.listed(struck, room - len(first))}~~".lstrip()


def score_line(standing: Standing, results: Results) -> str:
    name = f"**{text.name(results.names[standing.player])}**"
    points = say_points(standing.points) + (f" (−{standing.fine})" if standing.fine else "")
    if standing.is_helped:
        return f"➖ {name} · {points} · {tr('used my word tools')}"
    if standing.team:
        return f"{name} · {points} · {team_name(standing.team)}"
    if standing.par:
        points = f"**{standing.score}** · " + tr(
            "{points}, par {par}", points=points, par=standing.par
        )
    return f"{_medal(results, standing.place, standing.score)}{name} · {points}"


def _medal(results: Results, place: int, score: int) -> str:
    """There is none where nobody has a rival."""
    has_rivals = results.round.mode is not Mode.COOP and len(results.totals) > 1
    return f"{text.medal(place, score)} " if has_rivals else ""


def _headline(results: Results) -> str:
    round_ = results.round
    is_match_over = bool(results.match_totals) and round_.ends_match
    scores = {s.player: s.score * (not s.is_helped) for s in results.standings}
    points = results.match_totals if is_match_over else scores
    if not points:
        return tr("Nobody played")
    if round_.mode is Mode.COOP:
        return tr("Goal reached!") if len(results.found) >= round_.goals[0] else tr("Not quite!")
    if round_.teams:
        points = results.by_team(points)
    most = max(points.values(), default=0)
    winners = [side for side, theirs in points.items() if theirs == most]
    names = ", ".join(map(team_name, winners)) if round_.teams else names_of(results, winners)
    if len(points) == 1:
        return tr("{name} scores {points}", name=names, points=most)
    if not most:
        return tr("Nobody scored")
    if len(winners) > 1:
        if is_match_over:
            return tr("The match is a tie: {names}", names=names)
        return tr("A tie: {names}", names=names)
    if round_.teams:
        names = tr("Team {name}", name=names)
    if is_match_over:
        return tr("{name} wins the match!", name=names)
    if results.match_totals:
        return tr("{name} takes round {number}", name=names, number=round_.match_round)
    return tr("{name} wins!", name=names)


def _personal_best(results: Results) -> str:
    if (before := results.best_before) is None or not results.standings:
        return ""
    if results.standings[0].points > before:
        return f"🏅 {tr('**A personal best!** It was {points}.', points=before)}"
    return tr("Your best is {points}.", points=before)


def _duel_record(results: Results) -> str:
    wins = [f"{text.name(results.names[p])} **{count}**" for p, count in results.duel_wins.items()]
    return f"⚔️ {tr('Duels won:')} {' · '.join(wins)}" if wins else ""


def _hidden_line(results: Results, lexicon: Lexicon) -> str:
    if not (word := results.round.hidden_word):
        return ""
    shown = text.standing_out(word, lexicon.language)
    line = tr("Hidden word: **{word}**", word=f"||{shown}||" if word in lexicon.blocked else shown)
    finders = [standing.player for standing in results.standings if word in standing.words]
    return (
        f"{line}\n{tr('Found by {names}', names=names_of(results, finders))}" if finders else line
    )


async def _picture(results: Results, lexicon: Lexicon) -> Picture:
    board, hidden = results.round.board, results.round.hidden_word
    word = hidden if hidden and hidden not in lexicon.blocked else results.longest
    if word is None or not isinstance(board, Board):
        return await picture(board)
    path = await asyncio.to_thread(board.trace, word)
    caption = tr("Arrows trace {word}.", word=text.standing_out(word, lexicon.language))
    return await picture(board, path or (), caption)


def _ranking(results: Results, lexicon: Lexicon, room: int) -> str:
    """A line for each player, with their best word unless that would push someone off the end."""
    if results.round.teams:
        return _team_ranking(results, room)
    standings = {standing.player: standing for standing in results.standings}
    if results.round.match_round > 1 and (totals := results.match_totals):
        say = number if results.round.mode is Mode.HANDICAP else say_points
        lines = {
            player: f"{_medal(results, place, totals[player])}"
            f"**{text.name(results.names[player])}** · {say(totals[player])}"
            f" (+{standings[player].score if player in standings else 0})"
            for player, place in places(totals).items()
        }
    else:
        lines = {player: score_line(standing, results) for player, standing in standings.items()}
    whole = "\n".join(
        line + _best_word(standings.get(player), lexicon) + badge(results, player)
        for player, line in lines.items()
    )
    return whole if text.size(whole) <= room else text.listed(list(lines.values()), room, "\n")


def _team_ranking(results: Results, room: int) -> str:
    """Under each team is what its members brought to this round."""
    totals, lines = results.team_totals, []
    idle = results.team_of.keys() - {standing.player for standing in results.standings}
    for team, place in places(totals).items():
        theirs = sorted((s for s in results.standings if s.team == team), key=lambda s: -s.points)
        line = (
            f"{text.medal(place, totals[team])} **{team_name(team)}** · {say_points(totals[team])}"
        )
        gain = f" (+{theirs[0].score if theirs else 0})" if results.round.match_round > 1 else ""
        members = [
            f"{text.name(results.names[s.player])} {s.points}{badge(results, s.player)}"
            for s in theirs
        ]
        members += sorted(
            f"{text.name(results.names[player])} 0"
            for player in idle
            if results.team_of[player] == team
        )
        lines.append(line + gain)
        if members:
            lines.append(f"-# {text.listed(members, _MEMBERS_LIMIT, ' · ')}")
    lines += [score_line(each, results) for each in results.standings if each.is_helped]
    return text.listed(lines, room, "\n")


def _best_word(standing: Standing | None, lexicon: Lexicon) -> str:
    if standing is None or standing.par:  # Its line is full already.
        return ""
    for words, strike in ((standing.scored, ""), (standing.struck, "~~")):
        if words:
            best = next((word for word in words if word not in lexicon.blocked), words[0])
            [shown] = text.veiled([best], lexicon.blocked, lexicon.language)
            return f" · {strike}{shown}{strike}"
    return ""


def _footer(results: Results) -> str:
    round_ = results.round
    parts = [title(round_)]
    if round_.mode is Mode.CLASSIC and any(standing.struck for standing in results.standings):
        parts.append(tr("words that a rival also found score nothing"))
    if not round_.ranked:
        ruling = round_.ruling if round_.is_dealt else None
        parts.append(
            tr(_RULINGS[ruling]) if ruling else tr("just for fun, so it counts on no leaderboard")
        )
    elif results.is_solo and round_.venue.is_server:
        alone = tr("played alone, so it counts in `/stats` only")
        parts.append(tr("it counts in `/stats` only") if round_.against else alone)
    if round_.ranked and round_.venue.is_server:
        parts.append(f"#{round_.id}")  # For /moderate.
    return f"-# {' · '.join(parts)}"
