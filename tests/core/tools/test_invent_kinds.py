"""Names of a kind or about something, blends, and how inventions are written."""

import re
import tomllib
from collections import Counter
from itertools import chain
from random import Random

import pytest

import data
from core.errors import Refusal
from core.language import EN, Language
from core.lexicon import Lexicon
from core.packs.hash_set import stored_hashes
from core.packs.sections import UNLISTED
from core.tools.define.wordnet import find_wordnet
from core.tools.invent import Method, Style
from core.tools.invent.blends.ranking import blends, parse_pair
from core.tools.invent.kinds.description import parse_about
from core.tools.invent.kinds.grammar import Kind, grammar_of
from core.tools.invent.kinds.imagery import LISTS
from core.tools.invent.kinds.namer import Namer
from core.tools.invent.kinds.topic import SLOTS, Topic
from core.tools.invent.kinds.vocabulary import vocabulary_of
from core.tools.invent.novelty import is_known
from core.tools.invent.request import InventRequest, make_up
from core.tools.invent.spelling import written


def names(kind, about="", *, code="en", like=(), count=20, **options):
    language = Language(code)
    lexicon = EN.lexicon if code == "en" else Lexicon.from_words([], language)
    topic = parse_about(about, language) if about else ()
    made = Namer(lexicon, kind, topic, like).names(Random(1), count, **options)
    return [name.written for name in made]


def best(first, second, lexicon=None, count=5):
    return [each.written for each in blends(first, second, lexicon or EN.lexicon, count)]


@pytest.mark.parametrize("code", ["en", "es", "fr", "de", "pt"])
@pytest.mark.parametrize("kind", Kind)
def test_twenty_names_are_twenty_ideas(code, kind):
    made = names(kind, code=code)
    assert len(set(made)) == 20
    assert max(Counter(name[-3:] for name in made).values()) <= 4
    assert all(name[0].isupper() and not re.search("[+|!{_]", name) for name in made)
    assert kind is Kind.TEAM or not any(" " in name for name in made)


@pytest.mark.parametrize("code", ["en", "es", "fr", "de", "pt"])
@pytest.mark.parametrize("kind", [*Kind, None])
def test_names_show_the_words_that_they_are_about(code, kind):
    made = names(kind, "tamber molin", code=code, count=8)
    assert len(made) == 8
    assert all(re.search("tam|mol", name.lower()) for name in made)


def test_no_name_is_a_word_or_a_known_name():
    made = {name.lower() for kind in Kind for name in names(kind, count=400)}
    assert not [name for name in made if name in EN.lexicon]
    assert "Winterfell" not in names(Kind.PLACE, "winter", count=200)
    assert all(is_known(name, EN.lexicon) for name in ("ashford", "brice", "mordor", "julians"))


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("start", ["z", "thor", "qu"])
def test_a_kind_takes_a_start_and_a_length(kind, start):
    made = [name.lower().replace(" ", "") for name in names(kind, count=3, start=start, length=9)]
    assert made
    assert all(name.startswith(start) and len(name) == 9 for name in made)


def test_examples_lend_their_parts():
    made = names(Kind.PLACE, like=("winterfell", "riverrun"))
    assert sum(bool(re.search("^Winter|^River|fell$|run$", name)) for name in made) >= 3


def test_about_leaves_out_small_words_and_endings():
    about = parse_about("A village of foggy cats", EN)
    assert [piece.letters for piece in Topic(about, None, EN.lexicon, None).slots["word"]] == [
        "fog",
        "cat",
    ]


def test_a_character_is_not_named_after_their_trade():
    made = names(Kind.PERSON, "plumber tulip", count=40)
    assert not [name for name in made if re.search(r"Plumber\w", name)]
    assert [name for name in made if re.fullmatch(r"\w+ Tulip\w+", name)]


def test_a_team_is_made_of_its_own_folk():
    made = names(Kind.TEAM, "plumbers", count=60)
    assert [name for name in made if re.fullmatch(r"The P\w+ Plumbers", name)]
    assert not [name for name in made if re.fullmatch(r"(The )?Plumbers \w+[^u]s", name)]


def test_the_topic_sets_the_tone():
    grim, cute = (" ".join(names(Kind.CREATURE, f"{tone} moss")) for tone in ("scary", "cute"))
    for mine, other, parts in ((grim, cute, "maw|fang|wraith"), (cute, grim, "puff|snoot|nibbler")):
        assert re.search(parts, mine)
        assert not re.search(parts, other)
    assert not re.search("Scary|Cute", grim + cute)


@pytest.mark.parametrize(("code", "about"), [("en", "dwarf woman"), ("de", "Zwerg Frau")])
def test_a_first_name_suits_the_character(code, about):
    his, hers = grammar_of(Language(code)).tones["dwarf"]["given"].split("/")
    firsts = {name.split()[0].lower() for name in names(Kind.PERSON, about, code=code)}
    assert len(firsts & set(hers.split())) >= 3
    assert firsts.isdisjoint(his.split())


