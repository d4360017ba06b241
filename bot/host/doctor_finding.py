"""One line of the doctor's report."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    subject: str
    status: Literal["ok", "note", "problem"]
    detail: str
