"""/puzzle new, set, solve and facts."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards.actions import action, with_touch
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.sending.game_messages import GameMessages
from bot.chat.sending.reply import DEFER_PUBLICLY, reply, update
from bot.games.puzzle.moves import PUZZLE_SOLVED
from bot.games.puzzle.service import PUZZLE_CLOSED, Puzzles
from cogs.puzzle.cards import answer_card, draft_card, facts_card, post_card
from core.board.notation import MAX_BOARD_TEXT
from core.games.puzzle.attempt import SetPuzzle
from core.games.puzzle.facts.theorems import FACT_SIZES
from core.games.puzzle.model import MAX_SIZE, MIN_SIZE, Level
from core.games.puzzle.notation import MAX_CLUE_TEXT, MAX_TILE_TEXT, OWN_WORDS_SIZE, parse_puzzle
from core.games.touch_board import GameKind
from core.i18n import mark
from core.language import language_named

DEFAULT_SECONDS, MAX_SECONDS = 10, 20

SIZES = [Choice(name=f"{size}×{size}", value=size) for size in range(MIN_SIZE, MAX_SIZE + 1)]
LEVELS = [
    Choice(name=mark("Easy: place each tile by what it must touch"), value=Level.EASY.value),
    Choice(name=mark("Medium: count neighbours and trace words"), value=Level.MEDIUM.value),
    Choice(name=mark("Hard: no clue to spare, and some what-ifs"), value=Level.HARD.value),
]

ClueText = Range[str, 1, MAX_CLUE_TEXT]
TileText = Range[str, 1, MAX_TILE_TEXT]
GridText = Range[str, 1, MAX_BOARD_TEXT]
Seconds = Range[int, 1, MAX_SECONDS]


class PuzzleCommands(commands.Cog):
    puzzle = app_commands.Group(
        name="puzzle",
        description=mark("Boggle in reverse: rebuild the board from its words"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )

    def __init__(self, bot: Tumbleword, puzzles: Puzzles) -> None:
        self.bot = bot
        self._puzzles = puzzles
        self._messages = GameMessages(bot.outbox)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(PUZZLE_CLOSED, self._redraw_post)
        self.bot.app.listeners.add(PUZZLE_SOLVED, self._on_solved)

    @puzzle.command(
        description=mark("Post a puzzle that anyone here can solve"), extras=DEFER_PUBLICLY
    )
    @app_commands.describe(
        size=mark("3×3 unless you choose"),
        level=mark("Easy unless you choose"),
        language=ABOUT_LANGUAGE,
    )
    @app_commands.choices(size=SIZES)
    @app_commands.choices(level=LEVELS)
    async def new(
        self,
        interaction: discord.Interaction,
        size: int = MIN_SIZE,
        level: str = Level.EASY.value,
        language: LanguageOption | None = None,
    ) -> None:
        await self.post(interaction, size, Level(level), language.code if language else "")

    @action("puzzle_new", defer="public")
    async def post(
        self, interaction: discord.Interaction, size: int, level: Level, code: str = ""
    ) -> None:
        who = asker(interaction)
        language = language_named(code) if code else None
        await self._show(interaction, await self._puzzles.start(who, size, level, language))

    @puzzle.command(name="set", description=mark("Make a puzzle around words of your own"))
    @app_commands.describe(
        words=mark("Up to five, such as a name and BIRTHDAY"),
        size=mark("4×4 unless you choose"),
        level=mark("Easy unless you choose"),
        language=ABOUT_LANGUAGE,
    )
    @app_commands.choices(size=SIZES)
    @app_commands.choices(level=LEVELS)
    async def set_own(
        self,
        interaction: discord.Interaction,
        words: ClueText,
        size: int = OWN_WORDS_SIZE,
        level: str = Level.EASY.value,
        language: LanguageOption | None = None,
    ) -> None:
        who, asked = asker(interaction), Level(level)
        language = await self.bot.app.venue_settings.language(who, language)
        draft = await self._puzzles.drafts.make(who, words, size, asked, language)
        await reply(interaction, draft_card(draft, asked), private=True)

    @action("puzzle_remake")
    async def remake(self, interaction: discord.Interaction, draft_id: int, level: Level) -> None:
        draft = await self._puzzles.drafts.remake(asker(interaction), draft_id, level)
        await update(interaction, draft_card(draft, level))

    @action("puzzle_post", defer="public")
    async def post_own(self, interaction: discord.Interaction, draft_id: int) -> None:
        await self._show(interaction, await self._puzzles.start_own(asker(interaction), draft_id))

    async def _show(self, interaction: discord.Interaction, set_puzzle: SetPuzzle) -> None:
        async def present() -> int | None:
            async with self.bot.audience.for_everyone(interaction):
                card = post_card(set_puzzle, [], dict([asker(interaction).player]))
                card = with_touch(card, self.bot.settings, GameKind.PUZZLE, set_puzzle.id)
                message_id = await reply(interaction, card, private=False)
            self._messages.note(set_puzzle.id, interaction, message_id)
            return message_id

        await self._puzzles.show(set_puzzle.id, present)

    @puzzle.command(
        description=mark("Find the board that holds your words, and prove it the only one")
    )
    @app_commands.describe(
        words=mark("Up to 80 clues, such as ACT APE ATE COP END OLD"),
        size=mark("3×3 unless you choose, or your tiles say otherwise"),
        tiles=mark("Every tile of the board in any order, such as EEINNORRS"),
        given=mark("Known cells, with a dot for the others, such as ..O/.../..."),
        seconds=mark("How long to search, from 1 to 20; 10 unless you choose"),
        language=ABOUT_LANGUAGE,
    )
    @app_commands.choices(size=SIZES)
    async def solve(
        self,
        interaction: discord.Interaction,
        words: ClueText,
        size: int | None = None,
        tiles: TileText | None = None,
        given: GridText | None = None,
        seconds: Seconds = DEFAULT_SECONDS,
        language: LanguageOption | None = None,
    ) -> None:
        language = await self.bot.app.venue_settings.language(asker(interaction), language)
        puzzle = parse_puzzle(words, size, tiles, given, language=language)
        answer = await self._puzzles.solver.solve(asker(interaction), puzzle, seconds)
        await reply(interaction, answer_card(answer), private=True)

    @puzzle.command(description=mark("The mathematics of puzzles: how few words can fix a board"))
    @app_commands.describe(size=mark("The board: 3×3 unless given"))
    @app_commands.choices(size=[choice for choice in SIZES if choice.value in FACT_SIZES])
    async def facts(self, interaction: discord.Interaction, size: int = 3) -> None:
        facts = await self._puzzles.solver.facts(asker(interaction), size)
        await reply(interaction, facts_card(facts, size), private=True)

    def _on_solved(self, set_puzzle: SetPuzzle) -> None:
        if set_puzzle.message_id:
            self.bot.background.spawn(self._redraw_post(set_puzzle.id), "puzzle post")

    async def _redraw_post(self, puzzle_id: int) -> None:
        async def card() -> Card | None:
            if (post := await self._puzzles.post_of(puzzle_id)) is None:
                return None
            async with self.bot.audience.for_venue(post.set_puzzle.guild_id):
                made = post_card(post.set_puzzle, post.solvers, post.names, is_open=post.is_open)
                if post.is_open:
                    return with_touch(made, self.bot.settings, GameKind.PUZZLE, puzzle_id)
                return made

        post = await self._puzzles.post_of(puzzle_id)
        where = post and post.set_puzzle
        if where and where.channel_id and self.bot.serves(where.guild_id):
            await self._messages.edit(puzzle_id, where.channel_id, where.message_id, card)
