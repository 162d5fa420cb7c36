"""What is drawn for a moment over the board. Places are spots, in radii, so that they keep up with the view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect
from pygame import Vector2 as V

from game.rules.war.units.stats import Piece
from game.ui.modes.war.drawing.looks import SQUASH
from game.ui.modes.war.drawing.stage import Effect, Stage
from game.ui.render.gui import Gui
from game.ui.render.theme import BLAST, GOLD, GOOD, INK, MUTED, SHOT, SMOKE, TEXT, fade

CHEST = V(0, -0.6)
TUMBLE = 0.3
"""Seconds before a die lands."""


@dataclass(frozen=True)
class Die:
    sides: int
    face: int
    colour: str
    bonus: int | None = None


def words(stage: Stage, spot: V, text: str, colour: str, size: float = 20) -> Effect:
    def draw(g: Gui, t: float) -> None:
        with g.faded(4 - 4 * t):
            g.tag(text, stage.view.screen(spot + (0, -0.9)) - (0, 34 * t**0.5), colour, size, solid=size > 20)

    return Effect(1.2, draw)


def roll(
    stage: Stage, spot: V, title: str, dice: Sequence[Die], verdict: str, good: bool, seconds: float
) -> Effect:
    """Dice that tumble and land, and only then say what they mean."""

    def draw(g: Gui, t: float) -> None:
        landed, steps = t * seconds > TUMBLE, [46 if die.bonus is None else 124 for die in dice]
        width = max(sum(steps) + g.width(verdict, 22, "head") + 34, g.width(title, 16, "head") + 24)
        box = FRect(0, 0, round(width), 76)
        box.midbottom = stage.view.screen(spot + (0, -1.45))
        box.clamp_ip(stage.view.rect)
        g.panel(box, fade(INK, 0.94), (GOOD if good else SHOT) if landed else MUTED, 8, 2)
        g.text(title, (box.x + 12, box.y + 16), 16, MUTED, "head")
        for k, die in enumerate(dice):
            at, frame = V(box.x + 32 + sum(steps[:k]), box.y + 50), int(t * seconds * 24)
            face = die.face if landed else (frame * 7 + k * 3) % die.sides + 1
            g.die(die.sides, at, 18, die.colour, face=face, turn=0 if landed else frame % 6 * 60 + 20)
            if die.bonus is not None:
                g.text(f"{die.bonus:+}" + f" = {die.face + die.bonus}" * landed, at + (24, 0), 20, TEXT, "bold")
        if landed:
            g.text(verdict, (box.right - 12, box.y + 50), 22, GOOD if good else SHOT, "head", "midright")

    return Effect(seconds, draw)


def walk(stage: Stage, unit: int, path: Sequence[V], seconds: float, leap: bool) -> Effect:
    def step(t: float) -> None:
        leg, share = divmod(min(t, 0.999) * (len(path) - 1), 1)
        start, end = path[int(leg)], path[int(leg) + 1]
        stage.turn(unit, start, end)
        stage.walking[unit] = start.lerp(end, share), math.sin(share * math.pi) * (1.4 if leap else 0.07)

    return Effect(seconds, step=step)


def tracers(stage: Stage, start: V, end: V, colour: str, rounds: int, width: float) -> Effect:
    def draw(g: Gui, t: float) -> None:
        a, b = stage.view.screen(start + CHEST), stage.view.screen(end + CHEST)
        a, share = a.move_towards(b, stage.view.radius * 0.6), t * rounds % 1
        g.glow(a, 34, fade(colour, 0.9))
        g.line([a.lerp(b, max(share - 0.35, 0)), a.lerp(b, min(share + 0.15, 1))], colour, width)
        g.line([a.lerp(b, max(share - 0.15, 0)), a.lerp(b, min(share + 0.15, 1))], TEXT, width / 2)

    return Effect(0.3, draw)


def beam(stage: Stage, start: V, end: V, colour: str) -> Effect:
    def draw(g: Gui, t: float) -> None:
        a, b = stage.view.screen(start + CHEST), stage.view.screen(end + CHEST)
        g.line([a, b], colour, 2 + 10 * math.sin(t * math.pi))
        g.line([a, b], TEXT, 1 + 4 * math.sin(t * math.pi))
        g.glow(b, 60, fade(colour, 0.9))

    return Effect(0.3, draw)


def flames(stage: Stage, start: V, end: V) -> Effect:
    def draw(g: Gui, t: float) -> None:
        for k in range(10):
            share = min(t * 1.6, 1) * (k + 2) / 11
            at = stage.view.screen(start.lerp(end, share) + CHEST) + (0, 8 * math.sin(k * 2 + t * 20))
            g.glow(at, 24 + 5 * k, BLAST if k % 3 else GOLD)

    return Effect(0.4, draw)


def shell(stage: Stage, start: V, end: V, rise: float) -> Effect:
    def draw(g: Gui, t: float) -> None:
        for k in range(7, -1, -1):
            share = max(t - k * 0.025, 0)
            at = stage.view.screen(start.lerp(end, share) + CHEST - (0, rise * math.sin(share * math.pi)))
            g.glow(at, 16 if k else 26, fade(SMOKE, 0.5) if k else GOLD)
        g.disc(at, 5, TEXT)

    return Effect(0.3 + 0.06 * rise, draw)


def slash(stage: Stage, start: V, end: V, colour: str) -> Effect:
    def draw(g: Gui, t: float) -> None:
        at, way = stage.view.screen(start.lerp(end, 0.45) + CHEST), (end - start).normalize()
        sweep = [at + way.rotate(-70 + 140 * t - 9 * k) * stage.view.radius * 0.75 for k in range(7)]
        g.line(sweep, colour, 7)
        g.line(sweep[:4], TEXT, 3)

    return Effect(0.25, draw)


def burst(stage: Stage, spot: V, size: float, colour: str = BLAST) -> Effect:
    """`size` is in radii."""

    def draw(g: Gui, t: float) -> None:
        at, reach = stage.view.screen(spot), stage.view.radius * size
        with g.faded(1.6 - 1.6 * t):
            g.glow(at, reach * 1.2, colour)
            g.glow(at, reach * 0.6, GOLD)
            for k in range(14):
                way = V(reach * (0.6 + k % 3 * 0.2), 0).rotate(k * 137)
                way.y *= SQUASH
                g.line([at + way * t**0.5 * 0.75, at + way * t**0.5], GOLD if k % 2 else colour, 4)

    return Effect(0.25 + 0.15 * size, draw)


def steam(stage: Stage, spot: V, colour: str = SMOKE) -> Effect:
    def draw(g: Gui, t: float) -> None:
        with g.faded(1.5 - 1.5 * t):
            for k in range(7):
                g.glow(stage.view.screen(spot + CHEST + V(0, -t * 1.1).rotate(k * 24 - 72)), 40, fade(colour, 0.7))

    return Effect(0.9, draw)


def ping(stage: Stage, spot: V, colour: str) -> Effect:
    def draw(g: Gui, t: float) -> None:
        reach = stage.view.radius * (0.4 + 1.6 * t)
        ring = [V(reach, 0).rotate(angle) for angle in range(0, 361, 15)]
        g.line([stage.view.screen(spot) + (p.x, p.y * SQUASH) for p in ring], colour, 7 * (1 - t))

    return Effect(0.6, draw)


def vanish(stage: Stage, unit: Piece, routed: bool) -> Effect:
    def draw(g: Gui, t: float) -> None:
        away = V(1 if stage.view.spot(unit.tile).x > stage.view.extent.centerx else -1, 0) * t * routed
        with g.faded(1 - t):
            stage.draw_unit(g, unit, stage.view.spot(unit.tile) + away, -0.25 * t * (not routed))

    return Effect(0.7, draw)


def banner(stage: Stage, title: str, note: str, colour: str, seconds: float) -> Effect:
    def draw(g: Gui, t: float) -> None:
        box = FRect(0, 0, round(max(g.width(title, 40, "head"), g.width(note, 22)) + 120), 104)
        box.center = stage.view.rect.centerx, stage.view.rect.y + 130
        with g.faded(min(t, 1 - t) * 7):
            g.panel(box, fade(INK, 0.94), colour, 16, 2.5)
            g.text(title, (box.centerx, box.y + 38), 40, colour, "head", "center")
            g.text(note, (box.centerx, box.y + 78), 22, TEXT, anchor="center")

    return Effect(seconds, draw)
