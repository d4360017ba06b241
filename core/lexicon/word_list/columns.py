"""Finding a table's column of words, by its heading or else by its language."""

import csv
from collections.abc import Iterable
from itertools import zip_longest
from statistics import fmean

from core.errors import Refusal, quoted
from core.i18n import number, tr
from core.language import EN, Language
from core.language.headwords import is_grammar
from core.language.list_terms import all_list_terms, list_terms
from core.language.text import WRAPPING, fold
from core.lexicon.word_list.layout import DELIMITERS, SAMPLE_WIDTH, sample_of
from core.lexicon.word_list.result import HEADWORDS_ONLY, NumberedLine, WordList
from core.lexicon.word_list.vocabulary import TRANSLATION_MARK, opens_with_an_article, read_line
from core.word_index import FAMILIAR

_DASH = "–"
"""As a delimiter, it stands for any mark before a translation."""
_LINES_ABOVE_A_TABLE = 5
_MOST_COLUMNS = 6
"""Wider rows with no heading are a list that was wrapped."""
_CLEAR_LEAD = 0.5


def word_headings(language: Language) -> list[str]:
    """What tables and records call the field that holds the word, the surest first."""
    own, english = list_terms(language), list_terms(EN)
    names = [*own.names, language.code]
    return [
        *own.word_columns,
        *names,
        *english.word_columns,
        *own.loose_columns,
        *english.loose_columns,
    ]


def named_column(
    lines: list[NumberedLine], language: Language, listed: WordList
) -> list[NumberedLine] | None:
    """The cells of a table's words, if its heading says which column they are in."""
    # A German who learns French heads the columns in German.
    headings = word_headings(language)
    headings += [name for terms in all_list_terms().values() for name in terms.word_columns]
    for place, (_, heading) in enumerate(lines[:_LINES_ABOVE_A_TABLE]):
        delimiter = max(DELIMITERS, key=heading.count)
        delimiter = delimiter if delimiter in heading else _DASH
        names = _labels(heading, delimiter)
        column = next((names.index(name) for name in headings if name in names), None)
        below = [c for _, row in lines[place + 1 : place + 2] for c in _labels(row, delimiter)]
        may_be_any = delimiter != _DASH and (language.is_default or place == 0)
        if column is not None and _is_heading(names, column, below, language, may_be_any):
            listed.skipped += lines[:place]
            listed.remarks.add(tr("I read only the {name} column.", name=quoted(names[column])))
            # A heading comes again on each page, and where two files were joined.
            rows = [row for row in lines[place + 1 :] if row[1] != heading]
            return _column(rows, delimiter, column, listed)
    return None


def _labels(line: str, delimiter: str) -> list[str]:
    return [fold(cell).strip(WRAPPING + ".") for cell in _cells(line[:SAMPLE_WIDTH], delimiter)]


def _is_heading(
    names: list[str], column: int, first_row: list[str], language: Language, may_be_any: bool
) -> bool:
    """A plain list may hold NAME too, and a list of counts may hold WORD.

    Unless the other headings `may_be_any`, they must be known ones: `le nom - name` is an entry.
    """
    filled = list(filter(None, names))
    if len(filled) < 2 or any(name[:1].isdigit() for name in names):
        return False
    tables, own = all_list_terms(), list_terms(language)
    tongues = {name for code, terms in tables.items() for name in (code, *terms.names)}
    known = {name for terms in tables.values() for name in terms.other_columns}
    if names[column] in tongues:
        known |= tongues - {language.code, *own.names}
        return bool(first_row) and tongues.isdisjoint(first_row) and _most(known, filled, 2)
    sure = (*own.word_columns, *list_terms(EN).word_columns)
    is_own = names[column] in (word_headings(EN) if language.is_default else sure)
    has_more_than_words = not all(map(str.isalpha, filter(None, first_row)))
    is_entry = any(map(opens_with_an_article, names))
    if may_be_any and is_own and has_more_than_words and not is_entry:
        return True
    return _most(known | {name for name in tongues if len(name) > 2}, names, 3)


def _most(known: set[str], names: list[str], one_in: int) -> bool:
    return one_in * sum(name in known for name in names) >= len(names)


