"""What has been deleted is in no byte of the database or its log."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.runtime import retry
from tests.support.chat.world import DAY, remove_the_bot, text_of

NAME, OLD_NAME, GUESS = "Zebedee Quux", "Formerly Xyzzy", "myprivateguess"


def traces(world, *words):
    files = world.path.parent.glob(f"{world.path.name}*")
    content = b"".join(file.read_bytes() for file in files)
    return {word for word in words if word.encode() in content}


@pytest.fixture
async def zebedee(world):
    """He has played, and once had another name, which is still on a free page."""
    who = world.member(NAME)
    await who.slash(world.channel, "boggle start")
    await who.slash(world.channel, "w", words=f"{world.familiar_words()[0]} {GUESS}")
    await world.env.advance_time(191)
    with closing(sqlite3.connect(world.path)) as connection:
        connection.executescript(
            f"PRAGMA secure_delete = OFF; INSERT INTO members VALUES (1, {who.id},"
            f" '{OLD_NAME * 2000}'); DELETE FROM members WHERE guild_id = 1;"
        )
    assert traces(world, NAME, OLD_NAME, GUESS) == {NAME, OLD_NAME, GUESS}
    return who


async def delete(world, who):
    card = (await who.slash(world.channel, "privacy")).response
    asked = await who.click(card, label="Delete my data")
    return text_of(await who.click(asked.response, label="Delete it all"))


async def test_a_person_is_gone_when_that_is_confirmed(world, zebedee):
    assert "has been deleted" in await delete(world, zebedee)
    assert not traces(world, NAME, OLD_NAME, GUESS)
    await world.alice.slash(world.channel, "boggle start")
    await world.alice.slash(world.channel, "w", words=world.familiar_words()[0])
    assert traces(world, NAME, OLD_NAME, GUESS, "Alice") == {"Alice"}


async def test_a_server_is_gone_when_its_time_is_up(world, zebedee):
    remove_the_bot(world)
    await world.restart(down_for=31 * DAY)
    assert not traces(world, NAME, OLD_NAME, GUESS)


async def test_a_reader_in_the_way_puts_off_the_confirmation(world, zebedee, monkeypatch):
    sleep = retry.sleep
    monkeypatch.setattr(retry, "sleep", lambda seconds: sleep(int(seconds)))
    with closing(sqlite3.connect(world.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM members").fetchall()
        assert "traces of your data are still" in await delete(world, zebedee)
        await world.alice.slash(world.channel, "boggle start")
        word = world.familiar_words()[0]
        assert "✅" in text_of(await world.alice.slash(world.channel, "w", words=word))
    await world.env.advance_time(6)
    assert not traces(world, NAME, OLD_NAME, GUESS)


async def test_what_an_earlier_deletion_left_goes_at_the_next_start(world, zebedee):
    await world.restart()
    assert traces(world, NAME, OLD_NAME) == {NAME}


async def test_the_sweep_expires_the_bots_own_copy(world):
    copy = world.path.with_name(f"{world.path.name}.v3.bak")
    copy.touch()
    said = text_of(await world.alice.slash(world.channel, "privacy"))
    assert "a restore is deleted after 30 days" in said
    await world.restart(down_for=time.time() - world.bot.app.clock() + 29 * DAY)
    assert copy.exists()
    await world.restart(down_for=2 * DAY)
    assert not copy.exists()
