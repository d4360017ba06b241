"""Meanings from a WordNet database on the host, such as Debian's `wordnet-base`.

Its files are sorted, so a look-up is a binary search on disk, and nothing is kept in memory.
"""

import os
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from core.errors import Refusal
from core.lexicon import blocklist, is_slur

USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/WordNet-3.0/dict",
    "/usr/local/share/wordnet",
)
SHORT_MEANING = 120
MASK = "[…]"


@dataclass(frozen=True, slots=True)
class _Part:
    file: str
    name: str
    sense_types: str
    """Its digits in a sense key."""
    endings: str
    """Regular inflections, as `ending>replacement`."""
    derivations: str = ""
    """Endings that make another kind of word from this one."""


_DOUBLED = " ".join(f"{c}{c}{ending}>{c}" for c in "bdfglmnprt" for ending in ("ed", "ing"))
_PARTS = (
    _Part("noun", "noun", "1", "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y"),
    _Part("verb", "verb", "2", f"s> ies>y es> ed>e ed> ied>y ing>e ing> {_DOUBLED}"),
    _Part(
        "adj",
        "adjective",
        "35",
        "er>e est>e er> est> ier>y iest>y",
        "ly> ily>y bly>ble ically>ic ness> iness>y nesses> inesses>y",
    ),
    _Part("adv", "adverb", "4", ""),
)
_INSULT = re.compile(
    r"\((ethnic slur|offensive|obscene|vulgar|derogatory)"
    r"|(offensive|disparaging|derogatory|pejorative|obscene|vulgar|insulting)"
    r" (term|name|slang|word|reference)s?\b(?! or passages)"
    # WordNet does not mark these, and they turn up under everyday words such as TART and COME.
    r"|sexual (intercourse|procreation)|copulat|genital|spermatozoa|poor White"
)
_PLAIN_IN_A_MEANING = {"sex", "sexes"}  # A mask would make "of either sex" look rude.
_INSULTING_USAGES = {"disparagement", "ethnic_slur", "obscenity"}


@dataclass(frozen=True, slots=True)
class Sense:
    lemma: str
    """The form that the dictionary lists: `goose` for `geese`."""
    part: str
    meaning: str
    example: str | None = None

    @property
    def short(self) -> str:
        """The meaning's first clause, cut to fit a line or two."""
        clause = re.split(r";(?![^(]*\))", self.meaning)[0]
        return textwrap.shorten(clause, SHORT_MEANING, placeholder="…")


