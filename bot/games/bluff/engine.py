"""Bluff's words in play: dealing them, and closing each phase. Front ends use `Bluffs`."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from math import inf

from bot.games.bluff import queries as stored
from bot.games.settings.queries import read_settings
from bot.games.shared.game import ERASED, Shared
from bot.games.shared.lifecycle import Ended, Lifecycle
from bot.runtime.listeners import Event
from bot.storage.database import Transaction
from core.errors import Refusal
from core.games.bluff import rules
from core.games.bluff.meanings import number_choices
from core.games.bluff.rules import Bluff, Phase
from core.games.bluff.words import coin, rare_word
from core.venue import Asker, Venue

log = logging.getLogger(__name__)

PHASE_BEGUN = Ended()
"""Chat is to draw the word with that id, and to post it if it has no message."""
BLUFF_CHANGED = Event[[int], None]()

_MISSED_SECONDS = 600
"""After a longer outage, the players have gone."""


def bluff_key(bluff: Bluff) -> str:
    return f"bluff {bluff.id}"


class BluffEngine(Lifecycle):
    """Each phase of a word falls due, is closed and is announced as a whole game would be."""

    noun = "bluff"
    ended = PHASE_BEGUN

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._open: dict[int, Bluff] = {}
        self._listeners.add(ERASED, self._redraw_open)

    async def resume(self) -> None:
        for bluff in await stored.unannounced(self._database):
            if bluff.phase is not Phase.OVER:
                self._open[bluff.id] = bluff
                self._resume(bluff.id, bluff.due_at, rules.SECONDS[bluff.phase])
            if bluff.phase is Phase.OVER or bluff.due_at > self._clock():
                self._announce(bluff.id)
                await self.pace(bluff)

    def in_play(self) -> Iterable[Bluff]:
        return self._open.values()

    def post(self, bluff: Bluff) -> None:
        """Have chat draw it, where no command is waiting to."""
        self._announce(bluff.id)

    def is_helped(self, bluff: Bluff, user_id: int) -> bool:
        return self._shared.guard.has_helped(bluff_key(bluff), user_id)

    async def first(self, asker: Asker, words: int, players: Iterable[int]) -> Bluff:
        guild_id, channel_id = asker.venue.id, asker.channel_id or 0
        language = (await read_settings(self._database, guild_id)).language
        blank = Bluff(guild_id=guild_id, channel_id=channel_id, language=language, words=words)
        return await self._deal(blank, players)

    async def follow(self, last: Bluff) -> Bluff:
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

    async def answered(self, bluff: Bluff) -> None:
        self._listeners.tell(BLUFF_CHANGED, bluff.id)
        await self.pace(bluff)

    async def pace(self, seen: Bluff) -> None:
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
                self._announce((await self.follow(tracked)).id)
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
