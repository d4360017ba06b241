"""The application with no front end: a real SQLite file, and a clock that the test sets."""

import asyncio
from dataclasses import replace

import pytest

from bot.app import App
from bot.games.daily.service import DailyGames
from bot.games.hunt.service import Hunts
from bot.games.puzzle.queries import add_stock
from bot.games.puzzle.service import Puzzles
from bot.games.quiz.service import Quizzes
from bot.games.rounds.events import ROUND_CHANGED, ROUND_SCORED
from bot.games.rounds.playing.scene import Runner
from bot.games.rounds.service import Rounds
from bot.games.rounds.starting.request import Request
from bot.games.shared.lifecycle import CATCH_UP, AnnouncementFailed
from bot.games.shared.typed_words import enter_at_hand
from bot.runtime import retry
from bot.storage.database import open_database
from core.board.notation import parse_board
from core.errors import Refusal
from core.games.puzzle.model import Level
from core.games.rounds.round import Origin
from core.games.shared.referee import Verdict
from core.language import EN
from core.venue import Asker, Player, Venue
from tests.support.boards import BOARD
from tests.support.chance import seeded_randoms
from tests.support.clocks import StillClock
from tests.support.games import lifecycle, live_round
from tests.support.puzzles import seeded
from tests.support.waiting import until

ANN = Asker(Player(1, "Ann"), Venue.server(10), channel_id=100)
BEN = replace(ANN, player=Player(2, "Ben"))
STRANGER = Asker(Player(3, "Sam"), Venue.server(11), channel_id=110)
TYPED = Request(origin=Origin.TYPED, board=parse_board(BOARD))


@pytest.fixture
async def app(tmp_path):
    path = tmp_path / "app.sqlite3"
    async with open_database(path) as database:
        app = App(database, clock=StillClock(1_800_000_000.0), new_random=seeded_randoms())
        await add_stock(database, [seeded(3, "easy")] * 4)
        app.games[Puzzles]._stock.top_up = lambda language: None
        yield app
        await app.close()


async def count(app, table):
    return await app.database.value(f"SELECT count(*) FROM {table}")


async def fail():
    raise ConnectionError


async def succeed():
    return 7


GAMES = {
    "rounds": lambda app: app.games[Rounds].start(ANN, TYPED),
    "quizzes": lambda app: app.games[Quizzes].start(ANN),
    "puzzles": lambda app: app.games[Puzzles].start(ANN, 3, Level.EASY),
    "lobbies": lambda app: app.games[Rounds].lobbies.open(ANN, replace(TYPED, board=None)),
}


@pytest.mark.parametrize("kind", GAMES)
async def test_a_game_is_undone_only_if_it_has_never_been_seen(app, kind):
    service = lifecycle(app, kind)
    with pytest.raises(ConnectionError):
        await service.show((await GAMES[kind](app)).id, fail)
    assert await count(app, kind) == 0
    game = await GAMES[kind](app)
    await service.show(game.id, succeed)
    with pytest.raises(ConnectionError):
        await service.show(game.id, fail)
    assert await app.database.value(f"SELECT message_id FROM {kind}") == 7


@pytest.mark.parametrize("kind", GAMES)
async def test_an_overdue_game_is_announced_once_through_an_outage(
    app, tmp_path, monkeypatch, kind
):
    monkeypatch.setattr(retry, "sleep", lambda _: asyncio.sleep(0))
    game, calls = await GAMES[kind](app), []

    async def announcer(game_id):
        calls.append(game_id)
        if len(calls) < 3:
            raise AnnouncementFailed

    await app.close()
    app.clock.now += 86401
    for _ in range(2):
        again = App(app.database, clock=app.clock, new_random=seeded_randoms())
        again.listeners.add(lifecycle(again, kind).ended, announcer)
        await again.resume()
        await until(lambda again=again: not again.background._tasks)
        await again.close()
    assert calls == [game.id] * 3


async def test_a_puzzles_clock_is_undone_if_its_grid_is_never_seen(app):
    seat = ANN.venue.id, (await app.games[Puzzles].start(ANN, 3, Level.EASY)).id, BEN.player
    for present, attempts in [(fail, 0), (succeed, 1), (fail, 1)]:
        showing = app.games[Puzzles].show_grid(await app.games[Puzzles].begin(*seat), present)
        await asyncio.gather(showing, return_exceptions=True)
        assert await count(app, "puzzle_attempts") == attempts


@pytest.mark.parametrize(
    "outsider", [STRANGER, replace(BEN, channel_id=101)], ids=["venue", "channel"]
)
async def test_a_game_is_reached_only_from_where_it_is_played(app, outsider):
    round_, quiz = await app.games[Rounds].start(ANN, TYPED), await app.games[Quizzes].start(ANN)
    lobby = await GAMES["lobbies"](app)
    outsider = replace(outsider, moderates=True)
    for call in (
        app.games[Rounds].enter(outsider, round_.id, "cat", with_grace=False),
        app.games[Rounds].stop(outsider, round_.id),
        app.games[Quizzes].find(outsider, quiz.id),
        app.games[Rounds].lobbies.join(outsider, lobby.id),
    ):
        with pytest.raises(Refusal):
            await call
    await app.games[Rounds].stop(ANN)
    for call in (
        app.games[Rounds].archive.results(outsider, round_.id),
        app.games[Rounds].following(outsider, round_.id),
    ):
        with pytest.raises(Refusal, match="out of date"):
            await call


