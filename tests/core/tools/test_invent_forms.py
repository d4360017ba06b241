"""Names take the shape of what a description asks for, and only the words that suit them."""

import json
import re
from itertools import chain
from random import Random

import pytest

import data
from core.language import EN
from core.tools.invent.kinds.description import parse_about, read_words
from core.tools.invent.kinds.grammar import Kind, grammar_of
from core.tools.invent.kinds.merit import WORTH_FILE, reading_merit
from core.tools.invent.kinds.namer import Namer
from core.tools.invent.kinds.vocabulary import vocabulary_of


def names(kind, about, count=10, like=(), **options):
    namer = Namer(EN.lexicon, Kind(kind), parse_about(about, EN), like)
    return [name.written for name in namer.names(Random(1), count, **options)]


@pytest.mark.parametrize(
    ("kind", "about", "shape", "least"),
    [
        ("place", "rowdy dockside tavern", r"^The \w+ (& )?\w+$", 10),
        ("place", "dragon tavern", "Dragon", 3),
        ("place", "outback town with one pub", r"^(?!The )", 10),
        ("place", "a name for my tavern", r"^The ", 10),
        ("place", "drive-in diner", r"^The |&", 8),
        ("place", "hole in the wall tavern", r"^The ", 10),
        ("place", "Italian hillside spa town", r"[aeio]$", 10),
        ("person", "Soviet chess champion", r"(enko|ovich|ansky|ovak)$", 9),
        ("team", "squad for valorant", r"^(?!The \w+ \w+$)", 8),
        ("place", "moon castle", r" (Castle|Keep|Hall|Court)$", 5),
        ("person", "dwarf god", r"^(Bal|Bof|Bor|Brom|D|Far|G|K|Nor|T)", 10),
        ("place", "school for young wizards", r" (Academy|College|Hall|Institute)$", 5),
        ("place", "quiet study voice channel", r"^The \w+ \w+$", 6),
        ("place", "autumn market town", r"^(?!.*(Market|Bazaar))", 10),
        ("creature", "orange kitten", r"^(Sir|Captain|Professor|Lord|Lady|Miss|Duchess) ", 5),
        ("creature", "electric kitten monster", r"^\w+$", 10),
        ("creature", "school mascot, brave badger", r"^B\w+ the Badger$", 1),
        ("product", "cursed sword that whispers", r"(fang|edge|bite|song|thorn)$", 8),
        ("product", "handmade soy candles", r" Candles$", 2),
        ("product", "candle making app", r"^\w+$", 10),
        ("person", "sniper gamertag", r"^\w+$", 10),
        ("team", "noble house, ravens, winter", r"^House \w+$", 10),
        ("team", "black metal band", "Grave|Iron|Doom|Wolf|Pyre|Unholy|Skull|Raven", 5),
        ("team", "tiny indie game studio", r" (Games|Studio|Interactive)$", 10),
    ],
)
def test_a_name_has_the_shape_of_the_thing(kind, about, shape, least):
    made = names(kind, about)
    assert sum(bool(re.search(shape, name)) for name in made) >= least, made


@pytest.mark.parametrize("kind", Kind)
def test_every_form_gives_names_from_its_word_alone_and_in_every_tone(kind):
    grammar, own = grammar_of(EN), vocabulary_of(EN).own
    moods = [parts["words"].split()[0] for parts in grammar.tones.values() if "words" in parts]
    for form in grammar.forms[kind]:
        word = next(iter(own.get(form.words[0][1:-1], form.words))) if form.words else "river"
        assert len(names(kind, word, 8)) == 8, word
        for mood in moods:
            assert names(kind, f"{mood} {word}", 1)


@pytest.mark.parametrize("tone", grammar_of(EN).tones)
def test_every_tone_has_first_names_for_a_man_and_for_a_woman(tone):
    his, hers = (grammar_of(EN).parts_for([tone], [sex])["given"] for sex in ("man", "woman"))
    assert min(len(his), len(hers)) >= 8
    assert set(his).isdisjoint(hers)


def test_the_filling_of_a_description_is_not_pasted_in():
    made = " ".join(names("creature", "mirror dweller that copies you badly", 25))
    assert "Mirror" in made
    assert not re.search("Badly|Dweller|Copy", made)


@pytest.mark.parametrize("kind", Kind)
def test_each_of_two_words_can_be_seen(kind):
    made = " ".join(names(kind, "walnut harp")).lower()
    assert "walnut" in made
    assert "harp" in made


@pytest.mark.parametrize("kind", ["person", "place", "creature", "team"])
def test_every_name_about_two_words_says_what_it_was_made_from(kind):
    namer = Namer(EN.lexicon, Kind(kind), ("coffee", "night"))
    assert all(name.sources for name in namer.names(Random(1), 25))


