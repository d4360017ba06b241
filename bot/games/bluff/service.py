"""Bluff: take meanings and then votes in secret, score them, and go on to the next word."""

import asyncio
import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from typing import ClassVar, NamedTuple

from bot.games.bluff import queries as stored
from bot.games.settings.queries import read_settings
from bot.games.shared.game import ERASED, Game, Later, OwnWord, Pitch, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.lifecycle import Ended, Lifecycle
from bot.games.shared.moderation_log import LogEntry, ModeratorAction, add_to_log
from bot.games.shared.names import read_names
from bot.runtime.listeners import Event
from bot.runtime.rate_limit import RateLimit
from bot.storage.database import Transaction
from core.errors import Refusal
from core.games.bluff import rules
from core.games.bluff.meanings import choices, number_choices, read_meaning
from core.games.bluff.rules import Bluff, Hand, Phase
from core.games.bluff.secret import SecretMeaning
from core.games.bluff.words import coin, rare_word
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.venue import Asker, Venue

log = logging.getLogger(__name__)

PHASE_BEGUN = Ended()
"""Chat is to draw the word with that id, and to post it if it has no message."""
BLUFF_CHANGED = Event[[int], None]()

_KEPT_SECONDS = 7 * 86400
_MISSED_SECONDS = 600
"""After a longer outage, the players have gone."""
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


def _key(bluff: Bluff) -> str:
    return f"bluff {bluff.id}"


