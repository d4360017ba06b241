"""A product's names come of the thing that its description names, and of what else it says."""

import re
import tomllib
from collections import Counter
from random import Random

import pytest

import data
from core.language import EN
from core.tools.invent.decency import is_innocent, is_offensive
from core.tools.invent.kinds.description import parse_about
from core.tools.invent.kinds.grammar import Kind, grammar_of
from core.tools.invent.kinds.imagery import MANNER, SUBJECT, imagery_of
from core.tools.invent.kinds.namer import Namer
from core.tools.invent.kinds.topic import Topic
from core.tools.invent.kinds.vocabulary import vocabulary_of

IMAGERY = imagery_of(EN)


def names(about, count=10, like=(), **options):
    namer = Namer(EN.lexicon, Kind.PRODUCT, parse_about(about, EN), like)
    return [name.written for name in namer.names(Random(1), count, **options)]


@pytest.mark.parametrize(
    ("about", "form", "label"),
    [
        ("soy candles for book lovers", "craft", "candles"),
        ("coffee scented candles", "craft", "candles"),
        ("back-to-school backpack", "gear", "packs"),
        ("leave in conditioner", "craft", None),
        ("beehive sensor warning of swarms", "gear", None),
        ("tablet", "drug", None),
        ("ink for fountain pens", "craft", "inks"),
        ("split ergonomic keyboard", "gear", "keyboards"),
        ("gadget for bikes", "gear", None),
        ("app for backing up photos", "app", "backup"),
        ("fast backup tool", "app", "backup"),
        ("candle making app", "app", None),
        ("app for tracking swords", "app", None),
        ("prescription sleeping pill", "drug", None),
        ("game about coffee", "work", None),
        ("rhythm game", "work", None),
        ("fancy coffee thimblerig", "craft", "thimblerig"),
    ],
)
def test_the_thing_is_the_last_noun_before_a_link(about, form, label):
    topic = Topic(parse_about(about, EN), Kind.PRODUCT, EN.lexicon, None)
    assert topic.form.name == form
    assert next((piece.letters for piece in topic.slots.get("label", ())), None) == label


def test_only_the_first_link_between_two_words_is_kept():
    assert parse_about("for a bot that posts in chat with", EN) == ("bot", "that", "posts", "chat")
    assert len(parse_about("one two three four five for six seven eight nine", EN)) == 9


def test_a_name_ends_as_the_thing_and_opens_as_what_else_is_said():
    forest, candle = (IMAGERY[key].lists() for key in ("forest", "candle"))
    shape = f"({'|'.join(forest['front'])})({'|'.join(candle['back'])})"
    assert sum(bool(re.match(shape, name.lower())) for name in names("forest candles", 20)) >= 3


@pytest.mark.parametrize("about", ["smoky hot sauce", "candle shop", "backup app", "hiking tent"])
def test_twenty_brands_are_twenty_ideas_and_many_are_one_word(about):
    made = names(about, 20)
    assert len({name if "&" in name else name.split()[0] for name in made}) == 20
    assert max(Counter(name.split()[-1][-4:] for name in made).values()) <= 7
    assert sum(" " not in name for name in made) >= 8


def test_a_medicine_or_a_machine_is_not_named_as_a_shop():
    assert "&" not in " ".join(names("allergy pill", 20) + names("luxury sports car"))


def test_a_start_that_the_thing_lacks_brings_real_words_of_a_like_trade():
    assert not [word for word in IMAGERY["tent"].lists()["front"] if word[0] == "m"]
    made = Namer(EN.lexicon, Kind.PRODUCT, ("tent",)).names(Random(1), 8, start="m")
    assert sum(name.sources[0].startswith("m") for name in made) >= 5


def test_examples_give_single_words_that_are_no_splices_of_them():
    made = names("budgeting app", 25, like=("revolut", "monzo", "brainly"))
    assert not re.search("olut|ainly", " ".join(made))
    assert sum(" " in name for name in made) == 0


@pytest.mark.parametrize("about", ["bot", "handmade", "all in one server management bot", "app"])
def test_a_description_with_no_subject_still_fills_a_card(about):
    assert len(names(about, 8)) == 8


@pytest.mark.parametrize(
    ("about", "unfit"),
    [
        ("underwear for kids", "Boudoir|Intimate|Sheer|Lace|Blush"),
        ("lip gloss for kids", "Siren|Kiss|Pout|Bombshell"),
        ("plus size dresses", "Whale|Bison|Jumbo"),
    ],
)
def test_a_brand_for_people_is_neither_suggestive_nor_unkind(about, unfit):
    assert not re.search(unfit, " ".join(names(about, 200)), re.IGNORECASE)


def test_each_key_has_one_line_which_a_description_can_reach():
    tables = tomllib.loads(data.read_text("invent/imagery/en.toml"))
    forms = {form.name for form in grammar_of(EN).forms[Kind.PRODUCT]}
    assert set(tables) <= {*forms, SUBJECT, MANNER}
    keys = Counter(key for table in tables.values() for line in table for key in line.split())
    assert [key for key, lines in keys.items() if lines > 1] == []
    assert [key for key in IMAGERY if parse_about(key, EN) != tuple(key.split()[:2])] == []


def test_no_imagery_is_offensive_or_a_word_for_a_people():
    people = vocabulary_of(EN).senses["people"]
    lines = [imagery.lists() for imagery in set(IMAGERY.values())]
    words = {word for lists in lines for each in lists.values() for word in " ".join(each).split()}
    assert people.isdisjoint({*words, *IMAGERY})
    rude = (word for word in words if is_offensive(word, language=EN))
    assert [word for word in rude if not is_innocent(word, EN)] == []
