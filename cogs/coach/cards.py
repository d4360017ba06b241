"""What the coach says: at most three things, each beside its path."""

from dataclasses import replace
from datetime import date

from bot.chat.cards import text
from bot.chat.cards.card import Card, Part
from bot.chat.cards.times import due
from bot.games.coach.service import Coaching, Lesson
from bot.games.coach.wording import NO_TIPS, say_tip, say_worth
from cogs.rounds.cards import picture
from core.board import Board
from core.games.coach.leads import Kind
from core.games.coach.sheet import Worth
from core.games.coach.tips import Tip
from core.i18n import mark, tr

_NAMES_LIMIT = _HAD_LIMIT = 40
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
        return Card("\n".join(top), tr(NO_TIPS))
    is_rack = not isinstance(lesson.round.board, Board)
    return Card(
        "\n".join(top),
        await picture(lesson.round.board) if is_rack else None,
        *[await _tip(tip, lesson) for tip in lesson.tips],
        None if lesson.has_words or is_rack else f"-# {tr(_ON_ANY_BOARD)}",
    )


async def _tip(tip: Tip, lesson: Lesson) -> Part:
    language = lesson.round.language
    heading = f"**{say_tip(tip, text.standing_out(tip.source, language))}**"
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


def _worth(word: str, worth: Worth, lesson: Lesson) -> str:
    names = text.listed([text.name(lesson.names[each]) for each in worth.rivals], _NAMES_LIMIT)
    return say_worth(word, worth, lesson.round, names)
