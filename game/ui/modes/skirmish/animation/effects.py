"""Short animations. Each function returns an effect for the stage to play."""

import math
import random
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect
from pygame import Vector2 as V

from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.geometry.shapes import Point
from game.ui.input import seat_marks
from game.ui.modes.skirmish.drawing.stage import Effect, Stage
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.terrain.scaling import Cutout
from game.ui.render.theme import GOLD, GOOD, INK, MUTED, RAISED, RED, TEXT, fade

# Inches up the screen from a base.
CHEST = 0.75
HEAD = 1.7

Dice = Callable[[Canvas, V, float], None]
"""Draws them from the first one's place, with that share of the tumble still to go."""


def _ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def roll_card(
    stage: Stage,
    at: Point,
    count: int,
    colour: str,
    words: tuple[str, str],
    ink: str,
    seconds: tuple[float, float],
    dice: Dice,
) -> Effect:
    """`words` and `seconds` are for the tumble and for after it. Only then is the verdict shown, in `ink`."""

    def draw(g: Canvas, share: float) -> None:
        rolling = max(1 - share * sum(seconds) / seconds[0], 0)
        box = FRect(0, 0, 46 * count + round(max(g.width(each, 17, "head") for each in words)) + 30, 52)
        box.midbottom = stage.screen(at, HEAD) - (0, 22)
        box.clamp_ip(stage.camera.view)
        with g.faded((1 - share) * sum(seconds) * 5):
            g.panel(box, fade(INK, 0.92), colour if rolling else ink, 8, 1.6)
            dice(g, V(box.x + 30, box.centery), rolling)
            g.text(words[not rolling], (box.x + 14 + 46 * count, box.centery), 17, TEXT if rolling else ink, "head")

    return Effect(sum(seconds), draw, slot=("dice", at))


def dice(
    stage: Stage, at: Point, sides: int, faces: Sequence[int], needs: int, colour: str, label: str, tumble: float
) -> Effect:
    def draw(g: Canvas, first: V, rolling: float) -> None:
        for k, face in enumerate(faces):
            spot = first + (46 * k, -abs(math.sin(rolling * 7 + k)) * 22 * rolling)
            shown = (face + round(rolling * 9) * 3) % sides + 1 if rolling else face
            lit, turn = rolling or face >= needs, round(rolling * 12) * 30 * (-1) ** k
            g.die(sides, spot, 19, colour if lit else RAISED, INK if lit else MUTED, shown, turn)

    verdict, ink = ("PASS", GOOD) if max(faces) >= needs else ("FAIL", RED)
    return roll_card(
        stage, at, len(faces), colour, (f"{label} · {needs}+", f"{label} · {verdict}"), ink, (tumble, 1), draw
    )


def words(stage: Stage, at: Point, text: str, colour: str) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded((1 - share) * 4):
            g.tag(text.upper(), stage.screen(at) + (0, 14 - 46 * _ease_out(share)), colour, 17, solid=True)

    return Effect(1.3, draw, slot=("words", at))


