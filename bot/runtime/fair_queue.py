"""The one way in which anything shared is waited for: by rank, and by owner in turn."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Hashable, Mapping
from contextlib import asynccontextmanager


class FairQueue:
    """The lowest rank goes first. Within a rank owners take turns, and hold one place each."""

    def __init__(self, room: Mapping[int, int], assured: int | None = None) -> None:
        """A rank goes ahead only while fewer places than its `room` are held, by any rank.

        The `assured` rank can always have one place, whatever others hold.
        """
        self._room = room
        self._assured = assured
        self._waiting: dict[int, OrderedDict[Hashable, deque[asyncio.Future[None]]]] = {
            rank: OrderedDict() for rank in sorted(room)
        }
        self._held: set[tuple[int, Hashable]] = set()

    def backlog(self, rank: int, owner: Hashable) -> int:
        return len(self._waiting[rank].get(owner, ()))

    def waiting(self, rank: int) -> int:
        return sum(map(len, self._waiting[rank].values()))

    def _has_room(self, rank: int) -> bool:
        return len(self._held) < self._room[rank] or (
            rank == self._assured and all(held != rank for held, _ in self._held)
        )

    @asynccontextmanager
    async def place(self, rank: int, owner: Hashable | None = None) -> AsyncIterator[None]:
        """Without an owner, the caller is one of its own."""
        called = asyncio.get_running_loop().create_future()
        owner = called if owner is None else owner
        self._waiting[rank].setdefault(owner, deque()).append(called)
        self._call()
        try:
            await called
            yield
        finally:
            if not called.cancelled():
                self._held.remove((rank, owner))
                if owner in self._waiting[rank]:
                    self._waiting[rank].move_to_end(owner)
                self._call()

    def _call(self) -> None:
        for rank, owners in self._waiting.items():
            while self._has_room(rank):
                owner = next((each for each in owners if (rank, each) not in self._held), None)
                if owner is None:
                    break
                called = owners[owner].popleft()
                if not owners[owner]:
                    del owners[owner]
                if not called.cancelled():
                    self._held.add((rank, owner))
                    called.set_result(None)
