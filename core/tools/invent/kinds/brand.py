"""Which thing a product's description names, and the pieces that its imagery gives a brand.

The thing is best seen at the end of a name, and the rest at its start: FOREST CANDLES, MOSSFLAME.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from core.language import Language
from core.tools.invent.kinds.description import SHORT, Word
from core.tools.invent.kinds.imagery import LISTS, MANNER, Imagery, imagery_of
from core.tools.invent.kinds.piece import Piece
from core.tools.invent.kinds.vocabulary import vocabulary_of

_APP = "app"
_FEW = 2
"""With no more words than this, the asker expects to see each of them."""
_EXPECTED = 1.2
"""The merit of such a word."""
_LATER, _REPEATED = -0.22, 0.6
"""The merit of each step down a list, and of a word that the asker's lines have more than once."""
_NOT_THE_THINGS = {"back": -0.9, "noun": -0.3, "root": -0.6, "short": -0.9}
"""By slot, the merit of a word that comes of another line than the thing's."""
_ASIDE, _LINKED = -0.7, -0.2
"""The merit of a word that is beside the point, and of one that follows a link."""
_THEMED = {"front": "head", "noun": "ware", "root": "root"}
"""The slots of a theme that stand in for a word with no imagery."""
_KINDRED, _SHARED = -2.5, 3
"""The merit of a word from another line, and the words that this must share with the asker's."""


