"""A round's results on one phone screen: the winner, the whole ranking, then the buttons."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.cards import text
from bot.chat.cards.actions import button, main_button
from bot.chat.cards.card import Card, Picture
from bot.games.rounds.results import Results
from bot.games.rounds.wording import title
from cogs.rounds.cards import picture, progress
from core.board import Board
from core.games.rounds.honours import Feat, Honour
from core.games.rounds.modes import Mode, Standing
from core.games.rounds.round import Ruling
from core.games.shared.places import places
from core.games.shared.wording import say_points
from core.i18n import mark, number, tr, trn
from core.lexicon import Lexicon

MISSED_SHOWN = 6
MEANINGS_ID_ROOM = 88
NAMES_LIMIT = 150

_HONOURS = {
    Feat.LONGEST_WORD: ("📏", mark("Longest word: **{word}** by {names}")),
    Feat.RAREST_FIND: ("💎", mark("Rarest find: **{word}** by {names}")),
    Feat.MOST_WORDS: ("🐝", mark("Most words: {names}, with {number}")),
    Feat.MOST_ORIGINAL: ("🦄", mark("Most original: {names}, {number}% unshared")),
    # Translators: from “great minds think alike”. It is one player, and at least three words.
    Feat.MOST_SHARED: ("🤝", mark("Great minds: {names} shared {number} words")),
}
_RULINGS = {
    Ruling.STOPPED_EARLY: mark("unranked: stopped before half time"),
    # Translators: said of a round that a moderator has cancelled.
    Ruling.VOID: mark("voided"),
}


async def results_card(results: Results, lexicon: Lexicon, *, away: bool = False) -> Card:
    """`away` is for a player's direct messages, from where the next round cannot be started."""
    round_, missed = results.round, _missed(results)
    top = [f"## {_headline(results)}", _personal_best(results), _hidden_line(results, lexicon)]
    if round_.mode is Mode.COOP:
        top.append(progress(round_, len(results.found)))
    board = replace(await _picture(results, lexicon), beside="\n".join(filter(None, top)))
    notes = [_honour_line(honour, results) for honour in results.honours]
    if missed:
        notes.append(f"**{tr('Nobody found:')}** {', '.join(map(lexicon.spelling, missed))}")
    if results.league_points and round_.venue.is_server:
        notes.append(_league_line(results))
    notes.append(_footer(results))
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
    code = [] if round_.language.is_implied else [round_.language.code]
    return Card(
        board,
        _ranking(results, lexicon, room),
        bottom,
        [
            None if away else again,
            button(tr("My list"), "mine", round_.id, 0)
            if results.standings or results.refused
            else None,
            button(tr("All lists"), "lists", round_.id, 0) if len(results.standings) > 1 else None,
            button(tr("All words"), "words", round_.id, 0),
            button(tr("Meanings"), "meanings", ",".join(missed), *code) if missed else None,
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


def score_line(standing: Standing, name: str) -> str:
    fine = f" (−{standing.fine})" if standing.fine else ""
    points = say_points(standing.points)
    if standing.is_helped:
        return f"➖ **{text.name(name)}** · {points}{fine} · {tr('used my word tools')}"
    return f"{text.medal(standing.place, standing.points)} **{text.name(name)}** · {points}{fine}"


def _names(results: Results, players: Sequence[int]) -> str:
    return text.listed([text.name(results.names[player]) for player in players], NAMES_LIMIT)


def _headline(results: Results) -> str:
    round_ = results.round
    is_match_over = bool(results.match_totals) and round_.ends_match
    points = (
        results.match_totals
        if is_match_over
        else {s.player: s.points * (not s.is_helped) for s in results.standings}
    )
    if not points:
        return tr("Nobody played")
    if round_.mode is Mode.COOP:
        return tr("Goal reached!") if len(results.found) >= round_.goals[0] else tr("Not quite!")
    most = max(points.values())
    winners = [player for player, theirs in points.items() if theirs == most]
    names = _names(results, winners)
    if len(points) == 1:
        return tr("{name} scores {points}", name=names, points=most)
    if not most:
        return tr("Nobody scored")
    if len(winners) > 1:
        if is_match_over:
            return tr("The match is a tie: {names}", names=names)
        return tr("A tie: {names}", names=names)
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


def _honour_line(honour: Honour, results: Results) -> str:
    (sign, line), names = _HONOURS[honour.feat], _names(results, honour.players)
    word = text.standing_out(honour.word, results.round.language)
    return f"{sign} {tr(line, word=word, names=names, number=honour.number)}"


def _hidden_line(results: Results, lexicon: Lexicon) -> str:
    if not (word := results.round.hidden_word):
        return ""
    shown = text.standing_out(word, lexicon.language)
    return tr("Hidden word: **{word}**", word=f"||{shown}||" if word in lexicon.blocked else shown)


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
    standings = {standing.player: standing for standing in results.standings}
    if results.round.match_round > 1 and (totals := results.match_totals):
        lines = {
            player: f"{text.medal(place, totals[player])} **{text.name(results.names[player])}**"
            f" · {say_points(totals[player])}"
            f" (+{standings[player].points if player in standings else 0})"
            for player, place in places(totals).items()
        }
    else:
        lines = {player: score_line(s, results.names[player]) for player, s in standings.items()}
    whole = "\n".join(line + _best_word(standings.get(p), lexicon) for p, line in lines.items())
    return whole if text.size(whole) <= room else text.listed(list(lines.values()), room, "\n")


def _best_word(standing: Standing | None, lexicon: Lexicon) -> str:
    if standing is None:
        return ""
    for words, strike in ((standing.scored, ""), (standing.struck, "~~")):
        if words:
            best = next((word for word in words if word not in lexicon.blocked), words[0])
            [shown] = text.veiled([best], lexicon.blocked, lexicon.language)
            return f" · {strike}{shown}{strike}"
    return ""


def _missed(results: Results) -> list[str]:
    missed = results.missed[:MISSED_SHOWN]
    while len(",".join(missed)) > MEANINGS_ID_ROOM:
        missed.pop()
    return missed


def _league_line(results: Results) -> str:
    earned = [
        f"{text.name(results.names[each.player])} +{results.league_points[each.player]}"
        for each in results.standings
        if each.player in results.league_points
    ]
    return f"-# {text.with_colon(tr('League'))} {text.listed(earned, NAMES_LIMIT)}"


def _footer(results: Results) -> str:
    round_ = results.round
    found = trn(
        "{found} of {count} word found",
        "{found} of {count} words found",
        len(results.listed),
        found=number(len(results.found & results.listed)),
    )
    parts = [title(round_), found]
    if not round_.ranked:
        ruling = round_.ruling if round_.is_dealt else None
        parts.append(tr(_RULINGS[ruling]) if ruling else tr("unranked"))
    elif results.is_solo and round_.venue.is_server:
        parts.append(tr("played alone, so it counts in `/stats` only"))
    if round_.ranked and round_.venue.is_server:
        parts.append(f"#{round_.id}")  # For /moderate.
    return f"-# {' · '.join(parts)}"
