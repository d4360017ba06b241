"""The games that are in play while the bot is killed. Each player goes by what they can see."""

import asyncio
import re
import time
from collections import Counter

from tests.support.loopback.faults import ALWAYS
from tests.support.loopback.many_servers import add_night
from tests.support.loopback.table import Table
from tests.support.waiting import until

PAUSE_SECONDS = 0.1


class Game:
    """`play` is cancelled by each kill, and called again. It returns if `crashes.is_ending`."""

    def __init__(self, crashes):
        self.crashes, self.bot, self.discord = crashes, crashes.bot, crashes.discord
        self.table = Table(self.bot)

    def prepare(self):
        """While the bot is down."""

    def audit(self):
        return Counter()

    def watch_posts(self, moment):
        async def on_post(transport):
            self.crashes.reach(moment)

        self.table.fail("post", on_post, ALWAYS, applied=True)


class Rounds(Game):
    def __init__(self, crashes):
        super().__init__(crashes)
        self.watch_posts("posting")

    async def play(self):
        table, crashes = self.table, self.crashes
        while not crashes.is_ending:
            crashes.reach("anywhere")
            board = await table.ask_to_start(board=None).answer()
            if not (round_id := board.round_of("Enter words")):
                continue  # An overdue round is being scored.
            for _ in range(3):
                pair = [crashes.enter(table, who, round_id) for who in (table.alice, table.bob)]
                for entry in pair:
                    await entry.answer()
            stop = table.ask_to_stop()
            crashes.stopped.add(round_id)
            crashes.reach("scoring")
            await stop.answer()
            await asyncio.sleep(crashes.pause)
        await table.stop()


class Duels(Game):
    def __init__(self, crashes):
        super().__init__(crashes)
        self._challenge, self._to_play = None, []
        self.watch_posts("duel")

    async def play(self):
        while self._to_play or not self.crashes.is_ending:
            if not self._to_play:
                pair = [self.discord.add_user(name) for name in ("Alice", "Bob")]
                asked = self.discord.slash(pair[0], self.table.channel, "boggle duel")
                self._challenge, self._to_play = await asked.answer(), pair
            await self._play_half(self._to_play[0])
            self._to_play.pop(0)
            await asyncio.sleep(self.crashes.pause)

    async def _play_half(self, player):
        if not self._challenge.button("Play"):
            return
        board = await self.discord.press(player, self._challenge, "Play").answer()
        if round_id := board.round_of("Enter words"):
            await self.crashes.enter(self.table, player, round_id).answer()
            finish = self.discord.press(player, board, "Finish now")
            self.crashes.reach("duel")
            await finish.answer()

    def audit(self):
        rows = self.bot.rows
        halves = "SELECT duel_id, user_id, word FROM entries JOIN rounds ON id = round_id WHERE"
        left_out = f"{halves} game = 'duel' EXCEPT {halves} game = 'boggle'"
        undecided = (
            "SELECT duel_id FROM rounds WHERE game = 'duel'"
            " EXCEPT SELECT duel_id FROM rounds WHERE channel_id IS NOT NULL"
        )
        return Counter(
            {
                "words left out of their duel": len(rows(left_out)),
                "duels played and never decided": len(rows(undecided)),
            }
        )


class Bluffs(Game):
    def __init__(self, crashes):
        super().__init__(crashes)
        self.people = [self.discord.add_user(name) for name in ("Alice", "Bob", "Cara")]
        self._done = set()
        self.watch_posts("bluff")

    async def play(self):
        running = "SELECT 1 FROM bluffs WHERE channel_id = ? AND NOT announced"
        while True:
            if self.bot.rows(running, self.table.channel.id):
                await self.take_turns()
            elif self.crashes.is_ending:
                return
            else:
                await self._start()

    async def _start(self):
        """Only a restart forgets how many someone has started, so they pause if refused."""
        starter = self.crashes.random.choice(self.people)
        asked = self.discord.slash(starter, self.table.channel, "bluff", words=2)
        if (await asked.answer()).private:
            await asyncio.sleep(1)

    async def take_turns(self):
        """Everyone answers the channel's last message, unless they have."""
        await asyncio.sleep(PAUSE_SECONDS)
        for message in self.table.channel.public[-1:]:
            for person in self.people:
                if (turn := (person, message.first_button)) not in self._done:
                    await self.answer(person, message)
                    self._done.add(turn)

    async def answer(self, person, message):
        if bluff_id := message.round_of("Write a meaning"):
            await self._write(person, message, bluff_id)
        elif bluff_id := message.round_of("1"):
            await self._vote(person, message, bluff_id)

    async def _write(self, person, message, bluff_id):
        press = self.discord.press(person, message, "Write a meaning")
        await until(lambda: press.modal or press.answers)
        if press.modal:
            meaning = f"a hat worn by {person.name}"
            written = self.discord.submit(press, meaning=meaning)
            self.crashes.meanings.append((written, (bluff_id, person.id, meaning)))
            self.crashes.reach("bluff")
            await written.answer()

    async def _vote(self, person, message, bluff_id):
        listed = re.findall(r"\*\*(\d)\.\*\* (.+)", message.text)
        choice = next(number for number, text in listed if person.name.lower() not in text.lower())
        vote = self.discord.press(person, message, choice)
        self.crashes.votes.append((vote, (bluff_id, person.id, int(choice))))
        self.crashes.reach("bluff")
        await vote.answer()


class Nights(Bluffs):
    """One after another, each in a new server."""

    def __init__(self, crashes, programme):
        super().__init__(crashes)
        self._programme, self._channels = programme, []

    def prepare(self):
        if not self._is_on():
            self.table = Table(self.bot)
            self._channels.append(self.table.channel)
            self.watch_posts("night")
            with self.bot.connect() as connection:
                starts_at = time.time() + 5
                add_night(connection, self.table.channel, self.people, self._programme, starts_at)

    async def play(self):
        while self._is_on():
            await self.take_turns()
        self.crashes.reach("night", times=ALWAYS)  # There will be no more posts to wait for.

    async def answer(self, person, message):
        if round_id := message.round_of("Enter words"):
            await until(lambda: "Get ready" not in message.text)
            await self.crashes.enter(self.table, person, round_id).answer()
        elif (message.first_button or "").startswith("vote:"):
            await self.discord.press(person, message, message.buttons[0]["label"]).answer()
        else:
            await super().answer(person, message)

    def _is_on(self):
        return self.bot.rows("SELECT 1 FROM nights WHERE channel_id = ?", self.table.channel.id)

    def audit(self):
        faults = Counter()
        for channel in self._channels:
            openings = [message.opening for message in channel.public]
            shown = self.bot.rows(
                "SELECT 1 FROM rounds WHERE channel_id = ?1 AND message_id"
                " UNION ALL SELECT 1 FROM quizzes WHERE channel_id = ?1 AND number = 1"
                "  AND message_id"
                " UNION ALL SELECT 1 FROM bluffs WHERE channel_id = ?1 AND number = 1",
                channel.id,
            )
            faults["games beyond a night's programme"] += len(shown) > len(self._programme.split())
            faults["nights with no winner"] += "play:boggle start" not in openings
        return faults
