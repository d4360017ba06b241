"""A page is told what chat is told."""

import pytest

from tests.support.web.host import ALICE, BOB

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def finish(host, leader, *others):
    """Gives each one's results of a round that has run its time."""
    host.skipped_seconds += leader.view["seconds"] + 1
    for guest in (leader, *others):
        await guest.send(type="hand_in", game=guest.view["key"])
    return [await guest.next("view", view="results") for guest in (leader, *others)]


@pytest.mark.parametrize("tries", [True, False])
async def test_a_player_with_no_word_has_a_row_and_is_a_rival_if_they_tried(host, tries):
    round_ = await host.start_round(None)
    alice, bob = await host.visit(ALICE, round_.id), await host.visit(BOB, round_.id)
    await alice.enter(host.words()[0])
    if tries:
        await bob.enter("zzzz")
    _, results = await finish(host, alice, bob)
    assert [(row["name"], row["you"], row["place"]) for row in results["table"]] == [
        ("Alice", False, 1),
        ("Bob", True, 2),
    ]
    ranked = host.rows("SELECT ranked FROM standings ORDER BY place")
    assert ranked == [(True,), (tries,)]
    assert len(host.rows("SELECT 1 FROM league_results")) == 2 * tries


async def test_at_a_party_a_round_counts_though_only_one_finds_a_word(host):
    await host.restart_with(lan_address="127.0.0.1")
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann"), await host.join(code, "Ben")
    await ann.ask("start")
    for guest in (ann, ben):
        await guest.next("view", view="round")
    await ann.enter(host.words()[0])
    results, _ = await finish(host, ann, ben)
    assert [row["name"] for row in results["table"]] == ["Ann", "Ben"]
    assert host.rows("SELECT players FROM round_outcomes") == [(2,)]
