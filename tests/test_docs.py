"""Every relative link, anchor and source path in the docs exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", ROOT / "data" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE_BLOCK = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
RELATIVE_LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
SOURCE_PATH = re.compile(r"(?<![\w/.])(?:bot|cogs|core|data|docs|tests|benchmarks|\.ci)/[\w./-]*")
PLACEHOLDER = re.compile(r"NAME|CODE")

each_page = pytest.mark.parametrize("page", MANUAL, ids=lambda p: p.relative_to(ROOT).as_posix())


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    broken = []
    for name, anchor in RELATIVE_LINK.findall(prose(page)):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    assert broken == []


@each_page
def test_source_paths_exist(page):
    paths = {path.rstrip(".") for path in SOURCE_PATH.findall(page.read_text(encoding="utf-8"))}
    assert {p for p in paths if not PLACEHOLDER.search(p) and not (ROOT / p).exists()} == set()
