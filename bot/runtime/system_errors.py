"""Wording what the operating system refuses."""


def describe(error: OSError) -> str:
    cause = error.strerror or error
    return f"Cannot use {error.filename}: {cause}." if error.filename else f"Cannot go on: {cause}."
