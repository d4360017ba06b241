"""What a button carries: in its id, or stored where it is too long for one."""

from bot.tools.service import Tools
from core.language import Language

_STORED = "#"


def code_of(language: Language) -> tuple[str, ...]:
    """A button's last argument. English has none, like the buttons of the first release."""
    return () if language.is_implied else (language.code,)


async def shortened(tools: Tools, state: str, room: int) -> str:
    return state if len(state) <= room else _STORED + await tools.keep(state)


async def restored(tools: Tools, state: str) -> str:
    return await tools.kept(state.removeprefix(_STORED)) if state.startswith(_STORED) else state
