"""What there is to say about one word."""

from bisect import bisect_left
from dataclasses import dataclass
from urllib.parse import quote

from core.dice import DEFAULT_DICE, dice_set
from core.errors import Refusal, quoted
from core.lexicon import COMMON, FAMILIAR, STANDARD, Lexicon, is_slur
from core.rack.values import tile_score
from core.text import split_words, without_accents
from core.wordnet import Sense, WordNet

MAX_WORD = 45
MAX_SUGGESTIONS = 5


@dataclass(frozen=True, slots=True)
class Definition:
    word: str
    tier: int | None
    """None for a word that is not in the list."""
    senses: list[Sense]
    suggestions: list[str]
    """For a word that is not in the list, the likeliest that are one slip away."""

    @property
    def playable(self) -> bool:
        return self.tier is not None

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


def wiktionary_url(word: str) -> str:
    return f"https://en.wiktionary.org/wiki/{quote(word, safe='')}#English"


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


def define(word: str, lexicon: Lexicon, wordnet: WordNet | None) -> Definition:
    """Describe a word from `parse_word`."""
    tier = lexicon.tier(word)
    senses = wordnet.senses(word) if wordnet else []
    return Definition(
        word=word,
        tier=tier,
        # The rules for endings would take RUNING for a form of RUN.
        senses=[sense for sense in senses if tier is not None or sense.lemma == word],
        suggestions=_one_slip_away(word, lexicon) if tier is None else [],
    )


def complete(text: str, lexicon: Lexicon, limit: int) -> list[str]:
    """Words that begin with the text: itself, then the best known and shortest."""
    prefix = without_accents("".join(split_words(text)))
    if not prefix:
        return []
    words, first = lexicon.words, bisect_left(lexicon.words, prefix)
    stop = bisect_left(words, prefix + "\U0010ffff", first)
    places = [at for at in range(first, stop) if lexicon.tiers[at] <= COMMON]
    if len(places) < limit:
        places = list(range(first, stop))
    places.sort(key=lambda at: (lexicon.tiers[at], len(words[at])))
    exact = [prefix] if prefix in lexicon else []
    ranked = dict.fromkeys(exact + [words[at] for at in places])
    return [word for word in ranked if word not in lexicon.blocked][:limit]


def _one_slip_away(word: str, lexicon: Lexicon) -> list[str]:
    slips = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        for letter in lexicon.alphabet:
            slips |= {head + letter + tail, head + letter + tail[1:]}
    known = sorted((lexicon.tier(slip) or 0, slip) for slip in slips if lexicon.offers(slip))
    return [slip for _, slip in known[:MAX_SUGGESTIONS]]
