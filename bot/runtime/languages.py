"""Opening a language without holding up the event loop."""

import asyncio

from core.language import Language


async def opened(language: Language) -> Language:
    """Refuses one that has no pack. The first call copies and checks up to 100 MB."""
    return await asyncio.to_thread(lambda: language.lexicon.language)
