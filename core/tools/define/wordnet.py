"""Meanings from a WordNet database on the host, such as Debian's `wordnet-base`."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

from core.errors import Refusal
from core.i18n import tr
from core.language import EN
from core.language.offensive import is_slur, may_define, may_show
from core.tools.define.sense_ranking import Candidate, likeliest
from core.tools.define.word_forms import PARTS, Part, without_endings
from core.tools.define.wordnet_files import WordNetFiles

USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/WordNet-3.0/dict",
    "/usr/local/share/wordnet",
)
SHORT_MEANING = 120
MASK = "[…]"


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
        """The senses that people are likeliest to mean, grouped by lemma and part of speech.

        Names and insults are left out, and blocked words in the text are masked.
        """
        return self._ranked(word, limit, derived=False) or self._ranked(word, limit, derived=True)

    def short_meaning(self, word: str) -> str | None:
        """One line for the word itself or the word it inflects, with no heading needed."""
        return next((sense.short for sense in self._ranked(word, 1, derived=False)), None)

    def related(self, word: str) -> list[str]:
        """Words whose first meaning is the word's own commonest."""
        firsts = [each for each in self._candidates(word, derived=False) if each.synset.number == 1]
        return [
            other
            for each in sorted(firsts, key=lambda each: -each.synset.uses)[:1]
            if _is_fit(each, word)
            for other in each.synset.spellings
            if other.isalpha() and other.islower() and other[:4] != word[:4]
            if next(self._files.synsets(other, each.part)).gloss == each.synset.gloss
        ]

    def lists(self, word: str) -> bool:
        """Whether it has any sense for the word, be it one that `senses` leaves out."""
        return bool(self._candidates(word, derived=False))

    def _ranked(self, word: str, limit: int, *, derived: bool) -> list[Sense]:
        fit = (each for each in self._candidates(word, derived=derived) if _is_fit(each, word))
        return list(map(_sense, likeliest(word, fit, limit)))

    def _candidates(self, word: str, *, derived: bool) -> list[Candidate]:
        if is_slur(word, EN) or not word.isalpha():
            return []
        try:
            return [
                Candidate(lemma, part, synset)
                for part in PARTS
                for lemma in (self._roots if derived else self._lemmas)(word, part)
                for synset in self._files.synsets(lemma, part)
                # Capitals mark a name: BUSH the president is no meaning of a playable word.
                if lemma in synset.spellings
            ]
        except (OSError, ValueError, IndexError):
            raise Refusal(tr("The WordNet files cannot be read: install them again.")) from None

    def _lemmas(self, word: str, part: Part) -> list[str]:
        """What the word may be a form of, in WordNet's own way: exceptions, or else the rules."""
        irregular = self._files.irregular_lemmas(word, part)
        regular = [] if irregular or word.endswith("ss") else self._undo(word, part.endings, part)
        return list(dict.fromkeys([word, *irregular, *regular]))

    def _roots(self, word: str, part: Part) -> list[str]:
        """For a word that WordNet lacks, what it is made from: FETCHING for FETCHINGLY."""
        return self._undo(word, part.derivations, part)

    def _undo(self, word: str, rules: str, part: Part) -> list[str]:
        """Only the first form that exists: HOPED is from HOPE, and not from HOP as well."""
        return [form for form in without_endings(word, rules) if self._files.lists(form, part)][:1]

    @property
    def _files(self) -> WordNetFiles:
        return WordNetFiles(self.folder)


def find_wordnet(folder: Path | None = None) -> WordNet | None:
    """The database in this folder, or else in a usual place, if the host has one."""
    if folder is None:
        return next((WordNet(f) for f in map(Path, USUAL_FOLDERS) if WordNetFiles(f).exist()), None)
    for candidate in (folder, folder / "dict"):
        if WordNetFiles(candidate).exist():
            return WordNet(candidate)
    raise Refusal(f"{folder} is not a WordNet folder: it should hold index.noun and data.noun.")


def _is_fit(candidate: Candidate, asked: str) -> bool:
    return may_show(candidate.lemma, asked) and may_define(candidate.lemma, candidate.synset)


def _sense(candidate: Candidate) -> Sense:
    lemma = candidate.lemma

    def masked(text: str) -> str:
        return re.sub(r"[A-Za-z]+", lambda m: m[0] if may_show(m[0].lower(), lemma) else MASK, text)

    gloss = candidate.synset.gloss.replace("--", "—").replace("`", "'")
    gloss = re.sub(r"^(obscene|vulgar) (terms?|words?|slang) for", "(vulgar)", gloss)
    meaning, *examples = re.split(r'[;:,]\s*(?:e\.g\.,? )?(?=")', gloss)
    quotes = (quote[1] for example in examples if (quote := re.match(r'"([^"]+)"', example)))
    # Examples belong to a set of synonyms, and many use one of the others.
    fitting = (q for q in quotes if lemma.rstrip("ey") in q.lower() and masked(q) == q)
    return Sense(lemma, candidate.part.name, masked(meaning.strip(" ;")), next(fitting, None))
