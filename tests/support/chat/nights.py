"""Ways to hold a game night in a `World`. It starts at midnight UTC on Thursday 1 January."""

import discord
from simcord.results import to_discord_message

from core.board.scoring import longest_first
from tests.support.chat.world import components, labels, text_of


def now():
    return discord.utils.utcnow().timestamp()


def saying(world, words, channel=None):
    return [message for message in world.public(channel) if words in text_of(message)]


async def plan(world, *guests, when="in 1 minute", **options):
    """Gives the invitation."""
    await world.mod.slash(world.channel, "night", when=when, **options)
    invitation = saying(world, "I will mention you", options.get("channel"))[-1]
    for guest in guests:
        await guest.click(invitation, label="I'm in")
    return invitation


async def wait_for(world, words, most=400):
    """The next public message that has those words, or a button with that label."""
    messages = world.env.backend.messages[world.channel.id]
    seen = set(messages)
    for _ in range(most // 10):
        await world.env.advance_time(10)
        for key in sorted(messages.keys() - seen):  # Reading a month's whole channel is slow.
            message = to_discord_message(world.env, messages[key])
            if message.flags.ephemeral:
                continue
            if words in text_of(message) or words in labels(message):
                return message
    raise AssertionError(f"No “{words}” after: {text_of(world.public()[-1])}")


async def wait_for_tiles(world):
    """Gives the next round's words that are easiest to think of first."""
    before = world.rows("SELECT max(id) FROM rounds")
    for _ in range(40):
        await world.env.advance_time(10)
        if world.rows("SELECT max(id) FROM rounds") != before:
            await world.env.advance_time(6)
            sql = "SELECT legal FROM round_words ORDER BY round_id DESC LIMIT 1"
            return longest_first(world.rows(sql)[0][0].split())[::-1]
    raise AssertionError(f"No round after: {text_of(world.public()[-1])}")


async def vote(world, player, question, *, rightly):
    [(answer,)] = world.rows("SELECT answer FROM quizzes ORDER BY id DESC LIMIT 1")
    choices = [each["label"] for each in components(question) if each["type"] == 2]
    label = next(each for each in choices if (each == answer.upper()) == rightly)
    await player.click(question, label=label)
