"""Declares the map format's classes in the repository's own Tiled project. Run it when the format changes."""

import json

from game.authoring.project.classes import property_types
from game.paths import data_root


def main() -> None:
    path = data_root() / "maps" / "hardwired.tiled-project"
    project = json.loads(path.read_text()) | {"propertyTypes": ["@"]}
    # A line a type, so that a change reads as one.
    rows = ",\n        ".join(map(json.dumps, property_types()))
    path.write_text(json.dumps(project, indent=4).replace('"@"', rows) + "\n")


if __name__ == "__main__":
    main()
