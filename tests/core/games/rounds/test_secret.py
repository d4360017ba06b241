"""An innocent question seldom costs anything while a scramble is open."""

from random import Random

import pytest

from bot.tools.rack import search_page
from core.games.rounds.scramble import RACK_SIZE, deal_rack
from core.games.rounds.secret import SecretAnagram
from core.games.shared.letter_words import rack_words
from core.lexicon import FAMILIAR
from core.tools.rack import Order, Query
from core.tools.rack.notation import Rack


@pytest.mark.parametrize("known", [2, 3])
def test_few_crosswords_are_refused_or_count_as_help(lexicon, known):
    random = Random(known)
    scrambles = [
        SecretAnagram(frozenset(w for w in rack_words(rack, lexicon, 3) if len(w) == RACK_SIZE))
        for rack in [deal_rack(lexicon, 3, random) for _ in range(30)]
    ]
    words = random.sample(lexicon.ordered, 8000)
    refused, helped = [], []
    for word in [w for w in words if lexicon.offers(w, FAMILIAR) and 3 < len(w) < 10][:400]:
        kept = random.sample(range(len(word)), known)
        pattern = "".join(letter if at in kept else "." for at, letter in enumerate(word))
        _, lookup = search_page(Query(Rack(""), pattern=pattern), Order.LENGTH, 0)
        refused += [scramble.is_given_away_by(lookup) for scramble in scrambles]
        helped += [scramble.is_helped_by(lookup) for scramble in scrambles]
    assert sum(refused) < len(refused) / 50  # About 1%, and from 0.7% to 1.4% by the sample.
    assert sum(helped) < len(helped) / 100
