"""A learner's list, whose words come with articles, endings and translations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.errors import Refusal, quoted
from core.i18n import number, tr
from core.language import Language, languages
from core.language.headwords import ASIDE, Headword, headword_of, is_article, is_grammar
from core.language.text import without_accents
from core.lexicon.word_list.layout import sample_of, without_leader
from core.lexicon.word_list.result import HEADWORDS_ONLY, NumberedLine, WordList

TRANSLATION_MARK = re.compile(r" -++>? |[–—→]|=>?|:(?= )")
_BEFORE_TRANSLATION = re.compile(rf"{TRANSLATION_MARK.pattern}|[:\t]| \||(?<=\S)   ")


class Reading(NamedTuple):
    """One line."""

    headwords: list[str]
    had_grammar: bool
    is_translated: bool


def read_line(line: str, language: Language, *, is_alone: bool = False) -> Reading:
    """A line that `is_alone` is the whole list, so its commas separate words."""
    line = without_leader(line).lstrip("-")
    line = ASIDE.sub(lambda aside: "()" if aside[0][0] == "(" else "", line)
    if is_alone:
        cut = [_BEFORE_TRANSLATION.split(without_leader(p.strip())) for p in re.split("[,;]", line)]
        pieces = [piece for each in cut for piece in _pairs(each[0], language)]
        is_translated = any(each[1:] for each in cut)
    else:
        front, *back = _BEFORE_TRANSLATION.split(line)
        pieces, is_translated = re.split("[,;]", front), bool(back)
    pieces = [piece for piece in pieces if piece.strip(' "()')] or [line]
    heads = [headword_of(piece, language) for piece in pieces]
    if heads[1:] and is_grammar(pieces[0], language) and heads[1].had_grammar:
        del pieces[0], heads[0]  # `el, la estudiante`
    first = heads[0]
    are_notes = [is_grammar(piece, language) for piece in pieces[1:]]
    others = [
        head
        for head, is_note in zip(heads[1:], are_notes, strict=True)
        if not is_note and not (head.had_grammar and _is_form_of(head, first))
    ]
    # After a comma and no space comes a spreadsheet's next column.
    is_row = is_alone or (
        first.had_grammar and ", " in line and any(head.had_grammar for head in others)
    )
    kept = [first, *others] if is_row else [first]
    # `Hund, der`, but not `Hund, der, Katze`.
    is_word = " " not in first.text and not is_grammar(first.text, language)
    is_noted = is_word and any(are_notes) and not others
    had_grammar = is_noted or any(head.had_grammar for head in kept)
    return Reading([head.text for head in kept], had_grammar, is_translated)


def _pairs(piece: str, language: Language) -> list[str]:
    """`der Hund die Katze`, which is what a slash command makes of two lines."""
    tokens = piece.split()
    are_articles = [is_article(token, language) for token in tokens]
    if are_articles != [True, False] * (len(tokens) // 2):
        return [piece]
    return list(map(" ".join, zip(tokens[::2], tokens[1::2], strict=True)))


def _is_form_of(form: Headword, first: Headword) -> bool:
    """As in `das Haus, die Häuser` and `el gato, la gata`."""
    stem = without_accents(first.text.lower())
    return without_accents(form.text.lower()).startswith(stem[: max(3, len(stem) - 1)])


def is_vocabulary(lines: list[NumberedLine], language: Language, has_phrases: bool) -> bool:
    """A plain list may hold DER, and a stray `a priori`."""
    sample = [text for _, text in sample_of(lines)]
    with_grammar = translated = explained = rows = 0
    for text in sample:
        if text.isalpha():
            continue
        reading = read_line(text, language, is_alone=len(lines) == 1)
        with_grammar += reading.had_grammar
        translated += reading.is_translated
        if reading.had_grammar or reading.is_translated or ASIDE.search(text):
            explained += 1
        elif re.search(r"\w[\s,;]+\w", without_leader(text)):
            rows += 1  # Of several words, which only a plain list's layout would keep.
    is_translated = 2 * translated > len(sample)
    if has_phrases or (language.is_default and not is_translated):
        return 2 * with_grammar > len(sample)
    is_enough = 10 * with_grammar >= len(sample) or (is_translated and not language.is_default)
    return with_grammar > 0 and is_enough and explained > rows


def headwords_in(
    lines: list[NumberedLine], language: Language, listed: WordList, *, is_alone: bool = False
) -> Iterator[NumberedLine]:
    for place, line in lines:
        if line.isalpha():
            yield place, line
            continue
        reading = read_line(line, language, is_alone=is_alone)
        if reading.had_grammar or reading.is_translated:
            listed.remarks.add(tr(HEADWORDS_ONLY))
        for word in reading.headwords:
            yield place, word


def opens_with_an_article(text: str) -> bool:
    """In any language."""
    first, *rest = without_leader(text).strip('" ').split() or [""]
    return any(
        is_article(first, language) and not is_grammar(" ".join(rest), language)
        for language in languages().values()
    )


def check_articles(lines: list[NumberedLine], language: Language) -> None:
    """Refuses a learner's list that could not be read as one, whose articles would be words."""
    longer = [line for line in sample_of(lines) if " " in without_leader(line[1])]
    opened = [line for line in longer if opens_with_an_article(line[1]) and not _is_sorted(line[1])]
    if len(opened) < 2 or 2 * len(opened) <= len(longer) or 4 * len(opened) < len(sample_of(lines)):
        return
    foreign = [
        line for line in opened if not is_article(without_leader(line[1]).split()[0], language)
    ]
    if 2 * len(foreign) > len(opened):
        raise Refusal(
            tr(
                "Line {line} opens with an article of another language than {language}:"
                " choose the list's language, or put one word on each line.",
                line=number(foreign[0][0]),
                language=language.label,
            )
        )
    raise Refusal(
        tr(
            "Line {line} has an article and then several words:"
            " put a dash or a tab before a translation, or one word on each line.",
            line=number(opened[0][0]),
        )
    )


def _is_sorted(line: str) -> bool:
    """As the first row of a wrapped list is: `a aa aah`."""
    words = line.split()
    return len(words) > 2 and words == sorted(words) and len({word[0] for word in words}) == 1


def typed_headwords(text: str, language: Language) -> str:
    """Typed words without their grammar, if they have any. Spaces alone still separate words."""
    reading = read_line(text.replace("\n", ","), language, is_alone=True)
    if language.is_default or not reading.had_grammar:
        return text
    for piece in re.split("[,;\n]", text):
        if len(TRANSLATION_MARK.findall(piece)) > 1:
            raise Refusal(
                tr(
                    "I cannot tell the words from the translations in {text}:"
                    " put a comma after each translation.",
                    text=quoted(piece.strip()),
                )
            )
    return " ".join(reading.headwords)
