from hypothesis import given
from hypothesis import strategies as st

from core.dice import dice_set
from core.games.rounds.modes import Entry, Mode, tally

SCORING = dice_set("new").scoring
POINTS = {"cat": 1, "cats": 1, "stone": 2, "stones": 3, "quieted": 5, "minarets": 11}
ENTRIES = st.lists(st.builds(Entry, st.integers(1, 4), st.sampled_from(sorted(POINTS))))


def scores_for(player, word, entries, mode):
    finders = [who for who, entered in entries if entered == word]
    if mode is Mode.HANDICAP:
        return 1
    if mode is Mode.FRIENDLY:
        return 2 if set(finders) == {player} else 1
    return set(finders) == {player} if mode is Mode.CLASSIC else finders[0] == player


@given(ENTRIES, st.sampled_from(Mode), st.dictionaries(st.integers(1, 5), st.integers(0, 9)))
def test_standings_agree_with_scoring_each_list_on_paper(entries, mode, fines):
    standings = tally(entries, mode, SCORING, fines)
    assert {s.player for s in standings} == {player for player, _ in entries}
    assert [s.place for s in standings] == sorted(s.place for s in standings)
    for standing in standings:
        words = {word for player, word in entries if player == standing.player}
        scored = {word for word in words if scores_for(standing.player, word, entries, mode)}
        earned = sum(POINTS[w] * scores_for(standing.player, w, entries, mode) for w in scored)
        assert sorted(standing.scored) == sorted(scored)
        assert sorted(standing.struck) == sorted(words - scored)
        assert standing.points == max(0, earned - fines.get(standing.player, 0))
        assert standing.place == 1 + sum(other.points > standing.points for other in standings)


def test_each_dice_set_scores_by_its_own_table():
    def table(name):
        return [dice_set(name).scoring.points("x" * length) for length in range(4, 11)]

    assert table("new") == table("classic") == table("5x5") == [1, 2, 3, 5, 11, 11, 11]
    assert table("6×6") == [1, 2, 3, 5, 11, 18, 20]
