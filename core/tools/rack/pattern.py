"""The shape that a word must have, and the letters on the table that it must run through."""

import fnmatch
import re
from collections.abc import Collection, Sequence

from core.errors import Refusal, quoted
from core.i18n import one_of, tr
from core.language import Language
from core.language.typed_letters import check_not_foreign, typeable
from core.tools.rack.notation import squeezed

MAX_PATTERN = 30
MAX_THROUGH = 15
GAP = "."


def parse_pattern(text: str, alphabet: Collection[str] | None = None, *, language: Language) -> str:
    """Read a whole word's shape, such as `c..ck*`: `.` is any one letter and `*` any run."""
    pattern, odd = _symbols(text, alphabet, language, ".*")
    if odd:
        raise Refusal(
            tr(
                "{symbol} is not a letter: type a pattern like {example}.",
                symbol=quoted(odd),
                example=typeable("C..CK*", language),
            )
        )
    if len(pattern) > MAX_PATTERN:
        raise Refusal(
            tr(
                "A pattern has at most {most} symbols, not {given}.",
                most=MAX_PATTERN,
                given=len(pattern),
            )
        )
    return re.sub(r"\*+", "*", pattern)


def parse_through(text: str, alphabet: Collection[str] | None = None, *, language: Language) -> str:
    """Read letters on the table, such as `ck` or `a..e`: `.` is an empty square between them."""
    through, odd = _symbols(text, alphabet, language, GAP)
    if odd:
        raise Refusal(
            tr(
                "{symbol} is not a letter: type the table's letters like {examples}.",
                symbol=quoted(odd),
                examples=_table_examples(language),
            )
        )
    if len(through) > MAX_THROUGH:
        raise Refusal(tr("The table's letters span at most {most} squares.", most=MAX_THROUGH))
    if through and not through.strip(GAP):
        raise Refusal(
            tr(
                "The table has no letters: type them like {examples}.",
                examples=_table_examples(language),
            )
        )
    return through


def _table_examples(language: Language) -> str:
    return one_of([typeable(example, language) for example in ("CK", "A..E")])


def _symbols(
    text: str, alphabet: Collection[str] | None, language: Language, marks: str
) -> tuple[str, str]:
    """The text's symbols, and the first that is neither a letter nor one of the marks."""
    alphabet = alphabet or language.alphabet
    # Phones turn two hyphens into a long dash.
    symbols = re.sub(r"[?_–-]", GAP, squeezed(text, alphabet, language).replace("—", "--"))
    odd = next((symbol for symbol in symbols if symbol not in alphabet and symbol not in marks), "")
    check_not_foreign(odd, language)
    return symbols, odd


def compile_pattern(pattern: str) -> re.Pattern[str]:
    # fnmatch's translation does not backtrack exponentially on many stars.
    return re.compile(fnmatch.translate(pattern.replace(GAP, "?")))


def cover(word: str, pieces: Sequence[str], taken: int = 0) -> int | None:
    """The places (a bit each) of the pieces' letters, laid in the word without overlapping."""
    if not pieces:
        return taken
    piece = pieces[0]
    letters = sum(1 << place for place, symbol in enumerate(piece) if symbol != GAP)
    for match in re.finditer(f"(?={piece})", word):
        places = letters << match.start()
        if not places & taken and (rest := cover(word, pieces[1:], taken | places)) is not None:
            return rest
    return None
