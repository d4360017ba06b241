"""A laptop sleeps, or the time is corrected."""

import asyncio
from dataclasses import replace

import pytest

from bot.app import App
from bot.games.daily.posts import POST_DUE
from bot.games.daily.service import DailyGames
from bot.games.puzzle.queries import add_stock
from bot.games.puzzle.service import Puzzles
from bot.games.quiz.service import Quizzes
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.games.shared.typed_words import enter_at_hand
from bot.storage.database import open_database
from core.errors import Refusal
from core.games.puzzle.model import Level
from core.venue import Asker, Player, Venue
from tests.support.chance import seeded_randoms
from tests.support.clocks import JumpingClock
from tests.support.games import lifecycle, live_round
from tests.support.puzzles import seeded
from tests.support.waiting import until

HOUR, DAY = 3600, 86400
ANN = Asker(Player(1, "Ann"), Venue.server(10), channel_id=100, moderates=True, manages=True)
BEN = replace(ANN, player=Player(2, "Ben"))
DEALT = Request(seconds=60)
GAMES = {
    "rounds": lambda app: app.games[Rounds].start(ANN, DEALT),
    "quizzes": lambda app: app.games[Quizzes].start(ANN),
    "lobbies": lambda app: app.games[Rounds].lobbies.open(ANN, DEALT),
    "puzzles": lambda app: app.games[Puzzles].start(ANN, 3, Level.EASY),
}
SHORT_GAMES = {"rounds": 70, "quizzes": 20, "lobbies": 600}


@pytest.fixture
async def app(tmp_path):
    async with open_database(tmp_path / "db") as database:
        app = App(database, clock=JumpingClock(), new_random=seeded_randoms())
        await add_stock(database, [seeded(3, "easy")] * 4)
        app.games[Puzzles]._stock.top_up = lambda language: None
        yield app
        await app.close()


def announcements(app, kind):
    ended = []

    async def announce(game_id):
        ended.append(game_id)

    app.listeners.add(lifecycle(app, kind).ended, announce)
    return ended


async def jump(app, seconds):
    app.clock.skipped += seconds
    await asyncio.sleep(0.1)


async def contest(app):
    """Ann is ahead, and it is past half time."""
    round_ = await app.games[Rounds].start(ANN, DEALT)
    words = sorted(live_round(app, round_.id).referee.solution.legal)
    for who, theirs in ((ANN, words[:9]), (BEN, [min(words[9:], key=len)])):
        await app.games[Rounds].enter(who, round_.id, " ".join(theirs), with_grace=False)
    await jump(app, 40)
    return round_


async def tables(app, period):
    points = await app.league.by_points(ANN, period, "boggle")
    skills = await app.league.by_skill(ANN, period)
    return [[leader.name for leader in table] for table in (points, skills)]


@pytest.mark.parametrize("kind", GAMES)
async def test_a_game_ends_when_the_clock_jumps_past_its_end(app, kind):
    ended = announcements(app, kind)
    game = await GAMES[kind](app)
    await jump(app, 10)
    assert not ended
    await jump(app, DAY)
    assert await until(lambda: ended) == [game.id]


@pytest.mark.parametrize(("kind", "seconds"), SHORT_GAMES.items())
async def test_a_game_lasts_no_longer_when_the_clock_is_set_back(app, kind, seconds):
    ended = announcements(app, kind)
    await GAMES[kind](app)
    await jump(app, -HOUR)
    assert not ended
    await jump(app, seconds)
    await until(lambda: ended)


@pytest.mark.parametrize("kind", SHORT_GAMES)
async def test_a_game_frees_its_channel_if_the_clock_went_back_while_the_bot_was_off(
    app, tmp_path, kind
):
    await GAMES[kind](app)
    await app.close()
    app.clock.skipped -= HOUR
    again = App(app.database, clock=app.clock, new_random=seeded_randoms())
    ended = announcements(again, kind)
    await again.resume()
    await until(lambda: ended)
    await again.close()


async def test_a_round_keeps_its_time_and_its_rank_when_the_clock_is_set_back(app):
    round_ = await contest(app)
    await jump(app, -HOUR)
    assert 0 < app.games[Rounds].scene(round_.id).seconds_left <= 20
    await app.database.drain()
    assert await app.database.value("SELECT ends_at FROM rounds") <= app.clock() + 20
    await app.games[Rounds].stop(ANN)
    assert await tables(app, "all") == [["Ann", "Ben"]] * 2


async def test_a_round_that_begins_just_after_the_clock_went_back_is_not_cut_short(app):
    app.clock.skipped -= HOUR
    round_ = await app.games[Rounds].start(ANN, DEALT)
    await jump(app, 5)
    assert app.games[Rounds].scene(round_.id).seconds_left > 0


async def test_words_do_not_go_to_a_round_that_ended_in_the_future(app):
    await contest(app)
    await app.games[Rounds].stop(ANN)
    assert await enter_at_hand(app.games, BEN, "x", with_grace=False)
    await jump(app, -HOUR)
    assert await enter_at_hand(app.games, BEN, "x", with_grace=False) is None


async def test_a_new_seasons_rounds_can_be_voided_after_the_clock_went_back(app):
    old = await contest(app)
    await app.games[Rounds].stop(ANN)
    await app.moderation.new_season(ANN, 1)
    await jump(app, -HOUR)
    new = []
    for _ in range(2):
        new.append((await contest(app)).id)
        await app.games[Rounds].stop(ANN)
    offered = await app.games[Rounds].voiding.latest(ANN)
    assert {each.played.round.id for each in offered} == set(new)
    await app.games[Rounds].voiding.void(ANN, new[0])
    assert [leader.record.rounds for leader in await app.league.by_skill(ANN, "all")] == [
        1,
        1,
    ]
    with pytest.raises(Refusal, match="finished season"):
        await app.games[Rounds].voiding.void(ANN, old.id)


async def test_a_round_belongs_to_the_season_in_which_it_began(app):
    await contest(app)
    await app.moderation.new_season(ANN, 1)
    await app.games[Rounds].stop(ANN)
    assert await tables(app, "season-1") == [["Ann", "Ben"]] * 2
    assert await tables(app, "all") == await tables(app, "week") == [[], []]


async def test_the_daily_post_comes_as_soon_as_a_laptop_wakes(app):
    days = []

    async def post(guild_id):
        days.append((await app.games[DailyGames].posts.compose(guild_id)).today.daily.day)

    await app.venue_settings.change(ANN, {"daily_channel_id": 100})
    app.listeners.add(POST_DUE, post)
    app.games[DailyGames].posts.watch(lambda guild_id: True)
    await until(lambda: days and not app.games[DailyGames].posts._composed)
    await jump(app, DAY)
    await until(lambda: len(days) == 2)
    assert (days[1] - days[0]).days == 1
