"""The trigram method's files: three JSON tables, and the counted word lists they come from."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from core.errors import Refusal, quoted
from core.language import Language
from core.language.headwords import as_written
from core.language.list_terms import list_terms
from core.language.text import ITEM_NUMBER, fold
from core.lexicon.text_file import read_text_file
from core.lexicon.word_list import MAX_WORD_LETTERS, word_list_in
from core.lexicon.word_list.headings import without_total
from core.lexicon.word_list.result import WordList
from core.tools.invent.models.trigram import TrigramTables

LENGTHS_FILE = "distinct_word_lengths.json"
STARTS_FILE = "word_start_bigrams.json"
TRIGRAMS_FILE = "trigrams.json"

_FIELD = re.compile(r'[^\s,;|"]+')
_OPENING_NUMBER = re.compile(rf"^\s*{ITEM_NUMBER}")
_WHOLE = re.compile(r"\d{1,30}(\.00?|(\.\d{1,30})?e\+?\d\d?)?", re.ASCII | re.IGNORECASE)
_NUMERIC = re.compile(r"[-+−]?\d[\d.e+-]*")


def read_tables(folder: Path) -> TrigramTables:
    path = folder / LENGTHS_FILE
    listed = _load(path)
    if not isinstance(listed, list):
        raise Refusal(f"{path} should be a list of counts by length, such as [0, 2, 100].")
    lengths = {n: _weight(count, f"{path}, length {n}") for n, count in enumerate(listed)}

    path = folder / STARTS_FILE
    starts = _weights(_load(path), 2, str(path))

    path = folder / TRIGRAMS_FILE
    trigrams = {
        bigram: _weights(after, 1, f"{path}, {bigram.upper()}")
        for bigram, after in _entries(_load(path), 2, str(path)).items()
    }
    return TrigramTables(lengths, starts, trigrams)


def write_tables(tables: TrigramTables, folder: Path) -> None:
    """Letters in upper case, and weights as strings, since they can pass 2^32."""
    contents = {
        LENGTHS_FILE: [tables.lengths.get(n, 0) for n in range(max(tables.lengths) + 1)],
        STARTS_FILE: _as_text(tables.starts),
        TRIGRAMS_FILE: {_upper(b): _as_text(after) for b, after in sorted(tables.trigrams.items())},
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in contents.items():
            (folder / name).write_text(json.dumps(content, separators=(",", ":")), "utf-8")
    except OSError as error:
        raise Refusal(f"Cannot write to {folder}: {error.strerror}.") from None


def counted_words(path: Path, language: Language) -> tuple[Counter[str], WordList]:
    """Any word list's counts, which may come before or after each word, and the list as read."""
    text = as_written(read_text_file(path), language)
    rows = list(_rows(text))
    counted = [len(row) > 1 and any(map(_NUMERIC.fullmatch, (row[0], row[-1]))) for _, row in rows]
    if 2 * sum(counted) < max(len(rows), 1):
        listed = word_list_in(text, path, language)
        if listed.remarks:
            listed.remarks.add("I counted each word once.")
        return Counter(dict.fromkeys(listed.words, 1)), listed
    # A title and the columns' names come before the first count.
    first = next((at for at, (_, row) in enumerate(rows) if counted[at] and len(row) == 2), 0)
    first = next((at + 1 for at in range(first) if _is_heading(rows[at][1], language)), first)
    listed = WordList(skipped=[(number, " ".join(fields)) for number, fields in rows[:first]])
    counts: Counter[str] = Counter()
    lines = text.splitlines()
    kept = without_total([(at, lines[at - 1]) for at, _ in rows[first:]], language, listed)
    for number, fields in rows[first : first + len(kept)]:
        word, count = _word_and_count(fields, f"{path}, line {number}")
        if language.fold(word).isalpha() and len(word) <= MAX_WORD_LETTERS:
            counts[word] += count
        else:
            listed.skipped.append((number, word))
    if not counts:
        raise Refusal(f"{path} holds no words: it should have one word a line.")
    listed.words = list(counts)
    return counts, listed


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(text.splitlines(), 1):
        if fields := _FIELD.findall(fold(_OPENING_NUMBER.sub("", line))):
            yield number, fields


def _is_heading(fields: list[str], language: Language) -> bool:
    terms = list_terms(language)
    names_words = not {"word", *terms.word_columns[:1]}.isdisjoint(fields)
    return len(fields) == 2 and names_words and {"list", *terms.titles}.isdisjoint(fields)


def _word_and_count(fields: list[str], where: str) -> tuple[str, int]:
    word, count = fields[0], _whole(fields[-1])
    if count is None:
        word, count = fields[-1], _whole(fields[0])
    if len(fields) != 2 or count is None:
        raise Refusal(
            f"{where}: {quoted(' '.join(fields))} should be one word and its count in plain"
            " digits, such as “the 1200”."
        )
    return word, count


def _whole(text: str) -> int | None:
    """Also `12.0` and `1.2e3`, as spreadsheets write them, but not the ambiguous `1.000`."""
    if _WHOLE.fullmatch(text) and (number := Fraction(text)).denominator == 1:
        return int(number)
    return None


def _load(path: Path) -> Any:
    try:
        return json.loads(read_text_file(path))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path} is not valid JSON ({error}).") from None


def _entries(table: Any, letters: int, where: str) -> dict[str, Any]:
    if table == []:  # Some JSON writers have no empty object.
        return {}
    example = "TH"[:letters]
    if not isinstance(table, dict):
        raise Refusal(f'{where} should be an object with keys such as "{example}".')
    entries = {}
    for key, value in table.items():
        folded = fold(key.strip())
        if len(folded) != letters or not folded.isalpha():
            raise Refusal(f'{where}: the key {quoted(key)} should be letters, such as "{example}".')
        if folded in entries:
            raise Refusal(f"{where}: the key {quoted(key)} is there in two spellings.")
        entries[folded] = value
    return entries


def _weights(table: Any, letters: int, where: str) -> dict[str, int]:
    entries = _entries(table, letters, where)
    return {key: _weight(value, f"{where}, {key.upper()}") for key, value in entries.items()}


def _weight(value: Any, where: str) -> int:
    text = str(value).strip()
    if (weight := _whole(text)) is None:
        raise Refusal(f"{where}: the weight {quoted(text)} should be a whole number, 0 or more.")
    return weight


def _as_text(weights: Mapping[str, int]) -> dict[str, str]:
    heaviest_first = sorted(weights, key=lambda key: (-weights[key], key))
    return {_upper(key): str(weights[key]) for key in heaviest_first}


def _upper(letters: str) -> str:
    """Leaves alone a letter that would not read back, such as ß, which becomes SS."""
    return "".join(c.upper() if c.upper().lower() == c else c for c in letters)
