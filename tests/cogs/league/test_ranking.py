"""The table cannot be farmed, and /moderate mends what outside solvers do to it."""

import pytest

from bot.games.puzzle.queries import add_stock
from bot.games.puzzle.service import Puzzles
from tests.support.chat.world import components, labels, text_of
from tests.support.puzzles import KINDS, seeded


async def play(world, lists, after=90, **options):
    """Each player enters a slice of the board's three-letter and four-letter words."""
    await world.alice.slash(world.channel, "boggle start", **options)
    words = world.familiar_words()[::-1]
    for player, part in lists.items():
        await player.slash(world.channel, "w", words=" ".join(words[part]))
    await world.env.advance_time(after)
    await world.alice.slash(world.channel, "boggle stop")
    return world.public()[-1]


async def moderate(world, *presses, **options):
    shown = await world.mod.slash(world.channel, "moderate", **options)
    for label in presses:
        await world.screenshot(f"moderate-{label}", shown.response, world.mod)
        shown = await world.mod.click(shown.response, label=label)
    assert shown.response.ephemeral
    return shown


def tables(world):
    totals = world.rows("SELECT * FROM totals ORDER BY 2, 3")
    return totals, world.rows("SELECT user_id, round(mu, 9), round(sigma, 9), rounds FROM ratings")


def blind_list(lexicon):
    return " ".join([word for word in lexicon.offered(70) if len(word) == 3][:900])


async def test_a_round_alone_counts_in_ones_own_stats_only(world):
    results = await play(world, {world.alice: slice(5)})
    assert "counts in `/stats` only" in text_of(results)
    assert tables(world) == ([], [])
    stats = text_of(await world.alice.slash(world.channel, "stats"))
    assert "**Boggle, alone:** 5 points · 1 play" in stats


@pytest.mark.parametrize("box_is_open", [False, True])
async def test_a_round_stopped_before_half_time_is_unranked(world, box_is_open):
    board = (await world.alice.slash(world.channel, "boggle start", mode="race")).response
    first, *others = world.familiar_words()[-3:]
    await world.bob.slash(world.channel, "w", words=first)
    await world.alice.slash(world.channel, "w", words=" ".join(others))
    if box_is_open:
        await world.bob.click(board, label="Enter words")
    await world.env.advance_time(85)
    await world.alice.slash(world.channel, "boggle stop")
    await world.restart()
    await world.env.advance_time(11)
    assert "stopped before half time" in text_of(world.public()[-1])
    assert tables(world) == ([], [])
    assert world.rows("SELECT * FROM solo_totals") == []


@pytest.mark.parametrize("mode", ["classic", "race", "friendly"])
async def test_a_pasted_list_scores_nothing_and_takes_nothing_from_others(world, lexicon, mode):
    await world.alice.slash(world.channel, "boggle start", mode=mode)
    receipt = await world.alice.slash(world.channel, "w", words=blind_list(lexicon))
    assert "guessing costs you" in text_of(receipt)
    assert "takes no more" in text_of(await world.alice.slash(world.channel, "w", words="zzz"))
    await world.bob.slash(world.channel, "w", words=" ".join(world.familiar_words()[-4:]))
    await world.env.advance_time(191)
    points = dict(world.rows("SELECT user_id, points FROM standings"))
    assert points == {world.alice.id: 0, world.bob.id: 8 if mode == "friendly" else 4}
    assert world.rows("SELECT * FROM misses WHERE kind = 'off_board'") == []


async def test_slips_cost_nothing(world):
    await world.alice.slash(world.channel, "boggle start", board="CATS/RENO/QuIDL/MPEB")
    slips = [f"zz{letter}" for letter in "abcdefghijkl"]
    await world.alice.slash(world.channel, "w", words=" ".join(["cat", "stone", *slips]))
    await world.env.advance_time(191)
    assert world.rows("SELECT points, fine FROM standings") == [(3, 0)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"hide": "Zoe", "dice": "master"}, "needs 4 letters"), ({"hide": "stone"}, "not allowed")],
)
async def test_a_hidden_word_that_could_not_score_is_refused(world, options, cause):
    await world.mod.slash(world.channel, "settings", ban="stone")
    assert cause in text_of(await world.alice.slash(world.channel, "boggle start", **options))
    assert world.rows("SELECT * FROM rounds") == []


