"""Bluff: who may start it, write a meaning, vote or remove one."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import ClassVar, NamedTuple

from bot.games.bluff import queries as stored
from bot.games.bluff.engine import BLUFF_CHANGED, BluffEngine, bluff_key
from bot.games.shared.game import Game, Later, OwnWord, Pitch, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.lifecycle import Present
from bot.games.shared.moderation_log import LogEntry, ModeratorAction, add_to_log
from bot.games.shared.names import read_names
from bot.runtime.rate_limit import RateLimit
from bot.storage.database import Transaction
from core.errors import Refusal
from core.games.bluff import rules
from core.games.bluff.meanings import choices, read_meaning
from core.games.bluff.rules import Bluff, Hand, Phase
from core.games.bluff.secret import SecretMeaning
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.venue import Asker

_KEPT_SECONDS = 7 * 86400
_MOST_OWN_WORDS = 25
_LOOK_SECONDS = 5


class BluffView(NamedTuple):
    bluff: Bluff
    hands: list[Hand]
    points: dict[int, int]
    """The running score of its game."""
    names: dict[int, str]
    author: int | None
    """Of its entry in the server's dictionary."""
    is_hosted: bool
    """By a game night, whose programme another game would only hold up."""


@dataclass(frozen=True, slots=True)
class BluffStep:
    words: int

    def title(self) -> str:
        return tr("Bluff")

    def rule(self) -> str:
        return tr("Write a meaning for a strange word, then vote for another's.")

    async def begin(self, shared: Shared, host: Asker, players: tuple[int, ...]) -> int:
        return await shared.games[Bluffs].host(host, self.words, players)

    def in_play(self, shared: Shared, channel_id: int) -> int | None:
        return shared.games[Bluffs].set_in(channel_id)

    async def tend(self, shared: Shared, host: Asker, game_id: int) -> Later | Mapping[int, float]:
        if not (words := await stored.read_set(shared.database, game_id)):
            return {}
        if words[-1].phase is not Phase.OVER:
            return Later(_LOOK_SECONDS)
        return await stored.read_points(shared.database, words[-1])


