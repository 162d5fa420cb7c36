"""The short animations that every mode shares. Each function returns an effect for a stage to play."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V
from pygame.typing import Point

from game.ui.kit.placing import free_place
from game.ui.kit.stage import Stage
from game.ui.kit.stage_components import Effect
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.theme import GOLD, INK, MUTED, RAISED, TEXT, fade

# Camera units up the screen from a base.
CHEST = 0.75
HEAD = 1.7
RISE = 22
"""Design units that a word drifts up."""


class Die(NamedTuple):
    """One die of a roll. One that is not `lit` turns grey as it lands, and a `bonus` is added to it on screen."""

    sides: int
    face: int
    colour: str
    lit: bool = True
    bonus: int | None = None


def ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


class Place:
    """Where an effect's label goes. It keeps off other labels as it first appears, and then stays put."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._shift = stage, V()

    def of(self, effect: Effect, wanted: FRect) -> FRect:
        stage, view = self._stage, self._stage.camera.view
        if effect.box is None:
            others = [other.box for other in stage.effects if other.box]
            places = (free_place(wanted, clear + others, view, 160) for clear in stage.kept_clear())
            found = next(filter(None, places), None)
            self._shift = V(found.topleft) - wanted.clamp(view).topleft if found else V()
        effect.box = wanted.clamp(view).move(self._shift).clamp(view)
        return effect.box


def roll(
    stage: Stage,
    at: Point,
    dice: Sequence[Die],
    title: str,
    verdict: str,
    ink: str,
    seconds: tuple[float, float],
    needs: str = "",
) -> Effect:
    """Dice that tumble and land, for so many `seconds` each. Only once they land does `verdict` replace `needs`."""
    steps = [46 if die.bonus is None else 124 for die in dice]
    before, after = (" · ".join(filter(None, (title, end))).upper() for end in (needs, verdict))

    def draw(g: Canvas, share: float) -> None:
        rolling = max(1 - share * sum(seconds) / seconds[0], 0)
        box = FRect(0, 0, sum(steps) + round(max(g.width(each, 17, "head") for each in (before, after))) + 30, 52)
        box.midbottom = stage.screen(at, HEAD) - (0, 22)
        box = place.of(effect, box)
        with g.faded((1 - share) * sum(seconds) * 5):
            g.panel(box, fade(INK, 0.92), dice[0].colour if rolling else ink, 8, 1.6)
            for k, die in enumerate(dice):
                spot = V(box.x + 30 + sum(steps[:k]), box.centery)
                face = (die.face + round(rolling * 9) * 3) % die.sides + 1 if rolling else die.face
                lit, turn = rolling or die.lit, round(rolling * 12) * 30 * (-1) ** k
                bounce = V(0, -abs(math.sin(rolling * 7 + k)) * 22 * rolling)
                g.die(
                    die.sides, spot + bounce, 19, die.colour if lit else RAISED, INK if lit else MUTED, face, turn
                )
                if die.bonus is not None:
                    total = "" if rolling else f" = {die.face + die.bonus}"
                    g.text(f"{die.bonus:+}{total}", spot + (24, 0), 20, TEXT, "bold")
            g.text(
                before if rolling else after,
                (box.x + 14 + sum(steps), box.centery),
                17,
                TEXT if rolling else ink,
                "head",
            )

    place, effect = Place(stage), Effect(sum(seconds), draw, slot=("dice", at[0], at[1]))
    return effect


def words(stage: Stage, at: Point, text: str, colour: str, size: float = 17) -> Effect:
    """A label that rises from the point."""

    def draw(g: Canvas, share: float) -> None:
        (width, height), spot = g.tag_size(text.upper(), size), stage.screen(at)
        if stage.camera.view.collidepoint(spot):
            box = place.of(effect, FRect(spot - (width / 2, RISE), (width, height + RISE)))
            with g.faded((1 - share) * 4):
                g.tag(
                    text.upper(),
                    box.midbottom - V(0, height / 2 + RISE * ease_out(share)),
                    colour,
                    size,
                    solid=True,
                )

    place, effect = Place(stage), Effect(1.3, draw, slot=("words", at[0], at[1]))
    return effect


class OffFaces:
    """Where a banner goes: as near to its usual place as covers no face. If one comes under it, it slides off."""

    SPEED = 14

    def __init__(self, stage: Stage) -> None:
        self._stage, self._age = stage, 0.0
        self._shift: V | None = None
        self._goal, self._no_room = V(), list[FRect]()

    def of(self, effect: Effect, usual: FRect) -> FRect:
        view, taken = self._stage.camera.view, self._stage.kept_clear()[-1]
        if usual.move(self._goal).collidelist(taken) >= 0 and taken != self._no_room:
            found = free_place(usual, taken, view, view.w)
            self._goal, self._no_room = (V(found.topleft) - usual.topleft, []) if found else (self._goal, taken)
        share, self._age = min(max(effect.age - self._age, 0) * self.SPEED, 1), effect.age
        self._shift = self._goal if self._shift is None else self._shift.lerp(self._goal, share)
        effect.box = usual.move(self._shift)
        return effect.box


