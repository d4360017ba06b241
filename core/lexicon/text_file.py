"""Reading a file that a user brings."""

from pathlib import Path

from core.errors import Refusal

MAX_FILE_BYTES = 50_000_000


def decoded(content: bytes, refusal: str) -> str:
    """UTF-8, less the mark that Windows editors put first. Anything else gets the refusal."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(refusal) from None


def read_text_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)  # A pipe or a device has no size to ask for.
        if len(content) > MAX_FILE_BYTES:
            raise Refusal(f"{path} is over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
        return decoded(content, f"{path} is not UTF-8 text: save it again as UTF-8.")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None
