"""Taking off what surrounds a board that was pasted from chat, a table or a program.

A slash command's option turns line ends into spaces, so nothing here relies on them. A mark that
could stand for a cell, such as a lone `-`, is left for `parse_board` to refuse.
"""

import re

from core.language.text import ITEM_NUMBER, fold

BRACKETED = r"\[[^\W\d_]{1,2}\]"

# The word after a fence may be the first row, unless it is a usual tag or the rows are capitals.
_TAG = r"(?:ansi|csv|js|json|markdown|md|py|python|text|txt|yaml)(?=\s)|[a-z]+(?=\s+[A-Z]{2})"
_FENCE = re.compile(f"```(?:{_TAG})?|`")
_LETTER_EMOJI = re.compile(r":regional_indicator_([a-z]):|([🇦-🇿🅐-🅩🅰-🆉])\ufe0f?")
_QUOTED = re.compile(r"""["“”„«»]([^"“”„«»]+)["“”«»]|['‘’‚]([^'‘’‚]+)['‘’]|\*\*([^*]+)\*\*""")
_ASSIGNMENT = re.compile(r"\A[\w :\[\]]+=\s*(?=[\[({])|\A\s*(?:board|grid)\s*[:=]")
_RULE = re.compile(r"(?<!\S)(?=\S*[-=—–─━═])[-+=:|—–─-╿]{3,}(?!\S)|^[-:| ]*-[-:| ]*$", re.MULTILINE)
# A Markdown table must have a heading, and people letter its columns.
_COLUMN_LETTERS = re.compile(r"\A\| *a *\| *b *\| *c *\|(?: *[def] *\|)*(?=\s+\|[ :]*--)")
_ROW_LEADER = re.compile(rf"^[ \t]*(?:>+|[-*•] |{ITEM_NUMBER})", re.MULTILINE)


def bare_board(text: str) -> str:
    """Folded, with nothing left but tiles and separators if it is a board."""
    text = "\n".join(fold(_FENCE.sub(" ", text)).splitlines()).strip()
    text = _LETTER_EMOJI.sub(lambda emoji: emoji[1] or _letter(emoji[2]), text)
    text = _without_array(_QUOTED.sub(_unquoted, _ASSIGNMENT.sub("", text)).strip())
    text = _COLUMN_LETTERS.sub("", text)
    text = re.sub("[│┃║]", "|", _RULE.sub("\n", text))
    rows = [row for row in text.split("\n") if row.strip(" \t|")]
    if len(rows) == 1:
        return _with_row_breaks(rows[0].strip())
    text = "\n".join(rows)
    return _ROW_LEADER.sub("", text) if all(map(_ROW_LEADER.match, rows)) else text


def _letter(emoji: str) -> str:
    first = max(a for a in "🅐🅰🇦" if a <= emoji)
    return chr(ord("a") + ord(emoji) - ord(first))


def _unquoted(match: re.Match[str]) -> str:
    """Two letters are too few for a row, so they are one tile."""
    inside = match[1] or match[2] or match[3]
    is_pair = len(inside) == 2 and inside.isalpha() and inside != "qu"
    return f"[{inside}]" if is_pair else inside


def _without_array(text: str) -> str:
    """Each closing bracket ends a row, however the array was wrapped or indented."""
    marks = re.sub(BRACKETED, "x", text).rstrip(";,")
    if not (marks.startswith(tuple("[({")) and marks.endswith(tuple("])}"))):
        return text
    return re.sub(
        rf"({BRACKETED})|([\])}}][,; ]*)|[\[({{]",
        lambda mark: mark[1] or ("\n" if mark[2] else " "),
        " ".join(text.split()),
    )


def _with_row_breaks(line: str) -> str:
    """Rows that were run together: `|c|a|t| |r|e|n|`, `1. cat 2. ren`, or `cat-ren-sid`."""
    if re.fullmatch(r"\w+(?: ?[-–—] ?\w+){2,}", line):
        return re.sub("[-–—]", " ", line)
    if re.match(rf"{ITEM_NUMBER}|>", line):
        return re.sub(rf"{ITEM_NUMBER}|>", "\n", line)
    return re.sub(r"\|\s+\|", "\n", line)
