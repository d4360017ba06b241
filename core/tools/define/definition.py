"""What there is to say about one word."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import chain, islice
from urllib.parse import quote

from core.dice import DEFAULT_DICE, dice_set
from core.errors import Refusal, quoted
from core.games.shared.referee import HouseRules
from core.i18n import SOURCE, current_locale, speaking, spoken, tr
from core.language import EN, Language, PackLexicon
from core.language.headwords import as_written, headword_of, is_grammar
from core.language.list_terms import list_terms
from core.language.offensive import is_slur, is_vulgar
from core.language.text import one_letter_away, split_words
from core.lexicon import COMMON, FAMILIAR, STANDARD, Lexicon
from core.tools.define.wordnet import Sense, WordNet
from core.tools.rack.values import tile_score

MAX_WORD = 45
MAX_SUGGESTIONS = 5
_NO_HOUSE_RULES = HouseRules()
_SECTIONS = {"hr": "Serbo-Croatian", "nb": "Norwegian_Bokmål"}
"""Wiktionary's headings, where they are not the language's English name."""


class NoMeaning(Enum):
    """Why a word has no senses to show."""

    NO_WORDNET = "no WordNet"
    NOT_IN_WORDNET = "not in WordNet"
    WITHHELD = "withheld"
    """Every sense is an insult, or sexual."""
    NOT_ENGLISH = "not English"


class HouseRuling(Enum):
    """How a server's own rules overrule the list."""

    ALLOWED = "allowed"
    BANNED = "banned"
    VULGAR = "vulgar"
    RARE = "rare"


@dataclass(frozen=True, slots=True)
class Definition:
    word: str
    tier: int | None
    """None for a word that is not in the list."""
    senses: list[Sense]
    suggestions: list[str]
    """For a word that is not in the list, the likeliest that are one slip away."""
    no_meaning: NoMeaning | None = None
    """None if there are senses, or if it is no word here."""
    ruling: HouseRuling | None = None
    language: Language = EN

    @property
    def playable(self) -> bool:
        return self.ruling is HouseRuling.ALLOWED if self.ruling else self.tier is not None

    @property
    def familiarity(self) -> str | None:
        if self.tier is None:
            return None
        names = ((COMMON, "common"), (FAMILIAR, "familiar"), (STANDARD, "standard"))
        return next((name for tier, name in names if self.tier <= tier), "rare")

    @property
    def points(self) -> int:
        """On a 4x4 board, where a word under three letters scores nothing."""
        scoring = dice_set(DEFAULT_DICE).scoring
        scores = self.playable and len(self.word) >= scoring.min_length
        return scoring.points(self.word) if scores else 0

    @property
    def tile_score(self) -> int:
        """In English, the only language whose tile values are known."""
        return tile_score(self.word) if self.playable and self.language.has_tile_values else 0


def wiktionary_url(word: str, language: Language) -> str:
    """For a word as it is spelt: in the reader's own edition if it is a word of their language.

    The English edition has the most inflected forms of other languages, so it serves for the rest.
    """
    page = quote(word, safe="")
    if SOURCE != language.code == (spoken(current_locale()) or SOURCE)[:2]:
        return f"https://{language.code}.wiktionary.org/wiki/{page}"
    with speaking(SOURCE):
        section = _SECTIONS.get(language.code, language.label)
    return f"https://en.wiktionary.org/wiki/{page}#{quote(section)}"


def headword(word: str, written: str, language: Language) -> str:
    """In capitals only in English: they would lose a German noun's own, and its ß."""
    return word.upper() if language.is_spelt_as_tiles else written


def wiktionary_title(typed: str, word: str, lexicon: Lexicon) -> str:
    """What to look up. CÔTE and CÔTÉ are the same tiles, so accents that were typed decide."""
    language, listed = lexicon.language, lexicon.spelling(word)
    if language.is_spelt_as_tiles:
        return listed
    typed = _without_grammar(typed, language)
    written = split_words(typed)[0]
    is_as_listed = written in (word, listed.lower())
    title = listed if is_as_listed else written
    # Only a pack knows which words are nouns, and a user's list is all in lower case.
    is_case_known = is_as_listed and isinstance(lexicon, PackLexicon) and word in lexicon
    if is_case_known or not list_terms(language).capitalises_nouns:
        return title
    return title.capitalize() if typed.istitle() or listed.istitle() else title


def _without_grammar(typed: str, language: Language) -> str:
    """A learner looks up `der Hund, -e` or `l'eau`."""
    written = as_written(typed, language)
    entry, _, rest = written.partition(",")
    word, had_grammar = headword_of(entry, language)
    is_entry = is_grammar(rest, language) and (had_grammar or bool(rest.strip()))
    return word if is_entry and not language.is_default else written


