"""Filling a kind's patterns until there are enough names that are new, decent and unalike."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from core.errors import Refusal
from core.i18n import tr
from core.language.offensive import is_near_miss
from core.lexicon import Lexicon
from core.tools.define.wordnet import WordNet
from core.tools.invent.decency import makes_offence
from core.tools.invent.inventor import Style, check_length, inventor, parse_start
from core.tools.invent.kinds.grammar import VOWELS, Kind, grammar_of
from core.tools.invent.kinds.likeness import Likeness
from core.tools.invent.kinds.topic import Piece, quips, stem_of, topic_slots
from core.tools.invent.novelty import is_known
from core.tools.invent.spelling import written
from core.tools.invent.styles import UNFLATTERING, UNSAVOURY

_SLOT = re.compile(r"\{(\w+)\}")
_LONGEST: dict[Kind | None, int] = {Kind.PERSON: 10, Kind.PRODUCT: 10}
_USUAL_LONGEST, _SHORTEST = 13, 5
_LONGEST_PHRASE = 24
_PATIENCE = 2500
"""Draws in a row with no new name before the search ends."""
_FUSSINESS = 150
"""Draws in a row with no new name, after which each part may be used once more."""
_RIVALS = 10
"""With examples, each name is the likest of this many."""
_BORROWING = 0.6
_ENOUGH_OPENINGS = 3


class Name(NamedTuple):
    written: str
    sources: tuple[str, ...] = ()
    kind: Kind | None = None
    """Only where names of several kinds are mixed."""


class _Draft(NamedTuple):
    text: str
    tiles: str
    pieces: list[Piece]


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
        self._kind, self._like = kind, like
        self._grammar = grammar = grammar_of(lexicon.language)
        self._topic = topic_slots(about, lexicon, wordnet) if about else {}
        self._slots = {name: list(map(Piece, parts)) for name, parts in grammar.parts.items()}
        self._slots |= self._topic
        if not kind and not about:
            self._slots["pun"] = quips(grammar)
        self._patterns = {
            pattern: weight
            for pattern, weight in grammar.patterns(kind, bool(about)).items()
            if all(self._slots[slot] for slot in _SLOT.findall(pattern))
        }
        self._likeness = Likeness(like, lexicon) if like else None

    def names(
        self, random: Random, count: int, start: str = "", length: int | None = None
    ) -> list[Name]:
        """`count` names, or as many as could be found. Refuses if none can."""
        start = parse_start(start, self._lexicon.alphabet, self._language)
        check_length(start, length)
        drafts = list(islice(self._varied(random, count, start, length), count))
        if drafts:
            return [self._name(draft) for draft in drafts]
        if self._topic:
            raise Refusal(tr("I could make no name from those words that fits: try others."))
        spare = inventor(self._lexicon, style=Style.NAME, like=self._like)
        words = spare.invent(random, count, start, length)
        return [Name(written(word, self._lexicon).capitalize()) for word in words]

    def _name(self, draft: _Draft) -> Name:
        written = self._grammar.capitalised(draft.text) if self._kind else draft.text
        sources = (each for piece in draft.pieces for each in piece.sources)
        return Name(written, tuple(dict.fromkeys(sources)))

    def _has_length(self, draft: _Draft, start: str, length: int | None) -> bool:
        if length:
            return len(draft.tiles) == length
        is_phrase = " " in draft.text or self._kind is Kind.TEAM
        longest = _LONGEST_PHRASE if is_phrase else _LONGEST.get(self._kind, _USUAL_LONGEST)
        return _SHORTEST <= len(draft.tiles) <= max(longest, len(start) + _SHORTEST)

    def _varied(
        self, random: Random, count: int, start: str, length: int | None
    ) -> Iterator[_Draft]:
        slots = self._opening_slots(random, start)
        given = {
            piece.letters
            for slot in ("said", "word", "stem", "folk")
            for piece in self._topic.get(slot, ())
        }
        share = max(2, count // (len(self._topic.get("word", ())) + 1))
        seen: set[str] = set(self._like)
        uses: Counter[str] = Counter()
        wanted = _RIVALS if self._likeness else 1
        misses, slack, fuss = 0, 0, _FUSSINESS * min(wanted, 3)
        while misses < _PATIENCE:
            rivals: list[tuple[_Draft, dict[str, int]]] = []
            while len(rivals) < wanted and misses < _PATIENCE:
                misses += 1
                draft = self._draft(random, slots, start)
                if not draft or draft.tiles in seen or not self._has_length(draft, start, length):
                    continue
                parts = (part for piece in draft.pieces for part in piece.letters.split("|"))
                limits = {part: share if part in given else 1 for part in parts}
                if not self._topic:  # Two puns on HURRICANE are one idea.
                    limits |= {source: 1 for piece in draft.pieces for source in piece.sources}
                limits |= {f"-{draft.tiles[-3:]}": 2, start: count}
                if all(uses[key] < most + slack + misses // fuss for key, most in limits.items()):
                    if self._is_fit(draft):
                        rivals.append((draft, limits))
                    else:
                        seen.add(draft.tiles)
            if rivals:
                draft, limits = max(rivals, key=lambda rival: self._score(rival[0]))
                seen.add(draft.tiles)
                uses.update(limits.keys())
                slack, misses = slack + misses // fuss // 2, 0
                yield draft

    def _score(self, draft: _Draft) -> float:
        return self._likeness.score(draft.tiles) if self._likeness else 0

    def _opening_slots(self, random: Random, start: str) -> dict[str, list[Piece]]:
        """For each pattern that can have that start, what its first slot may hold."""
        fold, slots = self._language.fold, {}
        for pattern in self._patterns:
            lead, slot = _SLOT.split(pattern)[:2]
            openings = ((re.sub("[ |]", "", fold(lead + p.letters)), p) for p in self._slots[slot])
            slots[pattern] = [p for each, p in openings if each[: len(start)] == start[: len(each)]]
        fitting = {p for pieces in slots.values() for p in pieces if len(p.letters) >= len(start)}
        if start and len(fitting) < _ENOUGH_OPENINGS:
            coined = self._coined_openings(random, start)
            for pattern, pieces in slots.items():
                if re.match(r"\{\w+\}.", pattern) and _SLOT.findall(pattern)[0] not in self._topic:
                    pieces += coined
            if self._topic:
                slots["{start} {said}" if self._kind is Kind.TEAM else "{start}|{word}"] = coined
                slots["{start}+{stem}"] = coined
        return {pattern: pieces for pattern, pieces in slots.items() if pieces}

    def _coined_openings(self, random: Random, start: str) -> list[Piece]:
        if len(start) >= 3 and set(start) & set(VOWELS):
            return [Piece(start)]
        with suppress(Refusal):
            words = inventor(self._lexicon, style=Style.NAME).invent(random, 12, start)
            syllable = re.compile(f"{start}.*?[^{VOWELS}](?=[{VOWELS}]|$)|.+")
            return [Piece(stem_of(found[0])) for word in words if (found := syllable.match(word))]
        return []

    def _draft(self, random: Random, openings: dict[str, list[Piece]], start: str) -> _Draft | None:
        if not openings:
            return None
        [pattern] = random.choices([*openings], [self._patterns.get(p, 2) for p in openings])
        between, slots = (cut := _SLOT.split(pattern))[::2], cut[1::2]
        pieces = [random.choice(openings[pattern])]
        pieces += (random.choice(self._slots[slot]) for slot in slots[1:])
        halves = self._likeness.halves.get(between[1]) if self._likeness else None
        if halves and random.random() < _BORROWING:
            side = random.randrange(2)
            if slots[side] not in self._topic:
                pieces[side] = Piece(random.choice(halves)[side])
        if len({piece.letters[:4] for piece in pieces}) < len(pieces):
            return None
        marked = between[0] + "".join(
            p.letters + b for p, b in zip(pieces, between[1:], strict=True)
        )
        if not (text := self._grammar.joined(marked, bool(self._topic))):
            return None
        tiles = re.sub(r"\W", "", self._language.fold(text))
        return _Draft(text, tiles, pieces) if tiles.startswith(start) else None

    def _is_fit(self, draft: _Draft) -> bool:
        language, lexicon = self._language, self._lexicon
        parts = [
            language.fold(each)
            for piece in draft.pieces
            for each in (*piece.sources, piece.letters)
        ]
        words = re.findall(r"\w+", draft.text)
        tiles = [language.fold(word) for word in words if word not in self._grammar.fillers]
        if is_known(draft.tiles, lexicon) or is_known("".join(tiles), lexicon):
            return False
        for word in tiles:
            if lexicon.offers(word):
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
