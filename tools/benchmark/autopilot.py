"""The frames of a whole mission that is handed to the expert, at six times the speed."""

from collections.abc import Iterator

from game.content.missions import open_mission
from game.rules.skirmish.commands import Begin
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import squad
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.ui.modes.skirmish.launch import launch
from tools.benchmark.player import Player
from tools.benchmark.timing import Result


def measure() -> Iterator[Result]:
    ui = Player()
    ui.app.open(launch(ui.app, open_mission("all-in-your-head"), DEFAULT_SQUAD, HouseRules(), seed=1))
    scene, times = ui.scene, []
    ui.wait_for("BEGIN")
    ui.think()
    for agent in squad(scene.stage.world):
        scene.hand_over(agent)
    scene.submit(Begin())
    while not scene.session.match.over:
        times.append(ui.timed_frame(0.1))
    yield Result("Longest frame of a mission handed to the expert, autosaves and all", max(times), "ms", 50)
    ui.app.window.destroy()
