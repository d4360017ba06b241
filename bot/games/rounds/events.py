"""What a front end can hear of rounds and lobbies."""

from collections.abc import Awaitable

from bot.games.shared.lifecycle import Ended
from bot.runtime.listeners import Event
from core.games.rounds.round import Round

ROUND_STARTED = Event[[Round], None]()
ROUND_REVEALED = Event[[Round], None]()
"""A countdown has ended, so the tiles may be shown."""
ROUND_CHANGED = Event[[Round], None]()
"""Someone has joined or has a new word, or its end has moved."""
ROUND_ENDING = Event[[Round], None]()
"""Half a minute is left."""
ROUND_CLOSED = Event[[Round], None]()
"""It takes no more words: it is about to be scored, or undone."""
ROUND_SCORED = Event[[Round], None]()
ROUND_ENDED = Ended()
LOBBY_LAPSED = Ended()
POST_BOARD = Event[[Round], Awaitable[int | None]]()
"""Chat is to show a round that was started elsewhere, and give the id of its message."""
