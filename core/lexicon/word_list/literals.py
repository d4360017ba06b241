"""Word lists written as JSON, as JSON Lines, or as quoted strings in a program."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from core.errors import Refusal
from core.i18n import tr
from core.language import EN, Language
from core.language.list_terms import list_terms
from core.lexicon.word_list.columns import word_headings
from core.lexicon.word_list.layout import SAMPLE_LINES
from core.lexicon.word_list.result import NumberedLine

_ASSIGNMENT = re.compile(r"[\w :\[\]]{1,80}=\s*(?=[\[({])")
_PREAMBLE = re.compile(r"\A(?:\s*+(?:#|//|```).*+)++")
_STRING = re.compile(r"""(?:#|//).*|"([^"\n]*+)"|'([^'\n]*+)'""")
_MOST_FIELDS = 40
"""An object with more keys than this is a dictionary of words, not a record."""
_LOOK_AHEAD = 10_000


def strings_in(text: str, language: Language) -> list[NumberedLine]:
    """The words of a literal, or nothing if the text is not one."""
    code = _PREAMBLE.sub("", text).strip().removesuffix("```").rstrip()
    if assignment := _ASSIGNMENT.match(code):
        code = code[assignment.end() :].rstrip(";")
    if not code.startswith(("[", "{", "(")):
        return []
    for documents in ([code], filter(str.strip, code.splitlines())):
        with suppress(ValueError, RecursionError):
            values = list(map(json.loads, documents))
            whole = values if values[1:] else values[0]
            return _located(list(_words_in(whole, language, is_whole=True)), text)
    if re.search(r"""\{\s*+(?:"[^"\n]*+"|'[^'\n]*+')\s*+:""", code):
        raise Refusal(
            tr("This looks like JSON but is not valid: mend it, or put one word on a line.")
        )
    if not code.endswith(("]", "}", ")")):
        return []
    return _located([double or single for double, single in _STRING.findall(code)], text)


def _words_in(value: Any, language: Language, *, is_whole: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _words_in(item, language)
    elif isinstance(value, dict):
        yield from _words_in(_words_of_object(value, language, is_whole), language)


def _words_of_object(table: dict[str, Any], language: Language, is_whole: bool) -> Any:
    """A record's word, the lists that an object wraps, or else a dictionary's keys."""
    if len(table) > _MOST_FIELDS:
        return list(table)
    fields = {key.lower(): value for key, value in table.items()}
    lists = [value for value in table.values() if isinstance(value, list)]
    if lists and is_whole:
        fields.pop("name", None)  # It is the list's own.
    english = (*list_terms(EN).word_columns, *list_terms(EN).loose_columns)
    for name in word_headings(language):
        if isinstance(value := fields.get(name), list | dict):
            return value
        # `{"Wort": "word", "Hund": "dog"}` is a whole list, and no record.
        is_field = isinstance(value, str) and (name in english or not is_whole)
        if is_field and (not is_whole or " " not in str(value).strip()):
            return value
    items = [item for each in lists for item in each[:SAMPLE_LINES]]
    meanings = sum(isinstance(item, str) and " " in item for item in items)
    return lists if 2 * meanings < len(items) else list(table)


def _located(strings: list[str], text: str) -> list[NumberedLine]:
    """Each string with the line that it is on, which the JSON parser does not keep."""
    place, number, lines = 0, 1, []
    for string in filter(None, strings):
        if (found := text.find(string, place, place + _LOOK_AHEAD)) >= 0:
            number += text.count("\n", place, found)
            place = found
        lines.append((number, string))
    return lines
