"""No modules import each other in a circle, not even lazily or only for their types."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("bot", "cogs", "core")
    for path in (ROOT / package).rglob("*.py")
}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import, which this test cannot follow"
            for alias in node.names:
                name = f"{node.module}.{alias.name}"
                yield name if name in MODULES else node.module


def test_imports_run_in_no_circle():
    imports = {name: set(imported_by(path)) for name, path in MODULES.items()}
    assert "core.language" in imports["core.dice"]
    TopologicalSorter(imports).prepare()  # Its CycleError names the modules.
