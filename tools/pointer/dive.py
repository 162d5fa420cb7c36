"""Gives a dive's commands with a pointer, as a player would."""

from game.engine.machine import Command
from game.rules.dive.ending import Disconnect, JackOut, RunCommand
from game.rules.dive.files import Download
from game.rules.dive.ice import Fight, Race
from game.rules.dive.laying import Lay, ways_to_lay
from game.rules.dive.moving import Crack, Move
from game.rules.dive.programs import Load, Pick, Reroute, RunProgram
from game.rules.dive.start import JackIn
from game.ui.modes.dive.board import cell_id, lean
from game.ui.modes.dive.hud.action_bar import pick_id
from game.ui.modes.dive.hud.program_rail import program_id
from game.ui.modes.dive.scene import DiveScene
from tools.driver import Driver
from tools.pointer.clicks import Clicker, Clicks, Fault

BUTTONS: dict[type[Command], str] = {Crack: "crack", Fight: "fight", Download: "download", Disconnect: "disconnect"}


def rest(ui: Driver) -> None:
    """Wait until the dive asks for something, or is over."""
    for _ in range(400):
        ui.frame(seconds=0.25)
        if not isinstance(ui.scene, DiveScene) or (
            ui.scene.playback.at_rest and not (ui.scene.board.is_turning or ui.scene.board.camera.moving)
        ):
            return
    raise Fault("the dive never came to rest")


def give(ui: Driver, command: Command, clicker: Clicker | None = None) -> None:
    scene, clicks = ui.scene, Clicks(ui, clicker)
    dive, given = scene.playback.dive, len(scene.session.commands)
    match command:
        case JackIn(link, skill):
            if skill:
                clicks.click(f"skill {skill.value}")
            if link != scene.preparation.choice.neural_link:
                clicks.click("neural link")
            clicks.click("jack in")
        case Move(to):
            clicks.click(cell_id(to))
        case Lay(turns):
            way, camera = next(way for way in ways_to_lay(dive) if way.turns == turns), scene.board.camera
            clicks.click(camera.to_screen(way.at) + lean(dive, way) * camera.unit * 0.4)
        case JackOut():
            clicks.click("jack out")
        case RunCommand(key):
            clicks.click(f"command {key}")
        case Race(freeze):
            clicks.click("freeze" if freeze else "race")
        case Load(program):
            clicks.click(f"load {program.value}")
        case Pick(tile):
            clicks.click(pick_id(scene.session.match.prompt.seen, tile))
        case Reroute(to):
            clicks.click(*[program_id(command.program)] * (not scene.board.is_rerouting), cell_id(to))
        case RunProgram():
            clicks.click(program_id(command.program))
        case _:
            clicks.click(BUTTONS[type(command)])
    clicks.agree()
    clicks.expect(scene.session, given, command)
    rest(ui)
