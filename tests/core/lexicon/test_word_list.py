"""Word lists as people bring them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.language import EN
from core.lexicon import text_file
from core.lexicon.house_words import read_house_file
from core.lexicon.word_list import read_word_file, read_word_list

WORDS = ["aah", "cat", "dog"]
CLEAN = {
    "lines": "aah\ncat\ndog\n",
    "windows": "\ufeffAAH\r\n\r\n Cat \r\nDOG",
    "spaces": "aah cat dog",
    "commas": "aah, cat, dog.",
    "quoted": '"aah","cat","dog"',
    "trailing commas": "aah,,\ncat,,\n,,\ndog,,",
    "bullets": "- aah\n* **cat**\n• dog",
    "numbered": "1. aah\n2) cat\n10.dog",
    "numbered line": "1. aah 2. cat 3. dog",
    "ranked": "1\taah\n2\tcat\n3\tdog",
    "json": '["aah", "cat", "dog"]',
    "json, indented": '[\n  "aah",\n  "c\\u0061t",\n  "dog"\n]\n',
    "json keys": '{"aah": 1, "cat": 1, "dog": 1}',
    "json meanings": '{"aah": "to exclaim", "cat": ["a pet"], "dog": ["a pet", "to follow"]}',
    "json wrapped": '{"version": "one", "words": ["aah", "cat", "dog"]}',
    "json named": '{"name": "Pets", "items": ["aah", "cat", "dog"]}',
    "json groups": '{"easy": ["aah", "cat"], "hard": ["dog"]}',
    "json records": '[{"word": "aah", "pos": "verb"}, {"word": "cat"}, {"Word": "dog", "n": 1}]',
    "json lines": '{"word": "aah"}\n{"word": "cat"}\n\n{"word": "dog"}\n',
    "json in a fence": '```json\n// pets\n[{"word": "aah"}, {"word": "cat"}, "dog"]\n```',
    "python": "WORDS = [\n  'aah',  # a 'cry'\n  'cat', 'dog',\n]",
    "javascript": 'export const words = ["aah", "cat", "dog"];',
    "unquoted array": "[aah, cat, dog]",
}
NOTED = {
    "title": ("My word list\naah\ncat\ndog", "“My word list” on line 1"),
    "one-word title": ("Animals\n\naah\ncat\ndog", "“Animals” on line 1"),
    "underlined title": ("pets\n====\naah\ncat\ndog", "“pets” on line 1"),
    "column name": ("Word\naah\ncat\ndog", "“Word” on line 1"),
    "preamble": ("Copyright 2020, Acme\nFree to use\naah\ncat\ndog", "skipped 2"),
    "comments": ("# pets\naah\n// more\nNouns:\ncat\ndog", "skipped 3"),
    "sections": ("Week 1\naah\ncat\nWeek 2\ndog", "skipped 2"),
    "phrases": ("aah\nice cream\ncat\ndon't\nbye bye\ndog", "first is “ice cream” on line 2"),
    "json phrase": ('[\n"aah",\n"ice cream",\n"cat","dog"]', "“ice cream” on line 3"),
    "rows of words": ("aah cat\ndog", "several words"),
    "rows with commas": ("aah, cat,\ndog", "several words"),
    "definitions": ("Club list 2024\nAAH to exclaim\nCAT a pet\nDOG hound", "“Club list 2024”"),
    "title like one": ("TWL word list\nAAH to exclaim\nCAT feline\nDOG hound", "“TWL word list”"),
    "title in capitals": ("CLUB RULES\nAAH to exclaim\nCAT feline\nDOG hound", "“CLUB RULES”"),
    "lower case": ("aah to exclaim\ncat a small pet\ndog a loyal pet", "only the first word"),
    "tabs": ("Words (2019).\n\nAAH\tto exclaim [v -ED]\nCAT\t(Latin) pet\nDOG\tpet", "first word"),
    "colons": ("aah: exclaim\ncat: feline\ndog: hound", "only the first word"),
    "dashes": ("aah - exclaim\ncat — feline\ndog", "only the first word"),
    "brackets": ("aah (verb)\ncat [noun]\ndog # good", "only the first word"),
    "csv meanings": ('aah,to exclaim\ncat,"small, furry pet"\ndog,hound', "only the first word"),
    "parts of speech": ("aah,interj\ncat,noun\ndog,noun", "only the first word"),
    "counts": ("aah 12\ncat 1,200\nice cream 7\ndog 3.5", "“ice cream 7” on line 3"),
    "heading": ("Rank,Word,Count\n1,aah,9\n2,cat,8\n3,dog,7", "only the “word” column"),
    "last column": ("Pets\nmeaning;word\ncry;aah\npet;cat\nhound;dog", "“Pets” on line 1"),
    "meanings first": ('meaning,word\na cry,aah\n"small, furry",cat\npet,dog', "“word” column"),
    "markdown": ("| Word | Use |\n|--|--|\n| aah | a cry |\n| cat | pet |\n| dog | |", "column"),
    "hunspell": ("3\naah\ncat/SM\ndog/SMDG po:noun", "Hunspell flags"),
    "numbered flags": ("3\naah/12,7\ncat/3\ndog", "Hunspell flags"),
    "lower-case flags": ("3\naah/nm\ncat/nm\ndog/nm", "Hunspell flags"),
}


@pytest.mark.parametrize("text", CLEAN.values(), ids=CLEAN)
def test_a_plain_list_needs_no_note(text):
    listed = read_word_list(text, EN)
    assert (listed.words, listed.note()) == (WORDS, None)


@pytest.mark.parametrize(("text", "note"), NOTED.values(), ids=NOTED)
def test_any_other_list_gives_its_headwords_and_a_note(text, note):
    listed = read_word_list(text, EN)
    assert listed.words == WORDS
    assert note in listed.note()


@pytest.mark.parametrize("text", [*CLEAN.values(), *(text for text, _ in NOTED.values())])
def test_an_upload_is_read_in_the_same_way(text):
    assert read_house_file(text, language=EN)[0] == set(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        "word\nlist\nname",
        "name,game\nword,list",
        "name, note, word, list, game",
        "word 9\nlist 8\nname 7",
        '{"word": 1, "list": 1, "name": 1}',
        "LIST a series of words\nNAME a word for a thing\nWORD a unit of speech",
    ],
)
def test_words_that_could_be_headings_are_kept(text):
    assert {"word", "list", "name"} <= set(read_word_list(text, EN).words)


@pytest.mark.parametrize("gap", [" ", ", ", "\t", ";"])
def test_a_wrapped_list_keeps_every_word(lexicon, gap):
    words = lexicon.words[::50]
    text = "\n".join(gap.join(words[at : at + 9]) for at in range(0, len(words), 9))
    assert read_word_list(text, EN).words == words


@pytest.mark.parametrize("text", ["AAH to exclaim", "My List\nAAH to exclaim", "aah 12", "aah/SM"])
def test_one_entry_is_enough_to_find_its_headword(text):
    assert read_word_list(text, EN).words == ["aah"]


def test_phrases_never_ban_their_words_and_are_not_repeated():
    text = "big black\nbig bad\nCafé\n"
    words, note = read_house_file(text, banning=True, language=EN)
    assert words == {"cafe"}
    assert "2" in note
    assert "big" not in note


def test_a_word_past_the_limit_is_refused(tmp_path):
    (tmp_path / "long.txt").write_text("cat\n" + "a" * 2_000_000)
    with pytest.raises(Refusal, match=r"long\.txt: Line 2 has a word of 2,000,000 letters"):
        read_word_file(tmp_path / "long.txt", EN)


def test_a_file_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(text_file, "MAX_FILE_BYTES", 1_000_000)
    (tmp_path / "big.txt").write_text("cat\n" * 250_001)
    with pytest.raises(Refusal, match="limit of 1 MB"):
        read_word_file(tmp_path / "big.txt", EN)


def test_broken_json_is_not_read_as_words():
    with pytest.raises(Refusal, match="JSON but is not valid"):
        read_word_list('[{"word": "cat", "pos": "noun"}, {"word": "do', EN)


@given(st.text() | st.text('aB1 ,|/:"[]{}#-=\t\n\0') | st.lists(st.text("word,1 ")).map("\n".join))
def test_any_text_gives_words_or_a_refusal(text):
    with suppress(Refusal):
        listed = read_word_list(text, EN)
        assert all(word.isalpha() for word in listed.words)
        assert (listed.note() or "").isprintable()
