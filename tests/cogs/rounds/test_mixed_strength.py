"""Handicaps, teams and honours: something to play for, however strong one is."""

import pytest

from bot.games.rounds.service import Rounds
from core.solver import solve
from core.venue import Asker, Player, Venue
from tests.support.boards import BOARD
from tests.support.chat.dailies import hub
from tests.support.chat.world import labels, more, text_of, under_more, words_in


async def start(world, player=None, **options):
    return (await (player or world.alice).slash(world.channel, "boggle start", **options)).response


async def finish(world):
    await world.env.advance_time(196)
    return world.public()[-1]


async def send(world, player, words):
    return await player.slash(world.channel, "w", words=" ".join(words))


async def play(world, shares, **options):
    """Each player finds their share of the familiar words, the short ones first."""
    await start(world, **options)
    words = world.familiar_words()[::-1]
    for player, share in shares.items():
        await send(world, player, words[: max(1, round(share * len(words)))])
    return await finish(world)


async def gather(world, players, **options):
    lobby = await start(world, **options)
    for player in players:
        await player.click(lobby, label="Join")
    return lobby


async def begin(world, shown, label="Start"):
    countdown = (await world.alice.click(shown, label=label)).response
    await world.env.advance_time(6)
    return countdown


def ratings(world):
    return dict(world.rows("SELECT user_id, mu FROM ratings"))


