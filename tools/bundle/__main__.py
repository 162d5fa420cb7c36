"""Builds one archive of the game that needs nothing installed. docs/bundles.md says what each system needs."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game import __version__
from game.paths import data_root
from tools.bundle import extras
from tools.bundle.pythons import CannotBuild, Python, python_for

MOST_BYTES = 120_000_000
HERE = Path(__file__).parent
_GLIBC = re.compile(rb"\0GLIBC_2\.(\d+)")


def _freeze(python: Python, system: str, work: Path) -> Path:
    """Run PyInstaller. Returns the folder that it made."""
    for name in ("hardwired.spec", "launcher.py"):
        shutil.copy(HERE / name, work)
    extras.write_icons(work)
    python.run("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", "hardwired.spec", cwd=work)
    folder = work / "dist" / "Hardwired"
    if system == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(work / "dist" / "Hardwired.app", folder)
    return folder


def oldest_glibc(folder: Path) -> str:
    """The oldest glibc that has every symbol which the bundle's programs and libraries ask for."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    programs = (data for data in files if data.startswith(b"\x7fELF"))
    return f"2.{max(int(minor) for data in programs for minor in _GLIBC.findall(data))}"


def _archive(folder: Path, system: str, into: Path) -> Path:
    base = into.absolute() / f"hardwired-{__version__}-{system}"
    if system == "macos":
        # An application holds links, which Python's zip files would turn into copies.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{base}.zip"], check=True)
        return Path(f"{base}.zip")
    return Path(shutil.make_archive(str(base), "xztar" if system == "linux" else "zip", folder.parent, folder.name))


def build(system: str, into: Path, work: Path) -> Path:
    python = python_for(system, work)
    python.install(data_root(), "pyinstaller")
    folder = _freeze(python, system, work)
    extras.add_to(folder, system, work, python)
    if system == "linux":
        print(f"It needs glibc {oldest_glibc(folder)} or later.")
    into.mkdir(parents=True, exist_ok=True)
    return _archive(folder, system, into)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description=__doc__)
    parser.add_argument("system", choices=("linux", "windows", "macos"))
    parser.add_argument("folder", type=Path, help="where the archive goes; one of the same name is replaced")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
            archive = build(options.system, options.folder, Path(work))
    except (CannotBuild, subprocess.CalledProcessError) as error:
        print(f"The bundle was not built: {error}", file=sys.stderr)
        return 1
    size = archive.stat().st_size
    print(f"{archive}: {size / 1e6:.0f} MB{', which is over the limit' * (size > MOST_BYTES)}")
    return size > MOST_BYTES


if __name__ == "__main__":
    sys.exit(main())
