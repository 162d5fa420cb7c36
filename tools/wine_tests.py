"""Runs the tests on Windows' Python under Wine: `uv run python -m tools.wine_tests [PYTEST'S ARGUMENTS]`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from game.paths import data_root
from tools.bundle.pythons import CannotBuild, under_wine


def main() -> int:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        try:
            python = under_wine(Path(work))
            python.install(data_root(), with_dev=True)
            # The tests start the game as a process, from other folders.
            python.environment["PYTHONPATH"] = f"Z:{data_root()}".replace("/", "\\")
            python.run("-m", "pytest", "-p", "no:cacheprovider", *sys.argv[1:], cwd=data_root())
        except (CannotBuild, subprocess.CalledProcessError) as error:
            print(f"The tests did not pass: {error}", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
