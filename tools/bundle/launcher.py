"""What a bundle's programs run."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # A program with no console has no streams, and printing to them would fail.
    if sys.stdout is None:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    multiprocessing.freeze_support()
    from game.cli.main import main

    sys.exit(main())
