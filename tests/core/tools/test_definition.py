"""Definitions, on a small WordNet of our own and on the host's if it has one."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.games.shared.referee import HouseRules
from core.language import EN
from core.language.offensive import is_slur
from core.lexicon import FAMILIAR
from core.tools.define.definition import HouseRuling, NoMeaning, complete, define, parse_word
from core.tools.define.wordnet import Sense, find_wordnet
from tests.support.small_wordnet import write_wordnet

needs_wordnet = pytest.mark.skipif(not find_wordnet(), reason="WordNet is not installed")


@pytest.fixture
def wordnet(tmp_path):
    write_wordnet(tmp_path / "dict")
    return find_wordnet(tmp_path)


@pytest.mark.parametrize(
    ("word", "lemmas"),
    [
        ("geese", ["goose"]),
        ("bushes", ["bush"]),
        ("hoped", ["hope"]),
        ("hopping", ["hop"]),
        ("happiest", ["happy"]),
        ("happily", ["happy"]),
        ("saw", ["see", "saw"]),
        ("soon", ["soon"]),
        ("goo", []),
        ("aaa", []),
        ("zzz", []),
    ],
)
def test_inflections_resolve_with_the_commonest_use_first(wordnet, word, lemmas):
    assert [sense.lemma for sense in wordnet.senses(word)] == lemmas


def test_an_example_is_kept_only_if_it_uses_the_word(wordnet):
    assert wordnet.senses("goose") == [
        Sense("goose", "noun", "a honking water bird", "a goose crossed the road")
    ]
    assert wordnet.senses("bush") == [
        Sense("bush", "noun", "a low woody plant; bigger than a herb")
    ]


def test_a_short_meaning_is_one_clause_of_the_word_itself(wordnet):
    assert wordnet.short_meaning("bushes") == "a low woody plant"
    assert wordnet.short_meaning("happily") is None


def test_insults_are_left_out_and_blocked_words_masked(wordnet):
    assert [sense.meaning for sense in wordnet.senses("fairy")] == ["a tiny winged being"]
    assert [sense.meaning for sense in wordnet.senses("frog")] == ["a pond animal"]
    assert wordnet.senses("dam") == [Sense("dam", "noun", "a […] across a river, to water an […]")]
    assert wordnet.senses("dyke") == wordnet.senses("dikes") == []
    assert wordnet.short_meaning("ass") == "a small relative of the horse"


def test_a_wrong_or_damaged_folder_is_refused(tmp_path, wordnet):
    with pytest.raises(Refusal, match="not a WordNet folder"):
        find_wordnet(tmp_path / "elsewhere")
    (wordnet.folder / "data.noun").write_text("")
    with pytest.raises(Refusal, match="cannot be read"):
        wordnet.senses("goose")


@needs_wordnet
def test_the_real_wordnet_defines_most_familiar_words(lexicon):
    wordnet = find_wordnet()
    assert [wordnet.senses(w)[0].lemma for w in ("geese", "was", "happier")] == [
        "goose",
        "be",
        "happy",
    ]
    sample = Random(1).sample(lexicon.offered(FAMILIAR), 300)
    assert sum(bool(wordnet.senses(word)) for word in sample) > 270


@needs_wordnet
@pytest.mark.parametrize("word", ["come", "relation", "sod", "tart", "screw", "cracker", "kid"])
def test_an_everyday_word_has_only_clean_meanings(word):
    shown = " ".join(sense.meaning for sense in find_wordnet().senses(word))
    assert shown
    assert not re.search("…|sexual|genital|copulation|White", shown)


@needs_wordnet
@pytest.mark.parametrize(
    ("word", "meant", "not_meant"),
    [
        ("dog", ["genus Canis"], "unattractive"),
        ("mouse", ["rodents", "electronic device"], "bruise"),
        ("saw", ["by sight", "toothed blade"], "saying"),
        ("cow", ["cattle"], "unpleasant"),
        ("frog", ["amphibians"], "French"),
        ("bat", ["mammal", "club"], "wink"),
        ("mole", ["burrowing"], "spy"),
        ("bug", ["insect", "computer program"], "life form"),
        ("gay", ["merriment", "homosexual"], "offensive"),
        ("celibate", ["abstaining"], "…"),
    ],
)
def test_the_senses_are_those_that_people_mean(word, meant, not_meant):
    shown = " ".join(sense.meaning for sense in find_wordnet().senses(word))
    assert [part for part in meant if part not in shown] == []
    assert not_meant not in shown


@needs_wordnet
def test_no_word_shows_an_insult_however_many_senses_are_asked_for():
    insult = re.compile(
        "(obscene|offensive|disparaging|derogatory|insulting) (term|name|word)s? (for|of)"
        "|ethnic slur|(unattractive|unpleasant|ugly) [a-z -]*(girl|woman)|subnormal intell"
    )
    wordnet, risky = find_wordnet(), set()
    with (wordnet.folder / "data.noun").open() as data:
        for fields, _, gloss in (line.partition("|") for line in data):
            if insult.search(gloss.partition('"')[0]):
                names = fields.split()
                risky.update(names[4 : 4 + 2 * int(names[3], 16) : 2])
    assert {"dog", "tool", "fairy"} <= risky
    shown = [sense for word in risky for sense in wordnet.senses(word, 50)]
    assert [sense for sense in shown if insult.search(sense.meaning)] == []


def test_a_word_with_no_meaning_has_the_reason(lexicon, wordnet):
    assert define("emoji", lexicon, wordnet).no_meaning is NoMeaning.NOT_IN_WORDNET
    assert define("goose", lexicon, None).no_meaning is NoMeaning.NO_WORDNET
    assert define("frump", lexicon, wordnet).no_meaning is NoMeaning.WITHHELD
    assert define("goose", lexicon, wordnet).no_meaning is None
    assert define("gooose", lexicon, wordnet).no_meaning is None


@pytest.mark.parametrize(
    ("word", "house", "ruling"),
    [
        ("cat", HouseRules(banned=frozenset({"cat"})), HouseRuling.BANNED),
        ("aal", HouseRules(rare_words=False), HouseRuling.RARE),
        ("shit", HouseRules(vulgar_words=False), HouseRuling.VULGAR),
        ("zorp", HouseRules(allowed=frozenset({"zorp"})), HouseRuling.ALLOWED),
        ("aal", HouseRules(rare_words=False, allowed=frozenset({"aal"})), None),
    ],
)
def test_a_definition_agrees_with_the_servers_rules(lexicon, word, house, ruling):
    entry = define(word, lexicon, None, house)
    assert entry.ruling is ruling
    assert entry.playable == bool(entry.points) == house.permits(word, lexicon)
    assert not entry.suggestions


def test_suggestions_and_completions_follow_the_servers_rules(lexicon):
    house = HouseRules(allowed=frozenset({"recieved"}), banned=frozenset({"receive"}))
    suggestions = define("recieve", lexicon, None, house).suggestions
    assert (suggestions[0], "receive" in suggestions) == ("recieved", False)
    completions = complete("rec", lexicon, 500, house)
    assert (completions[1], "receive" in completions) == ("recieved", False)


@needs_wordnet
def test_no_real_gloss_shows_a_slur():
    wordnet, risky = find_wordnet(), set()
    with (wordnet.folder / "data.noun").open() as data:
        slurs = {word for word in EN.blocklist if is_slur(word, EN)}
        for fields, _, gloss in (line.partition("|") for line in data):
            if not slurs.isdisjoint(gloss.lower().split()):
                risky.add(fields.split()[4])
    shown = " ".join(str(sense) for word in risky for sense in wordnet.senses(word, 20))
    assert "[…]" in shown
    assert slurs.isdisjoint(re.findall("[a-z]+", shown.lower()))


def test_a_word_has_its_familiarity_and_scores(lexicon):
    quiz, ox = define("quiz", lexicon, None), define("ox", lexicon, None)
    assert (quiz.playable, quiz.familiarity, quiz.points, quiz.tile_score) == (
        True,
        "common",
        1,
        22,
    )
    assert (ox.playable, ox.points, ox.tile_score) == (True, 0, 9)
    assert define("aal", lexicon, None).familiarity == "rare"


def test_a_slip_gets_suggestions_but_never_a_blocked_one(lexicon):
    entry = define("recieve", lexicon, None)
    assert not entry.playable
    assert "receive" in entry.suggestions
    assert define("bullshti", lexicon, None).suggestions == []


@given(prefix=st.text("abcfhistu", min_size=1, max_size=4))
def test_completions_are_words_with_that_beginning(lexicon, prefix):
    words = complete(prefix.upper(), lexicon, 25)
    assert len(set(words)) == len(words) <= 25
    assert all(word.startswith(prefix) and lexicon.offers(word) for word in words)
    assert not lexicon.offers(prefix) or words[0] == prefix


@given(text=st.text())
def test_any_text_is_one_word_or_refused(lexicon, text):
    with suppress(Refusal):
        assert parse_word(text, lexicon).isalpha()
