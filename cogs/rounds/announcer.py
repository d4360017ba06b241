"""Showing rounds: their boards as they change, and their results."""

import logging
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from functools import partial

import discord
from discord.ext import commands

from bot.chat.askers import can_be_seen, is_guest
from bot.chat.cards.actions import with_touch
from bot.chat.cards.card import Card
from bot.chat.client import Tumbleword
from bot.chat.internals.installs import installer_of
from bot.chat.sending.failures import UNREACHABLE, brief, is_final
from bot.chat.sending.outbox import CardSource, Rank, Undelivered
from bot.chat.sending.redraw_throttle import RedrawThrottle
from bot.chat.sending.reply import reply, say, update
from bot.games.rounds.events import (
    POST_BOARD,
    ROUND_CHANGED,
    ROUND_CLOSED,
    ROUND_ENDED,
    ROUND_ENDING,
    ROUND_REVEALED,
)
from bot.games.rounds.playing.scene import Scene
from bot.games.rounds.service import Rounds
from bot.games.shared.lifecycle import AnnouncementFailed
from cogs.rounds.board_card import TYPE_HERE, WARNING, scene_card
from cogs.rounds.cards import closed_card
from cogs.rounds.readers import for_dm_player, usual_language
from cogs.rounds.results_card import results_card
from core.errors import Refusal
from core.games.rounds.round import Origin, Round
from core.games.touch_board import GameKind
from core.i18n import SOURCE, tr
from core.venue import Venue

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 5


@dataclass(slots=True)
class _Tokens:
    """For 15 minutes, an interaction can speak even where the bot may not."""

    board: discord.Interaction | None = None
    """The one whose answer is the board."""
    follow_up: discord.Interaction | None = None
    message_id: int | None = None
    """The board's, which a full or locked database may not have taken."""


