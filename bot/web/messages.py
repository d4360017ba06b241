"""What a page may send."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter

from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.model import OPEN
from core.games.touch_board import Choices

_Short = Annotated[str, Field(max_length=64)]


class Joining(BaseModel):
    name: _Short
    code: _Short | None
    """None asks for a new room."""


class Hello(BaseModel):
    token: _Short


class _Message(BaseModel):
    cost: ClassVar[int] = 1
    """How many messages it counts as."""


class Ping(_Message):
    type: Literal["ping"]


class Word(_Message):
    type: Literal["word"]
    game: str
    """The key of the view that it was made in."""
    word: _Short


class Press(_Message):
    cost = 2
    type: Literal["look", "start", "next", "stop", "hand_in", "gather", "hunt_hint"]
    game: str


class Choose(_Message):
    type: Literal["choose"]
    choices: Choices


class Place(_Message):
    type: Literal["place"]
    cell: int
    tile: _Short
    over: _Short = OPEN


class Lift(_Message):
    type: Literal["lift"]
    cell: int
    tile: _Short


class Swap(_Message):
    type: Literal["swap"]
    one: Placing
    other: Placing


class Rewind(_Message):
    type: Literal["undo", "clear", "give_up"]
    seen: tuple[_Short, ...]


class HintRequest(_Message):
    cost = 8
    type: Literal["hint"]
    turn: int
    to_the_end: bool = False


PuzzleMove = Place | Lift | Swap | Rewind | HintRequest
Message = Ping | Word | Press | Choose | PuzzleMove
MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
