"""Reading a word list as people bring it, and saying what was left out.

entry      what stands between line ends, commas, semicolons, tabs or bars
headword   the first word of a line whose rest is *about* it: a meaning, a count, Hunspell flags
grammar    what a learner writes beside a word: its article, gender or endings
layout     how the lines of one list are read
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from core.errors import Refusal, quoted
from core.i18n import number, tr
from core.language import Language
from core.language.headwords import as_written
from core.language.text import fold, split_words
from core.lexicon.text_file import read_text_file
from core.lexicon.word_list.columns import column_in_language, named_column
from core.lexicon.word_list.headings import (
    body_lines,
    without_sections,
    without_title,
    without_total,
)
from core.lexicon.word_list.layout import Layout, layout_of
from core.lexicon.word_list.literals import strings_in
from core.lexicon.word_list.result import NumberedLine, WordList
from core.lexicon.word_list.vocabulary import check_articles, headwords_in, is_vocabulary

MAX_WORD_LETTERS = 100


def read_word_list(
    text: str,
    language: Language,
    playable: Callable[[str], bool] = str.isalpha,
    *,
    has_phrases: bool = False,
) -> WordList:
    """With `has_phrases`, spaces never separate the words of a list of several lines."""
    listed = WordList()
    # Signs that are written but have no tile, as in `col·legi`.
    silent = {ord(sign): None for sign, tiles in language.folds.items() if not tiles}
    text = as_written(text.lstrip("\ufeff"), language)
    for line, entry in _entries(text, language, listed, has_phrases):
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
        if word and playable(word.translate(silent) if silent else word):
            listed.words.append(word)
        elif any(map(str.isalpha, word)):
            listed.skipped.append((line, entry.strip()))
    return listed


def read_word_file(path: Path, language: Language) -> WordList:
    return word_list_in(read_text_file(path), path, language)


def word_list_in(text: str, path: Path, language: Language) -> WordList:
    """A file's list, with the file named in any refusal."""
    try:
        listed = read_word_list(text, language)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    if not listed.words:
        raise Refusal(f"{path} holds no words: it should have one word a line.")
    return listed


def _entries(
    text: str, language: Language, listed: WordList, has_phrases: bool
) -> Iterator[NumberedLine]:
    """Each would-be word with its line. What is left out on the way is recorded in `listed`."""
    if strings := strings_in(text, language):
        is_learners = is_vocabulary(strings, language, has_phrases)
        return headwords_in(strings, language, listed) if is_learners else iter(strings)
    lines = without_total(body_lines(text, listed), language, listed)
    if (cells := named_column(lines, language, listed)) is None:
        lines = without_title(lines, language, listed)
        layout = layout_of(lines, has_phrases)
        is_learners = is_vocabulary(lines, language, has_phrases)
        lines = without_sections(lines, listed) if is_learners else lines
        is_settled = is_learners or bool(layout.headword_gap)
        if not (is_settled and language.is_default):
            cells = column_in_language(
                lines, language, listed, is_settled=is_settled or has_phrases
            )
    if cells is not None:
        is_learners = is_vocabulary(cells, language, has_phrases)
        if not (is_learners or has_phrases):
            check_articles(cells, language)
        is_plain = (has_phrases or language.is_default) and not is_learners
        return iter(cells) if is_plain else headwords_in(cells, language, listed)
    if is_learners:
        return headwords_in(lines, language, listed, is_alone=len(lines) == 1)
    if not has_phrases:
        check_articles(lines, language)
    return _laid_out(lines, layout, listed)


def _laid_out(
    lines: list[NumberedLine], layout: Layout, listed: WordList
) -> Iterator[NumberedLine]:
    for place, line in lines:
        if line.isalpha():
            yield place, line
            continue
        entries, remark = layout.read(line)
        if remark:
            listed.remarks.add(tr(remark))
        for entry in entries:
            yield place, entry
