"""Both scoring engines, as test parameters."""

from importlib.util import find_spec

import pytest

from core.solver.scorer import Engine

needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="the fast extra is not installed")
each_engine = pytest.mark.parametrize(
    "engine", [Engine.NUMPY, pytest.param(Engine.NUMBA, marks=needs_numba)]
)
