"""python -m benchmarks [--quick] [NAME ...]: run the named benchmarks, or all of them.

The long ones run at the sizes that the docs give, unless --quick is given.
"""

import pkgutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
FULL_SIZE = {
    "web": ["--seconds=20", "--kills=20"],
    "load": ["--seconds=20"],
    "languages": ["--deals=200"],
    "crashes": ["--kills=200"],
    "memory": ["--rounds=10000"],
}


def main() -> None:
    modules = [module.name for module in pkgutil.iter_modules([str(HERE)])]
    names = [
        n
        for n in modules
        if n != "__main__" and "def main(" in (HERE / f"{n}.py").read_text("utf-8")
    ]
    sizes = {} if "--quick" in sys.argv else FULL_SIZE
    chosen = [word for word in sys.argv[1:] if word != "--quick"] or names
    if unknown := set(chosen) - set(names):
        sys.exit(f"No benchmark is named {min(unknown)}: choose from {', '.join(names)}.")
    for name in chosen:
        print(f"\n== {name}", flush=True)
        # A process each, so that one's caches and memory never count toward another's figures.
        subprocess.run(
            [sys.executable, "-m", f"benchmarks.{name}", *sizes.get(name, ())], check=True
        )


if __name__ == "__main__":
    main()
