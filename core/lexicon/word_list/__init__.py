"""Reading a word list as people bring it, and saying what was left out.

entry      what stands between line ends, commas, semicolons, tabs or bars
headword   the first word of a line whose rest is *about* it: a meaning, a count, Hunspell flags
layout     how the lines of one list are read
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from core.errors import Refusal, quoted
from core.i18n import number, tr
from core.language.text import fold, split_words
from core.lexicon.text_file import read_text_file
from core.lexicon.word_list.headings import body_lines, named_column, without_title
from core.lexicon.word_list.layout import layout_of
from core.lexicon.word_list.literals import strings_in
from core.lexicon.word_list.result import NumberedLine, WordList

MAX_WORD_LETTERS = 100


def read_word_list(
    text: str, playable: Callable[[str], bool] = str.isalpha, *, has_phrases: bool = False
) -> WordList:
    """With `has_phrases`, spaces never separate the words of a list of several lines."""
    listed = WordList()
    for line, entry in _entries(text.lstrip("\ufeff"), listed, has_phrases):
        word = fold(entry)
        if not word.isalpha():
            word = " ".join(split_words(word, distinct=False))
        if len(word) > MAX_WORD_LETTERS and word.isalpha():
            raise Refusal(
                tr(
                    "Line {line} has a word of {letters} letters, {word}, and the limit is {most}.",
                    line=number(line),
                    letters=number(len(word)),
                    word=quoted(word),
                    most=MAX_WORD_LETTERS,
                )
            )
        if word and playable(word):
            listed.words.append(word)
        elif any(map(str.isalpha, word)):
            listed.skipped.append((line, entry.strip()))
    return listed


def read_word_file(path: Path) -> WordList:
    return word_list_in(read_text_file(path), path)


def word_list_in(text: str, path: Path) -> WordList:
    """A file's list, with the file named in any refusal."""
    try:
        listed = read_word_list(text)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    if not listed.words:
        raise Refusal(f"{path} holds no words: it should have one word a line.")
    return listed


def words_in_file(path: Path) -> list[str]:
    return read_word_file(path).words


def _entries(text: str, listed: WordList, has_phrases: bool) -> Iterator[NumberedLine]:
    """Each would-be word with its line. What is left out on the way is recorded in `listed`."""
    if strings := strings_in(text):
        yield from strings
        return
    lines = body_lines(text, listed)
    if (column := named_column(lines, listed)) is not None:
        yield from column
        return
    lines = without_title(lines, listed)
    layout = layout_of(lines, has_phrases)
    for place, line in lines:
        if line.isalpha():
            yield place, line
            continue
        entries, remark = layout.read(line)
        if remark:
            listed.remarks.add(tr(remark))
        for entry in entries:
            yield place, entry
