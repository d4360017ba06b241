"""The database: one owner for writes, and a reader that sees only what is committed."""

import asyncio
import os
import sqlite3
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import partial
from io import FileIO
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from bot.storage.copies import expire_copies, make_private
from bot.storage.migrate import migrate, read_version
from bot.storage.private_files import FILE_MODE, exists, make_file, make_folder
from bot.storage.wiping import Wiper
from core.errors import Refusal

T = TypeVar("T")
Row = sqlite3.Row
Parameters = Sequence[Any] | Mapping[str, Any]

# Short, so that a player hears of a locked database within Discord's three seconds.
BUSY_SECONDS = 1.0
# A commit costs more than an entry does, so while commits are shared, they are this far apart.
_GATHER_SECONDS = 0.025


class Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def one(self, sql: str, parameters: Parameters = ()) -> Row | None:
        return next(iter(await self.all(sql, parameters)), None)

    async def value(self, sql: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, parameters)
        return None if row is None else row[0]


class Transaction(Reader):
    """Reads here see the transaction's own writes. Use RETURNING to learn what changed."""

    def __init__(self, connection: aiosqlite.Connection, cursor: aiosqlite.Cursor) -> None:
        super().__init__(connection)
        self._cursor = cursor

    async def run(self, sql: str, parameters: Parameters = ()) -> None:
        await self.all(sql, parameters)

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        if rows := list(rows):
            await self._cursor.executemany(sql, rows)


_Work = Callable[[Transaction], Coroutine[Any, Any, T]]


class _Immediate(Transaction):
    """Used in the writer's own thread, so that awaiting it never suspends."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._raw = connection

    async def all(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        return self._raw.execute(sql, parameters).fetchall()

    async def run_many(self, sql: str, rows: Iterable[Parameters]) -> None:
        if rows := list(rows):
            self._raw.executemany(sql, rows)

    def complete(self, work: _Work[T]) -> T:
        self._raw.execute("BEGIN IMMEDIATE")
        with self._raw, closing(work(self)) as steps:
            try:
                steps.send(None)
            except StopIteration as done:
                return cast(T, done.value)
            raise RuntimeError("A whole transaction may await nothing but its statements")


_Statements = dict[str, list[Parameters]]


class _Batch(NamedTuple):
    statements: _Statements
    due: asyncio.Event
    commit: asyncio.Task[None]


class Database(Reader):
    def __init__(
        self,
        path: Path,
        reader: aiosqlite.Connection,
        writer: aiosqlite.Connection,
        cursor: aiosqlite.Cursor,
        new_wiper: Callable[[], Wiper],
    ) -> None:
        super().__init__(reader)
        self._new_wiper = new_wiper
        self._wiping = asyncio.Lock()
        self._wipes_asked = self._wipes_done = 0
        self.path = path
        """Its file, which long reads open for themselves."""
        self._writer = writer
        self._transaction = Transaction(writer, cursor)
        self._turn = asyncio.Lock()
        self._transaction_queue = asyncio.Lock()  # So that a batch waits for one at most.
        self._batch: _Batch | None = None
        self._last_commit: asyncio.Task[None] | None = None
        self._appends = 0  # Since the last batch closed.
        self._gathers_until = 0.0

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or nothing, after every `append` made so far. Never wait on Discord inside one."""
        async with self._transaction_queue, self._after_appends():
            try:
                await self._transaction.run("BEGIN IMMEDIATE")
                yield self._transaction
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def whole_transaction(self, work: _Work[T]) -> T:
        """The same, run from start to end in the writer's thread, where cancelling cannot stop it.

        Each statement of a `transaction` waits for a turn of the event loop, while every entry
        waits for the transaction. `work` may await only statements, and share no mutable state.
        """
        async with self._transaction_queue, self._after_appends():
            return await self._in_one_trip(work)

    async def write(self, sql: str, parameters: Parameters = ()) -> list[Row]:
        """One statement in a transaction of its own."""
        return await self.whole_transaction(lambda transaction: transaction.all(sql, parameters))

    async def append(self, rows: Mapping[str, Sequence[Parameters]]) -> None:
        """Write rows for each statement, sharing one commit with everyone else who is waiting.

        The statements must not depend on each other's order, nor be able to break a constraint.
        """
        if self._batch is None:
            statements: _Statements = defaultdict(list)
            # In a task of its own, so that cancelling one caller cannot fail the others.
            due = asyncio.Event()
            self._last_commit = asyncio.create_task(self._commit(statements, due))
            self._batch = _Batch(statements, due, self._last_commit)
        self._appends += 1
        for sql, parameters in rows.items():
            self._batch.statements[sql] += parameters
        await asyncio.shield(self._batch.commit)

    async def appended(self) -> None:
        """Wait for every `append` made so far, without hurrying a commit."""
        if self._last_commit and not self._last_commit.done():
            await asyncio.wait([self._last_commit])

    async def drain(self) -> None:
        """Wait for every write that has begun."""
        async with self._transaction_queue, self._after_appends():
            pass

    async def wipe(self) -> None:
        """Leave no byte of any row deleted so far in the file or its log. Writes go on meanwhile.

        Raises OperationalError if the disk refuses, or another connection is in the way.
        """
        self._wipes_asked = mine = self._wipes_asked + 1
        async with self._wiping:
            if self._wipes_done < mine:  # One serves everyone who asked before it began.
                asked = self._wipes_asked
                try:
                    await self._wipe()
                except OSError as error:
                    raise sqlite3.OperationalError(error.strerror) from error
                self._wipes_done = asked

    async def _wipe(self) -> None:
        # One thread, so that even if this is cancelled the wiper closes only after its last write.
        with ThreadPoolExecutor(1) as thread:
            run = partial(asyncio.get_running_loop().run_in_executor, thread)
            wiper = await run(self._new_wiper)
            try:
                await run(wiper.prepare)
                async with self._transaction_queue, self._after_appends():
                    await run(wiper.begin)
                await run(wiper.wipe)
                await run(wiper.flush)  # Or the next step would, with entries waiting.
                async with self._transaction_queue, self._after_appends():
                    await run(wiper.finish)
                    # The writer would write its cached pages back, stale bytes and all.
                    await self._transaction.run("PRAGMA shrink_memory")
                await run(wiper.flush)
            finally:
                wiper.give_up()
                await asyncio.shield(run(wiper.close))

    @asynccontextmanager
    async def _after_appends(self) -> AsyncIterator[None]:
        if self._batch:
            self._batch.due.set()
            await asyncio.wait([self._batch.commit])
        async with self._turn:
            yield

    async def _commit(self, statements: _Statements, due: asyncio.Event) -> None:
        async def write(transaction: Transaction) -> None:
            for sql, rows in statements.items():
                await transaction.run_many(sql, rows)

        loop = asyncio.get_running_loop()
        if loop.time() < self._gathers_until:
            loop.call_at(self._gathers_until, due.set)
            await due.wait()
        async with self._turn:
            if self._appends > 1:
                self._gathers_until = loop.time() + _GATHER_SECONDS
            self._batch, self._appends = None, 0
            await self._in_one_trip(write)

    async def _in_one_trip(self, work: _Work[T]) -> T:
        writer: Any = self._writer  # aiosqlite has no public way to run a function in its thread.
        return cast(T, await writer._execute(_Immediate(writer._conn).complete, work))


