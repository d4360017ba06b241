import subprocess
import sys

import pytest
from hypothesis import settings

from core.lexicon import shipped_lexicon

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
