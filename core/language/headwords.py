"""Finding the word in what a learner writes down: `der Hund`, `l'eau`, `uczyć się`, `casa f.`"""

import re
import unicodedata
from typing import NamedTuple

from core.language import Language
from core.language.list_terms import list_terms
from core.language.text import WRAPPING, fold

ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|(?<= )/[^/\s]+/(?!\w)|&nbsp;")
"""Remarks, pronunciations and the markup of flash cards."""
_NOTES = frozenset("m f n mf nm nf masc fem pl sg adj adv v vt vi".split())  # noqa: SIM905
_ENDING = re.compile(r'"?[-–~¨]')
_OPENING_MARKS = re.compile(r"(?<! ) *+[«»‹›„¿¡][ «»‹›„¿¡]*")
_STRESS = "\u0300\u0301\u0304\u030f\u0311"


class Headword(NamedTuple):
    text: str
    """With its capitals. It has a space if the entry is a phrase."""
    had_grammar: bool
    """Whether it is one word, from which an article, a note or an ending was taken."""


def as_written(text: str, language: Language) -> str:
    """As a dictionary spells it: without stress marks or guillemets, but with its capitals."""
    terms = list_terms(language)
    if not text.isascii():
        text = re.sub("[\xa0\u202f\u2009]", " ", unicodedata.normalize("NFC", text))
        text = _OPENING_MARKS.sub(" ", text)
        text = re.sub(
            r"(?<=\w)´(?=\w)", "" if terms.stressed and "'" not in language.folds else "'", text
        )
    for typed, meant in terms.respelt.items():
        text = text.replace(typed, meant).replace(typed.upper(), meant.upper())
    if terms.stressed:
        # The diaeresis is part of Ё and Ї.
        stress = f"(?i)([{terms.stressed}]\u0308?)[{_STRESS}]+"
        text = re.sub(stress, r"\1", unicodedata.normalize("NFD", text))
        text = unicodedata.normalize("NFC", text)
    return text


def headword_of(entry: str, language: Language) -> Headword:
    plain = re.sub(r" ?/ ?", "/", " ".join(ASIDE.sub("", entry).replace("’", "'").split()))
    tokens = plain.split()
    if not tokens:
        return Headword(entry.strip(WRAPPING), False)
    start, end = 0, len(tokens)
    while start < end - 1 and is_article(tokens[start], language):
        start += 1
    while start < end - 1 and is_grammar(tokens[end - 1], language):
        end -= 1
    first, slash, _ = tokens[start].partition("/")  # `amigo/a`, `el actor/la actriz`
    if end - start > 1 and not slash:
        return Headword(plain, False)
    word = whole = first.strip(WRAPPING + ".")
    for article in list_terms(language).articles:
        if article.endswith("'") and word.lower().startswith(article):
            word = word[len(article) :]
        elif article.startswith("-") and word.lower().endswith(article):
            word = word[: -len(article)]
    opens_with_one = entry.lstrip().startswith("(")  # `(to) eat`
    is_cut = end - start < len(tokens) or word != whole or opens_with_one
    return Headword(word, is_cut and not is_article(word, language))


def is_article(token: str, language: Language) -> bool:
    """Also a choice of them, as in `el/la`."""
    articles = list_terms(language).articles
    parts = fold(token).strip('"“”*.').split("/")
    return all(part in articles for part in parts)


def is_grammar(text: str, language: Language) -> bool:
    """Whether it is nothing but articles, notes and endings: `die`, `n.f.`, `-en -ar`."""
    return all(
        _ENDING.match(token) or is_article(token, language) or _is_note(token, language)
        for token in text.split()
    )


def _is_note(token: str, language: Language) -> bool:
    notes = list_terms(language).notes
    parts = re.findall(r'[^./+"]+', fold(token))
    # An English `cat n` is read as any other word with its meaning.
    return not language.is_default and all(part in _NOTES or part in notes for part in parts)
