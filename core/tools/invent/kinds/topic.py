"""What the words of `about` give a pattern to fill its slots with.

said    one of those words, in the singular
word    its base form                kin     a related word
other   either, but mostly a word    doers   a plural for a team: BREWERS
stem    a word cut for an ending     root    a learned root, as NOCT for NIGHT, or else a stem
blend   two of the words, blended    pun     a word run into another that it overlaps
short   a word fit for a compound    pair    a compound that stands for two words: DUSKBREW
role    a word that is in `roles`    animal  a word that is in `animals`
folk    the plural of either         matter  a word that is neither
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product
from typing import NamedTuple

from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.language.text import shared_end, shared_start
from core.lexicon import COMMON, Lexicon
from core.tools.define.word_forms import PARTS, without_endings
from core.tools.define.wordnet import WordNet
from core.tools.invent.blends.ranking import blends, parse_words
from core.tools.invent.decency import is_innocent, is_offensive
from core.tools.invent.kinds.grammar import VOWELS, Grammar, grammar_of

MAX_WORDS = 8
_MOST_PAIRS = 20
_SHORT, _LONGEST_TAIL = 7, 5
_SEEN = 3
"""Letters of a word that a reader needs in order to see it."""
_SEEN_WEIGHT = 4
"""How much likelier a given word is in a pair than a related one."""
_DOERS = "er>e er> nner>n"
_ADJECTIVES = "y>e y> ggy>g nny>n ddy>d rry>r"
_ODD_PLURALS = "ves>f ves>fe eeth>ooth eet>oot eese>oose mice>mouse men>man"
_PLURALS = (
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=l|e)f$", "ves"),
    ("(s|x|ch|sh)$", r"\1es"),
    ("$", "s"),
)
_ROLE = re.compile(r"\w{3}(ist|[cr]ian|grapher|mancer|smith|keeper|maker)$")
_DESCRIBES = re.compile(r"\w{3}(ous|ful|ive|less|[^e]ed|able|ical)$")
_SYLLABLE = re.compile(f"[^{VOWELS}]*[{VOWELS}]+[^{VOWELS}]{{1,2}}")
_OPEN_END = re.compile(f"[^{VOWELS}lr][lr]$")
_RHYME = re.compile(f"[{VOWELS}]+[^{VOWELS}]+$")
_ONSET = re.compile(f"^[^{VOWELS}]*")


class Piece(NamedTuple):
    letters: str
    sources: tuple[str, ...] = ()
    """The words that it was made from, if it comes of the asker's."""


def parse_about(text: str, language: Language) -> tuple[str, ...]:
    fillers = grammar_of(language).fillers
    typed = parse_words(re.sub(r"\b\w{1,2}['’](?=\w{3})|['’]s\b|(?<=\w)-", " ", text), language)
    words = tuple(dict.fromkeys(word for word in typed if word not in fillers and len(word) > 1))
    if not 0 < len(words) <= MAX_WORDS:
        raise Refusal(tr("Say what the names are about in 1 to {most} words.", most=MAX_WORDS))
    for word in words:
        tiles = language.fold(word)
        if is_offensive(tiles, language=language) and not is_innocent(tiles, language):
            raise Refusal(
                tr(
                    "Names made from {word} could read as offensive: try another.",
                    word=quoted(word),
                )
            )
    return words


def topic_slots(
    about: Sequence[str], lexicon: Lexicon, wordnet: WordNet | None
) -> dict[str, list[Piece]]:
    grammar = grammar_of(lexicon.language)
    about = [word for word in about if word not in grammar.generic] or about
    bases = {word: _base_form(word, lexicon, grammar) for word in about}
    words = list(dict.fromkeys(bases.values()))
    slots: dict[str, list[Piece]] = {name: [] for name in ("kin", "root", "doers", "stem")}
    families: dict[str, list[str]] = {}
    for word in words:
        keys = (word, *without_endings(word, _DOERS))
        themes = (grammar.themes[key] for key in keys if key in grammar.themes)
        kin, roots, doers = next(themes, ([], [], []))
        families[word] = kin = kin or _halves(word, lexicon)
        if wordnet and lexicon.language.has_meanings:
            related = (each for each in wordnet.related(word) if lexicon.features(each, COMMON))
            kin = [
                *kin,
                *islice((each for each in related if len(each) <= _SHORT), 1 if kin else 4),
            ]
        slots["kin"] += (Piece(each, (each,)) for each in kin if each not in words)
        slots["doers"] += (Piece(each, (each,)) for each in doers)
        slots["stem"].append(stem := _stem(word, lexicon.language))
        slots["root"] += [Piece(root, (word,)) for root in roots] or [stem]
    slots["word"] = [Piece(word, (word,)) for word in words]
    said = (base if word.endswith("s") else word for word, base in bases.items())
    slots["said"] = [Piece(word, (word,)) for word in said]
    slots["other"] = slots["word"] * 4 + slots["kin"]
    slots["blend"] = list(_blends(words, lexicon))
    hosts = [*grammar.parts["hosts"], *words, *(piece.letters for piece in slots["kin"])]
    slots["pun"] = [pun for word in words for host in hosts for pun in _puns(word, host)]
    slots |= _slots_by_sense(bases, families, lexicon)
    slots["root"] = [root for root in slots["root"] if root not in slots["role"]] or slots["root"]
    return slots


