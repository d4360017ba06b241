"""The host's WordNet, which the bot can do without."""

import logging
from functools import cache
from pathlib import Path

from core.errors import Refusal
from core.i18n import tr
from core.tools.define.definition import NoMeaning
from core.tools.define.wordnet import WordNet, find_wordnet

log = logging.getLogger(__name__)


@cache
def open_wordnet(folder: Path | None) -> WordNet | None:
    try:
        wordnet = find_wordnet(folder)
    except Refusal as refusal:
        log.warning("TUMBLEWORD_WORDNET: %s", refusal)
        return None
    if wordnet is None:
        log.info("WordNet is not installed, so definitions are links to Wiktionary")
    return wordnet


def why_no_meaning(reason: NoMeaning) -> str:
    match reason:
        case NoMeaning.NO_WORDNET:
            return tr(
                "I have no meanings to give: my host has not installed WordNet, my dictionary."
            )
        case NoMeaning.NOT_IN_WORDNET:
            # Translators: THE is the English word, and stays.
            return tr(
                "I have no meaning for it: WordNet, my dictionary, lacks most recent and rare"
                " words, and small ones such as THE."
            )
        case NoMeaning.WITHHELD:
            return tr("I have no meaning to show: those in my dictionary are insulting or sexual.")
        case NoMeaning.NOT_ENGLISH:
            return tr("I have meanings only for English words.")
