"""Lists as teachers and learners save them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.language import Language, languages
from core.language.list_terms import all_list_terms
from core.lexicon.house_words import read_house_file, read_house_words
from core.lexicon.word_list import read_word_list

SPELLINGS = [
    ("ca", "col·legi\nCOL.LEGI\ncoŀlegi\ncol•legi", "col·legi col·legi col·legi col·legi"),
    ("uk", "м'яч\nм’яч\nмʼяч\nм´яч\nї\u0301жа\nкраї\u0301на", "м'яч м'яч м'яч м'яч їжа країна"),
    (
        "ru",
        "молоко\u0301\nмои\u0306\nсе\u0300ло\nё\u0301ж\nокнó\nча\u0301й",
        "молоко мой село ёж окно чай",
    ),
    ("bg", "ръка\u0300\nъ\u0300гъл\nкра\u0301й", "ръка ъгъл край"),
    ("hr", "kȕća\nrúka\nnȏć", "kuća ruka noć"),
    ("es", "cancio\u0301n\nnin\u0303o\n¿qué?\n¡ hola !", "canción niño qué hola"),
    ("fr", "« chien »\n«\xa0chat\xa0»\nbonjour !", "chien chat bonjour"),
    ("de", "„Hund“\n»Katze« »Maus«", "hund katze maus"),
    ("nl", "ĳs\nĲzer", "ijs ijzer"),
    ("ro", "şarpe\nŢară", "șarpe țară"),
    ("es", "1.- perro\n2º gato\n3 - casa\na) mesa\n– silla", "perro gato casa mesa silla"),
]
LEARNERS = [
    ("de", "der Hund, -e\ndie Katze, -n\ndas Haus, ¨-er\nlaufen", "hund katze haus laufen"),
    ("de", "der Hund, -e", "hund"),
    ("de", "Hund, der\nKatze, die; -n\nlaufen", "hund katze laufen"),
    ("de", "das Wort, die Wörter\ndas Haus, die Häuser", "wort haus"),
    ("de", "der Hund, die Katze, laufen", "hund katze laufen"),
    ("de", "der Hund, die Katze\ndas Pferd, die Maus", "hund katze pferd maus"),
    (
        "de",
        "sich freuen (auf) = to look forward\nder/die Angestellte: clerk\nder = the",
        "freuen angestellte der",
    ),
    ("de", "der;Hund;dog\ndie;Katze;cat\n;laufen;to run", "hund katze laufen"),
    ("de", "der\tHund\ndie\tKatze\n\tlaufen", "hund katze laufen"),
    ("de", '"der Hund, -e",dog\n"die Katze, -n",cat\nschnell,fast', "hund katze schnell"),
    ("de", "Hund\tdog\nKatze\tcat\nHand\thand", "hund katze hand"),
    ("de", "Hund,Hunde,dog\nKatze,Katzen,cat", "hund katze"),
    ("de", "dog - der Hund\ncat - die Katze", "hund katze"),
    (
        "de",
        "#separator:tab\n<b>der Hund</b> [sound:a.mp3]\tdog\ndie Katze\tcat<br>puss",
        "hund katze",
    ),
    ("de", "der Hund     dog\ndie Katze    cat", "hund katze"),
    ("de", '[{"Wort": "der Hund", "en": "dog"}, {"Wort": "die Katze"}]', "hund katze"),
    ("de", '{"Wort": "word", "der Hund": "dog"}', "wort hund"),
    (
        "fr",
        "le chien - dog\nl’eau (f.) – water\ns'asseoir → to sit\nle nom - name",
        "chien eau asseoir nom",
    ),
    ("fr", "le chien - dog", "chien"),
    ("fr", "chien n.m.\nmaison nf\nétudiant(e) adj.", "chien maison étudiant"),
    (
        "es",
        "el/la estudiante\nel, la artista\nel actor / la actriz\nel amigo/a",
        "estudiante artista actor amigo",
    ),
    ("it", "l'acqua\nun'amica\nlo zaino /ˈdzaino/", "acqua amica zaino"),
    ("pt", "o cão;dog\na casa;house\nlavar-se;to wash", "cão casa lavar"),
    ("ca", "el col·legi\nl'aigua\nadonar-se", "col·legi aigua adonar"),
    ("ro", "a merge\na se spăla\no casă, case", "merge spăla casă"),
    ("nl", "de hond\nhet huis\n’t kind\nfiets (de)\nzich wassen", "hond huis kind fiets wassen"),
    ("sv", "en hund, -en, -ar\nett hus\natt äta, äter, åt\nbil -en -ar", "hund hus äta bil"),
    ("nb", "å spise\nei/en jente\n(et) hus\nå glede seg", "spise jente hus glede"),
    ("da", "at spise\nen hund\net hus", "spise hund hus"),
    ("pl", "uczyć się - to learn\npies (m) - dog\nkot - cat", "uczyć pies kot"),
    ("cs", "učit se\nten pes\nžena ž.", "učit pes žena"),
    ("hr", "smijati se\nkuća, ž.", "smijati kuća"),
    ("ru", "соба\u0301ка, ж.р. — dog\nдом м. — house", "собака дом"),
    ("ru", "dog\tсобака\nhouse\tдом", "собака дом"),
    ("uk", "м’яч,ball\nкіт,cat", "м'яч кіт"),
    ("ru", "кот cat\nдом house", "кот дом"),
    ("de", "der Hund die Katze", "hund katze"),
    ("fr", "chien\nl'eau\naujourd'hui\narc-en-ciel", "chien eau"),
    ("bg", "да чета\nсмея се", "чета смея"),
    ("en", "to eat - essen\nthe dog - der Hund\nquick - schnell", "eat dog quick"),
    ("en", "dog\tHund\ncat\tKatze\nmouse\tMaus", "dog cat mouse"),
]
HEADED = [
    ("es", "palabra\nperro\ngato", "perro gato"),
    ("de", "Wort\nHund\nKatze", "hund katze"),
    ("ru", "слово\nкот\nдом", "кот дом"),
    ("en", "word\nant\ncat\ndog", "ant cat dog"),
    ("de", "Nr.;Artikel;Wort;Bedeutung\n1;der;Hund;dog\n2;die;Katze;cat", "hund katze"),
    ("de", "Englisch,Deutsch\ngift,Geschenk\nchild,das Kind", "geschenk kind"),
    ("fr", "DE;FR\nHund;le chien\nKatze;le chat", "chien chat"),
    ("fr", "Wort;Übersetzung\nchien;Hund\nchat;Katze", "chien chat"),
    ("fr", "Mot - Traduction\nle chien - dog\nle chat - cat", "chien chat"),
    ("es", "palabra,frecuencia\nperro,3\ngato,4\nTotal,7", "perro gato"),
    ("de", "Hund;3\nKatze;4\nSumme;7", "hund katze"),
    ("ru", "кот\nдом\nИтого: 2 слова", "кот дом"),
    ("en", "cat\ndog\nTotal", "cat dog"),
    ("de", "Obst\nApfel\nBirne\nFeige\nKiwi\nMango", "apfel birne feige kiwi mango"),
    ("de", "Wort,Anzahl\nHund,3\nKatze,4\nGesamt,7\nStand: Mai", "hund katze"),
    ("uk", "Спорт\t\nм'яч\tball\nгра\tgame", "м'яч гра"),
    ("en", "Animals\ncat\ndog", "cat dog"),
    ("es", "ANIMALES\nperro\ngato", "perro gato"),
    ("de", "Tiere\nHund\nKatze", "hund katze"),
    ("de", "Bauernhof\n\nHund\nKatze", "hund katze"),
    ("de", "Bauernhof\nder Hund\ndie Katze", "hund katze"),
    ("fr", "Les animaux\nle chien\nle chat", "chien chat"),
    ("de", "Lektion 1\nder Hund\ndie Katze\n\nVerben\nsich freuen", "hund katze freuen"),
]
PLAIN = [
    ("de", "Hund\nder\nWort\nSumme"),
    ("de", "der\ndie\ndas"),
    ("de", "der die das\nein eine Hund"),
    ("de", "der Hund Katze Wort"),
    ("de", "Hund, der, Katze"),
    ("de", "der, Hund, Katze\nMaus, Igel, die"),
    ("de", "Hund, Katze\nMaus, Igel"),
    ("fr", "mot\nmur\nnez\nnid\nnoix\nnom"),
    ("es", "perro\npalabra\ntotal"),
    ("sv", "en\nett\natt\nord"),
    ("en", "a aa aah\nan and ant\nat ate awe"),
    ("en", "english,french\ngerman,spanish"),
    ("en", "cat,dog\nant,bee\nemu,fox"),
]


def read(code, text):
    return read_word_list(text, Language(code))


def test_every_language_has_its_terms():
    assert all_list_terms().keys() == languages().keys()


@pytest.mark.parametrize(("code", "text", "words"), SPELLINGS)
def test_a_word_is_read_however_it_is_marked(code, text, words):
    listed = read(code, text)
    assert (listed.words, listed.skipped) == (words.split(), [])


@pytest.mark.parametrize(("code", "text", "words"), LEARNERS + HEADED)
def test_only_the_headwords_are_kept_and_a_note_says_so(code, text, words):
    listed, language = read(code, text), Language(code)
    assert listed.words == words.split()
    assert listed.note()
    assert read_house_file(text, language=language)[0] == set(map(language.fold, words.split()))


@pytest.mark.parametrize(("code", "text"), PLAIN)
def test_a_plain_list_keeps_words_that_could_be_articles_or_headings(code, text):
    assert read(code, text).words == text.lower().replace(",", " ").split()


def test_a_count_of_the_word_total_is_no_total():
    assert read("es", "casa 90\nperro 80\ntotal 70").words == ["casa", "perro", "total"]


def test_a_first_word_that_may_be_a_title_is_kept_and_pointed_out():
    listed = read("es", "Perro\ngato\ncasa")
    assert listed.words == ["perro", "gato", "casa"]
    assert "if it is a title" in listed.note()


@pytest.mark.parametrize(
    ("code", "text", "cause"),
    [
        ("de", "Hunt;chien\nKazte;oiseau", "Line 1 has two columns"),
        ("en", "Hund\tdog\nKatze\tcat\nMaus\tmouse", "Line 1 has two columns"),
        ("de", "der Hund big dog\ndie Katze cat", "Line 1 has an article and then several words"),
        ("en", "der Hund, -e\ndie Katze, -n", "another language than English"),
        ("fr", "der Hund, -e\ndie Katze, -n\ndas Haus, -er", "another language than French"),
        ("es", "le chien - dog\nle chat - cat", "another language than Spanish"),
    ],
)
def test_an_ambiguous_list_is_refused(code, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(code, text)


def test_the_pack_tells_its_words_from_translations(spanish):
    assert read("es", "gato;Katze\ncasa;Haus").words == ["gato", "casa"]
    assert read("es", "gato;casa\nperro;mesa").words == ["gato", "casa", "perro", "mesa"]


def test_a_phrase_to_ban_does_not_ban_its_noun():
    words, _ = read_house_file("zut\nla vache\nmince", banning=True, language=Language("fr"))
    assert words == {"zut", "mince"}


@pytest.mark.parametrize(
    ("code", "typed", "words"),
    [
        ("de", "der Hund, -e, die Katze, laufen", "hund katze laufen"),
        ("de", "der die das", "der die das"),
        ("de", "Hund der Katze", "hund der katze"),
        ("fr", "le chien - dog, l’eau - water", "chien eau"),
        ("ru", "«молокó», ча\u0301й", "молоко чай"),
        ("ca", "col.legi", "collegi"),
    ],
)
def test_typed_house_words_are_read_alike(code, typed, words):
    assert read_house_words(typed, Language(code)) == set(words.split())


def test_a_pasted_list_that_lost_its_line_ends_is_refused():
    with pytest.raises(Refusal, match="put a comma after each translation"):
        read_house_words("le chien - dog le chat - cat", Language("fr"))


PIECES = ["der", "l'", "Wort", "Total", "à", "\u0301", "1", "-e", " - ", *'\n\n\t ,;:/()«"']


@given(st.sampled_from(["de", "fr", "uk", "en"]), st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_words_or_a_refusal(code, text):
    with suppress(Refusal):
        assert all(Language(code).fold(word).isalpha() for word in read(code, text).words)
    with suppress(Refusal):
        assert all(map(str.isalpha, read_house_words(text, Language(code))))
