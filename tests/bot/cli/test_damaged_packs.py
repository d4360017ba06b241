"""A pack is right or refused, whatever happens to its file, and whenever."""

import asyncio
import json
import multiprocessing
import os
import re
import shutil
import sys
from pathlib import Path

import aiohttp
import pytest

from bot.runtime.workers import Workers
from core.board.notation import parse_board
from core.errors import Refusal
from core.games.shared.board_words import board_words
from core.language import EN, Language
from core.lexicon import Lexicon
from core.packs import file as pack_file
from core.packs.building.recipe import State, fingerprint, state
from core.packs.file import pack_folder, pack_path
from core.packs.sections import pack_sections
from tests.support.packs import forget_packs
from tests.support.web.host import Guest

BOARD = "STON/RAEL/DIMP/OGAC"
SPANISH = Language("es")
RELEASED_SPANISH, RELEASED_GERMAN = "0454212b56cd2f06", "10d04fdff408e605"
MEND = "tumbleword language add es"


@pytest.fixture
def packs(spanish, request):
    """A folder with copies of English and Spanish to spoil."""
    assert EN.lexicon
    originals = [pack_path("es"), *pack_folder().glob("en-*.pack")]
    folder = request.getfixturevalue("without_packs")
    for original in originals:
        (folder / original.name).unlink(missing_ok=True)
        shutil.copy(original, folder)
    return folder


@pytest.fixture
def workers():
    yield (workers := Workers())
    workers.close()


def zero_a_block(path):
    """In the trie, where it loses words and raises nothing."""
    content = path.read_bytes()
    at = content.index(bytes(pack_file.decode(content).sections["trie nodes"][:4096]))
    with path.open("r+b") as file:
        file.seek(at + 4096)
        file.write(bytes(4096))


def small_pack(built_from):
    """Its bytes with no checksum, as the release before checksums wrote them."""
    words = ["ano", "año", "cama", "camion", "mala"]
    lexicon = Lexicon(
        words, bytes([10] * 5), frozenset(), language=SPANISH, spellings={"camion": "camión"}
    )
    facts = {"blocklist": {"ano": "vulgar"}, "unfeatured": ["mala"], "dice": {}}
    return pack_file.encode(facts | {"fingerprint": built_from}, dict(pack_sections(lexicon)))


def is_refused(content):
    pack_path("es").write_bytes(content)
    forget_packs()
    try:
        assert SPANISH.lexicon
    except Refusal as refusal:
        return MEND in str(refusal) and state(SPANISH) is State.DAMAGED
    return False


def languages_by_doctor(tumbleword):
    lines = tumbleword("doctor").stdout.splitlines()
    return {line.split()[0]: line for line in lines if " Languages " in line}


def test_english_mends_itself(packs, tumbleword):
    right = tumbleword("solve", BOARD, "--json").stdout
    whole = {path: path.read_bytes() for path in packs.glob("en-*.pack")}
    for path in whole:
        zero_a_block(path)
    assert json.loads(tumbleword("solve", BOARD, "--json").stdout) == json.loads(right)
    assert any(path.read_bytes() == content for path, content in whole.items())


def test_doctor_finds_a_zeroed_block(packs, tumbleword):
    for path in packs.glob("*.pack"):
        zero_a_block(path)
    found = languages_by_doctor(tumbleword)
    assert ("English" in found["note"], MEND in found["problem"]) == (True, True)
    assert languages_by_doctor(tumbleword).keys() == {"ok", "problem"}


def test_another_language_is_refused_with_the_command_that_mends_it(packs, tumbleword):
    zero_a_block(packs / "es.pack")
    done = tumbleword("solve", BOARD, "--language", "es")
    assert (done.returncode, done.stdout, MEND in done.stderr) == (2, "", True)


def test_no_changed_bit_and_no_cut_gets_through(without_packs):
    pack_file.write(pack_path("es"), small_pack(fingerprint(SPANISH)))
    whole = pack_path("es").read_bytes()
    assert not is_refused(whole)
    for at in range(0, len(whole) - 8, 23):
        assert is_refused(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :]), at
        assert is_refused(whole[:at]), at


def test_a_pack_does_not_pass_for_another_languages(without_packs):
    pack_file.write(pack_path("de"), small_pack(fingerprint(SPANISH)))
    assert is_refused(pack_path("de").read_bytes())
    assert is_refused(small_pack(RELEASED_GERMAN))


def test_a_released_pack_plays_while_out_of_date_and_gains_a_checksum(without_packs):
    pack_path("es").write_bytes(small_pack(RELEASED_SPANISH))
    assert state(SPANISH) is State.OUT_OF_DATE
    assert SPANISH.spelling("camion") == "camión"
    assert SPANISH.lexicon.featured() == ["año", "cama", "camion"]
    assert pack_file.read_facts(pack_path("es"))["blocklist"] == {"ano": "vulgar"}
    assert state(SPANISH) is State.OUT_OF_DATE


