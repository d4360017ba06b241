"""The word to be explained: a made-up one, or a rare real one with its meaning."""

import re
from collections.abc import Container
from random import Random

from core.games.bluff.rules import MOST_CHARACTERS
from core.language import Language
from core.lexicon import FAMILIAR, STANDARD, Lexicon
from core.tools.define.word_forms import PARTS
from core.tools.define.wordnet import WordNet
from core.tools.define.wordnet_files import WordNetFiles
from core.tools.invent import Style, inventor
from core.tools.invent.decency import is_offensive
from core.tools.invent.spelling import written

_LENGTHS = range(5, 11)
_INVENTIONS = 8
_MOST_DRAWS = 20_000
_CLUE = 4
_AS_A_PLAYER_WRITES = re.compile(r"[a-z]{1,11}(?: [a-z]{1,11}){3,10}")
"""A short phrase of short words, with no names, figures, brackets or lists."""
_DICTIONARY_TALK = re.compile(
    r"\b(any of|relating|pertaining|especially|usually|various|genus|family|characterized"
    r"|resembling|consisting|having|term|drug|sex\w*|organism|bacteri\w*|(and|or)\b.*\b(and|or))\b"
)
"""WordNet writes a list with no commas, as no player would."""
_SCIENCES = {"01", "08", "19", "20", "22", "23", "25", "26", "27"}
"""WordNet's classes for the body, plants, diseases, substances and the like."""


def coin(language: Language, used: Container[str], random: Random) -> str:
    """As its language would write it."""
    made = inventor(language.lexicon, style=Style.FRESH).invent(random, _INVENTIONS)
    words = (written(tiles, language.lexicon) for tiles in made)
    return min(words, key=lambda word: (word in used, len(word) not in _LENGTHS))


def rare_word(
    lexicon: Lexicon, wordnet: WordNet, used: Container[str], random: Random
) -> tuple[str, str] | None:
    """With its meaning. None if no word has one that could pass for a bluff."""
    for _ in range(_MOST_DRAWS):
        word = random.choice(lexicon.ordered)
        is_rare = lexicon.offers(word) and not lexicon.offers(word, STANDARD)
        if is_rare and word not in used and _looks_strange(word, lexicon):
            meaning = _plain_meaning(word, wordnet)
            if meaning and not _gives_away(meaning, word):
                return word, meaning
    return None


def _plain_meaning(word: str, wordnet: WordNet) -> str | None:
    """Its only one, or a bluff could be true as well."""
    files = WordNetFiles(wordnet.folder)
    synsets = [synset for part in PARTS for synset in files.synsets(word, part)]
    if len(synsets) != 1 or synsets[0].topic in _SCIENCES:
        return None
    senses = wordnet.senses(word)
    meaning = senses[0].short if len(senses) == 1 and senses[0].lemma == word else ""
    is_plain = _AS_A_PLAYER_WRITES.fullmatch(meaning) and not _DICTIONARY_TALK.search(meaning)
    return meaning if is_plain and len(meaning) <= MOST_CHARACTERS else None


def _looks_strange(word: str, lexicon: Lexicon) -> bool:
    """It neither starts nor ends with a better-known word, and has no rude one inside."""
    parts = (part for cut in range(_CLUE, len(word)) for part in (word[:cut], word[-cut:]))
    return (
        len(word) in _LENGTHS
        and not any(lexicon.offers(part, FAMILIAR) for part in parts)
        and not is_offensive(word, language=lexicon.language)
    )


def _gives_away(meaning: str, word: str) -> bool:
    return any(word[at : at + _CLUE] in meaning for at in range(len(word) - _CLUE + 1))
