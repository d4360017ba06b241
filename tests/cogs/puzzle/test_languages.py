"""Puzzles in other languages, and for readers of other languages, through the real cogs."""

import re
from collections import Counter

import discord
import pytest

from bot.games.puzzle import stock as puzzle_stock
from bot.games.puzzle.queries import add_stock, count_stock
from bot.games.puzzle.service import Puzzles
from bot.games.puzzle.stock import STOCK_FULL
from core.board import Board
from core.games.puzzle.model import Level, ProvedPuzzle
from core.games.puzzle.notation import parse_puzzle
from core.language import EN, Language
from tests.support.chat.puzzle_chat import (
    cell_buttons,
    on_grid,
    open_cells,
    post,
    press,
    put,
    type_board,
)
from tests.support.chat.world import components, labels, text_of
from tests.support.puzzles import KINDS, outside_messages, seeded

EASY = 3, Level.EASY


def written(code, clues, tiles, given):
    puzzle = parse_puzzle(clues, 3, tiles, given, language=Language(code))
    return ProvedPuzzle(puzzle, Level.MEDIUM, Board(tuple(tiles), 3))


async def posted(world, proved, **options):
    puzzle = proved.puzzle
    await add_stock(world.bot.app.database, [proved])
    answer = await world.alice.slash(
        world.channel, "puzzle new", size=puzzle.size, level=proved.level.value, **options
    )
    return answer.response


@pytest.fixture(autouse=True)
def no_refills(monkeypatch):
    monkeypatch.setattr(puzzle_stock, "KINDS", [])


@pytest.mark.parametrize(
    ("name", "size", "level"),
    [("spanish", 4, "medium"), ("german", 3, "easy"), ("russian", 5, "hard")],
)
async def test_a_puzzle_is_played_by_buttons_in_its_language(world, request, name, size, level):
    language, alice = request.getfixturevalue(name), world.alice
    proved = seeded(size, level, language=language)
    message = await posted(world, proved, language=language.code)
    await world.screenshot(f"puzzle-post-{language.code}", message)
    assert language.label in text_of(message)
    grid = await press(alice, message, "Play")
    assert all(word.upper() in text_of(grid) for word in proved.puzzle.words)
    assert tuple(on_grid(grid)) == proved.puzzle.given
    await world.restart()
    grid = await press(alice, grid, "Hint")
    await world.screenshot(f"puzzle-grid-{language.code}", grid)
    for cell in open_cells(proved):
        grid = await put(alice, grid, cell, proved.solution.tiles[cell])
    await world.screenshot(f"puzzle-solved-{language.code}", grid)
    assert "Solved!" in text_of(grid)

    await add_stock(world.bot.app.database, [seeded(size, level), proved])
    assert language.label in text_of(await alice.click(grid, label="Post another"))


async def test_the_servers_language_is_the_default_and_a_command_overrides_it(world, russian):
    await world.mod.slash(world.channel, "settings", language="ru")
    await add_stock(world.bot.app.database, [seeded(*EASY)])
    assert seeded(*EASY, language=russian).puzzle.words[0].upper() in text_of(
        await posted(world, seeded(*EASY, language=russian))
    )
    english = await world.alice.slash(world.channel, "puzzle new", language="en")
    assert seeded(*EASY).puzzle.words[0].upper() in text_of(english)


async def test_a_clue_shows_its_tiles_and_then_its_spelling_if_that_differs(world, german):
    proved = written("de", "Straße Rast", "strsaeseu", None)
    message = await posted(world, proved, language="de")
    for shown in message, await press(world.alice, message, "Play"):
        assert "**STRASSE** (Straße), **RAST**\n" in text_of(shown)


@pytest.mark.parametrize(
    ("name", "code", "clues", "tiles", "typed"),
    [
        ("spanish", "es", "año sol", "añosltnme", "ÁN\u0303O / slt / nmé"),
        ("russian", "ru", "мой лес", "мойлесикт", "МОЙ ЛЁС ИКТ"),
        ("german", "de", "Bär Fuß", "baefurssn", "Bä/FUR/ßn"),
    ],
)
async def test_a_typed_board_is_folded_as_its_language_folds(
    world, request, name, code, clues, tiles, typed
):
    request.getfixturevalue(name)
    message = await posted(world, written(code, clues, tiles, None), language=code)
    grid = await press(world.alice, message, "Play")
    assert "Solved!" in text_of(await type_board(world.alice, grid, typed))


async def test_the_wrong_keyboard_is_named_and_examples_suit_the_right_one(world, russian):
    message = await posted(world, seeded(*EASY, language=russian), language="ru")
    grid = await press(world.alice, message, "Play")
    said = text_of(await type_board(world.alice, grid, "A.. ... ..."))
    assert "A is not in this puzzle's alphabet (Russian)" in said
    assert "АБВ/ГДЕ/ЖЗИ" in text_of(await type_board(world.alice, grid, "аб"))


async def test_letters_with_no_full_width_form_are_padded_and_keep_their_order(world, spanish):
    message = await posted(
        world, written("es", "año sol", "añosltnme", ".ñ./.../..."), language="es"
    )
    grid = await press(world.alice, message, "Play")
    assert cell_buttons(grid)[1]["label"] == "\u200b\u2006Ñ\u2006\u200b"
    message = await posted(world, written("es", "año sol", "añosltnme", None), language="es")
    assert "A E L M N Ñ O S T" in text_of(message)
    assert "A E L M N Ñ O S T" in text_of(await press(world.alice, message, "Play"))


