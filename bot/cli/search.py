"""Commands that score and search many boards."""

import typer

app = typer.Typer()
