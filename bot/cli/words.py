"""Commands for made-up words and definitions."""

import json
import os
import re
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bot.cli.options import (
    AsJson,
    Seed,
    WordLanguage,
    WordsFile,
    chosen_lexicon,
    print_note,
    word_keys,
)
from bot.tools.meanings import why_no_meaning
from core.errors import Refusal
from core.language import Language, language_named
from core.language.text import count_of
from core.lexicon import FAMILIAR, Lexicon
from core.tools.define import definition
from core.tools.define.wordnet import find_wordnet
from core.tools.invent import Method, Style, inventor, parse_examples, trigram_inventor
from core.tools.invent.examples import read_examples
from core.tools.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH, check_choices
from core.tools.invent.models.table_files import counted_words, read_tables, write_tables
from core.tools.invent.models.trigram import TrigramTables

MAX_INVENTIONS = 100_000
_FILE_NAME = re.compile(r"[^,]*\w\.[a-z]{2,5}|(?:[.~]*|[A-Za-z]:)[/\\].*")

app = typer.Typer()


@app.command("invent")
def invent_words(
    count: Annotated[int, typer.Option("-n", min=1, max=MAX_INVENTIONS, help="How many.")] = 10,
    start: Annotated[str, typer.Option(help=f"The first letters; up to {MAX_START}.")] = "",
    length: Annotated[
        int | None, typer.Option(help=f"Letters in each word, {MIN_LENGTH} to {MAX_LENGTH}.")
    ] = None,
    method: Annotated[Method | None, typer.Option(help="Usually natural.")] = None,
    tables: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Use the trigram tables in this folder.")
    ] = None,
    words: WordsFile = None,
    seed: Seed = None,
    style: Annotated[
        Style | None,
        typer.Option(case_sensitive=False, help="Usually plain, or name with --like."),
    ] = None,
    like: Annotated[
        str | None,
        typer.Option(metavar="WORDS", help="Examples to sound like, or a file of them."),
    ] = None,
    language: WordLanguage = "en",
) -> None:
    """Make up words, one a line."""
    if tables and method is Method.NATURAL:
        raise Refusal("Tables are for the trigram method: leave out --method or --tables.")
    if tables or method is Method.TRIGRAM:
        check_choices(Method.TRIGRAM, style, like is not None)
    if tables:
        chosen = trigram_inventor(read_tables(tables), chosen_lexicon(words, language))
    elif words and method is Method.TRIGRAM:
        counts = _counts(words, named := language_named(language))
        chosen = trigram_inventor(
            TrigramTables.compile(counts.items()), Lexicon.from_words(counts, named)
        )
    else:
        lexicon = chosen_lexicon(words, language)
        examples = () if like is None else _examples(like, lexicon)
        chosen = inventor(lexicon, method or Method.NATURAL, style, examples)
    made = chosen.invent(Random(seed), count, start, length)
    print(*made, sep="\n")
    if len(made) < count:
        raise Refusal(f"I could make only {len(made)} of the {count} words: few new ones fit.")


def _examples(like: str, lexicon: Lexicon) -> tuple[str, ...]:
    """From the file of that name, if there is one or the name could only be a file's."""
    if not os.path.isfile(like) and not _FILE_NAME.fullmatch(like):  # noqa: PTH113, as Path raises on a long name
        return parse_examples(like, lexicon.alphabet, lexicon.language)
    examples, listed = read_examples(Path(like), lexicon.alphabet, lexicon.language)
    print_note(Path(like), listed)
    return examples


@app.command("tables")
def compile_tables(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the three files.")],
    words: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="One word a line, with or without its count."),
    ] = None,
    language: WordLanguage = "en",
) -> None:
    """Compile trigram tables for `invent --tables`."""
    chosen = language_named(language)
    familiar = () if words else chosen.lexicon.offered(FAMILIAR)
    counts = _counts(words, chosen) if words else dict.fromkeys(familiar, 1)
    write_tables(TrigramTables.compile(counts.items()), folder)
    print(f"Wrote the tables of {count_of(len(counts), 'word')} to {folder}.")


def _counts(path: Path, language: Language) -> dict[str, int]:
    counts, listed = counted_words(path)
    print_note(path, listed)
    if language.is_default:
        return counts
    folded: Counter[str] = Counter()
    for word, times in counts.items():
        folded[language.fold(word)] += times
    return folded


@app.command("define")
def define_word(
    word: Annotated[str, typer.Argument(help=f"Up to {definition.MAX_WORD} letters.")],
    wordnet: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="WordNet's folder, if it is not in a usual place."),
    ] = None,
    words: WordsFile = None,
    as_json: AsJson = False,
    language: WordLanguage = "en",
) -> None:
    """Say whether a word is playable, what it scores and what it means."""
    from bot.settings import load_settings

    lexicon = chosen_lexicon(words, language)
    dictionary = find_wordnet(wordnet or load_settings().wordnet)
    entry = definition.define(definition.parse_word(word, lexicon), lexicon, dictionary)
    title = definition.wiktionary_title(word, entry.word, lexicon)
    link = definition.wiktionary_url(title, entry.language)
    tile_score = entry.tile_score if entry.language.has_tile_values else None
    if as_json:
        facts = word_keys(entry.word, lexicon)
        facts |= {key: getattr(entry, key) for key in ("playable", "familiarity", "points")}
        facts |= {"tile_score": tile_score, "suggestions": entry.suggestions}
        facts["no_meaning"] = entry.no_meaning and entry.no_meaning.value
        print(json.dumps(facts | {"senses": list(map(asdict, entry.senses)), "link": link}))
        return
    headword = definition.headword(entry.word, title, entry.language)
    if title != (listed := lexicon.spelling(entry.word)) and entry.playable:
        headword += f" (same tiles as {listed})"
    if entry.playable:
        print(f"{headword}: playable, {entry.familiarity}")
        boggle = f"{count_of(entry.points, 'point')} in Boggle"
        print(boggle if tile_score is None else f"{boggle}, {tile_score} in Scrabble tiles")
    else:
        print(f"{headword}: not in the word list")
    if entry.suggestions:
        print(f"Close to it: {', '.join(map(lexicon.spelling, entry.suggestions))}")
    for sense in entry.senses:
        print(f"- {sense.lemma} ({sense.part}): {sense.meaning}")
    if dictionary is None and entry.language.has_meanings:
        print("For meanings here, install WordNet (Debian's wordnet-base) or pass --wordnet.")
    elif entry.no_meaning:
        print(why_no_meaning(entry.no_meaning))
    print(link)