async def test_front_ends_hear_of_entries_and_scores(app):
    heard = []
    app.listeners.add(
        ROUND_CHANGED, lambda round_: heard.append(app.games[Rounds].scene(round_.id).runners[0])
    )
    app.listeners.add(ROUND_SCORED, lambda round_: heard.append(round_.id))
    round_ = await app.games[Rounds].start(ANN, TYPED)
    for _ in range(2):
        await app.games[Rounds].enter(BEN, round_.id, "cat", with_grace=False)
    await app.games[Rounds].stop(ANN)
    assert heard == [Runner(2, "Ben", 0, None), Runner(2, "Ben", 1, None), round_.id]


async def test_an_entry_is_on_time_if_it_was_sent_in_time(app):
    round_ = await app.games[Rounds].start(ANN, TYPED)
    app.clock.now = round_.ends_at + 4
    for sent, word in [(round_.ends_at - 1, "cat"), (round_.ends_at + 1, "stone")]:
        await app.games[Rounds].enter(replace(BEN, at=sent), round_.id, word, with_grace=False)
    assert [row["word"] for row in await app.database.all("SELECT word FROM entries")] == ["cat"]


async def test_scoring_waits_for_a_front_end_to_catch_up_wherever_the_round_is_played(app):
    round_, asked = await app.games[Rounds].start(ANN, TYPED), []
    await lifecycle(app, "rounds").seat_in_dms(live_round(app, round_.id), BEN.player, succeed)

    async def catch_up(venues, until):
        asked.append((venues, until))
        await app.games[Rounds].enter(
            replace(BEN, at=round_.ends_at), round_.id, "cat", with_grace=False
        )

    app.clock.now = round_.ends_at + 12
    app.listeners.add(CATCH_UP, catch_up)
    lifecycle(app, "rounds")._set_due(round_.id, round_.ends_at + 10)
    await until(lambda: not live_round(app, round_.id))
    [standing] = (await app.games[Rounds].archive.read(round_.id)).standings
    assert standing.words == ["cat"]
    assert asked == [([ANN.venue, Venue.direct(BEN.id)], round_.ends_at + 10)]


async def test_one_servers_crowd_of_rounds_holds_up_no_others_scoring(app):
    rounds, scored = app.games[Rounds], []
    askers = [*(replace(ANN, channel_id=channel_id) for channel_id in range(1, 21)), STRANGER]
    app.listeners.add(ROUND_SCORED, lambda round_: scored.append(round_.venue))
    await asyncio.gather(*(rounds.start(each, Request()) for each in askers))
    await asyncio.gather(*map(rounds.stop, askers))
    assert scored.index(STRANGER.venue) == 1


async def test_a_vote_is_on_time_if_it_was_sent_in_time(app):
    quiz, counted = await app.games[Quizzes].start(ANN), []

    async def catch_up(venues, until):
        assert venues == [ANN.venue]
        word = quiz.question.answer
        counted.append(await app.games[Quizzes].choose(replace(ANN, at=until - 1), quiz, word))
        counted.append(await app.games[Quizzes].choose(replace(BEN, at=until + 1), quiz, word))

    app.clock.now = quiz.ends_at + 2
    app.listeners.add(CATCH_UP, catch_up)
    app.games[Quizzes]._set_due(quiz.id, quiz.ends_at)
    await until(lambda: not app.games[Quizzes]._open)
    assert counted == [True, False]
    assert (await app.games[Quizzes].reveal(quiz)).voters[quiz.question.answer] == ["Ann"]


async def test_words_go_to_the_round_that_was_open_when_they_were_sent(app):
    await app.games[DailyGames].board(BEN, (await app.shared.days.today(BEN.venue.id)).day)
    round_ = await app.games[Rounds].start(ANN, replace(TYPED, seconds=30))
    app.clock.now = round_.ends_at + 1
    early = await enter_at_hand(
        app.games, replace(BEN, at=round_.ends_at - 1), "x", with_grace=False
    )
    assert early.round.id == round_.id
    late = await enter_at_hand(app.games, BEN, "x", with_grace=False)
    assert late.round.id == app.games[Rounds].private_to(BEN).id


@pytest.mark.parametrize("entry_is_first", [True, False])
async def test_memory_agrees_with_the_database_when_deleting_meets_an_entry(app, entry_is_first):
    round_ = await app.games[Rounds].start(ANN, TYPED)
    calls = [
        app.games[Rounds].enter(BEN, round_.id, "cat", with_grace=False),
        app.privacy.delete(BEN),
    ]
    outcomes = await asyncio.gather(*calls[:: 1 if entry_is_first else -1], return_exceptions=True)
    assert [isinstance(outcome, Refusal) for outcome in outcomes] == [False, True]
    assert await count(app, "entries") == entry_is_first
    again = await app.games[Rounds].enter(BEN, round_.id, "cat", with_grace=False)
    assert list(again.verdicts) == [Verdict.ALREADY_YOURS if entry_is_first else Verdict.ACCEPTED]


async def test_being_shown_a_hunt_brings_its_secrets_along(app):
    alone = replace(ANN, venue=Venue.direct(ANN.id))
    day = (await app.shared.days.today(ANN.venue.id)).day
    await app.games[Hunts].join(BEN, day)
    [(written,)] = await app.database.all("SELECT board FROM hunts")
    assert await app.tools.solve_board(alone, parse_board(written), EN)
    await app.games[Hunts].join(ANN, day)
    with pytest.raises(Refusal, match="hunt"):
        await app.tools.solve_board(alone, parse_board(written), EN)


async def test_a_rush_is_many_entries_within_a_second(app):
    round_ = await app.games[Rounds].start(ANN, TYPED)
    for _ in range(150):
        assert not app.games[Rounds].is_rushed()
        await app.games[Rounds].enter(BEN, round_.id, "cat", with_grace=False)
    assert app.games[Rounds].is_rushed()
    app.clock.now += 1
    assert not app.games[Rounds].is_rushed()
