"""The board's fixed palette keeps its colours and its round corners."""

from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.pictures import style
from bot.pictures.board import ARROW, draw_board
from core.board.notation import parse_board


def colours(png):
    image = Image.open(BytesIO(png)).convert("RGBA")
    assert image.getpixel((0, 0))[3] == 0
    return {colour[:3] for pixels, colour in image.getcolors() if pixels > 200 and colour[3] == 255}


@pytest.mark.parametrize("rows", ["CAT/REN/QuID", "CATSXY/RENOXY/QuIDLXY"])
def test_a_path_adds_amber_tiles_and_arrows(rows):
    board = parse_board(rows)
    plain, traced = colours(draw_board(board)), colours(draw_board(board, board.trace("cared")))
    assert set(map(ImageColor.getrgb, (style.TRAY, style.FACE, style.INK))) <= plain & traced
    assert set(map(ImageColor.getrgb, (style.AMBER, style.AMBER_LIGHT, ARROW))) <= traced - plain
