"""Rebuild words.tsv from Debian's `scowl` package: python -m data.build_words [SCOWL_FOLDER].

A name is kept out of removals.txt if the tournament lists have it in lower case, as with JOHN.
In blocklist.tsv, a word whose everyday sense is harmless is `sensitive` at most, unless the slur
is what most readers would see first. An innocent look-alike has no label.
"""

import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import data

HERE = Path(__file__).parent
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")
LARGEST_SIZE = 80
# SCOWL gives a variant spelling (altho, nite) the size of its headword, which overrates it.
VARIANT_SIZE = 60
_REGIONAL_SIZE = 60
_ENDINGS = {"plain": (), "noun": ("s",), "verb": ("s", "ed", "ing")}


def scowl_words(folder: Path) -> Iterator[tuple[str, int]]:
    for path in folder.glob("*-words.*"):
        size = int(path.suffix[1:])
        if size > LARGEST_SIZE:
            continue
        if "variant" in path.name:
            size = max(size, VARIANT_SIZE)
        # Its spellings are all in another dialect's list too, so what this demotes is its slang.
        if path.name.startswith("australian"):
            size = max(size, _REGIONAL_SIZE)
        for spelling in path.read_text(encoding="utf-8").split():
            letters = unicodedata.normalize("NFKD", spelling)
            word = "".join(letter for letter in letters if not unicodedata.combining(letter))
            if len(word) > 1 and word.isascii() and word.isalpha() and word.islower():
                yield word, size


def added_words() -> Iterator[tuple[str, int]]:
    for line in data.read_text("additions.txt").splitlines():
        if line and not line.startswith("#"):
            size, kind, *words = line.split()
            for word in words:
                forms = (word, *(_inflected(word, ending) for ending in _ENDINGS[kind]))
                yield from ((form, int(size)) for form in forms)


def _inflected(word: str, ending: str) -> str:
    """The regular spelling. A word that doubles its last letter is listed in all its forms."""
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + ("ies" if ending == "s" else "ied")
    if ending == "s":
        return word + ("es" if re.search("([sxz]|[cs]h)$", word) else "s")
    return word.removesuffix("e") + ending


def build(folder: Path) -> str:
    """The text of words.tsv: each word with its smallest size, sorted, and no slurs."""
    sizes: dict[str, int] = {}
    for word, size in (*scowl_words(folder), *added_words()):
        sizes[word] = min(size, sizes.get(word, size))
    for word in data.read_words("regional.txt"):
        sizes[word] = max(sizes[word], _REGIONAL_SIZE)
    labels = map(str.split, data.read_text("blocklist.tsv").splitlines())
    dropped = {word for word, label in labels if label == "slur"}
    dropped.update(data.read_words("removals.txt"))
    return "".join(f"{word}\t{sizes[word]}\n" for word in sorted(sizes.keys() - dropped))


if __name__ == "__main__":
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else DEBIAN_SCOWL
    if not any(source.glob("*-words.*")):
        sys.exit(f"No SCOWL lists in {source}: install Debian's scowl package.")
    (HERE / "words.tsv").write_text(build(source), encoding="utf-8", newline="\n")
