"""Bringing `data/locales` up to date with the source: python -m data._messages"""

import ast
import re
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
_NOTE = re.compile(r"\s*# Translators: (.*)")
_MESSAGES = {"tr": slice(1), "mark": slice(1), "trn": slice(2), "trc": slice(1, 2)}
"""Which of each function's arguments are its message."""

_Found = tuple[int, str | tuple[str, ...], list[str], str | None]
"""As Babel has it: the line, the message, notes for translators and the context."""


def _in_python(path: Path) -> Iterator[_Found]:
    """Babel reads tokens, and so misses a call that is inside an f-string or another call."""
    text = path.read_text(encoding="utf-8")
    notes = {
        line: note[1]
        for line, each in enumerate(text.split("\n"), 1)
        if (note := _NOTE.match(each))
    }
    for call in ast.walk(ast.parse(text)):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in _MESSAGES:
            given = [
                str(each.value) if isinstance(each, ast.Constant) else "" for each in call.args
            ]
            if all(forms := tuple(given[_MESSAGES[name]])):
                above = {call.lineno - 1, call.args[0].lineno - 1}
                yield (
                    call.lineno,
                    forms if name == "trn" else forms[0],
                    [notes[line] for line in sorted(above & notes.keys())],
                    given[0] if name == "trc" else None,
                )


def _in_javascript(path: Path) -> Iterator[_Found]:
    keywords = {"tr": None, "mark": None, "trn": (1, 2)}
    options = {"parse_template_string": True}
    yield from extract_from_file("javascript", path, keywords, ["Translators:"], options, True)


def source_messages() -> Catalog:
    """Each with the files that use it, by which the touch board's own are told apart."""
    catalogue = Catalog()
    for package in ("cogs", "bot", "core"):
        for pattern, messages_in in (("*.py", _in_python), ("*.js", _in_javascript)):
            for path in sorted((ROOT / package).rglob(pattern)):
                place = path.relative_to(ROOT).as_posix(), 0
                for _, message, notes, context in sorted(messages_in(path), key=itemgetter(0)):
                    added = catalogue.add(
                        message, locations=[place], auto_comments=notes, context=context
                    )
                    added.flags.clear()  # Babel takes any `%` for a format.
    return catalogue


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    source = source_messages()
    for path in sorted((ROOT / "data" / "locales").glob("*.po")):
        catalogue = read_catalogue(path)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(path, catalogue)


if __name__ == "__main__":
    main()
