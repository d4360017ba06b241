"""Reading the words of `about`: each one's base form and theme, and how much it counts."""

import re
from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import Language
from core.lexicon import COMMON, FAMILIAR, Lexicon
from core.tools.define.word_forms import PARTS, without_endings
from core.tools.define.wordnet import WordNet
from core.tools.invent.blends.ranking import parse_words
from core.tools.invent.decency import is_innocent, is_offensive
from core.tools.invent.kinds.grammar import grammar_of
from core.tools.invent.kinds.imagery import imagery_of
from core.tools.invent.kinds.vocabulary import Theme, vocabulary_of

MAX_WORDS = 8
SHORT = 7
"""The most letters of a word that is to be half of a name."""
SEEN = 3
"""Letters of a word that a reader needs in order to see it."""
_DOERS = "er>e er> nner>n"
_ADJECTIVES = "y>e y> ggy>g nny>n ddy>d rry>r"
_ODD_PLURALS = "ves>f ves>fe eeth>ooth eet>oot eese>oose mice>mouse men>man"
_OTHER_ENDINGS = "s> es> e> en> n> er> x> a>o as>o in> innen> oes>ao ns>m ces>z"
"""Of plurals and feminines, in the languages besides English."""
_DESCRIBES = re.compile(r"\w{3}(ous|ful|ive|less|[^e]ed|able|ical|stic|chy)$")
_ROLE = re.compile(
    r"\w{3}(ers|ist|[cr]ian|grapher|mancer|smith|keeper|maker|lord|wright|man|[^aeiou]ler|[^s]tress)s?$"
)


class Word(NamedTuple):
    typed: str
    base: str
    theme: Theme | None
    idea: str
    """The first word with its theme: a name gains nothing by having both MUSIC and SONG."""
    is_adjective: bool
    is_role: bool
    follows_link: bool
    """Whether it comes after FOR or THAT, and so is not the thing that is being named."""

    def is_among(self, words: Container[str]) -> bool:
        return self.typed in words or self.base in words


def parse_about(text: str, language: Language) -> tuple[str, ...]:
    """Without its small words, but for the first link, which shows where the thing's name ends."""
    grammar, known = grammar_of(language), vocabulary_of(language).keys
    text = re.sub(r"\w*\d\w*", " ", text)  # No name could be made from 1920s or 3D.
    if grammar.links:  # The IN of LEAVE-IN is no link.
        links = "|".join(grammar.links)
        text = re.sub(rf"(?i)(?<=\w)-({links})\b|\b({links})-(?=\w)", " ", text)
    text = re.sub(r"\b\w{1,2}['’](?=\w{3})|['’]s\b|(?<=\w)-", " ", text)
    typed = parse_words(text, language, known)
    words = [word for word in dict.fromkeys(typed) if word not in grammar.fillers and len(word) > 1]
    if not 0 < len(words) <= MAX_WORDS:
        raise Refusal(tr("Say what the names are about in 1 to {most} words.", most=MAX_WORDS))
    for word in words:
        tiles = language.fold(word)
        if not is_offensive(tiles, language=language) or is_innocent(tiles, language):
            continue
        if word not in known and word not in imagery_of(language):
            raise Refusal(
                tr(
                    "Names made from {word} could read as offensive: try another.",
                    word=quoted(word),
                )
            )
    inside = typed[typed.index(words[0]) : typed.index(words[-1])]
    link = [word for word in inside if word in grammar.links][:1]
    return tuple(sorted(words + link, key=typed[typed.index(words[0]) :].index))


def without_link(about: Sequence[str], language: Language) -> list[str]:
    return [word for word in about if word not in grammar_of(language).links]


def read_words(about: Sequence[str], lexicon: Lexicon, pairs: Container[str] = ()) -> list[Word]:
    """`pairs` are those that are one thing, besides the vocabulary's."""
    vocabulary, words, follows_link = vocabulary_of(lexicon.language), list[Word](), False
    for typed in _with_pairs(about, lambda pair: pair in vocabulary.keys or pair in pairs):
        if typed in grammar_of(lexicon.language).links:
            follows_link = True
            continue
        base = _base_form(typed, lexicon)
        theme = _theme(base, lexicon)
        idea = next((each.idea for each in words if theme and each.theme == theme), base)
        is_role = vocabulary.means(base, "role") or (
            base not in vocabulary.themes and bool(_ROLE.search(typed))
        )
        is_adjective = _describes(typed, lexicon)
        words.append(Word(typed, base, theme, idea, is_adjective, is_role, follows_link))
    return words


