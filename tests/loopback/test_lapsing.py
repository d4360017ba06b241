"""A lobby that lapses loses its buttons, even where the bot cannot edit through the channel."""

from tests.support.loopback.table import PLACES, table_in
from tests.support.waiting import until


async def open_lobby(table):
    return await table.ask_to_start(board=None, lobby=True).answer()


async def test_a_lobby_is_closed_in_every_place(new_bot):
    bot = await new_bot(flags=["--brief-lobbies"]).start()
    cards = {place: await open_lobby(table_in(bot, place)) for place in PLACES}
    await until(lambda: not bot.rows("SELECT 1 FROM lobbies"))
    assert [place for place, card in cards.items() if "Nobody pressed" not in card.text] == []


async def test_after_a_restart_a_press_closes_it(bot):
    table = table_in(bot, "user install in a group")
    card = await open_lobby(table)
    await bot.kill()
    bot.rows("UPDATE lobbies SET closes_at = 0")
    await bot.start()
    await until(lambda: not bot.rows("SELECT 1 FROM lobbies"))
    await bot.discord.press(table.bob, card, "Join").answer()
    assert "has closed" in card.text
    assert not card.button("Join")