def test_examples_lend_their_endings_to_a_topic():
    made = names(Kind.PLACE, "sand gold", like=("samarkand", "bukhara", "isfahan"), count=10)
    assert sum(bool(re.search("(an|and|ara)$", name)) for name in made) >= 3


def test_only_a_team_with_no_pastime_is_named_as_a_guild():
    guild, quiz, plain = (" ".join(names(Kind.TEAM, a)) for a in ("dragon", "dragon quiz", ""))
    fantasy = "sworn|born|bound|Order of|Pact|Accord"
    assert re.search(fantasy, guild)
    assert not re.search(fantasy, quiz + plain)


def test_a_team_puns_on_a_saying_unless_it_is_solemn():
    assert "Page Against the Machine" in names(Kind.TEAM, "book club")
    assert "Lord of the Springs" in names(Kind.TEAM, "spring")
    assert "Cloud Wine" in names(Kind.TEAM, "wine", count=60)
    assert not [name for name in names(Kind.TEAM, "cursed wine cult", count=99) if "Cloud" in name]
    assert "Grand Slam" not in names(Kind.TEAM, "baseball", count=99)


def test_an_animal_has_only_its_own_parts():
    made = " ".join(names(Kind.CREATURE, "snow owl", count=30)).lower()
    assert re.search("feather|talon|plume", made)
    assert not re.search("tusk|mane|horn|hound|moth", made)


def test_only_a_grand_creature_has_an_epithet():
    assert [name for name in names(Kind.CREATURE, "ancient dragon") if " the " in name]
    assert not [name for name in names(Kind.CREATURE, "baby dragon") if " the " in name]


def test_a_planet_is_not_named_as_a_town():
    assert not re.search("gate|port|spire", " ".join(names(Kind.PLACE, "sci-fi ice planet")))


def test_a_flat_adjective_only_sets_the_tone():
    for kind in (Kind.CREATURE, Kind.PLACE, Kind.PRODUCT):
        assert not re.search("Huge|Intense|Fast", " ".join(names(kind, "huge intense fast lava")))


def test_a_start_does_not_bring_in_a_mans_name_for_a_woman():
    tones = grammar_of(EN).tones.values()
    his = {name for tone in tones for name in tone.get("given", "").split("/")[0].split()}
    firsts = {name.split()[0].lower() for name in names(Kind.PERSON, "elf moon woman", start="s")}
    assert firsts.isdisjoint(his)


def test_alliteration_goes_by_sound():
    made = names(Kind.TEAM, "shovel")
    assert made[0] == "The Shovel Sharks"
    assert "The Shovel Squad" not in made[:3]


def test_a_shop_may_pair_two_words_but_an_app_is_one():
    assert [name for name in names(Kind.PRODUCT, "bakery moon") if " & " in name]
    assert not [name for name in names(Kind.PRODUCT, "bakery moon app") if " " in name]


def test_two_words_may_be_one_thing():
    assert not [name for name in names(Kind.PLACE, "ice cream") if re.search("Rime|Glac", name)]
    assert [name for name in names(Kind.PLACE, "ice") if re.search("Rime|Glac", name)]


@pytest.mark.parametrize("kind", [*Kind, None])
@pytest.mark.parametrize("options", [{}, {"start": "b"}, {"length": 7}])
def test_a_topic_fills_a_card_whatever_else_is_asked(kind, options):
    about = "thunder" if options else "glassblower"
    assert len(names(kind, about, count=8, **options)) == 8


@pytest.mark.parametrize("code", ["en", "es", "fr", "de", "pt"])
def test_every_slot_and_tone_in_the_tables_is_defined(code):
    grammar, vocabulary = grammar_of(Language(code)), vocabulary_of(Language(code))
    forms = list(chain(*grammar.forms.values()))
    patterns = chain(*grammar.plain.values(), *((*form.patterns, *form.words) for form in forms))
    used = set(re.findall(r"\{(\w+)\}", " ".join(patterns)))
    assert used <= {
        *SLOTS.split(),
        *LISTS,
        *grammar.parts,
        *chain(*grammar.tones.values()),
        *vocabulary.own,
    }
    assert used >= {*vocabulary.own}
    toned = (*vocabulary.themes.values(), *forms)
    assert {tone for each in toned for tone in each.tones} <= {*grammar.tones}


@pytest.mark.parametrize("code", ["en", "es", "fr", "de", "pt"])
def test_no_word_has_two_lines_in_a_table(code):
    tables = tomllib.loads(data.read_text(f"invent/themes/{code}.toml"))
    for table in (tables["themes"], tables.get("sayings", {}), *tables.get("own", {}).values()):
        assert [word for word, n in Counter(" ".join(table).split()).items() if n > 1] == []


def test_a_possessive_stays_in_lower_case():
    assert [name for name in names(Kind.PLACE, "plumbers") if name.startswith("Plumber's ")]


@pytest.mark.skipif(not find_wordnet(), reason="WordNet is not installed")
def test_wordnet_brings_related_words():
    for wordnet in (None, find_wordnet()):
        heads = Topic(["pail"], None, EN.lexicon, wordnet).slots["head"]
        assert ("bucket" in [head.letters for head in heads]) == bool(wordnet)