class Announcer(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._rounds, self._archive = bot.app.games[Rounds], bot.app.games[Rounds].archive
        self._tokens: dict[int, _Tokens] = {}
        self._to_reveal: set[int] = set()
        self._redraws = RedrawThrottle(bot.background, PROGRESS_SECONDS, self._redraw)

    async def cog_load(self) -> None:
        listen = self.bot.app.listeners.add
        listen(ROUND_ENDED, self._announce)
        listen(POST_BOARD, self._post_board)
        listen(ROUND_CHANGED, self._on_entry)
        listen(ROUND_REVEALED, self._on_revealed)
        listen(ROUND_ENDING, self._on_warning)
        listen(ROUND_CLOSED, lambda round_: self._redraws.cancel(round_.id))

    async def open(
        self, interaction: discord.Interaction, round_: Round, *, in_place: bool = False
    ) -> None:
        """Show a new round's board as the answer to the interaction that started it."""

        async def present() -> int | None:
            async with self.bot.audience.for_everyone(interaction):
                card = await self.board(round_.id, interaction) or closed_card(round_)
            if in_place and interaction.message:
                await update(interaction, card)
                return interaction.message.id
            # The channel can look up the options of a command whose first answer is public.
            if round_.origin is Origin.HIDING:
                await say(interaction, tr("Your word is in the board. The results will reveal it."))
            return await reply(interaction, card, private=False)

        await self._rounds.show(round_, present)
        if scene := self._rounds.scene(round_.id):
            self._tokens[round_.id] = _Tokens(interaction, interaction, scene.round.message_id)
            if scene.is_revealed and scene.runners:  # They came while the board was on its way.
                self._redraws.changed(round_.id)

    async def board(
        self, round_id: int, here: discord.Interaction | None, note: str = ""
    ) -> Card | None:
        """As it stands now; None once it has closed."""
        if (scene := self._rounds.scene(round_id)) is None:
            return None
        is_alone = here is not None and here.guild_id is None and not is_guest(here)
        card = await scene_card(
            scene,
            offer_dm=scene.round.venue.is_server and self.bot.hears_dms,
            note=note or (tr(TYPE_HERE) if is_alone else ""),
            usual=await usual_language(self.bot, scene.round.guild_id),
        )
        return with_touch(card, self.bot.settings, GameKind.MATCH, scene.round.match)

    async def _post_board(self, round_: Round) -> int | None:
        """For a round that a night or the touch board started, and that answers no interaction."""
        async with self._for_channel(round_):
            card = await self.board(round_.id, None) or closed_card(round_)
        channel_id, nonce = round_.channel_id or 0, _nonce("b", round_)
        if message_id := await self.bot.outbox.post_once(channel_id, card, nonce):
            # The countdown may have ended on the way, or the nonce have found one from before.
            if (scene := self._rounds.scene(round_.id)) and scene.is_revealed:
                self._reveal(round_.id)
            return message_id
        raise Refusal(tr("I cannot post the board in the channel, so press Next round in Discord."))

    def heard(self, round_: Round, interaction: discord.Interaction) -> None:
        """An entry can carry the results, if a restart lost the start or its answers are hidden."""
        if round_.channel_id == interaction.channel_id:
            tokens = self._tokens.setdefault(round_.id, _Tokens())
            if not tokens.follow_up or (
                not can_be_seen(tokens.follow_up) and can_be_seen(interaction)
            ):
                tokens.follow_up = interaction

    def is_lent_by(self, interaction: discord.Interaction) -> bool:
        """Whether the channel's round was started through this user's own app, by anyone."""
        round_ = self._rounds.in_channel(interaction.channel_id)
        start = self._tokens.get(round_.id, _Tokens()).board if round_ else None
        return bool(start and is_guest(start) and installer_of(start) == interaction.user.id)

    def _for_channel(self, round_: Round) -> AbstractAsyncContextManager[None]:
        """Where the bot is a guest, only an interaction tells it the locale."""
        last = self._tokens.get(round_.id, _Tokens()).follow_up
        locale = (last.guild_locale or last.locale).value if last else SOURCE
        return self.bot.audience.for_venue(round_.guild_id, locale)

    def _on_entry(self, round_: Round) -> None:
        if round_.message_id:
            self._redraws.changed(round_.id)

    def _on_revealed(self, round_: Round) -> None:
        if round_.message_id:
            self._reveal(round_.id)
        self._tell_dm_players(round_, "board", self._dm_board(round_.id))

    def _reveal(self, round_id: int) -> None:
        self._to_reveal.add(round_id)
        self._redraws.changed(round_id, at_once=True)

    def _on_warning(self, round_: Round) -> None:
        self._on_entry(round_)
        # In a direct message, receipts have pushed the board out of sight.
        is_alone = round_.channel_id and round_.venue == Venue.direct(round_.started_by)
        alone = [round_.started_by] if is_alone else None
        self._tell_dm_players(round_, "warning", _warning, alone)

    async def _redraw(self, round_id: int) -> None:
        # Until its tiles are up, nobody can play.
        rank = Rank.RESULTS if round_id in self._to_reveal else Rank.REDRAW
        self._to_reveal.discard(round_id)
        if rank is Rank.REDRAW and self._rounds.is_rushed():
            self._redraws.changed(round_id)
        elif scene := self._rounds.scene(round_id):
            through = self._tokens.get(round_id, _Tokens()).board
            async with self._for_channel(scene.round):
                await self._edit(scene.round, lambda: self.board(round_id, through), rank, through)

    async def _announce(self, round_id: int) -> None:
        self._to_reveal.discard(round_id)
        round_ = await self._archive.to_announce(round_id)
        if round_ is None or not self.bot.serves(round_.guild_id):
            self._tokens.pop(round_id, None)
            return
        tokens = self._tokens.get(round_id, _Tokens())
        round_ = replace(round_, message_id=round_.message_id or tokens.message_id)
        async with self._for_channel(round_):
            try:
                await self._post_results(round_, tokens.follow_up)
                self._tokens.pop(round_id, None)
            finally:
                closing = self._edit(round_, closed_card(round_), Rank.REDRAW, tokens.board)
                self.bot.background.spawn(closing, f"closing the board of round {round_id}")
        if dm_players := await self._archive.dm_players(round_):
            card = partial(self._results, round_, away=True)
            self._tell_dm_players(round_, "results", card, dm_players)

    async def _results(self, round_: Round, *, away: bool = False) -> Card:
        results = await self._archive.read(round_.id)
        return await results_card(results, round_.language.lexicon_or_empty, away=away)

    async def _post_results(self, round_: Round, last: discord.Interaction | None) -> None:
        async def card() -> Card:
            made = await self._results(round_)
            # Discord soon forgets a nonce, so shutdown must not come between posting and noting it.
            self.bot.background.let_finish()
            return made

        try:
            may_post = not (last and is_guest(last))
            if may_post and await self.bot.outbox.post(
                round_.channel_id or 0, card, _nonce("r", round_)
            ):
                return
            if last and not last.is_expired():
                await reply(last, await card(), private=False)
        except Undelivered:
            raise AnnouncementFailed("Discord is unreachable") from None
        except UNREACHABLE as error:
            log.warning("Results could not follow their command: %s", brief(error))
            if not is_final(error):
                raise AnnouncementFailed(brief(error)) from None

    async def _edit(
        self, round_: Round, card: CardSource, rank: Rank, through: discord.Interaction | None
    ) -> None:
        if round_.channel_id and round_.message_id and self.bot.serves(round_.guild_id):
            await self.bot.outbox.edit(
                round_.channel_id, round_.message_id, card, rank=rank, through=through
            )

    def _dm_board(self, round_id: int) -> CardSource:
        async def card() -> Card | None:
            scene = self._rounds.scene(round_id)
            return scene and await self.dm_card(scene)

        return card

    async def dm_card(self, scene: Scene) -> Card:
        usual = await usual_language(self.bot, scene.round.guild_id)
        return await scene_card(scene, offer_dm=False, note=tr(TYPE_HERE), usual=usual)

    def _tell_dm_players(
        self, round_: Round, what: str, card: CardSource, user_ids: list[int] | None = None
    ) -> None:
        async def tell(user_id: int) -> None:
            with suppress(Undelivered, *UNREACHABLE):
                channel = await self.bot.create_dm(discord.Object(user_id))
                nonce = f"{what[0]}{hash((round_.started_at, user_id)) % 2**64:x}"
                async with for_dm_player(self.bot, user_id, round_):
                    await self.bot.outbox.post(channel.id, card, nonce, rank=Rank.RECEIPT)

        for user_id in self._rounds.dm_players(round_.id) if user_ids is None else user_ids:
            self.bot.background.spawn(tell(user_id), f"{what} of round {round_.id}, by DM")


async def _warning() -> Card:
    return Card(tr(WARNING))


def _nonce(letter: str, round_: Round) -> str:
    """The start time keeps it apart from the same id in another database."""
    return f"{letter}{round_.id:x}-{int(round_.started_at * 1e6):x}"
