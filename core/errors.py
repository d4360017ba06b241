"""The one exception that people see."""

from core.i18n import tr

QUOTE_LIMIT = 24


class Refusal(Exception):
    """A request that cannot be met. The message is one plain-text sentence naming the cause."""


def quoted(text: str) -> str:
    """Someone's input, short and printable enough to repeat in a refusal."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:QUOTE_LIMIT])
    return tr("“{text}”", text=shown + "…" * (len(text) > QUOTE_LIMIT))
