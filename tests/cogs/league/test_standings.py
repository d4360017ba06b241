"""/leaderboard and /stats."""

from tests.support.chat.world import components, text_of

DAY = 86400


async def play(world, lists, **options):
    """Each player enters a slice of the board's familiar words, which run longest first."""
    await world.alice.slash(world.channel, "boggle start", **options)
    words = world.familiar_words()
    for player, part in lists.items():
        await player.slash(world.channel, "w", words=" ".join(words[part]))
    await world.env.advance_time(90)
    await world.alice.slash(world.channel, "boggle stop")
    return words


def short(start, stop):
    """Words from the short end of the list, which score a point each."""
    return slice(-stop - 1, -start - 1)


async def leaders(world, **options):
    return await world.cara.slash(world.channel, "leaderboard", **options)


def menu(shown, index):
    return [c["custom_id"] for c in components(shown) if c["type"] == 3][index]


async def test_totals_count_ranked_rounds_in_this_server_only(world):
    await play(world, {world.alice: short(0, 5), world.bob: short(4, 7)})
    await play(world, {world.bob: short(0, 2), world.alice: short(1, 2)})
    await play(world, {world.bob: short(0, 9)})
    await play(world, {world.cara: slice(0, 9)}, board="CATS/RENO/QuIDL/MPEB")
    assert "🥇 **Alice** · 15 points\n🥇 **Bob** · 15 points" in text_of(await leaders(world))
    board = await leaders(world, game="boggle")
    await world.screenshot("leaderboard", board.response)
    assert text_of(board).endswith("🥇 **Alice** · 4 points · 1 win\n🥈 **Bob** · 3 points · 1 win")
    other = world.env.create_guild("Elsewhere")
    channel, dan = (
        other.create_text_channel("games"),
        other.add_member(world.env.create_user("Dan")),
    )
    assert "No scores" in text_of(await dan.slash(channel, "leaderboard"))


async def test_weeks_and_months_follow_the_servers_calendar(world):
    # The simulation starts on Thursday 1 January, which is still December in Los Angeles.
    await world.mod.slash(world.channel, "settings", timezone="Los Angeles")
    await play(world, {world.alice: short(0, 4), world.bob: short(0, 1)})
    await world.restart(down_for=DAY)
    await play(world, {world.alice: short(0, 3), world.bob: short(0, 1)})
    assert "5 points" in text_of(await leaders(world, period="week", game="boggle"))
    assert "2 points" in text_of(await leaders(world, period="month", game="boggle"))
    await world.restart(down_for=4 * DAY)
    assert "5 points" in text_of(await leaders(world, period="last_week", game="boggle"))
    board = await leaders(world, period="week", game="boggle")
    assert "No scores" in text_of(board)
    board = await world.bob.select(board.response, ["all"], custom_id=menu(board, 1))
    assert "5 points" in text_of(board)
    board = await world.bob.select(board.response, ["scramble"], custom_id=menu(board, 0))
    assert "No scores" in text_of(board)


async def test_only_playing_someone_moves_a_rating(world):
    await play(world, {world.cara: slice(0, 30)})
    assert "No scores" in text_of(await leaders(world, game="skill"))
    await play(world, {world.alice: short(0, 1), world.bob: short(1, 4)})
    (alice,), (bob,) = world.rows("SELECT mu FROM ratings ORDER BY user_id")
    assert bob > 25 > alice
    said = text_of(await leaders(world, game="skill"))
    assert "🥇 **Bob**" in said
    assert "Cara" not in said


async def test_someone_outside_the_top_ten_still_sees_their_place(world):
    crowd = {world.member(f"p{n}"): short(2 * n + 1, 2 * n + 3) for n in range(11)}
    # Two come last, since beating one in twelve is less than a tenth and earns nothing.
    await play(world, crowd | {world.cara: short(0, 1), world.bob: short(23, 24)}, rich=True)
    assert "`12.` **Cara** · 5 points" in text_of(await leaders(world))
    lines = text_of(await leaders(world, game="boggle")).splitlines()
    assert (len(lines), lines[-1]) == (12, "`12.` **Cara** · 1 point")


async def test_stats_show_the_best_word_share_and_trend(world):
    shares, best = [], []
    for size in (4, 9, 7, 15):
        words = await play(world, {world.alice: slice(0, size), world.bob: short(0, 2)})
        shares.append(size / len(words))
        best.append(len(words[0]))
    stats = await world.bob.slash(world.channel, "stats", player=world.alice)
    await world.screenshot("stats", stats.response)
    said = text_of(stats)
    assert len(said.split("**Best word:** ")[1].split()[0]) == max(best)
    assert f"{sum(shares) / 4:.0%} lately" in said
    assert "4 wins · 4 plays" in said
    assert ", ".join(f"{s:.0%}" for s in shares) in stats.response.attachments[0].description
    await world.restart(down_for=7 * DAY)
    week = await world.bob.select(stats.response, ["week"])
    assert "## Alice" in text_of(week)
    assert "No games on the leaderboard" in text_of(week)


async def test_a_newcomer_has_stats_too(world):
    assert "play someone" in text_of(await world.cara.slash(world.channel, "stats"))
