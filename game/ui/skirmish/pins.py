"""Exits and access points that are out of view, pinned to its edge. A click goes there."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.modes.skirmish.components import AccessPoint, Area, Exit
from game.ui.canvas import Canvas
from game.ui.gui import Gui
from game.ui.skirmish import miniatures
from game.ui.skirmish.diving.words import gate_news
from game.ui.skirmish.markings import access_point
from game.ui.skirmish.stage import Stage, inches
from game.ui.stencils import stencil
from game.ui.theme import GOLD, GOOD, INK, RED, TEXT, fade

RADIUS, APART, TOOLS = 22, 56, 440
"""The last is the width of the view's own buttons, in its top right corner."""


class _Pin(NamedTuple):
    id: str
    place: FRect
    """In inches. It points to the nearest part."""
    number: int
    """An exit has none."""
    colour: str
    tip: str


def _pins(world: World) -> list[_Pin]:
    found = []
    for entity, _ in world.all(Exit):
        first, *rest = (FRect(inches(at), (0, 0)) for at in world.get(entity, Area).ring)
        box = first.unionall(rest)
        found.append(_Pin(f"exit {entity}", box.scale_by(7 / 8), 0, GOOD, "The exit lies this way"))
    for gate, access in world.all(AccessPoint):
        news, number = gate_news(world, gate), access.number
        tip = f"H-SEC arrive at access point {number}\n{news.capitalize()}".strip()
        found.append(_Pin(f"access {number}", FRect(inches(access.at), (0, 0)), number, GOLD if news else RED, tip))
    return found


def _models(stage: Stage) -> list[V]:
    return [inches(at) for _, at in miniatures.still(stage)]


@stencil
def _pin(g: Canvas, number: int, heading: int, colour: str) -> None:
    g.shape([V(corner).rotate(heading) for corner in ((36, 0), (25, -9), (25, 9))], (0, 0), colour, INK)
    if number:
        access_point(g, (0, 0), RADIUS, number, None)
    else:
        g.disc((0, 0), RADIUS, fade("#0B3A28", 0.95), GOOD, 3)
        g.text("EXIT", (0, 0), 14, TEXT, "head", "center")


def _free_spot(frame: FRect, ray: V, taken: list[V]) -> V:
    spot = frame.center + ray / max(abs(ray.x) / frame.w, abs(ray.y) / frame.h) / 2
    sideways = V(1, 0) if min(spot.y - frame.top, frame.bottom - spot.y) < 2 else V(0, 1)
    step = sideways * (12 if ray.dot(sideways) < 0 else -12)
    tools = FRect(frame.right - TOOLS, frame.top - APART, TOOLS + APART, 2 * APART)
    while tools.collidepoint(spot) or min(map(spot.distance_to, taken), default=APART) < APART:
        spot += step
    return spot


def draw(g: Gui, stage: Stage, keep_clear: FRect) -> None:
    camera, taken = stage.camera, list[V]()
    frame, origin, inch = camera.view.inflate(-76, -76), camera.origin, camera.inch
    middle, models = FRect(camera.centre, (0, 0)), stage.derive(_models)
    # The world on show never changes: it is replaced.
    for id, place, number, colour, tip in stage.world.derive(_pins):
        at = V(middle.clamp(place).topleft)
        if camera.view.collidepoint(true := origin + at * inch):
            continue
        taken.append(V(spot := _free_spot(frame, true - frame.center, taken)))
        if keep_clear and keep_clear.inflate(48, 48).collidepoint(spot):
            spot.y = keep_clear.bottom + 40
        # A pin makes way for the model under it.
        is_in_the_way = min(map(((spot - origin) / inch).distance_to, models), default=math.inf) < RADIUS / inch + 1
        if not (is_in_the_way and spot.distance_to(g.pointer) < 32):
            _pin(g, spot, number, round((true - spot).as_polar()[1] / 15) * 15, colour)
        if not is_in_the_way:
            g.control(id, (spot - V(RADIUS), V(2 * RADIUS)), partial(camera.show, [at], 5), tip=tip)
