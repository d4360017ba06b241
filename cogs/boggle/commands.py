"""/boggle start, stop and solve, and /scramble."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.client import Tumbleword
from bot.games.dealer import MAX_MATCH_LENGTH, MAX_SECONDS, MIN_SECONDS, SAFE_TILES, Request
from bot.games.live import GRACE_SECONDS, LiveRound
from bot.games.rounds import AlreadyStarted
from bot.storage.rounds import Game, Origin, read_round
from bot.ui import text
from bot.ui.actions import action
from bot.ui.card import Card
from bot.ui.cooldown import Cooldown
from bot.ui.pages import page_of, paginate
from bot.ui.people import server_id
from bot.ui.reply import patiently, private_answer, reply, say, show
from bot.ui.text import count
from cogs.boggle.announcer import Announcer, first_answer
from cogs.boggle.cards import MODE_NAMES, MODE_RULES, board_card, by_length
from cogs.boggle.review import check_belongs
from core.dice import DEFAULT_DICE, dice_for, dice_sets
from core.errors import Refusal
from core.modes import Mode
from core.notation import EXAMPLE, MAX_BOARD_TEXT, parse_board
from core.orders import MAX_HIDDEN_TEXT

DICE_CHOICES = [Choice(name=dice.label, value=dice.name) for dice in dice_sets().values()]
MODE_CHOICES = [Choice(name=f"{MODE_NAMES[m]}: {MODE_RULES[m]}", value=m.value) for m in Mode]
ROUND_OPTIONS = {
    "seconds": f"How long it lasts, from {MIN_SECONDS} to {MAX_SECONDS}",
    "mode": "How shared words score",
    "rounds": "Play a match of several rounds",
}
SCRAMBLE_SECONDS = 90
WRITTEN_LIMIT = 88  # A solved board has to fit in the ids of its page buttons.

Seconds = Range[int, MIN_SECONDS, MAX_SECONDS]
BoardText = Range[str, 1, MAX_BOARD_TEXT]
MatchLength = Range[int, 1, MAX_MATCH_LENGTH]


def _request(
    interaction: discord.Interaction, seconds: int | None, mode: str | None, rounds: int
) -> Request:
    return Request(
        guild_id=server_id(interaction),
        channel_id=interaction.channel_id,
        user_id=interaction.user.id,
        seconds=seconds,
        mode=Mode(mode) if mode else None,
        match_length=rounds,
    )


class Boggle(commands.Cog):
    boggle = app_commands.Group(name="boggle", description="Play Boggle in this channel")

    def __init__(self, bot: Tumbleword, announcer: Announcer) -> None:
        self.bot = bot
        self._announcer = announcer
        self._solving = Cooldown(20, 30)
        self._ordering = Cooldown(4, 60)

    @boggle.command(description="Start a round that anyone here can join")
    @app_commands.describe(
        **ROUND_OPTIONS,
        board=f"Play your own board, unranked, such as {EXAMPLE}",
        dice="The size of the board",
        rich="Deal a board with several times the usual words",
        hide="Hide a word or a name in the board, unranked",
    )
    @app_commands.choices(dice=DICE_CHOICES, mode=MODE_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        seconds: Seconds | None = None,
        board: BoardText | None = None,
        dice: str | None = None,
        mode: str | None = None,
        rounds: MatchLength = 1,
        rich: bool = False,
        hide: Range[str, 1, MAX_HIDDEN_TEXT] | None = None,
    ) -> None:
        asked = {Origin.TYPED: board, Origin.RICH: rich, Origin.HIDING: hide}
        origins = [origin for origin, option in asked.items() if option] or [Origin.DEALT]
        if len(origins) > 1:
            raise Refusal("Choose just one of board, rich and hide.")
        request = replace(
            _request(interaction, seconds, mode, rounds),
            dice=dice,
            origin=origins[0],
            board=parse_board(board) if board else None,
            hide=hide,
        )
        await self._launch(interaction, request)

    @app_commands.command(description="Start a round on seven scrambled letters")
    @app_commands.describe(**ROUND_OPTIONS)
    @app_commands.choices(mode=MODE_CHOICES)
    async def scramble(
        self,
        interaction: discord.Interaction,
        seconds: Seconds = SCRAMBLE_SECONDS,
        mode: str | None = None,
        rounds: MatchLength = 1,
    ) -> None:
        request = _request(interaction, seconds, mode, rounds)
        await self._launch(interaction, replace(request, game=Game.SCRAMBLE, dice=DEFAULT_DICE))

    @action("again")
    async def play_again(self, interaction: discord.Interaction, round_id: int) -> None:
        last = await read_round(self.bot.database, round_id)
        check_belongs(last, interaction)
        request = Request.after(last, interaction.channel_id or 0, interaction.user.id)
        await self._launch(interaction, request)

    @boggle.command(description="End this channel's round now and score it")
    async def stop(self, interaction: discord.Interaction) -> None:
        live = self.bot.rounds.in_channel(interaction.channel_id)
        if live is None:
            raise Refusal("There is no round in this channel to stop.")
        may = interaction.permissions
        moderates = may.manage_messages or may.manage_guild or may.administrator
        if interaction.user.id != live.round.started_by and not moderates:
            raise Refusal("Only whoever started the round, or a moderator, can stop it.")
        if await patiently(interaction, "private", self.bot.rounds.stop(live)):
            await say(interaction, "Stopped.")
            return
        due = text.countdown(live.round.ends_at + GRACE_SECONDS)
        notice = f"**Round stopped.** Send what you have typed: results {due}."
        await reply(interaction, Card(notice), private=False)

    @boggle.command(description="List every word on a board")
    @app_commands.describe(board=f"The rows, such as {EXAMPLE}")
    async def solve(self, interaction: discord.Interaction, board: BoardText) -> None:
        await self.solve_page(interaction, board, 0)

    @action("solve")
    async def solve_page(self, interaction: discord.Interaction, written: str, page: int) -> None:
        board = parse_board(written)
        if len(str(board)) > WRITTEN_LIMIT:
            raise Refusal("That board has too many two-letter tiles.")
        await self.bot.dealer.guard(board)
        self._solving.check(interaction)
        search = self.bot.dealer.solve_typed(board)
        found = await patiently(interaction, private_answer(interaction), search)
        words = [word for word in found if word not in self.bot.lexicon.blocked]
        scoring = dice_for(board).scoring
        heading = f"### {count(len(words), 'word')}, {count(scoring.total(words), 'point')}"
        body, buttons = page_of(paginate(by_length(words, scoring)), page, "solve", board)
        await show(interaction, Card(f"{heading}\n{text.grid(board)}", body, buttons))

    async def _launch(self, interaction: discord.Interaction, request: Request) -> None:
        if running := self.bot.rounds.in_channel(request.channel_id):
            await self._point_to(interaction, running)
            return
        large = request.board and len(request.board.tiles) > SAFE_TILES
        if large or request.origin in (Origin.RICH, Origin.HIDING):
            self._ordering.check(interaction)
        try:
            starting = self.bot.dealer.start(request)
            live = await patiently(interaction, first_answer(request.origin), starting)
        except AlreadyStarted:
            if not (running := self.bot.rounds.in_channel(request.channel_id)):
                raise
            await self._point_to(interaction, running)
        else:
            await self._announcer.open(interaction, live)

    async def _point_to(self, interaction: discord.Interaction, live: LiveRound) -> None:
        """Show the running round again, since its message may have scrolled away or be deleted."""
        if not self.bot.rounds.is_open(live):
            raise Refusal("This channel's round is being scored: try again in a few seconds.")
        note = "A round is already running here. Join in:"
        card = await board_card(live.round, len(live.found), offer_dm=self.bot.hears_dms, note=note)
        await reply(interaction, card, private=True)
