"""Writes maps/hardwired.tiled-project, for editing the shipped maps in Tiled with the format's classes declared."""

from game.authoring.project import project_json
from game.authoring.project.launcher import DIRECT_COMMAND
from game.paths import data_root

if __name__ == "__main__":
    path = data_root() / "maps" / "hardwired.tiled-project"
    path.write_text(project_json(DIRECT_COMMAND), encoding="utf-8")
    print(path)