def writer_lock(path: Path) -> BaseFileLock:
    """Held by the one process that may write. Entering it raises Timeout if another has it."""
    return FileLock(f"{path.resolve()}.lock", timeout=0, mode=FILE_MODE, thread_local=False)


def _check_writable(path: Path) -> None:
    """SQLite would open it all the same, and fail at the first write."""
    for ending in ("", "-wal", "-shm", ".lock"):
        file = Path(f"{path.resolve()}{ending}")
        if file.exists() and not os.access(file, os.W_OK):
            raise Refusal(f"{file} is read-only for this user: change its owner or permissions.")


@asynccontextmanager
async def _connect(path: Path, mode: str) -> AsyncIterator[aiosqlite.Connection]:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    async with aiosqlite.connect(
        address, uri=True, isolation_level=None, timeout=BUSY_SECONDS
    ) as connection:
        connection.row_factory = Row
        yield connection


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Become the file's only writer, creating or upgrading it as needed."""
    async with AsyncExitStack() as stack:
        try:
            make_folder(path.parent)
            _check_writable(path)
            stack.enter_context(writer_lock(path))
            make_file(path)
            # It outlives the connections: on POSIX, closing it would drop their locks.
            file = stack.enter_context(FileIO(path, "r+"))
            writer = await stack.enter_async_context(_connect(path, "rw"))
            version = await read_version(writer, path)
            make_private(path)
            expire_copies(path, time.time())
            # FULL: an acknowledged word survives a power cut, not only a crash. On macOS that
            # takes fullfsync too.
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA fullfsync = ON;"
            )
            await migrate(writer, path, version)
            reader = await stack.enter_async_context(_connect(path, "ro"))
        except Timeout:
            raise Refusal(
                f"Another Tumbleword is using {path}: stop it, or set TUMBLEWORD_DATABASE"
                " to another file."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"Cannot open the database {path}: {error}.") from None
        # One cursor for good: one freed on the event loop can reset a statement that is in use.
        cursor = await stack.enter_async_context(writer.cursor())
        database = Database(path, reader, writer, cursor, partial(Wiper, path.resolve(), file))
        stack.push_async_callback(database.drain)
        yield database


@asynccontextmanager
async def read_database(path: Path) -> AsyncIterator[Reader]:
    """Read the file without changing what it holds, also while the bot runs."""
    if not (exists(path) and path.is_file()):
        raise Refusal(f"There is no database at {path}: check TUMBLEWORD_DATABASE.")
    try:
        async with _connect(path, "ro") as connection:
            if await read_version(connection, path):
                make_private(path)
            yield Reader(connection)
    except sqlite3.Error as error:
        raise Refusal(f"Cannot read the database {path}: {error}.") from None