def test_a_pack_from_before_checksums_is_refused_whichever_section_is_damaged(without_packs):
    facts, sections = pack_file.decode(small_pack(RELEASED_SPANISH))
    sections = {name: bytes(section) for name, section in sections.items()}
    for name, section in sections.items():
        changed = bytes([section[0] ^ 1, *section[1:]])
        assert is_refused(pack_file.encode(facts, {**sections, name: changed})), name
    assert is_refused(small_pack(RELEASED_SPANISH).replace("camión".encode(), "camién".encode()))


def test_a_refused_pack_is_read_again_only_once_it_has_changed(packs, monkeypatch):
    whole = shutil.copy(packs / "es.pack", packs / "whole")
    zero_a_block(packs / "es.pack")
    assert SPANISH.spelling("camion") == "camion"
    with monkeypatch.context() as patch:
        patch.delattr(pack_file, "read")
        assert SPANISH.spelling("camion") == "camion"
    Path(whole).replace(packs / "es.pack")
    assert SPANISH.spelling("camion") == "camión"


def words_from(workers, language):
    return workers.run(board_words, parse_board(BOARD), 3, frozenset(), language, seconds=60)


def words_here(language):
    return board_words(parse_board(BOARD), 3, frozenset(), language)


@pytest.mark.parametrize("spoil", [zero_a_block, Path.unlink, lambda path: os.truncate(path, 0)])
async def test_workers_old_and_new_keep_the_words_that_the_bot_has(packs, workers, spoil):
    search = board_words, parse_board(BOARD), 3, frozenset(), SPANISH
    right = words_here(SPANISH)
    assert await workers.word_job(*search) == right
    spoil(packs / "es.pack")
    assert await workers.word_job(*search) == right
    assert await words_from(workers, SPANISH) == right


async def test_a_worker_refuses_a_damaged_pack_and_a_missing_one(packs, workers):
    zero_a_block(packs / "es.pack")
    with pytest.raises(Refusal, match=f"damaged.*{MEND}"):
        await words_from(workers, SPANISH)
    with pytest.raises(Refusal, match="no word list for German"):
        await words_from(workers, Language("de"))


async def test_with_no_room_for_a_copy_the_words_are_held_in_memory(packs, workers, monkeypatch):
    right = words_here(SPANISH)
    forget_packs()
    monkeypatch.setattr(pack_file, "TemporaryFile", lambda **_: (packs / "no" / "room").open("wb"))
    assert await words_from(workers, SPANISH) == words_here(SPANISH) == right


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
async def test_no_process_holds_a_pack_as_windows_would_mind_yet_all_share_one_copy(packs, workers):
    await workers.word_job(board_words, parse_board(BOARD), 3, frozenset(), SPANISH)
    assert SPANISH.lexicon
    [worker] = multiprocessing.active_children()
    mapped = []
    for process in Path("/proc/self"), Path(f"/proc/{worker.pid}"):
        lines = [line for line in (process / "maps").read_text().splitlines() if str(packs) in line]
        opened = [str(link.resolve()) for link in (process / "fd").iterdir()]
        assert not [each for each in lines + opened if str(packs / "es.pack") in each]
        mapped.append({line.split()[4] for line in lines})
    assert mapped[0] == mapped[1] != set()


def test_a_rebuild_waits_while_windows_has_the_pack_open_for_a_reader(without_packs, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def as_on_windows(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    pack_file.write(pack_path("es"), small_pack(fingerprint(SPANISH)))
    assert state(SPANISH) is State.READY


async def test_a_round_goes_on_while_every_pack_is_overwritten(packs, tmp_path):
    party = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "party", "--no-browser", "--port", "0", "--language", "es"),
        env=os.environ | {"TUMBLEWORD_DATABASE": str(tmp_path / "party.sqlite3")},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        said = ""
        while not (address := re.search(r"http://[\w.]+:\d+", said)):
            said += (await party.stdout.readuntil()).decode()
        origin, code = address[0], re.search(r"Room (\w+)", said)[1]
        async with aiohttp.ClientSession(origin, headers={"Origin": origin}) as session:
            async with session.post("/door", json={"name": "Ann", "code": code}) as response:
                token = (await response.json())["token"]
            ann = Guest(await session.ws_connect("/socket"))
            await ann.send(token=token)
            await ann.next("view")
            for _ in range(2):
                assert await ann.ask("start") is None
                if ann.view["view"] != "round":
                    await ann.next("view", view="round")
                for path in packs.iterdir():
                    path.write_bytes(b"")
                assert await ann.enter("camion")
                assert await ann.ask("stop") is None
                assert await ann.ask("gather") is None
    finally:
        if party.returncode is None:
            party.terminate()
        await party.wait()
