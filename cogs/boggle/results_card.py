"""A round's results, fitted into one message however many played."""

import asyncio
from collections.abc import Sequence

from bot.games.results import Results
from bot.storage.rounds import Game
from bot.ui import text
from bot.ui.actions import button, main_button
from bot.ui.card import Card, Picture
from bot.ui.text import count
from cogs.boggle.cards import picture, progress, title
from core.lexicon import Lexicon
from core.modes import Mode, Standing, coop_goal, places

MISSED_SHOWN = 6
MEANINGS_ID_ROOM = 88
NAMES_LIMIT = 150
MATCH_LIMIT = 350
LIST_LIMITS = range(40, 361)
"""Characters for one player's words: fewer say nothing, and more bury the ranking on a phone."""


async def results_card(results: Results, lexicon: Lexicon) -> Card:
    round_ = results.round
    top = f"## {_headline(results)}"
    if round_.mode is Mode.COOP:
        top += f"\n{progress(round_, len(results.found))}"
    longest = "\n".join(filter(None, [_hidden_line(results, lexicon), _longest_line(results)]))
    missed = _missed(results)
    bottom = "\n".join(filter(None, [_missed_line(missed), _match(results), _footer(results)]))
    board = await _picture(results, lexicon)
    room = text.MESSAGE_LIMIT - text.size(top + board.fallback + longest + bottom)
    last_round = round_.match_round == round_.match_length
    return Card(
        top,
        board,
        longest,
        _ranking(results, lexicon, room),
        bottom,
        [
            main_button("Play again" if last_round else "Next round", "again", round_.id),
            button("My list", "mine", round_.id, 0) if results.standings else None,
            button("All words", "words", round_.id, 0),
            button("All lists", "lists", round_.id, 0) if len(results.standings) > 1 else None,
            button("Meanings", "meanings", ",".join(missed)) if missed else None,
        ],
    )


def word_line(standing: Standing, lexicon: Lexicon, limit: int) -> str:
    """Scoring words, then struck ones, which get a third of the room or whatever is left."""
    scored = text.veiled(standing.scored, lexicon.blocked)
    struck = text.veiled(standing.struck, lexicon.blocked)
    if not struck:
        return text.listed(scored, limit)
    room = limit - len(" ~~~~")
    first = text.listed(scored, room - min(room // 3, len(", ".join(struck))))
    return f"{first} ~~{text.listed(struck, room - len(first))}~~".lstrip()


def score_line(standing: Standing, name: str) -> str:
    fine = f" (−{standing.fine})" if standing.fine else ""
    points = count(standing.points, "point")
    return f"{text.medal(standing.place)} **{text.name(name)}** · {points}{fine}"


def _names(results: Results, players: Sequence[int]) -> str:
    return text.listed([text.name(results.names[player]) for player in players], NAMES_LIMIT)


def _headline(results: Results) -> str:
    table = results.standings
    if not table:
        return "Nobody played"
    if results.round.mode is Mode.COOP:
        reached = len(results.found) >= coop_goal(results.round.familiar)
        return "Goal reached!" if reached else "Not quite!"
    winners = [standing.player for standing in table if standing.place == 1]
    if len(table) == 1:
        return f"{_names(results, winners)} scores {table[0].points}"
    if len(winners) > 1:
        return f"A tie: {_names(results, winners)}"
    return f"{_names(results, winners)} wins!"


def _longest_line(results: Results) -> str:
    if (word := results.longest) is None:
        return ""
    finders = [s.player for s in results.standings if word in s.scored or word in s.struck]
    if not finders:
        return f"Longest word missed: **{word.upper()}**"
    return f"Longest word: **{word.upper()}** by {_names(results, finders)}"


def _hidden_line(results: Results, lexicon: Lexicon) -> str:
    word = results.round.hidden_word
    return f"Hidden word: **{text.veiled([word], lexicon.blocked)[0].upper()}**" if word else ""


async def _picture(results: Results, lexicon: Lexicon) -> Picture:
    board, hidden = results.round.board, results.round.hidden_word
    word = hidden if hidden and hidden not in lexicon.blocked else results.longest
    if word is None or results.round.game is Game.SCRAMBLE:
        return await picture(board)
    path = await asyncio.to_thread(board.trace, word)
    return await picture(board, path or (), f"Arrows trace {word.upper()}.")


def _ranking(results: Results, lexicon: Lexicon, room: int) -> str:
    """Every player's score first; what room is left goes to their words, from the top down."""
    table = results.standings
    lines = [score_line(standing, results.names[standing.player]) for standing in table]
    spare = room - text.size("\n".join(lines))
    limit = min(max(spare // max(len(table), 1) - 1, LIST_LIMITS[0]), LIST_LIMITS[-1])
    for index, standing in enumerate(table):
        words = f"\n{word_line(standing, lexicon, limit)}"
        spare -= text.size(words)
        if spare < 0:
            break
        lines[index] += words
    return text.listed(lines, room, "\n")


def _missed(results: Results) -> list[str]:
    missed = results.missed[:MISSED_SHOWN]
    while len(",".join(missed)) > MEANINGS_ID_ROOM:
        missed.pop()
    return missed


def _missed_line(missed: Sequence[str]) -> str:
    return f"**Nobody found:** {', '.join(missed)}" if missed else ""


def _match(results: Results) -> str:
    if not (totals := results.match_totals):
        return ""
    round_ = results.round
    heading = "Match result" if round_.match_round == round_.match_length else "Match so far"
    lines = [
        f"{text.medal(place)} {text.name(results.names[player])} · {totals[player]}"
        for player, place in places(totals).items()
    ]
    return f"### {heading}\n" + text.listed(lines, MATCH_LIMIT, "\n")


def _footer(results: Results) -> str:
    found = f"{len(results.found):,} of {count(len(results.legal), 'word')} found"
    return f"-# {title(results.round)} · {found}{'' if results.round.ranked else ' · unranked'}"
