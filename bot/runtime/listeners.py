"""How a service reaches the front ends, which it must not import and which are built after it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


class Event(Generic[P, R]):
    """A constant that names something that happens, typed by what its listeners take and give."""


class Listeners:
    def __init__(self) -> None:
        self._by_event: dict[object, list[Any]] = defaultdict(list)

    def add(self, event: Event[P, R], listener: Callable[P, R]) -> None:
        self._by_event[event].append(listener)

    def of(self, event: Event[P, R]) -> Sequence[Callable[P, R]]:
        """For a service that awaits them, or needs their answers."""
        return self._by_event[event]

    def tell(self, event: Event[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in self._by_event[event]:
            listener(*args, **kwargs)
