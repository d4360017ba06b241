"""From a made-up recipe and dictionary to a pack."""

import os
import time

import pytest

from core import language as language_module
from core.language import Language
from core.packs.building import build as building
from core.packs.building import loans, sources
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
FORCEUCASE u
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
BORROWED = {"bidet", "kiwi", "house", "smith"}
SPANISH = Language("es")


@pytest.fixture
def made(without_packs, monkeypatch):
    """Builds Spanish anew from these entries, frequencies and tables of a recipe."""
    recipe = language_module.read_recipe("es")
    for table in ("words", "blocklist", "probes"):
        monkeypatch.setitem(recipe, table, {})
    monkeypatch.setattr("core.packs.building.dice.SAMPLE_ROLLS", 10)

    def make(
        entries,
        zipfs=(),
        english=(),
        source=(),
        progress=lambda *_: None,
        lemmas="",
        borrowers=(BORROWED,) * 4 + ({"flower"},),
        **tables,
    ):
        """`lemmas` has a base form and its other forms, split by slashes, for each word."""
        bases = {form: each.split("/")[0] for each in lemmas.split() for form in each.split("/")}
        monkeypatch.setattr(sources, "read_lemmas", lambda _: bases)
        monkeypatch.setattr(loans, "read_stems", lambda _: borrowers)
        dic = "\n".join(["0", *FILLER, *entries.split()])
        dictionary = Dictionary(AFFIXES.encode(), dic.encode())
        lists = {"es": {"zzz": 1.0} | FILLER | dict(zipfs), "en": dict(english)}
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
    zipfs = {"marta": 4.5, "martas": 2, "torre": 4.7, "torres": 4.4, "time": 4.5, "timen": 1.5}
    zipfs |= {"kevin": 4, "kevinn": 1.5}
    lexicon = made("marta/S Marta torre/S Torre time/N kevin/N", zipfs, english={"time": 6.3})
    assert all(word in lexicon for word in zipfs)
    assert list(filter(lexicon.features, zipfs)) == ["torre", "torres"]


def test_a_first_name_or_town_of_the_language_scores_as_a_word_but_is_never_featured(made):
    zipfs = dict.fromkeys(["rosa", "rosas", "cuenca", "cuencas"], 4.0)
    lexicon = made("rosa/S cuenca/S", zipfs)
    assert [(lexicon.tier(word), lexicon.features(word)) for word in zipfs] == [(20, False)] * 4


def test_a_town_does_not_hide_the_other_forms_of_an_everyday_word(made):
    zipfs = dict.fromkeys(["cuenca", "cuencas", "recuenca"], 4.5)
    lexicon = made("cuenca/SR", zipfs)
    assert list(filter(lexicon.features, zipfs)) == ["cuencas", "recuenca"]


def test_an_everyday_word_keeps_its_frequency_though_a_surname_inflects_alike(made):
    zipfs = {"pato": 4.5, "patos": 4, "garzo": 3.8, "garzos": 3.2}
    lexicon = made("pato/S Pato/S garzo/S Garzo/S", zipfs)
    assert list(filter(lexicon.features, zipfs)) == ["pato", "patos"]


def test_a_foreign_name_hides_an_everyday_word_only_if_english_writes_it_too(made):
    zipfs = {"wade": 4.5, "waden": 1.5, "plata": 4.5, "platan": 1.5}
    lexicon = made("wade/N plata/N", zipfs, english={"wade": 4.4})
    assert list(filter(lexicon.features, zipfs)) == ["plata"]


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


def test_a_compound_has_the_forms_of_its_last_part_and_a_street_is_none(made):
    zipfs = dict.fromkeys(["sol", "hatt", "gatan", "solhatt", "solgatan"], 4)
    lexicon = made("sol/b hatt/eS gatan/eu", zipfs, source={"compounds": True})
    assert words(lexicon) == "gatan hatt hatts sol solhatt solhatts"


