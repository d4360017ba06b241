"""What a page may send."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.games.touch_board.link_queries import new_token
from core.games.puzzle.hints.inference import Placing
from core.games.puzzle.model import OPEN
from core.games.touch_board import Choices

_Short = Annotated[str, Field(max_length=64)]


class Joining(BaseModel):
    name: _Short
    code: _Short | None
    """None asks for a new room."""
    browser: Annotated[_Short, Field(min_length=16, default_factory=new_token)]
    """Its secret key."""


class Hello(BaseModel):
    token: _Short
    room: _Short = ""
    """The code of the room in which that is a seat, if it is one."""


class Watching(BaseModel):
    watch: _Short
    """A room's code."""


class _Message(BaseModel):
    cost: ClassVar[int] = 1
    """How many messages it counts as."""


class Ping(_Message):
    type: Literal["ping"]


class _Action(_Message):
    game: str
    """The key of the view that it was done in."""
    is_repeat: bool = Field(default=False, alias="isRepeat")
    """Whether it may have arrived before, and only its answer been lost."""


class Word(_Action):
    type: Literal["word"]
    word: _Short


class Press(_Action):
    cost = 2
    type: Literal["look", "start", "next", "stop", "hand_in", "gather", "coach"]


class HuntHint(_Action):
    cost = 2
    type: Literal["hunt_hint"]
    hints_left: int
    """As the player saw it, so that a repeat takes no other."""


class Choose(_Action):
    type: Literal["choose"]
    choices: Choices


class OwnSeat(_Action):
    cost = 2
    type: Literal["leave", "move"]


class Rename(_Action):
    cost = 4
    type: Literal["rename"]
    name: _Short


class OtherSeat(_Action):
    cost = 2
    type: Literal["remove", "lead"]
    player: Annotated[int, Field(ge=0, lt=2**63)]


class Place(_Action):
    type: Literal["place"]
    cell: int
    tile: _Short
    over: _Short = OPEN


class Lift(_Action):
    type: Literal["lift"]
    cell: int
    tile: _Short


class Swap(_Action):
    type: Literal["swap"]
    one: Placing
    other: Placing


class Rewind(_Action):
    type: Literal["undo", "clear", "give_up"]
    seen: tuple[_Short, ...]


class HintRequest(_Action):
    cost = 8
    type: Literal["hint"]
    turn: int
    to_the_end: bool = False


PuzzleMove = Place | Lift | Swap | Rewind | HintRequest
SeatAction = OwnSeat | Rename | OtherSeat
Action = Press | HuntHint | Choose | PuzzleMove | SeatAction
Message = Ping | Word | Action
HELLOS: TypeAdapter[Hello | Watching] = TypeAdapter(Hello | Watching)
MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
