"""One short step of an argument, as data. It holds no wording, so any front end can draw it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple


class Placing(NamedTuple):
    cell: int
    tile: str


class Spot(NamedTuple):
    """The cells to which earlier inferences have narrowed a tile, and the free cells they bar."""

    tile: str
    cells: tuple[int, ...]
    barred: tuple[int, ...]


class Ground(StrEnum):
    BESIDE = auto()
    """The tiles must touch the placed tile `about`, as `word` says."""
    NEAR = auto()
    """The tiles must touch the unplaced tile `about`, which keeps to the one spot of `spots`."""
    INNER = auto()
    """The tiles have more partners than a corner, or a side, has neighbours."""
    ROOM = auto()
    """The tiles need enough free neighbours for their partners."""
    RESERVED = auto()
    """The placed tile `about` needs all of its free neighbours, `cells`, for `letters`."""
    PATH = auto()
    """The tile must lie on a path that spells `letters`, from `word`, and keeps to `spots`."""
    EARLIER = auto()
    """Earlier inferences of the same argument say so."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why some tiles are kept out of some cells."""

    ground: Ground
    tiles: tuple[str, ...]
    about: str = ""
    word: str = ""
    letters: tuple[str, ...] = ()
    """With INNER and ROOM, the partners of a single tile."""
    cells: tuple[int, ...] = ()
    """The cells to look at."""
    spots: tuple[Spot, ...] = ()


class Claim(StrEnum):
    CONFINE = auto()
    """The tile is in one of `cells`."""
    PLACE = auto()
    """The tile is in the one cell of `cells`, having no other."""
    EXCLUDE = auto()
    """None of `tiles` is in the one cell of `cells`."""
    SHORTLIST = auto()
    """One of `tiles` is in the one cell of `cells`."""
    FILL = auto()
    """The one cell of `cells` holds the tile, having no other."""
    NO_CELL = auto()
    """A dead end: `cells` are too few for the copies of the tile."""
    NO_TILE = auto()
    """A dead end: no tile is left for the one cell of `cells`."""
    NO_PATH = auto()
    """A dead end: the path that the reason names cannot be traced."""
    APART = auto()
    """A dead end: the placed tile does not touch the partner that the reason names."""
    CROWDED = auto()
    """A dead end: the placed tile has fewer free neighbours than partners still to touch."""


DEAD_ENDS = frozenset({Claim.NO_CELL, Claim.NO_TILE, Claim.NO_PATH, Claim.APART, Claim.CROWDED})


class Copy(StrEnum):
    """Which of a letter's unplaced tiles a claim is about."""

    ONLY = auto()
    LAST = auto()
    ONE = auto()
    EACH = auto()


@dataclass(frozen=True, slots=True)
class Inference:
    claim: Claim
    tiles: tuple[str, ...]
    cells: tuple[int, ...]
    reasons: tuple[Reason, ...] = ()
    ruled_out: tuple[int, ...] = ()
    """The free cells that the claim closes to its tiles."""
    copy: Copy = Copy.ONLY
    mirrored: tuple[int, ...] = ()
    """Cells left out of `cells` only for being the same when the board is turned or flipped."""
    pencilled: tuple[Placing, ...] = ()
    """Tiles that are only pictured: the one supposed, and those forced since."""
    supposed: Placing | None = None
    """What the trial tries. With none, a dead end shows that the grid itself is wrong."""
    opens_trial: bool = False
    is_what_if: bool = False
    """Whether it is on the way to a dead end, and so not true of the answer."""

    @property
    def placing(self) -> Placing | None:
        if self.claim in (Claim.PLACE, Claim.FILL):
            return Placing(self.cells[0], self.tiles[0])
        return None

    @property
    def look(self) -> tuple[int, ...]:
        """The cells that the reasons speak of."""
        return tuple(sorted({cell for reason in self.reasons for cell in reason.cells}))

    @property
    def words(self) -> tuple[str, ...]:
        """The clues that the reasons speak of."""
        return tuple(dict.fromkeys(reason.word for reason in self.reasons if reason.word))
