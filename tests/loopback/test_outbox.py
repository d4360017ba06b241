"""The outbox by itself, on a client in this process."""

import asyncio
import gc

import discord as library
import pytest
from yarl import URL

from bot.chat.cards.card import Card, TextFile
from bot.chat.sending import outbox as module
from bot.chat.sending.outbox import BULK_PER_SECOND, Outbox, Rank
from bot.chat.sending.reply import reply
from tests.support.loopback.faults import error
from tests.support.waiting import until

WITH_FILE = Card("Done", TextFile("a.txt", "a", fallback="As text"), notice="Alice wins")


@pytest.fixture
async def client(discord, monkeypatch):
    monkeypatch.setattr(library.http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api/v10")
    gateway = URL(discord.gateway_url)
    monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    monkeypatch.setattr(module, "RETRY_SECONDS", (0,))
    async with library.Client(intents=library.Intents(guilds=True)) as client:
        await client.login(discord.token)
        running = asyncio.create_task(client.connect())
        await until(lambda: discord.gateway.sessions)
        yield client
    await running


@pytest.fixture
def outbox(client):
    return Outbox(client, share=1)


async def arrived(discord, client, channel):
    arrival = client.wait_for("interaction")
    asked = discord.slash(channel.installer or discord.add_user("Alice"), channel, "any")
    return asked, await arrival


async def answered(discord, client, channel, *cards):
    """A command that was answered with these cards: both sides of it, and the last card's id."""
    asked, interaction = await arrived(discord, client, channel)
    ids = [await reply(interaction, card, private=False) for card in cards]
    return asked, interaction, ids[-1]


async def test_cards_are_made_by_rank_and_by_server_in_turn(discord, client, outbox):
    busy, made = discord.add_guild(), []
    crowd, other = [discord.add_channel(busy) for _ in range(12)], discord.add_channel()
    await until(lambda: client.get_channel(other.id))

    def post(channel, name, rank):
        async def make():
            made.append(name)
            return Card(name)

        return outbox.post(channel.id, make, f"{name}{channel.id % 10**6}", rank=rank)

    await asyncio.gather(
        *(post(channel, "daily", Rank.SCHEDULED) for channel in crowd),
        *(post(channel, "busy", Rank.RESULTS) for channel in crowd),
        post(other, "receipt", Rank.RECEIPT),
        post(other, "other", Rank.RESULTS),
    )
    waited = made[made.index("busy") :]
    assert waited[:14] == ["busy", "other", *["busy"] * 11, "receipt"]
    assert set(waited[14:]) == {"daily"}


async def test_slow_scheduled_cards_do_not_pile_up(discord, outbox):
    begun, finish = [], asyncio.Event()

    async def make():
        begun.append(True)
        await finish.wait()

    channels = [discord.add_channel() for _ in range(5)]
    posts = asyncio.gather(*(outbox.post(c.id, make, "n", rank=Rank.SCHEDULED) for c in channels))
    await until(lambda: begun)
    assert await outbox.post(channels[0].id, Card("Results"), "r")
    assert len(begun) == 2
    finish.set()
    assert all(await posts)


async def test_a_dropped_card_is_not_sent(discord, outbox):
    async def nothing():
        return None

    channel = discord.add_channel()
    assert await outbox.post(channel.id, nothing, "n")
    await outbox.edit(channel.id, 1, nothing)
    assert not discord.sent("post") + discord.sent("edit")


@pytest.mark.parametrize("step", ["post", "fill"])
async def test_a_notice_becomes_its_card_once_whatever_is_lost(discord, outbox, step):
    channel = discord.add_channel()
    discord.fail(step, channel, error(503), applied=step == "post")
    assert await outbox.post(channel.id, WITH_FILE, "n")
    [message] = channel.public
    assert (message.notification, message.content) == ("Alice wins", "")
    assert (message.text, message.files) == ("Done", 1)


async def test_a_notice_in_a_server_with_limited_uploads_becomes_text(discord, outbox):
    channel = discord.add_channel()
    discord.fail("fill", channel, error(403, 400001))
    assert await outbox.post(channel.id, WITH_FILE, "n")
    assert [message.text for message in channel.public] == ["Done\nAs text"]


@pytest.mark.parametrize("answers", [1, 2], ids=["original", "follow-up"])
@pytest.mark.parametrize("place", ["private channel", "group", "foreign server"])
async def test_an_answer_is_edited_where_the_bot_cannot_go(discord, client, outbox, place, answers):
    channel = {
        "private channel": lambda user: discord.add_channel(),
        "group": discord.add_group_dm,
        "foreign server": discord.add_foreign_channel,
    }[place](discord.add_user("Alice"))
    channel.may_view = bool(channel.installer)
    _, interaction, message_id = await answered(discord, client, channel, *[Card("Old")] * answers)
    assert not await outbox.post(channel.id, Card("Refused"), "n")
    await outbox.edit(channel.id, message_id, Card("New"), through=interaction)
    assert [message.text for message in channel.public] == [*["Old"] * (answers - 1), "New"]
    assert not discord.sent("edit")


async def test_an_edit_goes_through_the_channel_once_the_token_is_dead(discord, client, outbox):
    channel = discord.add_channel()
    asked, interaction, message_id = await answered(discord, client, channel, Card("Old"))
    asked.expired = True
    await outbox.edit(channel.id, message_id, Card("New"), through=interaction)
    assert [message.text for message in channel.public] == ["New"]


async def test_a_user_install_has_five_follow_ups(discord, client):
    group = discord.add_group_dm(discord.add_user("Alice"), discord.add_user("Bob"))
    _, interaction, _ = await answered(discord, client, group, *[Card("More")] * 6)
    assert interaction.is_user_integration()
    assert interaction.context.private_channel
    with pytest.raises(library.HTTPException, match="40094"):
        await reply(interaction, WITH_FILE, private=False)
    assert len(discord.sent("followup")) == 6


async def test_in_a_crowd_cards_go_without_their_notices(discord, outbox):
    channels = [discord.add_channel() for _ in range(BULK_PER_SECOND + 15)]
    card = Card("Done", notice="Alice wins")
    assert all(await asyncio.gather(*(outbox.post(c.id, card, str(c.id)) for c in channels)))
    messages = [message for channel in channels for message in channel.public]
    assert [message.text for message in messages] == ["Done"] * len(channels)
    assert 0 < sum(message.notification == "Alice wins" for message in messages) < len(channels) - 5


async def test_a_card_without_its_notice_still_fills_an_earlier_notice(
    discord, client, outbox, monkeypatch
):
    channel = discord.add_channel()
    await client.get_partial_messageable(channel.id).send("Alice wins", nonce="n")
    monkeypatch.setattr(module, "_CROWD", 0)
    assert await outbox.post(channel.id, WITH_FILE, "n")
    [message] = channel.public
    assert (message.text, message.content) == ("Done", "")


async def test_an_answered_interaction_is_left_in_no_cycle(discord, client):
    """The collector runs seldom, so a cycle for each entry would cost both memory and pauses."""
    _, interaction, _ = await answered(discord, client, discord.add_channel(), Card("Done"))
    held = (getattr(interaction, name, None) for name in interaction.__slots__)
    assert not any(interaction in gc.get_referents(each) for each in held)
