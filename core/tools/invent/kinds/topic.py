"""What the words of `about` give a pattern to fill its slots with, and the tones that they set.

word    one of those words, in its base form     head    a short one, or a related word
matter  one or the other, for a phrase           tail    a head that can end a compound
things  a head in the plural                     trait   an adjective: CAFFEINATED
stem    a word cut for an ending                 root    a learned root: NOCT for NIGHT
role    a word for a person                      doers   a plural for a team: BREWERS
blend   two of the words, blended                pun     a word run into another that it overlaps
saying  one in which a word stands for its rhyme: PAGE AGAINST THE MACHINE
body, land, totem, ware    words that join the parts of that name, unless a tone has emptied it
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise, permutations, product

from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.lexicon import COMMON, FAMILIAR, Lexicon
from core.tools.define.word_forms import PARTS, without_endings
from core.tools.define.wordnet import WordNet
from core.tools.invent.blends.ranking import clear_blends, parse_words
from core.tools.invent.decency import is_innocent, is_offensive
from core.tools.invent.kinds.grammar import VOWELS, Grammar, Theme, grammar_of, listed
from core.tools.invent.kinds.piece import Piece
from core.tools.invent.kinds.wordplay import plural, puns, sayings

MAX_WORDS = 8
SLOTS = """
word head matter tail things trait stem root role doers blend pun saying body land totem ware
"""
_MOST_PAIRS = 14
_SHORT = 7
_SEEN = 3
"""Letters of a word that a reader needs in order to see it."""
_GIVEN, _GUESSED, _ASIDE, _LATER = 0.9, -0.6, -1.1, -0.12
"""The merit of the asker's own word; of one from WordNet, or from an adjective's theme; and of each
step down the asker's words."""
_POOR_HEADS = (("body", 0.3), ("land", 1.4), ("animal", 2))
_OUTRIGHT, _PASTIMES = 3, ("sport", "social")
"""The votes for a tone of a word that asks for it. A theme has one for its first tone, and a
pastime two wherever it stands: a quiz team about dragons is still no guild."""
_CLASHES = {"grim": ("cute", "classical"), "cute": ("grim",), "funny": ("grim",)}
"""A tone that was asked for, and the tones of the themes that would jar with it."""
_JESTING = {*_PASTIMES, "cosy", "craft", "cute", "funny"}
_DOERS = "er>e er> nner>n"
_ADJECTIVES = "y>e y> ggy>g nny>n ddy>d rry>r"
_ODD_PLURALS = "ves>f ves>fe eeth>ooth eet>oot eese>oose mice>mouse men>man"
_OTHER_ENDINGS = "s> es> e> en> n> er> x> a>o as>o in> innen> oes>ao ns>m ces>z"
"""Of plurals and feminines, in the languages besides English."""
_ROLE = re.compile(
    r"\w{3}(ers|ist|[cr]ian|grapher|mancer|smith|keeper|maker|lord|wright|man|[^aeiou]ler|[^s]tress)s?$"
)
_DESCRIBES = re.compile(r"\w{3}(ous|ful|ive|less|[^e]ed|able|ical|stic|chy)$")
_SYLLABLE = re.compile(f"[^{VOWELS}]*[{VOWELS}]+[^{VOWELS}]{{1,2}}")
_OPEN_END = re.compile(f"[^{VOWELS}lr][lr]$")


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


