"""A database and messages from each release, under today's bot."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from discord.http import Route

from bot.storage import migrate
from bot.storage.database import open_database
from tests.support.chat.dailies import targets
from tests.support.chat.puzzle_chat import press_priced
from tests.support.chat.world import labels, text_of, words_in

RELEASED = Path(__file__).parents[1] / "released"
GAMES = {
    3: [*["boggle"] * 4, "scramble", "boggle", "daily"],
    10: [*["boggle"] * 5, "scramble", "boggle", "daily"],
}
"""Each released format's finished rounds."""
UNRANKED = {3: [], 10: [3]}
EMPTY = {
    3: {"departures", "dm_seats"},
    10: {"departures", "stale_ratings", "button_states"}
    | {"server_languages", "round_languages", "language_house_words"},
}
SIMULATION_START = datetime(2026, 1, 1, tzinfo=UTC).timestamp()
SCRIPTS = migrate.migrations()


def copy_of(release, target):
    return shutil.copyfile(RELEASED / f"format-{release}.sqlite3", target)


def contents(path, columns=None):
    """Every table's rows, in the given columns or else in all."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        if columns is None:
            names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            columns = {
                name: [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
                for (name,) in names.fetchall()
            }
        rows = {
            table: set(connection.execute(f"SELECT {', '.join(listed)} FROM {table}"))
            for table, listed in columns.items()
        }
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
    return columns, rows


@pytest.mark.parametrize(
    ("release", "version"), [(r, version) for r in GAMES for version in range(r, len(SCRIPTS) + 1)]
)
async def test_it_is_whole_after_every_migration(tmp_path, monkeypatch, release, version):
    """A migration may add tables and columns: only the release's own are compared."""
    path = copy_of(release, tmp_path / "old.sqlite3")
    columns, before = contents(path)
    monkeypatch.setattr(migrate, "migrations", lambda: SCRIPTS[:version])
    async with open_database(path) as database:
        assert await database.value("PRAGMA user_version") == version
        await database.wipe()
        assert await database.value("PRAGMA integrity_check") == "ok"
    assert contents(path, columns)[1] == before
    assert all(before[table] for table in before.keys() - EMPTY[release])


@pytest.mark.parametrize("release", GAMES)
def test_it_can_be_exported_before_the_bot_has_upgraded_it(tumbleword, tmp_path, release):
    copy_of(release, tmp_path / "tumbleword.sqlite3")
    rounds = [json.loads(line) for line in tumbleword("export").stdout.splitlines()]
    assert [each["game"] for each in rounds] == GAMES[release]
    assert [each["round_id"] for each in rounds if not each["ranked"]] == UNRANKED[release]


@pytest.fixture
async def old(world, tmp_path):
    return await upgraded(world, tmp_path, 3)


@pytest.fixture
async def format_10(world, tmp_path):
    return await upgraded(world, tmp_path, 10)


async def upgraded(world, tmp_path, release):
    """The same server at the same moment, and a way to post the release's messages in it."""
    world.release = saved = json.loads((RELEASED / f"format-{release}.json").read_bytes())
    for name in ("lounge", "porch", "attic"):
        setattr(world, name, world.guild.create_text_channel(name))
    world.path = copy_of(release, tmp_path / "old.sqlite3")
    # The simulation numbers things as they are made, so its ids are not the release's. They may
    # overlap, so each goes by way of its negative.
    ids = {was: getattr(world, name).id for name, was in saved["ids"].items()}
    changes = [(-now, was) for was, now in ids.items()] + [(now, -now) for now in ids.values()]
    tables, _ = contents(world.path)
    with closing(sqlite3.connect(world.path)) as connection, connection:
        for table, columns in tables.items():
            for column in {"guild_id", "channel_id", "user_id", "started_by"} & set(columns):
                sql = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
                connection.executemany(sql, changes)
    await world.restart(down_for=saved["now"] - SIMULATION_START)

    async def post(name, channel=world.channel):
        body = {"components": saved["messages"][name], "flags": 1 << 15}
        for box in body["components"]:
            box["components"] = [part for part in box["components"] if "items" not in part]
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel.id)
        await world.bot.http.request(route, json=body)
        await world.env.settle()
        return channel.history()[-1]

    world.post = post
    return world


