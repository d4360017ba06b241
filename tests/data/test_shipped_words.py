"""What scores, what counts as familiar, and what the bot keeps to itself."""

import re
from random import Random

import pytest

import data
from core.games.puzzle.making.boards import clue_words
from core.games.puzzle.making.generator import generate
from core.games.puzzle.model import Level
from core.language import EN
from core.language.offensive import is_slur
from core.lexicon import COMMON, FAMILIAR, STANDARD
from data.build_words import DEBIAN_SCOWL, added_words, scowl_words

needs_scowl = pytest.mark.skipif(not DEBIAN_SCOWL.is_dir(), reason="needs Debian's scowl package")
ENDINGS = "s es ed ing er ers y ie ies ish ism isms dom ier iest ery ness ly"
# Spelt like a form or a variant of a slur, but another word altogether.
LOOK_ALIKES = """
    beaneries beanery blacked blacker blacking blackish blackly blackness blacks boshes bumbos
    choler cholers cholla chollas colored coloured cooled cooler coolers cooling coolish coolly
    coolness cools coulee coulees coulis cripes darcies darcy darcys darked darker darking darkish
    darkly darkness darks dice dices dicey dicier diciest dickey dickie dickier dickiest dicky dicy
    dike dikes fagoter fagoters fagotti goer goers goes goey going gos hommos honked honker honkers
    honking honks hunkier hunky japed japer japers japery japes japing less lessee lessees lesser
    lessers lesses mic mickies micky mics monger mongers mongery munting musty myc mycs niggly pacey
    pacy piccies piccy picky pikes piki pikis pollack pollacks poppish pouffs poufs retarder
    retarders sheened sheenier sheeniest sheening sheens spars spas spiced spicer spicers spicery
    spices spicier spiciest spicing spicy spiked spiker spikers spikery spikes spikier spikiest
    spiking spiky tardier tardies tardiest tardy whitely whiteness whites whity wiggeries wiggery
"""


def slurs():
    return [word for word in EN.blocklist if is_slur(word, EN)]


def forms_of(word):
    stems = {word, word + word[-1]}
    if word[-1] in "ey":
        stems |= {word[:-1], word[:-1] + "i"}
    inflected = {stem + ending for stem in stems for ending in ENDINGS.split()}
    return inflected | {word.removesuffix("s"), re.sub("man$", "men", word)}


def sound_of(word):
    """The same for spellings that differ as the variants of a slur do."""
    for letters, sound in (
        ("sch", "sh"),
        ("ck|c(?!h)", "k"),
        ("(ey|ie|ee)(?=s?$)|y", "i"),
        ("ou", "oo"),
        ("(er|ah|eh|ar)(?=s?$)", "a"),
        ("z", "s"),
        (r"([^aeiou])\1", r"\1"),
    ):
        word = re.sub(letters, sound, word)
    return word


@pytest.mark.parametrize(
    "words",
    [
        "morph morphs morphed morphing mag mags cert certs",
        "cyber comp comps maths gameplay barcode barcodes mixtape mixtapes umami mochi mojito",
        "mojitos tase tased tases tasing unfollow unfollowed unfollowing rebrand rebranding",
        "kombucha shawarma screenshotted photoshopped rewatches gummies psi aa",
        "youtuber youtubers subreddits rickrolled reblogging deadlifting customizable padel",
    ],
)
def test_everyday_words_score_even_without_the_rare_ones(lexicon, words):
    assert [word for word in words.split() if not lexicon.offers(word, STANDARD)] == []


def test_a_word_of_one_country_is_legal_but_not_familiar(lexicon):
    for word in ("aftie", "westie", "boshter", "arvo", "dustman", "hoagie"):
        assert FAMILIAR < lexicon.tier(word) <= STANDARD
    assert all(lexicon.offers(word, COMMON) for word in ("colour", "color", "realise", "plough"))


