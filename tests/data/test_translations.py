"""Every message is in every catalogue, well formed, and short enough for Discord."""

import ast
import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest

from core.i18n import TRANSLATED, all_of, number, speaking, spoken, tr, trn
from data._messages import ROOT, read_catalogue, source_messages

SAYERS = {"tr", "trn", "trc", "mark"}
# Discord's limits, by the call and the argument that a message is in.
LIMITS = {
    ("open_form", None): 45,
    ("Label", "text"): 45,
    ("Label", "description"): 100,
    ("TextInput", "placeholder"): 100,
    ("button", None): 80,
    ("main_button", None): 80,
    ("Button", "label"): 80,
    ("SelectOption", "label"): 100,
    ("SelectOption", "description"): 100,
}
FIELD_ROOM = 8
KEPT = re.compile(r"\*\*|\|\||`|-# |\n|(?<![\w/}])/[a-z]+\b|tumbleword")
"""Markdown, line breaks and the names of commands."""


@cache
def source():
    return {(m.context, m.id): m for m in source_messages() if m.id}


@cache
def syntax():
    paths = (path for package in ("cogs", "bot", "core") for path in (ROOT / package).rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def called(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))


def calls(*names):
    for file, tree in syntax().items():
        yield from ((file, node) for node in ast.walk(tree) if called(node) in names)


def literals(call):
    """The messages that a call of `tr` or its kin spells out."""
    wanted = {"trn": call.args[:2], "trc": call.args[1:2]}.get(called(call), call.args[:1])
    return [each.value for each in wanted if isinstance(each, ast.Constant)]


def said_in(node):
    """Not those inside a further component, which has limits of its own."""
    if called(node) in SAYERS:
        yield from literals(node)
    elif not isinstance(node, ast.Call):
        for child in ast.iter_child_nodes(node):
            yield from said_in(child)


@cache
def limits():
    found = {}
    for (name, keyword), limit in LIMITS.items():
        for _, call in calls(name):
            arguments = [k.value for k in call.keywords if k.arg == keyword] or call.args
            for message in (message for each in arguments for message in said_in(each)):
                found[message] = min(limit, found.get(message, limit))
    return found


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def faults(english, translated):
    if not translated:
        yield "is missing"
        return
    try:
        if fields(translated) - {"count"} != fields(english) - {"count"}:
            yield "has other fields"
        if "count" in fields(english) - fields(translated):
            yield "lacks its count"
    except ValueError:
        yield "has a stray brace"
    if Counter(KEPT.findall(translated)) != Counter(KEPT.findall(english)):
        yield "has other markdown or commands"
    # The general bound keeps labels that reach Discord through a constant, and whole cards, short.
    most = min(limits().get(english, 4000), 15 + len(english) * 8 // 5)
    if len(re.sub(r"{\w+}", "x" * FIELD_ROOM, translated)) > most + _field_growth(english):
        yield f"is over {most} characters"


def _field_growth(english):
    return 0 if english in limits() else FIELD_ROOM * len(fields(english))


@pytest.mark.parametrize("locale", TRANSLATED)
def test_a_catalogue_holds_every_message_well_formed(locale):
    catalogue = read_catalogue(ROOT / "data" / "locales" / f"{locale}.po")
    held = {(m.context, m.id): m for m in catalogue if m.id}
    assert held.keys() == source().keys(), "Run python -m data._messages"
    found = []
    for key, message in held.items():
        assert {file for file, _ in message.locations} == {f for f, _ in source()[key].locations}
        forms = (
            (message.id, message.string) if message.pluralizable else ([key[1]], [message.string])
        )
        for english, translated in zip(*forms, strict=True):
            found += [f"{english!r} {fault}" for fault in faults(english, translated)]
        assert not message.fuzzy, key
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Next", "", "is missing"),
        ("{page} of {pages}", "{página} de {pages}", "has other fields"),
        ("{count} words", "palabras", "lacks its count"),
        ("{page} of {pages}", "{page de {pages}", "has a stray brace"),
        ("Use /daily", "Usa /diario", "has other markdown or commands"),
        ("**Time**", "**Tiempo", "has other markdown or commands"),
        ("Your words", "x" * 46, "is over 31 characters"),
    ],
)
def test_a_bad_translation_is_found(english, translated, fault):
    assert list(faults(english, translated)) == [fault]


def test_every_message_is_a_literal_whose_fields_are_given():
    wrong = []
    for file, call in calls(*SAYERS):
        given = {keyword.arg for keyword in call.keywords}
        given |= {"count"} if called(call) == "trn" else set()
        is_built = any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in call.args[:1])
        needed = {name for message in literals(call) for name in fields(message)}
        if is_built or (called(call) != "mark" and None not in given and needed - given):
            wrong.append(f"{file}:{call.lineno}")
    assert not wrong


def test_no_message_is_both_plain_and_plural():
    plural = {literals(call)[0] for _, call in calls("trn") if literals(call)}
    assert not plural.intersection(m for _, call in calls("tr", "mark") for m in literals(call))


@pytest.mark.parametrize(
    ("tag", "catalogue"),
    [("es-419", "es"), ("es-ES", "es"), ("pt-BR", "pt_BR"), ("en-GB", "en"), ("ja", None)],
)
def test_discords_locales_find_their_catalogues(tag, catalogue):
    assert spoken(tag) == catalogue


def test_plurals_numbers_and_lists_follow_the_locale():
    def seconds(count):
        return trn("{count} second left", "{count} seconds left", count).replace(str(count), "N")

    with speaking("fr"):
        assert seconds(0) == seconds(1) != seconds(2)
    with speaking("de"):
        assert seconds(1) != seconds(0) == seconds(2)
        assert (number(1234.5, 1), all_of(["A", "B", "C"])) == ("1.234,5", "A, B und C")
    with speaking("ja"):
        assert (tr("Next"), number(1234)) == ("Next", "1,234")