async def test_a_rare_hidden_word_scores_under_the_standard_dictionary(world):
    await world.mod.slash(world.channel, "settings", dictionary="standard")
    await world.alice.slash(world.channel, "boggle start", hide="nerine")
    assert "✅ **nerine**" in text_of(await world.bob.slash(world.channel, "w", words="nerine"))


async def test_deleting_ones_data_buys_no_second_try_at_a_puzzle(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 8)
    post = (await world.alice.slash(world.channel, "puzzle new")).response
    shown = await world.bob.click(post, label="Play")
    for label in ("More", "Give up"):
        shown = await world.bob.click(shown.response, label=label)
    shown = await world.bob.slash(world.channel, "privacy")
    for label in ("Delete my data", "Delete it all"):
        shown = await world.bob.click(shown.response, label=label)
    assert "had your try" in text_of(await world.bob.click(post, label="Play"))
    assert "Hint" in labels(await world.cara.click(post, label="Play"))
    await world.restart(down_for=86401)
    assert world.rows("SELECT * FROM spent_tries") == []


async def test_moderating_needs_manage_server(world):
    [command] = [c for c in await world.bot.tree.fetch_commands() if c.name == "moderate"]
    world.guild.set_command_permissions(command, {world.alice: True})
    for options in ({}, {"player": world.bob}, {"round": 1}):
        said = text_of(await world.alice.slash(world.channel, "moderate", **options))
        assert "Manage Server" in said


FIRST, THIRD = [slice(0, 5), slice(5, 8)], [slice(0, 2), slice(2, 9)]


async def honest_evening(world, between=None):
    await play(world, dict(zip([world.alice, world.bob], FIRST, strict=True)))
    if between:
        await play(world, between)
    await play(world, dict(zip([world.alice, world.bob], THIRD, strict=True)))


async def as_if_honest(world):
    """The tables of a fresh database in which only the honest rounds were played."""
    world.path = world.path.with_name("honest.sqlite3")
    await world.restart()
    await honest_evening(world)
    return tables(world)


async def test_a_void_round_leaves_the_tables_as_if_it_had_not_been_played(world):
    await honest_evening(world, {world.cara: slice(0, 12), world.alice: slice(12, 13)})
    before = tables(world)
    panel = await moderate(world)
    [menu] = [c for c in components(panel) if c["type"] == 3]
    assert menu["options"][1]["label"] == "#2 · Cara · 12 points"
    await world.screenshot("moderate", panel.response, world.mod)
    asked = await world.mod.select(panel.response, ["2"])
    assert tables(world) == before
    assert "Round 2 is void" in text_of(await world.mod.click(asked.response, label="Void it"))
    assert "nothing to void" in text_of(await moderate(world, round=2))
    assert "no finished round" in text_of(await moderate(world, round=9))
    assert "cancelled by a moderator" in text_of(
        await world.bob.click(world.public()[2], label="Results")
    )
    assert tables(world) == await as_if_honest(world)


async def test_a_cleared_player_leaves_the_ratings_as_if_they_had_not_been_there(world):
    await play(world, {world.alice: FIRST[0], world.bob: FIRST[1], world.cara: slice(8, 9)})
    await play(world, {world.alice: THIRD[0], world.bob: THIRD[1], world.cara: slice(9, 13)})
    await moderate(world, "Clear their results", "Cancel", player=world.cara)
    assert "Cara" in text_of(await world.bob.slash(world.channel, "leaderboard"))
    await moderate(world, "Clear their results", "Clear them", player=world.cara)
    assert "No games on the leaderboard" in text_of(await world.cara.slash(world.channel, "stats"))
    assert tables(world) == await as_if_honest(world)


