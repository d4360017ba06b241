"""Telling a list's words from what is said about them.

Whether `cat pet` is two words, a phrase or a definition cannot be told from that line. So a sample
of the lines decides one layout, by which every line is read.
"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from core.i18n import mark
from core.language.text import ITEM_NUMBER, split_words
from core.lexicon.word_list.result import NumberedLine

DELIMITERS = ",;\t|、"
SAMPLE_LINES, SAMPLE_WIDTH = 400, 300

_ENTRY_BREAK = re.compile(f"[{DELIMITERS}/]")
_ENDING = re.compile(r"(?<=\w), -\w{1,2}$")
_BULLET = r"[-–—*•·▪◦>]\s+"
_NUMBER = rf"{ITEM_NUMBER}\s*|(?:№ ?)?\"?\d+\"?[º°ª]?[\s,;|]+|[^\W\d]\)\s+"
_LEADER = re.compile(rf"[\s{DELIMITERS}]*(?:{_BULLET})?(?:(?:{_NUMBER})(?:{_BULLET})?)?")
_HEAD = re.compile(r"""["“*`]*+([^\s,;|/:=(\[–—、"”*`]++)["”*`]*+""")
_GAP = re.compile(r"\s*+(?:[:=–—/,;|、]|-++\s|(?=[(\[{<#]))\s*|\s+")
_OPENS_WITH_A_PHRASE = re.compile(rf'"[^" ]* |[^{DELIMITERS}/ ]+ +[^{DELIMITERS}/ ]')
_DEFINING_WORDS = frozenset({"a", "an", "the", "to", "of", "n", "v", "adj", "noun", "verb"})

_FLAGS = mark("I left out the Hunspell flags and the endings that they stand for.")
_HEADWORDS = mark("I took only the first word of each line that goes on to a meaning or a number.")
_SEVERAL = mark("I read several words from a line.")


class Parts(NamedTuple):
    """A line, cut after its first word."""

    head: str
    gap: str
    """The mark between them: a space if there is no other, and empty if nothing follows."""
    rest: str

    @classmethod
    def of(cls, line: str) -> "Parts":
        line = without_leader(line)
        if not (head := _HEAD.match(line)) or not (gap := _GAP.match(line, head.end())):
            return cls(line, "", "")
        rest = line[gap.end() :].strip(f" {DELIMITERS}")
        bracket = "(" if rest.startswith(tuple("([{<#")) else ""
        sign = gap[0].strip()[:1] or bracket or ("\t" if "\t" in gap[0] else " ")
        return cls(head[1], sign if rest else "", rest)

    @property
    def changes_case(self) -> bool:
        """As in `AAH to exclaim` and `cat/SM`."""
        if self.gap == "/":
            return not self.head.isupper() and not (self.rest.islower() and self.rest.isalpha())
        return self.head.isupper() and self.rest != self.rest.upper()

    @property
    def is_marked(self) -> bool:
        """Whether this line alone shows that its rest is about its first word."""
        is_number = any(map(str.isdigit, self.rest)) and not any(map(str.isalpha, self.rest))
        return is_number or self.gap not in ("", " ", "/", *DELIMITERS)


@dataclass(frozen=True, slots=True)
class Layout:
    headword_gap: str = ""
    """The mark that follows a headword, if the lines have them."""
    capitals: bool = False
    """Nothing but their capitals sets the headwords off."""
    counted: bool = False
    """Lines are a word, a space and a number. In any other list, `Week 2` is a heading."""
    delimited: bool = False
    """Most lines hold several entries."""
    spaced: bool = False
    """Most entries hold several words, so spaces separate words rather than make phrases."""
    one_line: bool = False

    def read(self, line: str) -> tuple[list[str], str | None]:
        """The line's entries, and a remark if they are not simply the line."""
        parts = Parts.of(line)
        fits = parts.gap == self.headword_gap and (parts.changes_case or not self.capitals)
        if self.capitals and re.match(r"[A-Z]{2,}\b", parts.rest):
            return [line], None  # A phrase in capitals, then its meaning.
        if parts.rest and (fits or (parts.is_marked and (self.counted or parts.gap != " "))):
            return [parts.head], _FLAGS if parts.gap == "/" else _HEADWORDS
        entries = _entries(line)
        if self.spaced:
            entries = [word for entry in entries for word in re.split(r"[\s.]+", entry) if word]
        elif parts.rest and self.headword_gap:
            return [line], None
        elif not self.delimited and any(" " in entry for entry in entries):
            return [line], None  # A sentence, whose commas mean nothing.
        return entries, _SEVERAL if len(entries) > 1 and not self.one_line else None


def sample_of(lines: list[NumberedLine]) -> list[NumberedLine]:
    """From all through the list, since a Hunspell file opens with numbers and abbreviations."""
    return [(at, text[:SAMPLE_WIDTH]) for at, text in lines[:: len(lines) // SAMPLE_LINES + 1]]


def layout_of(lines: list[NumberedLine], has_phrases: bool) -> Layout:
    sample = [text for _, text in sample_of(lines)]
    one_line = len(lines) == 1
    if longer := [parts for parts in map(Parts.of, sample) if parts.rest]:
        [(gap, _)] = Counter(parts.gap for parts in longer).most_common(1)
        usual = [parts for parts in longer if parts.gap == gap]
        # One line is a row of words, unless it can hardly be anything but a headword's.
        is_plain = one_line and not (usual[0].is_marked or _is_defined(usual[0]))
        if gap == "/" or (not is_plain and 2 * len(longer) >= len(sample)):
            if 2 * sum(parts.changes_case for parts in usual) >= len(usual):
                return Layout(gap, capitals=gap == " ")
            if 2 * sum(parts.is_marked for parts in usual) > len(usual):
                return Layout(gap.strip(" "), counted=True)  # `ice cream 12` stays a phrase.
            if _are_descriptions(usual) and not (has_phrases and gap == " "):
                return Layout(gap)
    rows = [_entries(text) for text in sample]
    entries = [entry for row in rows for entry in row]
    spaced = 2 * sum(len(entry.split()) > 1 for entry in entries) >= len(entries)
    return Layout(
        delimited=2 * sum(len(row) > 1 for row in rows) > len(rows),
        spaced=spaced and (one_line or not has_phrases),
        one_line=one_line,
    )


def _is_defined(parts: Parts) -> bool:
    return parts.changes_case and parts.gap == " " and parts.rest.split()[0] in _DEFINING_WORDS


def _are_descriptions(lines: list[Parts]) -> bool:
    """Whether the lines go on to describe their first words, rather than to list more words."""
    rests = {parts: split_words(parts.rest) for parts in lines}
    # A list does not repeat itself, but meanings, parts of speech and flags do.
    uses = Counter(word for words in rests.values() for word in words)
    describing = sum(
        (parts.gap != " " and _OPENS_WITH_A_PHRASE.match(parts.rest) is not None)
        or any(uses[word] > 1 or word in _DEFINING_WORDS or word.isdigit() for word in words)
        for parts, words in rests.items()
    )
    return 2 * describing > len(rests)


def _entries(line: str) -> list[str]:
    entries = map(str.strip, _ENTRY_BREAK.split(_ENDING.sub("", without_leader(line))))
    return list(filter(None, entries))


def without_leader(line: str) -> str:
    """Without the bullet, table edge or number that it opens with."""
    return _LEADER.sub("", line, count=1)
