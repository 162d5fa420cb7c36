"""What makes a hit felt: the figures' own jolts, muzzle light, sparks off cover, a dud, and the pause on a kill."""

import math
import random

import pygame
from pygame import Vector2 as V

from game.rules.skirmish.components import Base
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, point
from game.ui.kit.effects import CHEST, ease_out
from game.ui.kit.stage_components import Effect, Motion
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.canvas import Canvas
from game.ui.render.terrain.scaling import Cutout
from game.ui.render.theme import BLAST, GOLD, INK, MUTED, SMOKE, TEXT, fade

KILL_PAUSE = 0.22
# Inches toward the other model, and seconds.
RECOIL = -0.22, 0.2
LUNGE = 0.45, 0.24
FLINCH = -0.3, 0.2


def _heading(start: Point, end: Point) -> V:
    return (V(end) - start).normalize() if start != end else V(1, 0)


def _rock(stage: TableStage, model: int, offsets: list[V], seconds: float, hop: float = 0) -> None:
    """Move the figure by each of so many inches from its place, and back. It keeps its facing."""
    if (placement := stage.placement(model)) and stage.world.has(model, Base):
        path = [placement.rest, *(point((by * INCH + placement.rest)[:]) for by in offsets), placement.rest]
        stage.move(model, Motion(path, seconds, hop, keeps_heading=True))


def jolt(stage: TableStage, model: int, other: Point, kind: tuple[float, float]) -> None:
    """Have the figure recoil, lunge or flinch."""
    if at := stage.where(model):
        _rock(stage, model, [_heading(at, other) * kind[0]], kind[1])


def stumble(stage: TableStage, model: int, toward: Point) -> None:
    """Have the figure start off, totter from side to side, and end where it began."""
    if at := stage.where(model):
        ahead = _heading(at, toward)
        _rock(stage, model, [ahead * 0.5, ahead.rotate(40) * 0.4, ahead.rotate(-45) * 0.3], 0.45, 0.1)


def dust(stage: TableStage, at: Point) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        inch = stage.camera.unit
        with g.faded(1 - share):
            for turn in range(10, 360, 60):
                puff = V(inch * (0.4 + 0.45 * ease_out(share)), 0).rotate(turn)
                g.glow(stage.screen(at) + (puff.x, puff.y * 0.7), inch * 0.4, fade(SMOKE, 0.8))

    return Effect(0.55, draw)


def muzzle_light(stage: TableStage, start: Point, end: Point) -> Effect:
    """A gun's flame, and its light on the ground. With flashes off there is one soft glow, and no flicker."""
    heading = _heading(start, end)

    def draw(g: Canvas, share: float) -> None:
        inch, flashes = stage.camera.unit, stage.settings.flashing
        is_lit = flashes and int(share * 5) % 2 == 0
        with g.faded((1 if is_lit else 0.4) * (1 - share) if flashes else 0.35 * math.sin(math.pi * share)):
            g.glow(stage.screen(start) + heading * inch * 0.9, inch * 2.1, fade(BLAST, 0.8))
        if is_lit:
            flame = [V(0, 0), V(0.2, -0.2), V(0.3, -0.08), V(0.95, 0), V(0.3, 0.08), V(0.2, 0.2)]
            turn = round(heading.angle / 15) * 15
            muzzle = stage.screen(start, CHEST) + heading * inch * 0.45
            g.shape([corner.rotate(turn) * inch for corner in flame], muzzle, TEXT, GOLD, 2)

    return Effect(0.26, draw)


def ricochet(stage: TableStage, start: Point, cover: Point) -> Effect:
    """Sparks that fly back off cover, once the rounds have got there."""
    chance, back = random.Random(str((start, cover))), _heading(cover, start)
    rays = [back.rotate(chance.uniform(-80, 80)) * chance.uniform(0.6, 1.5) for _ in range(11)]

    def draw(g: Canvas, share: float) -> None:
        if (share := (share - 0.2) / 0.8) <= 0:
            return
        at, inch = stage.screen(cover, CHEST / 2), stage.camera.unit
        with g.faded(1.3 - share):
            g.glow(at, inch * 0.6, fade(GOLD, 0.9))
            for ray in rays:
                ages = (max(share - 0.2, 0), share)
                g.line([at + (ray * ease_out(age) + (0, 0.5 * age * age)) * inch for age in ages], GOLD, 3)

    return Effect(0.6, draw)


def dud(stage: TableStage, start: Point, end: Point, colour: str) -> Effect:
    """A grenade that bounces on, lower each time, and lies there with a wisp of smoke."""
    heading = _heading(start, end).rotate(25)

    def draw(g: Canvas, share: float) -> None:
        inch, rolling = stage.camera.unit, min(share / 0.6, 1)
        ground = stage.screen(end) + heading * inch * 1.3 * ease_out(rolling)
        height = abs(math.sin(rolling**1.4 * 3 * math.pi)) * (1 - rolling) * inch * 1.1
        with g.faded((1 - share) * 5):
            g.disc(ground, 7, fade(INK, 0.5))
            g.disc(ground - (0, height), 9, INK, colour if rolling < 1 else MUTED, 3)
            if rolling == 1:
                g.glow(ground - (0, (share - 0.5) * 1.8 * inch), inch * 0.4, fade(SMOKE, 0.8))

    return Effect(1.1, draw)


def kill_pause(stage: TableStage, at: Point, body: Cutout, colour: str) -> Effect:
    """The instant of a kill, held: a ring closes on the figure, which turns white unless flashes are off."""
    white = body.picture.copy()
    white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)

    def draw(g: Canvas, share: float) -> None:
        if stage.settings.flashing:
            with g.faded(1.4 - share):
                g.stamp(white, stage.screen(at), body.offset)
        g.ring(stage.screen(at, CHEST / 2), stage.stature * (2.2 - 1.2 * ease_out(share)), colour, 4)

    return Effect(KILL_PAUSE, draw, shake=0.12)
