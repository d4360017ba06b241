"""Another server is served while heavy work is still under way. No test here is timed."""

from datetime import timedelta

from tests.support.loopback import scenes
from tests.support.loopback.many_servers import owe_daily_posts, today, while_down
from tests.support.loopback.process import workers_of
from tests.support.loopback.table import Table
from tests.support.waiting import until


async def test_stuck_searches_hold_up_no_one_elses_games_or_tools(bot):
    hog, other, discord = Table(bot), Table(bot), bot.discord
    options = {"words": scenes.HARD_PUZZLE, "size": 5, "seconds": 20}
    stuck = [discord.slash(hog.bob, hog.channel, "puzzle solve", **options) for _ in range(4)]
    stuck += scenes.ask_for_racks(hog, many_tiles=20)
    [worker] = await until(lambda: workers_of(bot.process))
    worker.suspend()

    def ask(line, **options):
        return discord.slash(other.bob, other.channel, line, **options).answer()

    try:
        assert "act" in (await ask("rack", letters="cat")).text
        assert (await ask("invent")).button("More")
        await other.start(board=None, rich=True)
        grid = await discord.press(other.bob, await ask("daily"), "Play the puzzle").answer()
        assert grid.button("Hint")
        assert not all(each.answers for each in stuck[:4])
    finally:
        await bot.stop()  # A suspended worker would not notice its parent being killed.


async def test_every_server_gets_its_daily_puzzle_from_an_empty_stock(bot):
    play = await scenes.empty_stock(bot, servers=12)
    assert (await play()).startswith("12 opened")


async def test_results_go_ahead_of_daily_posts(bot):
    table = Table(bot)
    await table.play()
    async with while_down(bot) as connection:
        channels = [bot.discord.add_channel() for _ in range(300)]
        owe_daily_posts(connection, channels, "UTC", today() - timedelta(1))
    await until(lambda: bot.discord.sent("post"))
    await table.stop()
    assert "Alice scores 2" in (await table.results()).notification
    posts = bot.discord.sent("post")
    assert len(posts) < 300
    assert "daily games" in posts[0].channel.public[0].notification


async def test_results_go_ahead_of_receipts(bot):
    other = Table(bot)
    await other.play()
    people = [bot.discord.add_user("Player") for _ in range(500)]
    for person in people:
        bot.discord.send_dm(person, "stone")
    await until(lambda: bot.discord.sent("post"))
    await other.stop()
    await other.results()
    assert not all(person.dms.public for person in people)
