"""Comments, titles and the headings of tables."""

import csv
import re

from core.errors import quoted
from core.i18n import tr
from core.language.text import fold, split_words
from core.lexicon.word_list.layout import DELIMITERS, SAMPLE_WIDTH, Parts
from core.lexicon.word_list.result import NumberedLine, WordList

WORD_COLUMNS = ("word", "words", "headword", "lemma", "term", "entry", "name", "names")
"""What tables and records call the field that holds the word, the surest first."""
_OTHER_COLUMNS = frozenset(
    "category clue count definition description example freq frequency hint id length level"  # noqa: SIM905
    " meaning note notes points pos rank score translation type".split()
)
_TITLE_WORDS = frozenset({"word", "words", "list", "wordlist", "dictionary", "glossary"})
_COMMENT = re.compile(r"\"?(?:#(?!\d)|//|%|<!--|```|sep=)")
_UNDERLINE = re.compile(r"[-=~]{3,}")
_LINES_ABOVE_A_TABLE = 5


def body_lines(text: str, listed: WordList) -> list[NumberedLine]:
    """The lines with letters. Comments and section headings go to `listed` as skipped."""
    lines: list[NumberedLine] = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if line.isalpha():
            lines.append((number, line))
        elif any(map(str.isalpha, line)):
            is_aside = _COMMENT.match(line) or line.endswith(":")
            (listed.skipped if is_aside else lines).append((number, line))
        elif len(lines) == 1 and lines[0][0] == number - 1 and _UNDERLINE.fullmatch(line):
            listed.skipped.append(lines.pop())
    return lines


def without_title(lines: list[NumberedLine], listed: WordList) -> list[NumberedLine]:
    if len(lines) > 2 and _is_title(*lines[:3]):
        listed.skipped.append(lines[0])
        return lines[1:]
    return lines


def _is_title(first: NumberedLine, second: NumberedLine, third: NumberedLine) -> bool:
    title, below = (text[:SAMPLE_WIDTH].strip(DELIMITERS + '"') for _, text in (first, second))
    is_set_off = second[0] - first[0] > third[0] - second[0]
    stands_out = title[:1].isupper() and (below[:1].islower() or below.isupper() != title.isupper())
    parts, parts_below = Parts.of(title), Parts.of(below)
    if not parts.gap:
        return stands_out and (fold(title) in WORD_COLUMNS or (is_set_off and title.istitle()))
    if parts.gap == parts_below.gap and (parts.gap != " " or parts.is_marked):
        return False
    names_a_list = not _TITLE_WORDS.isdisjoint(split_words(title))
    return (is_set_off and " " in title) or (names_a_list and (stands_out or title > below))


def named_column(lines: list[NumberedLine], listed: WordList) -> list[NumberedLine] | None:
    """The words of a table, if its heading says which column they are in."""
    for place, (_, heading) in enumerate(lines[:_LINES_ABOVE_A_TABLE]):
        delimiter = max(DELIMITERS, key=heading.count)
        names = [fold(name) for name in _cells(heading[:SAMPLE_WIDTH], delimiter)]
        column = next((names.index(name) for name in WORD_COLUMNS if name in names), None)
        below = [c for _, row in lines[place + 1 : place + 2] for c in _cells(row, delimiter)]
        if column is not None and _is_heading(names, below):
            listed.skipped += lines[:place]
            listed.remarks.add(tr("I read only the {name} column.", name=quoted(names[column])))
            rows = ((number, _cells(row, delimiter)) for number, row in lines[place + 1 :])
            return [(number, cells[column]) for number, cells in rows if column < len(cells)]
    return None


def _is_heading(names: list[str], first_row: list[str]) -> bool:
    """A plain list may hold NAME too, and a list of counts may hold WORD."""
    if sum(map(bool, names)) < 2 or any(name[:1].isdigit() for name in names):
        return False
    has_more_than_words = not all(map(str.isalpha, filter(None, first_row)))
    labels = sum(name in _OTHER_COLUMNS for name in names)
    return has_more_than_words or 3 * labels >= len(names)


def _cells(line: str, delimiter: str) -> list[str]:
    rows = csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(rows)]
