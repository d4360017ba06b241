"""A channel with two players, and the moves of a round."""

from tests.support.boards import BOARD
from tests.support.waiting import until

LONG_ROUND = 600


async def closed(board):
    await until(lambda: board.button("Results"))


class Table:
    def __init__(self, bot, channel=None):
        self.bot, self.discord = bot, bot.discord
        self.channel = channel or self.discord.add_channel()
        self.alice, self.bob = map(self.discord.add_user, ("Alice", "Bob"))

    def ask_to_start(self, **options):
        options = {"board": BOARD, "seconds": LONG_ROUND} | options
        given = {name: value for name, value in options.items() if value is not None}
        return self.discord.slash(self.alice, self.channel, "boggle start", **given)

    async def start(self, **options):
        """The board's message, once the bot has noted its id."""
        self.started = self.ask_to_start(**options)
        board = await self.started.answer()
        assert not board.private, board.text
        await until(lambda: self.bot.rows("SELECT 1 FROM rounds WHERE message_id = ?", board.id))
        return board

    def send(self, words, player=None):
        return self.discord.slash(player or self.alice, self.channel, "w", words=words)

    async def enter(self, words, player=None):
        return await self.send(words, player).answer()

    async def play(self, **options):
        """Start a round in which Alice has 2 points."""
        board = await self.start(**options)
        assert "**stone**" in (await self.enter("stone")).text
        return board

    def ask_to_stop(self):
        return self.discord.slash(self.alice, self.channel, "boggle stop")

    async def stop(self):
        return await self.ask_to_stop().answer()

    async def results(self):
        return (await until(lambda: self.channel.results))[-1]

    async def announced(self):
        """Wait until the bot has done with posting the results."""
        await until(lambda: not self.rounds("NOT announced"))

    async def logged(self, *phrases):
        """Wait for a line of the log that holds them all."""

        def lines():
            return self.bot.log.splitlines()

        await until(lambda: any(all(str(p) in line for p in phrases) for line in lines()))

    def rounds(self, condition="1"):
        sql = f"SELECT id FROM rounds WHERE channel_id = ? AND {condition}"
        return [round_id for (round_id,) in self.bot.rows(sql, self.channel.id)]

    def saved_words(self):
        sql = "SELECT word FROM entries JOIN rounds ON id = round_id WHERE channel_id = ?"
        return sorted(word for (word,) in self.bot.rows(sql, self.channel.id))

    def fail(self, kind, respond, times=1, *, applied=False):
        return self.discord.fail(kind, self.channel, respond, times, applied=applied)

    def sent(self, kind):
        return self.discord.sent(kind, self.channel)


def _hidden_channel(discord, *_):
    channel = discord.add_channel()
    channel.may_view = False
    return channel


def _thread(discord, *_):
    parent = discord.add_channel()
    return discord.add_channel(parent.guild, thread_of=parent)


PLACES = {
    "server": lambda discord, *_: discord.add_channel(),
    "thread": _thread,
    "hidden channel": _hidden_channel,
    "commands only": lambda discord, *_: discord.add_commands_only_channel(),
    "user install in a server": lambda discord, alice, _: discord.add_foreign_channel(alice),
    "user install in a group": lambda discord, alice, bob: discord.add_group_dm(alice, bob),
    "user install between two": lambda discord, alice, bob: discord.add_friends_dm(alice, bob),
    "direct message": lambda _, __, bob: bob.dms,
}


def table_in(bot, place):
    """Only Alice has added the app to her account. In the bot's own DMs, Bob takes both seats."""
    table = Table(bot)
    table.channel = PLACES[place](bot.discord, table.alice, table.bob)
    if table.channel is table.bob.dms:
        table.alice = table.bob
    return table
