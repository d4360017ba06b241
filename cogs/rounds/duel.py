"""A duel's post and its buttons."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat.askers import asker
from bot.chat.cards import text
from bot.chat.cards.actions import action, button, main_button
from bot.chat.cards.card import Card
from bot.chat.cards.times import due
from bot.chat.client import Tumbleword
from bot.chat.sending.game_messages import GameMessages
from bot.chat.sending.outbox import Undelivered
from bot.chat.sending.reply import reply, say, show
from bot.games.duel.service import DUEL_CHANGED, DUEL_LAPSED, DuelPost, Duels
from bot.games.rounds.finished.results import Results
from bot.games.rounds.service import Rounds
from bot.games.rounds.wording import MODE_RULES, when_revealed
from cogs.rounds.attempts import Attempts
from cogs.rounds.cards import LIST_LIMIT
from cogs.rounds.results_card import results_card
from core.games.rounds.modes import Mode
from core.i18n import tr, trn
from core.venue import Player


class DuelButtons(commands.Cog):
    def __init__(self, bot: Tumbleword) -> None:
        self.bot = bot
        self._duels, self._rounds = bot.app.games[Duels], bot.app.games[Rounds]
        self._attempts = Attempts(bot, _attempt_card)
        self._messages = GameMessages(bot.outbox)

    async def cog_load(self) -> None:
        self.bot.app.listeners.add(DUEL_LAPSED, self._redraw)
        self.bot.app.listeners.add(DUEL_CHANGED, self._redraw_soon)

    async def challenge(self, interaction: discord.Interaction, opponent: Player | None) -> None:
        duel_id, may_notify = await self._duels.challenge(asker(interaction), opponent)

        async def present() -> int | None:
            async with self.bot.audience.for_everyone(interaction):
                card = await self._card(duel_id) or Card(tr("That round is over."))
            message_id = await reply(interaction, card, private=False)
            self._messages.note(duel_id, interaction, message_id)
            return message_id

        await self._duels.show(duel_id, present)
        if opponent and may_notify:
            await self._notify(interaction, opponent.id)

    @action("duel_again", defer="public")
    async def rematch(self, interaction: discord.Interaction, round_id: int) -> None:
        await self.challenge(interaction, await self._duels.rival_in(asker(interaction), round_id))

    @action("duel_play", defer="private")
    async def play(self, interaction: discord.Interaction, duel_id: int) -> None:
        attempt = await self._duels.play(asker(interaction), duel_id)
        if self._rounds.is_in_play(attempt.id):
            await self._attempts.play(interaction, attempt)
            self._redraw_soon(duel_id)
        else:
            await self.show_result(interaction, attempt.id)

    @action("duel_finish")
    async def finish(self, interaction: discord.Interaction, round_id: int) -> None:
        await self._attempts.finish(interaction, round_id)

    @action("duel_result")
    async def show_result(self, interaction: discord.Interaction, round_id: int) -> None:
        """The whole duel's once there is one, since the bot may be unable to post it."""
        who = asker(interaction)
        outcome = await self._rounds.outcome_of(who, await self._rounds.find(who, round_id))
        if outcome.is_attempt:
            await self._attempts.show_result(interaction, round_id)
        else:
            results = await self._rounds.archive.results(who, outcome.id)
            await show(interaction, await results_card(results, outcome.language.lexicon_or_empty))

    @action("duel_decline", defer="private")
    async def decline(self, interaction: discord.Interaction, duel_id: int) -> None:
        await self._duels.decline(asker(interaction), duel_id)
        await say(interaction, tr("Declined. They cannot challenge you again for a week."))

    async def _notify(self, interaction: discord.Interaction, user_id: int) -> None:
        """In a message of its own, since a phone's notification cannot show a card."""
        async with self.bot.audience.for_everyone(interaction):
            line = tr("{name}, you have been challenged to a duel.", name=f"<@{user_id}>")
            card = Card(line, notice=line, mentions=[user_id])
            with suppress(Undelivered):
                await self.bot.outbox.post(
                    interaction.channel_id or 0, card, f"d{interaction.id:x}"
                )

    async def _card(self, duel_id: int) -> Card | None:
        post = await self._duels.post_of(duel_id)
        return post and _post_card(post)

    def _redraw_soon(self, duel_id: int) -> None:
        self.bot.background.spawn(self._redraw(duel_id), f"the post of duel {duel_id}")

    async def _redraw(self, duel_id: int) -> None:
        post = await self._duels.post_of(duel_id)
        if post and self.bot.serves((duel := post.duel).guild_id):
            async with self.bot.audience.for_venue(duel.guild_id):
                place = duel.channel_id, duel.message_id
                await self._messages.edit(duel_id, *place, lambda: self._card(duel_id))


def _post_card(post: DuelPost) -> Card:
    duel = post.duel
    names = {player: text.name(name) for player, name in post.names.items()}
    if duel.opponent is None:
        heading = tr("{name} challenges anyone to a duel", name=names[duel.challenger])
    else:
        first, second = (names[player] for player in duel.players)
        heading = tr("{name} challenges {other} to a duel", name=first, other=second)
    if not post.is_open:
        return Card(f"-# {heading} · {tr('closed, with no result')}")
    states = [
        f"✅ {tr('{name} has played.', name=names[player])}"
        if half.is_over
        else f"⏱️ {tr('{name} is playing.', name=names[player])}"
        for player, half in duel.halves.items()
    ]
    how = tr("You each play the same secret board, when it suits you. Play starts your clock.")
    closes = tr("closes {when}", when=due(duel.closes_at))
    may_decline = duel.opponent is not None and not duel.is_answered
    return Card(
        f"### ⚔️ {heading}\n{how}",
        "\n".join(states),
        f"-# {tr(MODE_RULES[Mode.CLASSIC])}\n-# {closes}",
        [
            main_button(tr("Play"), "duel_play", duel.id),
            button(tr("No thanks"), "duel_decline", duel.id) if may_decline else None,
        ],
    )


def _attempt_card(results: Results) -> Card:
    round_, words = results.round, [word for each in results.standings for word in each.words]
    spelt = text.listed(list(map(round_.language.spelling, words)), LIST_LIMIT)
    found = trn("Your {count} word:", "Your {count} words:", len(words))
    return Card(
        "### " + tr("Your half of the duel is in"),
        f"**{found}** {spelt}" if words else tr("You have no words."),
        f"-# {when_revealed(round_)}",
        [button(tr("Results"), "duel_result", round_.id)],
    )
