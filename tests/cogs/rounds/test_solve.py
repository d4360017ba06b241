"""/boggle solve at a real table: familiar words, and one word in dispute."""

import re

from core.board.notation import parse_board
from core.lexicon import FAMILIAR, shipped_lexicon
from core.solver import solve
from tests.support.boards import BOARD
from tests.support.chat.world import components, text_of

DENSE = "PERS/LATG/SINE/TERS"


async def ask(world, board=BOARD, **options):
    return await world.bob.slash(world.channel, "boggle solve", board=board, **options)


async def test_every_page_of_familiar_words_holds_no_others(world):
    shown, listed = await ask(world, DENSE, familiar=True), set()
    await world.screenshot("solve-familiar", shown.response, world.bob)
    while True:
        page = text_of(shown).rpartition("```")[2]
        listed.update(*(line.split(", ") for line in re.findall(r"(?m)^[a-z].*", page)))
        if components(shown)[-1].get("disabled"):
            break
        shown = await world.bob.click(shown.response, label="Next")
    lexicon = shipped_lexicon()
    assert listed == {w for w in solve(parse_board(DENSE), lexicon) if lexicon.offers(w, FAMILIAR)}


async def test_a_word_in_dispute_is_drawn_or_refused_in_a_sentence(world):
    drawn = await ask(world, word=" Quiet ")
    await world.screenshot("solve-word", drawn.response, world.bob)
    assert drawn.response.ephemeral
    assert text_of(drawn) == "✅ “quiet” counts, for 2 points."
    assert any(component["type"] == 12 for component in components(drawn))
    for word, why in {
        "at": "too short",
        "cta": "not in my word list",
        "zebra": "no path",
        "tent": "no path",  # It would use a tile twice.
        "cat dog": "not one word",
        "**@everyone": "not one word",
    }.items():
        assert why in text_of(await ask(world, word=word))
    assert "needs 4 letters" in text_of(await ask(world, "CATSA/" * 4 + "CATSA", word="cat"))


async def test_neither_option_gets_round_the_guard(world):
    await world.alice.slash(world.channel, "boggle start", board=BOARD)
    for options in ({"familiar": True}, {"word": "stone"}, {"word": "cta"}):
        assert "in play" in text_of(await ask(world, **options))


async def test_a_dispute_does_not_say_which_choice_of_a_quiz_is_real(world):
    await world.alice.slash(world.channel, "realorfake")
    [(choices,)] = world.rows("SELECT words FROM quizzes")
    for choice in choices.split():
        assert "running quiz" in text_of(await ask(world, word=choice))
