"""Checking a pack against the probes in its recipe."""

from core.packs.building.recipe import listed


def failed_probes(language):
    lexicon, blocklist = language.lexicon, language.blocklist
    checks = {
        "score": lambda word: word in lexicon,
        "refuse": lambda word: word not in lexicon,
        "blocked": lambda word: word in blocklist,
        "clean": lexicon.offers,
        "featured": lexicon.features,
        "unfeatured": lambda word: not lexicon.features(word),
    }
    failed = {
        kind: [each for each in listed(language, "probes", kind) if not holds(language.fold(each))]
        for kind, holds in checks.items()
    }
    return {kind: words for kind, words in failed.items() if words}


def probe_count(language):
    kinds = ("score", "refuse", "blocked", "clean", "featured", "unfeatured")
    return sum(len(listed(language, "probes", kind)) for kind in kinds)
