"""What the browser tests need of the machine. Without it they skip, unless CI says otherwise."""

import os
import shutil
from functools import cache

import pytest

from data._messages import ROOT


def lacking(what):
    give_up = pytest.fail if os.environ.get("TUMBLEWORD_TEST_NEEDS_BROWSER") else pytest.skip
    give_up(f"This test of the touch board needs {what}.")


def program(*names):
    """The path of the first that is installed."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or lacking(f"{' or '.join(names)} on PATH")


@cache
def axe_source():
    path = ROOT / "tests/bot/web/node_modules/axe-core/axe.min.js"
    if not path.exists():
        lacking("axe-core, which `make test` installs if npm is on PATH")
    return path.read_text("utf-8")