async def test_games_in_play_go_on(old):
    board, quiz = await old.post("board", old.lounge), await old.post("quiz")
    assert "Your vote" in text_of(await old.bob.click(quiz, label=labels(quiz)[1]))
    assert "Already yours: cat" in text_of(await old.enter(old.alice, board, "cat old"))
    await old.enter(old.bob, board, "cat")
    grid = await old.bob.click(await old.post("puzzle"), label="Play")
    assert "4×4 easy" in text_of(grid)
    assert "4×4 easy" in text_of(await old.bob.click(await old.post("grid"), label="Hint"))
    await old.env.advance_time(140)
    assert "🥇 **Alice** · 3 points · stone" in text_of(old.public(old.lounge)[-1])
    assert old.rows("SELECT count(*) FROM quizzes WHERE revealed") == [(2,)]


async def test_buttons_under_finished_games_work(old):
    results = await old.post("results")
    [(word,)] = old.rows("SELECT min(word) FROM entries WHERE round_id = 1 AND struck")
    for label in ("My list", "All lists"):
        assert word in words_in(await old.alice.click(results, label=label))
    assert "after" in words_in(await old.alice.click(results, label="All words"))
    assert "Meanings" in text_of(await old.alice.click(results, label="Meanings"))
    assert "Meanings" in text_of(
        await old.bob.click(await old.post("quiz answer"), label="Meaning")
    )
    following = [("scramble results", "Play again"), ("match results", "Next round")]
    for (name, label), title in zip(following, ["Scramble", "round 2 of 2"], strict=True):
        assert title in text_of(await old.alice.click(await old.post(name), label=label))
        await old.mod.slash(old.channel, "boggle stop")


async def test_buttons_of_dailies_tools_and_settings_work(old):
    hub = await old.post("daily")
    board = await old.bob.click(hub, label="Play the board")
    assert "Enter words" in labels(board)
    await old.bob.click(board.response, label="Finish now")
    assert old.rows("SELECT count(DISTINCT tiles) FROM rounds WHERE day IS NOT NULL") == [(1,)]
    assert "Daily puzzle" in text_of(await old.bob.click(hub, label="Play the puzzle"))
    assert "stainer" in words_in(await old.bob.click(await old.post("rack"), label="By score"))
    assert "[CO]" in text_of(await old.bob.click(await old.post("cubes"), label="Familiar"))
    settings = text_of(await old.mod.click(await old.post("settings"), label="Reset time"))
    assert "Europe/London" in settings
    assert "**Allowed:** catso, tumbleword" in settings


async def test_past_scores_stay_and_can_be_voided(old):
    def table():
        return old.rows(
            "SELECT user_id, points, plays FROM totals WHERE period = 'all' AND game = 'boggle'"
        )

    [(alone,)] = old.rows("SELECT points FROM standings WHERE round_id = 2")
    before = {user: (points, plays) for user, points, plays in table()}
    assert (
        before[old.alice.id][1] == 5
    )  # Stopped at once, one of them alone: all ranked at the time.
    ratings = old.rows("SELECT * FROM ratings")
    asked = await old.mod.slash(old.channel, "moderate", round=2)
    await old.mod.click(asked.response, label="Void it")
    points, plays = before[old.alice.id]
    assert {u: (p, n) for u, p, n in table()} == before | {
        old.alice.id: (points - alone, plays - 1)
    }
    assert old.rows("SELECT * FROM ratings") == [pytest.approx(row) for row in ratings]


async def test_format_10_games_in_play_go_on(format_10):
    old = format_10
    board, quiz = await old.post("board", old.lounge), await old.post("quiz", old.attic)
    assert "Your vote" in text_of(await old.bob.click(quiz, label=labels(quiz)[1]))
    assert "Already yours: cat" in text_of(await old.enter(old.alice, board, "cat old"))
    await old.enter(old.bob, board, "cat")
    lobby = await old.post("lobby", old.porch)
    assert "Alice, Bob, Cara" in text_of(await old.cara.click(lobby, label="Join"))
    assert "Enter words" in labels(await old.bob.click(lobby, label="Start"))
    await old.env.advance_time(195)
    assert "**Alice** · 2 points (−1) · stone" in text_of(old.public(old.lounge)[-1])
    assert old.rows("SELECT count(*) FROM quizzes WHERE revealed") == [(2,)]


