"""/moderate: void a round, clear or bar a player, or start a new season. Each asks first."""

import discord
from discord import app_commands, ui
from discord.app_commands import Range
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, button, chosen, custom_id, main_button
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.sending.reply import show
from bot.games.moderation.service import Overview
from bot.games.rounds.service import Rounds
from bot.games.rounds.voiding import VoidableRound
from bot.games.rounds.wording import title
from core.games.shared.wording import say_points
from core.i18n import mark, tr, trn

_BARRED_LIMIT = 600
_OPTION_LIMIT = 100
_LARGEST_ID = 2**53 - 1


class Moderate(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self._moderation = bot.app.moderation
        self._voiding = bot.app.games[Rounds].voiding

    @app_commands.command(
        description=mark("Void a round, clear or bar a player, or start a new season")
    )
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.rename(round_id="round")
    @app_commands.describe(
        player=mark("Someone to clear from the table, bar or let back in"),
        round_id=mark("The number of an older round to void, from the foot of its results"),
    )
    async def moderate(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        round_id: Range[int, 1, _LARGEST_ID] | None = None,
    ) -> None:
        if player:
            await show(interaction, await self._player(interaction, player.id, player.display_name))
        elif round_id:
            await show(interaction, await self._ask_to_void(interaction, round_id))
        else:
            await self.overview(interaction)

    @action("moderate")
    async def overview(self, interaction: discord.Interaction) -> None:
        await self._show_overview(interaction)

    @action("ask_void")
    async def ask_to_void(self, interaction: discord.Interaction) -> None:
        await show(interaction, await self._ask_to_void(interaction, int(chosen(interaction))))

    @action("void")
    async def void(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._voiding.void(asker(interaction), round_id)
        await self._show_overview(interaction, tr("Round {number} is void.", number=round_id))

    @action("ask_player")
    async def ask_about_player(
        self, interaction: discord.Interaction, what: str, user_id: int
    ) -> None:
        name, _ = await self._moderation.name_and_bar(asker(interaction), user_id)
        question, label = _PLAYER_QUESTIONS[what]
        card = _confirm(tr(question, name=text.name(name)), tr(label), what, user_id)
        await show(interaction, card)

    @action("clear_player")
    async def clear(self, interaction: discord.Interaction, user_id: int) -> None:
        await self._moderation.clear(asker(interaction), user_id)
        await self._show_overview(interaction, tr("Their results are off the table."))

    @action("bar")
    async def bar(self, interaction: discord.Interaction, user_id: int) -> None:
        await self._moderation.set_bar(asker(interaction), user_id, barred=True)
        await self._show_overview(interaction, tr("They are barred."))

    @action("unbar")
    async def unbar(self, interaction: discord.Interaction, user_id: int) -> None:
        await self._moderation.set_bar(asker(interaction), user_id, barred=False)
        await self._show_overview(interaction, tr("They can play again."))

    @action("ask_season")
    async def ask_for_season(self, interaction: discord.Interaction, ending: int) -> None:
        question = tr(
            "## Start season {next}?\nEveryone's points and ratings start afresh."
            " The table of season {ending} stays in `/leaderboard`.",
            next=ending + 1,
            ending=ending,
        )
        await show(interaction, _confirm(question, tr("Start it"), "season", ending))

    @action("season")
    async def new_season(self, interaction: discord.Interaction, ending: int) -> None:
        await self._moderation.new_season(asker(interaction), ending)
        await self._show_overview(interaction, tr("Season {number} has begun.", number=ending + 1))

    async def _show_overview(self, interaction: discord.Interaction, done: str = "") -> None:
        overview = await self._moderation.overview(asker(interaction))
        latest = await self._voiding.latest(asker(interaction))
        await show(interaction, _overview_card(overview, latest, done))

    async def _player(self, interaction: discord.Interaction, user_id: int, name: str) -> Card:
        _, is_barred = await self._moderation.name_and_bar(asker(interaction), user_id)
        barred = tr("Barred from this server's games.")
        return Card(
            f"## {text.name(name)}" + f"\n{barred}" * is_barred,
            [
                button(tr("Clear their results"), "ask_player", "clear_player", user_id),
                button(tr("Let them play"), "unbar", user_id)
                if is_barred
                else button(tr("Bar them"), "ask_player", "bar", user_id),
            ],
        )

    async def _ask_to_void(self, interaction: discord.Interaction, round_id: int) -> Card:
        voidable = await self._voiding.find(asker(interaction), round_id)
        effect = tr("Points, wins and ratings become what they would be had it never been played.")
        question = (
            f"## {tr('Void round {number}?', number=round_id)}\n"
            f"{text.plain(_describe(voidable))}\n{_details(voidable)}\n\n{effect}"
        )
        return _confirm(question, tr("Void it"), "void", round_id)


_PLAYER_QUESTIONS = {
    "clear_player": (
        mark(
            "## Clear {name}?\nTheir points, wins, rating and streak go. Others keep their points,"
            " and are rated as if {name} had not been there."
        ),
        # Translators: a button that wipes one player's results.
        mark("Clear them"),
    ),
    "bar": (
        mark(
            "## Bar {name}?\nThey cannot start or join any game here until you let them."
            " Their past results stay, unless you also clear them."
        ),
        # Translators: a button that bans one player from games.
        mark("Bar them"),
    ),
}


def _confirm(question: str, label: str, name: str, argument: int) -> Card:
    go_ahead = button(label, name, argument, style=discord.ButtonStyle.danger)
    return Card(question, [go_ahead, main_button(tr("Cancel"), "moderate")])


def _describe(voidable: VoidableRound) -> str:
    round_, placings = voidable.played
    return f"#{round_.id} · {voidable.winner[:32]} · {say_points(placings[0].points)}"


def _details(voidable: VoidableRound) -> str:
    round_, placings = voidable.played
    players = trn("{count} player", "{count} players", len(placings))
    return f"{title(round_)} · {players} · {_ago(int(voidable.seconds_ago // 60))}"


def _ago(minutes: int) -> str:
    if days := minutes // (24 * 60):
        return trn("{count} day ago", "{count} days ago", days)
    if hours := minutes // 60:
        return trn("{count} hour ago", "{count} hours ago", hours)
    return tr("{minutes} min ago", minutes=minutes)


def _overview_card(overview: Overview, latest: list[VoidableRound], done: str) -> Card:
    rounds = [
        discord.SelectOption(
            label=_describe(each),
            description=_details(each)[:_OPTION_LIMIT],
            value=str(each.played.round.id),
        )
        for each in latest
    ]
    barred = text.listed([text.name(name) for name in overview.barred.values()], _BARRED_LIMIT)
    return Card(
        f"✅ {done}" if done else None,
        f"## {tr('Moderate · season {number}', number=overview.season)}\n"
        + (tr("**Barred:** {names}", names=barred) if barred else tr("**Barred:** nobody")),
        f"-# {tr('To clear, bar or let in a player, name them:')} `/moderate player:`",
        [ui.Select(custom_id=custom_id("ask_void"), options=rounds, placeholder=tr("Void a round"))]
        if rounds
        else tr("No round counts yet this season."),
        [button(tr("New season"), "ask_season", overview.season)],
    )


async def setup(bot: Tumbleword) -> None:
    await bot.add_cog(Moderate(bot))
