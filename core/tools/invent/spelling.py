"""Writing an invention's tiles as its language would: with accents, and a capital for a noun.

Each letter is written as it is in most of the real words that have the same letters around it.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from core.lexicon import FAMILIAR, Lexicon
from core.tools.invent.models.sample import words_to_learn

_CONTEXTS = ((2, 5), (1, 4), (2, 3), (0, 4), (1, 3), (2, 2), (0, 3), (1, 2), (0, 2), (1, 1), (0, 0))
"""How many letters before and after, the surest first. Stress is counted from a word's end."""
_BEFORE, _AFTER = 2, 5
_ENOUGH = 2
_RARELY = 0.05
_ENDINGS = (5, 4, 3, 2, 1)


def written(tiles: str, lexicon: Lexicon, start: str = "") -> str:
    """A `start` that was typed with accents keeps them."""
    if lexicon.language.is_spelt_as_tiles:
        return tiles
    return _speller(lexicon).spell(tiles, start)


class _Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self._fold = fold = lexicon.language.fold
        words = words_to_learn(lexicon, FAMILIAR)
        spellings = list(map(lexicon.spelling, words))
        self._text = "".join(f"^{word}$" for word in words)
        self._nouns = "".join(f"{fold(word)}$" for word in spellings if word.istitle())
        sightings: dict[str, list[str]] = defaultdict(list)
        marked = several = 0
        for word, spelling in zip(words, map(str.lower, spellings), strict=True):
            if spelling != word:
                found = list(self._sightings(word, spelling))
                for letter, context in found:
                    sightings[letter].append(context)
                marked, several = marked + 1, several + (len(found) > 1)
        self._marks_one_letter = several < _RARELY * marked
        self._letters = [(c, fold(c), " ".join(each)) for c, each in sorted(sightings.items())]
        """Each letter that is not a tile, its tiles, and what stood around it, as `on_ar$`."""
        self._count = lru_cache(maxsize=20_000)(str.count)

    def spell(self, tiles: str, start: str) -> str:
        kept = len(self._fold(start)) if start != self._fold(start) else 0
        marks = sorted((mark for mark in self._marks(tiles) if mark[1] >= kept), reverse=True)
        letters = list(tiles)
        for _, at, size, letter in marks[: 1 - bool(kept) if self._marks_one_letter else None]:
            if letters[at : at + size] == list(tiles[at : at + size]):
                letters[at : at + size] = letter, *[""] * (size - 1)
        word = (start if kept else "") + "".join(letters[kept:])
        return word.capitalize() if self._is_a_noun(tiles) else word

    def _sightings(self, word: str, spelling: str) -> Iterator[tuple[str, str]]:
        at, marked = 1, f"^{word}$"
        for letter in spelling:
            end = at + len(tiles := self._fold(letter))
            if tiles not in (letter, ""):
                yield letter, f"{marked[max(at - _BEFORE, 0) : at]}_{marked[end : end + _AFTER]}"
            at = end

    def _marks(self, word: str) -> Iterator[tuple[float, int, int, str]]:
        """How sure each is, where its tiles are, how many they are, and the letter."""
        marked = f"^{word}$"
        for letter, tiles, sightings in self._letters:
            for at in (at for at in range(len(marked)) if marked.startswith(tiles, at)):
                for before, after in _CONTEXTS:
                    left, right = (
                        marked[max(at - before, 0) : at],
                        marked[at + len(tiles) :][:after],
                    )
                    if (seen := self._count(self._text, left + tiles + right)) >= _ENOUGH:
                        share = self._count(sightings, f"{left}_{right}") / seen
                        if share > 1 / 2:
                            yield share + at / 100, at - 1, len(tiles), letter
                        break

    def _is_a_noun(self, word: str) -> bool:
        for ending in (f"{word[-size:]}$" for size in _ENDINGS if self._nouns):
            if (seen := self._count(self._text, ending)) >= _ENOUGH:
                return self._count(self._nouns, ending) > seen / 2
        return False


_speller = lru_cache(maxsize=4)(_Speller)
