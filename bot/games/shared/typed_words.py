"""Words that name no game, as with /w and in a direct message."""

from math import inf

from bot.games.shared.game import Games, OpenEntry
from core.games.shared.receipt import Receipt
from core.venue import Asker


async def enter_at_hand(
    games: Games, asker: Asker, text: str, *, with_grace: bool
) -> Receipt | None:
    """They go to the game that the asker played last. None if there is none.

    So a list that comes just too late for its round is not fined as guesses in an untimed game.
    """
    latest: OpenEntry | None = None
    for game in games:
        entry = await game.open_entry(asker, with_grace=with_grace)
        if entry and (latest is None or entry.active_at >= latest.active_at):
            latest = entry
            if entry.active_at == inf:  # As for nearly every entry: so nothing more is read.
                break
    return await latest.enter(text) if latest else None
