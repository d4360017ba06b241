"""A Python that has imported the bot and opened English, and forks a process for each request.

Its standard input is a socket. A request is JSON, with four descriptors: the new process's three
streams, and a socket that is sent its id and then its exit code, a line each.
"""

import gc
import json
import os
import runpy
import socket
import sys
from contextlib import suppress
from importlib import import_module
from io import FileIO, TextIOWrapper

PRELOADED = ("bot.chat.client", "bot.web.server", "typer.rich_utils")


def preload():
    from bot.cli import build_app
    from core.i18n import TRANSLATED, catalogue
    from core.language import EN

    build_app()
    for name in PRELOADED:
        import_module(name)
    for name in TRANSLATED:
        catalogue(name)
    assert EN.lexicon
    gc.freeze()


def serve():
    """Returns only in a new process, with what was asked of it."""
    with socket.socket(fileno=os.dup(0)) as requests:
        while True:
            request, descriptors, _, _ = socket.recv_fds(requests, 1 << 20, 4)
            reap()
            if not request:
                os._exit(0)
            if not os.fork():
                break
            for descriptor in descriptors:
                os.close(descriptor)
    *streams, status = descriptors
    if pid := os.fork():
        report(pid, streams, status)
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    for descriptor in descriptors:
        os.close(descriptor)
    return json.loads(request)


def reap():
    """Waiting for those that have ended adds their CPU time to the suite's."""
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def report(pid, streams, status):
    try:
        for stream in streams:
            os.close(stream)
        os.write(status, b"%d\n" % pid)
        os.write(status, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    finally:
        os._exit(0)


def reopened(stream):
    """The old one remembers what kind of file it had."""
    buffering = 0 if isinstance(stream.buffer, FileIO) else -1
    return TextIOWrapper(
        os.fdopen(stream.fileno(), stream.buffer.mode, buffering, closefd=False),
        stream.encoding,
        stream.errors,
        newline="\n",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )


def run(arguments, folder, environment, umask):
    os.chdir(folder)
    os.umask(umask)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdin, sys.stdout, sys.stderr = map(reopened, (sys.stdin, sys.stdout, sys.stderr))
    option, *sys.argv = arguments
    if option == "-m":
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    preload()
    run(**serve())
