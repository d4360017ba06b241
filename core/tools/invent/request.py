"""One request for inventions, as chat and the terminal both make it."""

from random import Random
from typing import NamedTuple

from core.errors import Refusal
from core.i18n import tr
from core.language import Language
from core.language.text import fold
from core.lexicon import Lexicon
from core.tools.define.wordnet import WordNet
from core.tools.invent.inventor import Method, Style, check_choices, inventor
from core.tools.invent.kinds.grammar import Kind, grammar_of, has_grammar
from core.tools.invent.kinds.namer import Name, Namer
from core.tools.invent.spelling import written


class InventRequest(NamedTuple):
    wanted: int
    start: str
    length: int | None
    method: Method
    style: Style | None
    like: tuple[str, ...]
    language: Language
    kind: Kind | None = None
    about: tuple[str, ...] = ()
    is_sampler: bool = False
    """A few words and then a name of each kind, for someone who asked for nothing in particular."""

    @property
    def is_for_an_errand(self) -> bool:
        return bool(self.kind or self.about)

    def check(self) -> None:
        if not self.is_for_an_errand:
            check_choices(self.method, self.style, bool(self.like))
        elif self.method is Method.TRIGRAM or self.style is Style.PLAIN:
            raise Refusal(
                tr("Plain and trigram words have no kind and are about nothing: leave one out.")
            )


def make_up(
    request: InventRequest,
    random: Random,
    wordnet: WordNet | None = None,
    lexicon: Lexicon | None = None,
) -> list[Name]:
    """From the language's own list, unless another is given."""
    request.check()
    lexicon = request.language.lexicon if lexicon is None else lexicon
    if request.is_sampler and has_grammar(request.language):
        return _sampler(request, random, lexicon)
    asked = random, request.wanted, request.start, request.length
    if request.is_for_an_errand:
        return Namer(lexicon, request.kind, request.about, request.like, wordnet).names(*asked)
    maker = inventor(lexicon, request.method, request.style, request.like)
    start = typed_start(request.start, maker.parse_start(request.start), request.language)
    return [Name(written(word, lexicon, start)) for word in maker.invent(*asked)]


def _sampler(request: InventRequest, random: Random, lexicon: Lexicon) -> list[Name]:
    few = request._replace(wanted=request.wanted - len(Kind), is_sampler=False)
    if "playful" in grammar_of(request.language).parts:
        words = Namer(lexicon, None).names(random, few.wanted)
    else:
        words = make_up(few, random, lexicon=lexicon)
    return words + [Namer(lexicon, kind).names(random, 1)[0]._replace(kind=kind) for kind in Kind]


def typed_start(text: str, tiles: str, language: Language) -> str:
    """A start with its accents, if nothing else sets it apart from its tiles."""
    letters = "".join(filter(str.isalpha, fold(text)))
    return letters if language.fold(letters) == tiles and not language.is_spelt_as_tiles else tiles
