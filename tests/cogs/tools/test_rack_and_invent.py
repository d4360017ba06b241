"""/rack for crosswords and tile games, and the styles of /invent, through the real cogs."""

import re

import pytest

from bot.games.rounds.starting import dealer
from core.language import EN
from core.tools.invent.decency import is_offensive
from core.tools.invent.kinds.grammar import Kind
from tests.support.chat.tools import ask, listed, press
from tests.support.chat.world import components, labels, text_of


async def test_a_pattern_needs_no_letters(world):
    answer = await ask(world, "rack", pattern="C--CK")
    await world.screenshot("crossword", answer.response)
    everything = set(listed(answer))
    await world.restart()
    familiar = listed(await press(world, answer, "Well-known"))
    assert {"check", "clock"} <= set(familiar) < everything
    assert "crossword pattern" in text_of(await ask(world, "rack"))


async def test_a_crossword_typed_as_a_rack_is_one_press_from_its_answer(world):
    answer = await ask(world, "rack", letters="c..ck")
    await world.screenshot("crossword-offer", answer.response)
    words = listed(await press(world, answer, "Crossword"))
    assert "chuck" in words
    assert all(re.fullmatch("c..ck", word) for word in words)


@pytest.mark.parametrize("letters", ["qiezaxo", "qiezaxo??"])
async def test_two_letter_plays_are_one_press_away_and_it_says_so(world, letters):
    answer = await ask(world, "rack", letters=letters)
    await world.screenshot(f"two-letter-offer-{len(letters)}", answer.response)
    assert "Two-letter words are left out: QI, ZA" in text_of(answer)
    shown = await press(world, answer, "2 letters")
    assert "**2 letters**" in text_of(shown)
    assert "2 letters" not in labels(shown)
    assert "?" in letters or {"qi", "za", "ox"} <= set(listed(shown))


async def test_a_game_sets_the_values_and_the_bonus(world):
    answer = await ask(world, "rack", letters="Retains.", game="wwf")
    await world.screenshot("rack-wwf", answer.response)
    assert "Words With Friends values, +35 for seven tiles\n**43 points**" in text_of(answer)
    answer = await press(world, answer, "Next")
    assert "Words With Friends" in text_of(answer)
    answer = await press(world, answer, "Scrabble values")
    assert "Scrabble values, +50 for seven tiles\n**57 points**" in text_of(answer)


async def test_no_pattern_tells_where_a_scrambles_letters_go(world, monkeypatch):
    monkeypatch.setattr(dealer, "deal_rack", lambda *_: tuple("nkcehci"))
    await ask(world, "scramble")
    # The wrong guesses are refused like the right ones, or the refusal would be the hint.
    for options in (
        {"pattern": "ch....."},
        {"pattern": "ne....."},
        {"pattern": "*ken"},
        {"pattern": "*nek"},
        {"letters": "6x6", "pattern": "n......"},
        {"letters": "6x6", "through": "hk"},
        {"letters": "chickenqq", "pattern": "...e"},
    ):
        assert "scramble in play" in text_of(await ask(world, "rack", **options)), options
    assert "clock" in listed(await ask(world, "rack", pattern="cl.ck"))
    assert "player" in listed(await ask(world, "rack", pattern="pl...r"))
    assert "chicken" in listed(await world.bob.user.slash("rack", pattern="ch....n"))


async def test_neither_a_pattern_nor_a_start_tests_a_quizs_choices(world):
    quiz = await ask(world, "realorfake")
    for choice in map(str.lower, labels(quiz)[:4]):
        for pattern in (choice[:-1] + ".", choice[:4] + "*q"):
            assert "running quiz" in text_of(await ask(world, "rack", pattern=pattern)), pattern
        if not is_offensive(start := choice[:-1][:12], language=EN):
            assert "running quiz" in text_of(await ask(world, "invent", start=start))


async def test_the_usual_inventions_are_base_forms_and_other_styles_are_a_pick_away(world):
    answer = await ask(world, "invent", count=25)
    assert not [word for word in listed(answer) if word.endswith(("s", "ed", "ing"))]
    [menu] = [each for each in components(answer) if "options" in each]
    assert [option["value"] for option in menu["options"]] == ["fresh", "name", "plain", *Kind]
    names = await world.bob.select(answer.response, ["name"])
    assert names.response.ephemeral
    assert re.search(r"names\n([A-Z][a-z]{4,7}\n?){25}$", text_of(names))
    plain = await ask(world, "invent", count=25, style="plain")
    assert [word for word in listed(plain) if word.endswith(("s", "ed", "ing"))]


@pytest.mark.parametrize("repeats", [1, 4])
async def test_buttons_keep_to_the_examples_after_a_restart(world, repeats):
    like = " ".join(f"Zuk{v}zuk, Kuz{v}k." for v in "uaoi"[:repeats])
    answer = await ask(world, "invent", like=like)
    await world.screenshot("invent-like", answer.response)
    await world.restart()
    more = await press(world, answer, "More", world.bob)
    assert f"{2 * repeats} examples" in text_of(more)
    assert sum("k" in name or "z" in name for name in listed(more)) >= 4


async def test_a_button_from_the_first_release_still_invents(world):
    answer = await ask(world, "invent", method="trigram", count=3, length=7)
    assert components(answer)[-3]["custom_id"] == "invent:3::7:trigram"
    assert list(map(len, listed(await press(world, answer, "More")))) == [7] * 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"like": "@everyone"}, "is not a letter"),
        ({"like": "Anna", "style": "plain"}, "takes no examples"),
        ({"style": "name", "method": "trigram"}, "takes no style"),
    ],
)
async def test_a_bad_wish_gets_one_private_sentence(world, options, cause):
    answer = await ask(world, "invent", **options)
    assert answer.response.ephemeral
    assert cause in text_of(answer)


async def test_an_uploaded_list_gives_its_headwords_and_a_note(world):
    upload = "club.txt", b"Club word list\n\nAAH to exclaim\nCATSO a made-up pet\nRENOD to nod\n"
    shown = await world.mod.slash(world.channel, "settings", allow_file=upload)
    await world.screenshot("upload", shown.response, world.mod)
    assert world.rows("SELECT word FROM house_words") == [("aah",), ("catso",), ("renod",)]
    assert "only the first word of each line" in text_of(shown)
    assert "skipped 1 entry that is a heading or unplayable (on line 1)" in text_of(shown)
