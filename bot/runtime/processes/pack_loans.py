"""Lending a worker the bot's own copy of a pack, down the pipe between them."""

import os
import sys
from multiprocessing import reduction
from multiprocessing.connection import Connection
from typing import NamedTuple

from core.packs.file import DamagedPack, PackCopy
from core.packs.opening import PackLanguage, own_copy


class PackRequest(NamedTuple):
    language: PackLanguage
    pid: int


def borrow(pipe: Connection, language: PackLanguage) -> PackCopy:
    pipe.send(PackRequest(language, os.getpid()))
    answer: PackCopy | Exception | None = pipe.recv()
    if isinstance(answer, Exception):
        raise answer
    return answer or PackCopy.mapping(_receive_file(pipe))


def lend(pipe: Connection, request: PackRequest) -> None:
    """Sends why there is no copy, or one that is in memory, or None and then the copy's file."""
    try:
        copy = own_copy(request.language)
    except (OSError, DamagedPack) as fault:
        pipe.send(fault)
        return
    if copy.descriptor is None:
        pipe.send(copy)
    else:
        pipe.send(None)
        _send_file(pipe, copy.descriptor, request.pid)


if sys.platform == "win32":
    import msvcrt
    from _winapi import FILE_GENERIC_READ

    def _send_file(pipe: Connection, descriptor: int, pid: int) -> None:
        # Here `send_handle` would not pass on the right to read.
        pipe.send(reduction.DupHandle(msvcrt.get_osfhandle(descriptor), FILE_GENERIC_READ, pid))

    def _receive_file(pipe: Connection) -> int:
        return msvcrt.open_osfhandle(pipe.recv().detach(), os.O_RDONLY)

else:

    def _send_file(pipe: Connection, descriptor: int, pid: int) -> None:
        try:
            reduction.send_handle(pipe, descriptor, pid)
        except RuntimeError:  # On macOS it waits for a receipt, which a killed worker never sends.
            raise EOFError from None

    def _receive_file(pipe: Connection) -> int:
        return reduction.recv_handle(pipe)