class Bluffs(Game):
    tables: ClassVar = {stored.GAME: mark("Bluff")}
    pitches: ClassVar = (
        Pitch("bluff", mark("Bluff"), mark("make up meanings, with three or more players")),
    )
    steps: ClassVar = {"bluff": BluffStep(rules.USUAL_WORDS)}
    stores = mark(
        "I keep the meanings that you write in Bluff for about a week, and a winning one in the"
        " server's dictionary, with your name."
    )

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._hosted: dict[int, int] = {}
        self._starting = RateLimit(4, 60)
        self._engine = BluffEngine(shared)

    async def resume(self) -> None:
        await self._engine.resume()

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return [
            OpenGame(
                bluff_key(bluff),
                bluff.due_at + rules.SECONDS[Phase.VOTING],
                bluff.guild_id == asker.venue.id,
                SecretMeaning(bluff.word),
            )
            for bluff in self._engine.in_play()
            if bluff.truth and bluff.takes_answers
        ]

    def unscored_since(self, venue_id: int) -> float:
        here = (bluff for bluff in self._engine.in_play() if bluff.guild_id == venue_id)
        return min((bluff.due_at for bluff in here), default=inf)

    def is_playing_in(self, channel_id: int) -> bool:
        return self.set_in(channel_id) is not None

    def set_in(self, channel_id: int) -> int | None:
        return next((b.set_id for b in self._engine.in_play() if b.channel_id == channel_id), None)

    async def own_words(self, venue_id: int, start: str) -> Sequence[OwnWord]:
        rows = await stored.coined_words(self._database, venue_id, start, _MOST_OWN_WORDS)
        if not rows:
            return ()
        names = await read_names(self._database, venue_id, (row["user_id"] for row in rows))
        return [
            OwnWord(word, spelling, meaning, names[user_id], ("bluff_forget", bluff_id))
            for bluff_id, _, word, spelling, meaning, user_id in rows
        ]

    async def sweep(self, transaction: Transaction) -> None:
        await stored.forget_ended(transaction, self._clock() - _KEPT_SECONDS)

    def is_helped(self, bluff: Bluff, user_id: int) -> bool:
        return self._engine.is_helped(bluff, user_id)

    async def show(self, bluff_id: int, present: Present) -> None:
        await self._engine.show(bluff_id, present)

    async def start(self, asker: Asker, words: int) -> Bluff:
        """The first of that many. The caller passes it to `show`."""
        if not asker.venue.is_server:
            raise Refusal(tr("Bluff needs three players: start it in a server."))
        self._roster.check(asker.venue.id, asker.id)
        self._starting.check(asker.id)
        return await self._engine.first(asker, words, [asker.id])

    async def host(self, host: Asker, words: int, players: Iterable[int]) -> int:
        """Start and post a game that the bot runs by itself."""
        bluff = await self._engine.first(host, words, players)
        self._hosted[bluff.guild_id] = bluff.set_id
        self._engine.post(bluff)
        return bluff.id

    async def following(self, asker: Asker, bluff_id: int) -> Bluff:
        """The next word, with no more waiting. The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        last = await self.find(asker, bluff_id)
        if (await stored.read_set(self._database, last.set_id))[-1].id != last.id:
            raise Refusal(tr("The next word has been posted already: look further down."))
        self._starting.check(asker.id)
        bluff = await self._engine.follow(last)
        self._engine.post(last)
        return bluff

    async def find(self, asker: Asker, bluff_id: int) -> Bluff:
        bluff = await self.read(bluff_id)
        if not bluff or (bluff.guild_id, bluff.channel_id) != (asker.venue.id, asker.channel_id):
            raise Refusal(tr("That button is out of date: run the command again."))
        return bluff

    async def read(self, bluff_id: int) -> Bluff | None:
        """For the bot's own use: nobody's right to it is checked."""
        return await stored.read_bluff(self._database, bluff_id)

    async def view(self, bluff: Bluff) -> BluffView:
        hands = await stored.read_hands(self._database, bluff.id)
        points = await stored.read_points(self._database, bluff)
        players = [*points, *(hand.user_id for hand in hands)]
        names = await read_names(self._database, bluff.guild_id, players)
        author = await stored.author_of(self._database, bluff.id)
        is_hosted = self._hosted.get(bluff.guild_id) == bluff.set_id
        return BluffView(bluff, hands, points, names, author, is_hosted)

    async def meaning_of(self, asker: Asker, bluff: Bluff) -> str | None:
        """What they have written so far. It refuses someone who may not write."""
        self._roster.check(bluff.guild_id, asker.id)
        hands = await stored.read_hands(self._database, bluff.id)
        return next((hand.meaning for hand in hands if hand.user_id == asker.id), None)

    async def wait_for(self, asker: Asker, bluff: Bluff) -> None:
        """They have begun to write, so the phase does not end early without them."""
        self._roster.check(bluff.guild_id, asker.id)
        async with self._database.transaction() as transaction:
            await stored.expect(transaction, bluff.id, [asker.id])
        await self._engine.pace(bluff)

    async def write(self, asker: Asker, bluff: Bluff, typed: str) -> str:
        """Gives the meaning as it was saved."""
        meaning = await asyncio.to_thread(read_meaning, typed, bluff.language)
        self._roster.check(bluff.guild_id, asker.id)
        now = self._clock()
        if not await stored.write_meaning(self._database, bluff, asker.player, meaning, now):
            raise Refusal(tr("The time for writing was up, so that was not saved."))
        await self._engine.answered(bluff)
        return meaning

    async def vote(self, asker: Asker, bluff: Bluff, choice: int) -> bool:
        """False if the vote is over. Anyone may vote, whether or not they wrote."""
        if bluff.phase is not Phase.VOTING:
            return False
        hands = await stored.read_hands(self._database, bluff.id)
        self._roster.check(bluff.guild_id, asker.id)
        if choice not in choices(bluff, hands):
            raise Refusal(tr("That meaning has been removed."))
        if any((hand.user_id, hand.choice) == (asker.id, choice) for hand in hands):
            raise Refusal(tr("That one is yours: vote for another."))
        if is_counted := await stored.cast_vote(self._database, bluff, asker.player, choice):
            await self._engine.answered(bluff)
        return is_counted

    async def removable(self, asker: Asker, bluff_id: int) -> dict[int, str]:
        """As voters see them, since a moderator may be playing."""
        _check_moderates(asker)
        bluff = await self.find(asker, bluff_id)
        if not (listed := choices(bluff, await stored.read_hands(self._database, bluff_id))):
            raise Refusal(tr("That meaning has been removed."))
        return listed

    async def remove(self, asker: Asker, bluff_id: int, choice: int | None = None) -> None:
        """With no `choice`, the word's meaning in the dictionary. Points that were won stay."""
        _check_moderates(asker)
        async with self._database.transaction() as transaction:
            for writer in await stored.remove_choice(transaction, asker.venue.id, bluff_id, choice):
                entry = LogEntry(self._clock(), asker.id, ModeratorAction.REMOVE, writer)
                await add_to_log(transaction, asker, entry)
        self._listeners.tell(BLUFF_CHANGED, bluff_id)


def _check_moderates(asker: Asker) -> None:
    if not asker.moderates:
        raise Refusal(tr("Only someone with the Manage Messages permission can remove a meaning."))