async def test_ratings_left_stale_by_a_crash_are_mended_at_the_next_start(world):
    await honest_evening(world)
    right = tables(world)
    await world.bot.app.database.write("UPDATE ratings SET mu = 99")
    await world.bot.app.database.write("INSERT INTO stale_ratings VALUES (?)", (world.guild.id,))
    await world.restart()
    assert tables(world) == right


async def test_a_bar_holds_in_every_game_and_outlasts_deleting_ones_data(world):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS] * 8)
    await moderate(world, "Bar them", "Bar them", player=world.bob)
    shown = await world.bob.slash(world.channel, "privacy")
    for label in ("Delete my data", "Delete it all"):
        shown = await world.bob.click(shown.response, label=label)
    await world.restart()
    for command in ("boggle start", "scramble", "realorfake", "puzzle new"):
        assert "barred" in text_of(await world.bob.slash(world.channel, command))
    for command, label in [("boggle start", "Enter words"), ("puzzle new", "Play")]:
        post = (await world.alice.slash(world.channel, command)).response
        assert "barred" in text_of(await world.bob.click(post, label=label))
    quiz = (await world.alice.slash(world.channel, "realorfake")).response
    assert "barred" in text_of(await world.bob.click(quiz, label=labels(quiz)[0]))
    hub = (await world.bob.slash(world.channel, "daily")).response
    assert "barred" in text_of(await world.bob.click(hub, label="Play the board"))
    assert "barred" in text_of(await world.bob.slash(world.channel, "w", words="cat"))
    assert "Enter words" in labels(await world.bob.user.slash("boggle start"))
    await moderate(world, "Let them play", player=world.bob)
    assert "barred" not in text_of(await world.bob.slash(world.channel, "w", words="cat"))


async def test_a_new_season_starts_afresh_and_keeps_the_old_table(world):
    await honest_evening(world)
    old = [await world.bob.slash(world.channel, "leaderboard", game=g) for g in ("all", "skill")]
    old = list(map(text_of, old))
    twice = [await moderate(world, "New season") for _ in range(2)]
    said = [text_of(await world.mod.click(each.response, label="Start it")) for each in twice]
    assert "Season 2 has begun" in said[0]
    assert "already ended" in said[1]
    for game, table in zip(("all", "skill"), old, strict=True):
        now = await world.bob.slash(world.channel, "leaderboard", game=game)
        assert "No scores" in text_of(now)
        menu = [c["custom_id"] for c in components(now) if c["type"] == 3][1]
        assert text_of(await world.bob.select(now.response, ["season-1"], custom_id=menu)) == table
    assert "finished season" in text_of(await moderate(world, round=1))
    await world.env.advance_time(1)
    await play(world, {world.alice: slice(0, 1), world.cara: slice(1, 3)})
    await moderate(world, "Void it", round=3)
    assert world.rows("SELECT * FROM ratings") == []


async def test_voiding_leaves_the_best_of_the_rounds_that_still_count(world):
    for points in (2, 9, 4):
        await play(world, {world.alice: slice(points)})
    await moderate(world, "Void it", round=2)
    assert world.rows("SELECT points FROM personal_bests") == [(4,)]


async def test_a_cleared_player_leaves_a_puzzles_ranking(world, stocked):
    post = (await world.alice.slash(world.channel, "puzzle new")).response
    box = await world.bob.click((await world.bob.click(post, label="Play")).response, label="Type")
    await world.bob.submit_modal(box, {"board": str(seeded(3, "easy").solution)})
    assert len(await world.bot.app.games[Puzzles].solvers(1)) == 1
    await moderate(world, "Clear their results", "Clear them", player=world.bob)
    assert await world.bot.app.games[Puzzles].solvers(1) == []
