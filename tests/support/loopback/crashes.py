"""Play in several channels, kill the bot at a random moment, and audit what it promised."""

import asyncio
import re
from collections import Counter
from contextlib import suppress

from bot.games.rounds.playing.live import GRACE_SECONDS
from tests.support.loopback.crash_games import Bluffs, Duels, Nights, Rounds
from tests.support.waiting import BOUND_SECONDS, until

CHANNELS = 6
PROGRAMMES = ("boggle bluff quiz", "quiz bluff boggle", "bluff boggle quiz")
"""A night ends after two games that nobody played, and no restart outlasts a game of Bluff."""
MOMENTS = {
    "entry": (40, 0.004),
    "scoring": (CHANNELS, 0.015),
    "posting": (CHANNELS, 0.004),
    "anywhere": (CHANNELS, 0.5),
}
"""For each moment of play: how many such may pass, and the longest that the kill comes after."""
OTHER_MOMENTS = {"duel": (6, 0.03), "bluff": (12, 0.01), "night": (6, 0.002)}


class Crashes:
    def __init__(self, bot, random, *, every_game=False):
        """Without `every_game` there are only rounds. With it, the bot needs `--brief-games`."""
        self.bot, self.discord, self.random = bot, bot.discord, random
        self.kills, self.is_ending = 0, False
        self.interrupted = Counter()
        """What the kills left half done."""
        self.stopped, self.meanings, self.votes = set(), [], []
        self._entries, self._unnoted_words = [], set()
        self._moments, self._moment = MOMENTS | (OTHER_MOMENTS if every_game else {}), None
        self._games = [Rounds(self) for _ in range(CHANNELS)]
        if every_game:
            self._games += [Duels(self), Bluffs(self), *(Nights(self, p) for p in PROGRAMMES)]

    @property
    def pause(self):
        """Between games. Those that need no waiting would race on while a slow moment came."""
        return 0 if self._moment in MOMENTS else 1

    async def play_until_killed(self):
        """Kill the bot once, and start it again."""
        self._moment = list(self._moments)[self.kills % len(self._moments)]
        reprieves, fuse = self._moments[self._moment]
        self._reprieves, self._lit = self.random.randrange(reprieves), asyncio.Event()
        entered = len(self._entries)
        async with asyncio.timeout(BOUND_SECONDS), asyncio.TaskGroup() as group:
            players = [group.create_task(game.play()) for game in self._games]
            await self._lit.wait()
            await asyncio.sleep(self.random.uniform(0, fuse))
            await self.bot.kill()
            for player in players:
                player.cancel()
        self.kills += 1
        self._note_the_damage(self._entries[entered:])
        # Some players' rounds run out while the bot is down.
        update, theirs = "UPDATE rounds SET", "WHERE scored_at IS NULL AND started_by"
        self.bot.rows(f"{update} ends_at = started_at - {GRACE_SECONDS} {theirs} AND id % 3 = 0")
        # The rest are past half time, so that stopping them leaves them ranked.
        self.bot.rows(f"{update} started_at = started_at - 400 {theirs}")
        for game in self._games:
            game.prepare()
        await self.bot.start()

    async def finish(self):
        """Play out every game. The audit counts any that does not end."""
        self.is_ending, self._moment = True, None
        with suppress(TimeoutError):
            async with asyncio.timeout(3 * BOUND_SECONDS):
                await asyncio.gather(*(game.play() for game in self._games))
                await until(lambda: not self._unfinished())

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

    @property
    def acknowledged_meanings(self):
        return _confirmed(self.meanings, "Saved, in secret")

    @property
    def acknowledged_votes(self):
        return _confirmed(self.votes, "Your vote")

    def audit(self):
        """Counts that should all be zero."""
        rows, posts = self.bot.rows, self._posts()
        rounds = [round_id for (round_id,) in rows("SELECT id FROM rounds WHERE channel_id")]
        totals = rows(
            "SELECT user_id, sum(points), sum(plays) FROM (SELECT * FROM totals UNION ALL"
            " SELECT * FROM solo_totals) WHERE period = 'all' AND game = 'boggle' GROUP BY user_id"
        )
        sums = rows("SELECT user_id, sum(points), count(*) FROM standings WHERE ranked GROUP BY 1")
        unscored = "SELECT round_id, user_id FROM entries EXCEPT SELECT round_id, user_id FROM"
        meanings = set(rows("SELECT bluff_id, user_id, meaning FROM bluff_hands"))
        votes = set(rows("SELECT bluff_id, user_id, vote FROM bluff_hands"))
        faults = Counter(
            {
                "acknowledged words lost": len(self.acknowledged - self._saved()),
                "acknowledged meanings lost": len(self.acknowledged_meanings - meanings),
                "acknowledged votes lost": len(self.acknowledged_votes - votes),
                "lists left out of scoring": len(rows(f"{unscored} standings")),
                "totals that differ from the sum of their rounds": len(set(totals) ^ set(sums)),
                "results never posted": sum(posts[round_id] == 0 for round_id in rounds),
                "results posted twice": sum(posts[round_id] > 1 for round_id in rounds),
                "other messages posted twice": len(self._repeats() - self._unnoted_words),
                "notices never turned into cards": sum(bool(m.content) for m in self._public()),
                "games that never ended": len(self._unfinished()),
                "faults in the database file": len(set(rows("PRAGMA integrity_check")) - {("ok",)}),
                "errors in the log": len(self.bot.errors),
            }
        )
        for game in self._games:
            faults.update(game.audit())
        return faults

    def enter(self, table, player, round_id):
        legal = self.bot.legal_words(round_id)
        words = self.random.sample(legal, 3)
        entry = table.send(" ".join(words), player)
        self._entries.append((entry, {(round_id, player.id, word) for word in words}))
        self.reach("entry")
        return entry

    def reach(self, moment, times=1):
        if moment == self._moment:
            self._reprieves -= times
            if self._reprieves < 0:
                self._lit.set()

    def _note_the_damage(self, entries):
        rows, saved, posts = self.bot.rows, self._saved(), self._posts()
        for entry, words in entries:
            if not entry.answers:
                stage = "saved, not acknowledged" if words <= saved else "sent, not saved"
                self.interrupted[f"entries {stage}"] += 1
        undone = rows("SELECT id, scored_at FROM rounds WHERE channel_id AND NOT announced")
        for round_id, scored in undone:
            if posts[round_id]:
                self.interrupted["results posted, not noted"] += 1
            elif scored:
                self.interrupted["rounds scored, not posted"] += 1
            elif round_id in self.stopped:
                self.interrupted["rounds stopped, not scored"] += 1
        unnoted = rows(
            "SELECT 'enter:' || id FROM rounds WHERE message_id IS NULL AND NOT started_by"
            " AND NOT announced"
            " UNION SELECT 'vote:' || id || ':0' FROM quizzes WHERE message_id IS NULL"
            " AND NOT revealed"
            " UNION SELECT 'bluff_write:' || id FROM bluffs WHERE message_id IS NULL"
        )
        answers = {each.original for each in self.discord.interactions.values()}
        for message in self._public():
            if (message.opening,) not in unnoted:
                continue
            if message in answers:
                # An answer has no nonce, and the bot cannot tell this from one that was never seen.
                self._unnoted_words.add((message.channel, message.opening))
                self.interrupted["answers to /bluff not noted, and so posted again"] += 1
            else:
                self.interrupted["boards, questions and words posted, not noted"] += 1

    def _unfinished(self):
        return self.bot.rows(
            "SELECT id FROM rounds WHERE iif(channel_id, NOT announced, scored_at IS NULL)"
            " UNION ALL SELECT id FROM nights"
            " UNION ALL SELECT id FROM quizzes WHERE NOT revealed"
            " UNION ALL SELECT id FROM bluffs WHERE NOT announced"
            " UNION ALL SELECT duel_id FROM rounds JOIN duels ON duels.id = duel_id"
            "  WHERE NOT duels.announced"
        )

    def _saved(self):
        return set(self.bot.rows("SELECT round_id, user_id, word FROM entries"))

    def _public(self):
        return [message for each in self.discord.channels.values() for message in each.public]

    def _posts(self):
        return Counter(message.round_of("More") for message in self._public())

    def _repeats(self):
        """/boggle start shows a round in play again, so the channels of rounds are left out."""
        plain = {game.table.channel for game in self._games[:CHANNELS]}
        cards = (each for each in self._public() if each.opening and each.channel not in plain)
        openings = Counter((each.channel, each.opening) for each in cards)
        return {opening for opening, count in openings.items() if count > 1}


def _confirmed(moves, proof):
    return {move for asked, move in moves if any(proof in each.text for each in asked.answers)}