def guessed_theme(word: str, lexicon: Lexicon, wordnet: WordNet) -> Theme:
    """The word's synonyms, with the theme of a word in its meaning."""
    themes = vocabulary_of(lexicon.language).themes
    meaning = re.findall(r"\b[a-z]{4,}\b(?<!ing)", wordnet.short_meaning(word) or "")
    keys = (_base_form(each, lexicon) for each in meaning if not _describes(each, lexicon))
    theme = next((themes[key] for key in keys if key in themes), Theme())
    related = (each for each in wordnet.related(word) if lexicon.features(each, COMMON))
    return theme._replace(kin=[*(each for each in related if len(each) <= SHORT), *theme.kin])


def _with_pairs(words: Sequence[str], is_pair: Callable[[str], bool]) -> list[str]:
    """ICE CREAM is one thing, as ICE CREAMS are, and has little to do with ice."""
    paired: list[str] = []
    for word in words:
        typed = " ".join([*paired[-1:], word])
        forms = (typed, *without_endings(typed, f"{PARTS[0].endings} {_ODD_PLURALS}"))
        if paired and (pair := next(filter(is_pair, forms), None)):
            paired[-1] = pair
        else:
            paired.append(word)
    return paired


def _theme(word: str, lexicon: Lexicon) -> Theme | None:
    """Its own or that of a part of it. The first half of a compound is a related word."""
    vocabulary = vocabulary_of(lexicon.language)
    themes = vocabulary.themes
    if word in vocabulary.keys or vocabulary.means(word, "generic"):
        return themes[word] if any(themes.get(word, ())) else None
    halves = _halves(word, lexicon)
    keys = (*without_endings(word, _DOERS), *halves)
    theme = next((themes[key] for key in keys if key in themes), None)
    return theme._replace(kin=[halves[0], *theme.kin]) if theme and halves else theme


def _halves(word: str, lexicon: Lexicon) -> list[str]:
    """Of a long compound: SPREAD and SHEET."""
    fold = lexicon.language.fold
    cuts = ([word[:at], word[at:]] for at in range(SEEN + 1, len(word) - SEEN))
    return next((cut for cut in cuts if all(lexicon.offers(fold(h), FAMILIAR) for h in cut)), [])


def _describes(word: str, lexicon: Lexicon) -> bool:
    vocabulary = vocabulary_of(lexicon.language)
    if vocabulary.means(word, "quality") or not lexicon.language.has_word_shape_rules:
        return vocabulary.means(word, "quality")
    is_y = word[-1] == "y" and _base_form(word, lexicon) != word
    stem, offers = re.sub("y$", "i", word), lexicon.offers
    derives = offers(f"{stem}ness") or (offers(f"{stem}ly") and not offers(f"{word}s"))
    derives &= word not in vocabulary.themes
    return is_y or derives or bool(_DESCRIBES.search(word))


def _base_form(word: str, lexicon: Lexicon) -> str:
    """CAT for CATS and FLY for FLYING. A word with a plural of its own, as EVENING has, stays."""
    vocabulary = vocabulary_of(lexicon.language)
    themes, keys = vocabulary.themes, vocabulary.keys
    if not lexicon.language.has_word_shape_rules:
        folded = {lexicon.language.fold(key): key for key in themes}
        forms = (tiles := lexicon.language.fold(word), *without_endings(tiles, _OTHER_ENDINGS))
        return next((folded[form] for form in forms if form in folded), word)
    bases = [
        base
        for rules in (*(part.endings for part in PARTS[:2]), _ODD_PLURALS, _ADJECTIVES)
        for base in without_endings(word, rules)
        if base in keys or (len(base) > 2 and lexicon.offers(base, COMMON))
        if word != f"{base}y" or len(base) > SEEN  # BUSY has nothing to do with a bus.
    ]
    theme = themes.get(word)
    if known := [base for base in bases if base in keys and theme in (None, themes.get(base))]:
        return known[0]
    stays = word in keys or lexicon.offers(f"{word}s", COMMON) or word.endswith(("ss", "y"))
    return word if stays else next(iter(bases), word)
