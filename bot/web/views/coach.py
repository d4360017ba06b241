"""The coach's advice on a finished round."""

from bot.games.coach.service import Lesson
from bot.games.coach.wording import NO_TIPS, say_tip, say_worth
from bot.web.views.verdicts import Json
from core.games.coach.tips import Tip
from core.i18n import tr


def lesson_view(lesson: Lesson) -> Json:
    tips = [_tip(tip, lesson) for tip in lesson.tips]
    return {"tips": tips or [{"heading": tr(NO_TIPS), "words": [], "path": []}]}


def _tip(tip: Tip, lesson: Lesson) -> Json:
    round_, language, words = lesson.round, lesson.round.language, []
    for word, worth in tip.words.items():
        names = ", ".join(lesson.names[each] for each in worth.rivals)
        words.append((word, say_worth(word, worth, round_, names)))
    source = tip.source.upper() if language.is_spelt_as_tiles else language.spelling(tip.source)
    return {"heading": say_tip(tip, source), "words": words, "path": tip.path}
