"""Word list, dice, language recipes, translations and fonts. README.md gives their origins."""

from importlib.resources import files


def read_text(name: str) -> str:
    return (files(__name__) / name).read_text(encoding="utf-8")


def read_bytes(name: str) -> bytes:
    return (files(__name__) / name).read_bytes()


def read_words(name: str) -> list[str]:
    """The words of a file in which a line that starts with `#` is a comment."""
    lines = read_text(name).splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


def names(folder: str, ending: str) -> list[str]:
    listed = (each.name for each in (files(__name__) / folder).iterdir())
    return [name for name in listed if name.endswith(ending)]
