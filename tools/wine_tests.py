"""Runs the tests on Windows' Python under Wine. Any other arguments go to pytest."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from game.paths import data_root
from tools.bundle.pythons import CannotBuild, under_wine, windows_path


def run_tests(work: Path, arguments: list[str]) -> None:
    python = under_wine(work)
    python.install(data_root(), with_dev=True)
    # The tests start the game as a process, from other folders.
    python.environment["PYTHONPATH"] = windows_path(data_root())
    python.environment["PYTHONPYCACHEPREFIX"] = windows_path(work / "bytecode")
    # Wine 8's XInput has a thread that can outlive the library, and so crash a process as it exits.
    python.environment["WINEDLLOVERRIDES"] += ";xinput1_4,xinput1_3,xinput9_1_0="
    python.run("-m", "pytest", "-o", f"cache_dir={windows_path(work / 'pytest')}", *arguments, cwd=data_root())


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wine_tests", description=__doc__, allow_abbrev=False)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep Python and Wine here, for the next run")
    options, arguments = parser.parse_known_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        work = (options.keep or Path(temporary)).absolute()
        work.mkdir(parents=True, exist_ok=True)
        try:
            run_tests(work, arguments)
        except (CannotBuild, subprocess.CalledProcessError) as error:
            print(f"The tests did not pass: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
