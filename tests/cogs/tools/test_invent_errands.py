"""/invent with a kind, a topic or a blend, through the real cogs."""

import re

import pytest

from core.language import EN
from core.tools.invent.decency import is_offensive
from tests.support.chat.tools import ask, press
from tests.support.chat.world import labels, text_of


def sources(answer):
    return re.findall(r"^\*\*[A-Z].+\*\* · (.+)$", text_of(answer), re.MULTILINE)


async def test_buttons_keep_to_the_kind_and_the_topic_after_a_restart(world):
    about = "coffee night mountain lantern harbor thunder garden"
    answer = await ask(world, "invent", kind="place", about=about)
    await world.screenshot("invent-about", answer.response)
    await world.restart()
    for each in (answer, await press(world, answer, "More", world.bob)):
        assert "Made from: coffee, night, mountain" in text_of(each)
        assert len(sources(each)) == 8


async def test_a_button_remembers_which_thing_was_named(world):
    answer = await ask(world, "invent", kind="product", about="Soy candles for coffee lovers")
    await world.screenshot("invent-product", answer.response)
    await world.restart()
    for each in (answer, await press(world, answer, "More", world.bob)):
        assert "Made from: soy, candles, coffee, lovers\n" in text_of(each)
        assert " Candles**" in text_of(each)
        assert " Coffee**" not in text_of(each).replace("& Coffee", "")


async def test_the_plain_card_leads_to_kinds_topics_and_blends(world):
    answer = await ask(world, "invent")
    await world.screenshot("invent-plain", answer.response)
    teams = await world.alice.select(answer.response, ["team"])
    assert re.search(r"^[A-Z]\w+ [A-Z]\w+$", text_of(teams), re.MULTILINE)
    form = await press(world, teams, "From my words…")
    about = await world.alice.submit_modal(form, {"words": "Waffles"})
    assert set(sources(about)) >= {"waffle"}
    form = await press(world, answer, "Blend two words…")
    blended = await world.alice.submit_modal(form, {"words": "breakfast, lunch"})
    assert "\nbrunch · *already exists*\n" in text_of(blended)


async def test_with_no_options_there_are_puns_and_a_name_of_each_kind(world):
    answer = await ask(world, "invent")
    await world.restart()
    for each in (answer, await press(world, answer, "More", world.bob)):
        notes = re.findall(r"\*\* · (.+)", text_of(each))
        assert all(" + " in note for note in notes[:3])
        assert notes[3:] == ["a character", "a town", "a creature", "a brand", "a team"]


async def test_a_blend_can_be_turned_round(world):
    answer = await ask(world, "invent", blend="Spoon fork", count=3)
    await world.screenshot("invent-blend", answer.response)
    assert text_of(answer).startswith("### spoon + fork\nspork")
    assert "\nfoon" in text_of(await press(world, answer, "fork + spoon"))


async def test_neither_a_topic_nor_a_blend_tests_a_quizs_choices(world):
    quiz = await ask(world, "realorfake")
    for choice in map(str.lower, labels(quiz)[:4]):
        if not is_offensive(choice, language=EN):
            assert "running quiz" in text_of(await ask(world, "invent", about=choice))
            halves = f"{choice[:3]} {choice[3:]}"
            assert "running quiz" in text_of(await ask(world, "invent", blend=halves, count=25))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"blend": "spoon"}, "takes two words"),
        ({"blend": "spoon <@1>"}, "is not a letter"),
        ({"blend": "spoon fork", "kind": "team"}, "leave out the rest"),
        ({"kind": "team", "method": "trigram"}, "have no kind"),
    ],
)
async def test_a_bad_errand_gets_one_private_sentence(world, options, cause):
    answer = await ask(world, "invent", **options)
    assert answer.response.ephemeral
    assert cause in text_of(answer)
