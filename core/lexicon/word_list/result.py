"""What reading a word list gives."""

from dataclasses import dataclass, field

from core.errors import quoted
from core.i18n import mark, number, trn

NumberedLine = tuple[int, str]
"""Some text, after the number of the line that it is on."""

HEADWORDS_ONLY = mark("I took the headwords, without their articles, notes or translations.")


@dataclass(slots=True)
class WordList:
    words: list[str] = field(default_factory=list)
    """Folded, in the list's order, and perhaps with repeats."""
    skipped: list[NumberedLine] = field(default_factory=list)
    remarks: set[str] = field(default_factory=set)
    """Sentences on how the lines were read, where that was a choice."""

    def note(self, *, quote: bool = True) -> str | None:
        """All that was not taken at face value."""
        skipped = [self._skips(quote)] if self.skipped else []
        return " ".join([*sorted(self.remarks), *skipped]) or None

    def _skips(self, quote: bool) -> str:
        (line, text), count = min(self.skipped), len(self.skipped)
        if quote:
            return trn(
                "I skipped {count} entry that is a heading or unplayable ({entry} on line {line}).",
                "I skipped {count} entries that are headings or unplayable"
                " (the first is {entry} on line {line}).",
                count,
                entry=quoted(" ".join(text.split())),
                line=number(line),
            )
        return trn(
            "I skipped {count} entry that is a heading or unplayable (on line {line}).",
            "I skipped {count} entries that are headings or unplayable"
            " (the first is on line {line}).",
            count,
            line=number(line),
        )
