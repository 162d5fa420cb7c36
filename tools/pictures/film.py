"""The README's animation: a few of the expert's orders, given with the pointer."""

from pathlib import Path

import pygame
from PIL import Image, ImageDraw
from pygame import Vector2 as V
from pygame.typing import Point

from game.engine.machine import Command
from game.rules.skirmish import board
from game.rules.skirmish.ai import expert
from game.rules.skirmish.commands import Throw
from game.rules.skirmish.roster import enemies
from game.session.session import Session
from tools.driver import FRAME, Driver
from tools.pictures.staging import open_at, screenshot
from tools.pointer.skirmish import Player
from tools.tour.views import settle

MISSION, SEED = "all-in-your-head", 12
CROWD = 3
"""The film begins with the first grenade that catches so many."""
SHOWN = 2
"""The orders in it."""
SIZE = (1280, 720)
ZOOM_NOTCHES = 1
FRAME_MS = 70
GLIDE_FRAMES = 5
READING_FRAMES = 24
"""How long the pointer rests on the table, so that a card can be read."""
QUALITY = 72
MOST_BYTES = 3_000_000
ARROW = ((0, 0), (0, 21), (5, 16), (9, 24), (13, 22), (9, 15), (16, 15))


class Film(Driver):
    """A driver whose pointer travels as a person's does, and which keeps each frame once it `is_rolling`."""

    is_rolling = False

    def __init__(self) -> None:
        super().__init__(SIZE)
        self.frames: list[Image.Image] = []

    def frame(self, count: int = 1, seconds: float = FRAME) -> None:
        if not (self.is_rolling and seconds):
            super().frame(count, seconds)
            return
        for _ in range(count):
            super().frame(1, FRAME_MS / 1000)
            picture, tip = screenshot(self), self.app.devices.mouse.pixel
            # The system draws the mouse's arrow, so the game's picture has none.
            ImageDraw.Draw(picture).polygon([(tip.x + x, tip.y + y) for x, y in ARROW], "white", "black")
            self.frames.append(picture)

    def _glide(self, target: str | Point) -> None:
        start = V(self.app.devices.mouse.pixel)
        end = V(self.pixel(self.place_of(target) if isinstance(target, str) else target))
        for step in range(1, GLIDE_FRAMES + 1) if start != end else ():
            self.post(pygame.MOUSEMOTION, pos=tuple(start.smoothstep(end, step / GLIDE_FRAMES)))
            self.frame()

    def hover(self, target: str | Point) -> tuple[int, ...]:
        self._glide(target)
        self.frame(READING_FRAMES)
        return super().hover(target)

    def click(self, target: str | Point, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        self._glide(target)
        super().click(target, button, times)


def _is_thrown_at_a_crowd(order: Command, session: Session) -> bool:
    return isinstance(order, Throw) and len(order.hits(session.match.world)) >= CROWD


def mission(path: Path) -> None:
    ui = Film()
    # WebP stores only what changes between frames, and rain or a shake changes everything.
    ui.app.change(idle_motion=False, shake=False)
    order = open_at(ui, MISSION, SEED, expert.choose, _is_thrown_at_a_crowd)
    player = Player(ui)
    world, actor = player.match.world, order.actor
    player.select(actor)
    ui.frame(4, 0.5)
    ui.wheel(player.screen(board.position(world, actor)), ZOOM_NOTCHES)
    ui.scene.frame_on(actor)
    ui.frame(4, 0.5)
    nearest = min(enemies(world, actor), key=lambda enemy: board.gap(world, actor, enemy))
    ui.hover(player.screen(board.position(world, nearest)))
    settle(ui)
    ui.is_rolling = True
    ui.frame(READING_FRAMES)
    for _ in range(SHOWN):
        player.perform(expert.choose(player.match))
    ui.app.window.destroy()
    first, *rest = ui.frames
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, quality=QUALITY, method=3, kmax=0)
    if path.stat().st_size > MOST_BYTES:
        raise SystemExit(f"{path} is over {MOST_BYTES:,} bytes: film fewer orders, or lower the quality")
