"""The affix expander, on small made-up dictionaries."""

import re
from random import Random

import pytest

from core.packs.building.hunspell import Dictionary


def spellings(aff, *entries, encoding="utf-8", **options):
    """A semicolon in `aff` starts a new line."""
    dic = "\n".join([str(len(entries)), *entries])
    aff = f"SET {encoding}\n" + aff.replace(";", "\n")
    dictionary = Dictionary(aff.encode(encoding), dic.encode(encoding), **options)
    return " ".join(sorted({form for e in dictionary.entries for form, _ in dictionary.forms(e)}))


PLURAL = "SFX S Y 2; SFX S y ies [^aeiou]y; SFX S 0 s [^y];"


@pytest.mark.parametrize(
    ("aff", "entries", "expected"),
    [
        (PLURAL, ["fly/S", "cat/S", "toy/S", "dog"], "cat cats dog flies fly toy"),
        (PLURAL + "PFX R Y 1; PFX R 0 re .", ["try/RS"], "retries retry tries try"),
        (PLURAL + "PFX R N 1; PFX R 0 re .", ["try/RS"], "retry tries try"),
        ("SFX S N 1; SFX S 0 s .; PFX R Y 1; PFX R 0 re", ["run/RS"], "rerun run runs"),
        ("PFX I Y 2; PFX I 0 im p; PFX I 0 in [^p]", ["pure/I", "apt/I"], "apt impure inapt pure"),
        (PLURAL + "SFX E Y 1; SFX E 0 er/S .", ["sing/E"], "sing singer singers"),
        ("SFX A Y 1; SFX A 0 able/U .; PFX U Y 1; PFX U 0 un .", ["do/A"], "do doable undoable"),
        (PLURAL + "NEEDAFFIX !", ["trouser/S!"], "trousers"),
        (PLURAL + "NEEDAFFIX !; SFX E Y 1; SFX E 0 er/S! .", ["pli/E"], "pli pliers"),
        (
            "CIRCUMFIX X; PFX G Y 1; PFX G 0 ge/X .; SFX T Y 1; SFX T en t/GX en",
            ["sagen/T"],
            "gesagt sagen",
        ),
        ("FLAG long; SFX Aa Y 1; SFX Aa 0 s .; SFX aB Y 1; SFX aB 0 x .", ["ab/AaBb"], "ab abs"),
        ("FLAG num; SFX 1 Y 1; SFX 1 0 x .; SFX 12 Y 1; SFX 12 0 s .", ["ab/12,3"], "ab abs"),
        ("AF 2; AF X # 1; AF S # 2;" + PLURAL, ["cat/2", "dog/1"], "cat cats dog"),
        ("SFX W Y 1; SFX W go went go", ["go/W", "o/W"], "go o went"),
        (PLURAL, ["cat/S po:noun", "dog/S\tnoun", "ad hoc", "e-mail", "etc."], "cat cats dog dogs"),
        ("PFX L Y 1; PFX L 0 l' .", ["eau/L"], "eau"),
        ("OCONV 1; OCONV ĳ ij", ["ĳs"], "ijs"),
    ],
)
def test_forms(aff, entries, expected):
    assert spellings(aff, *entries) == expected


def test_files_are_read_in_the_encoding_that_they_declare():
    assert spellings("SFX A Y 1; SFX A a ě a", "žena/A", encoding="ISO8859-2") == "žena ženě"


def test_a_recipe_can_skip_an_affix_and_keep_a_sign_that_has_no_tile():
    assert spellings(PLURAL, "cat/S", skip_affixes=frozenset("S")) == "cat"
    assert spellings(PLURAL, "m'ak/S", silent="'") == "m'ak m'aks"


def test_suffixes_agree_with_trying_every_rule_on_every_stem():
    random = Random(1)

    def letters(least, most):
        return "".join(random.choices("abc", k=random.randint(least, most)))

    for _ in range(200):
        parts = ["a", "b", ".", "[ab]", "[^a]"]
        rules = [
            (letters(0, 2), letters(1, 2), "".join(random.choices(parts, k=random.randint(1, 4))))
            for _ in range(8)
        ]
        stems = [letters(1, 5) for _ in range(10)]
        expected = set(stems) | {
            stem.removesuffix(strip) + add
            for stem in stems
            for strip, add, condition in rules
            if stem.endswith(strip) and re.search(f"{condition}$", stem)
        }
        aff = "SFX A Y 8;" + ";".join(f"SFX A {s or 0} {add} {cond}" for s, add, cond in rules)
        assert set(spellings(aff, *(f"{stem}/A" for stem in stems)).split()) == expected
