"""Comments, titles and totals."""

import re

from core.i18n import number, tr
from core.language import EN, Language
from core.language.headwords import headword_of
from core.language.list_terms import list_terms
from core.language.text import fold, split_words
from core.lexicon.word_list.layout import DELIMITERS, SAMPLE_LINES, SAMPLE_WIDTH, Parts
from core.lexicon.word_list.result import NumberedLine, WordList

_COMMENT = re.compile(r"\"?(?:#(?!\d)|//|%|<!--|```|sep=)")
_UNDERLINE = re.compile(r"[-=~]{3,}")
_NUMBER = re.compile(r"\d(?:[., ']?\d){0,20}")
_LINES_UNDER_A_TOTAL = 2
_SURELY_SORTED = 5
"""Fewer lines may be in order by chance."""


def body_lines(text: str, listed: WordList) -> list[NumberedLine]:
    """The lines with letters. Comments and section headings go to `listed` as skipped."""
    lines: list[NumberedLine] = []
    for place, whole in enumerate(text.splitlines(), 1):
        line = whole.strip()
        if whole.isalpha():
            lines.append((place, line))
        elif _COMMENT.match(line) or line.endswith(":"):
            listed.skipped += [(place, line)] * any(map(str.isalpha, line))
        elif any(map(str.isalpha, line)):
            # A row of a table may open with an empty cell.
            lines.append((place, whole.rstrip() if whole[0] == "\t" else line))
        elif len(lines) == 1 and lines[0][0] == place - 1 and _UNDERLINE.fullmatch(line):
            listed.skipped.append(lines.pop())
    return lines


def without_total(
    lines: list[NumberedLine], language: Language, listed: WordList
) -> list[NumberedLine]:
    """Also without the lines under the total, if they are not like those over it."""
    for at in range(max(2, len(lines) - _LINES_UNDER_A_TOTAL - 1), len(lines)):
        above, under = _texts(lines[max(0, at - SAMPLE_LINES) : at]), _texts(lines[at + 1 :])
        is_last = not any(Parts.of(text).gap == Parts.of(above[-1]).gap for text in under)
        if is_last and _is_total(lines[at][1], above, language):
            listed.skipped += lines[at:]
            return lines[:at]
    return lines


def _is_total(line: str, above: list[str], language: Language) -> bool:
    """A list may end with the word TOTAL, and so may a list of counts."""
    terms, last = list_terms(language), _bare(line)
    words = re.findall(r"[^\W\d_]+", fold(last))
    if len(words) > 4 or {*terms.totals, *list_terms(EN).totals}.isdisjoint(words[:2]):
        return False
    is_no_noun = terms.capitalises_nouns and words[0] not in terms.totals
    stands_out = last[0].isupper() and (is_no_noun or _has_the_only_capital(above[1:], language))
    if not (numbers := _numbers(last)):
        return len(words) == 1 and (stands_out or not any(map(str.isalpha, above[1:])))
    is_largest = all(n < max(numbers) for text in above[1:] for n in _numbers(text))
    return not last[0].isdigit() and (stands_out or is_largest)


def _numbers(text: str) -> list[int]:
    return [int(re.sub(r"\D", "", digits)) for digits in _NUMBER.findall(text)]


def without_title(
    lines: list[NumberedLine], language: Language, listed: WordList
) -> list[NumberedLine]:
    if len(lines) < 2:
        return lines
    title, *below = _texts(lines[:SAMPLE_LINES])
    if len(lines) == 2:
        is_title = fold(title) in list_terms(language).word_columns and not language.is_default
        listed.skipped += lines[:is_title]
        return lines[is_title:]
    is_set_off = lines[1][0] - lines[0][0] > lines[2][0] - lines[1][0]
    word = headword_of(title, language).text
    if not word.isalpha() or not title.endswith(word):  # Unlike `Animaux` and `Les animaux`.
        is_title = _is_long_title(title, below[0], is_set_off, language)
    elif _is_column_name(title, below, language):
        is_title = True
    else:
        is_only_gap = is_set_off and lines[len(below)][0] - lines[1][0] < len(below)
        is_title = _is_short_title(title, word, below, is_set_off, is_only_gap, language)
        if not is_title and title.istitle() and _has_the_only_capital(below, language):
            listed.remarks.add(
                tr(
                    "I took line {line} for a word: if it is a title, put # before it.",
                    line=number(lines[0][0]),
                )
            )
    if is_title:
        listed.skipped.append(lines[0])
    return lines[is_title:]


