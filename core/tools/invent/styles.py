"""The fresh and name styles: the words that each learns from, and what each turns down.

The tables of sounds here are model-labelled matters of English taste. In any other language a
style goes by the shape of words alone. A list in which too few words suit it is learnt from whole.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from core.language import EN, Language
from core.lexicon import COMMON, FAMILIAR, STANDARD, Lexicon
from core.tools.invent.models.rhyme_model import RhymeModel
from core.tools.invent.models.sample import words_to_learn
from core.tools.invent.models.sound_model import SoundModel, Voice
from core.tools.invent.models.sounds import Run, SoundPlace, Sounds, runs
from core.tools.invent.taste import is_derived, opens_a_word

_INFLECTED = re.compile(r"(s|ed|ing|ly|est)$")
UNSAVOURY = re.compile(
    r"gg(a|er|ot)|f.?u[ck]|knob|kock|ampon|tard|troon|dild|p[iu]ss|[^aeiou]unt|ank(er|y)"
)
"""These rhyme with, or sound like, a word that no one should be handed."""
UNFLATTERING = re.compile(
    "anal|anus|barf|bum|burp|canc|crap|dead|die|dumb|dung|fart|fat|fec|gag|germ|hag|herp|idio|lard"
    "|mania|mold|moron|muc|pee|pest|poo|puk|pus|rect|retar|sata|scab|scat|merd|scum|sick|slav|snot|sper|tard|tox"
    "|tumor|ugl|ulc|urin|vom|wart"
)
_STUTTER = r"(..)\1|([^{0}]).*\2.*\2|^([^{0}])[{0}]\3"
_SHARED_LETTERS = 6
"""A word that opens with this many letters of a real one reads as that word with a new tail."""
_LEARNT = range(4, 9)
"""The lengths of the words learnt from."""
_ENOUGH_WORDS = 500
_WORDS_A_USE = 500
"""A run or three letters must be in one of every so many of the words learnt from."""
_BLEND_SHARE = 0.3


def _weighted(table: dict[float, str]) -> dict[str, float]:
    return {item: weight for weight, items in table.items() for item in items.split()}


_NAME_VOICE = Voice(
    range(5, 9),
    {2: 5, 3: 4},
    endings=_weighted(
        {
            0.4: "al o",
            1: "a an ane ar en ia in ine on or um",
            2: "el eo et io ium one",
            4: "ax ex ian ir ith ix ox",
        }
    ),
    letters=_weighted({0.4: "c p u", 0.6: "b f g h s", 1.3: "l r", 2: "k v z"}),
)
_FRESH_VOICE = Voice(
    range(6, 10),
    {2: 1},
    endings=_weighted(
        {0.3: "er", 0.6: "e", 1: "el in ish on y", 2: "ard et it o ow", 4: "ick ock oo oon ot um"}
    ),
    letters=_weighted({0.8: "r s t", 1.3: "b f g m z"}),
)
_SMOOTH_JOINTS = frozenset(
    "b br c d dr f g k l ld ldr ll lm lt lv m mb mbr n nd ndr nt nth nz p ph qu r rd rg rk rl rm rn"  # noqa: SIM905
    " rr rs rt rv s sk ss st str t th tr v x z".split()
)


def _suits_a_name(word: list[Run]) -> bool:
    """Open syllables and smooth joints, as in VERANDA and MARLIN."""
    *inner, (_, ending) = word[1:]
    return (
        ending in _NAME_VOICE.endings
        and len(word[0][1]) <= 2
        and all(
            len(r) == 1 if place is SoundPlace.VOWEL else r in _SMOOTH_JOINTS for place, r in inner
        )
    )


def _is_bouncy(word: list[Run]) -> bool:
    """Two syllables, the first short and closed, as in GRUMBLE and HAMMOCK."""
    if len(word) != 4:
        return False
    opening, vowel, joint, ending = (run for _, run in word)
    is_short = len(vowel) == 1 < len(joint) and vowel != "y"
    return (
        bool(opening)
        and is_short
        and ending in _FRESH_VOICE.endings
        and (ending != "e" or joint.endswith("l"))
    )


def _is_simple(word: list[Run]) -> bool:
    """Single vowels, and no run of more than two letters, as in CAMINO."""
    return all(len(run) <= (1 if place is SoundPlace.VOWEL else 2) for place, run in word)


def _is_closed(word: list[Run]) -> bool:
    """Simple, with a first syllable between consonants, as in TROMPETA."""
    opening, _, joint, *_ = (run for _, run in word)
    return bool(opening) and len(joint) > 1 and _is_simple(word)


@dataclass(frozen=True, slots=True)
class Learnt:
    """All that a style takes from a word list. Examples are added to it for each request."""

    sounds: Sounds
    voice: Voice
    triples: frozenset[str]
    blends: RhymeModel | None
    language: Language


def learn_names(lexicon: Lexicon) -> Learnt:
    if not lexicon.language.has_word_shape_rules:
        return _learn_by_shape(lexicon, _is_simple, Voice(range(5, 9), {2: 4, 3: 5}))
    return _learn(_base_forms(lexicon, _NAME_VOICE), _suits_a_name, _NAME_VOICE, lexicon)


def learn_fresh(lexicon: Lexicon) -> Learnt:
    if not lexicon.language.has_word_shape_rules:
        return _learn_by_shape(lexicon, _is_closed, Voice(range(6, 10), {2: 3, 3: 2}))
    common = [w for w in lexicon.featured(COMMON) if not _INFLECTED.search(w)]
    # Having a plural keeps THEM and WHOM out.
    heads = [w for w in common if len(w) in (4, 5) and lexicon.offers(w + "s", COMMON)]
    tails = [w for w in common if 8 <= len(w) <= 11 and len(runs(w, EN)) >= 6]
    blends = RhymeModel(
        (word for word in heads if len(runs(word, EN)) == 2),
        (word for word in tails if not is_derived(word, lexicon)),
    )
    return _learn(_base_forms(lexicon, _FRESH_VOICE), _is_bouncy, _FRESH_VOICE, lexicon, blends)


def _base_forms(lexicon: Lexicon, voice: Voice) -> list[str]:
    """Only those that could have one of its endings, since cutting a word into runs is slow."""
    endings = tuple(voice.endings)
    short = (w for w in lexicon.offered(STANDARD) if len(w) in _LEARNT and w.endswith(endings))
    return [word for word in short if not _INFLECTED.search(word)]


def _learn_by_shape(lexicon: Lexicon, suits: Callable[[list[Run]], bool], voice: Voice) -> Learnt:
    short = [word for word in words_to_learn(lexicon, FAMILIAR) if len(word) in _LEARNT]
    return _learn(short, suits, voice, lexicon)


def _learn(
    short: list[str],
    suits: Callable[[list[Run]], bool],
    voice: Voice,
    lexicon: Lexicon,
    blends: RhymeModel | None = None,
) -> Learnt:
    language = lexicon.language
    chosen = [word for word in short if len(cut := runs(word, language)) > 2 and suits(cut)]
    if len(chosen) < _ENOUGH_WORDS:
        words = words_to_learn(lexicon, STANDARD)
        chosen = words[:: len(words) // 20_000 + 1]
    fewest = len(chosen) // _WORDS_A_USE + 1
    uses = Counter(triple for word in chosen for triple in _triples(word))
    triples = frozenset(triple for triple, count in uses.items() if count >= (fewest + 3) // 4)
    sounds = Sounds((runs(word, language) for word in chosen), fewest)
    return Learnt(sounds, voice, triples, blends, language)


def _triples(word: str, start: str = "") -> Iterable[str]:
    """Each three letters in a row, but for those that are mostly the start's."""
    marked = f"^{word}$"
    return (marked[at : at + 3] for at in range(len(start), len(word)))


