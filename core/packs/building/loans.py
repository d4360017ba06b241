"""Telling a loanword from the English that fills every language's frequency list."""

from collections import Counter

from core.language import EN
from core.packs.building.names import Names
from core.packs.building.sources import Zipfs, read_stems

BORROWERS = "ca_ES da_DK fr gl_ES it_IT nb_NO nl_NL pt_PT ro_RO sv_SE"
"""Dictionaries that take loanwords as they are spelt, and little stray English."""
WIDELY_USED = 2.3
SHORTEST = 4
# A lag is how much rarer a string is here than in English.
STRAY_LAG, SHARED_LAG = 1.3, -0.3
ON_ITS_OWN, VOUCHED_FOR = (0.8, 4), (1.1, 3)
"""A loanword's greatest lag, and how many of the borrowers must have it."""
PLURAL_LAG = 0.9
MOST_BORROWERS = 6
"""What so many list in lower case is a word, though somebody also bears it as a name."""


class Loans:
    def __init__(self, zipfs: Zipfs, english: Zipfs, names: Names) -> None:
        self._zipfs, self._english, self._names = zipfs, english, names
        used = {key for key, zipf in zipfs.items() if zipf >= WIDELY_USED and len(key) >= SHORTEST}
        self._borrowers = Counter(key for stems in read_stems(BORROWERS) for key in stems & used)

    def is_loan(self, key: str, *, is_vouched_for: bool) -> bool:
        lag, borrowers = VOUCHED_FOR if is_vouched_for else ON_ITS_OWN
        if self._borrowers[key] < borrowers or self._lag(key) > lag or key not in EN.lexicon:
            return False
        # A name seldom has a plural, so one in use shows that the count is the word's own.
        has_a_plural = self._zipfs.get(f"{key}s", 0.0) >= self._zipfs[key] - PLURAL_LAG
        is_a_word = has_a_plural or self._borrowers[key] >= MOST_BORROWERS
        return key not in self._names.own and (is_a_word or not self._names.may_be_one(key))

    def is_stray(self, key: str) -> bool:
        """Merely quoted from English."""
        return self._lag(key) > STRAY_LAG

    def may_be_english(self, key: str) -> bool:
        """Or else it is the language's own, even if English texts quote it."""
        return key in self._english and self._lag(key) > SHARED_LAG

    def _lag(self, key: str) -> float:
        return self._english.get(key, 0.0) - self._zipfs.get(key, 0.0)
