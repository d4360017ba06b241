"""`tumbleword rack`, which has a module to itself so that it starts quickly."""

import json
import shutil
import textwrap
from typing import Annotated

import typer

from bot.cli.options import AsJson, WordLanguage, WordsFile, chosen_lexicon, word_keys
from core.language.text import count_of
from core.lexicon import Lexicon
from core.tools import rack
from core.tools.rack.notation import EXAMPLE, MAX_BLANKS, MAX_TILES
from core.tools.rack.pattern import MAX_PATTERN, MAX_THROUGH
from core.tools.rack.reading import chosen_order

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
        rack.TileGame | None,
        typer.Option(case_sensitive=False, help="Tile values: Scrabble or Words With Friends."),
    ] = None,
    language: WordLanguage = "en",
) -> None:
    """List every word that some tiles spell, or that fits a pattern."""
    lexicon, typed = chosen_lexicon(words, language), " ".join(letters or ())
    query = rack.parse_query(
        typed,
        pattern,
        through,
        min_length=min_length,
        exact=exact,
        familiar=familiar,
        game=game or rack.TileGame.SCRABBLE,
        alphabet=lexicon.alphabet,
        language=lexicon.language,
    )
    order = chosen_order(order, game, lexicon.language)
    found = rack.find(query, lexicon)
    if as_json:
        entries = [_entry(w, found, lexicon) for _, group in found.groups(order) for w in group]
        print(json.dumps({"rack": str(query.rack), "words": entries}))
        return
    _print_words(found, order)
    if short := rack.hidden_two_letter_words(query, lexicon):
        print(f"\nAdd --min-length 2 to see {count_of(len(short), 'two-letter word')} too.")
    if not pattern and (
        shape := rack.as_crossword(typed, lexicon.alphabet, language=lexicon.language)
    ):
        same = "" if lexicon.language.is_default else f" --language {lexicon.language.code}"
        print(f"\nFor a crossword, with the letters kept in place: rack --pattern {shape}{same}")


def _entry(word: str, found: rack.Found, lexicon: Lexicon) -> dict[str, object]:
    score = found.score(word) if found.query.has_values else None
    entry = word_keys(word, lexicon) | {"blanks": found.blanks(word), "score": score}
    return entry | ({"bonus": bonus} if (bonus := found.bonus(word)) else {})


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
