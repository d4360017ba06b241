"""Phrases that Discord and the terminal game share."""

from core.referee import Verdict

REASONS = {
    Verdict.TAKEN: "Someone was first",
    Verdict.ALREADY_YOURS: "Already yours",
    Verdict.TOO_SHORT: "Too short",
    Verdict.NOT_ON_BOARD: "Not on the board",
    Verdict.NOT_A_WORD: "Not a word",
    Verdict.NOT_LETTERS: "Not just letters",
    Verdict.BARRED: "Not allowed in this server",
}
NEVER_ACCEPTED = "Slurs never count."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
