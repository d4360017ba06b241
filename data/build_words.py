"""Rebuild words.tsv from Debian's `scowl` package: python -m data.build_words [SCOWL_FOLDER]."""

import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
DEBIAN_SCOWL = Path("/usr/share/dict/scowl")
LARGEST_SIZE = 80
# SCOWL gives a variant spelling (altho, nite) the size of its headword, which overrates it.
VARIANT_SIZE = 60
LETTER_PLURALS = "bs cs ds fs gs hs js ks ls ms ns ps qs rs ss ts ws xs ys zs"
UNITS_AND_SYMBOLS = "aeq csc csch dkl hhd kb lm ln lx mb mf"


def scowl_words(folder: Path) -> Iterator[tuple[str, int]]:
    for path in folder.glob("*-words.*"):
        size = int(path.suffix[1:])
        if size > LARGEST_SIZE:
            continue
        if "variant" in path.name:
            size = max(size, VARIANT_SIZE)
        for spelling in path.read_text(encoding="utf-8").split():
            letters = unicodedata.normalize("NFKD", spelling)
            word = "".join(letter for letter in letters if not unicodedata.combining(letter))
            if len(word) > 1 and word.isascii() and word.isalpha() and word.islower():
                yield word, size


def added_words() -> Iterator[tuple[str, int]]:
    for line in (HERE / "additions.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            size, *words = line.split()
            yield from ((word, int(size)) for word in words)


def build(folder: Path) -> str:
    """The text of words.tsv: each word with its smallest size, sorted, and no slurs."""
    sizes: dict[str, int] = {}
    for word, size in (*scowl_words(folder), *added_words()):
        sizes[word] = min(size, sizes.get(word, size))
    labels = map(str.split, (HERE / "blocklist.tsv").read_text(encoding="utf-8").splitlines())
    dropped = {word for word, label in labels if label == "slur"}
    dropped.update(LETTER_PLURALS.split(), UNITS_AND_SYMBOLS.split())
    return "".join(f"{word}\t{sizes[word]}\n" for word in sorted(sizes.keys() - dropped))


if __name__ == "__main__":
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else DEBIAN_SCOWL
    if not any(source.glob("*-words.*")):
        sys.exit(f"No SCOWL lists in {source}: install Debian's scowl package.")
    (HERE / "words.tsv").write_text(build(source), encoding="utf-8", newline="\n")