class Brand:
    def __init__(self, words: Sequence[Word], language: Language) -> None:
        self._words, self._table = words, imagery_of(language) if words else {}
        self._vocabulary = vocabulary_of(language)
        found = [(word, self._imagery(word)) for word in words]
        self._known = [(word, imagery) for word, imagery in found if imagery]
        generic = self._vocabulary.senses["generic"]
        nouns = [
            (word, imagery)
            for word, imagery in found
            if (imagery.sort != MANNER if imagery else not word.is_among(generic))
        ]
        # In SOY CANDLES FOR BOOK LOVERS, the thing is the last noun before the FOR.
        naming = [noun for noun in nouns if not noun[0].follows_link]
        things = (*_things(nouns), *_things(naming))
        self._thing = things[-1] if things else None
        self.sort = self._thing.sort if self._thing else None
        self.is_sure = bool(things and naming) and self._thing is naming[-1][1]
        """Whether it is that thing that is named. A GADGET FOR BIKES is no bike."""
        # LEAVE IN CONDITIONER has a thing after its link, so LEAVE may be no noun.
        self._last = naming[-1][0] if naming and _things(naming) == _things(nouns) else None

    def slots(self, themed: Mapping[str, list[Piece]]) -> dict[str, list[Piece]]:
        """`themed` are the slots that the themes filled."""
        slots = {slot: self._stand_ins(slot, themed) for slot in LISTS}
        for slot, piece in self._pieces():
            slots[slot].append(piece)
        slots["front"] += self._own_words(themed.get("head", ()))
        slots["noun"] += [
            piece._replace(merit=piece.merit + _ASIDE)
            for piece in slots["front"]
            if not self._is_adjective(piece.letters)
        ]
        slots |= {"label": self._labels(), "ware": slots["noun"]}
        return {slot: _best_of_each(pieces) for slot, pieces in slots.items()}

    def kindred(self, slot: str) -> list[Piece]:
        """Words of the lines that are most like the asker's, for a start that theirs lack."""
        lines = self._kindred_lines if self._known and slot in LISTS else ()
        return _best_of_each(
            [
                Piece(each, (each,), (idea,), _KINDRED + shared / 5)
                for other, shared, idea in lines
                for each in other.lists()[slot]
            ]
        )

    @cached_property
    def _kindred_lines(self) -> list[tuple[Imagery, int, str]]:
        """Each with the most words that it shares with one of the asker's, and with which."""
        lines = []
        mine = [(imagery.words(), word.idea) for word, imagery in self._known]
        for other in dict.fromkeys(self._table.values()):
            theirs = other.words()
            shared, idea = max((len(theirs & words), idea) for words, idea in mine)
            if shared >= _SHARED:
                lines.append((other, shared, idea))
        return lines

    def _imagery(self, word: Word) -> Imagery | None:
        if word.typed in self._table or self._vocabulary.means(word.typed, "generic"):
            return self._table.get(word.typed)
        return self._table.get(word.base) or self._table.get(word.typed.removesuffix("s"))

    def _is_named(self, imagery: Imagery) -> bool:
        """An app is named for its job, wherever that is said."""
        return imagery is self._thing or self.sort == imagery.sort == _APP

    def _is_adjective(self, word: str) -> bool:
        return word.endswith("y") or self._vocabulary.means(word, "quality")

    def _labels(self) -> list[Piece]:
        """The trade's own, or else a noun that has no imagery, as it was typed."""
        if self.is_sure or self.sort == _APP:
            named = (each.lists()["label"] for _, each in self._known if self._is_named(each))
            return [Piece(label, merit=-n) for each in named for n, label in enumerate(each)]
        last = self._last
        if not last or last.is_adjective or self._imagery(last) or len(self._words) <= _FEW:
            return []
        # Neither a verb nor its object is the thing: a SENSOR WARNING OF SWARMS.
        at = self._words.index(last)
        has_verb = any(word.typed.endswith("ing") for word in self._words[max(at - 1, 1) : at + 1])
        return [] if has_verb else [Piece(last.typed, merit=_ASIDE)]

    def _stand_ins(self, slot: str, themed: Mapping[str, list[Piece]]) -> list[Piece]:
        known = {word.idea for word, _ in self._known}
        return [
            piece._replace(merit=piece.merit + _ASIDE * bool(known))
            for piece in themed.get(_THEMED.get(slot, ""), ())
            if known.isdisjoint(piece.covers)
        ]

    def _own_words(self, heads: Sequence[Piece]) -> Iterator[Piece]:
        """Typed words that may open a name: MANGOBITE. The thing's may only if there are few."""
        is_few = len(self._words) <= _FEW
        for word, imagery in self._known:
            for head in (head for head in heads if head.letters == word.base):
                if not self._is_named(imagery):
                    yield head._replace(merit=_EXPECTED if is_few else head.merit + _ASIDE)
                elif is_few:
                    yield head

    def _pieces(self) -> Iterator[tuple[str, Piece]]:
        firsts = {imagery: word for word, imagery in reversed(self._known)}
        uses = Counter(each for imagery in firsts for each in imagery.line.split())
        for imagery, word in firsts.items():
            lists, is_named = imagery.lists(), self._is_named(imagery)
            # A SPLIT KEYBOARD has nothing to do with bills.
            aside = _ASIDE * (imagery.sort == _APP) + _LINKED * word.follows_link
            if imagery.is_thing and not is_named:  # A COFFEE CANDLE must show more than DAWN.
                shown = (noun for noun in lists["noun"][:3] if len(noun) < SHORT)
                lists["front"] = list(dict.fromkeys((*shown, *lists["front"])))
            for slot, each in lists.items():
                first = 0 if is_named else aside + _NOT_THE_THINGS.get(slot, 0)
                for place, letters in enumerate(each):
                    source = word.base if slot == "root" else letters
                    own = first + _LATER * place + _REPEATED * (uses[letters] > 1)
                    yield slot, Piece(letters, (source,), (word.idea,), own)


def _things(nouns: Sequence[tuple[Word, Imagery | None]]) -> list[Imagery]:
    return [imagery for _, imagery in nouns if imagery and imagery.is_thing]


def _best_of_each(pieces: Sequence[Piece]) -> list[Piece]:
    best: dict[str, Piece] = {}
    for piece in sorted(pieces, key=lambda piece: -piece.merit):
        best.setdefault(piece.letters, piece)
    return list(best.values())