class Bluffs(Lifecycle, Game):
    """Each phase of a word falls due, is closed and is announced as a whole game would be."""

    noun = "bluff"
    ended = PHASE_BEGUN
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
        self._open: dict[int, Bluff] = {}
        self._listeners.add(ERASED, self._redraw_open)

    async def resume(self) -> None:
        for bluff in await stored.unannounced(self._database):
            if bluff.phase is not Phase.OVER:
                self._open[bluff.id] = bluff
                self._resume(bluff.id, bluff.due_at, rules.SECONDS[bluff.phase])
            if bluff.phase is Phase.OVER or bluff.due_at > self._clock():
                self._announce(bluff.id)
                await self._pace(bluff)

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return [
            OpenGame(
                _key(bluff),
                bluff.due_at + rules.SECONDS[Phase.VOTING],
                bluff.guild_id == asker.venue.id,
                SecretMeaning(bluff.word),
            )
            for bluff in self._open.values()
            if bluff.truth and bluff.takes_answers
        ]

    def unscored_since(self, venue_id: int) -> float:
        here = (bluff for bluff in self._open.values() if bluff.guild_id == venue_id)
        return min((bluff.due_at for bluff in here), default=inf)

    def is_playing_in(self, channel_id: int) -> bool:
        return self.set_in(channel_id) is not None

    def set_in(self, channel_id: int) -> int | None:
        return next((b.set_id for b in self._open.values() if b.channel_id == channel_id), None)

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
        return self._shared.guard.has_helped(_key(bluff), user_id)

    async def start(self, asker: Asker, words: int) -> Bluff:
        """The first of that many. The caller passes it to `show`."""
        if not asker.venue.is_server:
            raise Refusal(tr("Bluff needs three players: start it in a server."))
        self._roster.check(asker.venue.id, asker.id)
        self._starting.check(asker.id)
        return await self._first(asker, words, [asker.id])

    async def host(self, host: Asker, words: int, players: Iterable[int]) -> int:
        """Start and post a game that the bot runs by itself."""
        bluff = await self._first(host, words, players)
        self._hosted[bluff.guild_id] = bluff.set_id
        self._announce(bluff.id)
        return bluff.id

    async def following(self, asker: Asker, bluff_id: int) -> Bluff:
        """The next word, with no more waiting. The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        last = await self.find(asker, bluff_id)
        if (await stored.read_set(self._database, last.set_id))[-1].id != last.id:
            raise Refusal(tr("The next word has been posted already: look further down."))
        self._starting.check(asker.id)
        bluff = await self._follow(last)
        self._announce(last.id)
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
        await self._pace(bluff)

    async def write(self, asker: Asker, bluff: Bluff, typed: str) -> str:
        """Gives the meaning as it was saved."""
        meaning = await asyncio.to_thread(read_meaning, typed, bluff.language)
        self._roster.check(bluff.guild_id, asker.id)
        now = self._clock()
        if not await stored.write_meaning(self._database, bluff, asker.player, meaning, now):
            raise Refusal(tr("The time for writing was up, so that was not saved."))
        await self._answered(bluff)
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
            await self._answered(bluff)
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

    async def _first(self, asker: Asker, words: int, players: Iterable[int]) -> Bluff:
        guild_id, channel_id = asker.venue.id, asker.channel_id or 0
        language = (await read_settings(self._database, guild_id)).language
        blank = Bluff(guild_id=guild_id, channel_id=channel_id, language=language, words=words)
        return await self._deal(blank, players)

    async def _follow(self, last: Bluff) -> Bluff:
        blank = Bluff(
            guild_id=last.guild_id,
            channel_id=last.channel_id,
            language=last.language,
            words=last.words,
            number=last.number + 1,
            first_id=last.set_id,
        )
        hands = await stored.read_hands(self._database, last.id)
        return await self._deal(blank, [hand.user_id for hand in hands if hand.meaning], last)

    async def _deal(self, blank: Bluff, players: Iterable[int], last: Bluff | None = None) -> Bluff:
        """`last` ends in the same transaction, so that a game never seems over between words."""
        spelling, truth = await self._word(blank)
        bluff = self._in_phase(replace(blank, spelling=spelling, truth=truth), Phase.WRITING)
        over = last and self._in_phase(last, Phase.OVER)
        async with self._database.transaction() as transaction:
            if over:
                await stored.save_phase(transaction, over)
            bluff = await stored.add_bluff(transaction, bluff, players)
        if over:
            self._track(over)
        self._open[bluff.id] = bluff
        self._begin(bluff.id, bluff.due_at)
        return bluff

    async def _word(self, bluff: Bluff) -> tuple[str, str | None]:
        """Every second one is real, where there are meanings."""
        used = await stored.used_words(self._database, bluff.guild_id)
        language, wordnet, random = bluff.language, self._shared.wordnet, self._shared.new_random()
        may_be_real = language.has_meanings and bluff.number % 2 == 0
        if may_be_real and wordnet:
            real = await asyncio.to_thread(rare_word, language.lexicon, wordnet, used, random)
            if real:
                return real
        workers = self._shared.workers
        return await workers.word_job(coin, language, used, random, owner=bluff.guild_id), None

    def _in_phase(self, bluff: Bluff, phase: Phase) -> Bluff:
        return replace(bluff, phase=phase, due_at=self._clock() + rules.SECONDS[phase])

    def _track(self, bluff: Bluff) -> None:
        if bluff.phase is Phase.OVER:
            self._open.pop(bluff.id, None)
            self._close(bluff.id)
        else:
            self._open[bluff.id] = bluff
            self._set_due(bluff.id, bluff.due_at)

    async def _answered(self, bluff: Bluff) -> None:
        self._listeners.tell(BLUFF_CHANGED, bluff.id)
        await self._pace(bluff)

    async def _pace(self, seen: Bluff) -> None:
        """Cut the phase short if everyone has answered, or give its time back if not."""
        hands = await stored.read_hands(self._database, seen.id)
        bluff = self._open.get(seen.id)
        if bluff and bluff.phase is seen.phase and bluff.takes_answers and bluff.id in self._timers:
            is_done = rules.all_have_answered(bluff.phase, hands)
            last_call = self._clock() + rules.LAST_CALL_SECONDS[bluff.phase] if is_done else inf
            self._set_due(bluff.id, min(bluff.due_at, last_call))

    async def _score(self, game_id: int) -> None:
        """Close the phase that has fallen due, and begin the next."""
        if (tracked := self._open.get(game_id)) is None:
            return
        if tracked.phase is Phase.BREAK and not self._is_missed(tracked):
            try:
                self._announce((await self._follow(tracked)).id)
                return
            except Refusal as refusal:
                log.info("No word follows bluff %d by itself: %s", game_id, refusal)
        async with self._database.transaction() as transaction:
            bluff = await stored.read_bluff(transaction, game_id) or tracked
            if bluff.phase is Phase.WRITING:
                bluff = await self._close_writing(transaction, bluff)
            elif bluff.phase is Phase.VOTING:
                bluff = await self._close_voting(transaction, bluff)
            else:
                bluff = self._in_phase(bluff, Phase.OVER)
            await stored.save_phase(transaction, bluff)
        self._track(bluff)

    async def _close_writing(self, transaction: Transaction, bluff: Bluff) -> Bluff:
        hands = [
            hand
            for hand in await stored.read_hands(transaction, bluff.id)
            if hand.meaning and not self._roster.is_barred(bluff.guild_id, hand.user_id)
        ]
        if len(hands) < rules.FEWEST_WRITERS:
            await stored.save_choices(transaction, bluff.id, {})
            return self._in_phase(bluff, Phase.OVER)
        numbers, true_choice = number_choices(bluff, hands, self._shared.new_random())
        await stored.save_choices(transaction, bluff.id, numbers)
        return self._in_phase(replace(bluff, true_choice=true_choice), Phase.VOTING)

    async def _close_voting(self, transaction: Transaction, bluff: Bluff) -> Bluff:
        ended = replace(bluff, due_at=min(bluff.due_at, self._clock()))
        has_votes = await stored.score_bluff(transaction, ended, partial(self.is_helped, bluff))
        goes_on = has_votes and not bluff.is_last and not self._is_missed(bluff)
        return self._in_phase(bluff, Phase.BREAK if goes_on else Phase.OVER)

    def _is_missed(self, bluff: Bluff) -> bool:
        return self._clock() - bluff.due_at > _MISSED_SECONDS

    def _redraw_open(self, _user_id: int) -> None:
        for bluff_id in self._open:
            self._listeners.tell(BLUFF_CHANGED, bluff_id)

    def _set_back(self, game_id: int, seconds: float) -> None:
        bluff = self._open[game_id]
        self._open[game_id] = replace(bluff, due_at=bluff.due_at - seconds)
        super()._set_back(game_id, seconds)

    def _played_in(self, game_id: int) -> list[Venue]:
        return [Venue(self._open[game_id].guild_id)]

    async def _save_message(self, game_id: int, message_id: int) -> None:
        await stored.set_message(self._database, game_id, message_id)

    async def _delete(self, game_id: int) -> None:
        self._open.pop(game_id, None)
        await stored.delete_bluff(self._database, game_id)

    async def _save_announced(self, game_id: int) -> None:
        await stored.set_announced(self._database, game_id)


def _check_moderates(asker: Asker) -> None:
    if not asker.moderates:
        raise Refusal(tr("Only someone with the Manage Messages permission can remove a meaning."))
