"""Making a language's dice from its letter frequencies, and learning what a lively board is."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

from core.board import BLOCKED
from core.dice import DiceSet, dice_sets
from core.lexicon import FAMILIAR, Lexicon
from core.solver import solve

FACES = 6
COUNTED_LENGTHS = range(3, 8)
"""Those of most finds. Longer words would fill the dice with the letters of their endings."""
EVERYDAY_SHARE = 1 / 1500
"""A letter this frequent gets a face, as J, Qu and Z do in English. Else no board holds AÑO."""
SAMPLE_ROLLS = 150
LIVELY_SHARE = 0.35
WITH_THE_LONG_WORD = 0.4


def make_dice(lexicon: Lexicon) -> dict[str, Any]:
    """The `dice` fact of a pack: a set for each English one, the same at every build."""
    language = lexicon.language
    familiar = Lexicon.from_words(lexicon.offered(FAMILIAR), language)
    counted = [language.tiles(word) for word in familiar.ordered if len(word) in COUNTED_LENGTHS]
    halves = {digraph[0] for digraph in language.digraphs}
    tiles = Counter(tile for word in counted for tile in word if tile not in halves)
    pairs = Counter(a + b for word in counted for a, b in pairwise(word) if len(a + b) == 2)
    sets = {}
    for name, english in dice_sets().items():
        random = Random(f"{language.code} {name}")
        dice = _faces(english, tiles, pairs, language.vowels, random)
        sets[name] = {"dice": dice, **_liveliness(replace(english, dice=dice), familiar, random)}
    return sets


def _faces(
    english: DiceSet, tiles: Counter[str], pairs: Counter[str], vowels: str, random: Random
) -> tuple[tuple[str, ...], ...]:
    special = []
    for die in english.dice:
        if blocked := die.count(BLOCKED):
            commonest = [tile for tile, _ in tiles.most_common() if tile in vowels]
            special.append((*commonest[: FACES - blocked], *[BLOCKED] * blocked))
        elif all(len(face) == 2 for face in die):
            special.append(tuple(pair for pair, _ in pairs.most_common(FACES)))
    count = len(english.dice) - len(special)
    faces = _shared_out(tiles, count * FACES)
    # A letter's faces share as few dice as half their number, so no board is flooded with it.
    runs = [[tile] * min(2, left) for tile, n in faces.items() for left in range(n, 0, -2)]
    random.shuffle(runs)
    runs.sort(key=lambda run: run[0] in vowels)  # Dice of vowels keep their number steady.
    row = [face for run in runs for face in run]
    return (*(tuple(sorted(row[at : at + FACES])) for at in range(0, len(row), FACES)), *special)


def _shared_out(tiles: Counter[str], faces: int) -> Counter[str]:
    """One for each everyday letter, and the rest in proportion, by Sainte-Laguë's method."""
    least = tiles.total() * EVERYDAY_SHARE
    shares = Counter(tile for tile, times in tiles.most_common() if times >= least)
    for _ in range(faces - len(shares)):
        shares[max(tiles, key=lambda tile: tiles[tile] / (2 * shares[tile] + 1))] += 1
    return shares


def _liveliness(dice: DiceSet, familiar: Lexicon, random: Random) -> dict[str, Any]:
    """The richer rolls, in a band as wide as the English one, and a length that many reach."""
    rolls = (dice.roll(random) for _ in range(SAMPLE_ROLLS))
    found = sorted((solve(board, familiar, dice.scoring.min_length) for board in rolls), key=len)
    lively = found[-round(SAMPLE_ROLLS * LIVELY_SHARE) :]
    least, english = max(1, len(lively[0])), dice.familiar_words
    longest = sorted((max(map(len, words), default=0) for words in lively), reverse=True)
    return {
        "familiar_words": [least, least * english[-1] // english[0]],
        "long_word": min(dice.long_word, longest[round(len(lively) * WITH_THE_LONG_WORD)]),
    }
