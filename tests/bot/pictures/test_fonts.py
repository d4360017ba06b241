"""Every letter of every language has a real glyph, and fits its tile."""

import tomllib
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

import data
from bot.pictures import style
from bot.pictures.board import MARGIN, WIDTH, draw_board
from bot.pictures.fonts import FONTS, font_for
from core.board import Board
from core.language import languages

IN_SPELLINGS = "ßẞœæșțăâîёàáãçèéêëìíïòóôõùúûüÿ"
NO_FONT_HAS = "\u4e00"


def drawn(character, font):
    mask = font.getmask(character)
    return mask.size, bytes(mask)


def has_glyph(character):
    font = style.font(40, character)
    return drawn(character, font) != drawn(NO_FONT_HAS, font)


@pytest.mark.parametrize("code", languages())
def test_the_fonts_hold_the_alphabet_and_the_letters_of_spellings(code):
    recipe = tomllib.loads(data.read_text(f"languages/{code}.toml"))
    folded = [letter for letter, tiles in recipe.get("folds", {}).items() if tiles]
    letters = recipe["alphabet"] + IN_SPELLINGS + "".join(folded)
    for letter in letters + letters.upper():
        assert has_glyph(letter), letter
        # The page has only the ranges to go by.
        assert any(first <= ord(letter) <= last for first, last in FONTS[font_for(letter)]), letter


def test_a_missing_glyph_would_be_noticed():
    assert not has_glyph("ω")


@pytest.mark.parametrize("side", [4, 6])
def test_every_letter_stays_on_the_face_of_its_tile(side):
    pitch = (WIDTH - 2 * MARGIN) // side
    for letter in {letter for each in languages().values() for letter in each.alphabet}:
        picture = Image.open(BytesIO(draw_board(Board((letter,) * side**2, side)))).convert("RGBA")
        tile = picture.crop((MARGIN, MARGIN, MARGIN + pitch, MARGIN + pitch)).convert("RGB")
        ink = Image.new("RGB", tile.size, ImageColor.getrgb(style.INK))
        is_ink = ImageChops.difference(tile, ink).convert("L").point(lambda gap: 255 * (gap < 4))
        left, top, right, bottom = (edge / pitch for edge in is_ink.getbbox())
        assert min(left, top, 1 - right) > 0.1, letter
        assert bottom < 0.88, letter