def without_sections(lines: list[NumberedLine], listed: WordList) -> list[NumberedLine]:
    """A learner's list without the titles of its parts, as `Verben` over `sich freuen`."""
    kept = lines[:1]
    for (above, _), (place, text), (under, entry) in zip(lines, lines[1:], lines[2:], strict=False):
        is_title = (
            place - above > under - place
            and re.fullmatch(r"[\w' ]+", title := _bare(text)) is not None
            and title[0].isupper()
            and not entry.isalpha()
            and (entry[0].islower() or title.isalpha())
        )
        (listed.skipped if is_title else kept).append((place, text))
    return kept + lines[1:][-1:]


def _bare(line: str) -> str:
    return line[:SAMPLE_WIDTH].strip(DELIMITERS + '" *')


def _texts(lines: list[NumberedLine]) -> list[str]:
    return [_bare(text) for _, text in lines]


def _stands_out(title: str, below: str) -> bool:
    return title[:1].isupper() and (below[:1].islower() or below.isupper() != title.isupper())


def _has_the_only_capital(below: list[str], language: Language) -> bool:
    has_none = not any(text[:1].isupper() for text in below)
    return has_none and not list_terms(language).capitalises_nouns


def _is_column_name(title: str, below: list[str], language: Language) -> bool:
    own, english, name = list_terms(language), list_terms(EN), fold(title)
    if name in (*own.loose_columns, *english.loose_columns):
        return _stands_out(title, below[0]) and not own.capitalises_nouns
    if name not in (*own.word_columns, *english.word_columns):
        return False
    words = list(map(language.fold, below))
    is_sorted = len(words) > 2 and words == sorted(words)
    is_in_order = language.fold(name) < words[0]
    if language.is_default:
        return _stands_out(title, below[0]) or (is_sorted and not is_in_order)
    return not (is_sorted and is_in_order and len(words) >= _SURELY_SORTED and title.islower())


def _is_short_title(
    title: str, word: str, below: list[str], is_set_off: bool, is_only_gap: bool, language: Language
) -> bool:
    """A phone gives a list's first word a capital too, so that alone does not make a title."""
    terms = list_terms(language)
    is_usual = fold(word) in (*terms.titles, *terms.names, *list_terms(EN).titles)
    plurals = sum(fold(text).endswith(terms.plurals) for text in below)
    is_plural = fold(word).endswith(terms.plurals) and 2 * plurals < len(below)
    words = list(map(language.fold, below))
    is_out_of_order = words == sorted(words) and language.fold(title) > words[0]
    if is_out_of_order and title.istitle() and len(words) >= _SURELY_SORTED:
        return True
    is_like_one = is_usual or is_plural
    if not title[0].isupper():
        return is_only_gap and is_like_one
    # `Tiere`, over `der Hund` and `die Katze`.
    is_the_only_bare_word = title == word and all(re.search(r"\w\W*[\s,;]\W*\w", t) for t in below)
    if _has_the_only_capital(below, language):
        return is_set_off or is_like_one or is_the_only_bare_word
    if title.isupper():
        return not any(map(str.isupper, below)) and (is_set_off or is_like_one)
    return (
        is_the_only_bare_word
        or (is_usual and (terms.capitalises_nouns or _stands_out(title, below[0])))
        or (is_set_off and _stands_out(title, below[0]))
        or (is_only_gap and not language.is_default)
    )


def _is_long_title(title: str, below: str, is_set_off: bool, language: Language) -> bool:
    parts, parts_below = Parts.of(title), Parts.of(below)
    if not parts.gap or (parts.gap == parts_below.gap and (parts.gap != " " or parts.is_marked)):
        return False
    own = list_terms(language)
    names = {"word", "words", *list_terms(EN).titles, *own.word_columns, *own.titles}
    names_a_list = not names.isdisjoint(split_words(title))
    if is_set_off and " " in title:
        return True
    # Outside English, `das Wort, ¨-er` and `la liste - list` may well be entries.
    is_odd = _stands_out(title, below) or (title > below and language.is_default)
    return names_a_list and is_odd
