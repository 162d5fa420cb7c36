"""The deep dive: both kinds of run, and a dive from a terminal set down in the first mission's street."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.content.missions import open_mission
from game.engine.machine import Command, Match
from game.rules.contracts.mission import Standing
from game.rules.dive import bots
from game.rules.dive.ending import Aftermath, Disconnect, RunCommand
from game.rules.dive.files import Download
from game.rules.dive.ice import FacingIce, Race
from game.rules.dive.laying import Lay
from game.rules.dive.moving import Move, Navigating
from game.rules.dive.programs import Decoy, Pick, Reroute, Swap
from game.rules.dive.run import HARDENED_RUN, single
from game.rules.dive.start import JackIn
from game.rules.dive.state import dive_in
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.commands import Begin
from game.rules.skirmish.diving.records import CommandKind
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import Operative
from game.rules.skirmish.roster import squad
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session.settings import Speed
from game.translation import tr
from game.ui.modes.dive.board import cell_id
from game.ui.modes.dive.hud.program_rail import program_id
from game.ui.modes.dive.runs import begin
from game.ui.modes.dive.scene import DiveScene
from game.ui.modes.skirmish.launch import launch
from tools.driver import Driver
from tools.tour.table import play_to_the_debrief


def _catch_up(ui: Driver, scene: DiveScene) -> None:
    """Play what is waiting. On a busy machine one update may not have the time for it all."""
    scene.update(9)
    while ui.scene is scene and not scene.playback.at_rest:
        scene.update(9)


def _give(ui: Driver, command: Command) -> None:
    scene = ui.scene
    assert isinstance(scene, DiveScene)
    scene.submit(command)
    _catch_up(ui, scene)


def _play_until(ui: Driver, stop: Callable[[Match], bool]) -> Match:
    scene = ui.scene
    assert isinstance(scene, DiveScene)
    _catch_up(ui, scene)
    while not stop(match := scene.session.match):
        _give(ui, bots.expert(match))
    ui.frame(3, 0.5)
    return match


def _at(kind: type) -> Callable[[Match], bool]:
    return lambda match: isinstance(match.prompt, kind | Aftermath)


def _play_out(ui: Driver) -> None:
    while isinstance(ui.scene, DiveScene):
        _play_until(ui, _at(Aftermath))
        _give(ui, Disconnect())


def _until_it_would(ui: Driver, kind: type[Command]) -> Match:
    """Play on, through as many runs as it takes, until the expert's next order is of that kind."""
    for seed in range(20):
        while isinstance(scene := ui.scene, DiveScene):
            _catch_up(ui, scene)
            if isinstance(command := bots.expert(scene.session.match), kind):
                ui.frame(3, 0.5)
                return scene.session.match
            _give(ui, command)
        ui.app.close(ui.scene)
        ui.app.open(begin(ui.app, HARDENED_RUN, seed))
    raise AssertionError(f"the expert never gave a {kind.__name__}")


def _hardened(ui: Driver) -> Iterator[str]:
    ui.click("start")
    ui.frame(3, 0.5)
    yield "loading"
    _until_it_would(ui, Move)
    ui.hover("cell 1,0")
    yield "first-hint"
    for name, kind in (("turning", Lay), ("swap", Swap), ("peek", Pick), ("file", Download), ("decoy", Decoy)):
        _until_it_would(ui, kind)
        yield name
    jump = bots.expert(_until_it_would(ui, Reroute))
    assert isinstance(jump, Reroute)
    ui.click(program_id(jump.program))
    ui.hover(cell_id(jump.to))
    yield "reroute"
    _until_it_would(ui, Disconnect)
    yield "points"
    _play_out(ui)
    yield "tally"
    ui.click("leave")


def stops(ui: Driver) -> Iterator[str]:
    ui.app.change(speed=Speed.INSTANT)
    ui.click("deep dive")
    yield "menu"
    yield from _hardened(ui)
    ui.click("rules of CLASSIC")
    yield "classic-menu"
    ui.click("start")
    yield "preparation"
    ui.click("jack in")
    _play_out(ui)
    yield "classic-tally"
    ui.app.open(begin(ui.app, replace(single(3), choices=True), 3))
    ui.wait_for("JACK IN")
    ui.click("skill Freeze")
    yield "largest-deck"
    ui.click("jack in")
    _play_until(ui, _at(FacingIce))
    yield "ice"
    _give(ui, Race())
    ui.frame(3, 0.5)
    ui.hover(cell_id(dive_in(_play_until(ui, _at(Navigating)).world).open_exits[0]))
    yield "race"
    _play_until(ui, _at(Aftermath))
    yield "result"
    yield from _terminal(ui)


def _terminal(ui: Driver) -> Iterator[str]:
    table = launch(ui.app, open_mission("data-theft"), DEFAULT_SQUAD, HouseRules(deep_dives=True), seed=5)
    world = table.session.match.world
    splicer = squad(world)[2]
    here = board.position(world, splicer)
    at = Point(here.x, here.y - 900)
    world.spawn(c.Name(tr("Data cache")), c.Position(at), c.Footprint(tuple(circle(at, 400, 8))), c.Terminal(1, 1))
    world.put(splicer, Operative(Standing(noise=2, firewall=1)))
    ui.app.open(table)
    table.submit(Begin())
    ui.wait_for("END PHASE")
    ui.clicks("agent 3", "cyber", "verb Black Hat")
    ui.click(table.stage.screen(at))
    yield "roll-or-dive"
    ui.click("pick Dive")
    ui.wait_for("JACK IN")
    assert isinstance(ui.scene, DiveScene)
    _give(ui, JackIn(True, ui.scene.preparation.choice.skill))
    _play_until(ui, _at(Aftermath))
    _give(ui, RunCommand(CommandKind.SEAL_A_GATE.name))
    yield "commands"
    _give(ui, Disconnect())
    ui.wait_for("LET IT GO")
    yield "aiming"
    ui.click("finish")
    play_to_the_debrief(ui)
    ui.app.change(speed=Speed.FOURFOLD)
    ui.click("watch")
    ui.wait_for("SKIP THE DIVE", "Flipped")
    yield "replay"
