"""What a bundle holds besides the program: its icon, its terms, and on Linux a desktop entry."""

import json
import shutil
from pathlib import Path

from PIL import Image

from game.paths import data_root
from tools.bundle.pythons import Python

ICON = 256


def write_icons(work: Path) -> None:
    with Image.open(next((data_root() / "sprites" / "portraits").glob("ronin.*"))) as portrait:
        icon = portrait.convert("RGBA").crop((0, 0, ICON, ICON))
    for suffix in ("png", "ico", "icns"):
        icon.save(work / f"hardwired.{suffix}")


def _conda_licences(conda: Path, folder: Path) -> None:
    """Copy the licence of each of conda-forge's packages that the bundle has taken a library from."""
    bundled = {path.name.lower() for path in folder.rglob("*") if path.suffix == ".dll" or ".so" in path.suffixes}
    for record in (conda / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        texts = Path(package["extracted_package_dir"]) / "info" / "licenses"
        if texts.is_dir() and bundled & {Path(name).name.lower() for name in package["files"]}:
            shutil.copytree(texts, folder / "licences" / package["name"], dirs_exist_ok=True)


def add_to(folder: Path, system: str, work: Path, python: Python) -> None:
    root = data_root()
    for name in ("LICENSE", "NOTICE"):
        shutil.copy(root / name, folder / f"{name}.txt")
    shutil.copy(root / "docs" / "credits.md", folder / "CREDITS.md")
    shutil.copytree(root / "licences", folder / "licences")
    for licence in (root / "fonts").glob("OFL-*.txt"):
        shutil.copy(licence, folder / "licences")
    if python.conda:
        _conda_licences(python.conda, folder)
    if system == "linux":
        here = Path(__file__).parent
        for path in (work / "hardwired.png", here / "hardwired.desktop", here / "add-to-menu.sh"):
            shutil.copy(path, folder)