async def test_the_weaker_player_wins_a_handicap_round_by_beating_their_par(world):
    await play(world, {world.alice: 0.9, world.bob: 0.1})
    rated = ratings(world)
    lobby = await gather(world, [world.bob], lobby=True, mode="handicap")
    countdown = (await world.alice.click(lobby, label="Start")).response
    shown = text_of(countdown)
    await world.screenshot("handicap-countdown", countdown)
    await world.restart()
    await world.env.advance_time(6)
    words = world.familiar_words()[::-1]
    await send(world, world.alice, words[: len(words) // 2])
    await send(world, world.bob, words[: len(words) // 3])
    assert "your par is" in text_of(await send(world, world.cara, words[:1]))
    results = await finish(world)
    await world.screenshot("handicap-results", results)
    pars = dict(world.rows("SELECT user_id, par FROM standings WHERE round_id = 2"))
    assert pars[world.alice.id] > pars[world.cara.id] > pars[world.bob.id]
    assert f"Alice **{pars[world.alice.id]}** · Bob **{pars[world.bob.id]}**" in shown
    assert "Bob wins!" in text_of(results)
    assert "League: Bob +11" in text_of(await more(world.bob, results))
    assert ratings(world) == rated


async def test_daily_boards_give_a_first_par_and_then_leave_it_alone(world):
    async def play_the_daily(player):
        board = await player.click(await hub(world, player), label="Play the board")
        await send(world, player, world.familiar_words())
        await player.click(board.response, label="Finish now")

    await play(world, {world.alice: 0.1, world.bob: 0.1})
    await play_the_daily(world.alice)
    await play_the_daily(world.cara)
    await play(world, dict.fromkeys((world.alice, world.bob, world.cara), 0.1), mode="handicap")
    pars = dict(world.rows("SELECT user_id, par FROM standings WHERE par"))
    assert pars[world.alice.id] == pars[world.bob.id] < pars[world.cara.id] / 3


async def test_a_newcomer_sees_their_par_on_the_board_that_they_start(world):
    assert "Par, in points: Alice **" in text_of(await start(world, mode="handicap"))


async def test_a_handicap_match_adds_up_scores_against_par(world):
    results = await play(world, {world.alice: 0.3, world.bob: 0.2}, mode="handicap", rounds=2)
    await begin(world, results, "Next round")
    await send(world, world.bob, world.familiar_words())
    said = text_of(await finish(world))
    [(total,)] = world.rows("SELECT sum(score) FROM standings WHERE user_id = ?", world.bob.id)
    assert f"Bob wins the match!\n🥇 **Bob** · {total} (+200)" in said
    assert world.rows("SELECT user_id FROM match_wins") == [(world.bob.id,)]


async def test_a_team_has_one_list_that_its_rivals_never_see(world):
    await play(world, {world.alice: 0.9, world.bob: 0.6, world.cara: 0.3, world.mod: 0.1})
    before = ratings(world)
    lobby = await gather(world, [world.bob, world.cara, world.mod], teams=2, rounds=2)
    await world.screenshot("teams-lobby", world.public()[-1])
    assert "Foxes:** Alice, Mod\n**🦉 Owls:** Bob, Cara" in text_of(world.public()[-1])
    await begin(world, lobby)
    secret, shared, other = world.familiar_words()[0], *world.familiar_words()[-2:]
    await send(world, world.alice, [secret, shared])
    await world.restart()
    mate = await send(world, world.mod, [shared])
    await world.screenshot("teams-receipt", mate.response, world.mod)
    assert f"Your team has it already: {shared}" in text_of(mate)
    assert secret in words_in(mate)
    rival = await send(world, world.bob, [shared, other])
    assert f"✅ **{shared}, {other}**" in text_of(rival)
    await world.env.advance_time(6)
    await world.screenshot("teams-board", world.public()[-1])
    assert secret not in words_in(rival) | words_in(world.public()[-1])
    await send(world, world.cara, [other])
    results = await finish(world)
    assert "Foxes takes round 1" in text_of(results)
    assert "Owls** · 1 point\n-# Bob 1" in text_of(results)
    assert ratings(world)[world.mod.id] > before[world.mod.id]
    assert ratings(world)[world.bob.id] < before[world.bob.id]

    await begin(world, results, "Next round")
    late = world.member("Late")
    assert "Foxes" in text_of(await send(world, late, world.familiar_words()[:1]))
    await world.restart()
    assert "Owls" in text_of(await send(world, world.cara, world.familiar_words()[-1:]))
    results = await finish(world)
    await world.screenshot("teams-results", results)
    assert "Foxes wins the match!" in text_of(results)
    assert "Alice 0 · Mod 0" in text_of(results)
    winners = {player for (player,) in world.rows("SELECT user_id FROM match_wins")}
    assert winners == {world.alice.id, world.mod.id, late.id}


async def test_a_helped_player_brings_their_team_nothing_and_shares_no_win(world):
    await begin(world, await gather(world, [world.bob], teams=2))
    mate, rival = world.cara, world.bob
    best, *words = world.familiar_words()
    await mate.user.slash("rack", letters="".join(world.latest_board().tiles))
    await send(world, mate, [best, *words])
    receipt = await send(world, world.alice, words[-2:])
    assert best not in words_in(receipt)
    assert "has it already" not in text_of(receipt)
    await send(world, rival, words[-3:-2])
    await world.env.advance_time(6)
    assert "Foxes **2**" in text_of(world.public()[-1])
    results = await finish(world)
    await world.screenshot("teams-helped", results)
    assert "** · 2 points\n-# Alice 2" in text_of(results)
    assert "** · 1 point\n" in text_of(results)
    assert "used my word tools" in text_of(results)
    assert mate.id not in ratings(world)
    assert (mate.id,) not in world.rows("SELECT user_id FROM league_results")


async def test_voiding_replays_team_rounds_by_team_and_skips_handicaps(world):
    await begin(world, await gather(world, [world.bob, world.cara], teams=2))
    for at, player in enumerate((world.alice, world.bob, world.cara)):
        await send(world, player, world.familiar_words()[at : at + 1])
    await finish(world)
    rated = ratings(world)
    await play(world, {world.alice: 0.1, world.bob: 0.5}, mode="handicap")
    await play(world, {world.alice: 0.1, world.bob: 0.5})
    assert ratings(world) != rated
    moderator = Asker(
        Player(world.mod.id, "Mod"),
        Venue(world.guild.id),
        world.channel.id,
        moderates=True,
        manages=True,
    )
    await world.bot.app.games[Rounds].voiding.void(moderator, 3)
    assert ratings(world) == pytest.approx(rated)


async def test_players_switch_teams_but_cannot_start_on_one(world):
    lobby = (await world.alice.slash(world.channel, "scramble", teams=2)).response
    assert "press Join" in text_of(await world.bob.click(lobby, label="Switch team"))
    await world.bob.click(lobby, label="Join")
    await world.bob.click(lobby, label="Switch team")
    assert "Everyone is on one team" in text_of(await world.alice.click(lobby, label="Start"))
    await world.cara.click(lobby, label="Join")
    assert "Foxes:** Alice, Bob\n**🦉 Owls:** Cara" in text_of(world.public()[0])


async def test_teams_need_a_mode_with_rivals(world):
    assert "Teams play classic" in text_of(await start(world, teams=2, mode="coop"))


async def test_the_lower_half_of_eight_is_honoured_on_one_screen(world):
    players = [
        world.alice,
        world.bob,
        world.cara,
        *map(world.member, ("Dev", "Eun", "Fay", "Gus", "Hal")),
    ]
    shares = dict(zip(players, (0.6, 0.5, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05), strict=True))
    for _ in range(3):
        await play(world, shares)
    results = await play(world, shares | {players[-1]: 0.2})
    await world.screenshot("eight", results)
    await world.screenshot("eight-more", await more(world.alice, results))
    assert "🌟 A personal best for Hal!" in text_of(await more(world.bob, results))
    assert len(text_of(results).splitlines()) == 1 + 8 + 1 + 1
    assert labels(results) == ["Play again", "Coach", "My list", "More"]


async def test_a_first_long_word_is_the_highlight_only_once(world):
    said = []
    for _ in range(2):
        await start(world, rich=True)
        words = world.familiar_words()
        await send(world, world.alice, words)
        await send(world, world.bob, words[:1])
        said.append(text_of(await finish(world)))
    assert "A first long word for Bob" in said[0]
    assert "first long word" not in said[1]


async def test_starting_beside_a_lobby_offers_a_place_in_it(world):
    await start(world, lobby=True)
    offer = await start(world, world.bob)
    assert offer.ephemeral
    await world.bob.click(offer, label="Join")
    assert "**2:** Alice, Bob" in text_of(world.public()[0])
    assert "press Start there" in text_of(await start(world, world.bob))
    assert world.rows("SELECT * FROM rounds") == []


async def test_a_match_keeps_its_channel_for_a_while_and_offers_a_place(world):
    results = await play(world, {world.alice: 0.1, world.bob: 0.2}, rounds=3)
    await world.cara.click(await start(world, world.cara), label="Join")
    assert "Cara" in text_of(await begin(world, results, "Next round"))
    await finish(world)
    assert labels(await start(world, world.bob)) == ["Next round"]
    await world.env.advance_time(121)
    assert "Enter words" in labels(await start(world, world.bob))


async def test_coop_counts_past_its_last_goal_and_gives_no_medal(world, lexicon):
    await start(world, board=BOARD, mode="coop")
    words = list(solve(world.latest_board(), lexicon))
    await send(world, world.alice, words[:5])
    await send(world, world.bob, words)
    said = text_of(await finish(world))
    assert f"**{len(words)} words**" in said
    assert "🥇" not in said


async def test_a_round_alone_gives_no_medal(world):
    assert "\n**Alice** · " in text_of(await play(world, {world.alice: 0.1}))


async def test_meanings_are_those_of_the_words_on_the_card(world):
    await start(world, board="NERI/XXEN/STON/XXXE")
    await send(world, world.alice, ["stone", "nerine"])
    results = await finish(world)
    meanings = words_in(await under_more(world.bob, results, "Meanings"))
    missed = text_of(await more(world.bob, results)).split("Nobody found:** ")[1].split(", ")
    assert {"nerine", *missed} <= meanings


async def test_a_hidden_phrase_scores_as_typed_and_its_finder_is_named(world):
    await start(world, hide="tea time")
    assert "teatime" in words_in(await send(world, world.bob, ["Tea", "Time!"]))
    assert "Hidden word: **TEATIME**\nFound by Bob" in text_of(await finish(world))
