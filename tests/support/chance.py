"""Random sources for the services, so that a test is dealt the same games on every run."""

import os
from random import Random

SEED_VARIABLE = "TUMBLEWORD_TEST_SEED"


def seeded_randoms():
    """For an `App`'s `new_random`. The seed is made of the running test's name."""
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0].rpartition("/")[2]
    seeds = Random(f"{os.environ.get(SEED_VARIABLE, 0)} {test}")
    return lambda: Random(seeds.getrandbits(64))
