"""Seeds for the services' random sources, so that a test is dealt the same games on every run."""

import os
import pkgutil
from importlib import import_module
from random import Random, SystemRandom

import pytest

from bot import games

SEED_VARIABLE = "TUMBLEWORD_TEST_SEED"

_SOURCES = [
    (module, name)
    for found in pkgutil.walk_packages(games.__path__, f"{games.__name__}.")
    for module in [import_module(found.name)]
    for name, value in vars(module).items()
    if value is Random or value is SystemRandom
]


def _seeded_sources(seed):
    seeds = Random(seed)
    return lambda: Random(seeds.getrandbits(64))


@pytest.fixture(autouse=True)
def seeded_deals(request, monkeypatch):
    """Each module has seeds of its own, so the order in which services draw does not matter."""
    seed = f"{os.environ.get(SEED_VARIABLE, 0)} {request.node.nodeid}"
    for module, name in _SOURCES:
        monkeypatch.setattr(module, name, _seeded_sources(f"{seed} {module.__name__}"))
