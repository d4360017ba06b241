"""Real packs of three languages, built once, and a way to make every pack vanish."""

import inspect
import multiprocessing
import os
import sys

import pytest
from filelock import FileLock

from core.language import EN, Language
from core.packs.building.recipe import State, state
from core.packs.file import FOLDER_VARIABLE, pack_folder


def built(code):
    """A folder named by TUMBLEWORD_TEST_PACKS is its owner's to keep up to date."""
    from core.packs.building.build import build

    language = Language(code)
    usable = {State.READY}
    if os.environ.get("TUMBLEWORD_TEST_PACKS"):
        usable.add(State.OUT_OF_DATE)
    pack_folder().mkdir(parents=True, exist_ok=True)
    with FileLock(pack_folder() / f"{code}.lock"):
        if state(language) not in usable:
            build(language)
            forget_packs()
    return language


@pytest.fixture(scope="session")
def spanish():
    return built("es")


@pytest.fixture(scope="session")
def german():
    return built("de")


@pytest.fixture(scope="session")
def russian():
    return built("ru")


def forget_packs():
    """Empty every cache that is keyed by a language."""
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in ("bot", "cogs", "core"):
            for each in list(vars(module).values()):
                is_cache = hasattr(type(each), "cache_clear")
                if is_cache and "language" in inspect.signature(each).parameters:
                    each.cache_clear()


@pytest.fixture
def without_packs(tmp_path_factory):
    """Only English is left, as after a restart on a new disk. Gives the new folder of packs.

    To lose them halfway through a test: `request.getfixturevalue("without_packs")`.
    """
    assert EN.lexicon
    folder = tmp_path_factory.mktemp("packs")
    for english in pack_folder().glob("en-*.pack"):
        (folder / english.name).symlink_to(english)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(FOLDER_VARIABLE, str(folder))
        _start_afresh()
        yield folder
    _start_afresh()


def _start_afresh():
    forget_packs()
    for worker in multiprocessing.active_children():  # Their pool starts new ones.
        worker.kill()
        worker.join()
