"""The word tools, whose answers all pass the guard on open games."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from bot.games.settings import queries as servers
from bot.games.shared.board_words import solve_typed
from bot.games.shared.game import OwnWord, Service, Shared
from bot.runtime.rate_limit import RateLimit
from bot.tools import button_states
from bot.tools.rack import RackPage, search_all, search_page
from core.board import Board
from core.dice import dice_for
from core.errors import Refusal
from core.games.shared.referee import HouseRules
from core.games.shared.spoilers import Lookup, Sample
from core.i18n import tr
from core.language import Language
from core.lexicon import FAMILIAR, RARE
from core.tools.define.definition import Definition, complete, define
from core.tools.define.wordnet import Sense
from core.tools.dispute import Decision, decide, read_disputed
from core.tools.invent.blends.ranking import Blend, blends
from core.tools.invent.kinds.namer import Name
from core.tools.invent.request import InventRequest, make_up
from core.tools.rack.finder import Order, Query
from core.venue import Asker

_HEAVY_TILES, _HEAVY_BLANKS = 12, 3
_MANY_CUBES = 16
_OWN_SUGGESTIONS = 5


class Tools(Service):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._guard, self._workers = shared.guard, shared.workers
        self.wordnet = shared.wordnet
        self._solving = RateLimit(20, 30)
        self._searches = RateLimit(20, 30)
        self._cube_searches = RateLimit(8, 30)  # Matching many cubes is a hundred times the work.
        self._files = RateLimit(3, 60)
        self._inventing = RateLimit(12, 30)
        self._defining = RateLimit(20, 30)

    async def solve_board(
        self, asker: Asker, board: Board, language: Language, *, familiar: bool = False
    ) -> list[str]:
        """Its words that are fit to show."""
        found, tier = await self._solve(asker, board, language), FAMILIAR if familiar else RARE
        return await asyncio.to_thread(
            lambda: [word for word in found if language.lexicon.offers(word, tier)]
        )

    async def settle(self, asker: Asker, board: Board, typed: str, language: Language) -> Decision:
        """Guarded as the whole list is, since asking word by word would give that list."""
        word, scoring = read_disputed(typed, language), dice_for(board, language).scoring
        found = await self._solve(asker, board, language)
        await self._guard.check(asker, Lookup(language=language, about=word))
        return await asyncio.to_thread(
            decide, word, board, found, language.lexicon, scoring, scoring.min_length
        )

    async def rack_page(
        self, asker: Asker, query: Query, order: Order, page: int | None
    ) -> RackPage:
        """With no `page`, the one on which the two-letter words begin."""
        has_many_cubes = len(query.rack.cubes) >= _MANY_CUBES
        (self._cube_searches if has_many_cubes else self._searches).check(asker.id)
        return await self._search(asker, query, partial(search_page, query, order, page))

    async def rack_file(self, asker: Asker, query: Query, order: Order) -> RackPage:
        self._files.check(asker.id)
        return await self._search(asker, query, partial(search_all, query, order))

    async def invent(self, asker: Asker, request: InventRequest) -> list[Name]:
        self._inventing.check(asker.id)
        # An invention is never real, so one that these words failed to give could be a real word.
        await self._check_words(asker, (request.start, *request.about), request.language)
        job = partial(make_up, request, self._shared.new_random(), self.wordnet)
        return await self._workers.word_job(job, owner=asker.id)

    async def blend(
        self, asker: Asker, first: str, second: str, count: int, language: Language
    ) -> list[Blend]:
        self._inventing.check(asker.id)
        job = partial(blends, first, second, language.lexicon, count)
        made = await self._workers.word_job(job, owner=asker.id)
        # Each is said to exist or not. All are checked, so that a refusal says nothing either.
        await self._check_words(asker, (first, second, *(each.written for each in made)), language)
        return made

    async def define(self, asker: Asker, word: str, language: Language) -> Definition:
        self._defining.check(asker.id)
        await self._guard.check(asker, Lookup(language=language, about=word))
        house = await self._house_rules(asker, language)
        entry = await asyncio.to_thread(define, word, language.lexicon, self.wordnet, house)
        suggestions = await self._guard.suggestions(
            asker, Lookup(language=language, shown=entry.suggestions)
        )
        return replace(entry, suggestions=suggestions)

    async def own_word(self, asker: Asker, word: str) -> OwnWord | None:
        """Its entry in the venue's own dictionary."""
        return next((own for own in await self._own_words(asker, word) if own.word == word), None)

    async def first_senses(
        self, asker: Asker, words: list[str], language: Language
    ) -> dict[str, list[Sense]]:
        """Each word's likeliest meaning, if it has one."""
        self._defining.check(asker.id)
        await self._guard.check_secrets(asker, Lookup(language=language, explained=words))
        wordnet = self.wordnet if language.has_meanings else None
        return await asyncio.to_thread(
            lambda: {word: wordnet.senses(word, 1) if wordnet else [] for word in words}
        )

    async def complete(self, asker: Asker, typed: str, limit: int, language: Language) -> list[str]:
        """Words as they are spelt."""
        house = await self._house_rules(asker, language)
        words = await asyncio.to_thread(complete, typed, language.lexicon, limit, house)
        prefix = language.fold(typed).strip()
        lookup = Lookup(language=language, prefix=prefix, shown=words)
        words = await self._guard.suggestions(asker, lookup)
        own = [each.spelling for each in await self._own_words(asker, prefix)]
        # The venue's own words must not crowd out the list's.
        own = own[: max(limit - len(words), _OWN_SUGGESTIONS)]
        return list(dict.fromkeys([*own, *map(language.spelling, words)]))[:limit]

    async def keep(self, state: str) -> str:
        """A short key for what a button needs and its id cannot hold."""
        return await button_states.save_state(self._database, state, self._clock())

    async def kept(self, key: str) -> str:
        if (state := await button_states.read_state(self._database, key)) is None:
            raise Refusal(tr("That button is out of date: run the command again."))
        return state

    async def _solve(self, asker: Asker, board: Board, language: Language) -> list[str]:
        self._solving.check(asker.id)
        found = await solve_typed(self._workers, board, language, asker.id)
        await self._guard.check(
            asker, Lookup(language=language, found=(Sample.of(found),), shown=found, board=board)
        )
        return found

    async def _check_words(self, asker: Asker, words: Iterable[str], language: Language) -> None:
        for word in filter(None, words):
            await self._guard.check(asker, Lookup(language=language, about=language.fold(word)))

    async def _search(
        self, asker: Asker, query: Query, search: Callable[[], tuple[RackPage, Lookup]]
    ) -> RackPage:
        page, lookup = await self._workers.word_job(search, owner=asker.id, heavy=_is_heavy(query))
        await self._guard.check(asker, lookup)
        return page

    async def _own_words(self, asker: Asker, start: str) -> list[OwnWord]:
        games = self._shared.games
        return [own for game in games for own in await game.own_words(asker.venue.id, start)]

    async def _house_rules(self, asker: Asker, language: Language) -> HouseRules:
        settings = await servers.read_settings(self._database, asker.venue.id)
        return await servers.read_house_rules(self._database, settings, language)


def _is_heavy(query: Query) -> bool:
    rack = query.rack
    return query.is_crossword or len(rack) > _HEAVY_TILES or rack.blanks >= _HEAVY_BLANKS
