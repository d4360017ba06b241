"""The dice sets, each with its own rules."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import data
from core.board import Board
from core.board.scoring import Scoring
from core.errors import Refusal, quoted
from core.i18n import tr
from core.language import EN, Language, open_pack

DEFAULT_DICE = "new"


@dataclass(frozen=True, slots=True)
class DiceSet:
    name: str
    label: str
    size: int
    seconds: int
    scoring: Scoring
    familiar_words: range
    """How many familiar words a dealt board holds."""
    long_word: int
    """A dealt board holds a familiar word at least this long."""
    dice: tuple[tuple[str, ...], ...]

    def roll(self, random: Random) -> Board:
        shaken = random.sample(self.dice, len(self.dice))
        return Board(tuple(random.choice(die) for die in shaken), self.size)


@cache
def dice_sets(language: Language = EN) -> Mapping[str, DiceSet]:
    """Every language has the same sets and rules, with its own faces and idea of a lively board."""
    if language.is_shipped:
        return _shipped_sets()
    return {
        name: replace(
            _shipped_sets()[name],
            familiar_words=range(own["familiar_words"][0], own["familiar_words"][1] + 1),
            long_word=own["long_word"],
            dice=tuple(map(tuple, own["dice"])),
        )
        for name, own in open_pack(language).facts["dice"].items()
    }


@cache
def _shipped_sets() -> Mapping[str, DiceSet]:
    return {
        name: DiceSet(
            name=name,
            label=entry["label"],
            size=entry["size"],
            seconds=entry["seconds"],
            scoring=Scoring(
                entry["min_length"],
                tuple(entry["points"].values()),
                entry["long_points_per_letter"],
            ),
            familiar_words=range(entry["familiar_words"][0], entry["familiar_words"][1] + 1),
            long_word=entry["long_word"],
            dice=tuple(tuple(die.lower().split()) for die in entry["dice"]),
        )
        for name, entry in json.loads(data.read_text("dice.json")).items()
    }


def dice_set(name: str, language: Language = EN) -> DiceSet:
    """A set by its name, or by its size as in `5x5`."""
    key = name.strip().lower().replace("×", "x").replace("-", "_").replace(" ", "_")
    for dice in dice_sets(language).values():
        if key in (dice.name, f"{dice.size}x{dice.size}"):
            return dice
    raise Refusal(
        tr(
            "There are no {name} dice: choose from {names}.",
            name=quoted(name),
            names=", ".join(dice_sets()),
        )
    )


def dice_for(board: Board, language: Language) -> DiceSet:
    """The set whose rules suit a typed board: the smallest with as many tiles."""
    return next(dice for dice in dice_sets(language).values() if len(dice.dice) >= len(board.tiles))
