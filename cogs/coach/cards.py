"""What the coach says: at most three things, each beside its path."""

from dataclasses import replace
from datetime import date

from bot.chat.cards import text
from bot.chat.cards.card import Card, Part
from bot.chat.cards.times import due
from bot.games.coach.service import Coaching, Lesson
from cogs.rounds.cards import picture
from core.board import Board
from core.games.coach.leads import Kind
from core.games.coach.sheet import Worth
from core.games.coach.tips import Tip
from core.games.rounds.modes import Mode
from core.games.shared.wording import say_points
from core.i18n import mark, tr, trn
from core.language import Language

_NAMES_LIMIT = _HAD_LIMIT = 40
_HEADINGS = {
    Kind.BACKWARDS: mark("**Your {word}, read backwards**"),
    Kind.LONGER: mark("**Your {word}, with one more tile**"),
    # Translators: {word} is what some words begin or end with, as in -IGHT.
    Kind.FAMILY: mark("**The {word} family**"),
    Kind.PLAIN: mark("**A word to know**"),
}
_ON_ANY_BOARD = mark(
    "On any board: when you find a word, try one more tile at each end, then read it backwards."
)


async def coach_card(coaching: Coaching) -> Card:
    lesson, top = coaching.lesson, [f"### {tr('Coach')}"]
    if coaching.secret_until:
        top.append(
            # Translators: {when} is as in “in 5 hours, at 00:00:00”.
            tr(
                "Others can still play this board, so ask me again once its day ends {when}.",
                when=due(coaching.secret_until),
            )
        )
    if lesson is None:
        return Card("\n".join(top), tr(_ON_ANY_BOARD))
    if day := lesson.round.day:
        top.append(tr("On your daily board of {day}:", day=text.day(date.fromisoformat(day))))
    if not lesson.tips:
        return Card("\n".join(top), tr("No well-known word was missed, so I have nothing to add."))
    is_rack = not isinstance(lesson.round.board, Board)
    return Card(
        "\n".join(top),
        await picture(lesson.round.board) if is_rack else None,
        *[await _tip(tip, lesson) for tip in lesson.tips],
        None if lesson.has_words or is_rack else f"-# {tr(_ON_ANY_BOARD)}",
    )


async def _tip(tip: Tip, lesson: Lesson) -> Part:
    language = lesson.round.language
    heading = tr(_HEADINGS[tip.kind], word=_source(tip, language))
    lines = [
        f"{text.standing_out(word, language)} · {_worth(word, worth, lesson)}"
        for word, worth in tip.words.items()
    ]
    if tip.kind is Kind.FAMILY and tip.had:
        had = text.listed([text.standing_out(word, language) for word in tip.had], _HAD_LIMIT)
        lines.append(f"-# {tr('You had {words}.', words=had)}")
    said = "\n".join([heading, *lines])
    if not tip.path:
        return said
    caption = tr("Arrows trace {word}.", word=text.standing_out(next(iter(tip.words)), language))
    return replace(await picture(lesson.round.board, tip.path, caption), beside=said)


def _source(tip: Tip, language: Language) -> str:
    """A stem is no word, so it is shown as its tiles are."""
    if tip.kind is Kind.FAMILY:
        return tip.source.upper().replace("-", "\N{NON-BREAKING HYPHEN}")
    return text.standing_out(tip.source, language)


def _worth(word: str, worth: Worth, lesson: Lesson) -> str:
    mode, gain, loss = lesson.round.mode, say_points(worth.gain), say_points(worth.loss)
    names = text.listed([text.name(lesson.names[each]) for each in worth.rivals], _NAMES_LIMIT)
    if mode is Mode.COOP:
        return tr("{points}, and a word toward the goal", points=gain)
    if not worth.rivals:
        return gain
    if mode is Mode.RACE:
        points = say_points(lesson.round.scoring.points(word))
        return tr("{points} if you had beaten {names} to it", points=points, names=names)
    if worth.gain and worth.loss:
        return tr("{points}, and {names} would have lost as much", points=gain, names=names)
    if worth.loss:
        return tr(
            "none for you, but {names} had it too and would have lost {points}",
            names=names,
            points=loss,
        )
    also = trn("{names} had it too", "{names} had it too", len(worth.rivals), names=names)
    return f"{gain} ({also})"
