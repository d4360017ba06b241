"""Game nights, through the real bot."""

from datetime import UTC, datetime

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.games.rounds.starting.dealer import Dealer
from cogs.night import cards
from tests.support.chat.nights import now, plan, saying, vote, wait_for, wait_for_tiles
from tests.support.chat.world import DAY, labels, text_of


async def play(world, **counts):
    words = await wait_for_tiles(world)
    for name, count in counts.items():
        await getattr(world, name).slash(world.channel, "w", words=" ".join(words[:count]))


def start(world):
    [(at,)] = world.rows("SELECT starts_at FROM nights")
    return f"{datetime.fromtimestamp(at, UTC):%m-%d %H:%M}"


def notified(world):
    """The users that each new message was allowed to notify, where there were any."""
    posts = [r.json for r in world.env.http_requests if r.method == "POST" and r.json]
    allowed = [post["allowed_mentions"] for post in posts if "allowed_mentions" in post]
    assert not any(each["parse"] for each in allowed)
    return [list(map(int, each["users"])) for each in allowed if each.get("users")]


async def test_a_night_runs_by_itself_and_a_latecomer_can_win(world):
    invitation = await plan(
        world, world.alice, world.bob, world.mod, programme="friendly, Friendly"
    )
    await world.mod.click(invitation, label="Can't come")
    await wait_for(world, "Game night is starting")
    assert notified(world) == [[world.alice.id, world.bob.id]]
    await play(world, alice=3, bob=2, cara=1)
    assert "**Alice** · 10 points" in text_of(await wait_for(world, "After 1 of 2"))
    await play(world, bob=1, cara=4, mod=2)
    assert "Cara wins the night" in text_of(await wait_for(world, "🏆"))
    assert world.rows("SELECT * FROM nights") == world.rows("SELECT * FROM night_scores") == []
    assert labels(saying(world, "It has begun")[0]) == []


async def test_a_crowd_is_called_in_several_messages(world, monkeypatch):
    monkeypatch.setattr(cards, "MENTIONS_A_MESSAGE", 2)
    await plan(world, world.alice, world.bob, world.cara)
    await wait_for(world, "Game night is starting")
    assert notified(world) == [[world.alice.id, world.bob.id], [world.cara.id]]


async def test_a_night_without_guests_posts_nothing_more(world):
    await plan(world)
    await world.env.advance_time(300)
    [only] = world.public()
    assert "Nobody signed up" in text_of(only)
    assert labels(only) == world.rows("SELECT * FROM nights") == []


async def test_a_night_whose_guests_stay_away_stops_after_two_games(world):
    await plan(world, world.alice)
    await world.env.advance_time(900)
    assert world.rows("SELECT count(*) FROM rounds UNION ALL SELECT count(*) FROM quizzes") == [
        (1,),
        (1,),
    ]
    assert saying(world, "🏆") == world.rows("SELECT * FROM nights") == []


async def test_a_restart_at_every_step_posts_nothing_twice(world):
    await plan(world, world.alice, programme="scramble quiz")
    await world.restart()
    await wait_for(world, "Game night is starting")
    await world.restart()
    await play(world, alice=3, bob=1)
    await world.restart()
    await wait_for(world, "After 1 of 2")
    await world.restart()
    for number in (1, 2, 3):
        question = await wait_for(world, f"Real or fake? {number} of 3")
        await vote(world, world.alice, question, rightly=True)
        await vote(world, world.bob, question, rightly=False)
        await world.restart(down_for=25 * (number == 2))
    assert "**Alice** · 20 points" in text_of(await wait_for(world, "Alice wins the night"))
    await world.restart()
    # The invitation, lobby, board, results, running score, three questions and the winner.
    assert len(world.public()) == 9


async def test_players_who_press_on_by_themselves_do_no_harm(world):
    await plan(world, world.alice, programme="scramble quiz")
    await play(world, alice=3, bob=1)
    await wait_for(world, "After 1 of 2")
    assert labels(world.public()[-2]) == ["Coach", "My list", "More"]
    await world.bob.slash(world.channel, "scramble", seconds=90)
    await world.env.advance_time(60)
    assert world.rows("SELECT * FROM quizzes") == []
    await vote(world, world.alice, await wait_for(world, "1 of 3"), rightly=True)
    await world.env.advance_time(20)
    await world.bob.click(world.public()[-1], label="Next question")
    winner = await wait_for(world, "Alice wins the night")
    assert "**Alice** · 16 points" in text_of(winner)
    assert world.rows("SELECT number FROM quizzes") == [(1,), (2,), (3,)]
    assert not any("Play again" in labels(each) for each in saying(world, " is real"))
    assert "Enter words" in labels((await world.bob.click(winner, label="Start a game")).response)


