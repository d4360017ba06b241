"""Commands for racks, made-up words and definitions."""

import json
import os
import re
import shutil
import textwrap
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bot.cli.options import AsJson, Seed, WordLanguage, WordsFile, chosen_lexicon, print_note
from bot.games.wording import count as count_of
from bot.meanings import why_no_meaning
from core import definition, rack
from core.errors import Refusal
from core.invent import Method, Style, inventor, parse_examples, trigram_inventor
from core.invent._examples import read_examples
from core.invent.inventor import MAX_LENGTH, MAX_START, MIN_LENGTH, check_choices
from core.invent.table_files import counted_words, read_tables, write_tables
from core.invent.trigram import Tables
from core.language import EN, Language, language_named
from core.lexicon import FAMILIAR, Lexicon, shipped_lexicon
from core.rack.notation import EXAMPLE, MAX_BLANKS, MAX_TILES
from core.rack.pattern import MAX_PATTERN, MAX_THROUGH
from core.wordnet import find_wordnet

MAX_INVENTIONS = 100_000
_FILE_NAME = re.compile(r"[^,]*\w\.[a-z]{2,5}|(?:[.~]*|[A-Za-z]:)[/\\].*")

app = typer.Typer()


@app.command("rack")
def search_rack(
    letters: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="LETTERS",
            help=f"Up to {MAX_TILES} tiles and {MAX_BLANKS} blanks: {EXAMPLE}. Or dice: 4x4.",
        ),
    ] = None,
    min_length: Annotated[
        int | None, typer.Option(min=1, max=MAX_TILES, help="The shortest word; usually 3.")
    ] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Use every tile.")] = False,
    pattern: Annotated[
        str,
        typer.Option(
            help=f"The word's shape, such as c..ck*; up to {MAX_PATTERN} symbols."
            " With no letters, every word that fits."
        ),
    ] = "",
    through: Annotated[
        str, typer.Option(help=f"Letters on the table, such as a..e; up to {MAX_THROUGH} squares.")
    ] = "",
    familiar: Annotated[bool, typer.Option("--familiar", help="Familiar words only.")] = False,
    order: Annotated[
        rack.Order | None, typer.Option(help="Usually length, or score with --game.")
    ] = None,
    words: WordsFile = None,
    as_json: AsJson = False,
    game: Annotated[
        rack.Game | None,
        typer.Option(case_sensitive=False, help="Tile values: Scrabble or Words With Friends."),
    ] = None,
) -> None:
    """List every word that some tiles spell, or that fits a pattern."""
    lexicon, typed = chosen_lexicon(words), " ".join(letters or ())
    query = rack.parse_query(
        typed,
        pattern,
        through,
        min_length=min_length,
        exact=exact,
        familiar=familiar,
        game=game or rack.Game.SCRABBLE,
        alphabet=lexicon.alphabet,
    )
    order = order or (rack.Order.SCORE if game else rack.Order.LENGTH)
    found = rack.find(query, lexicon)
    if as_json:
        entries = [
            {"word": w, "blanks": found.blanks(w), "score": found.score(w)}
            | ({"bonus": bonus} if (bonus := found.bonus(w)) else {})
            for _, group in found.groups(order)
            for w in group
        ]
        print(json.dumps({"rack": str(query.rack), "words": entries}))
        return
    _print_words(found, order)
    if short := rack.hidden_two_letter_words(query, lexicon):
        print(f"\nAdd --min-length 2 to see {count_of(len(short), 'two-letter word')} too.")
    if not pattern and (shape := rack.as_crossword(typed, lexicon.alphabet)):
        print(f"\nFor a crossword, with the letters kept in place: rack --pattern {shape}")


def _print_words(found: rack.Found, order: rack.Order) -> None:
    query, game = found.query, found.query.game
    heading = [
        f"{(str(query.rack) or query.pattern).upper()}: {count_of(len(found.words), 'word')}"
    ]
    if query.rack.blanks:
        heading.append("capitals are blanks")
    if order is rack.Order.SCORE and query.allows_bonus:
        heading.append(f"{game.label} values, with {game.bonus} more for seven tiles")
    print("; ".join(heading))
    width = shutil.get_terminal_size().columns
    for size, group in found.groups(order):
        print(f"\n{count_of(size, order.unit)} ({len(group):,})")
        print(textwrap.fill(" ".join(map(found.spelled, group)), width, break_long_words=False))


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
        chosen = trigram_inventor(Tables.compile(counts.items()), Lexicon.from_words(counts, named))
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
) -> None:
    """Compile trigram tables for `invent --tables`."""
    familiar = () if words else shipped_lexicon().offered(FAMILIAR)
    counts = _counts(words) if words else dict.fromkeys(familiar, 1)
    write_tables(Tables.compile(counts.items()), folder)
    print(f"Wrote the tables of {count_of(len(counts), 'word')} to {folder}.")


def _counts(path: Path, language: Language = EN) -> dict[str, int]:
    counts, listed = counted_words(path)
    print_note(path, listed)
    if language == EN:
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
) -> None:
    """Say whether a word is playable, what it scores and what it means."""
    from bot.settings import load_settings

    lexicon = chosen_lexicon(words)
    dictionary = find_wordnet(wordnet or load_settings().wordnet)
    entry = definition.define(definition.parse_word(word, lexicon), lexicon, dictionary)
    link = definition.wiktionary_url(entry.word)
    if as_json:
        keys = ("word", "playable", "familiarity", "points", "tile_score", "suggestions")
        facts = {key: getattr(entry, key) for key in keys}
        facts["no_meaning"] = entry.no_meaning and entry.no_meaning.value
        print(json.dumps(facts | {"senses": list(map(asdict, entry.senses)), "link": link}))
        return
    if entry.playable:
        print(f"{entry.word.upper()}: playable, {entry.familiarity}")
        print(f"{count_of(entry.points, 'point')} in Boggle, {entry.tile_score} in Scrabble tiles")
    else:
        print(f"{entry.word.upper()}: not in the word list")
    if entry.suggestions:
        print(f"Close to it: {', '.join(entry.suggestions)}")
    for sense in entry.senses:
        print(f"- {sense.lemma} ({sense.part}): {sense.meaning}")
    if dictionary is None:
        print("For meanings here, install WordNet (Debian's wordnet-base) or pass --wordnet.")
    elif entry.no_meaning:
        print(why_no_meaning(entry.no_meaning))
    print(link)