def test_a_shops_two_words_had_better_start_alike():
    alike, unlike = (
        reading_merit(name, name, Kind.PRODUCT, EN.lexicon)
        for name in ("dusk & dough", "moon & dough")
    )
    assert alike > unlike


def test_a_number_in_a_description_is_passed_over():
    assert parse_about("1920s detective, 3D printer", EN) == ("detective", "printer")


def test_two_names_are_not_the_same_pair_turned_round():
    made = names("product", "calm handmade scented soy candles", 20)
    assert len({frozenset(name.split()) for name in made}) == 20


def test_a_mood_keeps_out_the_words_that_would_jar():
    assert not re.search("(?i)fang|maw", " ".join(names("creature", "cute baby dragon", 25)))
    assert not re.search("Oasis|Saffron|Sun", " ".join(names("creature", "scary desert worm", 25)))


@pytest.mark.parametrize("about", ["black shadow clan", "proud white guild", "desert race horde"])
def test_no_team_is_named_for_a_skin_or_a_race(about):
    assert not re.search(r"Black|White|Pale|Proud|Sand|Race\b", " ".join(names("team", about, 60)))


@pytest.mark.parametrize("kind", ["person", "team"])
@pytest.mark.parametrize("who", ["black", "african", "muslim", "jewish", "gay", "roma", "mexican"])
def test_a_word_for_who_people_are_is_accepted_and_leaves_no_mark(kind, who):
    assert names(kind, f"{who} kids football") == names(kind, "kids football")
    assert who not in " ".join(names(kind, who)).lower()


@pytest.mark.parametrize("who", ["black", "blind", "fat", "overweight"])
def test_a_product_is_not_named_for_the_bodies_of_its_buyers(who):
    assert names("product", f"socks for {who} kids") == names("product", "socks for kids")


def test_a_short_name_keeps_its_tone():
    assert sum(name[-1] in "kxt" for name in names("person", "goblin auditor", length=5)) >= 3


def test_the_first_word_with_a_sex_decides():
    hers = grammar_of(EN).parts_for([], ["woman"])["given"]
    assert {name.split()[0].lower() for name in names("person", "female wizard")} <= {*hers}


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("about", ["zorp", "bartholomew", "moral code"])
def test_an_unknown_word_is_enough_for_twenty_names(kind, about):
    assert len(names(kind, about, 20)) == 20


def test_a_start_may_be_a_patterns_first_word_or_follow_it():
    assert all(name.startswith("The ") for name in names("place", "tavern", start="the"))
    assert all(" " not in name for name in names("team", "noble house, ravens", 3, start="r"))


def test_a_length_that_no_pattern_has_still_gives_names():
    assert [len(name) for name in names("creature", "honey elf", 3, length=4)] == [4, 4, 4]


def test_parts_do_not_meet_as_a_grim_word():
    made = " ".join(names("person", "quiet fantasy", 150, start="r"))
    assert "Still" in made
    assert "Stillborn" not in made


def test_an_example_is_not_handed_back():
    like = ("octavia", "livia", "aurelia")
    assert not re.search("Octavia|Livia|Aurelia", " ".join(names("person", "Roman lady", 25, like)))
    dragons = " ".join(names("creature", "ancient volcano dragon", 25, ("ancalagon", "smaug")))
    assert "Ancalagor" not in dragons
    guilds = names("team", "ghost guild", 200, ("ghostbound",))
    assert "The Ghostsworn" in guilds
    assert "The Ghostbound" not in guilds


def test_a_contraction_has_no_capital_inside_it():
    assert grammar_of(EN).capitalised("don't say you're cat's") == "Don't Say you're Cat's"


@pytest.mark.parametrize(
    "about", ["stardew farm", "javascript library", "egypt", "seagrass", "Mongolian tent"]
)
def test_a_known_subject_is_not_refused_for_what_it_hides(about):
    assert len(names("product", about)) == 10


def test_the_learnt_worth_is_of_patterns_that_exist():
    grammar = grammar_of(EN)
    for kind, worth in json.loads(data.read_text(WORTH_FILE)).items():
        learnt = {key for key in worth if "{" in key}
        assert learnt <= set(chain(*(form.patterns for form in grammar.forms[kind])))


@pytest.mark.parametrize("pair", ["writing sprint", "energy drink", "ice cream", "video game"])
def test_a_pair_is_one_thing_in_the_plural_too(pair):
    (word,) = read_words(f"{pair}s".split(), EN.lexicon)
    assert word.theme == vocabulary_of(EN).themes[pair]


def test_a_product_of_a_set_length_still_comes_of_its_words():
    about = parse_about("flashcard app for memory and learning", EN)
    made = Namer(EN.lexicon, Kind.PRODUCT, about).names(Random(1), 6, length=6)
    assert all(name.sources for name in made)
