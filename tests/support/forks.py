"""Real processes that start at once, since imports are most of what a short one costs.

Arguments are Python's own: `-m MODULE ...` or `-P SCRIPT ...`. A new Python is started instead
outside Linux, outside pytest, and when the environment would change what has been preloaded.
"""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryFile

from core.packs.file import FOLDER_VARIABLE
from tests.support.environment import ENVIRONMENT

SERVER = Path(__file__).with_name("fork_server.py")
COMMAND_SECONDS = 120
_USUAL = os.environ | ENVIRONMENT


def run_python(arguments, folder, stdin="", *, environment=os.environ, afresh=False):
    """As `subprocess.run`. Forks share one hash seed, so `afresh` asks for a new Python."""
    command = [sys.executable, *arguments]
    if afresh or not _can_fork(environment):
        options = {"capture_output": True, "encoding": "utf-8", "timeout": COMMAND_SECONDS}
        return subprocess.run(command, input=stdin, cwd=folder, env=environment, **options)
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(3)]
        files[0].write(stdin)
        files[0].seek(0)
        status = stack.enter_context(_fork(arguments, folder, environment, files))
        status.settimeout(COMMAND_SECONDS)
        lines = stack.enter_context(status.makefile())
        pid = int(lines.readline())
        try:
            code = int(lines.readline())
        except TimeoutError:
            os.kill(pid, signal.SIGKILL)
            raise
        for file in files:
            file.seek(0)
        return subprocess.CompletedProcess(command, code, files[1].read(), files[2].read())


async def start_python(arguments, folder, environment):
    """As `asyncio.create_subprocess_exec`, with three pipes."""
    if not _can_fork(environment):
        pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
        return await asyncio.create_subprocess_exec(
            sys.executable, *arguments, **pipes, cwd=folder, env=environment
        )
    (stdin, *outputs), theirs = zip(*(socket.socketpair() for _ in range(3)), strict=True)
    with theirs[0], theirs[1], theirs[2]:
        status = _fork(arguments, folder, environment, theirs)
    connections = [await asyncio.open_connection(sock=each) for each in (*outputs, status)]
    return Fork(int(await connections[-1][0].readline()), stdin, connections)


class Fork:
    """The part of `asyncio.subprocess.Process` that the tests use."""

    def __init__(self, pid, stdin, connections):
        self.pid, self.stdin, self.returncode = pid, stdin, None
        (self.stdout, self.stderr, self._status), self._writers = zip(*connections, strict=True)
        self._ended = asyncio.create_task(self._read_exit_code())

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        """Call it once the output has been read."""
        await asyncio.shield(self._ended)
        for writer in self._writers:
            writer.close()
        return self.returncode

    async def _read_exit_code(self):
        self.returncode = int(await self._status.readline())


def stop_server():
    if _server.cache_info().currsize:
        requests, process = _server()
        requests.close()
        process.wait()


def _can_fork(environment):
    def for_python(variables):
        return {name: value for name, value in variables.items() if name.startswith("PYTHON")}

    return (
        sys.platform == "linux"
        and "PYTEST_VERSION" in environment
        and for_python(environment) == for_python(_USUAL)
        and environment.get(FOLDER_VARIABLE) in (None, _USUAL.get(FOLDER_VARIABLE))
    )


def _fork(arguments, folder, environment, streams):
    os.umask(umask := os.umask(0o077))
    request = {
        "arguments": list(map(str, arguments)),
        "folder": str(folder),
        "environment": dict(environment),
        "umask": umask,
    }
    status, theirs = socket.socketpair()
    with theirs:
        descriptors = [each.fileno() for each in (*streams, theirs)]
        socket.send_fds(_server()[0], [json.dumps(request).encode()], descriptors)
    return status


@cache
def _server():
    """It ends when this process does, and its socket closes."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command = [sys.executable, "-P", SERVER]
        return ours, subprocess.Popen(command, stdin=theirs, env=_USUAL)
