"""The cards of /invent."""

from statistics import median_low
from typing import Any

from discord import ui

from bot.chat.cards.actions import button, main_button, select
from bot.chat.cards.card import Card
from cogs.tools.long_state import code_of
from core.i18n import mark, tr, trn
from core.language import Language
from core.tools.invent import Method, Style
from core.tools.invent.blends.ranking import Blend
from core.tools.invent.inventor import MAX_LENGTH, MIN_LENGTH
from core.tools.invent.kinds.description import without_link
from core.tools.invent.kinds.grammar import Kind, has_grammar
from core.tools.invent.kinds.namer import Name
from core.tools.invent.request import InventRequest

LENGTH_STEP = 2
STYLES = {
    Style.FRESH: mark("Fresh: playful words"),
    Style.NAME: mark("Name: short and sayable"),
    Style.PLAIN: mark("Plain: like real words"),
}
KINDS = {
    Kind.PERSON: mark("Person: a character"),
    Kind.PLACE: mark("Place: a town or a land"),
    Kind.CREATURE: mark("Creature: a beast or a pet"),
    Kind.PRODUCT: mark("Product: an app or a brand"),
    Kind.TEAM: mark("Team: a guild or a club"),
}
_ONE_OF = {
    # Translators: what a made-up name could be for, as in "Larkworth · a town".
    Kind.PERSON: mark("a character"),
    Kind.PLACE: mark("a town"),
    Kind.CREATURE: mark("a creature"),
    Kind.PRODUCT: mark("a brand"),
    Kind.TEAM: mark("a team"),
}


def words_card(names: list[Name], request: InventRequest, given: str) -> Card:
    """`given` is the examples and the words of `about`, as a button carries them."""
    code, manner = code_of(request.language), request.kind or request.style

    def asking_for(length: int) -> tuple[str, *tuple[object, ...]]:
        if request.method is Method.TRIGRAM:
            return "invent", *(request.wanted, request.start, length, request.method, *code)
        return "invent-as", *(request.wanted, request.start, length, given, manner, *code)

    typical = median_low(sum(map(str.isalpha, request.language.fold(n.written))) for n in names)
    typical = min(typical, MAX_LENGTH)
    shorter = max(typical - LENGTH_STEP, MIN_LENGTH, len(request.language.fold(request.start)) + 1)
    longer = min(typical + LENGTH_STEP, MAX_LENGTH)
    asked = request.wanted, request.start, request.length or 0, given
    is_mixed = any(name.kind for name in names)
    current = None if is_mixed else manner
    menu = select(
        "invent-style",
        *asked,
        *code,
        options=_manners(request),
        current=current,
        placeholder=tr("What the names are for"),
    )
    too_few = trn(
        "I could make only {count} that fits.", "I could make only {count} that fit.", len(names)
    )
    # Translators: a button that asks for words to build names from.
    about = button(tr("From my words…"), "invent-ask", *asked[:-1], manner, *code)
    ways = [*([about] if has_grammar(request.language) else []), _blend_button(request.language)]
    if is_mixed:
        return Card(
            _heading(len(names), request),
            "\n".join(_noted_line(name) for name in names if not name.kind),
            "\n".join(_noted_line(name) for name in names if name.kind),
            [main_button(tr("More"), "invent-mix", *code)],
            [menu],
            ways,
        )
    return Card(
        _heading(len(names), request),
        "\n".join(_line(name, request) for name in names),
        f"-# {too_few}" if len(names) < request.wanted else None,
        [
            # Translators: buttons that ask for more, shorter or longer made-up words.
            main_button(tr("More"), *asking_for(request.length or 0)),
            *(
                button(label, *asking_for(size))
                for label, size in ((tr("Shorter"), shorter), (tr("Longer"), longer))
                if size != typical
            ),
        ],
        [menu] if request.method is Method.NATURAL else None,
        ways if request.method is Method.NATURAL else None,
    )


def blends_card(made: list[Blend], first: str, second: str, language: Language) -> Card:
    lines = [
        f"{each.written} · *{tr('already exists')}*" if each.exists else each.written
        for each in made
    ]
    return Card(
        f"### {first} + {second}" + ("" if language.is_default else f"\n-# {language.name}"),
        "\n".join(lines) or tr("I found no blend of those words."),
        [
            main_button(f"{second} + {first}", "blend", f"{second} {first}", *code_of(language)),
            _blend_button(language),
        ],
    )


def _blend_button(language: Language) -> ui.Button[Any]:
    return button(tr("Blend two words…"), "blend-ask", *code_of(language))


def _line(name: Name, request: InventRequest) -> str:
    is_plain_name = request.style is Style.NAME and not request.kind
    written = name.written.capitalize() if is_plain_name else name.written
    return _noted_line(name) if request.about else written


def _noted_line(name: Name) -> str:
    note = tr(_ONE_OF[name.kind]) if name.kind else " + ".join(name.sources)
    return f"**{name.written}** · {note}" if note else f"**{name.written}**"


def _manners(request: InventRequest) -> dict[str, str]:
    labels: dict[str, str] = {style.value: label for style, label in STYLES.items()}
    if request.like or request.about:
        del labels[Style.PLAIN]
    if has_grammar(request.language):
        labels |= {kind.value: label for kind, label in KINDS.items()}
    return {manner: tr(label) for manner, label in labels.items()}


def _heading(made: int, request: InventRequest) -> str:
    if request.kind or request.style is Style.NAME:
        title = tr("Made-up names") if made > 1 else tr("A made-up name")
    else:
        title = tr("Made-up words") if made > 1 else tr("A made-up word")
    notes = [] if request.language.is_default else [request.language.name]
    if request.about:
        words = without_link(request.about, request.language)
        notes.append(tr("Made from: {words}", words=", ".join(words)))
    if request.like:
        notes.append(
            trn(
                "In the manner of {count} example",
                "In the manner of {count} examples",
                len(request.like),
            )
        )
    return f"### {title}\n-# {' · '.join(notes)}" if notes else f"### {title}"
