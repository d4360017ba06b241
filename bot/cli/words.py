"""Commands for made-up words and definitions."""

import json
import os
import re
import sys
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
from core.tools.define.wordnet import WordNet, find_wordnet
from core.tools.invent import Method, Style, parse_examples, trigram_inventor
from core.tools.invent.blends.ranking import blends, parse_pair
from core.tools.invent.examples import read_examples
from core.tools.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH, check_choices
from core.tools.invent.kinds.description import parse_about
from core.tools.invent.kinds.grammar import Kind
from core.tools.invent.models.table_files import counted_words, read_tables, write_tables
from core.tools.invent.models.trigram import TrigramTables
from core.tools.invent.request import InventRequest, make_up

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
    kind: Annotated[
        Kind | None, typer.Option(case_sensitive=False, help="What the names are for.")
    ] = None,
    about: Annotated[
        str | None, typer.Option(metavar="WORDS", help="A few words to build them from.")
    ] = None,
    language: WordLanguage = "en",
) -> None:
    """Make up words or names, one a line."""
    if tables and method is Method.NATURAL:
        raise Refusal("Tables are for the trigram method: leave out --method or --tables.")
    named, random = language_named(language), Random(seed)
    method = Method.TRIGRAM if tables else method or Method.NATURAL
    topic = () if about is None else parse_about(about, named)
    request = InventRequest(count, start, length, method, style, (), named, kind, topic)
    request.check()
    if method is Method.TRIGRAM:
        check_choices(method, style, like is not None)
    if tables:
        maker = trigram_inventor(read_tables(tables), chosen_lexicon(words, language))
        made = maker.invent(random, count, start, length)
    elif words and method is Method.TRIGRAM:
        counts = _counts(words, named)
        maker = trigram_inventor(
            TrigramTables.compile(counts.items()), Lexicon.from_words(counts, named)
        )
        made = maker.invent(random, count, start, length)
    else:
        lexicon = chosen_lexicon(words, language)
        request = request._replace(like=() if like is None else _examples(like, lexicon))
        wordnet = _wordnet() if topic else None
        made = [name.written for name in make_up(request, random, wordnet, lexicon)]
    print(*made, sep="\n")
    if len(made) < count:
        raise Refusal(f"I could make only {len(made)} of the {count} words: few new ones fit.")


@app.command("blend")
def blend_words(
    pair: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FIRST SECOND]", help="Or a pair a line on standard input."),
    ] = None,
    count: Annotated[int, typer.Option("-n", min=1, help="How many.")] = 5,
    language: WordLanguage = "en",
) -> None:
    """Blend two words, as breakfast and lunch make brunch. The best come first, on one line."""
    lexicon = language_named(language).lexicon

    def best(text: str) -> list[str]:
        return [b.written for b in blends(*parse_pair(text, lexicon.language), lexicon, count)]

    if pair:
        print(*best(" ".join(pair)))
        return
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            text = line.decode("utf-8-sig", "replace")
            print(*best(text) if text.strip() else (), flush=True)
        except Refusal as refusal:  # Its empty line keeps the answers in step with the pairs.
            print(flush=True)
            print(f"Line {number}: {refusal}", file=sys.stderr)


def _wordnet(folder: Path | None = None) -> WordNet | None:
    from bot.settings import load_settings

    return find_wordnet(folder or load_settings().wordnet)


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
    counts, listed = counted_words(path, language)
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
    lexicon = chosen_lexicon(words, language)
    dictionary = _wordnet(wordnet)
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
