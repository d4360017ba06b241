"""Lists that no pack is built from, to hold the packs against.

They come from `pip install '.[bench]'`, and from Debian's kdeedu-kvtml-data and unicode-cldr-core.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from core.language import Language

HANGMAN = Path("/usr/share/apps/kvtml")
EMOJI = Path("/usr/share/unicode/cldr/common/annotations")
HANGMAN_TOPICS = "animals clothing easy fruits medium objects professions transportation vegetables"
EMOJI_OF_THINGS = (0x1F330, 0x1F3FB), (0x1F400, 0x1F440), (0x1F680, 0x1F6B3), (0x1F950, 0x1F9B0)
"""Plants, food, sport, animals and transport. Faces and signs have coined names."""
SHORTEST = 3


def hangman_words(code: str) -> Iterator[str]:
    for topic in HANGMAN_TOPICS.split():
        if (path := HANGMAN / {"pt": "pt_BR"}.get(code, code) / f"{topic}.kvtml").exists():
            # One Swedish file is not the UTF-8 that it claims to be, and loses those words.
            tree = ElementTree.fromstring(path.read_text("utf-8", errors="replace"))
            for text in tree.iterfind(".//translation[@id='0']/text"):
                yield (text.text or "").strip()


def emoji_names(code: str) -> Iterator[str]:
    if (path := EMOJI / f"{ {'nb': 'no'}.get(code, code) }.xml").exists():
        for name in ElementTree.parse(path).iterfind(".//annotation[@type='tts']"):
            if any(first <= ord(name.attrib["cp"][0]) < stop for first, stop in EMOJI_OF_THINGS):
                yield name.text or ""


def package_text(package: str, name: str) -> str:
    spec = find_spec(package)
    path = Path(spec.origin).parent / name if spec and spec.origin else None
    return path.read_text("utf-8") if path and path.exists() else ""


def mimesis(code: str, subject: str) -> dict:
    locale = {"nb": "no", "pt": "pt-br"}.get(code, code)
    return json.loads(package_text("mimesis", f"datasets/{locale}/{subject}.json") or "{}")


def first_names(code: str) -> Iterator[str]:
    for names in mimesis(code, "person").get("names", {}).values():
        yield from names


def towns(code: str) -> list[str]:
    return mimesis(code, "address").get("city", [])


def obscenities(code: str) -> list[str]:
    name = {"nb": "no"}.get(code, code)
    return package_text("badwords", f"resource/words/{name}.txt").splitlines()


class Check(NamedTuple):
    title: str
    read: Callable[[str], Iterable[str]]
    must_score: bool
    """Or else its words must not be featured."""
    most_wrong: float

    def run(self, language: Language) -> tuple[list[str], int]:
        """The words that go wrong, and the number of words that tiles can spell."""
        lexicon, alphabet = language.lexicon, language.alphabet
        words = {language.fold(each): each for each in self.read(language.code)}
        words = {word: each for word, each in words.items() if set(word) <= alphabet}
        tried = [word for word in words if len(word) >= SHORTEST]
        if self.must_score:
            return [words[word] for word in tried if word not in lexicon], len(tried)
        return [words[word] for word in tried if lexicon.features(word)], len(tried)


CHECKS = (
    Check("hangman words accepted", hangman_words, must_score=True, most_wrong=0.01),
    Check("emoji names accepted", emoji_names, must_score=True, most_wrong=0.01),
    Check("first names featured", first_names, must_score=False, most_wrong=0.01),
    Check("towns featured", towns, must_score=False, most_wrong=0.01),
    Check("obscenities featured", obscenities, must_score=False, most_wrong=0),
)
