"""The real catalogues, through the real bot: every door opens, and nothing is left in English."""

import re

import discord
import pytest

from bot.chat.commands.payloads import wanted_commands
from core.i18n import catalogue, speaking, spoken, tr
from data._messages import source_messages
from tests.support.chat.world import components, text_of

LOCALES = [discord.Locale(tag) for tag in ("es-419", "fr", "de", "pt-BR")]
BOARD = "CATS/REGO/DONE/TILS"


@pytest.fixture(scope="module")
def english_phrases():
    """Runs of four words from the source's messages."""
    texts = (m.id if isinstance(m.id, str) else m.id[1] for m in source_messages())
    return {
        phrase for text in texts for phrase in re.findall(r"(?:[A-Za-z]*[a-z] ){3}[a-z]+", text)
    }


def shown_text(shown):
    keys = ("content", "label", "placeholder", "description")
    return "\n".join(str(each.get(key) or "") for each in components(shown) for key in keys)


def pressable(shown):
    buttons = (c for c in components(shown) if c["type"] == 2 and not c.get("disabled"))
    return [each["custom_id"] for each in buttons if "custom_id" in each]


@pytest.mark.parametrize("locale", LOCALES, ids=str)
async def test_every_command_and_its_buttons_speak_the_locale(stocked, locale, english_phrases):
    world, seen = stocked, []
    world.user_locale = locale
    world.guild = guild = world.env.create_guild("Abroad", preferred_locale=locale.value)
    world.channel = channel = guild.create_text_channel("games")
    powers = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    ana, ben = world.member("Ana", roles=[powers]), world.member("Ben")
    await world.env.settle()

    async def press_each(message):
        seen.append(shown_text(message))
        for custom_id in pressable(message):
            [now] = [m for m in channel.history(viewer=ana) if m.id == message.id] or [None]
            if now and custom_id in pressable(now):
                seen.append(shown_text(await ana.click(message, custom_id=custom_id)))

    board = (await ana.slash(channel, "boggle start", board=BOARD)).response
    for player, words in ((ana, "stone cats zzz at"), (ben, "stone done")):
        seen.append(shown_text(await player.slash(channel, "w", words=words)))
    seen.append(shown_text(board))
    await world.env.advance_time(191)
    await world.screenshot(f"results-{locale}", world.public()[-1], ana)
    await press_each(world.public()[-1])
    for command, options in [
        *(
            (name, {})
            for name in ("help", "settings", "stats", "leaderboard", "moderate", "invent")
        ),
        ("rack", {"letters": "qzx?"}),
        ("rack", {"letters": "a1"}),
        ("define", {"word": "zzyxx"}),
        ("puzzle solve", {"words": "act ape ate cop end old"}),
        # Last, since the tools wait for someone who is in a timed game.
        *((name, {}) for name in ("puzzle new", "puzzle facts", "privacy", "daily", "realorfake")),
    ]:
        await press_each((await ana.slash(channel, command, **options)).response)
    everything = "\n".join(seen)
    assert len(seen) > 35
    assert not {phrase for phrase in english_phrases if phrase in everything}
    assert not re.findall(r"{\w+}", everything)


async def test_private_replies_are_the_users_and_public_ones_the_servers(world, spanish):
    world.user_locale = discord.Locale.german
    await world.mod.slash(world.channel, "settings", language="es")
    board = await world.alice.slash(world.channel, "boggle start")
    receipt = await world.alice.slash(world.channel, "w", words="zzz")
    for shown, locale in ((board, "es"), (receipt, "de")):
        with speaking(locale):
            assert tr("Enter words") in shown_text(shown)
            assert "Enter words" not in shown_text(shown)
    assert "zzz" in text_of(receipt)


async def test_commands_are_described_in_every_locale_within_discords_limits(world):
    def parts(node):
        yield node
        for child in (*node.get("options", ()), *node.get("choices", ())):
            yield from parts(child)

    def longest(part, field):
        return max(
            map(len, [part.get(field, ""), *part.get(f"{field}_localizations", {}).values()])
        )

    for command in await wanted_commands(world.bot.tree, world.bot.application):
        for part in parts(command):
            is_choice = "value" in part
            assert is_choice or not part.get("name_localizations"), part["name"]
            assert longest(part, "name" if is_choice else "description") <= 100, part["name"]
            for locale in () if is_choice else LOCALES:
                expected = catalogue(spoken(locale.value)).gettext(part["description"])
                assert part["description_localizations"][locale.value] == expected
        sizes = (longest(p, "name") + longest(p, "description") for p in parts(command))
        assert sum(sizes) < 8000
