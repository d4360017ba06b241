"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

WordsFile = Annotated[
    Path | None,
    typer.Option("--words", metavar="FILE", help="Use this word list, unfiltered: one a line."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Make the run repeatable.")]
