"""Every start of one word before every end of another, and the traits by which each is ranked."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from math import log1p

from core.language.text import shared_end, shared_start
from core.lexicon import COMMON, FAMILIAR, Lexicon
from core.tools.invent.blends.letter_odds import letter_odds

Traits = dict[str, float]
_ALIKE = "bpбп ckqgxкг dtдт fvwфв szcjсз mnмн lrлр"
_DIGRAPH = re.compile("[cpst]h")
_LINKS = tuple("aioаио")
_FEW_OPENINGS = 12


def splices(first: str, second: str) -> list[str]:
    made = (first[:a] + second[b:] for a in range(1, len(first) + 1) for b in range(len(second)))
    return [word for word in dict.fromkeys(made) if len(word) > 2 and word not in (first, second)]


class Pair:
    """Two words, as tiles."""

    def __init__(self, first: str, second: str, lexicon: Lexicon) -> None:
        self._first, self._second, self._lexicon = first, second, lexicon
        self._odds = letter_odds(lexicon)
        vowels = lexicon.language.vowels + "y"
        self._kinds = {ord(c): "V" if c in vowels else "C" for c in first + second}
        self._classes = {ord(c): group[0] for group in (*_ALIKE.split(), vowels) for c in group}
        silent = "(?!e$)" if lexicon.language.has_word_shape_rules else ""
        self._syllable = re.compile(f"{silent}[{vowels}]+|(?<=[^{vowels}]l)e$")
        self._head = cache(lambda size: dict(self._head_traits(size)))
        self._tail = cache(lambda size: dict(self._tail_traits(size)))
        self._beats = self._syllables(first), self._syllables(second)
        self._shapes = self._shape(first), self._shape(second)
        self._sounds = self._sound(first), self._sound(second)

    def _kept(self, word: str) -> tuple[int, int]:
        """How many letters of each word can be seen in the splice. Some may serve both."""
        return shared_start(word, self._first), shared_end(word, self._second)

    def _shows_both(self, word: str) -> bool:
        """Whether a reader who was not told the two words could see them."""
        return all(
            size >= min(len(whole) - 1, max(3, min(len(whole) // 2, 5)))
            for size, whole in zip(self._kept(word), (self._first, self._second), strict=True)
        )

    def is_clipping(self, word: str) -> bool:
        """Whether it is a natural short form of the first and all the second, as in ROBOCAT."""
        head = word.removesuffix(self._second)
        if head == word or head[-1:] not in _LINKS or self._first[len(head) :] in ("n", "ng"):
            return False
        around = self._shapes[0][: len(head) + 1], self._shapes[1]
        return len(head) > 3 and bool(re.match("C*VC+V(C+V)?C C", " ".join(around)))

    def _is_smooth(self, word: str) -> bool:
        """Whether the words overlap, or the second comes in where a syllable or a rhyme starts."""
        head, tail = self._kept(word)
        shape, lost = self._shape(word), len(self._second) - tail
        if head + tail > len(word):
            around = shape[max(len(word) - tail - 1, 0) : head + 1]
            return "CCC" not in around or head + tail > len(word) + 1
        if not lost or word[head - 1] == word[head] or _DIGRAPH.match("^" + self._second, lost):
            return False
        if shape[head] == "V":
            return shape[head - 1] == "C" and ("C" + self._shapes[1])[lost] == "C"
        if "V" not in shape[head:]:
            return shape[head - 1] == "V"
        onset = word[head : shape.index("V", head)]
        is_ready = head == len(self._first) or "V" in shape[max(head - 2, 0) : head]
        return is_ready and self._odds.count(f"^{onset[:3]}") > _FEW_OPENINGS

    def traits(self, word: str) -> Traits:
        head, tail = self._kept(word)
        return self._head(head) | self._tail(tail) | dict(self._joint_traits(word, head, tail))

    def _head_traits(self, size: int) -> Iterator[tuple[str, float]]:
        first, shape = self._first, self._shapes[0] + "$"
        head, words = first[:size], self._lexicon.ordered
        yield f"head of {min(size, 6)}", 1
        yield "head share", size / len(first)
        yield f"head loses {min(len(first) - size, 2)}", 1
        yield f"head cut {shape[size - 1]}|{shape[size]}", 1
        yield f"head syllables {min(self._syllables(head + '-'), 3)}", 1
        yield "head is a word", 2 < size < len(first) and self._lexicon.offers(head, COMMON)
        yield "head loses an ending", first[size:] in ("e", "y", "s", "a", "o", "er", "ing", "al")
        yield (
            "head's rivals",
            log1p(bisect_left(words, head + "\uffff") - bisect_left(words, head)) / 5,
        )
        if size < len(first):
            yield "head cut surprise", self._odds.surprise(f"^{first}", size + 1) / 3

    def _tail_traits(self, size: int) -> Iterator[tuple[str, float]]:
        second, shape, lost = self._second, "^" + self._shapes[1], len(self._second) - size
        tail = second[lost:]
        yield f"tail of {min(size, 7)}", 1
        yield "tail share", size / len(second)
        yield f"tail loses {min(lost, 4)}", 1
        yield f"tail cut {shape[lost]}|{shape[lost + 1]}", 1
        yield f"tail loses syllables {min(self._syllables(second[:lost] + '-'), 2)}", 1
        yield "tail loses its onset", lost > 0 and lost == self._shapes[1].find("V")
        yield "tail has no vowel", not self._syllables(tail)
        yield "tail is a word", lost > 0 and size > 2 and self._lexicon.offers(tail, COMMON)
        if lost:
            yield "tail cut surprise", self._odds.surprise(f"^{second}", lost + 1) / 3
            yield "tail opens words", log1p(self._odds.count(f"^{tail[:2]}")) / 5

    def _joint_traits(self, word: str, head: int, tail: int) -> Iterator[tuple[str, float]]:
        first, second = self._first, self._second
        shared, seam, lost = head + tail - len(word), len(word) - tail, len(second) - tail
        whole = (head == len(first)) + (tail == len(second))
        yield f"overlap {min(shared, 3)}", 1
        yield f"whole words {whole}, overlap {min(shared, 2)}", 1
        yield "least share", min(head / len(first), tail / len(second))
        shape = self._shape(word)
        yield "overlap is a vowel", shape[seam:head] == "V"
        if not shared:
            yield f"seam {shape[head - 1 : head + 1]}", 1
            yield "seam doubles", word[head - 1] == word[head]
            before, after = self._shapes[0][head : head + 1], self._shapes[1][lost - 1 : lost]
            yield "seam keeps both shapes", (before, after) == (shape[head], shape[head - 1])
        # Letters next to the overlap that are not the same, but sound alike.
        sound, (first_sound, second_sound) = self._sound(word), self._sounds
        ahead = shared_start(sound[head:], first_sound[head:])
        behind = shared_end(sound[:seam], second_sound[:lost])
        yield f"sounds shared {min(shared + ahead + behind, 4)}", 1
        yield "first is heard whole", head + ahead == len(first)
        yield "second is heard whole", behind == lost
        yield "first's letters return", sum(map(str.__eq__, word[head:], first[head:])) / 2
        yield "second's letters return", len(set(word[:seam]) & set(second[:lost])) / 2
        longer = len(word) - len(second)
        yield f"longer than second by {max(-2, min(longer, 4))}", 1
        yield "shorter than first", len(word) < len(first)
        yield "gap to longest", abs(len(word) - max(len(first), len(second))) / 3
        yield "letters past ten", max(len(word) - 10, 0) / 3
        beats = self._syllables(word)
        yield f"syllables beyond second {max(-1, min(beats - self._beats[1], 2))}", 1
        yield f"syllables beyond most {max(-1, min(beats - max(self._beats), 2))}", 1
        yield f"syllables lost {max(0, min(sum(self._beats) - beats, 3))}", 1
        marked = f"^{word}$"
        joint = [self._odds.surprise(marked, at) for at in range(head + 1, len(marked))[:3]]
        yield "joint surprise", sum(joint) / 6
        yield "worst surprise", max(joint) / 4
        around = range(max(head - 1, 0), min(seam + 1, len(marked) - 2))
        yield "strange triples", sum(not self._odds.count(marked[at : at + 3]) for at in around)
        yield "three consonants", "CCC" in shape[max(head - 2, 0) : seam + 2]
        yield "three vowels", "VVV" in shape[max(head - 2, 0) : seam + 2]
        yield f"shows both {self._shows_both(word)}, smooth {self._is_smooth(word)}", 1
        yield "stutters", bool(re.search(r"(..)\1", word))
        yield "is an everyday word", self._lexicon.offers(word, FAMILIAR)

    def _shape(self, word: str) -> str:
        return word.translate(self._kinds)

    def _sound(self, word: str) -> str:
        return word.translate(self._classes)

    def _syllables(self, word: str) -> int:
        return len(self._syllable.findall(word))
