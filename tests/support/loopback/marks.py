"""Ways to run one test under several faults."""

import pytest


def each(faults):
    return pytest.mark.parametrize("fault", faults.values(), ids=faults)
