"""/boggle start, duel, stop and solve, and /scramble."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat.askers import asker, check_can_be_seen
from bot.chat.cards import text
from bot.chat.cards.actions import action, main_button
from bot.chat.cards.card import Card
from bot.chat.cards.pages import page_of, paginate
from bot.chat.cards.times import due, time_of_day
from bot.chat.client import Tumbleword
from bot.chat.commands.language_option import ABOUT_LANGUAGE, LanguageOption
from bot.chat.commands.places import ANYWHERE, anywhere
from bot.chat.sending.reply import DEFER_PUBLICLY, defer_as, reply, say, show, update
from bot.games.rounds.playing.engine import AlreadyStarted
from bot.games.rounds.playing.live import GRACE_SECONDS
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import MAX_MATCH_LENGTH, MAX_SECONDS, MIN_SECONDS, Request
from cogs.rounds.announcer import Announcer
from cogs.rounds.cards import by_length, picture, word_totals
from cogs.rounds.duel import DuelButtons
from cogs.rounds.lobby import LobbyButtons
from core.board import letters
from core.board.notation import MAX_BOARD_TEXT, parse_board_in
from core.dice import dice_for, dice_sets
from core.errors import Refusal
from core.games.rounds.computer import ComputerLevel
from core.games.rounds.modes import Mode
from core.games.rounds.round import Origin, RoundKind
from core.games.rounds.teams import MAX_TEAMS, MIN_TEAMS
from core.i18n import mark, tr
from core.language import EN, Language, language_named
from core.orders import MAX_HIDDEN_TEXT
from core.tools.dispute import MAX_WORD_TEXT
from core.venue import Player

_CLASSIC_DICE = mark("4×4 classic dice")
"""The one label in `dice.json` that has words."""
DICE_CHOICES = [Choice(name=dice.label, value=dice.name) for dice in dice_sets().values()]
_MODES = {
    Mode.CLASSIC: mark("Classic: Words that someone else also finds score nothing."),
    Mode.RACE: mark("Race: Only the first to find a word scores it."),
    Mode.COOP: mark("Co-op: Reach the goal together."),
    Mode.FRIENDLY: mark("Friendly: Every word scores, and double if nobody else finds it."),
    Mode.HANDICAP: mark("Handicap: Beat your own usual score, so anyone can win."),
}
MODE_CHOICES = [Choice(name=_MODES[mode], value=mode.value) for mode in Mode]
_COMPUTERS = {
    ComputerLevel.EASY: mark("Easy: it finds a few common words"),
    ComputerLevel.MEDIUM: mark("Medium: it finds a fair number"),
    ComputerLevel.HARD: mark("Hard: it finds about half of the everyday words"),
    ComputerLevel.MATCH: mark("Match: it keeps to your level, so you win about half"),
}
COMPUTER_CHOICES = [Choice(name=name, value=level.value) for level, name in _COMPUTERS.items()]
ROUND_OPTIONS = {
    "seconds": mark("How long it lasts, from 10 to 600"),
    "mode": mark("How shared words score"),
    "rounds": mark("Play a match of several rounds"),
    "lobby": mark("Gather players first, with Join and Start"),
    "language": ABOUT_LANGUAGE,
    "teams": mark("Gather players, and split them into 2 to 4 even teams"),
    "against": mark("Add a computer player"),
}
SCRAMBLE_SECONDS = letters.SECONDS
WRITTEN_LIMIT = 88  # A solved board has to fit in the ids of its page buttons.

Seconds = Range[int, MIN_SECONDS, MAX_SECONDS]
BoardText = Range[str, 1, MAX_BOARD_TEXT]
Teams = Range[int, MIN_TEAMS, MAX_TEAMS]
MatchLength = Range[int, 1, MAX_MATCH_LENGTH]


def _request(
    seconds: int | None,
    mode: str | None,
    rounds: int,
    language: Language | None,
    teams: int | None,
    against: str | None,
) -> Request:
    return Request(
        seconds=seconds,
        mode=Mode(mode) if mode else None,
        match_length=rounds,
        language=language,
        teams=teams or 0,
        against=ComputerLevel(against) if against else None,
    )


class Boggle(commands.Cog):
    boggle = app_commands.Group(
        name="boggle", description=mark("Play Boggle in this channel"), **ANYWHERE
    )

    def __init__(
        self, bot: Tumbleword, announcer: Announcer, lobbies: LobbyButtons, duels: DuelButtons
    ) -> None:
        self.bot = bot
        self._rounds = bot.app.games[Rounds]
        self._announcer = announcer
        self._lobbies = lobbies
        self._duels = duels

    @boggle.command(description=mark("Start a round that anyone here can join"))
    @app_commands.describe(
        **ROUND_OPTIONS,
        board=mark("Play your own board, just for fun, such as QuEST/ANSI/XWEO/YRSN"),
        dice=mark("The size of the board"),
        rich=mark("Deal a board with several times the usual words"),
        hide=mark("Hide a word or a name in the board, just for fun"),
    )
    @app_commands.choices(dice=DICE_CHOICES, mode=MODE_CHOICES, against=COMPUTER_CHOICES)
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
        lobby: bool = False,
        language: LanguageOption | None = None,
        teams: Teams | None = None,
        against: str | None = None,
    ) -> None:
        asked = {Origin.TYPED: board, Origin.RICH: rich, Origin.HIDING: hide}
        origins = [origin for origin, option in asked.items() if option] or [Origin.DEALT]
        if len(origins) > 1:
            raise Refusal(tr("Choose just one of board, rich and hide."))
        if not hide:  # A public answer lets the channel look up the command's options.
            defer_as(interaction, "public")
        tiles = None
        if board:
            language = await self.bot.app.venue_settings.language(asker(interaction), language)
            tiles = parse_board_in(board, language)
        request = replace(
            _request(seconds, mode, rounds, language, teams, against),
            dice=dice,
            origin=origins[0],
            board=tiles,
            hide=hide,
        )
        await self._launch(interaction, request, lobby=lobby)

    @app_commands.command(
        description=mark("Start a round on seven scrambled letters"), extras=DEFER_PUBLICLY
    )
    @anywhere
    @app_commands.describe(**ROUND_OPTIONS)
    @app_commands.choices(mode=MODE_CHOICES, against=COMPUTER_CHOICES)
    async def scramble(
        self,
        interaction: discord.Interaction,
        seconds: Seconds = SCRAMBLE_SECONDS,
        mode: str | None = None,
        rounds: MatchLength = 1,
        lobby: bool = False,
        language: LanguageOption | None = None,
        teams: Teams | None = None,
        against: str | None = None,
    ) -> None:
        request = _request(seconds, mode, rounds, language, teams, against)
        await self._launch(interaction, replace(request, game=RoundKind.SCRAMBLE), lobby=lobby)

    @boggle.command(
        description=mark("Challenge someone to one board, each at their own time"),
        extras=DEFER_PUBLICLY,
    )
    @app_commands.describe(opponent=mark("Whoever accepts, unless you choose"))
    async def duel(
        self, interaction: discord.Interaction, opponent: discord.User | None = None
    ) -> None:
        if opponent and opponent.bot:
            raise Refusal(tr("Bots do not duel: play the computer with /boggle start against."))
        named = Player(opponent.id, opponent.display_name) if opponent else None
        await self._duels.challenge(interaction, named)

    @action("again", defer="public")
    async def play_again(self, interaction: discord.Interaction, round_id: int) -> None:
        request = await self._rounds.following(asker(interaction), round_id)
        await self._launch(interaction, request, is_typed=False)

    @action("join_match", defer="update")
    async def join_match(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._rounds.intervals.join(asker(interaction), round_id)
        again = main_button(tr("Next round"), "again", round_id)
        await update(interaction, Card(tr("You are in, from the next round on."), [again]))

    @boggle.command(description=mark("End this channel's round now and score it"))
    async def stop(self, interaction: discord.Interaction) -> None:
        who = asker(interaction)
        if self._announcer.is_lent_by(interaction):  # Whoever started it may have no commands.
            who = replace(who, moderates=True)
        waiting = await self._rounds.stop(who)
        if waiting is None:
            await say(interaction, tr("Stopped."))
            return
        async with self.bot.audience.for_everyone(interaction):
            when = due(waiting.ends_at + GRACE_SECONDS)
            # Translators: {when} is as in “in 10 seconds, at 16:20:30”.
            card = Card(
                tr("**Round stopped.** Send what you have typed: results {when}.", when=when)
            )
        await reply(interaction, card, private=False)

    @boggle.command(description=mark("List every word on a board"))
    @app_commands.describe(
        board=mark("The rows, such as QuEST/ANSI/XWEO/YRSN"),
        familiar=mark("Leave out obscure words"),
        word=mark("Check just this word, and draw its path"),
        language=ABOUT_LANGUAGE,
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        board: BoardText,
        familiar: bool = False,
        word: Range[str, 1, MAX_WORD_TEXT] | None = None,
        language: LanguageOption | None = None,
    ) -> None:
        language = await self.bot.app.venue_settings.language(asker(interaction), language)
        if word is None:
            await self._list_words(interaction, board, 0, language.code, familiar=familiar)
            return
        tiles = parse_board_in(board, language)
        decision = await self.bot.app.tools.settle(asker(interaction), tiles, word, language)
        said = f"{'✅' if decision.path else '❌'} {text.plain(decision.sentence)}"
        drawn = await picture(tiles, decision.path, decision.sentence) if decision.path else None
        await show(interaction, Card(said, drawn))

    @action("solve")
    async def solve_page(
        self, interaction: discord.Interaction, written: str, page: int, code: str = EN.code
    ) -> None:
        await self._list_words(interaction, written, page, code, familiar=False)

    @action("known")
    async def familiar_page(
        self, interaction: discord.Interaction, written: str, page: int, code: str = EN.code
    ) -> None:
        await self._list_words(interaction, written, page, code, familiar=True)

    async def _list_words(
        self, interaction: discord.Interaction, written: str, page: int, code: str, familiar: bool
    ) -> None:
        language = language_named(code)
        board, suffix = parse_board_in(written, language), "" if language.is_implied else f":{code}"
        if len(f"{board}{suffix}") > WRITTEN_LIMIT:
            raise Refusal(tr("That board has too many two-letter tiles."))
        words = await self.bot.app.tools.solve_board(
            asker(interaction), board, language, familiar=familiar
        )
        scoring = dice_for(board, EN).scoring
        pages = paginate(by_length(words, scoring, language.lexicon.spelling))
        body, buttons = page_of(pages, page, "known" if familiar else "solve", board)
        for each in buttons:
            each.custom_id = f"{each.custom_id}{suffix}"
        totals = word_totals(words, scoring) + f"\n-# {tr('Well-known words only')}" * familiar
        await show(interaction, Card(f"{totals}\n{text.grid(board)}", body, buttons))

    async def _launch(
        self,
        interaction: discord.Interaction,
        request: Request,
        *,
        lobby: bool = False,
        is_typed: bool = True,
    ) -> None:
        check_can_be_seen(interaction)
        if await self._point_to_running(interaction):
            return
        lobby = lobby or bool(request.teams and not request.match_id)
        if is_typed and await self._offer_match(interaction):
            return
        if not request.match_id and await self._lobbies.offer(interaction, may_replace=lobby):
            return
        if lobby:
            await self._lobbies.open(interaction, request)
            return
        try:
            round_ = await self._rounds.start(asker(interaction), request)
        except AlreadyStarted:
            if not await self._point_to_running(interaction):
                raise
        else:
            await self._announcer.open(interaction, round_)

    async def _offer_match(self, interaction: discord.Interaction) -> bool:
        if (interval := await self._rounds.intervals.here(asker(interaction))) is None:
            return False
        notice = tr(
            "A match is between rounds here. If nobody goes on, the channel is free at {time}.",
            time=time_of_day(interval.ends_at),
        )
        if interval.is_playing:
            offer = main_button(tr("Next round"), "again", interval.last.id)
        else:
            offer = main_button(tr("Join"), "join_match", interval.last.id)
        await reply(interaction, Card(notice, [offer]), private=True)
        return True

    async def _point_to_running(self, interaction: discord.Interaction) -> bool:
        """Show the running round again, since its message may have scrolled away or be deleted."""
        scene = self._rounds.running(asker(interaction))
        note = tr("A round is already running here. Join in:")
        card = scene and await self._announcer.board(scene.round.id, interaction, note)
        if card:
            await reply(interaction, card, private=True)
        return card is not None
