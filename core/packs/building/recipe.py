"""What a recipe asks of the builder, and whether a pack was built from it.

Besides `[source]`, a recipe's tables hold words in their real spelling, split on white space.

blocklist   `slur`, `vulgar` and `sensitive` hold base words, which bring their suffixed forms.
            `innocent` words stay unlabelled, whatever matches them
words       `drop` and `add` hold exact spellings, and `wok:rock` adds wok with the forms
            that rock has. `grim` and `unfeatured` base words score but are never picked, and nor
            is a compound of a `grim` word or of one in the blocklist. Where nouns have capitals,
            `nouns` and `names` are stems that the builder would misjudge
probes      words that must `score`, that it must `refuse`, that must be `blocked` or `clean`, and
            that must be `featured` or `unfeatured`

In the blocklist, `drop`, `grim` and `unfeatured`, a `*` at either end stands for any letters.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import Any

from core.language import Language, read_recipe
from core.packs import file as pack_file
from core.packs.file import DamagedPack, NoChecksum
from core.packs.old_packs import is_consistent

BUILDER_VERSION = 3
"""Raise it when the builder makes something else of the same recipe."""


@dataclass(frozen=True, slots=True)
class Source:
    """A recipe's `[source]` table. Lists of flags and of endings are split on spaces."""

    dictionary: str
    """The name of the Hunspell files."""
    frequencies: str
    """wordfreq's code for the language."""
    licence: str
    lemmas: str = ""
    """simplemma's code for the language, if it is not wordfreq's."""
    skip_entries: str = ""
    """Flags that mark an entry as no word, such as those of units and abbreviations."""
    skip_affixes: str = ""
    """Flags whose affixes make no words."""
    attested_affixes: str = ""
    """Flags whose affixes overgenerate, so that a form counts only if it has a frequency."""
    syllabic: str = ""
    """Consonants that can carry a syllable. A word with neither one nor a vowel is left out."""
    noun_flags: str = ""
    """Where nouns have a capital: the flags of plurals, which a noun may have and a name not."""
    names_from: str = ""
    """Dictionaries of other languages, whose capitalised entries are taken to be names here too."""
    compounds: bool = False
    """Whether to take words that have a frequency and that the compound rules accept."""
    name_endings: str = ""
    """Last parts that make a compound a surname or a town more often than a word."""
    neighbour: str = ""
    """The dictionary of a language whose words simplemma mixes with this one's."""
    lowers_names: bool = False
    """Whether the dictionary lists brands and names again in lower case."""
    derivations: Mapping[str, str] = field(default_factory=dict)
    """Regular forms that the dictionary lacks: a pattern, and the words that it may come from."""
    misspellings: Mapping[str, str] = field(default_factory=dict)
    """How simplemma's slips and foreign forms differ from words: a pattern, and what is right."""


def source(language: Language) -> Source:
    return Source(**read_recipe(language.code)["source"])


def listed(language: Language, table: str, key: str) -> list[str]:
    tables: Mapping[str, Mapping[str, str]] = read_recipe(language.code)
    return tables.get(table, {}).get(key, "").split()


class State(StrEnum):
    READY = "ready"
    OUT_OF_DATE = "out of date"
    DAMAGED = "unreadable"
    MISSING = "not added"


def fingerprint(language: Language) -> str:
    """Changes with anything that shapes the pack: the recipe but for its probes, or the builder."""
    recipe = {key: value for key, value in read_recipe(language.code).items() if key != "probes"}
    digest = sha256(json.dumps(recipe, sort_keys=True).encode())
    return f"{BUILDER_VERSION}-{digest.hexdigest()[:16]}"


def state(language: Language) -> State:
    if language.is_shipped:
        return State.READY
    if not language.is_installed:
        return State.MISSING
    try:
        built_from = _checked_facts(language)["fingerprint"]
    except (OSError, DamagedPack):
        return State.DAMAGED
    return State.READY if built_from == fingerprint(language) else State.OUT_OF_DATE


def _checked_facts(language: Language) -> Mapping[str, Any]:
    path = pack_file.pack_path(language.code)
    try:
        return pack_file.read_facts(path)
    except NoChecksum:
        if not is_consistent(content := path.read_bytes(), language.code, language.fold):
            raise
        return pack_file.decode(content).facts