def _slots_by_sense(
    bases: dict[str, str], families: dict[str, list[str]], lexicon: Lexicon
) -> dict[str, list[Piece]]:
    """RAVEN suits a compound, THIEF a title and WOLVES a team, and none the others' places."""
    parts = grammar_of(lexicon.language).parts
    roles = [word for word in families if word in parts.get("roles", ()) or _ROLE.search(word)]
    animals = [word for word in families if word in parts.get("animals", ())]
    nouns = [word for word in families if word not in roles and not _DESCRIBES.search(word)]
    qualities = parts.get("qualities", ())
    nouns = [word for word in nouns if not (word in qualities and word.endswith("y"))]
    short = [word for word in nouns if len(word) <= _SHORT]
    folk = {word: _plural(word, lexicon) for word in (*roles, *animals)}
    sides = [[word] * _SEEN_WEIGHT * (word in short) + kin for word, kin in families.items()]
    stems = [_stem(word, lexicon.language) for word in nouns or families if not families[word]]
    matters = (base if word.endswith("s") else word for word, base in bases.items())
    return {
        "role": [Piece(word, (word,)) for word in roles],
        "animal": [Piece(word, (word,)) for word in animals],
        "folk": [Piece(plural, (word,)) for word, plural in folk.items()],
        "matter": [Piece(word, (word,)) for word in matters if bases.get(word, word) not in folk],
        "short": [Piece(word, (word,)) for word in short] or stems,
        "pair": [
            Piece(f"{first}|{last}", (first, last))
            for firsts, lasts in permutations(sides, 2)
            for first, last in product(firsts, lasts)
            if first in short or last in short or not short
            if first != last and len(last) <= _LONGEST_TAIL and last not in qualities
        ],
    }


def _halves(word: str, lexicon: Lexicon) -> list[str]:
    """Of a long compound: SPREAD and SHEET."""
    cuts = ([word[:at], word[at:]] for at in range(_SEEN + 1, len(word) - _SEEN))
    return next((cut for cut in cuts if all(lexicon.offers(half, COMMON) for half in cut)), [])


def _plural(word: str, lexicon: Lexicon) -> str:
    """The word itself if it has none that is regular, as SHEEP has not."""
    forms = (re.sub(end, ending, word) for end, ending in _PLURALS if re.search(end, word))
    return next((form for form in forms if lexicon.offers(form)), word)


def quips(grammar: Grammar) -> list[Piece]:
    """Puns for someone who has given no words."""
    pairs = product(grammar.parts.get("playful", ()), grammar.parts["hosts"])
    return [pun for word, host in pairs for pun in _puns(word, host)]


def stem_of(word: str) -> str:
    """A short word whole, and of a long one the first syllables that make it known."""
    if len(word) <= _SHORT:
        return word
    ends = (each.end() for each in _SYLLABLE.finditer(word) if not _OPEN_END.search(each[0]))
    return word[: next((end for end in ends if end > _SEEN + 1), len(word))]


def _stem(word: str, language: Language) -> Piece:
    """COCKATOO stays whole, since only the whole of it is innocent."""
    tiles = language.fold(stem := stem_of(word))
    return Piece(word if is_offensive(tiles, tiles, language=language) else stem, (word,))


def _base_form(word: str, lexicon: Lexicon, grammar: Grammar) -> str:
    """CAT for CATS and FLY for FLYING. A word with a plural of its own, as EVENING has, stays."""
    if not lexicon.language.has_word_shape_rules:
        forms = (word, word.removesuffix("s"), word[:-1], word[:-2])
        return next((form for form in forms if form in grammar.themes), word)
    bases = [
        base
        for rules in (*(part.endings for part in PARTS[:2]), _ODD_PLURALS, _ADJECTIVES)
        for base in without_endings(word, rules)
        if len(base) > 2 and lexicon.offers(base, COMMON)
    ]
    theme = grammar.themes.get(word)
    if themed := [b for b in bases if b in grammar.themes and theme in (None, grammar.themes[b])]:
        return themed[0]
    has_plural = lexicon.offers(f"{word}s", COMMON)
    return word if theme or has_plural or word.endswith(("ss", "y")) else next(iter(bases), word)


def _blends(words: list[str], lexicon: Lexicon) -> Iterator[Piece]:
    """Those in which both words can be seen."""
    neighbours_first = sorted(permutations(range(len(words)), 2), key=lambda at: abs(at[1] - at[0]))
    for one, other in neighbours_first[:_MOST_PAIRS]:
        first, second = words[one], words[other]
        for blend, _ in blends(first, second, lexicon, 2):
            head, tail = blend[: shared_start(blend, first)], blend[-shared_end(blend, second) :]
            overlaps = len(head + tail) > len(blend)
            is_smooth = overlaps or (head[-1] in VOWELS) != (tail[0] in VOWELS) or tail == second
            is_smooth &= overlaps or tail[0] != tail[1:2]
            if is_smooth and _is_seen(head, first) and _is_seen(tail, second):
                yield Piece(blend, (first, second))


def _is_seen(kept: str, word: str) -> bool:
    return len(kept) >= min(len(word), max(_SEEN, len(word) // 2 + (len(word) < 8)))


def _puns(word: str, host: str) -> Iterator[Piece]:
    """CAT and ATTITUDE, or BREW and REVOLUTION. Most of the host must be left to see."""
    if host == word or len(word) > _SHORT:
        return
    onset = len(host) - len(_ONSET.sub("", host))
    for said in dict.fromkeys((word, word.removesuffix("e"))):
        rhyme = _RHYME.search(said)
        is_stressed = rhyme and _ONSET.fullmatch(said[: rhyme.start()])
        if rhyme and is_stressed and host.startswith(rhyme[0], onset):
            rest = host[onset + len(rhyme[0]) :]
        elif size := next((n for n in (4, 3, 2) if said[-n:] == host[:n]), 0):
            rest = host[size:]
        else:
            continue
        if len(rest) > _SEEN and (said == word or rest[0] in VOWELS):
            yield Piece(said + rest, (word, host))
