"""Frames that answer the pointer with a path, an odds card or a template, on the table with 40 models."""

import math
from collections.abc import Iterator

import pygame
from pygame import Vector2 as V

from game.rules.skirmish import board
from game.rules.skirmish.roster import enemies
from game.rules.skirmish.terms import Item
from tools.benchmark.player import Player, spread
from tools.benchmark.timing import Result


def measure() -> Iterator[Result]:
    ui = Player()
    scene = ui.open_crowded_table()
    stage, world, picks = scene.stage, scene.stage.world, []
    for k in range(24):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            ui.post(kind, key=pygame.K_TAB, mod=0, unicode="\t", scancode=pygame.KSCAN_TAB)
        picks.append(ui.timed_frame())
        ui.frame(8 + k % 2)
    yield Result("Selecting an agent, slowest of 24", max(picks), "ms", 50)
    here = board.position(world, scene.state.selected)
    foes = [board.position(world, foe) for foe in enemies(world, scene.state.selected)]
    foes = [at for at in foes if stage.camera.view.collidepoint(stage.screen(at))]

    def sweep(k: int) -> None:
        ui.move_mouse(stage.screen(here) + V(150 + 90 * math.sin(k / 9), 0).rotate(3.1 * k))

    yield from spread("Pointer to path and the view from there", ui.series(sweep), None, 16)
    times = ui.series(lambda k: ui.move_mouse(stage.screen(foes[k // 3 % len(foes)])))
    yield from spread("Pointer to odds card", times, None, 16)
    scene.state.choose(Item.FRAG)
    yield from spread("Pointer to blast template", ui.series(sweep), None, 16)
    ui.app.window.destroy()
