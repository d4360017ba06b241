"""Filling a kind's patterns many times, and taking the best names that are new and unalike."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import islice, product
from math import exp, log
from random import Random
from typing import NamedTuple

from core.errors import Refusal
from core.i18n import tr
from core.language.offensive import is_near_miss
from core.lexicon import Lexicon
from core.tools.define.wordnet import WordNet
from core.tools.invent.decency import makes_offence
from core.tools.invent.inventor import Style, check_length, inventor, parse_start
from core.tools.invent.kinds.grammar import SLOT, THING, VOWELS, Kind, grammar_of
from core.tools.invent.kinds.likeness import Likeness
from core.tools.invent.kinds.merit import reading_merit, topic_merit, worth_key, worth_of
from core.tools.invent.kinds.piece import Piece
from core.tools.invent.kinds.topic import SLOTS, Topic
from core.tools.invent.kinds.variety import ideas_of
from core.tools.invent.kinds.vocabulary import vocabulary_of
from core.tools.invent.kinds.wordplay import quips
from core.tools.invent.novelty import is_known
from core.tools.invent.spelling import written
from core.tools.invent.styles import UNFLATTERING, UNSAVOURY

_SHORTEST = 5
_RIVALS, _MOST_RIVALS, _MOST_DRAWS = 70, 900, 7000
"""Drafts for each name wanted, drafts ranked at once, and the draws that may go to find them."""
_LUCK = 0.7
"""The most that chance adds to a merit, so that asking again gives other names."""
_BORROWING, _SPARE = 0.5, 0.03
"""The chance of taking half of an example, and the weight left to a spare pattern."""
_ECHOES: dict[Kind | None, dict[str, float]] = {
    Kind.PERSON: {"{fore}+{echo}": 12, "{soft}+{echo}": 12, "{root}+{echo}": 1},
    Kind.PRODUCT: {"{root}+{echo}": 3},
    Kind.TEAM: {},
    None: {"{head}+{echo}": 0.15, "{root}+{echo}": 2},
}
"""Patterns that end as an example ends. A kind that is not listed has the last."""
_ENOUGH = 4
"""Pieces that suit the request, below which others are brought in."""


class Name(NamedTuple):
    written: str
    sources: tuple[str, ...] = ()
    kind: Kind | None = None
    """Only where names of several kinds are mixed."""


class _Mould(NamedTuple):
    pattern: str
    weight: float
    between: list[str]
    choices: list[list[Piece]]


class _Draft(NamedTuple):
    text: str
    tiles: str
    pieces: list[Piece]
    merit: float
    ideas: dict[str, float]
    """What it may share with another name, and the cost of that."""


class Namer:
    def __init__(
        self,
        lexicon: Lexicon,
        kind: Kind | None,
        about: Sequence[str] = (),
        like: Sequence[str] = (),
        wordnet: WordNet | None = None,
    ) -> None:
        """With no `kind`, it makes words for the thing that `about` describes, or puns."""
        self._lexicon, self._language = lexicon, lexicon.language
        self._kind, self._about, self._like = kind, about, like
        self._examples = frozenset(like)
        self._grammar = grammar_of(lexicon.language)
        topic = Topic(about, kind, lexicon, wordnet) if about else None
        self._brand = topic.brand if topic else None
        self._tones = topic.tones if topic else []
        self._topic = topic.slots if topic else {}
        self._plain = self._grammar.plain[kind or THING]
        self._patterns = topic.form.patterns if topic else self._plain
        if topic and not self._topic and not topic.form.words:  # Only a tone was given.
            self._patterns = self._plain
        self._worth = worth_of(kind, lexicon.language) if about else {}
        self._must_show = bool(topic and topic.must_show)
        self._likeness = Likeness(like, kind, lexicon) if like else None

    def names(
        self, random: Random, count: int, start: str = "", length: int | None = None
    ) -> list[Name]:
        """`count` names, the best first, or as many as could be found. Refuses if none can."""
        start = parse_start(start, self._lexicon.alphabet, self._language)
        check_length(start, length)
        drafts = list(islice(self._best_first(random, count, start, length), count))
        if drafts:
            return [self._name(draft) for draft in drafts]
        if self._topic and not (self._kind and (start or length)):
            raise Refusal(tr("I could make no name from those words that fits: try others."))
        spare = inventor(self._lexicon, style=Style.NAME, like=self._like)
        words = spare.invent(random, count, start, length)
        return [Name(written(word, self._lexicon).capitalize()) for word in words]

    def _name(self, draft: _Draft) -> Name:
        written = self._grammar.capitalised(draft.text) if self._kind else draft.text
        sources = (each for piece in draft.pieces for each in piece.sources)
        return Name(written, tuple(dict.fromkeys(sources)))

    def _best_first(
        self, random: Random, count: int, start: str, length: int | None
    ) -> Iterator[_Draft]:
        moulds = list(self._moulds(start, length))
        # Only a rare pattern may have the length that is wanted.
        weights = [1 if length else mould.weight**0.5 for mould in moulds]
        seen: set[str] = set()
        while moulds:
            picks = random.choices(moulds, weights, k=_MOST_DRAWS)
            drawn = filter(None, (self._draft(random, each, start, length) for each in picks))
            new = (each for each in drawn if each.tiles not in seen)
            rivals = {each.tiles: each for each in islice(new, min(count * _RIVALS, _MOST_RIVALS))}
            if not rivals:
                return
            seen.update(rivals)
            uses: Counter[str] = Counter()
            queue = [(-draft.merit, tiles) for tiles, draft in rivals.items()]
            heapify(queue)
            while queue:
                draft = rivals[heappop(queue)[1]]
                cost = sum(uses[idea] * each for idea, each in draft.ideas.items()) - draft.merit
                if queue and cost > queue[0][0]:
                    heappush(queue, (cost, draft.tiles))
                elif self._is_fit(draft):
                    uses.update(draft.ideas.keys())
                    yield draft

    def _moulds(self, start: str, length: int | None) -> Iterator[_Mould]:
        """The patterns that can be filled, each with only the first pieces that suit the start."""
        grammar, tones = self._grammar, self._tones
        if self._likeness and (tone := self._likeness.tone(grammar)):
            # A dwarf is named as one, whatever else the examples sound like.
            at = int(self._kind is Kind.PERSON and tone not in tones)
            tones = [*tones[:at], tone, *tones[at:]]
        slots, patterns = self._slots(tones), dict(self._patterns)
        if self._likeness:
            slots["echo"] = list(map(Piece, self._likeness.endings))
            patterns |= _ECHOES.get(self._kind, _ECHOES[None])
            slots["saying"] = []  # A pun sounds like its saying, and like no example.
        if self._kind and (start or length):
            # Names that fit, though they lack the form, or even all of the topic but its tone.
            spare = {**self._plain, **grammar.forms[self._kind][-1].patterns}
            patterns = {each: weight * _SPARE for each, weight in spare.items()} | patterns
        for pattern, weight in patterns.items():
            between, names = (cut := SLOT.split(pattern))[::2], cut[1::2]
            if (start or length) and start != between[0].strip():  # THE is seldom what is meant.
                between[0] = ""
            choices = [[self._valued(name, p) for p in slots.get(name, ())] for name in names]
            if start and choices[0]:
                choices[0] = self._opening(start, between[0], choices[0])
                if not between[0] and names[0] not in SLOTS.split() and len(choices[0]) < _ENOUGH:
                    choices[0] += self._spare_openings(start, names[0], between[1])
            if all(choices):
                yield _Mould(pattern, weight, between, choices)

    def _valued(self, slot: str, piece: Piece) -> Piece:
        worth = self._worth.get(worth_key(slot, piece.letters), 0)
        return piece._replace(merit=piece.merit + worth)

    def _slots(self, tones: Sequence[str]) -> dict[str, list[Piece]]:
        parts = self._grammar.parts_for(tones, self._about)
        slots = {name: list(map(Piece, each)) for name, each in parts.items()}
        for name, own in self._topic.items():
            usual = slots.get(name, []) if len(own) < _ENOUGH else []
            slots[name] = own * (len(usual) // (len(own) + 1) + 1) + usual
        if not self._kind and not self._topic:
            slots["pun"] = quips(self._grammar)
        shunned = set(self._like)
        if self._about:
            senses = vocabulary_of(self._language).senses
            shunned |= senses.get(f"not_{self._kind}", set())
            for sense in parts.get("shuns", ()):
                shunned |= senses[sense].difference(self._about)
        return {
            name: [piece for piece in each if shunned.isdisjoint((piece.letters, *piece.sources))]
            for name, each in slots.items()
        }

    def _spare_openings(self, start: str, slot: str, joint: str) -> list[Piece]:
        """From the other tones, or for a compound any fitting word, or else coined."""
        lists = [tone.get(slot, "") for tone in self._grammar.tones.values()]
        lists += self._grammar.parts.get(slot, ""), self._grammar.parts["opener"] * (joint == "|")
        suiting = (each for part in lists for each in self._grammar.suiting(part, self._about))
        spare = [Piece(each, merit=-2.5) for each in dict.fromkeys(suiting)]
        kindred = self._opening(start, "", self._brand.kindred(slot)) if self._brand else []
        return self._opening(start, "", spare) + (kindred or _coined(start, joint))

    def _opening(self, start: str, lead: str, pieces: list[Piece]) -> list[Piece]:
        openings = ((re.sub(r"\W", "", self._language.fold(lead + p.letters)), p) for p in pieces)
        return [piece for each, piece in openings if each[: len(start)] == start[: len(each)]]

    def _draft(
        self, random: Random, mould: _Mould, start: str, length: int | None
    ) -> _Draft | None:
        between, pieces = mould.between, list[Piece]()
        for joint, choices in zip(between, mould.choices, strict=False):
            alike = "~" in joint and _sound(pieces[-1].letters)
            fitting = [p for p in choices if _sound(p.letters) == alike] if alike else choices
            if not fitting:
                return None
            pieces.append(random.choices(fitting, [exp(p.merit) for p in fitting])[0])
        halves = self._likeness.halves.get(between[1]) if self._likeness else None
        if halves and random.random() < _BORROWING:
            side = random.randrange(2)
            if not pieces[side].covers:
                pieces[side] = Piece(random.choice(halves)[side])
        if self._must_show and not (start or length or any(piece.covers for piece in pieces)):
            return None
        if len({piece.letters[:3] for piece in pieces}) < len(pieces):
            return None
        marked = between[0] + "".join(
            p.letters + b for p, b in zip(pieces, between[1:], strict=True)
        )
        if length and not 0 <= sum(map(str.isalpha, marked)) - length + 1 <= 3:
            return None  # A seam changes the length by little, so most are ruled out cheaply.
        if not (text := self._grammar.joined(marked, bool(self._topic))):
            return None
        tiles = re.sub(r"\W", "", self._language.fold(text))
        if not tiles.startswith(start) or (
            len(tiles) != length if length else len(tiles) < _SHORTEST
        ):
            return None
        merit = (
            log(mould.weight) * 0.7 + self._worth.get(mould.pattern, 0) + random.random() * _LUCK
        )
        merit += reading_merit(marked, text, self._kind, self._lexicon)
        merit += (
            topic_merit(pieces, self._kind) if self._topic else sum(piece.merit for piece in pieces)
        )
        merit += self._likeness.merit(marked, tiles) if self._likeness else 0
        ideas = ideas_of(mould.pattern, pieces, tiles, start, self._kind)
        return _Draft(text, tiles, pieces, merit, ideas)

    def _is_fit(self, draft: _Draft) -> bool:
        language, lexicon = self._language, self._lexicon
        parts = [
            language.fold(each)
            for piece in draft.pieces
            for each in (*piece.sources, piece.letters)
        ]
        words = re.findall(r"\w+", draft.text)
        tiles = [language.fold(word) for word in words if word not in self._grammar.fillers]
        if any(is_known(n, lexicon) or n in self._examples for n in (draft.tiles, "".join(tiles))):
            return False
        for word in tiles:
            # Parts may meet as a real word by chance: INKWELL will do, but not STILLBORN.
            if lexicon.features(word) or (lexicon.offers(word) and word in " ".join(parts)):
                continue
            if len(tiles) > 1 and word not in parts and is_known(word, lexicon):
                return False
            first = next((part for part in parts if part[:3] == word[:3]), "")
            last = next((part for part in parts if part[-3:] == word[-3:]), "")
            if makes_offence(word, first, last, language) or is_near_miss(word, language):
                return False
            if language.has_word_shape_rules:
                jarring = (m[0] for rule in (UNFLATTERING, UNSAVOURY) for m in rule.finditer(word))
                if any(each not in " ".join(parts) for each in jarring):
                    return False
        return True


@lru_cache(maxsize=2048)
def _sound(word: str) -> str:
    """The one that it opens with: SHADOW does not alliterate with SPECTER."""
    return word[: 2 if re.match("[cpst]h|c[eiy]|kn", word) else 1]


def _coined(start: str, joint: str) -> list[Piece]:
    """The start itself, or made up to a closed syllable: KAL and KAR for KA."""
    has_vowel, merit = bool(set(start) & set(VOWELS)), -0.5 if joint == "+" else -2
    if has_vowel and len(start) >= 3:
        return [Piece(start, merit=merit / 2)]
    start += "u" * (start[-1] == "q")
    vowels = [""] if has_vowel and start[-2:] != "qu" else "aeio"
    ends = "lrnv" if start[-1] in VOWELS or not has_vowel else [""]
    syllables = (start + vowel + end for vowel, end in product(vowels, ends))
    return [Piece(each, merit=merit) for each in syllables if joint in ("+", "|")]
