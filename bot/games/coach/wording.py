"""What the coach says, in chat and on the page alike."""

from core.games.coach.leads import Kind
from core.games.coach.sheet import Worth
from core.games.coach.tips import Tip
from core.games.rounds.modes import Mode
from core.games.rounds.round import Round
from core.games.shared.wording import say_points
from core.i18n import mark, tr, trn

NO_TIPS = mark("No well-known word was missed, so I have nothing to add.")
_HEADINGS = {
    Kind.BACKWARDS: mark("Your {word}, read backwards"),
    Kind.LONGER: mark("Your {word}, with one more tile"),
    # Translators: {word} is what some words begin or end with, as in -IGHT.
    Kind.FAMILY: mark("The {word} family"),
    Kind.PLAIN: mark("A word to know"),
}


def say_tip(tip: Tip, source: str) -> str:
    """`source` is its word as the front end shows one. A stem is shown as its tiles are."""
    if tip.kind is Kind.FAMILY:
        source = tip.source.upper().replace("-", "\N{NON-BREAKING HYPHEN}")
    return tr(_HEADINGS[tip.kind], word=source)


def say_worth(word: str, worth: Worth, round_: Round, names: str) -> str:
    """`names` are its rivals', as the front end lists them."""
    mode, gain, loss = round_.mode, say_points(worth.gain), say_points(worth.loss)
    if mode is Mode.COOP:
        return tr("{points}, and a word toward the goal", points=gain)
    if not worth.rivals:
        return gain
    if mode is Mode.RACE:
        points = say_points(round_.scoring.points(word))
        return tr("{points} if you had beaten {names} to it", points=points, names=names)
    if worth.gain and worth.loss:
        return tr("{points}, and {names} would have lost as much", points=gain, names=names)
    if worth.loss:
        return tr(
            "none for you, but {names} had it too and would have lost {points}",
            names=names,
            points=loss,
        )
    also = trn("{names} had it too", "{names} had it too", len(worth.rivals), names=names)
    return f"{gain} ({also})"
