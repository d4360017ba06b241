"""The one guard on open games. It covers the asker's venue, and the games they have joined."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Protocol

from core.board.letters import SCORING, Letters, Tiles
from core.dice import dice_for
from core.errors import Refusal
from core.games.shared.letter_words import rack_words
from core.games.shared.spoilers import Lookup, Secret, SecretWords, check_secrets
from core.language import Language
from core.solver.single import solve
from core.venue import Asker


class KeepsSecrets(Protocol):
    async def secrets(self, asker: Asker, language: Language) -> list[Secret]: ...

    def is_hushed(self, asker: Asker, word: str) -> bool: ...


class Guard:
    def __init__(self, games: Iterable[KeepsSecrets]) -> None:
        self._games = games

    async def secrets(self, asker: Asker, language: Language) -> list[Secret]:
        """For a search in that language that runs elsewhere, to check its own answer against."""
        return [secret for game in self._games for secret in await game.secrets(asker, language)]

    async def check(self, asker: Asker, language: Language, lookup: Lookup) -> None:
        await asyncio.to_thread(check_secrets, await self.secrets(asker, language), lookup)

    async def harmless(self, asker: Asker, language: Language, words: Iterable[str]) -> list[str]:
        """Those of the words that may be suggested."""
        secrets = await self.secrets(asker, language)
        return [word for word in words if not any(secret.hides(word) for secret in secrets)]

    def is_hushed(self, asker: Asker, word: str) -> bool:
        return any(game.is_hushed(asker, word) for game in self._games)


async def words_on(tiles: Tiles, language: Language, refusal: str) -> SecretWords:
    """Languages share many words, so a game's tiles are secret in that of the question too."""
    words: frozenset[str] = frozenset()
    with suppress(Refusal):  # One pack's loss must not stop questions in the other languages.
        words = await asyncio.to_thread(_words_of, tiles, language)
    return SecretWords(refusal, words)


@lru_cache(maxsize=64)
def _words_of(tiles: Tiles, language: Language) -> frozenset[str]:
    """What they spell once they are typed in that language."""
    faces = tuple(map(language.fold, tiles.tiles))
    if isinstance(tiles, Letters):
        letters = [letter for letter in "".join(faces) if letter in language.alphabet]
        return frozenset(letters and rack_words(letters, language.lexicon, SCORING.min_length))
    shortest = dice_for(tiles, language).scoring.min_length
    return frozenset(solve(replace(tiles, tiles=faces), language.lexicon, shortest))
