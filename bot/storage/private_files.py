"""Files and folders that only their owner can open, whatever the umask.

Windows has no such modes: there a file takes its folder's rights, and Python gives a folder
made with mode 700 to its owner alone.
"""

import logging
import os
import stat
import sys
from pathlib import Path

log = logging.getLogger(__name__)

FILE_MODE, _FOLDER_MODE = 0o600, 0o700
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_folder(path: Path) -> None:
    """With its missing parents, to which `mkdir` would not give the mode."""
    for folder in reversed([each for each in (path, *path.parents) if not each.exists()]):
        folder.mkdir(_FOLDER_MODE, exist_ok=True)


def make_file(path: Path) -> None:
    """Ahead of SQLite, which lets everyone read a new database, and gives its log the same mode."""
    if not path.exists():
        path.touch(FILE_MODE)


def restrict(target: Path | int) -> None:
    """Take away everyone else's access to a file, folder or file descriptor."""
    if sys.platform == "win32":
        return
    try:
        mode = os.stat(target).st_mode  # noqa: PTH116 - pathlib takes no descriptor
        if mode & _OTHERS and (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
            os.chmod(target, stat.S_IMODE(mode) & ~_OTHERS)  # noqa: PTH101
    except FileNotFoundError:
        pass
    except OSError as error:
        name = target if isinstance(target, Path) else "the output"
        log.warning("Other users can open %s, and that cannot be changed: %s", name, error.strerror)


def exists(path: Path) -> bool:
    """Raises if the folder is closed to this user, which `Path.exists` hides from Python 3.14."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True