def column_in_language(
    lines: list[NumberedLine], language: Language, listed: WordList, *, is_settled: bool
) -> list[NumberedLine] | None:
    """The cells of a table with no heading, if the columns beside them are of another kind.

    Unless it `is_settled` that each line opens with its word, two like columns are refused.
    """
    sample = [text for _, text in sample_of(lines)]
    delimiter = next((d for d in f"\t|;{_DASH}," if _splits(sample, d)), None)
    if delimiter is None and not is_settled and not language.is_default:
        delimiter = next(
            (d for d in "/ " if {text.count(d) for text in sample} in ({1}, {2})), None
        )
    if delimiter is None or len(sample) < (3 if language.is_default else 2):
        return None
    columns = list(zip_longest(*(_cells(text, delimiter) for text in sample), fillvalue=""))
    lettered = {at: cells for at, cells in enumerate(columns) if any(map(_has_letters, cells))}
    if not 2 <= len(lettered) <= _MOST_COLUMNS:
        return None
    leanings = {
        at: fmean(_leaning(cell, language) for cell in cells if cell)
        for at, cells in lettered.items()
        if _may_hold_words(cells, language)
    }
    words = [language.fold(cell) for at in leanings for cell in columns[at] if cell]
    lexicon = language.lexicon_or_empty
    are_all_words = len(leanings) > 1 and 10 * sum(w in lexicon for w in words) >= 9 * len(words)
    if not leanings or are_all_words:
        return None
    first, best = min(leanings), max(leanings.values())
    leaders = [at for at, leaning in leanings.items() if best - leaning <= _CLEAR_LEAD]
    foreign = [at for at, leaning in leanings.items() if leaning < -_CLEAR_LEAD]
    if len(leanings) == 1:
        # What is left of a short wrapped list is no column of articles or tags.
        is_clear = all(_repeats(cells, language) for at, cells in lettered.items() if at != first)
    else:
        is_clear = len(leaders) == 1 or (len(leaders) < len(leanings) and bool(foreign))
    # Words that no list has yet, beside their meanings, look like words after their translations.
    if is_clear and (leaders[0] == first or (first in foreign and best > 0)):
        is_first = leaders[0] == min(lettered)
        only = tr("I read only column {number}.", number=leaders[0] + 1)
        listed.remarks.add(tr(HEADWORDS_ONLY) if is_first else only)
        return _column(lines, delimiter, leaders[0], listed)
    is_typed = delimiter in (_DASH, "/", " ") or all(", " in text for text in sample[:-1])
    are_own = min(leanings.values()) >= _CLEAR_LEAD and language.is_installed
    if len(leanings) != 2 or is_settled or is_typed or are_own:
        return None
    if language.is_default and not is_clear:
        return None
    raise Refusal(
        tr(
            "Line {line} has two columns, and I cannot tell if one is a translation:"
            " head them {word} and {other}, or put one word on each line.",
            line=number(lines[0][0]),
            word=quoted(word_headings(language)[0]),
            other=quoted("translation"),
        )
    )


def _splits(sample: list[str], delimiter: str) -> bool:
    marked = (TRANSLATION_MARK.search(t) if delimiter == _DASH else delimiter in t for t in sample)
    return 3 * sum(map(bool, marked)) > 2 * len(sample)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _may_hold_words(cells: tuple[str, ...], language: Language) -> bool:
    words = sum(_has_letters(cell) and not is_grammar(cell, language) for cell in cells)
    return 2 * words > len(cells) and not _repeats(cells, language)


def _repeats(cells: Iterable[str], language: Language) -> bool:
    """As a column of articles, of genders or of a deck's name does."""
    filled = [cell for cell in cells if _has_letters(cell)]
    is_all_grammar = all(is_grammar(cell, language) for cell in filled)
    return is_all_grammar or 2 * len(set(filled)) <= len(filled)


def _leaning(cell: str, language: Language) -> int:
    """1 for a word of the language, -1 for one of another, and 0 if it could be either."""
    reading = read_line(cell, language)
    written = reading.headwords[0]
    if " " in written:
        return -1 if opens_with_an_article(written) and not language.is_default else 0
    word = language.fold(written)
    if language.is_default:
        return word in language.lexicon
    if not language.alphabet.issuperset(c for c in word if c.isalpha()):
        return -1
    is_english = EN.lexicon.offers(fold(written), FAMILIAR)
    lexicon = language.lexicon_or_empty
    is_own = reading.had_grammar or (word in lexicon if lexicon else not is_english)
    return is_own - is_english


def _column(
    lines: list[NumberedLine], delimiter: str, column: int, listed: WordList
) -> list[NumberedLine]:
    found = []
    for place, line in lines:
        cells = _cells(line, delimiter)
        if column < len(cells) and cells[column]:
            found.append((place, cells[column]))
        else:
            listed.skipped.append((place, line.strip()))
    return found


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == _DASH:
        return [cell.strip() for cell in TRANSLATION_MARK.split(line)]
    rows = csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(rows)]
