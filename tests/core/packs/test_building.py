"""From a made-up recipe and dictionary to a pack."""

import os
import time

import pytest

from core import language as language_module
from core.language import Language
from core.packs.building import build as building
from core.packs.building import sources
from core.packs.building.hunspell import Dictionary
from core.packs.building.recipe import State, state
from core.packs.file import pack_path
from tests.support.packs import forget_packs

AFFIXES = """SET UTF-8
NOSUGGEST !
FORBIDDENWORD %
ONLYINCOMPOUND o
COMPOUNDBEGIN b
COMPOUNDEND e
SFX S Y 1
SFX S 0 s .
SFX N Y 1
SFX N 0 n .
SFX M Y 1
SFX M 0 mente .
PFX R Y 1
PFX R 0 re .
"""
FILLER = dict.fromkeys(["sal", "tren", "nota", "tiro", "lados"], 5.0)
SPANISH = Language("es")


@pytest.fixture
def made(without_packs, monkeypatch):
    """Builds Spanish anew from these entries, frequencies and tables of a recipe."""
    recipe = language_module.read_recipe("es")
    for table in ("words", "blocklist", "probes"):
        monkeypatch.setitem(recipe, table, {})
    monkeypatch.setattr("core.packs.building.dice.SAMPLE_ROLLS", 10)

    def make(entries, zipfs=(), english=(), source=(), progress=lambda *_: None, **tables):
        dic = "\n".join(["0", *FILLER, *entries.split()])
        dictionary = Dictionary(AFFIXES.encode(), dic.encode())
        lists = {"es": FILLER | dict(zipfs), "en": dict(english)}
        monkeypatch.setattr(sources, "read_dictionary", lambda *_: dictionary)
        monkeypatch.setattr(sources, "read_zipfs", lambda code, *_: lists[code])
        names = {"dictionary": "", "frequencies": "es", "licence": ""}
        for table, content in {"source": names | dict(source), **tables}.items():
            monkeypatch.setitem(recipe, table, content)
        building.build(SPANISH, progress)
        forget_packs()
        return SPANISH.lexicon

    return make


def words(lexicon):
    return " ".join(lexicon.spelling(word) for word in lexicon.ordered if word not in FILLER)


def test_names_abbreviations_and_forbidden_forms_are_left_out(made):
    assert words(made("gato/S gatos/% Madrid/S ONU kg tvs año")) == "año gato"


def test_a_long_form_needs_a_frequency(made):
    assert words(made("lenta/M rauda/M", {"lentamente": 4})) == "lenta lentamente rauda"


def test_an_affix_that_overgenerates_gives_only_forms_that_people_write(made):
    lexicon = made("leer/R ser/R", {"releer": 3}, source={"attested_affixes": "R"})
    assert words(lexicon) == "leer releer ser"


def test_of_spellings_with_the_same_tiles_the_most_frequent_is_shown(made):
    assert words(made("mas más papa papá", {"más": 6, "mas": 5, "papa": 5, "papá": 4})) == (
        "más papa"
    )


def test_tiers_follow_frequency_and_ask_more_of_short_words(made):
    zipfs = {"camino": 5, "cohete": 3.8, "tejado": 3.1, "aldaba": 2, "ere": 3.1}
    lexicon = made("camino/S cohete tejado aldaba ere zahúrda/S", zipfs)
    tiers = {"camino": 10, "cohete": 20, "tejado": 35, "aldaba": 50, "caminos": 60}
    tiers |= {"ere": 60, "zahurda": 70, "zahurdas": 80}
    assert {word: lexicon.tier(word) for word in tiers} == tiers


def test_a_word_is_not_featured_on_the_strength_of_a_name_or_of_english(made):
    zipfs = {"marta": 4.5, "martas": 2, "rosa": 4.7, "rosas": 4.4, "time": 4.5, "timen": 1.5}
    lexicon = made("marta/S Marta rosa/S Rosa time/N", zipfs, english={"time": 6.3})
    assert all(word in lexicon for word in zipfs)
    assert list(filter(lexicon.features, zipfs)) == ["rosa", "rosas"]


