"""Ways to run one test under several faults."""

import sys

import pytest

from tests.support.loopback.process import full, locked


def each(faults):
    return pytest.mark.parametrize("fault", faults.values(), ids=faults)


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
each_fault = pytest.mark.parametrize("fault", [locked, pytest.param(full, marks=linux_only)])
