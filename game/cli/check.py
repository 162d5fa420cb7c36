"""`hardwired check`"""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from game.authoring.unit_files import UnitError, UnitLibrary
from game.cli.main import BAD_FILE, Failure
from game.content import missions
from game.content.library import Findings, find, find_save, modes
from game.session import saves
from game.session.store import StoreError
from game.tiled.load import orientation_of
from game.tiled.model import MapError, printable


def findings_of(name_or_path: str) -> Findings:
    path = Path(name_or_path)
    if path.suffix.lower() == ".toml" and os.path.isfile(path):
        try:
            UnitLibrary(path.parent).read(path)
        except UnitError as error:
            return Findings((str(error).removeprefix(f"{path.name}: "),))
        return Findings()
    # Asking every mode whether it claims a file means importing them all, which takes longer than the check.
    if path.suffix.lower() in missions.SUFFIXES and os.path.isfile(path) and orientation_of(path) != "hexagonal":
        return missions.check(path)
    try:
        listing = find(name_or_path)
    except MapError as error:
        return Findings(error.findings)
    return modes()[listing.mode].check(listing.path) if listing.path else Findings()


def report(name: str, found: Findings) -> str:
    kinds = (("error", found.errors), ("warning", found.warnings))
    lines = [f"{name}: {kind}: {text}" for kind, texts in kinds for text in texts]
    counts = [f"{len(texts)} {kind}{'s' * (len(texts) > 1)}" for kind, texts in kinds if texts]
    lines.append(f"{name}: {', '.join(counts if found.errors else ['ready to play', *counts])}")
    return "\n".join(map(printable, lines))


def check_save(path: Path) -> tuple[Findings, dict[str, object]]:
    """What is wrong with a save, and its further keys for the JSON."""
    from game.content.skirmish import next_order_turn

    try:
        save, notice, _ = saves.load(path)
    except StoreError as error:
        return Findings((str(error).removeprefix(f"{path}: "),)), {}
    facts: dict[str, object] = {"mode": (save.outer or save).label.mode}
    if save.label.mode == "skirmish":
        facts["turn"] = next_order_turn(save)
    return Findings(warnings=(notice.removeprefix(f"{path}: "),) * bool(notice)), facts


def run(options: Namespace) -> None:
    checked = [
        (name, *(check_save(path) if (path := find_save(name)) else (findings_of(name), {})))
        for name in options.files
    ]
    if options.json:
        print(
            json.dumps(
                [{"file": name, "errors": f.errors, "warnings": f.warnings, **more} for name, f, more in checked]
            )
        )
    else:
        print("\n".join(report(name, found) for name, found, _ in checked))
    if bad := [name for name, found, _ in checked if found.errors]:
        sys.stdout.flush()
        raise Failure(f"{printable(', '.join(bad))} cannot be played", BAD_FILE)
