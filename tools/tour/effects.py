"""Each effect of the skirmish, staged with set dice and photographed as a strip of frames."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import pygame
from pygame import Vector2 as V

from game.authoring.unit_files import shipped_units
from game.engine.machine import Command, Event, Roll
from game.rules.skirmish import board
from game.rules.skirmish import commands as do
from game.rules.skirmish import components as c
from game.rules.skirmish import events as e
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Fate, Item, Status, Task
from game.session.settings import Speed
from game.ui.render.theme import INK
from tools.driver import Driver
from tools.tour.table import deploy, stage_a_fight

ACROSS = 4
DOWN = 3


def _film(ui: Driver, middle: V | None, seconds: float) -> None:
    """Let that long play, and have the next photograph be of its frames. With a `middle` they are close-ups."""
    gui, stage, count = ui.app.gui, ui.scene.stage, ACROSS * DOWN
    sheet, size = gui.surface.copy(), V(gui.surface.size).elementwise() // V(ACROSS, DOWN)
    sheet.fill(INK)
    for k in range(count):
        ui.frame(2, seconds / count / 2)
        box = gui.pixel_rect(stage.camera.view)
        if middle is not None:
            box = pygame.Rect(stage.screen(middle) * gui.scale - size / 2, size).clamp(box)
        frame = pygame.transform.smoothscale(gui.surface.subsurface(box), box.fit((0, 0), size - V(4)).size)
        sheet.blit(frame, size.elementwise() * V(k % ACROSS, k // ACROSS))
    ui.photograph = sheet


def _rolling(ui: Driver, command: Command, *passes: bool) -> None:
    """Give the order, with rolls that pass or fail in that order, and play up to the end of the first."""
    scene, left = ui.scene, list(passes)
    match, session = scene.session.match, scene.session

    def step() -> list[Event]:
        top = match.stack[-1]
        faces = tuple(die if left[0] else 1 for die in top.dice()) if isinstance(top, Roll) else None
        del left[: bool(faces)]
        events: list[Event] = session._stepped(match.advance(faces))
        return events

    scene.playback.step = step
    scene.submit(command)
    while not isinstance(scene.playback.event, e.Tested):
        ui.frame(seconds=0.02)
    ui.frame(seconds=0.25)
    ui.frame(seconds=0.25)


def stops(ui: Driver) -> Iterator[str]:
    deploy(ui, HouseRules())
    scene, world = ui.scene, ui.scene.session.match.world
    troopers, (ronin, razor, splicer, sawbones) = stage_a_fight(ui), squad(world)
    ui.app.change(speed=Speed.NORMAL, idle_motion=False)

    def at(*models: int) -> V:
        return sum((V(board.position(world, model)) for model in models), V()) / len(models)

    def show(*events: Event) -> None:
        scene.session.events += events
        scene.playback.take(list(events))
        scene.ask_again()

    def boss_arrives() -> None:
        about = shipped_units().unit("juggernaut").trooper.about
        world.put(troopers[5], replace(world.get(troopers[5], c.Trooper), boss=True, about=about))
        show(e.Arrived(world.all(c.AccessPoint)[0][0], (troopers[5],)))

    def job_done() -> None:
        entity, step = world.all(c.Objective)[0]
        world.put(entity, replace(step, status=Status.MET))
        show(e.ObjectiveChanged(entity, Status.MET))

    crowd, step = board.position(world, troopers[2]), board.position(world, splicer)
    scenes: list[tuple[str, Callable[[], object], V | None, float]] = [
        ("lunge-and-kill", lambda: _rolling(ui, do.MeleeAttack(razor, 10, troopers[0]), True, False), at(razor), 2),
        (
            "recoil-and-muzzle",
            lambda: _rolling(ui, do.RangedAttack(sawbones, 8, troopers[1]), False),
            at(sawbones, troopers[1]),
            0.7,
        ),
        ("dud", lambda: _rolling(ui, do.Throw(sawbones, 6, Item.FLASH_BANG, crowd), False), V(crowd), 1.7),
        ("stumble", lambda: _rolling(ui, do.Move(splicer, 6, step._replace(y=step.y + 2000)), False), V(step), 0.8),
        ("scorch", lambda: _rolling(ui, do.Throw(ronin, 10, Item.FRAG, crowd), True, *[False] * 4), V(crowd), 6),
        ("sparks", lambda: show(e.Attacked(ronin, sawbones, Task.RANGED, False)), at(ronin, sawbones), 0.6),
        ("flinch", lambda: show(e.Wounded(sawbones, 2, troopers[5])), at(sawbones), 0.6),
        ("alarm", lambda: show(e.AccessRolled((1, 3))), None, 2),
        ("boss", boss_arrives, None, 3.4),
        ("last-objective", job_done, None, 2.6),
        ("fall", lambda: show(e.Removed(razor, Fate.DOWN, troopers[1])), None, 3.2),
    ]
    for name, begin, middle, seconds in scenes:
        begin()
        _film(ui, middle, seconds)
        yield name
        ui.wait_for("END PHASE")
        ui.frame(12, 0.25)
