"""How honours are worded."""

from collections.abc import Sequence

from bot.chat.cards import text
from bot.games.rounds.finished.results import Results
from core.games.rounds.honours import Feat, Honour
from core.i18n import mark, tr

NAMES_LIMIT = 150

_HONOURS = {
    Feat.LONGEST_WORD: ("📏", mark("Longest word: **{word}** by {names}")),
    Feat.RAREST_FIND: ("💎", mark("Rarest find: **{word}** by {names}")),
    Feat.MOST_WORDS: ("🐝", mark("Most words: {names}, with {number}")),
    Feat.MOST_ORIGINAL: ("🦄", mark("Most original: {names}, {number}% unshared")),
    # Translators: from “great minds think alike”. It is one player, and at least three words.
    Feat.MOST_SHARED: ("🤝", mark("Great minds: {names} shared {number} words")),
    Feat.PERSONAL_BEST: ("🌟", mark("A personal best for {names}!")),
    Feat.FIRST_LONG_WORD: ("🌱", mark("A first long word for {names}: **{word}**")),
    Feat.BEAT_PAR: ("📈", mark("Better than usual: {names}, by {number}")),
}


def names_of(results: Results, players: Sequence[int]) -> str:
    return text.listed([text.name(results.names[player]) for player in players], NAMES_LIMIT)


def honour_line(honour: Honour, results: Results) -> str:
    (sign, line), names = _HONOURS[honour.feat], names_of(results, honour.players)
    word = text.standing_out(honour.word, results.round.language)
    return f"{sign} {tr(line, word=word, names=names, number=honour.number)}"


def badge(results: Results, player: int) -> str:
    """The sign of a player's own honour, to follow their line of the table."""
    return "".join(f" {_HONOURS[h.feat][0]}" for h in results.own_honours if player in h.players)
