"""Giving letters to cubes: bipartite matching by augmenting paths, for a whole shelf at once.

Every int here is a word set. Each word has a matching of its own, held as one bit of each set.
"""

from collections import defaultdict
from collections.abc import Sequence

Need = tuple[str, int]
"""A letter, and the words that need one more of it."""


def unmet_needs(needs: Sequence[Need], cubes: Sequence[str], words: int, spare: int) -> list[Need]:
    """The needs left over when each word's cubes meet as many as they can, earlier needs first.

    A word is given up once it has more than `spare` left over.
    """
    matching = _Matching(cubes, words)
    unmet: list[Need] = []
    waiting = [(letter, wanting & words) for letter, wanting in needs]
    while waiting:
        # Each word takes free cubes until it is stuck; then all stuck words turn cubes together.
        stuck: dict[str, int] = defaultdict(int)
        paused, later = 0, []
        for letter, wanting in waiting:
            if postponed := wanting & paused:
                later.append((letter, postponed))
            if left := matching.take_free(letter, wanting ^ postponed):
                stuck[letter] |= left
                paused |= left
        unmet += matching.make_room(stuck)
        hopeful = words & ~more_than(spare, unmet)
        waiting = [(letter, still) for letter, wanting in later if (still := wanting & hopeful)]
    return unmet


def more_than(limit: int, needs: Sequence[Need]) -> int:
    """The words that appear in more than `limit` of the needs."""
    over = [0] * (limit + 1)
    downward = range(limit, 0, -1)
    for _, words in needs:
        for n in downward:
            over[n] |= over[n - 1] & words
        over[0] |= words
    return over[limit]


class _Matching:
    def __init__(self, cubes: Sequence[str], words: int) -> None:
        self.free = [words] * len(cubes)
        self.showing: list[dict[str, int]] = [{} for _ in cubes]
        self.cubes_with: dict[str, list[int]] = defaultdict(list)
        for cube, faces in enumerate(cubes):
            for letter in faces:
                self.cubes_with[letter].append(cube)

    def take_free(self, letter: str, words: int) -> int:
        """Turn an unused cube to the letter. Returns the words that have none."""
        for cube in self.cubes_with[letter]:
            if not words:
                break
            if taken := words & self.free[cube]:
                self.free[cube] ^= taken
                self._show(cube, letter, taken)
                words ^= taken
        return words

    def make_room(self, stuck: dict[str, int]) -> list[Need]:
        """Search breadth first for a chain of letters that can each move to another cube."""
        searching = sum(stuck.values())
        unseen = defaultdict(lambda: -1, {letter: ~words for letter, words in stuck.items()})
        housed: dict[str, int] = defaultdict(int)
        evictions: list[tuple[str, int, str, int]] = []
        frontier = stuck
        while frontier:
            reached: dict[str, int] = defaultdict(int)
            for letter, words in frontier.items():
                for cube in self.cubes_with[letter]:
                    for tenant, holders in self.showing[cube].items():
                        if evicted := words & holders & unseen[tenant]:
                            unseen[tenant] ^= evicted
                            reached[tenant] |= evicted
                            evictions.append((letter, cube, tenant, evicted))
            for letter, words in reached.items():
                words &= searching
                housed[letter] |= (moved := words ^ self.take_free(letter, words))
                searching ^= moved
            frontier = {letter: w for letter, words in reached.items() if (w := words & searching)}
        for letter, cube, tenant, evicted in reversed(evictions):
            if moved := evicted & housed[tenant]:
                self.showing[cube][tenant] ^= moved
                self._show(cube, letter, moved)
                housed[letter] |= moved
        return [(letter, left) for letter, words in stuck.items() if (left := words & searching)]

    def _show(self, cube: int, letter: str, words: int) -> None:
        self.showing[cube][letter] = self.showing[cube].get(letter, 0) | words
