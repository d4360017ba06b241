"""The files that lie beside a database: their names, who may read them, and when they expire."""

import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_data_path

from bot.storage.private_files import restrict

log = logging.getLogger(__name__)

COPY_DAYS = 30
"""How long a copy that nobody asked for is kept. The host's own backups never expire."""
SIDE_FILES = ("", "-wal", "-shm", "-journal")
_STAMP = "%Y%m%d-%H%M%S"


def default_folder() -> Path:
    return user_data_path("tumbleword", False)


def stamped(path: Path, label: str) -> Path:
    return path.with_name(f"{path.stem}-{label}-{datetime.now(UTC):{_STAMP}}{path.suffix}")


def before_upgrade(path: Path, version: int) -> Path:
    return path.with_name(f"{path.name}.v{version}.bak")


def _copies(database: Path, labels: str) -> Iterator[tuple[Path, str | None]]:
    """Those from before upgrades, and those with one of the labels, each with its stamp."""
    name, stem, suffix = map(re.escape, (database.name, database.stem, database.suffix))
    pattern = rf"{name}\.v\d+\.bak|{stem}-(?:{labels})-(\d{{8}}-\d{{6}}){suffix}"
    for file in database.parent.glob("*"):
        if match := re.fullmatch(pattern, file.name):
            yield file, match[1]


def make_private(database: Path) -> None:
    """Earlier releases left all of these open to every user of the machine."""
    real = database.resolve()
    if real.parent == default_folder().resolve():  # Any other may hold more than our files.
        restrict(real.parent)
    restrict(Path(f"{real}.lock"))
    for file in (real, *(copy for copy, _ in _copies(database, "backup|incoming|replaced"))):
        for ending in SIDE_FILES:
            restrict(Path(f"{file}{ending}"))


def expire_copies(database: Path, now: float) -> None:
    for copy, stamp in list(_copies(database, "incoming|replaced")):
        try:
            if now - _made_at(copy, stamp) >= COPY_DAYS * 86400:
                for ending in reversed(SIDE_FILES):
                    Path(f"{copy}{ending}").unlink(missing_ok=True)
                log.info("Deleted %s, which was kept for %d days", copy, COPY_DAYS)
        except OSError as error:
            log.warning("%s has expired, but cannot be deleted: %s", copy, error.strerror)


def _made_at(copy: Path, stamp: str | None) -> float:
    """A database that was set aside still has the time of its last write, so its name tells."""
    with suppress(ValueError):
        return datetime.strptime(stamp or "", _STAMP).replace(tzinfo=UTC).timestamp()
    return copy.stat().st_mtime