async def test_only_a_language_that_is_played_is_stocked(world, spanish, monkeypatch):
    monkeypatch.setattr(puzzle_stock, "KINDS", [EASY])
    made = await world.alice.slash(world.channel, "puzzle new", language="es")
    assert all(word.lower() in spanish.lexicon for word in re.findall(r"\*\*(\w+)", text_of(made)))
    assert await count_stock(world.bot.app.database, spanish) == {EASY: STOCK_FULL}
    assert len(world.rows("SELECT 1 FROM puzzle_stock")) == STOCK_FULL


async def test_english_is_refilled_first_and_a_kind_that_fails_holds_up_no_other(
    world, spanish, german, monkeypatch
):
    monkeypatch.setattr(puzzle_stock, "KINDS", [EASY, (3, Level.HARD)])
    jobs = []

    async def run(function, kinds, language, random, **options):
        jobs.append(language.code)
        if language == spanish and kinds[0] == EASY:
            raise puzzle_stock.Refusal("No puzzle")
        return [seeded(*kind, language=language) for kind in kinds]

    stock = world.bot.app.games[Puzzles]._stock
    monkeypatch.setattr(stock._workers, "run", run)
    for language in spanish, german, EN:
        stock.top_up(language)
    await stock._refill
    assert jobs == ["en", "en", "es", "de", "es", "de"]
    assert await count_stock(world.bot.app.database, spanish) == {(3, Level.HARD): STOCK_FULL}


async def test_the_releases_stock_is_english(world, spanish):
    await add_stock(world.bot.app.database, [seeded(*kind) for kind in KINDS])
    await world.bot.app.database.write(
        "UPDATE puzzle_stock SET body = json_remove(body, '$.language')"
    )
    assert await count_stock(world.bot.app.database, EN) == Counter(KINDS)
    assert not await count_stock(world.bot.app.database, spanish)
    assert seeded(*EASY).puzzle.words[0].upper() in text_of(await post(world, *EASY))


async def test_a_puzzle_outlives_its_pack_and_a_new_one_is_refused(
    world, russian, request, monkeypatch
):
    proved, alice = seeded(3, "medium", language=russian), world.alice
    await world.mod.slash(world.channel, "settings", language="ru")
    message = await posted(world, proved)
    request.getfixturevalue("without_packs")
    monkeypatch.setattr(puzzle_stock, "KINDS", [EASY])
    await world.restart()
    grid = await press(alice, await press(alice, message, "Play"), "Hint")
    assert "💡" in text_of(grid)
    solved = await type_board(alice, grid, str(proved.solution))
    assert "Solved!" in text_of(solved)
    assert "language add ru" in text_of(await alice.click(solved, label="Post another"))
    answer = await alice.slash(world.channel, "puzzle solve", words="йод дым")
    assert "Й" in text_of(answer)


async def test_solve_reads_clues_in_the_language_asked_for(world, spanish):
    words = "act añe ate coñ end old"
    answer = await world.alice.slash(world.channel, "puzzle solve", words=words, language="es")
    assert "One board fits" in text_of(answer)
    assert text_of(answer).split("```")[1].split()[4] == "Ñ"


async def test_solve_guards_an_open_puzzle_whatever_language_is_named(world, russian):
    proved = seeded(3, "hard", language=russian)
    await posted(world, proved, language="ru")
    for code in "ru", "en":
        words = " ".join(proved.puzzle.words)
        answer = await world.bob.slash(world.channel, "puzzle solve", words=words, language=code)
        assert "still being played" in text_of(answer)


async def test_a_stored_hint_is_worded_for_whoever_reads_it_now(world, tagged):
    message = await posted(world, seeded(3, "medium"))
    grid = await press(world.alice, await press(world.alice, message, "Play"), "Hint")
    assert "💡 Where can" in text_of(grid)
    world.user_locale = discord.Locale.french
    assert "💡 fr‹Where can" in text_of(await press(world.alice, message, "Play"))


async def test_the_post_speaks_the_servers_language_and_the_grid_the_players(
    world, spanish, tagged
):
    await world.mod.slash(world.channel, "settings", language="es")
    world.user_locale, alice = discord.Locale.german, world.alice
    proved = seeded(*EASY, language=spanish)

    def check(shown, locale):
        texts = [c.get(key) or "" for c in components(shown) for key in ("content", "label")]
        assert set(re.findall(r"(\w\w)‹", " ".join(texts))) == {locale}
        spelt = {spanish.spelling(word) for word in proved.puzzle.words}
        bare = set(re.findall(r"\w*[a-z]{2}\w*", outside_messages(" ".join(texts))))
        assert bare <= {*spelt, "Alice", "español", "Spanisch", "Qu"}
        return shown

    async def go(message, start):
        label = next(each for each in labels(message) if each.startswith(start))
        return check(await press(alice, message, label), "de")

    message = check(await posted(world, proved), "es")
    grid = await go(message, "es‹Play")
    await go(grid, "de‹Graph")
    check(await alice.click(grid, label="de‹Type›"), "de")
    for label in "Hint", "Why", "Do it", "More", "Back":
        grid = await go(grid, f"de‹{label}")
    box = await alice.click(grid, label="de‹Type›")
    check((await alice.submit_modal(box, {"board": str(proved.solution)})).response, "de")
    [redrawn] = world.public()[-1:]
    assert "Alice" in text_of(check(redrawn, "es"))
