"""Telling the time. Discord's own countdown freezes on some phones, so it is never alone."""

from math import ceil

from bot.chat.cards.text import countdown
from core.i18n import tr, trn


def time_of_day(at: float) -> str:
    """In the reader's own zone."""
    return f"<t:{round(at)}:T>"


def due(at: float) -> str:
    # Translators: Discord writes {countdown} as “in 2 minutes”, and {time} as “16:20:30”.
    return tr("{countdown}, at {time}", countdown=countdown(at), time=time_of_day(at))


def ends(at: float) -> str:
    return f"{tr('Ends at {time}', time=time_of_day(at))} · {countdown(at)}"


def time_left(seconds: float) -> str:
    minutes, rest = divmod(max(0, ceil(seconds)), 60)
    if minutes and rest:
        return tr("{minutes} min {seconds} s left", minutes=minutes, seconds=rest)
    if minutes:
        return trn("{count} minute left", "{count} minutes left", minutes)
    return trn("{count} second left", "{count} seconds left", rest) if rest else tr("time is up")
