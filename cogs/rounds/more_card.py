"""What the results leave one press away: every honour, the missed words and the league."""

from bot.chat.cards import text
from bot.chat.cards.actions import button
from bot.chat.cards.card import Card
from bot.games.rounds.finished.results import Results
from bot.games.rounds.wording import title
from cogs.rounds.honours import honour_line
from core.i18n import number, tr, trn

_MISSED_SHOWN = 6
_MEANINGS_ID_ROOM = 84
_HONOURS_LIMIT, _LEAGUE_LIMIT = 2000, 1000


def more_card(results: Results) -> Card:
    round_, language = results.round, results.round.language
    honours = results.honours + results.own_honours
    honoured = _that_fit(list(dict.fromkeys(honour.word for honour in honours if honour.word)))
    explained = _that_fit(honoured + results.missed[:_MISSED_SHOWN])
    missed = ", ".join(map(language.lexicon_or_empty.spelling, explained[len(honoured) :]))
    found = trn(
        "{found} of {count} word found",
        "{found} of {count} words found",
        len(results.listed),
        found=number(len(results.found & results.listed)),
    )
    code = [] if language.is_implied else [language.code]
    return Card(
        f"### {title(round_)}\n{found}",
        text.listed([honour_line(honour, results) for honour in honours], _HONOURS_LIMIT, "\n"),
        f"**{tr('Nobody found:')}** {missed}" if missed else None,
        _league_line(results) if results.league_points and round_.venue.is_server else None,
        [
            button(tr("All lists"), "lists", round_.id, 0) if len(results.standings) > 1 else None,
            button(tr("All words"), "words", round_.id, 0),
            button(tr("Meanings"), "meanings", ",".join(explained), *code) if explained else None,
        ],
    )


def _that_fit(words: list[str]) -> list[str]:
    """In the id of the Meanings button."""
    while len(",".join(words)) > _MEANINGS_ID_ROOM:
        words = words[:-1]
    return words


def _league_line(results: Results) -> str:
    earned = [
        f"{text.name(results.names[each.player])} +{results.league_points[each.player]}"
        for each in results.standings
        if each.player in results.league_points
    ]
    return f"{text.with_colon(tr('League'))} {text.listed(earned, _LEAGUE_LIMIT)}"
