"""/puzzle set: the maker sees it first, and then posts it for the others."""

import re

from tests.support.chat.puzzle_chat import post, press, totals, type_board, whole_hint
from tests.support.chat.world import text_of, words_in
from tests.support.puzzles import seeded


async def draft(world, words="Sarah, birthday", **options):
    return (await world.alice.slash(world.channel, "puzzle set", words=words, **options)).response


def answer_in(shown):
    return re.search(r"\|\|(.*)\|\|", text_of(shown))[1]


async def test_it_is_seen_in_private_then_posted_and_solved_for_no_points(world):
    preview = await draft(world)
    await world.screenshot("own-puzzle-draft", preview)
    assert preview.ephemeral
    assert {"sarah", "birthday"} <= words_in(preview)
    assert not world.public()
    first = answer_in(preview)
    preview = await press(world.alice, preview, "Try another")
    answer = answer_in(preview)
    assert answer != first

    await world.restart()
    posted = await press(world.alice, preview, "Post it")
    assert not posted.ephemeral
    assert {"sarah", "birthday"} <= words_in(posted)
    assert "Made by Alice" in text_of(posted)
    assert answer not in text_of(posted)
    assert "has been posted" in text_of(await press(world.alice, preview, "Post it"))
    assert "You made this puzzle" in text_of(await press(world.alice, posted, "Play"))

    grid = await whole_hint(world.bob, await press(world.bob, posted, "Play"))
    assert "Solved!" in text_of(await type_board(world.bob, grid, answer))
    await world.env.settle()
    [shown] = world.public()
    await world.screenshot("own-puzzle-post", shown)
    assert "Bob" in text_of(shown)
    assert "Made by Alice" in text_of(shown)
    assert totals(world) == []
    assert world.rows("SELECT * FROM league_results") == []


async def test_deleting_ones_data_takes_the_drafts_and_the_posted_puzzles(world):
    posted = await press(world.alice, await draft(world), "Post it")
    await press(world.bob, posted, "Play")
    await draft(world, "zebedee")

    privacy = (await world.alice.slash(world.channel, "privacy")).response
    assert "puzzle that you make" in text_of(privacy)
    asked = await press(world.alice, privacy, "Delete my data")
    await press(world.alice, asked, "Delete it all")

    stored = b"".join(file.read_bytes() for file in world.path.parent.glob(f"{world.path.name}*"))
    assert b"sarah" not in stored
    assert b"zebedee" not in stored
    assert "That puzzle is gone" in text_of(await press(world.bob, posted, "Play"))


async def test_it_does_not_answer_an_open_puzzle(stocked):
    await post(stocked, 3, "easy", stocked.bob)
    clues = " ".join(seeded(3, "easy").puzzle.words[:5])
    assert "still being played" in text_of(await draft(stocked, clues, size=3))


async def test_it_counts_as_a_search(world):
    for _ in range(4):
        assert "size 4 would do" in text_of(await draft(world, "alexander birthday", size=3))
    assert "size 4 would do" not in text_of(await draft(world, "alexander birthday", size=3))
    assert world.rows("SELECT * FROM puzzle_drafts") == []


async def test_a_word_that_the_server_has_banned_is_refused(world):
    await world.mod.slash(world.channel, "settings", ban="birthday")
    assert "banned here" in text_of(await draft(world))