def banner(stage: Stage, title: str, caption: str, colour: str, seconds: float = 1.1) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        view, words = stage.camera.view, max(g.width(title, 46, "head"), g.width(caption, 22)) // 1
        width = min(words + 120, view.w - 16)
        more = 25 * (len(g.lines(caption, width - 30, 22)) - 1)
        usual = FRect(view.centerx - width / 2, view.top + min(78, view.h / 6), width, 104 + more)
        box = place.of(effect, usual).move(-90 * (1 - ease_out(share * 5)), 0)
        with g.faded(min(share * 8, (1 - share) * 5)):
            g.panel(box, fade(INK, 0.94), colour, 20, 2.5)
            g.text(title, (box.centerx, box.y + 38), 46, colour, "head", "center", fit=width - 30)
            g.wrapped(caption, (box.centerx, box.y + 80 + more / 2), width - 30, 22, TEXT, anchor="center")

    place, effect = OffFaces(stage), Effect(seconds, draw, slot="banner")
    return effect


def pulse(stage: Stage, at: Point, colour: str, reach: float = 1.1, height: float = 0.3) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded(1 - share):
            g.glow(stage.screen(at, height), stage.camera.unit * reach, fade(colour, 0.8))
            for lag in (0, 0.25):
                g.ring(stage.screen(at), stage.camera.unit * (0.5 + reach * ease_out(share - lag) / 2), colour, 5)

    return Effect(0.6, draw)


def sparks(stage: Stage, at: Point, colour: str, reach: float = 0.9, count: int = 14) -> Effect:
    chance = random.Random(str(at))
    rays = [V(chance.uniform(0.4, 1) * reach, 0).rotate(chance.uniform(0, 360)) for _ in range(count)]

    def draw(g: Canvas, share: float) -> None:
        centre, inch = stage.screen(at, CHEST / 2), stage.camera.unit
        with g.faded(1 - share):
            g.glow(centre, inch * reach, fade(colour, 0.9))
            for ray in rays:
                g.line([centre + ray * inch * ease_out(share - lag) for lag in (0.18, 0)], colour, 4)

    return Effect(0.5, draw, shake=0.07 * reach)


def tracer(stage: Stage, start: Point, end: Point, hit: bool, colour: str) -> Effect:
    """A burst of three rounds. A miss goes wide, and on past the target."""

    def draw(g: Canvas, share: float) -> None:
        a, b, inch = stage.screen(start, CHEST), stage.screen(end, CHEST), stage.camera.unit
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
        inch = stage.camera.unit
        for side, lag in ((1, 0), (-1, 0.25)):
            if share > lag:
                head, tail = (ease_out((share - lag - trail) * 2) * 80 for trail in (0, 0.25))
                sweep = shapes.arc((-0.9 * inch, 0.9 * inch), 1.3 * inch, -85 + tail, -85 + head, 8)
                stroke = [stage.screen(at, CHEST) + (point.x * side, point.y) for point in sweep]
                g.line(stroke, colour, 8 * (1 - share) + 2)
                g.line(stroke, TEXT, 2)

    return Effect(0.4, draw)


def lob(stage: Stage, start: Point, end: Point, colour: str) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        ground = stage.screen(start).lerp(stage.screen(end), share)
        height = (CHEST * (1 - share) + 7 * share * (1 - share)) * stage.camera.unit
        g.disc(ground, 7, fade(INK, 0.5))
        g.disc(ground - (0, height), 9, INK, colour, 3)

    return Effect(0.45, draw)


def burst(stage: Stage, at: Point, colour: str, reach: float) -> list[Effect]:
    """An explosion of that radius."""

    def draw(g: Canvas, share: float) -> None:
        with g.faded(1 - share):
            g.glow(stage.screen(at), reach * stage.camera.unit * 1.3, colour)
            if stage.settings.flashing:
                g.glow(stage.screen(at), reach * stage.camera.unit * 0.7, TEXT)
            g.ring(stage.screen(at), reach * stage.camera.unit * ease_out(share * 2), colour, 12)

    return [Effect(0.8, draw), sparks(stage, at, colour, reach, round(16 * reach))]


def marker(stage: Stage, at: Point) -> Effect:
    """A ring that beats for a while round the place that a hint speaks of."""

    def draw(g: Canvas, share: float) -> None:
        g.ring(stage.screen(at), stage.camera.unit * (0.55 + 0.08 * math.sin(share * 60)), GOLD, 5)

    return Effect(6, draw, slot="marker", is_timed_by_clock=True)
