"""A label on each thing and place that an objective is about, with how far along it is."""

import math
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import Area, Base, Reserve, Terminal
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, point
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of, kind_of
from game.rules.skirmish.objectives.status import is_done
from game.rules.skirmish.roster import holder, on_table
from game.translation import tr
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.stage import TableStage, inches
from game.ui.modes.skirmish.hud.objectives import LOOKS, Entry, Standing, entries, zones_of
from game.ui.render.canvas import Canvas
from game.ui.render.layout import nearest_in


class Marker(NamedTuple):
    entity: int
    """The thing or zone that it is on."""
    bounds: FRect
    """In inches. A thing's have no size."""
    entry: Entry
    standing: Standing
    words: str


def bounds_of(world: World, entity: int) -> FRect:
    area = world.find(entity, Area)
    first, *rest = (FRect(inches(at), (0, 0)) for at in (area.ring if area else [board.position(world, entity)]))
    return first.unionall(rest).scale_by(7 / 8)


def _marker(world: World, entry: Entry, entity: int) -> Marker:
    step, standing = entry.step, entry.standing
    if entity in step.targets and is_done(world, step, entity) and standing is not Standing.LOCKED:
        standing = Standing.DONE
    # A terminal has a count of its own.
    own = replace(step, targets=(entity,)) if world.has(entity, Terminal) and entity in step.targets else step
    progress = kind_of(step).progress(world, own if approach_of(step) is Approach.HACK else step)
    words = {
        Standing.OPTIONAL: [tr("optional"), str(step.goal), progress],
        Standing.LOCKED: [tr("later"), str(step.goal)],
        Standing.DONE: [tr("done")],
    }.get(standing, [str(step.goal), progress])
    return Marker(entity, bounds_of(world, entity), entry, standing, " · ".join(filter(None, words)).upper())


def _places(world: World, entry: Entry) -> list[int]:
    """Cargo comes before the place that it goes to, until someone has it."""
    step, zones = entry.step, [zone for zone in zones_of(world, entry.step) if not world.has(zone, Reserve)]
    things = [target for target in step.targets if on_table(world, target)]
    if entry.standing is Standing.DONE:
        return [] if zones else [thing for thing in things if not world.has(thing, Base)]
    if approach_of(step) is Approach.LEAVE and entry.standing is not Standing.NEXT:
        return []
    loose = [thing for thing in things if not (zones and (holder(world, thing) or is_done(world, step, thing)))]
    return loose + zones * (len(loose) < len(step.targets) or not step.targets or bool(step.to))


def markers(world: World) -> list[Marker]:
    """One for each thing or zone: that of the most pressing step which is about it."""
    steps = (entry for entry in entries(world) if entry.standing is not Standing.FAILED)
    found: dict[int, Marker] = {}
    every = [_marker(world, entry, entity) for entry in steps for entity in _places(world, entry)]
    for marker in sorted(every, key=lambda marker: marker.standing.value):
        found.setdefault(marker.entity, marker)
    return list(found.values())


def next_places(world: World, near: Point) -> list[Point]:
    """Where the next step is to be worked on, nearest first."""
    wanted = (marker for marker in markers(world) if marker.standing is Standing.NEXT)
    places = (point((nearest_in(marker.bounds, inches(near)) * INCH)[:]) for marker in wanted)
    return sorted(places, key=lambda at: math.dist(at, near))


def label(g: Canvas, stage: TableStage, marker: Marker, at: V, about: V) -> None:
    icon, colour, _ = LOOKS[marker.standing]
    is_next = marker.standing is Standing.NEXT
    rank, size = (Rank.GLANCE, 16) if is_next else (Rank.SCENERY, 14)
    stage.labels.tag(g, marker.words, at, colour, size, about=about, icon=icon, solid=is_next, rank=rank)


def draw(g: Canvas, stage: TableStage) -> None:
    camera, origin, inch = stage.camera, stage.camera.origin, stage.camera.unit
    # The world on show never changes: it is replaced.
    for marker in stage.world.derive(markers):
        if at := None if marker.bounds else stage.where(marker.entity):
            label(g, stage, marker, stage.screen(at, -0.5) + (0, 24), stage.screen(at, -0.4))
        elif seen := FRect(origin + V(marker.bounds.topleft) * inch, V(marker.bounds.size) * inch).clip(
            camera.view
        ):
            label(g, stage, marker, V(seen.center) + (0, 38), V(seen.center) + (0, min(seen.h / 2 - 1, 14)))