class Topic:
    def __init__(self, about: Sequence[str], lexicon: Lexicon, wordnet: WordNet | None) -> None:
        self._lexicon, self._grammar = lexicon, (grammar := grammar_of(lexicon.language))
        self._wordnet = wordnet if lexicon.language.has_meanings else None
        self.slots: dict[str, list[Piece]] = defaultdict(list)
        about = _with_phrases(about, grammar)
        bases = {word: _base_form(word, lexicon, grammar) for word in about}
        self._votes: dict[str, float] = defaultdict(float)
        self._moods: set[str] = set()
        for (word, base), (tone, parts) in product(bases.items(), grammar.tones.items()):
            if not {word, base}.isdisjoint(parts.get("words", "").split()):
                self._votes[tone] += _OUTRIGHT
                self._moods.add(base)
        for tone in self._votes:  # PLANET says more than SCI-FI does, so it goes first.
            self._votes[tone] += self._votes.get(grammar.tones[tone].get("or", ""), 0)
        unspoken = grammar.generic | (self._moods - grammar.themes.keys())
        spoken = {word: base for word, base in bases.items() if unspoken.isdisjoint((word, base))}
        self.is_only_a_tone = bool(self._votes) and not spoken
        themes = {word: self._theme(base) for word, base in (spoken or bases).items()}
        is_blank = not any(themes.values())
        clashing = {each for tone in self._votes for each in _CLASHES.get(tone, ())}
        self._ideas = {bases[word]: bases[_first_of_its_theme(word, themes)] for word in themes}
        for place, (word, theme) in enumerate(themes.items()):
            is_aside = self._describes(word) or grammar.means(bases[word], "aside")
            clashes = theme is not None and not clashing.isdisjoint(theme.tones)
            merit = _GUESSED if is_blank else _LATER * place + _ASIDE * (is_aside + 1.5 * clashes)
            self._add_word(word, bases[word], is_blank, theme)
            self._add_theme(bases[word], self._guess(bases[word]) if is_blank else theme, merit)
        self.tones = sorted(self._votes, key=self._votes.__getitem__, reverse=True)
        self._add_wordplay()
        if _JESTING.issuperset(self.tones[:1]):
            for piece in dict.fromkeys(self.slots["ware"]):
                self.slots["saying"] += sayings(piece, grammar, lexicon)

    def _theme(self, word: str) -> Theme | None:
        """Its own or that of a part of it. The halves of a compound stand in for related words."""
        themes = self._grammar.themes
        halves = [] if word in themes else _halves(word, self._lexicon)
        keys = (word, *without_endings(word, _DOERS), *halves)
        theme = next((themes[key] for key in keys if key in themes), None)
        return (
            (theme or Theme())._replace(kin=[halves[0], *(theme or Theme()).kin])
            if halves
            else theme
        )

    def _guess(self, word: str) -> Theme:
        """The word's synonyms, with the theme of a word in its meaning."""
        if not self._wordnet:
            return Theme()
        grammar, lexicon = self._grammar, self._lexicon
        meaning = re.findall("[a-z]{4,}", self._wordnet.short_meaning(word) or "")
        keys = (_base_form(each, lexicon, grammar) for each in meaning if not self._describes(each))
        theme = next((grammar.themes[key] for key in keys if key in grammar.themes), Theme())
        related = (each for each in self._wordnet.related(word) if lexicon.features(each, COMMON))
        return theme._replace(kin=[*(each for each in related if len(each) <= _SHORT), *theme.kin])

    def _add_word(self, typed: str, word: str, is_blank: bool, theme: Theme | None) -> None:
        grammar, lexicon, slots = self._grammar, self._lexicon, self.slots
        is_role = grammar.means(word, "role") or (
            word not in grammar.themes and _ROLE.search(typed)
        )
        is_trait = self._describes(typed)
        merit = _GIVEN
        if not is_blank and len(self._ideas) > 2:  # A description, whose words read as pasted in.
            merit = _GIVEN / 2 if len(word) <= _SEEN + 2 else _GUESSED / 2
        is_dull = grammar.means(word, "dull") or grammar.means(typed, "dull")
        if is_dull and is_trait and not is_blank:
            return
        own = Piece(word, (word,), (self._ideas[word],), -_GIVEN if is_dull else merit)
        stem = own._replace(letters=_stem(word, lexicon.language), merit=0)
        if " " in word:
            slots["matter"].append(own)
            return
        slots["word"] += [own] * (is_blank or not is_trait or typed != word)
        slots["stem"].append(stem)
        slots["role"] += [own] if is_role else []
        if (is_role or grammar.means(word, "animal")) and lexicon.language.has_word_shape_rules:
            slots["doers"].append(own._replace(letters=plural(word, lexicon)))
        elif is_trait:
            trait = own._replace(letters=typed, merit=min(own.merit, 0))
            slots["trait"] += [trait] * lexicon.language.has_word_shape_rules
        elif not is_role:
            slots["matter"].append(own._replace(letters=word if typed[-1] == "s" else typed))
        is_plain = not is_role and word not in self._moods
        is_vivid = grammar.means(word, "quality") and len(word) <= _SEEN + 2
        is_plain &= not (is_trait and typed == word and not is_vivid)
        if is_plain and len(word) <= _SHORT:
            self._add_head(own._replace(merit=min(own.merit, 0)) if is_trait else own)
        elif is_blank or (is_plain and not theme):
            # With nothing better to go by, even a long word or a trade has to show.
            merit = -0.5 if is_blank else -1.3
            slots["head"] += own._replace(merit=merit), stem._replace(merit=merit - 0.5)
        if is_blank or (is_plain and not theme):
            slots["root"].append(stem._replace(merit=-0.7))

    def _add_theme(self, word: str, theme: Theme | None, merit: float) -> None:
        tones, roots, kin, doers, traits = theme or Theme()
        slots, means, covers = self.slots, self._grammar.means, (self._ideas[word],)
        for place, tone in enumerate(tones):
            self._votes[tone] += (1 + merit) * (2 if tone in _PASTIMES else 1 / (1 + place))
        for root in roots:
            slots["root"].append(Piece(root, (word,), covers, merit - (len(root) <= _SEEN)))
        for slot, words in (("doers", doers), ("trait", traits)):
            slots[slot] += (Piece(each, (each,), covers, merit) for each in words)
        if means(word, "animal"):
            deeds = (each[:-1] for each in doers if each.endswith("ers"))
            slots["body"] += (Piece(each, (each,), covers, merit) for each in deeds)
        for place, each in enumerate(each for each in kin if each != word):
            self._add_head(piece := Piece(each, (each,), covers, merit + _LATER * place))
            if not means(each, "quality") and not means(each, "body"):
                slots["matter"].append(piece)

    def _add_head(self, piece: Piece) -> None:
        word, slots, means = piece.letters, self.slots, self._grammar.means
        slots["body"] += [piece] * means(word, "body")
        slots["totem"] += [piece] * means(word, "animal")
        slots["land"] += [piece] * means(word, "land")
        beats = len(re.findall(f"[{VOWELS}y]+(?<!e$)", word))
        length = max(beats - 1.5, 0) * 0.6
        cost = length + sum(each for sense, each in _POOR_HEADS if means(word, sense))
        slots["head"].append(piece._replace(merit=piece.merit - cost))
        if not means(word, "quality"):
            last = min(piece.merit, 0.1)  # The asker's own word reads better in front.
            slots["ware"].append(piece._replace(merit=last))
            slots["tail"] += [piece._replace(merit=last - length * 3)] * (beats < 3)
            if (several := plural(word, self._lexicon)) != word:
                slots["things"].append(piece._replace(letters=several))

    def _describes(self, word: str) -> bool:
        if self._grammar.means(word, "quality") or not self._lexicon.language.has_word_shape_rules:
            return self._grammar.means(word, "quality")
        is_y = word[-1] == "y" and _base_form(word, self._lexicon, self._grammar) != word
        stem, offers = re.sub("y$", "i", word), self._lexicon.offers
        derives = offers(f"{stem}ness") or (offers(f"{stem}ly") and not offers(f"{word}s"))
        derives &= word not in self._grammar.themes
        return is_y or derives or bool(_DESCRIBES.search(word))

    def _add_wordplay(self) -> None:
        words, heads = self.slots["word"], sorted(self.slots["head"], key=lambda h: -h.merit)
        animals = [word for word in words if self._grammar.means(word.letters, "animal")]
        pairs = [*permutations(words, 2), *product(heads, animals)]
        apart = {(a.letters, b.letters): (a, b) for a, b in pairs if a.covers != b.covers}
        for pair, (one, other) in list(apart.items())[:_MOST_PAIRS]:
            for blend, merit in clear_blends(*pair, self._lexicon):
                if one in words or blend.startswith(one.letters.removesuffix("e")):
                    self.slots["blend"].append(Piece(blend, pair, one.covers + other.covers, merit))
        hosts = [*map(Piece, self._grammar.parts_for(self.tones)["hosts"]), *words]
        for head, host in product(heads, hosts):
            for pun in puns(head.letters, host.letters) if head.covers != host.covers else ():
                merit = pun.merit + head.merit
                self.slots["pun"].append(
                    pun._replace(covers=head.covers + host.covers, merit=merit)
                )