def banner(stage: Stage, title: str, caption: str, colour: str, life: float = 1.1) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        box = FRect(0, 0, max(g.width(title, 46, "head"), g.width(caption, 22)) // 1 + 120, 104)
        box.center = stage.camera.view.centerx - 90 * (1 - _ease_out(share * 5)), stage.camera.view.top + 130
        with g.faded(min(share * 8, (1 - share) * 5)):
            g.panel(box, fade(INK, 0.94), colour, 20, 2.5)
            g.text(title, (box.centerx, box.y + 38), 46, colour, "head", "center")
            g.text(caption, (box.centerx, box.y + 80), 22, TEXT, anchor="center")

    return Effect(life, draw, slot="banner")


def pulse(stage: Stage, at: Point, colour: str, reach: float = 1.1) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded(1 - share):
            g.glow(stage.screen(at, 0.3), stage.camera.inch * reach, fade(colour, 0.8))
            for lag in (0, 0.25):
                g.ring(stage.screen(at), stage.camera.inch * (0.5 + reach * _ease_out(share - lag) / 2), colour, 5)

    return Effect(0.6, draw)


def sparks(stage: Stage, at: Point, colour: str, reach: float = 0.9, count: int = 14) -> Effect:
    chance = random.Random(str(at))
    rays = [V(chance.uniform(0.4, 1) * reach, 0).rotate(chance.uniform(0, 360)) for _ in range(count)]

    def draw(g: Canvas, share: float) -> None:
        centre, inch = stage.screen(at, CHEST / 2), stage.camera.inch
        with g.faded(1 - share):
            g.glow(centre, inch * reach, fade(colour, 0.9))
            for ray in rays:
                g.line([centre + ray * inch * _ease_out(share - lag) for lag in (0.18, 0)], colour, 4)

    return Effect(0.5, draw, shake=0.07 * reach)


def tracer(stage: Stage, start: Point, end: Point, hit: bool, colour: str) -> Effect:
    """A burst of three rounds. A miss goes wide, and on past the target."""

    def draw(g: Canvas, share: float) -> None:
        a, b, inch = stage.screen(start, CHEST), stage.screen(end, CHEST), stage.camera.inch
        heading = (b - a).normalize() if a != b else V(1, 0)
        a, b = a + heading * inch * 0.55, b if hit else b + (heading * 1.6 + heading.rotate(90) * 0.8) * inch
        if stage.settings.flashing and share < 0.6 and int(share * 12) % 2 == 0:
            g.glow(a, inch * 0.55, GOLD)
        for lag in (0, 0.2, 0.4):
            if 0 < (head := (share - lag) * 2.2) < 1.25:
                streak = [a.lerp(b, min(max(head - 0.25, 0), 1)), a.lerp(b, min(head, 1))]
                g.line(streak, colour, 5)
                g.line(streak, TEXT, 2)

    return Effect(0.34, draw)


def slash(stage: Stage, at: Point, colour: str) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        inch = stage.camera.inch
        for side, lag in ((1, 0), (-1, 0.25)):
            if share > lag:
                head, tail = (_ease_out((share - lag - trail) * 2) * 80 for trail in (0, 0.25))
                sweep = shapes.arc((-0.9 * inch, 0.9 * inch), 1.3 * inch, -85 + tail, -85 + head, 8)
                stroke = [stage.screen(at, CHEST) + (point.x * side, point.y) for point in sweep]
                g.line(stroke, colour, 8 * (1 - share) + 2)
                g.line(stroke, TEXT, 2)

    return Effect(0.4, draw)


def lob(stage: Stage, start: Point, end: Point, colour: str) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        ground = stage.screen(start).lerp(stage.screen(end), share)
        height = (CHEST * (1 - share) + 7 * share * (1 - share)) * stage.camera.inch
        g.disc(ground, 7, fade(INK, 0.5))
        g.disc(ground - (0, height), 9, INK, colour, 3)

    return Effect(0.45, draw)


def burst(stage: Stage, at: Point, colour: str) -> list[Effect]:
    reach = BLAST_RADIUS / INCH

    def draw(g: Canvas, share: float) -> None:
        with g.faded(1 - share):
            g.glow(stage.screen(at), reach * stage.camera.inch * 1.3, colour)
            if stage.settings.flashing:
                g.glow(stage.screen(at), reach * stage.camera.inch * 0.7, TEXT)
            g.ring(stage.screen(at), reach * stage.camera.inch * _ease_out(share * 2), colour, 12)

    return [Effect(0.8, draw), sparks(stage, at, colour, reach, 40)]


def signal(stage: Stage, start: Point, end: Point, colour: str) -> Effect:
    """A crackling line from a hacker to a system."""

    def draw(g: Canvas, share: float) -> None:
        a, b = stage.screen(start, CHEST), stage.screen(end, CHEST / 2)
        chance = random.Random(int(share * 10) * stage.settings.flashing)
        kinks = [a.lerp(b, k / 12) + (chance.uniform(-9, 9), chance.uniform(-9, 9)) for k in range(1, 12)]
        with g.faded(2 - 2 * share):
            g.line([a, *kinks, b], colour, 4)
            g.line([a, *kinks, b], TEXT, 1.5)

    return Effect(0.5, draw)


def leave(stage: Stage, at: Point, body: Cutout, topples: bool) -> Effect:
    """A casualty is tipped over and taken away; a model that gets out is simply lifted off."""
    pivot = body.offset + V(body.picture.size) / 2

    def draw(g: Canvas, share: float) -> None:
        angle = 80 * min(share * 2.5, 1) ** 2 * topples
        picture = pygame.transform.rotozoom(body.picture, -angle, 1)
        with g.faded((1 - share) * 2.5):
            g.stamp(picture, stage.screen(at, 0 if topples else share), pivot.rotate(angle) - V(picture.size) / 2)

    return Effect(0.9, draw)


def set_down(stage: Stage, at: Point, body: Cutout, life: float) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded(share * 3):
            g.stamp(body.picture, stage.screen(at, 1.5 * (1 - _ease_out(share))), body.offset)

    return Effect(life, draw)


def ping(stage: Stage, at: Point, seat: int) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded((1 - share) * 3):
            g.ring(stage.screen(at), 16 + 50 * _ease_out(share * 3 % 1), seat_marks.COLOURS[seat], 4)
            seat_marks.mark(g, seat, stage.screen(at), 15)

    return Effect(2, draw, slot=("ping", seat))