def parse_word(text: str, lexicon: Lexicon) -> str:
    """One word as typed. A slur is refused without being repeated."""
    language = lexicon.language
    words = split_words(_without_grammar(text, language))
    if len(words) != 1:
        raise Refusal(
            tr("Type one word to look up, such as {example}.", example="QUIXOTIC")
            if language.has_examples
            else tr("Type one word to look up.")
        )
    word = words[0] if words[0] in lexicon else language.fold(words[0])
    if len(word) > MAX_WORD:
        raise Refusal(
            tr("A word has at most {most} letters, not {given}.", most=MAX_WORD, given=len(word))
        )
    if not word.isalpha():
        odd = next((symbol for symbol in word if not symbol.isalpha()), words[0])
        raise Refusal(
            tr(
                "{symbol} is not a letter, and playable words have only letters.",
                symbol=quoted(odd),
            )
        )
    if is_slur(word, language):
        raise Refusal(tr("That word is not playable, and I do not define it."))
    return word


def define(
    word: str, lexicon: Lexicon, wordnet: WordNet | None, house: HouseRules = _NO_HOUSE_RULES
) -> Definition:
    """Describe a word from `parse_word`. Only an English one has senses: PAN is not a pot."""
    tier, language = lexicon.tier(word), lexicon.language
    is_word = tier is not None or word in house.allowed
    senses = wordnet.senses(word) if wordnet and language.has_meanings else []
    # The rules for endings would take RUNING for a form of RUN.
    senses = [sense for sense in senses if is_word or sense.lemma == word]
    return Definition(
        word=word,
        tier=tier,
        senses=senses,
        suggestions=[] if is_word else _one_slip_away(word, lexicon, house),
        no_meaning=_why_no_meaning(word, wordnet, language) if is_word and not senses else None,
        ruling=_ruling(word, lexicon, house),
        language=language,
    )


def _why_no_meaning(word: str, wordnet: WordNet | None, language: Language) -> NoMeaning:
    if not language.has_meanings:
        return NoMeaning.NOT_ENGLISH
    if wordnet is None:
        return NoMeaning.NO_WORDNET
    return NoMeaning.WITHHELD if wordnet.lists(word) else NoMeaning.NOT_IN_WORDNET


def _ruling(word: str, lexicon: Lexicon, house: HouseRules) -> HouseRuling | None:
    if word not in lexicon:
        return HouseRuling.ALLOWED if word in house.allowed else None
    if house.permits(word, lexicon):
        return None
    if word in house.banned:
        return HouseRuling.BANNED
    is_too_vulgar = is_vulgar(word, lexicon.language) and not house.vulgar_words
    return HouseRuling.VULGAR if is_too_vulgar else HouseRuling.RARE


def complete(
    text: str, lexicon: Lexicon, limit: int, house: HouseRules = _NO_HOUSE_RULES
) -> list[str]:
    """Words that begin with the text: itself, the server's own, the best known and shortest."""
    prefix = lexicon.language.fold("".join(split_words(_without_grammar(text, lexicon.language))))
    if not prefix:
        return []
    own = sorted(word for word in house.allowed if word.startswith(prefix))
    first = dict.fromkeys([prefix, *own] if prefix in lexicon else own)
    ranked = chain(first, (word for word in _beginning(prefix, lexicon) if word not in first))
    fit = (word for word in ranked if word not in lexicon.blocked and house.permits(word, lexicon))
    return list(islice(fit, limit))


def _beginning(prefix: str, lexicon: Lexicon) -> Iterator[str]:
    """A tier at a time, since one letter may begin 200,000 words and few of them are read."""
    words, first = lexicon.ordered, bisect_left(lexicon.ordered, prefix)
    tiers = lexicon.tiers[first : bisect_left(words, prefix + "\U0010ffff", first)]
    for tier in sorted(set(tiers)):
        places = re.finditer(re.escape(bytes([tier])), tiers)
        yield from sorted((words[first + place.start()] for place in places), key=len)


def _one_slip_away(word: str, lexicon: Lexicon, house: HouseRules) -> list[str]:
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    slips = {*swaps, *one_letter_away(word, lexicon.alphabet)}
    words = (s for s in slips - lexicon.blocked if s in lexicon or s in house.allowed)
    known = sorted((lexicon.tier(s) or 0, s) for s in words if house.permits(s, lexicon))
    return [slip for _, slip in known[:MAX_SUGGESTIONS]]
