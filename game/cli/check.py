"""`hardwired check`"""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.main import BAD_FILE, Failure
from game.content.checking import files_to_check, findings_of
from game.content.library import Findings, find_save, listings
from game.content.packs.archive import unpacked
from game.content.packs.details import PackError
from game.session import saves
from game.session.store import StoreError
from game.tiled.model import printable

Row = tuple[str, Findings, dict[str, object]]
"""A file's name, its findings, and its further keys for the JSON."""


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


def check_folder(name: str, folder: Path) -> list[Row]:
    """A row for each file in a project. `name` stands for the folder."""
    rows: list[Row] = [
        (str(name / path.relative_to(folder)), findings_of(str(path)), {}) for path in files_to_check(folder)
    ]
    return rows or [(name, Findings(("the folder holds no mission, battle, book, unit or campaign",)), {})]


def check(name: str) -> list[Row]:
    if save := find_save(name):
        return [(name, *check_save(save))]
    path = Path(name)
    # A folder with no content does not hide what is listed under its name, such as `campaign`.
    if name and os.path.isdir(path) and (files_to_check(path) or all(each.name != name for each in listings())):
        return check_folder(name, Path(os.path.abspath(path)))
    if path.suffix.lower() == ".zip":
        try:
            with unpacked(path) as project:
                return check_folder(name, project)
        except PackError as error:
            return [(name, Findings((str(error),)), {})]
    return [(name, findings_of(name), {})]


def run(options: Namespace) -> None:
    checked = [row for name in options.files for row in check(name)]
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
