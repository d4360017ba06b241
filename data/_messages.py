"""Bringing the catalogues in `data/locales` up to date with the source: python -m data._messages"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
_SOURCES = [("**.py", "python"), ("web/static/*.js", "javascript")]
_KEYWORDS = {"tr": None, "mark": None, "trn": (1, 2), "trc": ((1, "c"), 2)}


def source_messages() -> Catalog:
    """Each with the files that use it, by which the touch board's own are told apart."""
    catalogue = Catalog()
    for package in ("cogs", "bot", "core"):
        found = extract_from_dir(
            ROOT / package,
            _SOURCES,
            {"web/static/*.js": {"parse_template_string": True}},
            _KEYWORDS,  # type: ignore[arg-type]
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for file, _, message, comments, context in found:
            place = Path(package, file).as_posix(), 0
            added = catalogue.add(
                message, locations=[place], auto_comments=comments, context=context
            )
            added.flags.clear()  # Babel takes any `%` for a format.
    return catalogue


def read_catalogue(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write_catalogue(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    source = source_messages()
    for path in sorted((ROOT / "data" / "locales").glob("*.po")):
        catalogue = read_catalogue(path)
        catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(path, catalogue)


if __name__ == "__main__":
    main()
