"""What the words of `about` give a pattern to fill its slots with.

word    one of those words, in its base form     head    a short one, or a related word
matter  one or the other, for a phrase           tail    a head that can end a compound
things  a head in the plural                     trait   an adjective: CAFFEINATED
stem    a word cut for an ending                 root    a learned root: NOCT for NIGHT
role    a word for a person                      doers   a plural for a team: BREWERS
ware    a head that is a noun                    totem   a head that is an animal
being   an animal that was typed                 epithet a trait that is grand: UNDYING
blend   two of the words, blended                pun     a word run into another that it overlaps
saying  one in which a word stands for its rhyme: PAGE AGAINST THE MACHINE

The parts that the words bring, such as a penguin's flippers, fill the slots of their own names.
A form that has a `{front}` is a brand's, and `imagery.py` lists its slots.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations, product

from core.language import Language
from core.lexicon import Lexicon
from core.tools.define.wordnet import WordNet
from core.tools.invent.blends.ranking import clear_blends
from core.tools.invent.decency import is_offensive
from core.tools.invent.kinds.brand import Brand
from core.tools.invent.kinds.description import SEEN, SHORT, Word, guessed_theme, read_words
from core.tools.invent.kinds.grammar import VOWELS, Kind, grammar_of
from core.tools.invent.kinds.imagery import imagery_of
from core.tools.invent.kinds.piece import Piece
from core.tools.invent.kinds.setting import PASTIMES, is_pastime, setting_of
from core.tools.invent.kinds.vocabulary import Theme, vocabulary_of
from core.tools.invent.kinds.wordplay import plural, puns, sayings

SLOTS = """
word head matter tail things trait epithet stem root role doers ware totem being blend pun saying
"""
_MOST_PAIRS, _FEW = 14, 2
_GIVEN, _GUESSED = 0.4, -0.6
"""The merit of the asker's own word, and of one from WordNet."""
_LATER, _LATER_WORD = -0.2, -0.05
"""The merit of each step down a list, and down the asker's words."""
_ASIDE, _SETTING = -0.7, -1.05
"""The merit of a word that is beside the point, and of one that only says whom it is for."""
_PASTED = -0.6
"""A step of merit for a word that is not known to read well in a name."""
_POOR_HEADS = (("body", 0.6), ("land", 1.4), ("animal", 1))
_IGNORED: dict[Kind | None, tuple[str, ...]] = {
    Kind.PERSON: ("skin",),
    Kind.TEAM: ("skin",),
    Kind.PRODUCT: ("skin", "physique"),
}
"""The senses of the words that would make a hurtful name of this kind."""
_JESTING = {*PASTIMES, "cosy", "craft", "cute", "funny", "tech"}
_SYLLABLE = re.compile(f"[^{VOWELS}]*[{VOWELS}]+[^{VOWELS}]{{1,2}}")
_OPEN_END = re.compile(f"[^{VOWELS}lr][lr]$")