class StyledModel:
    """Sounds, and now and then a blend if the style has them and there are no examples."""

    def __init__(self, learnt: Learnt, examples: Sequence[str]) -> None:
        self._sounds = SoundModel(learnt.sounds, learnt.voice, examples, learnt.language)
        self._blends = None if examples else learnt.blends
        self.usual_lengths = self._sounds.usual_lengths

    def draw(self, random: Random, start: str, lengths: range) -> str | None:
        if not self._blends or random.random() >= _BLEND_SHARE:
            return self._sounds.draw(random, start, lengths)
        room = lengths if len(lengths) == 1 else self._blends.usual_lengths
        return self._blends.draw(random, start, room)


class StandsAlone:
    """The taste of both styles: a base form, easy to say, that recalls no one real word."""

    def __init__(self, lexicon: Lexicon, learnt: Learnt, examples: Sequence[str]) -> None:
        self._lexicon = lexicon
        self._is_name = learnt.voice is _NAME_VOICE
        self._has_blends = learnt.blends is not None
        self._stutter = re.compile(_STUTTER.format(lexicon.language.vowels))
        self._triples = learnt.triples.union(*map(_triples, examples))
        self._own_endings = {cut[-1] for word in examples if (cut := runs(word, EN))}
        self._strange_triples = 1 if examples else 0  # A few examples cannot show them all.

    def approves(self, word: str, start: str) -> bool:
        added = max(len(start) - 1, 0)
        if self._stutter.search(word[added:]):
            return False
        if self._lexicon.language.has_word_shape_rules and self._jars_in_english(word, added):
            return False
        is_blend = self._has_blends and len(word) >= RhymeModel.usual_lengths.start
        strange = sum(triple not in self._triples for triple in _triples(word, start))
        if strange > self._strange_triples and not is_blend:
            return False
        opening = word[: max(_SHARED_LETTERS, len(start) + 1)]
        if len(word) >= 5 and opens_a_word(opening, self._lexicon):
            return False
        return not is_derived(word, self._lexicon, start)

    def _jars_in_english(self, word: str, added: int) -> bool:
        if _INFLECTED.search(word) and self._own_endings.isdisjoint(runs(word, EN)[-1:]):
            return True  # But names like MARCUS may end as it does.
        is_unflattering = self._is_name and UNFLATTERING.search(word, added)
        return bool(is_unflattering or UNSAVOURY.search(word, added))
