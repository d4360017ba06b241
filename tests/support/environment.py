"""The environment variables of every test, and of the processes that it starts."""

import os
from pathlib import Path

from core.packs.file import FOLDER_VARIABLE

_KEPT_PACKS = Path(__file__).parents[2] / ".venv" / "test-packs"
ENVIRONMENT = {
    # Not the user's own packs, but kept between runs, since each takes a while to build.
    FOLDER_VARIABLE: os.environ.get("TUMBLEWORD_TEST_PACKS") or str(_KEPT_PACKS),
    # Containers often set this, and then each of hundreds of processes compiles the source.
    "PYTHONDONTWRITEBYTECODE": "",
    # numpy would start a thread for each core in each of them.
    "OPENBLAS_NUM_THREADS": "1",
}
