"""Exits, objectives and access points that are out of view, pinned to its edge. A click goes there."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import AccessPoint, Area, Exit, Objective
from game.rules.skirmish.objectives.status import is_done
from game.rules.skirmish.objectives.steps import is_ready, open_objectives
from game.rules.skirmish.roster import on_table
from game.translation import tr
from game.ui.modes.skirmish.diving.words import gate_news
from game.ui.modes.skirmish.drawing.markings import access_point
from game.ui.modes.skirmish.drawing.stage import TableStage, inches
from game.ui.modes.skirmish.hud.objectives import zones_of
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, GOOD, INK, RED, TEXT, blend, fade

# The last is the width of the view's own buttons, in its top right corner.
RADIUS = 22
APART = 56
TOOLS = 440


class _Pin(NamedTuple):
    id: str
    places: list[FRect]
    """In inches. It points to the nearest, unless one of them is in view."""
    label: int | str
    """An access point's number, or a word. An objective has neither."""
    colour: str
    tip: str


def _zone(world: World, zone: int) -> FRect:
    first, *rest = (FRect(inches(at), (0, 0)) for at in world.get(zone, Area).ring)
    return first.unionall(rest).scale_by(7 / 8)


def _still_to_do(world: World, objective: Objective) -> list[FRect]:
    """The places that an objective points to.

    A package comes before the place that it goes to, until someone carries it.
    """
    loose = [
        FRect(inches(board.position(world, target)), (0, 0))
        for target in objective.targets
        if on_table(world, target) and not is_done(world, objective, target)
    ]
    return loose or [_zone(world, zone) for zone in zones_of(world, objective) if not world.has(zone, Exit)]


def _pins(world: World) -> list[_Pin]:
    found = [
        _Pin(f"exit {k}", [_zone(world, k)], tr("EXIT"), GOOD, tr("The exit lies this way"))
        for k, _ in world.all(Exit)
    ]
    for entity, objective in open_objectives(world):
        if is_ready(world, objective) and (places := _still_to_do(world, objective)):
            found.append(_Pin(f"objective pin {entity}", places, "", GOLD, objective.text))
    for gate, access in world.all(AccessPoint):
        news, number = gate_news(world, gate), access.number
        tip = tr("H-SEC arrive at access point {number}\n{news}", number=number, news=news.capitalize()).strip()
        found.append(
            _Pin(f"access {number}", [FRect(inches(access.at), (0, 0))], number, GOLD if news else RED, tip)
        )
    return found


@stencil
def _pin(g: Canvas, label: int | str, heading: int, colour: str) -> None:
    g.shape([V(corner).rotate(heading) for corner in ((36, 0), (25, -9), (25, 9))], (0, 0), colour, INK)
    if isinstance(label, int):
        access_point(g, (0, 0), RADIUS, label, None)
        return
    g.disc((0, 0), RADIUS, fade(blend(INK, colour, 0.2), 0.95), colour, 3)
    g.text(label, (0, 0), 14, TEXT, "head", "center") if label else g.icon("diamond", (0, 0), 22, colour, 2.6)


def _free_spot(frame: FRect, ray: V, taken: list[V]) -> V:
    spot = frame.center + ray / max(abs(ray.x) / frame.w, abs(ray.y) / frame.h) / 2
    sideways = V(1, 0) if min(spot.y - frame.top, frame.bottom - spot.y) < 2 else V(0, 1)
    step = sideways * (12 if ray.dot(sideways) < 0 else -12)
    tools = FRect(frame.right - TOOLS, frame.top - APART, TOOLS + APART, 2 * APART)
    while tools.collidepoint(spot) or min(map(spot.distance_to, taken), default=APART) < APART:
        spot += step
    return spot


def draw(g: Gui, stage: TableStage, keep_clear: FRect) -> None:
    camera, taken = stage.camera, list[V]()
    frame, origin, inch = camera.view.inflate(-76, -76), camera.origin, camera.unit
    middle, models = FRect(camera.centre, (0, 0)), [inches(each.at) for each in stage.sprites().still]
    # The world on show never changes: it is replaced.
    for id, places, label, colour, tip in stage.world.derive(_pins):
        spots = [V(middle.clamp(place).topleft) for place in places]
        if any(camera.view.collidepoint(origin + spot * inch) for spot in spots):
            continue
        true = origin + (at := min(spots, key=camera.centre.distance_to)) * inch
        taken.append(V(spot := _free_spot(frame, true - frame.center, taken)))
        if keep_clear and keep_clear.inflate(48, 48).collidepoint(spot):
            spot.y = keep_clear.bottom + 40
        # A pin makes way for the model under it.
        is_in_the_way = min(map(((spot - origin) / inch).distance_to, models), default=math.inf) < RADIUS / inch + 1
        if not (is_in_the_way and spot.distance_to(g.pointer) < 32):
            _pin(g, spot, label, round((true - spot).as_polar()[1] / 15) * 15, colour)
        if not is_in_the_way:
            g.control(id, (spot - V(RADIUS), V(2 * RADIUS)), partial(camera.show, [at], 5), tip=tip)