@needs_scowl
def test_no_word_is_familiar_on_the_australian_list_alone(lexicon):
    lists = {path: path.read_text("utf-8").split() for path in DEBIAN_SCOWL.glob("*-words.[1-5]?")}
    australian = {w for path, words in lists.items() if "australian" in path.name for w in words}
    others = {w for path, words in lists.items() if "australian" not in path.name for w in words}
    only = australian - others - dict(added_words()).keys()
    assert len(only) > 200
    assert [word for word in only if lexicon.offers(word, FAMILIAR)] == []


@pytest.mark.parametrize("word", ["kcal", "ssh", "von", "esc", "gregory", "hawaiians", "situ"])
def test_abbreviations_units_and_names_do_not_score(lexicon, word):
    assert word not in lexicon


@needs_scowl
def test_a_plural_never_scores_without_its_singular(lexicon):
    """SCOWL leaves a singular out of its words when it has it as a name or an abbreviation."""
    files = (p for p in DEBIAN_SCOWL.iterdir() if "words" not in p.name and p.suffix <= ".80")
    elsewhere = {word for path in files for word in path.read_text("utf-8").lower().split()}
    lone = {
        word
        for word in lexicon.words
        if re.search("..[^isu]s$", word) and word[:-1] in elsewhere
        if not any(s in lexicon for s in (word[:-1], word.removesuffix("es"), word[:-3] + "y"))
    }
    assert lone == {"joannes", "molasses", "patrices"}  # A coin, a syrup, and the plural of PATRIX.


@pytest.mark.parametrize("word", ["gippos", "mongs", "ofay", "taig", "shvartze", "reffo", "zambos"])
def test_rare_slurs_are_slurs(lexicon, word):
    assert is_slur(word, EN)
    assert word not in lexicon


def test_a_word_with_an_everyday_harmless_sense_still_scores(lexicon):
    assert EN.blocklist["gipsy"] == EN.blocklist["gypsy"] == EN.blocklist["poof"] == "sensitive"
    assert all(map(lexicon.offers, ("taiga", "raccoon", "spice", "guinea", "paddy", "niggle")))


def test_the_blocklist_is_closed_over_the_inflections_and_spellings_of_slurs(lexicon):
    sounds, offered = set(map(sound_of, slurs())), lexicon.offered()
    forms = {form for slur in slurs() for form in forms_of(slur)}
    alike = {word for word in offered if len(word) < 12 and sound_of(word) in sounds}
    assert forms.intersection(offered) | alike == set(LOOK_ALIKES.split())


def test_the_plural_of_any_blocked_word_is_blocked(lexicon):
    plurals = (w + ("es" if w.endswith(("s", "x", "ch", "sh")) else "s") for w in EN.blocklist)
    assert set(filter(lexicon.offers, plurals)) == {"craps", "hoses"}


@needs_scowl
def test_every_removal_removes_a_word():
    assert set(data.read_words("removals.txt")) - dict(scowl_words(DEBIAN_SCOWL)).keys() == set()


@pytest.mark.parametrize(
    "word", ["wannest", "perter", "leas", "aids", "sissies", "racists", "heroin", "corpses"]
)
def test_an_odd_or_grim_word_is_found_on_request_but_never_featured(lexicon, word):
    assert lexicon.offers(word, FAMILIAR)
    assert not lexicon.features(word, FAMILIAR)
    assert word not in clue_words(lexicon).lexicon


@pytest.mark.parametrize(
    "words", ["maria john johns peter smith martin harry", "pegging dogging fingering quickie"]
)
def test_a_word_best_known_as_a_name_or_in_a_sexual_sense_is_never_featured(lexicon, words):
    assert all(map(lexicon.offers, words.split()))
    assert list(filter(lexicon.features, words.split())) == []


def test_ordinary_words_are_featured(lexicon):
    assert all(map(lexicon.features, ("garden", "otters", "teapots", "giggled", "happiest")))
    assert lexicon.featured(COMMON) == [w for w in lexicon.words if lexicon.features(w, COMMON)]
    assert set(data.read_words("unfeatured.txt")) <= set(lexicon.offered(FAMILIAR))


def test_a_puzzles_clues_are_featured_words(lexicon):
    assert all(map(lexicon.features, generate(5, Level.EASY, lexicon, Random(5)).puzzle.words))