def test_a_joining_form_that_looks_like_a_name_begins_compounds(made):
    lexicon = made(
        "Kirch/b Turm turm/oe Nuss nuss/oe Ei ei/oe Spiegel/N",
        dict.fromkeys(["kirch", "turm", "kirchturm", "nuss", "spiegelei"], 4),
        source={"noun_flags": "N", "compounds": True},
        lemmas="Spiegelei Kirchnuss Blanuss",
    )
    assert words(lexicon) == "Kirchnuss Kirchturm Nuss Spiegel Spiegelei Spiegeln Turm"


def test_the_table_of_lemmas_fills_gaps_with_words_in_use_but_not_names_or_english(made):
    zipfs = dict.fromkeys(["iglú", "iglús", "madrid", "pablo", "the", "flower", "flowers"], 3.5)
    lexicon = made(
        "",
        zipfs | {"etc": 5, "globalización": 4},
        english={"the": 7.7, "flower": 4.5, "flowers": 4.5},
        lemmas="iglú/iglús madrid Madrid pablo the flower/flowers etc globalización sanguifico",
    )
    assert words(lexicon) == "globalización iglú iglús"
    assert not any(map(lexicon.features, ["globalizacion", "iglu"]))


def test_a_slip_in_the_table_of_lemmas_is_no_word(made):
    zipfs = dict.fromkeys(["pequeño", "pequeno", "tuitear"], 4)
    source = {"misspellings": {"n": "ñ"}}
    assert words(made("pequeño", zipfs, source=source, lemmas="pequeno tuitear")) == (
        "pequeño tuitear"
    )


def test_a_loan_is_used_nearly_as_much_as_in_english_and_borrowed_by_others(made):
    english = {"bidet": 2.5, "kiwi": 3.4, "house": 5.7, "flower": 4.0, "smith": 4.5}
    zipfs = {"bidet": 3, "kiwi": 3, "kiwis": 2.5, "house": 4.4, "flower": 3.9, "smith": 4.4}
    assert words(made("", zipfs, english)) == "bidet kiwi kiwis"


def test_a_loan_that_most_languages_have_made_scores_though_it_is_also_a_name(made):
    counts = {"yoga": 4, "jack": 4}
    borrowers = [{"yoga", "jack"}] * 4 + [{"yoga"}] * 2
    assert words(made("Yoga Jack", counts, counts, borrowers=borrowers)) == "yoga"


def test_a_short_frequency_list_lets_a_word_in_use_keep_longer_forms(made):
    lexicon = made("lenta/M rauda/M desmesuradito", {"zzz": 3, "lenta": 4})
    assert words(lexicon) == "desmesuradito lenta lentamente rauda"


def test_a_regular_derivation_scores_if_people_write_it(made):
    derivations = {"(.+[aá]r)(se)?l[oa]": r"\1"}
    zipfs = dict.fromkeys(["apagarlo", "apagárselo", "zamparlo"], 2)
    lexicon = made("apagar", zipfs, source={"derivations": derivations})
    assert words(lexicon) == "apagar apagarlo apagárselo"


def test_a_brand_that_the_dictionary_lists_in_lower_case_too_is_no_word(made):
    entries = "persil/S Persil kowal Kowal nadal Nadal"
    zipfs = {"persil": 2, "kowal": 3, "nadal": 5.5}
    assert words(made(entries, zipfs, source={"lowers_names": True}, lemmas="kowal")) == (
        "kowal nadal"
    )


def test_no_compound_of_an_unpleasant_word_is_featured(made):
    entries = "kindes missbrauch kindesmissbrauch mord mordakte akte mordent"
    zipfs = dict.fromkeys(entries.split(), 4)
    lexicon = made(entries, zipfs, words={"grim": "mord"}, blocklist={"sensitive": "missbrauch"})
    assert list(filter(lexicon.features, zipfs)) == ["kindes", "akte", "mordent"]


def test_a_word_that_shares_its_tiles_with_a_dropped_one_stays(made):
    assert words(made("valencia valencià", {"valencià": 4}, words={"drop": "valencia"})) == (
        "valencià"
    )


def test_an_added_word_takes_the_forms_of_its_model(made):
    assert words(made("rock/S", words={"add": "wok:rock"})) == "rock rocks wok woks"
    with pytest.raises(LookupError, match="no entry for roque"):
        made("rock/S", words={"add": "wok:roque"})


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
