"""Missions of the player's own: a random one, a new project, and the table that watches its file."""

from collections.abc import Iterator
from unittest import mock

from game.authoring.generator.layout import Attempt
from game.content.vetting import Progress
from tools.driver import Driver

MISTAKES = '<object id="900" type="wal" x="400" y="400" width="128" height="32"/>'
PART_WAY = Progress(2, Attempt(), (True, True, False, True, False))


def stops(ui: Driver) -> Iterator[str]:
    ui.clicks("mission", "random")
    yield "random-mission"
    # The trial's games would take longer than the rest of the tour.
    with mock.patch(
        "game.ui.modes.skirmish.menus.random_mission.GeneratorTask", return_value=mock.Mock(progress=PART_WAY)
    ):
        ui.click("generate")
    yield "random-mission-trial"
    ui.clicks("no", "no", "make a mission")
    yield "make-your-own"
    ui.clicks("yes", "yes")
    ui.wait_for("WATCH")
    path = ui.scene.listings[ui.scene.index].path
    yield "own-mission"
    ui.click("print")
    yield "print"
    ui.click("no")
    ui.wait_for("WATCH")
    ui.click("pack project")
    yield "pack"
    ui.click("yes")
    ui.wait_for("Your pack is ready")
    yield "packed"
    ui.click("no")
    ui.wait_for("WATCH")
    ui.click("watch map")
    yield "watch"
    ui.clicks("overlay terrain", "overlay sight", "overlay reach")
    ui.click(ui.scene.stage.camera.view.center)
    while not ui.scene.overlays.sight.is_done:
        ui.frame()
    yield "lenses"
    path.write_text(path.read_text().replace("</objectgroup>", f"{MISTAKES}</objectgroup>", 1))
    ui.wait_for("ERROR")
    yield "findings"
    ui.clicks("menu", "leave")
    ui.wait_for("CANNOT BE PLAYED")
    yield "broken-mission"
