"""A window that is worked at a player's pace, with the events that SDL sends for a real mouse and keyboard."""

import os
import random
import time
from collections.abc import Callable, Iterator
from typing import Any

import pygame
from pygame import Vector2 as V
from pygame.typing import Point as Place

from game.content.missions import open_mission
from game.rules.skirmish import board
from game.rules.skirmish.commands import Begin
from game.rules.skirmish.components import Position
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Body
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.rules.skirmish.units.troopers import spawn_trooper
from game.ui.main_loop import FRAME_RATE
from game.ui.modes.skirmish.launch import launch
from tools.benchmark.timing import Result, milliseconds, percentile
from tools.driver import Driver

FULL_HD = 1920, 1080
ULTRA_HD = 3840, 2160
MODELS = 40
FRAMES = 300
MIDDLE = V(1120, 500)
"""Of the table's view, in design units."""
REPORTS = 8
"""Of a moving mouse in one frame, at 500 a second."""


class Player(Driver):
    def __init__(self, size: tuple[int, int] = FULL_HD, *, music: bool = False) -> None:
        super().__init__(size, music=music, paced=True)
        self._clock, self._at, self._is_pressed = pygame.Clock(), V(), False
        if hasattr(os, "SCHED_RR") and os.sched_getscheduler(0) == os.SCHED_RR:
            # A thread that wakes takes the core from a busy one, but not under `chrt` if they are of one rank.
            rank = self.app.gui.scheduler.in_background(lambda: os.sched_getparam(0).sched_priority).result()
            os.sched_setparam(0, os.sched_param(rank + 1))

    def timed_frame(self, seconds: float = 1 / FRAME_RATE) -> float:
        """Milliseconds for one frame and its tasks. It keeps the game's pace, since bots think between frames."""
        self._clock.tick(FRAME_RATE)
        return milliseconds(lambda: self.app.frame(seconds))

    def series(self, before: Callable[[int], object], count: int = FRAMES) -> list[float]:
        times = []
        for k in range(count):
            before(k)
            times.append(self.timed_frame())
        return times

    def wait(self, seconds: float) -> None:
        self.series(lambda _: None, round(seconds * FRAME_RATE))

    def think(self) -> None:
        """Look at the screen until the game has prepared all that it prepares while a player thinks."""
        self.frame(10)
        while self.app.gui.moving or self.app.gui.scheduler.tasks:
            # Few frames are drawn meanwhile, which would only make the benchmark longer.
            until = time.perf_counter() + 0.1
            for task, _ in self.app.gui.scheduler.tasks:
                while not task.is_done and time.perf_counter() < until:
                    task.step()
            self.frame()

    def move_mouse(self, to: Place) -> None:
        start = self._at
        for k in range(REPORTS):
            before, self._at = self._at, round(start.lerp(self.pixel(to), (k + 1) / REPORTS))
            if self._at != before:
                rel, buttons = (self._at - before)[:], (int(self._is_pressed), 0, 0)
                self._mouse_event(pygame.MOUSEMOTION, rel=tuple(map(int, rel)), buttons=buttons)

    def hold_button(self, is_pressed: bool) -> None:
        self._is_pressed, kind = is_pressed, pygame.MOUSEBUTTONDOWN if is_pressed else pygame.MOUSEBUTTONUP
        self._mouse_event(kind, button=pygame.BUTTON_LEFT, clicks=1)

    def turn_wheel(self, way: int) -> None:
        """Turn it by a notch. SDL reports that as a button's press and release too."""
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse_event(kind, button=pygame.BUTTON_WHEELUP if way > 0 else pygame.BUTTON_WHEELDOWN, clicks=1)
        self._mouse_event(pygame.MOUSEWHEEL, x=0, y=way, precise_x=0.0, precise_y=float(way), flipped=False)

    def _mouse_event(self, kind: int, **details: Any) -> None:
        self.post(kind, pos=(int(self._at.x), int(self._at.y)), touch=False, window=self.app.window, **details)

    def pan(self) -> list[float]:
        """Drag the view round a circle. Returns each frame's milliseconds."""
        self.move_mouse(MIDDLE)
        self.hold_button(True)
        self.frame()
        times = self.series(lambda k: self.move_mouse(MIDDLE + V(330, 0).rotate(2.4 * k) - (330, 0)))
        self.hold_button(False)
        self.frame(2)
        return times

    def zoom(self) -> list[float]:
        """Turn the wheel ten notches a second, in and out. Returns each frame's milliseconds."""

        def turn(k: int) -> None:
            if k % 6 == 0:
                self.turn_wheel(1 if (k // 6 + 3) // 6 % 2 else -1)

        return self.series(turn, 288)

    def open_crowded_table(self) -> Any:
        """Begin the first mission with 40 models on its table. Returns the scene."""
        self.app.open(launch(self.app, open_mission("data-theft"), DEFAULT_SQUAD, HouseRules(), seed=1))
        scene, world, chance = self.scene, self.scene.session.match.world, random.Random(1)
        for k, agent in enumerate(team := squad(world)):
            at = board.free_ground(world, Point(16_000 + 1300 * k, 23_000), agent)
            world.put(agent, Position(at or Point(0, 0)))
        for k in range(MODELS - len(team)):
            at = board.free_ground(world, Point(chance.randrange(5000, 31_000), chance.randrange(11_000, 27_000)))
            world.put(spawn_trooper(world, 1 + k % 3, list(Body)[k // 3 % 3]), Position(at or Point(0, 0)))
        scene.submit(Begin())
        self.wait_for("END PHASE")
        self.think()
        return scene


def spread(what: str, times: list[float], median: float | None, p99: float | None) -> Iterator[Result]:
    yield Result(f"{what}, median", percentile(times, 0.5), "ms", median)
    yield Result(f"{what}, p99", percentile(times, 0.99), "ms", p99)
