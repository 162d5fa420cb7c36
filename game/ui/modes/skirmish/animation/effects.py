"""The short animations that only a mission has."""

import math
import random

from pygame import FRect

from game.rules.growth import Ability
from game.rules.skirmish.geometry.shapes import Point
from game.ui.input import seat_marks
from game.ui.kit.effects import CHEST, Place, ease_out
from game.ui.kit.stage_components import Effect
from game.ui.modes.skirmish.drawing.remains import tipped
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.canvas import Canvas
from game.ui.render.terrain.scaling import Cutout
from game.ui.render.theme import INK, TEXT


def signal(stage: TableStage, start: Point, end: Point, colour: str) -> Effect:
    """A crackling line from a hacker to a system."""

    def draw(g: Canvas, share: float) -> None:
        a, b = stage.screen(start, CHEST), stage.screen(end, CHEST / 2)
        chance = random.Random(int(share * 10) * stage.settings.flashing)
        kinks = [a.lerp(b, k / 12) + (chance.uniform(-9, 9), chance.uniform(-9, 9)) for k in range(1, 12)]
        with g.faded(2 - 2 * share):
            g.line([a, *kinks, b], colour, 4)
            g.line([a, *kinks, b], TEXT, 1.5)

    return Effect(0.5, draw)


def ability_flash(stage: TableStage, at: Point, ability: Ability, colour: str) -> Effect:
    """An ability's icon and name, by the model that it has just worked for. The dice have the room above it."""
    title = str(ability).upper()

    def draw(g: Canvas, share: float) -> None:
        box = FRect(0, 0, round(g.width(title, 19, "head")) + 62, 40)
        box.midtop = stage.screen(at, -0.5) + (0, 14)
        box = place.of(effect, box).move(0, 10 * (1 - ease_out(min(share * 5, 1))))
        with g.faded((1 - share) * 4):
            g.panel(box, colour, INK, 8, 2)
            g.icon(ability.slug, (box.x + 24, box.centery), 24, INK, 2.4)
            g.text(title, (box.x + 46, box.centery), 19, INK, "head")

    place, effect = Place(stage), Effect(1.5, draw, slot=(ability.slug, at[0], at[1]))
    return effect


def leave(stage: TableStage, at: Point, body: Cutout, angle: float) -> Effect:
    """The effect of a model leaving play.

    A casualty is tipped over by that angle, and fades to what stays lying there. With none it is lifted off.
    """

    def draw(g: Canvas, share: float) -> None:
        falling = share * 3
        # It falls faster and faster, and rocks once as it lands.
        turned = falling**2 if falling < 1 else 1 - 0.12 * math.sin(min((falling - 1) * 2, 1) * math.pi)
        picture, offset = tipped(body, angle * turned)
        with g.faded((1 - share) * 2.5):
            g.stamp(picture, stage.screen(at, 0 if angle else share), offset)

    return Effect(0.9, draw)


def set_down(stage: TableStage, at: Point, body: Cutout, seconds: float) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded(share * 3):
            g.stamp(body.picture, stage.screen(at, 1.5 * (1 - ease_out(share))), body.offset)

    return Effect(seconds, draw)


def ping(stage: TableStage, at: Point, seat: int) -> Effect:
    def draw(g: Canvas, share: float) -> None:
        with g.faded((1 - share) * 3):
            g.ring(stage.screen(at), 16 + 50 * ease_out(share * 3 % 1), seat_marks.COLOURS[seat], 4)
            seat_marks.mark(g, seat, stage.screen(at), 15)

    return Effect(2, draw, slot=("ping", seat), is_timed_by_clock=True)
