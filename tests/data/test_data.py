"""The shipped word list, blocklist and dice."""

import pytest

import data
from core.dice import dice_sets
from core.language import EN
from core.lexicon import COMMON, FAMILIAR
from data.build_words import DEBIAN_SCOWL, build


def test_the_list_is_sorted_plain_and_whole(lexicon):
    assert lexicon.words == sorted(set(lexicon.words))
    assert len(lexicon.tiers) == len(lexicon) > 250_000
    assert all(word.isascii() and word.isalpha() and word.islower() for word in lexicon.words)


def test_it_has_every_dialect_and_recent_words_but_no_units(lexicon):
    assert all(word in lexicon for word in ("colour", "color", "cafe", "app", "wifi", "qat"))
    assert not any(word in lexicon for word in ("ls", "kb", "hhd", "london", "cat's"))


def test_variant_spellings_are_not_familiar(lexicon):
    assert lexicon.offers("night", COMMON)
    assert min(lexicon.tier("nite"), lexicon.tier("altho")) >= 60 > FAMILIAR


def test_slurs_are_absent_and_other_listed_words_are_never_offered(lexicon):
    assert set(EN.blocklist.values()) == {"slur", "vulgar", "sensitive"}
    assert not [w for w, label in EN.blocklist.items() if label == "slur" and w in lexicon]
    assert "shit" in lexicon
    assert not EN.blocklist.keys() & lexicon.offered()


def test_each_dice_set_fills_its_board_with_six_sided_dice():
    for dice in dice_sets().values():
        assert [len(die) for die in dice.dice] == [6] * dice.size**2


@pytest.mark.skipif(not DEBIAN_SCOWL.is_dir(), reason="needs Debian's scowl package")
def test_the_list_is_what_its_script_builds():
    assert (
        set(build(DEBIAN_SCOWL).splitlines()) ^ set(data.read_text("words.tsv").splitlines())
        == set()
    )
