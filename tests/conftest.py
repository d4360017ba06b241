import gc
import os
import sys
from gettext import NullTranslations

import pytest
from hypothesis import settings

from bot.runtime.processes import pool
from bot.runtime.processes.worker import Worker
from core import i18n as _speech
from core.lexicon import shipped_lexicon
from tests.support.environment import ENVIRONMENT
from tests.support.forks import run_python, stop_server
from tests.support.packs import (
    german,  # noqa: F401
    russian,  # noqa: F401
    spanish,  # noqa: F401
    without_packs,  # noqa: F401
)
from tests.support.speech import Tagging

os.environ.update(ENVIRONMENT)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """More than the cores, since many tests wait for a timer, the disk or another process."""
    if "PYTEST_XDIST_AUTO_NUM_WORKERS" not in os.environ:
        return min((os.cpu_count() or 1) + 2, 8)
    return None


def pytest_collection_finish():
    """Or the garbage collector walks every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish():
    stop_server()


@pytest.fixture(scope="session")
def lexicon():
    return shipped_lexicon()


@pytest.fixture(autouse=True)
def workers_at_usual_priority(monkeypatch):
    """Or other tests would starve them, and their jobs would run out of time."""
    monkeypatch.setattr(pool, "Worker", lambda niceness: Worker(0))


@pytest.fixture
def tumbleword(tmp_path, monkeypatch):
    """Run the real command in an empty folder, with a database of its own."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TUMBLEWORD_DATABASE", str(tmp_path / "tumbleword.sqlite3"))

    def run(*args, stdin="", afresh=False):
        return run_python(["-m", "bot", *map(str, args)], tmp_path, stdin, afresh=afresh)

    return run


@pytest.fixture
def tagged(monkeypatch):
    """Instead of being translated, a message is wrapped in the name of its catalogue."""
    monkeypatch.setattr(_speech, "catalogue", Tagging)


@pytest.fixture
def untranslated(monkeypatch):
    """For tests of a language's words, which press buttons by their English labels."""
    monkeypatch.setattr(_speech, "catalogue", lambda name: NullTranslations())
