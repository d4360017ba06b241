"""Keeping offensive runs of letters out of made-up words."""

from collections.abc import Iterable

from core.language import Language
from core.language.offensive import name_holds_a_slur, offensive_spans, reads_as_offensive
from core.language.text import shared_end, shared_start
from core.lexicon import COMMON, FAMILIAR, STANDARD

_HIDDEN_SLUR = 4
_BY_CHANCE = 4
"""The longest blocked run that opens many unrelated words, as in COCKATOO."""
_LONGEST_OPENING = 5
"""Of a slur that may open a well-known, pleasant word, as in SQUAWK."""
# How some less familiar English words begin that only chance makes look rude. Model-labelled.
_INNOCENT_OPENINGS = (
    "adiaphor aphoris assess assonan blesbok buckram bustard chinkapin chrominan cockshi cockshy"
    " cockspur cockswain concholog convenan countenan dastard dotard echol eucholog genitiv"
    " homospor illuminan injunctiv luminan lynchpin metapsych microfinan negroni ordonnan"
    " palaeopsych paleopsych parapsych penicill phosphoris poignan ponceau provenan psycholog"
    " puccoon purtenan racoon rapeseed reauthoris retardant scholar scholast spermaceti squawk"
    " tricholog unscholar winegrow"
)
_INNOCENT = tuple(_INNOCENT_OPENINGS.split())


def is_innocent(word: str, language: Language) -> bool:
    """Whether it is a real word in which any blocked run is mere chance, as in GLASSBLOWER.

    The less known the word, the likelier that a run at its edge is what it was made from.
    """
    lexicon, spans = language.lexicon_or_empty, list(offensive_spans(word, language))
    if not lexicon.offers(word) or (0, len(word)) in spans:
        return False
    if language.is_default and word.startswith(_INNOCENT):
        return True
    opening = max((end for start, end in spans if start == 0), default=0)
    is_familiar = lexicon.offers(word, FAMILIAR)
    if name_holds_a_slur(word, language):
        return (lexicon.features(word) and opening <= _LONGEST_OPENING) if opening else is_familiar
    if lexicon.offers(word, STANDARD):
        return is_familiar or opening <= _BY_CHANCE
    return all(start > 0 and end < len(word) for start, end in spans)


def is_offensive(word: str, start: str = "", *, language: Language) -> bool:
    """Whether a blocked word is inside this one, unless an innocent `start` holds it."""
    is_excused = bool(start) and is_innocent(start, language)
    return reads_as_offensive(word, start if is_excused else "", language=language)


def makes_offence(word: str, first: str, last: str, language: Language) -> bool:
    """Whether a word that opens as `first` and ends as `last` is offensive.

    What hides in one of those does not count, if it is a familiar word, or an innocent one kept
    whole: nobody sees anything rude in GLASS or NIGHT.
    """
    if word in language.blocklist:
        return True
    if not (spans := list(offensive_spans(word, language))):
        return False
    head, tail = shared_start(word, first), shared_end(word, last)
    whole_head = head if head == len(first) and is_innocent(first, language) else 0
    whole_tail = tail if tail == len(last) and is_innocent(last, language) else 0
    head = _harmless(first, (first[:size] for size in range(head, 0, -1)), language)
    tail = _harmless(last, (last[-size:] for size in range(tail, 0, -1)), language)
    return any(
        not (end <= head or start >= len(word) - tail)
        or (name_holds_a_slur(word[start:end], language) and end - start > _HIDDEN_SLUR)
        for start, end in spans
        if end > whole_head and start < len(word) - whole_tail
    )


def _harmless(source: str, kept: Iterable[str], language: Language) -> int:
    """How many letters at one edge of `source` are excused, given its kept parts, longest first."""
    offers = language.lexicon_or_empty.offers
    if offers(source, FAMILIAR):
        # A cut may lay bare what the whole word hid, as ASS in ASSET.
        return next((len(part) - (part != source) for part in kept), 0)
    if not is_innocent(source, language):
        return 0
    known = (part for part in kept if offers(part, COMMON) and is_innocent(part, language))
    return len(next(known, ""))
