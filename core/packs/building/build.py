"""The steps of a build, from the recipe to the pack on disk."""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from core.language import Language
from core.lexicon import Lexicon
from core.packs import file as pack_file
from core.packs.building import sources
from core.packs.building.dice import make_dice
from core.packs.building.familiarity import UNUSUAL, Choice, choose, tier_of
from core.packs.building.families import Families
from core.packs.building.labels import Lists, matching
from core.packs.building.recipe import fingerprint, listed, source
from core.packs.hash_set import stored_hashes
from core.packs.sections import pack_content

ABANDONED_SECONDS = 600
"""A draft is written in a second or two, so one this old was left by a build that was killed."""

Progress = Callable[[str, float], None]
"""Takes the step that is under way, and the share of the build that is done."""


def build(language: Language, progress: Progress = lambda step, done: None) -> int:
    """Replaces the pack at one stroke, or leaves it as it was. Gives the number of words."""
    sources.check_installed()
    pack_file.pack_folder().mkdir(parents=True, exist_ok=True)  # Fail before the work, if at all.
    lexicon, blocklist, unlisted = _words(language, progress)
    progress("Rolling dice", 0.7)
    dice = make_dice(lexicon)
    progress("Indexing", 0.8)
    content = pack_content(
        lexicon, blocklist, unlisted, dice=dice, fingerprint=fingerprint(language)
    )
    pack_file.write(pack_file.pack_path(language.code), content)
    progress("Done", 1.0)
    return len(lexicon)


def sweep_drafts() -> None:
    for folder in pack_file.pack_folder().glob(".building-*"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(folder)


def _words(language: Language, progress: Progress) -> tuple[Lexicon, dict[str, str], bytes]:
    progress("Reading", 0.0)
    settings, folds = source(language), language.folds
    dictionary, zipfs = (
        sources.read_dictionary(settings, folds),
        sources.read_zipfs(settings.frequencies),
    )
    sources.lend_counts(zipfs, dictionary, folds)
    verdicts = dict.fromkeys(listed(language, "words", "nouns"), True)
    verdicts |= dict.fromkeys(listed(language, "words", "names"), False)
    reader = Families(settings, dictionary, zipfs, verdicts)
    families = reader.read(lambda done: progress("Inflecting", 0.1 + 0.35 * done))
    progress("Ranking", 0.45)
    english = sources.read_zipfs("en", "small")
    chosen = choose(language, families, reader.names, english, settings.syllabic)

    progress("Filtering", 0.6)
    for word in matching(list(map(language.fold, listed(language, "words", "drop"))), chosen):
        chosen.pop(word, None)
    for spelling in listed(language, "words", "add"):
        word = language.fold(spelling)
        tier = tier_of(len(word), zipfs.get(spelling.casefold(), 0.0))
        chosen[word] = Choice(tier or UNUSUAL, spelling)
    lists = Lists(language, dictionary, families, zipfs)
    blocklist = lists.blocklist(chosen)
    words = sorted(word for word in chosen if blocklist.get(word) != "slur")
    lexicon = Lexicon(
        words,
        bytes(chosen[word].tier for word in words),
        frozenset(blocklist),
        frozenset(lists.widened("words", "unfeatured", chosen) & chosen.keys()),
        language=language,
        spellings={word: choice.spelling for word, choice in chosen.items()},
    )
    real = map(language.fold, chain(zipfs, english, (entry.stem for entry in dictionary.entries)))
    return lexicon, blocklist, stored_hashes(word for word in real if word not in chosen)
