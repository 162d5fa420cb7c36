"""The pictures of the walk-through and of the balance report."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

from game.authoring import project
from game.cli.main import main
from game.content.library import find
from game.paths import user_root
from game.ui.authoring.watch import watched
from tools.driver import Driver
from tools.pictures.staging import JPEG_QUALITY, SIZE, photographed

AIMLESS_OBJECTIVE = '<object id="900" template="../templates/objectives/extract.tx" x="1750" y="1250"/>'
HEAT_MAP_GAMES = 50
TILED_SCREEN = "2100x1000"
TILED_SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
TILED_SECONDS = 15
"""Time for Tiled to open the project and draw it. It gives no sign of having done so."""


def _new_project() -> Path:
    return project.write(user_root() / "heist")


@contextmanager
def _running(*command: str, **environment: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def tiled(path: Path) -> None:
    """Tiled itself, on a display of its own and with none of the user's settings."""
    if not (shutil.which("tiled") and shutil.which("Xvfb")):
        raise SystemExit(f"{path.name} needs tiled and Xvfb on the PATH")
    settings = user_root() / "mapeditor.org" / "tiled.conf"
    settings.parent.mkdir()
    settings.write_text(TILED_SETTINGS, encoding="utf-8")
    with _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{TILED_SCREEN}x24") as server:
        assert server.stdout
        display, home = f":{server.stdout.readline().strip()}", str(user_root())
        command = "tiled", "-qwindowgeometry", f"{TILED_SCREEN}+0+0", "--new-instance", str(_new_project())
        with _running(*command, DISPLAY=display, QT_QPA_PLATFORM="xcb", XDG_CONFIG_HOME=home, XDG_DATA_HOME=home):
            time.sleep(TILED_SECONDS)
            ImageGrab.grab(xdisplay=display).quantize().save(path, optimize=True)


def _watch_the_starter(ui: Driver) -> Path:
    starter = _new_project().parent / project.STARTER
    ui.app.open(watched(ui.app, find(str(starter)), seed=1))
    ui.wait_for("BEGIN")
    return starter


def watch(path: Path) -> None:
    with photographed(path) as ui:
        _watch_the_starter(ui)


def findings(path: Path) -> None:
    """An objective that does not yet name its target."""
    with photographed(path) as ui:
        starter = _watch_the_starter(ui)
        before, end, after = starter.read_text(encoding="utf-8").rpartition("</objectgroup>")
        starter.write_text(before + AIMLESS_OBJECTIVE + end + after, encoding="utf-8")
        ui.wait_for("ERROR")


def sight(path: Path) -> None:
    with photographed(path) as ui:
        _watch_the_starter(ui)
        camera = ui.scene.stage.camera
        ui.click("overlay sight")
        ui.click(camera.to_screen((16, 22)))
        while not ui.scene.overlays.sight.is_done:
            ui.frame()
        ui.hover(camera.to_screen((24.3, 14.5)))


def heat_map(path: Path) -> None:
    drawn = user_root() / "heat.png"
    options = "--bot", "expert", "--games", str(HEAT_MAP_GAMES), "--jobs", "1", "--heat-map", str(drawn)
    if status := main(["simulate", "ward-nine", *options]):
        raise SystemExit(status)
    with Image.open(drawn) as picture:
        picture.thumbnail(SIZE)
        picture.convert("RGB").save(path, quality=JPEG_QUALITY, optimize=True)
