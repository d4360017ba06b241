"""/settings, and what each setting does to the next round."""

import pytest

from tests.support.boards import BOARD
from tests.support.chat.world import labels, text_of


async def change(world, **options):
    return await world.mod.slash(world.channel, "settings", **options)


async def try_words(world, words, board=BOARD):
    await world.alice.slash(world.channel, "boggle start", board=board)
    return text_of(await world.alice.slash(world.channel, "w", words=words))


async def stop(world):
    await world.mod.slash(world.channel, "boggle stop")
    return text_of(world.public()[-1])


async def test_the_bot_checks_manage_server_itself(world):
    [command] = [c for c in await world.bot.tree.fetch_commands() if c.name == "settings"]
    world.guild.set_command_permissions(command, {world.alice: True})
    assert "Manage Server" in text_of(await world.alice.slash(world.channel, "settings", penalty=1))
    assert world.rows("SELECT * FROM servers") == []


async def test_defaults_apply_to_this_servers_next_round(world):
    saved = await change(world, dice="master", seconds=45, mode="race", allow="reno", ban="cat")
    await world.screenshot("settings", saved.response, world.mod)
    await world.alice.slash(world.channel, "boggle start")
    await stop(world)
    await world.mod.click(saved.response, label="Reset time")
    await world.alice.slash(world.channel, "boggle start", dice="new", mode="classic")
    assert world.rows("SELECT dice, seconds, mode FROM rounds") == [
        ("master", 45, "race"),
        ("new", 180, "classic"),
    ]


async def test_the_standard_dictionary_bars_rare_words(world, lexicon):
    assert (lexicon.tier("nerine"), lexicon.tier("tare")) == (80, 50)
    await change(world, dictionary="standard")
    said = await try_words(world, "nerine tare", "NERI/TAEN/XREX/XXXX")
    assert "**tare**" in said
    assert "Not allowed in this server: nerine" in said


async def test_vulgar_words_can_be_switched_off(world):
    await change(world, vulgar=False)
    assert "Not allowed in this server: shit" in await try_words(world, "shit", "SHIT/XXXX/XXXX")


async def test_a_penalty_costs_each_wrong_guess_once(world):
    await change(world, penalty=2)
    assert "Not a word (−2 for each new one): cta" in await try_words(
        world, "minarets cta zebra at"
    )
    await world.restart()
    await world.alice.slash(world.channel, "w", words="CTA ctb")
    assert "**Alice** · 5 points (−6)" in await stop(world)


async def test_a_change_never_alters_a_round_in_play(world):
    await try_words(world, "cat")
    await change(world, ban="cat stone", allow="catso", penalty=5, mode="race")
    await world.restart()
    said = text_of(await world.alice.slash(world.channel, "w", words="stone catso cta"))
    assert "✅ **stone** (up to 2 points)" in said
    assert "**Alice** · 3 points · " in await stop(world)
    said = await try_words(world, "stone catso")
    assert "✅ **catso**" in said
    assert "Not allowed in this server: stone" in said


@pytest.mark.parametrize(
    "content",
    [
        b"catso\nrenod\n",
        b"\xef\xbb\xbfCATSO\r\n\r\n Renod \r\n",
        b'"catso",renod;\r',
        b"catso\trenod",
    ],
)
async def test_an_uploaded_list_reads_the_same_however_it_was_saved(world, content):
    await change(world, allow_file=("words.txt", content))
    assert world.rows("SELECT word, allowed FROM house_words") == [("catso", 1), ("renod", 1)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"allow_file": ("w.txt", "cat".encode("utf-16"))}, "not UTF-8"),
        ({"allow_file": ("w.txt", b"cat\n" * 60_000)}, "limit of 200 kB"),
        ({"ban_file": ("w.txt", b"\n\n")}, "no words"),
        ({"allow": "fine r2d2"}, "“r2d2” cannot be spelt"),
        ({"allow": "fine wop"}, "slur"),
        ({"allow": "cat", "ban": "CAT"}, "both allowed and banned"),
        ({"timezone": "Middle Earth"}, "no time zone"),
    ],
)
async def test_bad_input_changes_nothing(world, options, cause):
    assert cause in text_of(await change(world, penalty=1, **options))
    assert world.rows("SELECT * FROM servers") == world.rows("SELECT * FROM house_words") == []


async def test_phrases_in_a_ban_file_do_not_ban_their_words(world):
    shown = await change(world, ban_file=("list.txt", b"big black\r\n2g1c\r\n\r\nStone, cat\r\n"))
    assert "skipped 2" in text_of(shown)
    assert world.rows("SELECT word FROM house_words") == [("cat",), ("stone",)]


async def test_words_move_between_lists_and_can_be_cleared(world):
    await change(world, allow="catso renod", ban="cat")
    shown = await change(world, ban="catso", remove="cat")
    assert "**Allowed:** renod\n**Banned:** ||catso||" in text_of(shown)
    cleared = await world.mod.click(shown.response, label="Clear word lists")
    assert [file.filename for file in cleared.response.attachments] == ["allowed.txt", "banned.txt"]
    assert "Clear word lists" not in labels(cleared)


async def test_a_time_zone_is_found_by_its_city(world):
    offered = await world.mod.autocomplete(world.channel, "settings", "timezone", "new y")
    assert [choice["value"] for choice in offered] == ["America/New_York"]
    assert len(await world.mod.autocomplete(world.channel, "settings", "timezone", "")) == 25
    await change(world, timezone=" new YORK")
    assert world.rows("SELECT timezone FROM servers") == [("America/New_York",)]


async def test_a_learners_list_is_read_in_the_servers_language(world, german):
    await change(world, language="de")
    upload = "w.csv", "Wort;Bedeutung\nder Digga, -s;mate\ndie Späti;shop\nSumme;2\n".encode()
    shown = await world.mod.slash(world.channel, "settings", allow_file=upload, ban="der Hund, -e")
    await world.screenshot("learners-upload", shown.response, world.mod)
    rows = world.rows("SELECT word, allowed FROM language_house_words ORDER BY word")
    assert rows == [("digga", 1), ("hund", 0), ("spaeti", 1)]
    assert "without their articles" in text_of(shown)
