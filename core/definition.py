"""What there is to say about one word."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from urllib.parse import quote

from core._offensive import is_slur, is_vulgar
from core._speech import SOURCE, current_locale, speaking, spoken
from core.dice import DEFAULT_DICE, dice_set
from core.errors import Refusal, quoted
from core.language import EN, Language
from core.lexicon import COMMON, FAMILIAR, STANDARD, Lexicon
from core.rack.values import tile_score
from core.referee import HouseRules
from core.text import split_words, without_accents
from core.wordnet import Sense, WordNet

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
        return tile_score(self.word) if self.playable else 0


def wiktionary_url(word: str, language: Language = EN) -> str:
    """For a word as it is spelt: in the reader's own edition if it is a word of their language.

    The English edition has the most inflected forms of other languages, so it serves for the rest.
    """
    page = quote(word, safe="")
    if language != EN and (spoken(current_locale()) or SOURCE)[:2] == language.code:
        return f"https://{language.code}.wiktionary.org/wiki/{page}"
    with speaking(SOURCE):
        section = _SECTIONS.get(language.code, language.label)
    return f"https://en.wiktionary.org/wiki/{page}#{quote(section)}"


def parse_word(text: str, lexicon: Lexicon) -> str:
    """One word as typed. A slur is refused without being repeated."""
    words = split_words(text)
    if len(words) != 1:
        raise Refusal("Type one word to look up, such as QUIXOTIC.")
    word = words[0] if words[0] in lexicon else without_accents(words[0])
    if len(word) > MAX_WORD:
        raise Refusal(f"A word has at most {MAX_WORD} letters, not {len(word)}.")
    for symbol in word:
        if not symbol.isalpha():
            raise Refusal(
                f"{quoted(symbol)} is not a letter, and playable words have only letters."
            )
    if is_slur(word):
        raise Refusal("That word is not playable, and I do not define it.")
    return word


def define(
    word: str, lexicon: Lexicon, wordnet: WordNet | None, house: HouseRules = _NO_HOUSE_RULES
) -> Definition:
    """Describe a word from `parse_word`."""
    tier = lexicon.tier(word)
    is_word = tier is not None or word in house.allowed
    # The rules for endings would take RUNING for a form of RUN.
    senses = [s for s in wordnet.senses(word) if is_word or s.lemma == word] if wordnet else []
    return Definition(
        word=word,
        tier=tier,
        senses=senses,
        suggestions=[] if is_word else _one_slip_away(word, lexicon, house),
        no_meaning=_why_no_meaning(word, wordnet) if is_word and not senses else None,
        ruling=_ruling(word, lexicon, house),
    )


def _why_no_meaning(word: str, wordnet: WordNet | None) -> NoMeaning:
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
    return HouseRuling.VULGAR if is_vulgar(word) and not house.vulgar_words else HouseRuling.RARE


def complete(
    text: str, lexicon: Lexicon, limit: int, house: HouseRules = _NO_HOUSE_RULES
) -> list[str]:
    """Words that begin with the text: itself, the server's own, the best known and shortest."""
    prefix = without_accents("".join(split_words(text)))
    if not prefix:
        return []
    words, first = lexicon.ordered, bisect_left(lexicon.ordered, prefix)
    stop = bisect_left(words, prefix + "\U0010ffff", first)
    places = [at for at in range(first, stop) if lexicon.tiers[at] <= COMMON]
    if len(places) < limit:
        places = list(range(first, stop))
    places.sort(key=lambda at: (lexicon.tiers[at], len(words[at])))
    exact = [prefix] if prefix in lexicon else []
    own = sorted(word for word in house.allowed if word.startswith(prefix))
    ranked = dict.fromkeys(exact + own + [words[at] for at in places])
    fit = (word for word in ranked if word not in lexicon.blocked and house.permits(word, lexicon))
    return list(islice(fit, limit))


def _one_slip_away(word: str, lexicon: Lexicon, house: HouseRules) -> list[str]:
    slips = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        for letter in lexicon.alphabet:
            slips |= {head + letter + tail, head + letter + tail[1:]}
    words = (s for s in slips - lexicon.blocked if s in lexicon or s in house.allowed)
    known = sorted((lexicon.tier(s) or 0, s) for s in words if house.permits(s, lexicon))
    return [slip for _, slip in known[:MAX_SUGGESTIONS]]
