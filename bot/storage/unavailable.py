"""What a player and the host's log are told when the database is full or locked."""

import logging
import sqlite3

from core.i18n import mark, tr

log = logging.getLogger(__name__)

DatabaseUnavailable = sqlite3.OperationalError
"""A full disk or a locked file, which may pass."""

NOT_SAVED = mark("That was not saved, as my database is full or locked: please try again.")
HELD_UP = mark("My database is full or locked: the game will open as soon as that is over.")


def report(error: DatabaseUnavailable, sentence: str = NOT_SAVED) -> str:
    """Logs one line, and gives the sentence in the player's locale."""
    log.warning("The database failed: %s", error)
    return tr(sentence)
