"""A new Tiled project: the game's tilesets, its classes, templates and brushes, and maps to start from."""

import json
import os
from pathlib import Path

from game.authoring.project import brushes, classes, launcher, starter, templates, tilesets
from game.authoring.project.xml import PIXELS, serialize
from game.paths import data_root

STARTER = "missions/starter.tmx"
STARTER_BATTLE = "battles/starter.tmx"
README = """\
A HARDWIRED project for Tiled 1.8 or later (https://www.mapeditor.org).

1. Open {name}.tiled-project in Tiled. It starts at missions/starter.tmx.
2. Press F5 to play it. The table is laid again each time that you save. F6 lists what is wrong with it.
3. Drag props and markers onto the map from templates/ in the Project panel. Or draw any shape, and give it a
   Class (in Tiled 1.8, a Type) such as wall, hard_cover or light_cover: the game supplies the art.
4. For the open war, start from battles/starter.tmx, and paint its hexes.

F5 and F6 run `hardwired play --watch` and `hardwired check`. If they do nothing, as on another computer, run those
in a terminal, or make any new project on that computer once, which tells them where the game is.

To see your maps in the game's lists, keep this folder in the game's own "missions" folder. In the game, Mission >
Make your own shows where that is.

To share it, put your name in pack.toml, and run `hardwired pack` or choose Packs on the game's title screen.
"""
DETAILS = """\
# What players see of your pack. A later pack with the same title and author updates this one.
title = {title}
author = ""
version = ""
about = ""
"""


class NotWritten(Exception):
    """The message names the cause."""


def write(folder: Path) -> Path:
    """Returns the project's own file. It never overwrites anything."""
    name = Path(os.path.abspath(folder)).name or "hardwired"
    files = _files(name)
    if taken := next((path for path in files if os.path.lexists(folder / path)), None):
        raise NotWritten(f"{folder / taken} is there already, so nothing was written; choose a new folder")
    try:
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
    except OSError as error:
        raise NotWritten(f"cannot write {error.filename or folder}: {error.strerror}") from error
    launcher.write_launcher()
    return folder / f"{name}.tiled-project"


def _files(name: str) -> dict[str, bytes]:
    """Every file of the project, by its path in it."""
    sets, images = tilesets.shipped()
    brushes.add_pavement(sets["ground"])
    sets["brushes"], images[brushes.SHEET] = brushes.tileset(), (data_root() / brushes.SHEET).read_bytes()
    trees = {f"tilesets/{each}.tsx": tree for each, tree in sets.items()}
    trees |= {f"templates/{each}.tx": tree for each, tree in templates.everything(sets).items()}
    trees |= {
        STARTER: starter.mission(sets),
        STARTER_BATTLE: starter.battle(),
        classes.OBJECT_TYPES: classes.object_types(),
    }
    texts = {
        f"{name}.tiled-project": project_json(),
        f"{name}.tiled-session": json.dumps(_session(name), indent=4) + "\n",
        "README.txt": README.format(name=name),
        "pack.toml": DETAILS.format(title=json.dumps(name[:60], ensure_ascii=False)),
        launcher.SCRIPT: launcher.SCRIPT_TEXT,
    }
    found = {path: serialize(tree) for path, tree in trees.items()}
    return found | images | {path: text.encode(errors="replace") for path, text in texts.items()}


def _session(name: str) -> dict[str, object]:
    """The Tiled session that opens the starter map.

    Without one, Tiled 1.8 ignores a project that is named on its command line.
    """
    middle = starter.SIDE * PIXELS / 2
    return {
        "project": f"{name}.tiled-project",
        "activeFile": STARTER,
        "openFiles": [STARTER],
        "expandedProjectPaths": [".", "missions", "templates"],
        "fileStates": {STARTER: {"scale": 0.33, "selectedLayer": 2, "viewCenter": {"x": middle, "y": middle}}},
    }


def _project(program: str, arguments: str) -> dict[str, object]:
    commands = [
        {
            "name": label,
            "command": program,
            "arguments": f"{arguments} {words} %mapfile",
            "shortcut": key,
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
            "workingDirectory": "%projectpath",
        }
        for label, words, key in (("Play in HARDWIRED", "play --watch", "F5"), ("Check the map", "check", "F6"))
    ]
    return {
        "automappingRulesFile": "",
        "commands": commands,
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": classes.OBJECT_TYPES,
        "propertyTypes": classes.property_types(),
    }


def project_json(command: tuple[str, str] = launcher.COMMAND) -> str:
    """The text of a Tiled project that declares the map format's classes."""
    return json.dumps(_project(*command), indent=4) + "\n"
