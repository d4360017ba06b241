"""The host's WordNet, which the bot can do without."""

import logging
from functools import cache
from pathlib import Path

from core.errors import Refusal
from core.wordnet import WordNet, find_wordnet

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
