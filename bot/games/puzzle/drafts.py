"""Puzzles made around a player's own words, kept until that player posts them."""

from typing import NamedTuple

from bot.games.puzzle.queries import body_of, proved_from
from bot.games.puzzle.solving import PuzzleSolver
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.game import Service, Shared
from bot.games.shared.names import REMEMBER
from bot.storage.database import Transaction
from core.errors import Refusal
from core.games.puzzle.model import Level, ProvedPuzzle
from core.games.puzzle.notation import check_size, parse_own_words
from core.i18n import mark, tr
from core.language import Language
from core.venue import Asker

_KEPT_SECONDS = 86400
_GONE = mark("That puzzle has been posted or has expired: make another with /puzzle set.")
_THEIRS = "WHERE id = ? AND user_id = ? AND guild_id = ?"


class Draft(NamedTuple):
    id: int
    proved: ProvedPuzzle


class PuzzleDrafts(Service):
    def __init__(self, shared: Shared, solver: PuzzleSolver) -> None:
        super().__init__(shared)
        self._solver = solver

    async def make(
        self, asker: Asker, typed: str, size: int, level: Level, language: Language
    ) -> Draft:
        self._roster.check(asker.venue.id, asker.id)
        check_size(size)
        words = parse_own_words(typed, language)
        settings = await read_settings(self._database, asker.venue.id)
        if (await read_house_rules(self._database, settings, language)).banned.intersection(words):
            raise Refusal(tr("One of those words is banned here, so it cannot be a clue."))
        proved = await self._solver.make_around(asker, words, size, level, language)
        async with self._database.transaction() as transaction:
            self._roster.check(asker.venue.id, asker.id)
            await transaction.run(REMEMBER, (asker.venue.id, *asker.player))
            draft_id = await transaction.value(
                "INSERT INTO puzzle_drafts VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                (asker.venue.id, asker.id, " ".join(words), body_of(proved), self._clock()),
            )
        return Draft(draft_id, proved)

    async def remake(self, asker: Asker, draft_id: int, level: Level) -> Draft:
        """Another from the same words."""
        key = draft_id, asker.id, asker.venue.id
        if not (row := await self._database.one(f"SELECT * FROM puzzle_drafts {_THEIRS}", key)):
            raise Refusal(tr(_GONE))
        old = proved_from(row["body"]).puzzle
        return await self.make(asker, row["own_words"], old.size, level, old.language)

    async def take(self, transaction: Transaction, asker: Asker, draft_id: int) -> ProvedPuzzle:
        """It is given once, so a double press posts once."""
        sql = f"DELETE FROM puzzle_drafts {_THEIRS} RETURNING body"
        if not (body := await transaction.value(sql, (draft_id, asker.id, asker.venue.id))):
            raise Refusal(tr(_GONE))
        return proved_from(body)

    async def sweep(self, transaction: Transaction) -> None:
        oldest = self._clock() - _KEPT_SECONDS
        await transaction.run("DELETE FROM puzzle_drafts WHERE made_at < ?", (oldest,))
