"""What a player may write, and how meanings are put to the vote."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from random import Random

from core.errors import Refusal
from core.games.bluff.rules import MOST_CHARACTERS, Bluff, Hand
from core.i18n import tr
from core.language import Language
from core.language.offensive import name_holds_a_slur

_WORD = re.compile(r"[^\W\d_]+")
_SPELT_OUT = re.compile(r"\b\w(?:\W+\w\b){2,}")
_DISGUISED = re.compile(r"[\w@$]+(?:[!*|]+[\w@$]+)*")
_MEASURE = re.compile(r"\d{2,}[^\W\d]{1,2}")
"""Such as the 45s in a jukebox."""
_STAND_INS = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "@": "a", "$": "s"}
_STAND_INS |= {"!": "i", "|": "il", "*": "aeiou"}
_MOST_READINGS = 32
_OPENING = re.compile(r"^(?:(?:noun|verb|adj|adjective|n|v) )?(?:(?:an?|the|to) )?")


def read_meaning(typed: str, language: Language) -> str:
    meaning = " ".join(typed.split())
    if len(meaning) > MOST_CHARACTERS:
        raise Refusal(tr("A meaning has at most {most} characters.", most=MOST_CHARACTERS))
    folded = language.fold(meaning)
    if not (words := _WORD.findall(folded)):
        raise Refusal(tr("Write the meaning in words."))
    words += ("".join(_WORD.findall(run)) for run in _SPELT_OUT.findall(folded))
    words += (word for run in _DISGUISED.findall(folded) for word in _readings(run))
    if any(_is_blocked(word, language) for word in words):
        raise Refusal(tr("That has a word that I do not post: write another meaning."))
    return meaning


def _readings(run: str) -> Iterator[str]:
    """With letters for the digits and signs that stand in for them, unless it is a mere number."""
    if _WORD.search(run) and not _MEASURE.fullmatch(run):
        choices = (_STAND_INS.get(symbol, symbol) for symbol in run)
        yield from map("".join, islice(product(*choices), _MOST_READINGS))


def _is_blocked(word: str, language: Language) -> bool:
    is_unknown = word not in language.lexicon_or_empty
    return word in language.blocklist or (is_unknown and name_holds_a_slur(word, language))


def as_choice(meaning: str, bluff: Bluff) -> str:
    """Beside a true meaning, all lose the capitals, punctuation and openings that would tell."""
    if bluff.truth is None:
        return meaning
    words = re.findall(r"[^\W_]+(?:['-][^\W_]+)*", meaning.lower().replace("’", "'"))
    return _OPENING.sub("", " ".join(words))


def number_choices(
    bluff: Bluff, hands: Sequence[Hand], random: Random
) -> tuple[dict[int, int], int | None]:
    """Each writer's number in the vote, and the true meaning's."""
    texts = {h.user_id: as_choice(h.meaning, bluff).casefold() for h in hands if h.meaning}
    truth = as_choice(bluff.truth, bluff) if bluff.truth else None
    distinct = sorted({*texts.values(), *filter(None, [truth])})
    order = random.sample(distinct, len(distinct))
    numbers = {user_id: order.index(text) + 1 for user_id, text in texts.items()}
    return numbers, order.index(truth) + 1 if truth else None


def choices(bluff: Bluff, hands: Sequence[Hand]) -> dict[int, str]:
    """By number, without any that has been removed."""
    texts = {hand.choice: hand.meaning for hand in reversed(hands) if hand.choice and hand.meaning}
    if bluff.true_choice and bluff.truth:
        texts[bluff.true_choice] = bluff.truth
    return {number: as_choice(texts[number], bluff) for number in sorted(texts)}