def test_a_word_of_two_letters_must_be_frequent_even_if_only_as_a_name(made):
    assert words(made("ti Ti mu", {"ti": 5, "mu": 3})) == "ti"


def test_a_form_that_nobody_writes_does_not_let_a_name_score(made):
    assert words(made("Londres londré/S", {"londres": 4.5})) == "londré"


def test_where_nouns_have_capitals_names_are_told_from_them(made):
    lexicon = made(
        "Haus haus/oe Katze/N Peter/S Kiel/S kiel/oe Milch",
        source={"noun_flags": "N"},
        words={"names": "Kiel", "nouns": "Milch"},
    )
    assert words(lexicon) == "Haus Katze Katzen Milch"


def test_a_compound_needs_a_frequency_and_the_leave_of_the_rules(made):
    written = ["vinter", "skor", "berg", "vinterskor", "skorvinter", "vinterberg"]
    written.append("sommarvinterskor")
    lexicon = made(
        "vinter/b sommar/b skor/e berg/e",
        dict.fromkeys([*written, "sommar"], 4),
        source={"compounds": True, "name_endings": "berg"},
    )
    assert words(lexicon) == "berg skor sommar sommarvinterskor vinter vinterskor"


def test_a_listed_word_is_labelled_with_its_inflections_but_drags_in_no_other(made):
    lexicon = made(
        "zote/SR memo/S pu/S pús/N bruto brutal",
        {"pu": 4.6, "pús": 5, "brutote": 2},
        blocklist={"slur": "memo", "vulgar": "zote pu", "sensitive": "brut*", "innocent": "brutal"},
    )
    assert lexicon.language.blocklist == {
        **dict.fromkeys(["memo", "memos"], "slur"),
        **dict.fromkeys(["zote", "zotes", "pu"], "vulgar"),
        **dict.fromkeys(["bruto", "brutote"], "sensitive"),
    }
    assert words(lexicon) == "brutal bruto pu pús púsn rezote rezotes zote zotes"


def test_a_recipe_drops_adds_and_stops_featuring(made):
    zipfs = dict.fromkeys(["tumba", "tumbas", "vídeo"], 4)
    lists = {"drop": "etc", "add": "vídeo", "unfeatured": "tumba"}
    lexicon = made("etc tumba/S", zipfs, words=lists)
    assert words(lexicon) == "tumba tumbas vídeo"
    assert list(filter(lexicon.features, ["tumba", "tumbas", "video"])) == ["video"]


def test_two_builds_give_the_same_bytes(made):
    made("gato/SR")
    first = pack_path("es").read_bytes()
    made("gato/SR")
    assert pack_path("es").read_bytes() == first


def test_a_pack_is_out_of_date_once_its_recipe_changes_but_for_the_probes(made, monkeypatch):
    assert state(SPANISH) is State.MISSING
    made("gato")
    monkeypatch.setitem(language_module.read_recipe("es"), "probes", {"score": "gato"})
    assert state(SPANISH) is State.READY
    monkeypatch.setitem(language_module.read_recipe("es"), "words", {"drop": "gato"})
    assert state(SPANISH) is State.OUT_OF_DATE


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize("while_writing", [False, True])
def test_an_interrupted_build_leaves_the_old_pack_and_nothing_else(
    made, without_packs, monkeypatch, while_writing
):
    made("gato")
    before = {path: path.read_bytes() for path in without_packs.iterdir()}
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        made("perro", progress=(lambda *_: None) if while_writing else interrupt)
    assert {path: path.read_bytes() for path in without_packs.iterdir()} == before


def test_the_draft_of_a_killed_build_is_swept_but_not_that_of_a_running_one(without_packs):
    for name, age in (".building-killed", 3600), (".building-running", 1):
        (draft := without_packs / name).mkdir()
        (draft / "es.pack").write_bytes(b"half")
        os.utime(draft, (time.time() - age,) * 2)
    building.sweep_drafts()
    assert [path.name for path in without_packs.glob(".building-*")] == [".building-running"]
