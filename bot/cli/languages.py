"""`tumbleword language`."""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from core.language import Language
    from core.packs.building.recipe import State

app = typer.Typer(help="Play in other languages.", no_args_is_help=True)


@app.command()
def add(
    codes: Annotated[
        list[str], typer.Argument(metavar="CODE...", help="Such as es de; `list` shows them all.")
    ],
) -> None:
    """Build the word lists and dice of some languages, or bring them up to date."""
    from core.language import language_named
    from core.packs.building.build import sweep_drafts
    from core.packs.building.recipe import State, state

    names = " ".join(codes).replace(",", " ").split() or codes
    chosen = dict.fromkeys(map(language_named, names))  # A slip is refused before any build.
    sweep_drafts()
    for language in chosen:
        if state(language) is State.READY:
            print(f"{language.label} is up to date.")
        else:
            was_there = language.is_installed
            words = _build(language)
            restart = " Restart the bot if it is running." if was_there else ""
            print(f"{language.label} is ready, with {words:,} words.{restart}")


@app.command("list")
def list_() -> None:
    """Show every language, and which are ready to play."""
    from core.language import languages
    from core.packs.building.recipe import State, state
    from core.packs.file import pack_folder

    states = {language: state(language) for language in languages().values()}
    for language, its_state in states.items():
        print(f"{language.code}  {language.label:<11} {language.name:<13} {its_state}")
    print(f"\nPacks are kept in {pack_folder()}")
    if command := _rebuilding(states):
        print(f"Rebuild with: {command}")
    elif State.MISSING in states.values():
        print("Add one with: tumbleword language add CODE")


def check_before_serving() -> None:
    """So that no player waits for an old pack's check, and the host hears what to build again."""
    from core.language import installed_languages
    from core.packs.building.recipe import state
    from core.packs.opening import add_checksums

    add_checksums(installed_languages())
    if command := _rebuilding({language: state(language) for language in installed_languages()}):
        print(f"Some word lists are out of date. To renew them, run: {command}", file=sys.stderr)


def _rebuilding(states: "Mapping[Language, State]") -> str:
    """The command that mends those that need it, if any do."""
    from core.packs.building.recipe import State

    stale = [each.code for each in states if states[each] in (State.OUT_OF_DATE, State.DAMAGED)]
    return f"tumbleword language add {' '.join(stale)}" if stale else ""


def _build(language: "Language") -> int:
    from rich.console import Console
    from rich.progress import Progress

    from core.packs.building.build import build

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(language.label, total=1)
        return build(
            language,
            lambda step, done: bar.update(
                task, description=f"{language.label}: {step.lower():<12}", completed=done
            ),
        )
