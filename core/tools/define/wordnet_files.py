"""Reading WordNet's files.

They are sorted, so a look-up is a binary search on disk, and nothing is kept in memory.
"""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from core.tools.define.word_forms import Part

_TOPICS = {"05": "animal", "06": "artifact", "13": "food", "18": "person"}


@dataclass(frozen=True, slots=True)
class Synset:
    """One meaning, shared by a set of synonyms."""

    spellings: list[str]
    gloss: str
    """The meaning, then any examples in quotes."""
    usages: list[str]
    """The names of its usage notes, such as `slang`."""
    topic: str
    """WordNet's broad class for it: by name if it is in `_TOPICS`, or else by number."""
    links: int
    """How many other meanings it points to, such as its kinds and parts."""
    number: int
    """Its place, from 1, among the meanings of the lemma that was looked up."""
    uses: int
    """How often that lemma had this meaning in WordNet's tagged texts."""

    @property
    def meaning(self) -> str:
        return self.gloss.partition('"')[0].strip(" ;")


@dataclass(frozen=True, slots=True)
class WordNetFiles:
    folder: Path

    def exist(self) -> bool:
        return (self.folder / "index.noun").is_file() and (self.folder / "data.noun").is_file()

    def lists(self, lemma: str, part: Part) -> bool:
        return bool(self._offsets(lemma, part))

    def synsets(self, lemma: str, part: Part) -> Iterator[Synset]:
        """The lemma's meanings, in WordNet's order."""
        uses = self._uses(lemma, part)
        for number, offset in enumerate(self._offsets(lemma, part), 1):
            fields, gloss = self._record(part.file, offset)
            notes = (int(fields[n + 1]) for n, field in enumerate(fields) if field == ";u")
            usages = [name for at in notes for name in _spellings(self._record("noun", at)[0])]
            spellings = _spellings(fields)
            topic, links = _TOPICS.get(fields[1], fields[1]), int(fields[4 + 2 * len(spellings)])
            yield Synset(spellings, gloss, usages, topic, links, number, uses.get(number, 0))

    def irregular_lemmas(self, word: str, part: Part) -> list[str]:
        return [lemma for line in self._lines(f"{part.file}.exc", f"{word} ") for lemma in line[1:]]

    def _uses(self, lemma: str, part: Part) -> dict[int, int]:
        if not (self.folder / "cntlist.rev").exists():
            return {}
        lines = self._lines("cntlist.rev", f"{lemma}%")
        return {int(at): int(n) for key, at, n in lines if key[len(lemma) + 1] in part.sense_types}

    def _offsets(self, lemma: str, part: Part) -> list[int]:
        lines = self._lines(f"index.{part.file}", f"{lemma} ")
        return [int(offset) for fields in lines for offset in fields[-int(fields[2]) :]]

    def _record(self, file: str, offset: int) -> tuple[list[str], str]:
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


def _spellings(fields: list[str]) -> list[str]:
    return [name.partition("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
