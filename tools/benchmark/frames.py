"""Frames at 1920 × 1080, with 40 models on the first mission's table."""

import math
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import pygame
from pygame import Vector2 as V

from game.content.missions import open_mission
from game.content.war import listings as battles
from game.content.war import open_battlefield, usual_terms
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish.components import Position, Wounds
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import enemies, squad
from game.rules.skirmish.terms import Body, Item
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.rules.skirmish.units.troopers import spawn_trooper
from game.rules.war.terms import General
from game.ui.main_loop import FRAME_RATE
from game.ui.modes.skirmish.launch import launch
from game.ui.modes.skirmish.states.hsec_phase import Watching
from game.ui.modes.war import launch as war
from tools.benchmark.timing import Result, milliseconds, percentile
from tools.driver import Driver

MODELS = 40
FRAMES = 300
MIDDLE = V(1120, 500)
_clock = pygame.Clock()


def _crowded_table(ui: Driver) -> Any:
    ui.app.open(launch(ui.app, open_mission("data-theft"), DEFAULT_SQUAD, HouseRules(), seed=1))
    scene, world, chance = ui.scene, ui.scene.session.match.world, random.Random(1)
    for k, agent in enumerate(team := squad(world)):
        world.put(agent, Position(board.free_ground(world, Point(16_000 + 1300 * k, 23_000), agent) or Point(0, 0)))
    for k in range(MODELS - len(team)):
        at = board.free_ground(world, Point(chance.randrange(5000, 31_000), chance.randrange(11_000, 27_000)))
        world.put(spawn_trooper(world, 1 + k % 3, list(Body)[k // 3 % 3]), Position(at or Point(0, 0)))
    scene.submit(do.Begin())
    ui.wait_for("END PHASE")
    # A player looks at the table for a while before doing anything, and the game uses that time.
    ui.frame(600)
    return scene


def _frame(ui: Driver, seconds: float = 1 / FRAME_RATE) -> float:
    """Time one frame at the game's own pace, since a bot thinks between frames."""
    _clock.tick(FRAME_RATE)
    return milliseconds(lambda: ui.app.frame(seconds))


def _series(ui: Driver, before: Callable[[int], object], count: int = FRAMES) -> list[float]:
    times = []
    for k in range(count):
        before(k)
        times.append(_frame(ui))
    return times


def _spread(what: str, times: list[float], median: float | None, p99: float) -> Iterator[Result]:
    yield Result(f"{what}, median", percentile(times, 0.5), "ms", median)
    yield Result(f"{what}, p99", percentile(times, 0.99), "ms", p99)


def _camera(ui: Driver, what: str) -> Iterator[Result]:
    ui.post(pygame.MOUSEBUTTONDOWN, pos=MIDDLE[:], button=pygame.BUTTON_LEFT)
    ui.frame()
    times = _series(
        ui, lambda k: ui.post(pygame.MOUSEMOTION, pos=(MIDDLE + V(330, 0).rotate(2.4 * k) - (330, 0))[:])
    )
    yield from _spread(f"{what} while panning", times, 8, 16)
    ui.post(pygame.MOUSEBUTTONUP, pos=MIDDLE[:], button=pygame.BUTTON_LEFT)
    ui.frame(2)

    def turn_wheel(k: int) -> None:
        """Turn the wheel ten notches a second, in and out."""
        if k % 6 == 0:
            ui.post(pygame.MOUSEWHEEL, y=1 if (k // 6 + 3) // 6 % 2 else -1)

    yield from _spread(f"{what} while zooming", _series(ui, turn_wheel, 288), 8, 16)
    ui.post(pygame.MOUSEWHEEL, y=1)
    times = [_frame(ui)]
    while ui.app.gui.moving:
        times.append(_frame(ui))
    yield Result("From one more notch to a sharp picture", sum(max(ms, 1000 / FRAME_RATE) for ms in times), "ms")
    yield Result("The longest frame of those, in which nothing moves", max(times), "ms")


def _pointer(ui: Driver, scene: Any) -> Iterator[Result]:
    stage, world = scene.stage, scene.stage.world
    picks = []
    for k in range(24):
        ui.post(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)
        picks.append(_frame(ui))
        ui.frame(8 + k % 2)
    yield Result("Selecting an agent, slowest of 24", max(picks), "ms", 50)
    here = board.position(world, scene.state.selected)
    foes = [board.position(world, foe) for foe in enemies(world, scene.state.selected)]
    foes = [at for at in foes if stage.camera.view.collidepoint(stage.screen(at))]

    def sweep(k: int) -> None:
        ui.post(pygame.MOUSEMOTION, pos=(stage.screen(here) + V(150 + 90 * math.sin(k / 9), 0).rotate(3.1 * k))[:])

    yield from _spread("Pointer to path and the view from there", _series(ui, sweep), None, 16)
    times = _series(ui, lambda k: ui.post(pygame.MOUSEMOTION, pos=stage.screen(foes[k // 3 % len(foes)])[:]))
    yield from _spread("Pointer to odds card", times, None, 16)
    scene.state.choose(Item.FRAG)
    yield from _spread("Pointer to blast template", _series(ui, sweep), None, 16)
    scene.state.back()


def _play(ui: Driver, scene: Any) -> Iterator[Result]:
    def until_asked() -> list[float]:
        times = [_frame(ui)]
        while ui.scene is scene and isinstance(scene.state, Watching):
            times.append(_frame(ui))
        return times

    world = scene.session.match.world
    for agent in squad(world):
        # So that all of them are there to be shot at for the whole phase.
        world.put(agent, Wounds(4))
    ui.hover((100, 900))
    scene.submit(do.EndPhase())
    times = until_asked()
    yield from _spread("A frame while animating an H-SEC Phase", times, 8, 16)
    yield Result("Longest frame in an H-SEC Phase of 36 models", max(times), "ms", 50)
    ui.app.close(scene)
    ui.app.open(launch(ui.app, open_mission("all-in-your-head"), DEFAULT_SQUAD, HouseRules(), seed=1))
    scene = ui.scene
    ui.wait_for("BEGIN")
    ui.frame(300)
    for agent in squad(scene.stage.world):
        scene.hand_over(agent)
    scene.submit(do.Begin())
    times = []
    while not scene.session.match.over:
        times.append(_frame(ui, 0.1))
    yield Result("Longest frame of a mission handed to the expert, autosaves and all", max(times), "ms", 50)


def _battle(ui: Driver) -> Iterator[Result]:
    field = open_battlefield(next(listing.path for listing in battles() if listing.path))
    ui.app.open(war.launch(ui.app, usual_terms(field), seed=1))
    ui.wait_for("BEGIN")
    ui.wheel(MIDDLE, 2)
    ui.frame(300)
    yield from _camera(ui, "A battle's frame")
    ui.app.close(ui.scene)
    ui.app.open(war.launch(ui.app, replace(usual_terms(field), generals=(General.EXPERT,) * 2), seed=1))
    ui.frame(5)
    scene, times = ui.scene, []
    while not scene.session.match.over:
        times.append(_frame(ui, 0.1))
    yield from _spread("A frame of a battle between two hard bots, at six times the speed", times, 8, 16)
    yield Result("Longest frame of that battle", max(times), "ms", 50)


def _idle(ui: Driver) -> Iterator[Result]:
    for what, kind in (("An idle window", pygame.NOEVENT), ("A minimised window", pygame.WINDOWMINIMIZED)):
        if kind:
            ui.post(kind)
        # Long enough for the rain to stop, and for the pictures that are prepared while idle.
        ui.frame(400, seconds=1)
        clock, used, began = pygame.Clock(), time.process_time(), time.perf_counter()
        while time.perf_counter() < began + 4:
            ui.app.turn(clock)
        yield Result(what, 100 * (time.process_time() - used) / (time.perf_counter() - began), "% of a core")
    ui.post(pygame.WINDOWRESTORED)
    ui.frame()


def measure() -> Iterator[Result]:
    ui = Driver((1920, 1080), paced=True)
    scene = _crowded_table(ui)
    yield from _pointer(ui, scene)
    yield from _camera(ui, "A frame")
    yield from _idle(ui)
    yield from _play(ui, scene)
    yield from _battle(ui)
    ui.app.window.destroy()
