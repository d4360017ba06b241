"""Commands for logic puzzles."""

import typer

app = typer.Typer()