async def test_a_weekly_night_keeps_its_hour_over_summer_time_and_skips_missed_weeks(world):
    await world.mod.slash(world.channel, "settings", timezone="Berlin")
    await plan(world, world.alice, when="every Friday 8pm")
    assert start(world) == "01-02 19:00"
    await world.restart(down_for=88 * DAY)
    assert start(world) == "04-03 18:00"
    assert len(world.public()) == 1
    await world.restart(down_for=3 * DAY)
    assert "Nobody yet" in text_of(world.public()[1])


@pytest.mark.parametrize("error", [-DAY, -400 * DAY])
async def test_a_clock_set_back_does_not_stall_a_night(world, error):
    await plan(world, world.alice, programme="scramble", weekly=True)
    await wait_for(world, "Game night is starting")
    world.clock_error = error
    world.bot.app.clock.check()
    await play(world, alice=2, bob=1)
    await wait_for(world, "Alice wins the night")
    [(starts_at,)] = world.rows("SELECT starts_at FROM nights")
    assert 0 < starts_at - (now() + error) < 9 * DAY


@pytest.mark.parametrize(("after", "is_hidden"), [(0, False), (70, True), (200, False)])
async def test_a_lost_channel_ends_the_night_and_the_manager_is_told(world, after, is_hidden):
    lounge = world.guild.create_text_channel("lounge")
    await plan(world, world.alice, channel=lounge, weekly=True)
    await world.env.advance_time(after)
    if is_hidden:
        unseen = discord.Permissions(view_channel=True).value
        hiding = Overwrite(world.bot.user.id, OverwriteType.MEMBER, deny=unseen)
        world.env.backend.set_overwrite(lounge.id, hiding)
    else:
        world.env.backend.delete_channel(lounge.id)
    await world.env.advance_time(400)
    assert start(world).startswith("01-08")
    assert "I cannot post there" in text_of(await world.mod.slash(world.channel, "night"))


async def test_a_manager_sees_changes_and_cancels_it(world):
    assert "None is planned" in text_of(await world.alice.slash(world.channel, "night"))
    invitation = await plan(world, world.alice, when="Friday 20:00")
    await world.mod.slash(world.channel, "night", programme="race quiz")
    assert "1. Boggle (Race)" in text_of(world.public()[0])
    changed = await world.mod.slash(world.channel, "night", when="Saturday 7pm")
    await world.screenshot("night-manager", changed.response, world.mod)
    old, new = world.public()
    assert (old.id, start(world)) == (invitation.id, "01-03 19:00")
    assert "It has moved" in text_of(old)
    assert "Alice" in text_of(new)
    own = await world.bob.slash(world.channel, "night")
    assert labels(own) == ["I'm in", "Can't come"]
    await world.bob.click(own.response, label="I'm in")
    assert "Alice, Bob" in text_of(world.public()[1])
    await world.mod.click(changed.response, label="Cancel the night")
    assert "called off" in text_of(world.public()[1])
    assert "over or cancelled" in text_of(await world.bob.click(own.response, label="I'm in"))


async def test_bad_plans_are_refused_in_a_sentence(world):
    for player, options, refusal in [
        (world.alice, {"when": "8pm"}, "Manage Server"),
        (world.mod, {"weekly": True}, "Say when"),
        (world.mod, {"when": "soonish"}, "cannot read"),
        (world.mod, {"when": "8pm", "programme": "chess"}, "no game “chess”"),
        (world.mod, {"when": "8pm", "programme": "quiz " * 9}, "1 to 8 games"),
        (world.mod, {"when": "1 June 8pm", "weekly": True}, "within two weeks"),
    ]:
        assert refusal in text_of(await player.slash(world.channel, "night", **options))
    assert world.rows("SELECT * FROM nights") == []


async def test_nights_that_start_together_are_dealt_a_few_at_a_time(world, monkeypatch):
    dealing, crowds, deal = set(), [], Dealer.plan

    async def counted(dealer, asker, request):
        dealing.add(asker.venue)
        crowds.append(len(dealing))
        try:
            return await deal(dealer, asker, request)
        finally:
            dealing.remove(asker.venue)

    monkeypatch.setattr(Dealer, "plan", counted)
    for number in range(10):
        guild = world.env.create_guild(f"Server {number}")
        channel, powers = guild.create_text_channel("games"), discord.Permissions(manage_guild=True)
        roles = [guild.create_role("Mods", permissions=powers)]
        host = guild.add_member(world.env.create_user("Host"), roles=roles)
        await world.env.settle()
        await host.slash(channel, "night", when="00:05")
        await host.click(world.public(channel)[0], label="I'm in")
    await world.env.advance_time(430)
    assert len(crowds) == 10
    assert max(crowds) <= 3