def _first_of_its_theme(word: str, themes: Mapping[str, Theme | None]) -> str:
    """MUSIC, SONG and TUNE are one idea, so a name gains nothing by having two of them."""
    alike = (
        w for w, theme in themes.items() if theme and (theme == themes[word] or word in theme.kin)
    )
    return next(alike, word)


def _with_phrases(words: Sequence[str], grammar: Grammar) -> list[str]:
    """ICE CREAM is one thing, and has little to do with ice."""
    text = " ".join(words)
    for pair in map(" ".join, pairwise(words)):
        if pair in grammar.themes:
            text = text.replace(pair, pair.replace(" ", "_"))
    return listed(text)


def _halves(word: str, lexicon: Lexicon) -> list[str]:
    """Of a long compound: SPREAD and SHEET."""
    fold = lexicon.language.fold
    cuts = ([word[:at], word[at:]] for at in range(_SEEN, len(word) - _SEEN))
    return next((cut for cut in cuts if all(lexicon.offers(fold(h), FAMILIAR) for h in cut)), [])


def _first_syllables(word: str) -> str:
    """A short word whole, and of a long one the first syllables that make it known."""
    if len(word) <= _SHORT:
        return word
    ends = (each.end() for each in _SYLLABLE.finditer(word) if not _OPEN_END.search(each[0]))
    return word[: next((end for end in ends if end > _SEEN + 1), len(word))]


def _stem(word: str, language: Language) -> str:
    """COCKATOO stays whole, since only the whole of it is innocent."""
    tiles = language.fold(stem := _first_syllables(word))
    return word if is_offensive(tiles, tiles, language=language) else stem


def _base_form(word: str, lexicon: Lexicon, grammar: Grammar) -> str:
    """CAT for CATS and FLY for FLYING. A word with a plural of its own, as EVENING has, stays."""
    if not lexicon.language.has_word_shape_rules:
        keys = {lexicon.language.fold(key): key for key in grammar.themes}
        forms = (tiles := lexicon.language.fold(word), *without_endings(tiles, _OTHER_ENDINGS))
        return next((keys[form] for form in forms if form in keys), word)
    bases = [
        base
        for rules in (*(part.endings for part in PARTS[:2]), _ODD_PLURALS, _ADJECTIVES)
        for base in without_endings(word, rules)
        if base in grammar.themes or (len(base) > 2 and lexicon.offers(base, COMMON))
    ]
    theme = grammar.themes.get(word)
    if themed := [b for b in bases if b in grammar.themes and theme in (None, grammar.themes[b])]:
        return themed[0]
    has_plural = lexicon.offers(f"{word}s", COMMON)
    return word if theme or has_plural or word.endswith(("ss", "y")) else next(iter(bases), word)
