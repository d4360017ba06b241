"""/realorfake."""

from core.lexicon import shipped_lexicon
from tests.support.chat.world import labels, text_of


async def ask(world, **options):
    return choices(
        world, (await world.alice.slash(world.channel, "realorfake", **options)).response
    )


def choices(world, quiz):
    [real] = [word for word in labels(quiz) if word.lower() in shipped_lexicon()]
    return quiz, real, [word for word in labels(quiz) if word != real]


async def test_votes_stay_secret_until_the_reveal(world):
    quiz, real, fakes = await ask(world)
    await world.screenshot("quiz", quiz)
    before = text_of(quiz)
    assert [len(fake) for fake in fakes] == [len(real)] * 3
    await world.alice.click(quiz, label=fakes[0])
    assert (await world.alice.click(quiz, label=real)).response.ephemeral
    await world.bob.click(quiz, label=fakes[1])
    assert [text_of(message) for message in world.public()] == [before]
    assert "quiz is running" in text_of(await world.bob.slash(world.channel, "realorfake"))
    for word in (real, fakes[0]):
        assert "running quiz" in text_of(await world.cara.slash(world.channel, "define", word=word))
    offered = await world.cara.autocomplete(world.channel, "define", "word", real)
    assert real.lower() not in [choice["value"] for choice in offered]

    await world.env.advance_time(21)
    [reveal] = world.public()
    await world.screenshot("quiz-reveal", reveal)
    assert f"**{real.lower()}** · +2 to Alice" in text_of(reveal)
    assert f"{fakes[1].lower()} · fooled Bob" in text_of(reveal)
    assert "Real or fake?" in text_of(await world.bob.click(reveal, label="Another"))


async def test_a_quiz_is_revealed_and_scored_once_across_restarts(world):
    quiz, real, _ = await ask(world)
    await world.restart(down_for=5)
    await world.bob.click(quiz, label=real)
    await world.restart(down_for=60)
    await world.restart()
    assert "+2 to Bob" in text_of(world.public()[0])
    leaders = await world.bob.slash(world.channel, "leaderboard", game="realorfake")
    assert "**Bob** · 2 points" in text_of(leaders)


async def test_a_late_vote_shows_the_answer_and_scores_nothing(world):
    quiz, real, _ = await ask(world)
    world.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001)
    await world.env.advance_time(21)
    assert "nobody!" in text_of(await world.bob.click(quiz, label=real))
    assert world.rows("SELECT * FROM totals") == []


async def test_a_set_keeps_a_running_score_through_restarts(world):
    quiz, real, fakes = await ask(world, questions=3)
    assert "Real or fake? 1 of 3" in text_of(quiz)
    await world.alice.click(quiz, label=real)
    await world.bob.click(quiz, label=fakes[0])
    await world.env.advance_time(21)
    first = world.public()[-1]
    await world.screenshot("quiz-running", first)
    assert "After 1 of 3\n🥇 Alice · 2 points\n`2.` Bob · 0 points" in text_of(first)

    await world.restart(down_for=3600)
    quiz, real, _ = choices(world, (await world.cara.click(first, label="Next question")).response)
    await world.bob.click(quiz, label=real)
    await world.restart(down_for=60)
    second = world.public()[-1]
    assert "After 2 of 3\n🥇 Alice · 2 points\n🥇 Bob · 2 points" in text_of(second)
    assert "asked already" in text_of(await world.bob.click(first, label="Next question"))

    quiz, real, _ = choices(world, (await world.bob.click(second, label="Next question")).response)
    await world.bob.click(quiz, label=real)
    await world.env.advance_time(21)
    last = world.public()[-1]
    await world.screenshot("quiz-final", last)
    assert "Bob wins!\n🥇 Bob · 4 points\n🥈 Alice · 2 points" in text_of(last)
    leaders = await world.bob.slash(world.channel, "leaderboard", game="realorfake")
    assert "**Bob** · 4 points" in text_of(leaders)
    assert "1 of 3" in text_of(await world.bob.click(last, label="Play again"))
    await world.env.advance_time(21)
    assert "Bob" not in text_of(world.public()[-1])


async def test_alone_a_vote_brings_the_answer_at_once(world):
    dana = world.env.create_user("Dana")
    await dana.send_dm("hello")
    quiz, real, _ = choices(world, (await dana.slash("realorfake", questions=2)).response)
    answer = (await dana.click(quiz, label=real)).response
    assert "+2 to Dana" in text_of(answer)
    quiz, _, fakes = choices(world, (await dana.click(answer, label="Next question")).response)
    assert "1 of 2 right" in text_of(await dana.click(quiz, label=fakes[0]))
