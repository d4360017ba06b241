"""What a name may share with the others in its list, and the merit that it loses for each."""

from collections.abc import Sequence

from core.tools.invent.kinds.grammar import SLOT, Kind
from core.tools.invent.kinds.piece import Piece

_PART, _GIVEN_WORD, _ENDING, _PATTERN, _LABEL = 1.1, 0.7, 0.4, 0.3, 0.15
_ALL_PARTS = 5
"""For a name that only has them in another order, or with a label."""


def ideas_of(
    pattern: str, pieces: Sequence[Piece], tiles: str, start: str, kind: Kind | None
) -> dict[str, float]:
    ideas = {pattern: _PATTERN, f"-{tiles[-3:]}": _ENDING}
    parts = []
    for slot, piece in zip(SLOT.findall(pattern), pieces, strict=True):
        if slot == "label":
            ideas[f"label {piece.letters}"] = _LABEL
            continue
        parts.append(piece.letters)
        # A trade has few good words, and one of them again is better than a poor one.
        is_imagery = kind is Kind.PRODUCT and bool(piece.covers)
        for part in piece.sources if len(piece.sources) > 1 else (piece.letters,):
            ideas[part[:5]] = _GIVEN_WORD if is_imagery or part in (*piece.covers, start) else _PART
    return ideas | {f"all of {sorted(parts)}": _ALL_PARTS}