@pytest.mark.parametrize(
    ("about", "cause"),
    [
        ("the of", "1 to 8 words"),
        ("@everyone", "is not a letter"),
        ("fuckface", "offensive"),
        ("asslike", "offensive"),
        ("eroticized", "offensive"),
        ("snigger", "slur"),
        ("retardation", "slur"),
        ("x" * 25, "at most 24"),
    ],
)
def test_a_bad_topic_is_refused(about, cause):
    with pytest.raises(Refusal, match=cause):
        parse_about(about, EN)


@pytest.mark.parametrize(
    ("about", "seen"),
    [
        ("glassblower", "glass"),
        ("cockatoo", "cockatoo"),
        ("therapist", "therapist"),
        ("finance", "finance"),
        ("scholar", "scholar"),
        ("squawk", "squawk"),
        ("buckram", "buckram"),
        ("assonance", "assonance"),
        ("retardant", "retardant"),
    ],
)
def test_names_are_made_from_a_real_word_that_hides_a_blocked_one(about, seen):
    assert [name for name in names(Kind.PLACE, about) if seen in name.lower()]


def test_a_blend_may_keep_an_innocent_word_but_not_lay_bare_what_it_hides():
    assert "glassblowizard" in best("glassblower", "wizard")
    made = best("budget", "finance", count=99)
    assert made
    assert not [word for word in made if "nance" in word.removesuffix("finance")]


def test_a_language_without_kinds_names_those_that_have_them():
    with pytest.raises(Refusal, match="German, English, Spanish"):
        grammar_of(Language("ru"))


@pytest.mark.parametrize(
    ("pair", "blend"), [("Breakfast + lunch", "brunch"), ("toast and festival", "toastival")]
)
def test_the_blend_that_people_would_choose_is_near_the_top(pair, blend):
    assert blend in best(*parse_pair(pair, EN), count=3)


def test_blends_are_not_padded_and_later_ones_may_have_the_other_order():
    made = best("tea", "party", count=25)
    assert made[0].startswith("tea")
    assert "partea" in made
    assert len(made) < 6
    assert "wing" not in best("wine", "painting", count=25)


def test_a_short_form_may_lead_a_whole_word_but_scraps_are_left_out():
    made = best("robot", "cat", count=25)
    assert "robocat" in made
    assert {"rat", "cot", "robcat"}.isdisjoint(made)


def test_an_ordinary_word_is_not_the_only_blend():
    assert "bookat" in best("book", "cat")


def test_a_blend_says_whether_it_exists():
    exists = dict(blends("smoke", "fog", EN.lexicon, 20))
    assert exists["smog"]
    assert dict(blends("shark", "tornado", EN.lexicon, 5))["sharkado"] is False
    assert "smfog" not in exists


def test_a_blend_has_double_letters_only_where_words_do():
    made = best("frog", "pizza", count=99)
    assert "frizza" in made
    assert "frogzza" not in made
    assert "taxiigloo" not in best("taxi", "igloo", count=99)


def test_a_blend_makes_nothing_rude_but_keeps_what_everyday_words_hide():
    assert not [word for word in best("fun", "duck", count=99) if "fuck" in word]
    assert not [word for word in best("shiny", "kit", count=99) if "shit" in word]
    assert "glassolo" in best("glass", "piccolo", count=99)


def test_a_blend_keeps_its_accents(german, russian):
    assert "grübung" in best("größe", "übung", german.lexicon)
    assert "котопёс" in best("кото", "пёс", russian.lexicon, 20)


def test_inventions_are_written_with_accents(spanish, german):
    assert written("tramolacion", spanish.lexicon) == "tramolación"
    assert written("verkluemmung", german.lexicon) == "Verklümmung"
    request = InventRequest(100, "", None, Method.NATURAL, Style.PLAIN, (), spanish)
    accents = [len(re.findall("[áéíóú]", name.written)) for name in make_up(request, Random(1))]
    assert set(accents) == {0, 1}


def test_a_form_of_a_name_or_of_struck_out_slang_is_no_invention(russian):
    assert is_known("укров", russian.lexicon)
    assert is_known("христа", russian.lexicon)
    assert not is_known("зниткаро", russian.lexicon)


def test_names_are_found_from_the_first_line_of_their_list_to_the_last():
    names, lexicon = data.read_words("invent/names.txt"), EN.lexicon
    assert names == sorted(names), "It is searched by halves"
    plain = [name for name in names if EN.fold(name) == name]
    assert all(is_known(name, lexicon) for name in (*plain[::500], plain[-1]))
    assert not any(is_known(f"{name}qxqx", lexicon) for name in plain[::500])


def test_a_pack_knows_words_that_do_not_score(spanish, monkeypatch):
    lexicon = spanish.lexicon
    assert not is_known("zorbelino", lexicon)
    monkeypatch.setitem(lexicon.indexes, UNLISTED, memoryview(stored_hashes(["zorbelino"])))
    assert is_known("zorbelino", lexicon)
