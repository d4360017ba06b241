"""What a button carries: in its id, or stored where it is too long for one."""

from bot.tools.service import Lookups
from core.language import EN, Language

_STORED = "#"


def code_of(language: Language) -> tuple[str, ...]:
    """A button's last argument. English has none, like the buttons of the first release."""
    return () if language == EN else (language.code,)


async def shortened(lookups: Lookups, state: str, room: int) -> str:
    return state if len(state) <= room else _STORED + await lookups.keep(state)


async def restored(lookups: Lookups, state: str) -> str:
    return await lookups.kept(state.removeprefix(_STORED)) if state.startswith(_STORED) else state
