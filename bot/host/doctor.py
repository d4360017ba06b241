"""Checks of the host's set-up. They mend only English, and contact Discord only if asked to."""

import os
import re
import shutil
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from importlib.util import find_spec
from inspect import isawaitable
from typing import Any

from bot.host.doctor_finding import Finding
from bot.pictures.board import draw_board
from bot.runtime.system_errors import describe
from bot.settings import Settings, load_settings
from bot.storage.backup import check_whole
from bot.storage.database import _check_writable, read_database
from bot.storage.migrate import OLDEST_SQLITE, TOO_OLD, migrations
from bot.storage.private_files import exists
from core.board.notation import EXAMPLE, parse_board
from core.dice import dice_sets
from core.errors import Refusal
from core.language import installed_languages
from core.lexicon import shipped_lexicon
from core.packs.building.recipe import State, state
from core.packs.file import DamagedPack, pack_folder, read_facts
from core.packs.opening import english_pack_path
from core.tools.define.wordnet import find_wordnet

LOW_DISK_MB = 100


async def examine(*, online: bool = False) -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except Refusal as refusal:
        yield Finding("Settings", "problem", str(refusal))
        return
    checks: dict[str, Callable[[Settings], Any]] = {
        "Token": _token,
        "Word data": _word_data,
        "Database": _database,
        "Disk": _disk,
        "Meanings": _meanings,
        "Solver": _solver,
    }
    english_was_damaged = _is_english_damaged()  # The checks use it, which mends it.
    for subject, check in checks.items():
        try:
            detail = check(settings)
            yield Finding(subject, "ok", await detail if isawaitable(detail) else detail)
        except OSError as error:
            yield Finding(subject, "problem", describe(error))
        except (Refusal, ValueError) as fault:
            yield Finding(subject, "problem", str(fault))
    if english_was_damaged:
        yield _english_finding()
    for finding in _languages():
        yield finding
    if online and (token := _well_formed_token(settings)):
        from bot.host.doctor_online import examine_discord

        async for finding in examine_discord(settings, token):
            yield finding


def _well_formed_token(settings: Settings) -> str | None:
    token = settings.token.get_secret_value() if settings.token else ""
    return token if re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token, re.ASCII) else None


def _token(settings: Settings) -> str:
    if settings.token is None:
        raise Refusal("DISCORD_TOKEN is not set, in the environment or in .env in this folder.")
    if not _well_formed_token(settings):
        raise Refusal("DISCORD_TOKEN lacks a bot token's three parts: copy it from the Bot page.")
    return "Set, and shaped like a bot token."


def _word_data(_: Settings) -> str:
    draw_board(parse_board(EXAMPLE))
    return f"{len(shipped_lexicon()):,} words, {len(dice_sets())} dice sets and the font."


def _is_english_damaged() -> bool:
    try:
        read_facts(english_pack_path())
    except (OSError, DamagedPack) as fault:
        return isinstance(fault, DamagedPack)
    return False


def _english_finding() -> Finding:
    if _is_english_damaged():
        advice = f"English is rebuilt at every start, until you delete {english_pack_path()}"
        return Finding("Languages", "problem", advice)
    return Finding("Languages", "note", "The English pack was damaged or old, and is now rebuilt.")


def _languages() -> Iterator[Finding]:
    states = {language.code: state(language) for language in installed_languages()}

    def those(wanted: State) -> str:
        return " ".join(code for code in states if states[code] is wanted)

    yield Finding("Languages", "ok", f"Ready in {pack_folder()}: {those(State.READY)}.")
    if codes := those(State.OUT_OF_DATE):
        advice = f"Playable, but out of date: run tumbleword language add {codes}"
        yield Finding("Languages", "note", advice)
    if codes := those(State.DAMAGED):
        yield Finding("Languages", "problem", f"Unreadable: run tumbleword language add {codes}")


async def _database(settings: Settings) -> str:
    path = settings.database
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Refusal(TOO_OLD)
    if not exists(path):
        return f"{path} will be created at the first start."
    _check_writable(path)
    await check_whole(path)
    async with read_database(path) as reader:
        version = await reader.value("PRAGMA user_version")
        rounds = await reader.value("SELECT count(*) FROM rounds")
    upgrade = " It will be upgraded at the next start." if version < len(migrations()) else ""
    return f"{path} is whole: format {version}, rounds: {rounds:,}.{upgrade}"


def _disk(settings: Settings) -> str:
    folder = next(parent for parent in settings.database.resolve().parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise Refusal(f"{folder} is not a folder that this user can write to.")
    free = shutil.disk_usage(folder).free // 1_000_000
    if free < LOW_DISK_MB:
        raise Refusal(f"Only {free} MB is free in {folder}.")
    return f"{free:,} MB free."


def _meanings(settings: Settings) -> str:
    wordnet = find_wordnet(settings.wordnet)
    if wordnet is None:
        return "No WordNet, so /define links to Wiktionary. Debian's wordnet-base adds meanings."
    wordnet.senses("word")
    return f"WordNet in {wordnet.folder}."


def _solver(_: Settings) -> str:
    return "numba is installed." if find_spec("numba") else "Default; the fast extra is optional."
