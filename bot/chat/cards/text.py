"""Wording helpers. Anything that a user typed goes through `plain` before Discord sees it."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from datetime import date
from functools import lru_cache

from core.board.letters import Tiles
from core.i18n import short_date, tr
from core.language import Language

MESSAGE_LIMIT = 4000
NAME_LIMIT = 24

_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]]|^[#+-]|(?<=^\d)\.")
_LIVE = re.compile(r"@|:(?=\S)|\.(?=gg/)", re.IGNORECASE)  # Mentions, links, emoji and invites.
_JOINER = "\u200d"  # Holds emoji, and letters of some scripts, together.


def plain(text: str) -> str:
    """Text that shows as typed, on one line: no markdown, mention, link or change of direction."""
    if text.isalpha():
        return text
    hidden = ("Cc", "Cf", "Zl", "Zp")
    visible = "".join(c for c in text if c == _JOINER or unicodedata.category(c) not in hidden)
    return _LIVE.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", visible.strip()))


def name(text: str, limit: int = NAME_LIMIT) -> str:
    """A player's name, safe and short."""
    return plain(text if len(text) <= limit else text[: limit - 1] + "…") or "?"


def size(text: str) -> int:
    """Length in UTF-16 units, the stricter way that a limit could be counted."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def medal(place: int, points: int = 1) -> str:
    """There is none for no points."""
    return {1: "🥇", 2: "🥈", 3: "🥉"}.get(place if points else 0, f"`{place}.`")


def countdown(at: float) -> str:
    """A time that each reader's app keeps up to date, as in “in 2 minutes”."""
    return f"<t:{round(at)}:R>"


def day(when: date) -> str:
    return short_date(when)


def progress_bar(done: int, goal: int, cells: int = 10) -> str:
    filled = min(cells, cells * done // goal)
    return "🟩" * filled + "⬜" * (cells - filled)


def grid(board: Tiles, small: Container[int] = ()) -> str:
    """The board as a code block. The fences have lines of their own, as Android needs."""
    return _grid(board, small) if small else _plain_grid(board)


def _grid(board: Tiles, small: Container[int] = ()) -> str:
    faces = (tile if cell in small else tile.capitalize() for cell, tile in enumerate(board.tiles))
    rows = ("".join(f"{next(faces):3}" for _ in row).rstrip() for row in board.rows)
    return "\n".join(["```", *rows, "```"])


_plain_grid = lru_cache(maxsize=1000)(_grid)  # It is in every receipt.


def veiled(words: Iterable[str], blocked: Container[str], language: Language) -> list[str]:
    """Words spelt for public view, with the vulgar and sensitive ones behind spoilers."""
    spelt = ((language.spelling(word), word in blocked) for word in words)
    return [f"||{word}||" if is_blocked else word for word, is_blocked in spelt]


def listed(items: Sequence[str], limit: int, separator: str = ", ") -> str:
    """As many items as fit in `limit` characters, then how many more there are."""
    whole = separator.join(items)
    if size(whole) <= limit:
        return whole
    room, shown = limit - len(_more(len(items))), 0
    for item in items:
        room -= size(item) + len(separator)
        if room < 0:
            break
        shown += 1
    return separator.join([*items[:shown], _more(len(items) - shown)])


def _more(count: int) -> str:
    return tr("+{count} more", count=count)


def with_colon(name: str) -> str:
    # Translators: a heading before its value, as in “Language: English”.
    return tr("{name}:", name=name)


def standing_out(word: str, language: Language) -> str:
    """In capitals only in English, since elsewhere they can hide its spelling: STRASSE."""
    return word.upper() if language.is_spelt_as_tiles else language.spelling(word)
