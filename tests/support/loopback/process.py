"""The installed bot as a child process, which a test can start, signal and look into."""

import asyncio
import os
import signal
import sqlite3
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.forks import run_python, start_python
from tests.support.waiting import BOUND_SECONDS, until

LAUNCHER = Path(__file__).with_name("launcher.py")


def workers_of(process):
    with suppress(psutil.NoSuchProcess):  # One may end while it is being looked at.
        return [child for child in process.children() if "spawn_main" in " ".join(child.cmdline())]
    return []


def cpu_seconds(process):
    """With its workers, both ended and running."""
    total = sum(process.cpu_times()[:4])
    for worker in workers_of(process):
        with suppress(psutil.NoSuchProcess):
            total += sum(worker.cpu_times()[:2])
    return total


@contextmanager
def locked(bot):
    with bot.connect() as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def suspended(bot):
    """What is sent meanwhile reaches it all at once."""
    bot.process.suspend()
    try:
        yield
    finally:
        bot.process.resume()


class Bot:
    """`settings` are environment variables. The output of all its runs adds up."""

    def __init__(self, discord, folder, *flags, clock=None, **settings):
        self.discord, self.folder, self.clock = discord, Path(folder), clock
        self.flags = ("--clock", *flags) if clock else flags
        self.database = self.folder / "tumbleword.sqlite3"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("TUMBLEWORD_")}
        ours = {"DISCORD_TOKEN": discord.token, "TUMBLEWORD_DATABASE": str(self.database)}
        self.environment = inherited | ours | settings
        self.folder.mkdir(exist_ok=True)
        self._output = {"stdout": bytearray(), "stderr": bytearray()}
        self._child = None

    async def __aenter__(self):
        return self

    async def __aexit__(self, kind, error, traceback):
        if self._child:
            # A worker that was just being started would otherwise print that its parent has gone.
            with suppress(psutil.NoSuchProcess):
                if self.running:
                    self.process.suspend()
                    for worker in workers_of(self.process):
                        worker.kill()
            await self.kill()
        if error:
            error.add_note(f"The bot's log ends:\n{self.log[-5000:]}")

    @property
    def printed(self):
        return self._output["stdout"].decode(errors="replace")

    @property
    def log(self):
        return self._output["stderr"].decode(errors="replace")

    @property
    def errors(self):
        return [line for line in self.log.splitlines() if "[ERROR" in line or "Traceback" in line]

    @property
    def process(self):
        return psutil.Process(self._child.pid)

    @property
    def running(self):
        return self._child.returncode is None

    async def launch(self):
        # -P keeps this folder off the path, so the bot is the one that is installed.
        arguments = ["-P", LAUNCHER, str(self.discord.port), *self.flags]
        self._child = await start_python(arguments, self.folder, self.environment)
        self._readers = asyncio.gather(*map(self._collect, self._output))

    async def start(self):
        """Launch it, and wait until the gateway sends it events."""
        gateway = self.discord.gateway
        before = gateway.identifies
        await self.launch()
        await until(lambda: gateway.identifies > before or not self.running)
        assert self.running, self.log
        return self

    def signal(self, number):
        with suppress(ProcessLookupError):
            self._child.send_signal(number)

    async def exit_code(self):
        """Waits for its output to end, which takes every process that it started to end too."""
        async with asyncio.timeout(BOUND_SECONDS):
            await self._readers
            code = await self._child.wait()
        self._child.stdin.close()
        return code

    async def stop(self):
        self.signal(signal.SIGTERM)
        return await self.exit_code()

    async def kill(self):
        if self.running:
            with suppress(ProcessLookupError):
                self._child.kill()
        await self.exit_code()

    async def command(self, *arguments):
        """The output of another `tumbleword` command on the same database, with no token."""
        environment = {k: v for k, v in self.environment.items() if k != "DISCORD_TOKEN"}
        done = await asyncio.to_thread(
            run_python, ["-m", "bot", *arguments], self.folder, environment=environment
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def connect(self):
        return closing(sqlite3.connect(self.database, timeout=BOUND_SECONDS, isolation_level=None))

    def rows(self, sql, *parameters):
        with self.connect() as connection:
            return connection.execute(sql, parameters).fetchall()

    def legal_words(self, round_id):
        [(legal,)] = self.rows("SELECT legal FROM round_words WHERE round_id = ?", round_id)
        return legal.split()

    async def _collect(self, name):
        while chunk := await getattr(self._child, name).read(1 << 16):
            self._output[name] += chunk


async def refusal(bot):
    """The one line that a bot which cannot start leaves, beside its ordinary log."""
    assert await bot.exit_code() == 2
    [sentence] = [line for line in bot.log.splitlines() if not line.startswith("[")]
    return sentence


@contextmanager
def full(bot):
    """The kernel refuses the bot's every write to a file. Its log is a pipe, and goes on."""
    soft, hard = bot.process.rlimit(psutil.RLIMIT_FSIZE)
    bot.process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        bot.process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
