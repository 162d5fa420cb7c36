"""The skirmish: each state of the pointer, on a firefight staged in the first mission's street."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pygame import Vector2 as V

from game.content.missions import open_mission
from game.engine.machine import Command, Roll
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import naive
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import drone_of, squad
from game.rules.skirmish.terms import Body, Cap, HardPoint, Item, Protocol, Side
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, Fitting, Squad, rival, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper
from game.session.seating import Player, Seating
from game.session.settings import Speed
from game.ui.kit.camera import USUAL
from game.ui.modes.skirmish.launch import launch
from game.ui.modes.skirmish.states.hsec_phase import Watching
from tools.driver import Driver

_PILOT = replace(
    DEFAULT_SQUAD.recruits[2], items=(), drone=Fitting((HardPoint.GUN, HardPoint.MAGIC_BAG), (Item.MED_KIT,))
)
SQUAD = Squad("Tour", (*DEFAULT_SQUAD.recruits[:2], _PILOT, DEFAULT_SQUAD.recruits[3]))
OTHER_SETS = ("ward-nine", "deep-water")
"""Missions that show the lab and the docks."""
AGENTS = ((15, 17), (19.5, 13.6), (12.5, 18.4), (16.6, 13))
TROOPERS = (
    (1, Body.HUMAN, 20.53, 13.6),
    (2, Body.HUMAN, 23.6, 15.4),
    (1, Body.HUMAN, 27, 13),
    (2, Body.DRONE, 28.4, 11.8),
    (2, Body.HUMAN, 29, 13.8),
    (3, Body.CYBORG, 19.6, 9.4),
)


def _at(x: float, y: float) -> Point:
    return point((x * INCH, y * INCH))


def _set_down(world: World, model: int, x: float, y: float) -> int:
    world.put(model, c.Position(board.free_ground(world, _at(x, y), model) or _at(x, y)))
    return model


def _pass(scene: Any, command: Command) -> None:
    """Give the order with dice that pass, out of sight."""
    match = scene.session.match
    match.submit(command)
    while not match.prompt:
        match.advance(top.dice() if isinstance(top := match.stack[-1], Roll) else None)
    scene.playback.cut()
    scene.ask_again()


def deploy(ui: Driver, rules: HouseRules, mission: str = "data-theft") -> None:
    ui.app.change(speed=Speed.INSTANT)
    ui.app.open(launch(ui.app, open_mission(mission), SQUAD, rules, seed=3))
    ui.wait_for("BEGIN")


def point_at(ui: Driver, where: int | tuple[float, float]) -> V:
    """Hover on a model or a spot, with the middle of the street in view."""
    stage = ui.scene.stage
    stage.camera.glide(9)
    stage.camera.centre = V(20.5, 14)
    ui.hover(at := V(stage.screen(board.position(stage.world, where) if isinstance(where, int) else _at(*where))))
    return at


def stage_a_fight(ui: Driver) -> list[int]:
    """Returns the troopers."""
    scene, world = ui.scene, ui.scene.session.match.world
    *_, sawbones = (_set_down(world, a, *at) for a, at in zip(squad(world), AGENTS, strict=True))
    troopers = [_set_down(world, spawn_trooper(world, tier, body), x, y) for tier, body, x, y in TROOPERS]
    _set_down(world, spawn_agent(world, rival(Protocol.RAZOR), Side.HSEC), 25, 11)
    world.spawn(c.Smoke(_at(10.5, 13), 2))
    world.put(sawbones, c.Wounds(4, 1))
    scene.submit(do.Begin())
    ui.wait_for("END PHASE")
    return troopers


def stops(ui: Driver) -> Iterator[str]:
    for mission in OTHER_SETS:
        deploy(ui, HouseRules(), mission)
        yield mission
        ui.app.close(ui.scene)
    deploy(ui, HouseRules())
    scene, stage, world = ui.scene, ui.scene.stage, ui.scene.session.match.world
    ui.hover(stage.screen(_at(10, 34.5)))
    yield "deployment"
    troopers, (ronin, _, splicer, sawbones) = stage_a_fight(ui), squad(world)
    point_at(ui, (18, 18))
    yield "move"
    point_at(ui, (27, 20))
    yield "route"
    point_at(ui, troopers[1])
    yield "shot"
    point_at(ui, sawbones)
    yield "details"
    ui.click("agent 2")
    point_at(ui, troopers[0])
    yield "melee"
    ui.clicks("agent 3", "cyber", f"verb {Cap.HIJACK}")
    point_at(ui, troopers[5])
    yield "hack"
    ui.click("agent 1")
    ui.click("threats")
    point_at(ui, (13, 15.5))
    yield "threats"
    ui.key("home")
    ui.hover("agent 1")
    yield "whole-table"
    ui.click("combat")
    yield "whole-table-caps"
    ui.click("combat")
    ui.key("home")
    ui.click("briefing")
    yield "briefing"
    ui.click("no")
    ui.clicks("threats", "shoot")
    yield "targets"
    ui.clicks("shoot", "hint")
    yield "hint"
    ui.click("support")
    yield "caps"
    ui.clicks("gear", f"verb {Item.FRAG}")
    point_at(ui, (28, 13))
    yield "blast-template"
    ui.clicks("combat", f"verb {Cap.NANO_SHIELD}")
    point_at(ui, (18, 16))
    yield "shield"
    ui.key("escape")
    ui.hover("melee")
    yield "greyed"
    ui.wheel(stage.screen(board.position(world, troopers[0])), 9)
    yield "closest-zoom"
    stage.camera.ppi = round(USUAL * ui.app.gui.scale)
    _pass(scene, do.SquadLink(ronin, 10, sawbones))
    ui.wait_for("Take no action")
    yield "squad-link"
    ui.click("finish")
    ui.wait_for("END PHASE")
    _pass(scene, do.StartCap(ronin, 8, Cap.OVERWATCH))
    drone = drone_of(world, splicer) or 0
    _pass(scene, do.Pilot(splicer, 8, drone))
    _pass(scene, do.OrderDrone(splicer, 6, drone))
    ui.wait_for("END ORDER")
    point_at(ui, (17, 19))
    yield "drone-control"
    ui.click("finish")
    ui.wait_for("END PHASE")
    _pass(scene, do.Hack(splicer, 10, Cap.HIJACK, _set_down(world, troopers[3], 17.5, 19.5)))
    ui.wait_for("yours to command")
    yield "hijacked"
    ui.click("finish")
    ui.wait_for("END PHASE")
    ui.click("finish")
    yield "dice-unspent"
    ui.click("yes")
    ui.wait_for("HOLD")
    yield "overwatch"
    yield from _to_the_end(ui)


def _to_the_end(ui: Driver) -> Iterator[str]:
    scene = ui.scene
    scene.session.match.world.drop(squad(scene.stage.world)[0], c.Watching)
    ui.app.change(speed=Speed.NORMAL)
    ui.click("finish")
    ui.wait_for("SHOOT · PASS")
    yield "hsec-phase"
    ui.app.change(speed=Speed.INSTANT)
    ui.wait_for("END PHASE")
    ui.hover([control.id for control in ui.app.gui.controls if control.id.startswith("log ")][-1])
    yield "log"
    ui.click("tall log")
    ui.hover("luck")
    yield "tall-log"
    ui.click("tall log")
    computer, scene.session.computer = scene.session.computer, {}
    scene.session.seating = Seating((Player(False, (0, 1, 2, 3)), Player()), hsec=(1,))
    scene.submit(do.EndPhase())
    ui.wait_for("ACCEPT")
    yield "running-hsec"
    scene.session.computer = computer
    play_to_the_debrief(ui)
    yield "debrief"
    ui.clicks("watch", "timeline")
    yield "replay"


def play_to_the_debrief(ui: Driver) -> None:
    scene = ui.scene
    while not scene.session.match.over:
        scene.session.submit(naive.choose(scene.session.match)) if scene.session.waiting else scene.session.step()
    scene.playback.cut()
    scene.state = Watching(scene)
    ui.wait_for("PLAY AGAIN")
