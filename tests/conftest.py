import os
import subprocess
import sys
from gettext import NullTranslations
from pathlib import Path

import pytest
from hypothesis import settings

from core import i18n as _speech
from core.lexicon import shipped_lexicon
from core.packs.file import FOLDER_VARIABLE
from tests.support.packs import (
    german,  # noqa: F401
    russian,  # noqa: F401
    spanish,  # noqa: F401
    without_packs,  # noqa: F401
)
from tests.support.speech import Tagging

# Not the user's own packs, but kept between runs, since each takes a while to build.
_KEPT = Path(__file__).parents[1] / ".venv" / "test-packs"
os.environ[FOLDER_VARIABLE] = os.environ.get("TUMBLEWORD_TEST_PACKS") or str(_KEPT)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def lexicon():
    return shipped_lexicon()


@pytest.fixture
def tumbleword(tmp_path, monkeypatch):
    """Run the real command in an empty folder, with a database of its own."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("TUMBLEWORD_DATABASE", str(tmp_path / "tumbleword.sqlite3"))

    def run(*args, stdin=""):
        command = [sys.executable, "-m", "bot", *map(str, args)]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=120
        )

    return run


@pytest.fixture
def tagged(monkeypatch):
    """Instead of being translated, a message is wrapped in the name of its catalogue."""
    monkeypatch.setattr(_speech, "catalogue", Tagging)


@pytest.fixture
def untranslated(monkeypatch):
    """For tests of a language's words, which press buttons by their English labels."""
    monkeypatch.setattr(_speech, "catalogue", lambda name: NullTranslations())
