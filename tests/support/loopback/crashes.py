"""Play in several channels, kill the bot at a random moment, and audit what it promised."""

import asyncio
import re
from collections import Counter

from bot.games.rounds.playing.live import GRACE_SECONDS
from tests.support.loopback.faults import ALWAYS
from tests.support.loopback.table import Table
from tests.support.waiting import BOUND_SECONDS, until

CHANNELS = 6
FUSE_SECONDS = {"entry": 0.004, "scoring": 0.015, "posting": 0.004, "anywhere": 0.5}
"""For each moment of play, the longest that the kill comes after it."""


class Crashes:
    def __init__(self, bot, random):
        self.bot, self.discord, self.random = bot, bot.discord, random
        self.tables = [Table(bot) for _ in range(CHANNELS)]
        self.kills = 0
        self.interrupted = Counter()
        """What the kills left half done."""
        self._entries = []
        self._stopped = set()
        for table in self.tables:
            table.fail("post", self._on_post, ALWAYS, applied=True)

    async def play_until_killed(self):
        """Kill the bot once, and start it again."""
        self._moment = list(FUSE_SECONDS)[self.kills % len(FUSE_SECONDS)]
        self._reprieves = self.random.randrange(40 if self._moment == "entry" else CHANNELS)
        self._fuse = self.random.uniform(0, FUSE_SECONDS[self._moment])
        self._lit = asyncio.Event()
        entered = len(self._entries)
        async with asyncio.timeout(BOUND_SECONDS), asyncio.TaskGroup() as group:
            players = [group.create_task(self._play(table)) for table in self.tables]
            await self._lit.wait()
            await asyncio.sleep(self._fuse)
            await self.bot.kill()
            for player in players:
                player.cancel()
        self.kills += 1
        self._note_the_damage(self._entries[entered:])
        # Some rounds run out while the bot is down.
        overdue = f"ends_at = started_at - {GRACE_SECONDS} WHERE scored_at IS NULL AND id % 3 = 0"
        self.bot.rows(f"UPDATE rounds SET {overdue}")
        # The rest are past half time, so that stopping them leaves them ranked.
        self.bot.rows("UPDATE rounds SET started_at = started_at - 400 WHERE scored_at IS NULL")
        await self.bot.start()

    async def finish(self):
        for table in self.tables:
            await table.stop()
        await until(lambda: not self.bot.rows("SELECT 1 FROM rounds WHERE NOT announced"))

    @property
    def acknowledged(self):
        """Every word that a receipt accepted, as (round, player, word)."""
        return {
            (receipt.round_of("Enter words"), entry.user.id, word)
            for entry, _ in self._entries
            for receipt in entry.answers
            for words in re.findall(r"✅ \*\*(.+?)\*\*", receipt.text)
            for word in words.split(", ")
        }

    def audit(self):
        """Counts that should all be zero."""
        rows, posts = self.bot.rows, self._posts()
        rounds = [round_id for (round_id,) in rows("SELECT id FROM rounds")]
        totals = rows(
            "SELECT user_id, sum(points), sum(plays) FROM (SELECT * FROM totals"
            " UNION ALL SELECT * FROM solo_totals) WHERE period = 'all' GROUP BY user_id"
        )
        sums = rows("SELECT user_id, sum(points), count(*) FROM standings WHERE ranked GROUP BY 1")
        unscored = "SELECT round_id, user_id FROM entries EXCEPT SELECT round_id, user_id FROM"
        return {
            "acknowledged words lost": len(self.acknowledged - self._saved()),
            "lists left out of scoring": len(rows(f"{unscored} standings")),
            "totals that differ from the sum of their rounds": len(set(totals) ^ set(sums)),
            "results never posted": sum(posts[round_id] == 0 for round_id in rounds),
            "results posted twice": sum(posts[round_id] > 1 for round_id in rounds),
            "faults in the database file": len(set(rows("PRAGMA integrity_check")) - {("ok",)}),
            "errors in the log": len(self.bot.errors),
        }

    async def _play(self, table):
        while True:
            self._reach("anywhere")
            board = await table.ask_to_start(board=None).answer()
            if not (round_id := board.round_of("Enter words")):
                continue  # An overdue round is being scored.
            legal = self.bot.legal_words(round_id)
            for _ in range(3):
                pair = [
                    self._enter(table, who, round_id, legal) for who in (table.alice, table.bob)
                ]
                for entry in pair:
                    await entry.answer()
            stop = table.ask_to_stop()
            self._stopped.add(round_id)
            self._reach("scoring")
            await stop.answer()

    def _enter(self, table, player, round_id, legal):
        words = self.random.sample(legal, 3)
        entry = table.send(" ".join(words), player)
        self._entries.append((entry, {(round_id, player.id, word) for word in words}))
        self._reach("entry")
        return entry

    async def _on_post(self, transport):
        self._reach("posting")

    def _reach(self, moment):
        if moment == self._moment:
            self._reprieves -= 1
            if self._reprieves < 0:
                self._lit.set()

    def _note_the_damage(self, entries):
        saved, posts = self._saved(), self._posts()
        for entry, words in entries:
            if not entry.answers:
                stage = "saved, not acknowledged" if words <= saved else "sent, not saved"
                self.interrupted[f"entries {stage}"] += 1
        undone = self.bot.rows("SELECT id, scored_at FROM rounds WHERE NOT announced")
        for round_id, scored in undone:
            if posts[round_id]:
                self.interrupted["results posted, not noted"] += 1
            elif scored:
                self.interrupted["rounds scored, not posted"] += 1
            elif round_id in self._stopped:
                self.interrupted["rounds stopped, not scored"] += 1

    def _saved(self):
        return set(self.bot.rows("SELECT round_id, user_id, word FROM entries"))

    def _posts(self):
        results = (message for table in self.tables for message in table.channel.results)
        return Counter(message.round_of("More") for message in results)
