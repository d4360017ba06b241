"""Options that several commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from core.board import Board
from core.dice import dice_for, dice_set
from core.errors import Refusal
from core.language import DEFAULT_LANGUAGE, language_named
from core.language.typed_letters import listed_lexicon
from core.lexicon import Lexicon

if TYPE_CHECKING:
    from core.lexicon.word_list.result import WordList

WordsFile = Annotated[
    Path | None,
    typer.Option("--words", metavar="FILE", help="Use this word list, unfiltered: one a line."),
]
WordLanguage = Annotated[
    str,
    typer.Option("--language", metavar="CODE", help="The words' language: see `language list`."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Make the run repeatable.")]
MinLength = Annotated[
    int | None, typer.Option(min=1, max=50, help="The shortest word: 3, or as --rules has it.")
]
Rules = Annotated[
    str | None,
    typer.Option(
        metavar="SET",
        help="Points and shortest word of these dice: new, classic, master or super_big.",
    ),
]


def chosen_lexicon(words: Path | None, language: str = DEFAULT_LANGUAGE.code) -> Lexicon:
    """The list that `--words` names, or else that of `--language`."""
    chosen = language_named(language)
    if words is None:
        return chosen.lexicon
    from core.lexicon.word_list import read_word_file

    listed = read_word_file(words, chosen)
    print_note(words, listed)
    return listed_lexicon(listed.words, chosen)


def checked_dice(name: str | None, board: Board | None) -> str | None:
    """A typed board settles the rules, so with one `--dice` can only agree."""
    if name is None:
        return None
    dice = dice_set(name)
    if board and (size := dice_for(board, DEFAULT_LANGUAGE).size) != dice.size:
        raise Refusal(f"That board is played by the {size}×{size} rules: leave out --dice.")
    return dice.name


def word_keys(word: str, lexicon: Lexicon) -> dict[str, object]:
    """A word in JSON: its tiles, and outside English how it is written."""
    if lexicon.language.is_spelt_as_tiles:
        return {"word": word}
    return {"word": word, "spelling": lexicon.spelling(word)}


def print_note(path: Path, listed: "WordList") -> None:
    """What was left out of a list, on standard error, where a script's output is safe from it."""
    if note := listed.note():
        print(f"{path}: {note}", file=sys.stderr)