@dataclass(frozen=True, slots=True)
class WordNet:
    folder: Path

    def senses(self, word: str, limit: int = 4) -> list[Sense]:
        """The commonest senses, with one for each lemma and part of speech before any second.

        Names and insults are left out, and blocked words in the text are masked.
        """
        return self._ranked(word, limit, derived=False) or self._ranked(word, limit, derived=True)

    def short_meaning(self, word: str) -> str | None:
        """One line for the word itself or the word it inflects, with no heading needed."""
        return next((sense.short for sense in self._ranked(word, 1, derived=False)), None)

    def _ranked(self, word: str, limit: int, *, derived: bool) -> list[Sense]:
        if is_slur(word) or not word.isalpha():
            return []
        try:
            entries = [
                (self._uses(lemma, part), lemma == word, senses)
                for part in _PARTS
                for lemma in (self._roots if derived else self._lemmas)(word, part)
                if _may_show(lemma, word) and (senses := self._senses(lemma, part, limit))
            ]
        except (OSError, ValueError, IndexError):
            raise Refusal("The WordNet files cannot be read: install them again.") from None
        entries.sort(key=lambda entry: entry[:2], reverse=True)
        groups = [senses for _, _, senses in entries]
        by_rank = sorted(
            (rank, at) for at, group in enumerate(groups) for rank in range(len(group))
        )
        return [groups[at][rank] for at, rank in sorted((at, r) for r, at in by_rank[:limit])]

    def _lemmas(self, word: str, part: _Part) -> list[str]:
        """What the word may be a form of, in WordNet's own way: exceptions, or else the rules."""
        irregular = [
            lemma for line in self._lines(f"{part.file}.exc", f"{word} ") for lemma in line[1:]
        ]
        regular = [] if irregular or word.endswith("ss") else self._undo(word, part.endings, part)
        return list(dict.fromkeys([word, *irregular, *regular]))

    def _roots(self, word: str, part: _Part) -> list[str]:
        """For a word that WordNet lacks, what it is made from: FETCHING for FETCHINGLY."""
        return self._undo(word, part.derivations, part)

    def _undo(self, word: str, rules: str, part: _Part) -> list[str]:
        """Only the first form that exists: HOPED is from HOPE, and not from HOP as well."""
        for ending, _, replacement in (rule.partition(">") for rule in rules.split()):
            form = word.removesuffix(ending) + replacement
            if word.endswith(ending) and len(form) > 1 and self._offsets(form, part):
                return [form]
        return []

    def _offsets(self, lemma: str, part: _Part) -> list[int]:
        lines = self._lines(f"index.{part.file}", f"{lemma} ")
        return [int(offset) for fields in lines for offset in fields[-int(fields[2]) :]]

    def _senses(self, lemma: str, part: _Part, limit: int) -> list[Sense]:
        senses = []
        for offset in self._offsets(lemma, part):
            fields, gloss = self._synset(part.file, offset)
            # Capitals mark a name: BUSH the president is no meaning of a playable word.
            spellings = [name.partition("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16)]]
            if lemma in spellings and not self._is_insult(lemma, fields, gloss):
                senses.append(_sense(lemma, part, gloss))
            if len(senses) == limit:
                break
        return senses

    def _is_insult(self, lemma: str, fields: list[str], gloss: str) -> bool:
        if lemma in blocklist():
            return False  # Whoever looks up a rude word expects a rude meaning.
        pointers = (fields[n + 1] for n, field in enumerate(fields) if field == ";u")
        usages = {name for at in pointers for name in self._synset("noun", int(at))[0]}
        return bool(usages & _INSULTING_USAGES or _INSULT.search(gloss.partition('"')[0]))

    def _uses(self, lemma: str, part: _Part) -> int:
        """How often the lemma was seen as this part of speech in WordNet's tagged texts."""
        if not (self.folder / "cntlist.rev").exists():
            return 0
        lines = self._lines("cntlist.rev", f"{lemma}%")
        return sum(int(n) for key, _, n in lines if key[len(lemma) + 1] in part.sense_types)

    def _synset(self, file: str, offset: int) -> tuple[list[str], str]:
        with (self.folder / f"data.{file}").open("rb") as data:
            data.seek(offset)
            fields, _, gloss = data.readline().decode().partition("|")
        return fields.split(), gloss.strip()

    def _lines(self, name: str, prefix: str) -> Iterator[list[str]]:
        """The fields of each line that starts with the prefix."""
        key = prefix.encode()
        with (self.folder / name).open("rb", buffering=512) as file:

            def line_from(position: int) -> bytes:
                file.seek(max(position - 1, 0))
                if position:
                    file.readline()
                return file.readline()

            low, high = 0, file.seek(0, os.SEEK_END)
            while low < high:
                middle = (low + high) // 2
                if b"" < line_from(middle) < key:
                    low = middle + 1
                else:
                    high = middle
            line = line_from(low)
            while line.startswith(key):
                yield line.decode().split()
                line = file.readline()


def find_wordnet(folder: Path | None = None) -> WordNet | None:
    """The database in this folder, or else in a usual place, if the host has one."""
    if folder is None:
        return next((WordNet(Path(f)) for f in USUAL_FOLDERS if _holds_wordnet(Path(f))), None)
    for candidate in (folder, folder / "dict"):
        if _holds_wordnet(candidate):
            return WordNet(candidate)
    raise Refusal(f"{folder} is not a WordNet folder: it should hold index.noun and data.noun.")


def _holds_wordnet(folder: Path) -> bool:
    return (folder / "index.noun").is_file() and (folder / "data.noun").is_file()


def _may_show(text: str, asked: str) -> bool:
    """A blocked word is shown only to someone who asked about one, and a slur to no one."""
    harmless = text not in blocklist() or text in _PLAIN_IN_A_MEANING
    return not is_slur(text) and (harmless or asked in blocklist())


def _sense(lemma: str, part: _Part, gloss: str) -> Sense:
    def masked(text: str) -> str:
        return re.sub(
            r"[A-Za-z]+", lambda m: m[0] if _may_show(m[0].lower(), lemma) else MASK, text
        )

    gloss = gloss.replace("--", "—").replace("`", "'")
    meaning, *examples = re.split(r'[;:,]\s*(?:e\.g\.,? )?(?=")', gloss)
    quotes = (quote[1] for example in examples if (quote := re.match(r'"([^"]+)"', example)))
    # Examples belong to a set of synonyms, and many use one of the others.
    fitting = (q for q in quotes if lemma.rstrip("ey") in q.lower() and masked(q) == q)
    return Sense(lemma, part.name, masked(meaning.strip(" ;")), next(fitting, None))
