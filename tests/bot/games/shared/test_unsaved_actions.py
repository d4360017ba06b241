"""On a locked database, an action fails and changes nothing: it is never confirmed and lost."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.app import App
from bot.games.daily.service import DailyGames
from bot.games.hunt.service import Hunts
from bot.games.puzzle.queries import add_stock
from bot.games.puzzle.service import Puzzles
from bot.games.quiz.service import Quizzes
from bot.games.rounds.finished import voiding
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.runtime import retry
from bot.storage import database as storage
from bot.storage.database import open_database
from bot.storage.unavailable import DatabaseUnavailable
from core.errors import Refusal
from core.games.puzzle.model import Level
from core.venue import Asker, Player, Venue
from tests.support.chance import seeded_randoms
from tests.support.clocks import StillClock
from tests.support.games import live_round
from tests.support.puzzles import seeded
from tests.support.waiting import until

ANN = Asker(Player(1, "Ann"), Venue.server(10), channel_id=100, moderates=True, manages=True)
BEN, CAT = replace(ANN, player=Player(2, "Ben")), replace(ANN, player=Player(3, "Cat"))
ELSEWHERE = replace(ANN, channel_id=101)
DEALT = Request(seconds=60)


@pytest.fixture
async def at(tmp_path, monkeypatch):
    """A server with one round finished, and one game of each kind open."""
    monkeypatch.setattr(storage, "BUSY_SECONDS", 0)
    async with open_database(tmp_path / "db") as database:
        app = App(database, clock=StillClock(1_800_000_000.0), new_random=seeded_randoms())
        await add_stock(database, [seeded(3, "easy")] * 4)
        app.games[Puzzles]._stock.top_up = lambda language: None
        at = SimpleNamespace(app=app, path=tmp_path / "db", told=[])
        at.finished = await start_with_words(app)
        app.clock.now += 40
        await app.games[Rounds].stop(ANN)
        at.round = await start_with_words(app)
        at.day = (await app.games[Hunts].today(ANN)).day
        at.attempt = await app.games[DailyGames].board(ANN, at.day)
        at.quiz = await app.games[Quizzes].start(ANN)
        at.puzzle = await app.games[Puzzles].start(ANN, 3, Level.EASY)
        at.lobby = await app.games[Rounds].lobbies.open(ANN, DEALT)
        yield at
        await app.close()


async def start_with_words(app):
    round_ = await app.games[Rounds].start(ANN, DEALT)
    words = sorted(live_round(app, round_.id).referee.solution.legal)
    for who, word in zip((ANN, BEN), words, strict=False):
        await app.games[Rounds].enter(who, round_.id, word, with_grace=False)
    return round_


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def move_to_dms(at):
    async def send(scene):
        at.told.append(scene)

    await at.app.games[Rounds].move_to_dms(CAT, at.round.id, send)


async def enter_a_hunt_word(at):
    [word, *_] = (await at.app.database.value("SELECT targets FROM hunts")).split()
    await at.app.games[Hunts].enter(ANN, at.day, word)


ACTIONS = {
    "start": lambda at: at.app.games[Rounds].start(ELSEWHERE, replace(DEALT, players=(1, 2))),
    "stop": lambda at: at.app.games[Rounds].stop(ANN),
    "type in DMs": move_to_dms,
    "begin the daily": lambda at: at.app.games[DailyGames].board(BEN, at.day),
    "finish the daily": lambda at: at.app.games[Rounds].finish_attempt(ANN, at.attempt.id),
    "join the hunt": lambda at: at.app.games[Hunts].today(BEN),
    "a hunt word": enter_a_hunt_word,
    "a hunt hint": lambda at: at.app.games[Hunts].hint(ANN, at.day),
    "ask a quiz": lambda at: at.app.games[Quizzes].start(ELSEWHERE),
    "vote": lambda at: at.app.games[Quizzes].choose(BEN, at.quiz, at.quiz.question.answer),
    "set a puzzle": lambda at: at.app.games[Puzzles].start(ANN, 3, Level.EASY),
    "give a puzzle up": lambda at: at.app.games[Puzzles].give_up(10, at.puzzle.id, BEN.player),
    "open a lobby": lambda at: at.app.games[Rounds].lobbies.open(ELSEWHERE, DEALT),
    "join a lobby": lambda at: at.app.games[Rounds].lobbies.join(BEN, at.lobby.id),
    "leave a lobby": lambda at: at.app.games[Rounds].lobbies.leave(ANN, at.lobby.id),
    "settings": lambda at: at.app.venue_settings.change(ANN, {"penalty": 1}),
    "void": lambda at: at.app.games[Rounds].voiding.void(ANN, at.finished.id),
    "clear": lambda at: at.app.moderation.clear(ANN, BEN.id),
    "bar": lambda at: at.app.roster.bar(ANN, BEN.id),
    "new season": lambda at: at.app.moderation.new_season(ANN, 1),
}


def everything(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


async def test_every_action_fails_while_locked_and_works_when_tried_again(at):
    with locked(at.path):
        confirmed = []
        for name, action in ACTIONS.items():
            try:
                await action(at)
            except (DatabaseUnavailable, Refusal):
                continue
            confirmed.append(name)
    assert confirmed == at.told == []
    assert at.app.games[Rounds].is_in_play(at.round.id)
    assert at.app.games[Rounds].is_in_play(at.attempt.id)
    for name in sorted(ACTIONS, key=lambda name: {"stop": 1, "bar": 2}.get(name, 0)):
        before = everything(at.path)
        await ACTIONS[name](at)
        assert everything(at.path) != before, name


async def test_a_seat_in_direct_messages_is_given_up_if_they_are_closed(at):
    async def refuse(scene):
        raise Refusal("Closed.")

    with pytest.raises(Refusal):
        await at.app.games[Rounds].move_to_dms(CAT, at.round.id, refuse)
    assert not await at.app.database.all("SELECT * FROM dm_seats")
    assert at.app.games[Rounds].dm_players(at.round.id) == []


async def test_a_void_that_was_saved_is_confirmed_though_the_ratings_must_wait(at, monkeypatch):
    replace_skills, failures = voiding.replace_skills, [DatabaseUnavailable("full")] * 2

    async def on_a_full_disk(*arguments):
        if failures:
            raise failures.pop()
        await replace_skills(*arguments)

    async def at_once(seconds):
        pass

    monkeypatch.setattr(voiding, "replace_skills", on_a_full_disk)
    monkeypatch.setattr(retry, "sleep", at_once)
    assert await at.app.league.by_skill(ANN, "all")
    await at.app.games[Rounds].voiding.void(ANN, at.finished.id)
    await until(lambda: not any('INTO "ratings"' in line for line in everything(at.path)))
