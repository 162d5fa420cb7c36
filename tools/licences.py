"""Copies the licence of each library that the game runs on to licences/: `uv run python -m tools.licences`.

Two files there are kept by hand: Python's own, and that of the libraries inside pygame-ce, which its wheel lacks.
"""

import re
import tomllib
from importlib import metadata

from game.paths import data_root

FOLDER = data_root() / "licences"
_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E)|/LGPL\.txt$")


def libraries() -> list[str]:
    """The game's dependencies and theirs, on every platform."""
    packages = tomllib.loads((data_root() / "uv.lock").read_text(encoding="utf-8"))["package"]
    needs = {each["name"]: [need["name"] for need in each.get("dependencies", ())] for each in packages}
    found = [*needs["hardwired"]]
    for name in found:
        found += [need for need in needs[name] if need not in found]
    return sorted(found)


def licence_of(name: str) -> str:
    files = [path for path in metadata.files(name) or () if _LICENCE.search(path.as_posix())]
    texts = (path.read_text(encoding="utf-8").strip() for path in sorted(files, key=lambda path: len(path.parts)))
    return "\n\n----\n\n".join(dict.fromkeys(texts)) + "\n"


if __name__ == "__main__":
    for library in libraries():
        (FOLDER / f"{library}.txt").write_bytes(licence_of(library).encode())