class Topic:
    def __init__(
        self, about: Sequence[str], kind: Kind | None, lexicon: Lexicon, wordnet: WordNet | None
    ) -> None:
        language = lexicon.language
        self._kind, self._lexicon, self._grammar = kind, lexicon, grammar_of(language)
        self._vocabulary = vocabulary_of(language)
        self._slots: dict[str, list[Piece]] = defaultdict(list)
        senses = self._vocabulary.senses
        ignored = {word for sense in _IGNORED.get(kind, ()) for word in senses.get(sense, ())}
        words = read_words(about, lexicon, imagery_of(language) if kind is Kind.PRODUCT else ())
        words = [word for word in words if not word.is_among(ignored)]
        self.brand = Brand(words if kind is Kind.PRODUCT else (), language)
        self.tones, self.form, cues = setting_of(words, kind, self.brand, language)
        spoken = self._spoken(words, cues)
        self._is_blank = bool(spoken) and not any(word.theme for word in spoken)
        named = [word for word in spoken if word.base not in cues]
        self.must_show = self._is_blank or (
            len(named) <= _FEW and any(self._vocabulary.means(w.base, "vivid") for w in named)
        )
        """Whether every name must come of the words, and none of their tone alone."""
        said = {*cues, *(word.base for word in words if self._add_own_parts(word, about))}
        has_pastime = any(map(is_pastime, spoken))
        for place, word in enumerate(spoken):
            theme, merit = word.theme, _LATER_WORD * place
            if self._is_blank and wordnet and language.has_meanings:
                theme, merit = guessed_theme(word.base, lexicon, wordnet), _GUESSED
            merit += _SETTING * self._vocabulary.means(word.base, "aside")
            self._add_word(word, len(spoken) - 1, word.base in said)
            asides = self._asides(word, word.base in said, has_pastime)
            self._add_theme(word, theme or Theme(), merit, asides)
        if self._uses("front"):
            self._slots |= self.brand.slots(self._slots)
        self._add_wordplay()
        self.slots = {slot: pieces for slot, pieces in self._slots.items() if pieces}

    def _spoken(self, words: list[Word], cues: Sequence[str]) -> list[Word]:
        """Those that names are made from. A kind and a tone are enough without any."""
        generic, people = (self._vocabulary.senses[sense] for sense in ("generic", "people"))
        words = [w for w in words if w.theme or not (" " in w.base or w.is_among(people))]
        spoken = [w for w in words if not w.is_among(generic) and (w.theme or w.base not in cues)]
        return spoken if spoken or (self._kind and cues) else words

    def _asides(self, word: Word, is_said: bool, has_pastime: bool) -> int:
        """How far its related words are from what the name should be about."""
        if self._kind is Kind.TEAM:  # It is named for what it does, whatever else it is.
            return word.is_adjective + (has_pastime and not is_pastime(word))
        if self._kind is Kind.PRODUCT:  # It is named for its subject, and not for its virtues.
            return 2 * (word.is_adjective or self._vocabulary.means(word.base, "medium"))
        # The rest of the name says what it is, so the start should say something else.
        return word.is_adjective or is_said

    def _uses(self, slot: str) -> bool:
        return any(f"{{{slot}}}" in pattern for pattern in self.form.patterns)

    def _add_own_parts(self, word: Word, about: Sequence[str]) -> bool:
        """Whether it brings any, as a word does that says what the thing is."""
        brings = False
        base = word.typed if word.is_adjective else word.base  # A slimy thing is no slime.
        for part, table in self._vocabulary.own.items():
            if self._uses(part) and (text := table.get(word.typed) or table.get(base)):
                brings = True
                for place, each in enumerate(self._grammar.suiting(text, about)):
                    piece = Piece(each, (word.base,), (word.idea,), _LATER * place)
                    self._slots[part].append(piece)
        return brings

    def _add_word(self, word: Word, others: int, is_said: bool) -> None:
        if " " in word.base or self._vocabulary.means(word.base, "people"):  # Only a theme, if any.
            return
        lexicon, slots, means = self._lexicon, self._slots, self._vocabulary.means
        typed, base, is_english = word.typed, word.base, lexicon.language.has_word_shape_rules
        is_vivid = means(base, "vivid") and not word.is_role
        merit = _GIVEN
        if not self._is_blank:
            merit += _GIVEN * (others < _FEW)  # Of so few words, each is meant to be seen.
            merit += 2 * _ASIDE * (is_said or means(base, "aside"))
            if not is_vivid:  # The more else there is to go by, the more it reads as pasted in.
                merit += _PASTED * max(2 * others - 1 + bool(word.theme), 0)
        own = Piece(base, (base,), (word.idea,), merit)
        stem = own._replace(letters=_stem(base, lexicon.language), merit=min(merit, 0))
        slots["word"] += [own] * (self._is_blank or not word.is_adjective or typed != base)
        slots["stem"].append(stem)
        slots["being"] += [own._replace(merit=0)] * means(base, "animal")
        slots["role"] += [own._replace(merit=0)] * word.is_role
        if (word.is_role or means(base, "animal")) and is_english:
            slots["doers"].append(own._replace(letters=plural(base, lexicon), merit=0))
        elif means(typed, "trait") or word.is_adjective:
            merit = 0 if means(typed, "trait") else min(merit, 0)
            if is_english:
                self._add_trait(own._replace(letters=typed, merit=merit))
        elif not word.is_role:
            slots["matter"].append(own._replace(letters=base if typed[-1] == "s" else typed))
        is_plain = not word.is_role and not (word.is_adjective and typed == base)
        if len(base) <= SHORT and (is_plain or is_vivid):
            self._add_head(own)
        elif self._is_blank or (is_plain and not (word.theme and others)):
            # With nothing better to go by, even a long word or a trade has to show.
            merit = own.merit - 1.4
            slots["head"] += own._replace(merit=merit), stem._replace(merit=merit - 0.5)
        if self._is_blank or (is_plain and not word.theme):
            slots["root"].append(stem._replace(merit=stem.merit - 0.7))

    def _add_theme(self, word: Word, theme: Theme, merit: float, asides: int) -> None:
        slots, means, covers = self._slots, self._vocabulary.means, (word.idea,)
        for place, each in enumerate(theme.traits):
            self._add_trait(Piece(each, (each,), covers, merit + _LATER * place))
        merit += _ASIDE * asides
        for root in theme.roots:
            slots["root"].append(Piece(root, (word.base,), covers, merit - (len(root) <= SEEN)))
        for place, each in enumerate(theme.doers):
            slots["doers"].append(Piece(each, (each,), covers, merit + _LATER * place))
        for place, each in enumerate(each for each in theme.kin if each != word.base):
            self._add_head(piece := Piece(each, (each,), covers, merit + _LATER * place))
            if not means(each, "quality"):
                slots["matter"].append(piece)

    def _add_trait(self, piece: Piece) -> None:
        self._slots["trait"].append(piece)
        self._slots["epithet"] += [piece] * self._vocabulary.means(piece.letters, "lofty")

    def _add_head(self, piece: Piece) -> None:
        word, slots, means = piece.letters, self._slots, self._vocabulary.means
        slots["totem"] += [piece] * means(word, "animal")
        beats = len(re.findall(f"[{VOWELS}y]+(?<!e$)", word))
        length = max(beats - 1.8, 0) * 1.2
        cost = length + sum(each for sense, each in _POOR_HEADS if means(word, sense))
        slots["head"].append(piece._replace(merit=piece.merit - cost))
        if not means(word, "quality"):
            last = min(piece.merit, 0.1)  # The asker's own word reads better in front.
            slots["ware"].append(piece._replace(merit=last))
            slots["tail"] += [piece._replace(merit=last - length * 3)] * (beats < 3)
            if (several := plural(word, self._lexicon)) != word:
                slots["things"].append(piece._replace(letters=several))

    def _add_wordplay(self) -> None:
        slots = self._slots
        words, heads = slots["word"], sorted(slots["head"], key=lambda head: -head.merit)
        if self._uses("blend"):
            animals = [word for word in words if self._vocabulary.means(word.letters, "animal")]
            pairs = [*permutations(words, 2), *product(heads, animals)]
            apart = {(a.letters, b.letters): (a, b) for a, b in pairs if a.covers != b.covers}
            for pair, (one, other) in list(apart.items())[:_MOST_PAIRS]:
                for blend, merit in clear_blends(*pair, self._lexicon):
                    if one in words or blend.startswith(one.letters.removesuffix("e")):
                        slots["blend"].append(Piece(blend, pair, one.covers + other.covers, merit))
        if self._uses("pun"):
            hosts = [*map(Piece, self._grammar.parts_for(self.tones)["hosts"]), *words]
            for head, host in product(heads, hosts):
                for pun in puns(head.letters, host.letters) if head.covers != host.covers else ():
                    merit = pun.merit + head.merit
                    slots["pun"].append(pun._replace(covers=head.covers + host.covers, merit=merit))
        if _JESTING.issuperset(self.tones[:1]):
            for piece in dict.fromkeys(slots["ware"]):
                slots["saying"] += sayings(piece, self._lexicon)


def _first_syllables(word: str) -> str:
    """A short word whole, and of a long one the first syllables that make it known."""
    if len(word) <= SHORT:
        return word
    ends = (each.end() for each in _SYLLABLE.finditer(word) if not _OPEN_END.search(each[0]))
    return word[: next((end for end in ends if end > SEEN + 1), len(word))]


def _stem(word: str, language: Language) -> str:
    """COCKATOO stays whole, since only the whole of it is innocent."""
    tiles = language.fold(stem := _first_syllables(word))
    return word if is_offensive(tiles, tiles, language=language) else stem