async def test_format_10_hints_and_the_hunt_go_on(format_10):
    old = format_10
    assert "4×4 easy" in text_of(await old.bob.click(await old.post("puzzle"), label="Play"))
    paid = "SELECT hint_points FROM puzzle_attempts WHERE outcome = 'playing'"
    [(before,)] = old.rows(paid)
    await press_priced(old.bob, await old.post("hint"), "Why")
    assert old.rows(paid) == [(before + 1,)]
    hunt = await old.enter(old.alice, await old.post("hunt"), targets(old)[-1])
    assert f"**9 of {len(targets(old))}**" in text_of(hunt)
    hub = await old.post("daily")
    assert "Enter words" in labels(await old.bob.click(hub, label="Play the board"))
    assert old.rows("SELECT count(DISTINCT tiles) FROM rounds WHERE day IS NOT NULL") == [(1,)]


async def test_format_10_buttons_under_finished_games_and_tools_work(format_10):
    old = format_10
    results = await old.post("results")
    [(word,)] = old.rows("SELECT min(word) FROM entries WHERE round_id = 2 AND struck")
    for label in ("My list", "All lists"):
        assert word in words_in(await old.alice.click(results, label=label))
    assert "Meanings" in text_of(await old.alice.click(results, label="Meanings"))
    answer = await old.post("quiz answer")
    assert "Meanings" in text_of(await old.bob.click(answer, label="Meaning"))
    following = [("scramble results", "Play again"), ("match results", "Next round")]
    for (name, label), title in zip(following, ["Scramble", "round 2 of 2"], strict=True):
        assert title in text_of(await old.alice.click(await old.post(name), label=label))
        await old.mod.slash(old.channel, "boggle stop")
    assert "stainer" in words_in(await old.bob.click(await old.post("rack"), label="By score"))
    await old.mod.click(await old.post("settings"), label="Clear word lists")
    assert "Europe/London" in text_of(await old.mod.slash(old.channel, "settings"))


async def test_format_10_seasons_and_rulings_hold(format_10):
    old = format_10

    def moderate(round_id):
        return old.mod.slash(old.channel, "moderate", round=round_id)

    assert "finished season" in text_of(await moderate(1))
    assert "nothing to void" in text_of(await moderate(3))
    asked = await moderate(2)
    assert "Round 2 is void" in text_of(await old.mod.click(asked.response, label="Void it"))


async def test_format_10_party_seats_still_open(format_10):
    app, saved = format_10.bot.app, format_10.release["room"]
    link = await app.links.open(saved["seats"]["Ann"])
    room = await app.rooms.read(link.asker)
    assert (room.code, list(room.players.values())) == (saved["code"], ["Ann", "Ben"])


@pytest.mark.parametrize("release", GAMES)
async def test_the_league_is_worked_out_for_history(world, tmp_path, release):
    await upgraded(world, tmp_path, release)
    ranked = world.rows(
        "SELECT DISTINCT game, user_id FROM totals WHERE period = 'all' OR period LIKE 'season-%'"
    )
    results = world.rows("SELECT game, user_id, points FROM league_results")
    assert {(game, user) for game, user, _ in results} <= set(ranked)
    assert {game for game, _, _ in results} == {game for game, _ in ranked}
    assert all(5 <= points < 20 for _, _, points in results)
    best_three = (
        "SELECT sum(points) FROM (SELECT points, row_number() OVER (PARTITION BY guild_id, season,"
        " day, user_id ORDER BY points DESC) AS nth FROM league_results) WHERE nth <= 3"
    )
    seasons = "SELECT sum(points) FROM league_totals WHERE period LIKE 'season-%'"
    assert world.rows(best_three) == world.rows(seasons)
    await world.restart()
    assert world.rows(best_three) == world.rows(seasons)
