"""The steps of a build, from the recipe to the pack on disk."""

import shutil
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from core.language import Language
from core.lexicon import FAMILIAR, Lexicon
from core.packs import file as pack_file
from core.packs.building import sources
from core.packs.building.dice import make_dice
from core.packs.building.familiarity import UNUSUAL, Choice, choose, read_as_names, tier_of
from core.packs.building.families import Families, Family
from core.packs.building.gaps import Gaps
from core.packs.building.hunspell import Dictionary, DictionaryEntry
from core.packs.building.labels import Lists, matching
from core.packs.building.names import Names
from core.packs.building.recipe import fingerprint, listed, source
from core.packs.building.sources import Zipfs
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
    dictionary = sources.read_dictionary(settings, folds)
    dictionary.entries += _added_entries(language, dictionary)
    zipfs, english = sources.read_zipfs(settings.frequencies), sources.read_zipfs("en", "small")
    sources.lend_counts(zipfs, dictionary, folds)
    names = Names(language, settings)
    families = _families(language, dictionary, names, zipfs, english, progress)
    progress("Ranking", 0.5)
    chosen = choose(language, families, names, zipfs, english, settings.syllabic)

    progress("Filtering", 0.6)
    for spelling in (each for each in listed(language, "words", "add") if ":" not in each):
        word = language.fold(spelling)
        tier = tier_of(len(word), zipfs.get(spelling.casefold(), 0.0))
        chosen[word] = Choice(tier or UNUSUAL, spelling)
    lists = Lists(language, dictionary, families, zipfs)
    blocklist = lists.blocklist(chosen)
    words = sorted(word for word in chosen if blocklist.get(word) != "slur")
    tiers = bytes(chosen[word].tier for word in words)
    known = [word for word, tier in zip(words, tiers, strict=True) if tier < FAMILIAR]
    unfeatured = (
        lists.widened("words", "grim", words)
        | lists.widened("words", "unfeatured", known)
        | lists.compounds_of_the_unpleasant(known, chosen)
        | read_as_names(language, families, names, english)
    )
    lexicon = Lexicon(
        words,
        tiers,
        frozenset(blocklist),
        frozenset(unfeatured & chosen.keys()),
        language=language,
        spellings={word: each.spelling for word, each in chosen.items() if each.spelling != word},
    )
    real = map(language.fold, chain(zipfs, english, (entry.stem for entry in dictionary.entries)))
    return lexicon, blocklist, stored_hashes(word for word in real if word not in chosen)


def _added_entries(language: Language, dictionary: Dictionary) -> list[DictionaryEntry]:
    """`wok:rock` in a recipe is an entry for wok with the flags of rock."""
    models = defaultdict(list)
    for word, _, model in (each.partition(":") for each in listed(language, "words", "add")):
        models[model].append(word)
    if missing := models.keys() - {stem for stem, _ in dictionary.entries} - {""}:
        raise LookupError(f"The dictionary has no entry for {', '.join(sorted(missing))}.")
    return [
        DictionaryEntry(word, flags)
        for stem, flags in dictionary.entries
        for word in models.get(stem, ())
    ]


def _families(
    language: Language,
    dictionary: Dictionary,
    names: Names,
    zipfs: Zipfs,
    english: Zipfs,
    progress: Progress,
) -> list[Family]:
    """The dictionary's, and then those that it lacks, without the spellings that are dropped."""
    settings = source(language)
    lemmas = sources.read_lemmas(settings)
    reader = Families(settings, dictionary, zipfs, lemmas, names)
    families = list(reader.read(lambda done: progress("Inflecting", 0.1 + 0.25 * done)))
    progress("Filling gaps", 0.35)
    taken = {
        spelling if (key := spelling.casefold()) == spelling else key  # Copies would cost 70 MB.
        for family in families
        for spelling in family.zipfs
    }
    taken.update(map(str.casefold, reader.forbidden))
    gaps = Gaps(
        language,
        settings,
        taken,
        zipfs=zipfs,
        english=english,
        lemmas=lemmas,
        names=names,
        compounds=reader.compounds,
    )
    lacking = list(gaps.families())
    dropped = matching([each.casefold() for each in listed(language, "words", "drop")], taken)
    families += (family for family in lacking if family.stem.casefold() not in dropped)
    for family in families:
        for spelling in [each for each in family.zipfs if each.casefold() in dropped]:
            del family.zipfs[spelling]
    return families
