"""Work that must not grow with a crowd or a long list. It is counted, and never timed."""

import sqlite3
from contextlib import closing

from bot.games.rounds.finished import archive
from tests.support.chat.world import text_of


async def test_a_crowd_pressing_my_list_reads_the_round_once(world, monkeypatch):
    await world.alice.slash(world.channel, "boggle start", board="CATS/REGO/DONE/TILS")
    crowd = [world.member(f"Player {n}") for n in range(12)]
    for player in crowd:
        await player.slash(world.channel, "w", words="stone")
    reads, read_results = [], archive.read_results

    def counted(*arguments):
        reads.append(arguments)
        return read_results(*arguments)

    monkeypatch.setattr(archive, "read_results", counted)
    await world.env.advance_time(191)
    for player in crowd:
        assert "stone" in text_of(await player.click(world.public()[-1], label="My list"))
    assert len(reads) == 1


async def test_editing_a_long_word_list_writes_only_what_changes(world, lexicon):
    words = lexicon.ordered[5000:15000]
    with closing(sqlite3.connect(world.path)) as connection, connection:
        rows = [(world.guild.id, word) for word in words]
        connection.executemany("INSERT INTO house_words VALUES (?, ?, 0)", rows)
        connection.execute("CREATE TABLE writes (kind)")
        for kind in ("INSERT", "UPDATE", "DELETE"):
            connection.execute(
                f"CREATE TRIGGER on_{kind} AFTER {kind} ON house_words"
                f" BEGIN INSERT INTO writes VALUES ('{kind}'); END"
            )
    await world.mod.slash(world.channel, "settings", remove=words[0], ban="stone")
    assert sorted(world.rows("SELECT kind FROM writes")) == [("DELETE",), ("INSERT",)]
