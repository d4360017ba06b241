"""Commands for racks, made-up words and definitions."""

import typer

app = typer.Typer()
