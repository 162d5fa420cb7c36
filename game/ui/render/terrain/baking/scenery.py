"""What there is to see on a table, in inches: the things that lie on it, stand on it and light it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from game.authoring.maps.format import MODELS
from game.authoring.maps.map_objects import MapObjects
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.objectives.base import ZONES
from game.tiled.model import XY, Thing
from game.ui.render.terrain.baking.patches import Patch
from game.ui.render.terrain.baking.pictures import Stamp, stamp_of

Part = Stamp | Patch
MOVABLE = ("target", "terminal", "package", "pickup")
"""Classes whose picture is drawn with the miniatures, since it may move or go."""
MINIATURES = (*MODELS, "turret", "access_point", "objective", "trigger", "medal")
"""Classes that the game shows in its own way. A tile is then only the author's marker."""
TALL = 5
"""Inches across, above which a prop's reflection is stretched so that its signs reach out onto the road."""


class Standing(NamedTuple):
    part: Part
    foot: float
    """The y by which it is sorted."""
    aloft: bool = False
    """It stands on something else, which is where its shadow falls."""
    base: BaseGeometry | None = None
    """The ground under a wall that winds, and so is in front of some models and behind others."""


class Light(NamedTuple):
    at: XY
    radius: float
    colour: str


@dataclass
class Scenery:
    ground: list[Part] = field(default_factory=list)
    puddles: list[Stamp] = field(default_factory=list)
    standing: list[Standing] = field(default_factory=list)
    mirrored: list[Stamp] = field(default_factory=list)
    """Those whose reflection layer shows in wet ground."""
    shade: list[BaseGeometry] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    worn: dict[int, tuple[Stamp, XY]] = field(default_factory=dict)
    """The picture of each movable object, and where it stands, by id."""
    is_dark: bool = False
    """A map with no lamps is not meant to be."""

    def stand(self, stamp: Stamp, foot: float) -> None:
        self.standing.append(Standing(stamp, foot))
        left, top, right, bottom = stamp.bounds
        stretch = 1.5 if right - left > TALL and bottom - top > (right - left) * 5 / 8 else 1
        self.mirrored.append(
            stamp._replace(corners=tuple((x, foot + (y - foot) * stretch) for x, y in stamp.corners))
        )


def is_pictured(thing: Thing) -> bool:
    """A placeholder only marks the map in Tiled, and is dressed as a bare shape is."""
    return thing.picture is not None and str(thing.properties.get("placeholder")).lower() not in (
        "true",
        "1",
        "yes",
    )


def scenery_of(objects: MapObjects) -> Scenery:
    """The map's own pictures and lights."""
    scenery, changing = (
        Scenery(),
        {entry.thing.id for entry in objects.changing if entry.kind not in ("door", *ZONES)},
    )
    for layer in objects.tiled.layers:
        for thing in layer.drawn:
            if (is_pictured(thing) or thing.lettering) and (stamp := stamp_of(thing, layer.opacity)):
                _add(scenery, thing, stamp, thing.id in changing)
    for entry in objects.of_kind("light"):
        radius, colour = entry.values.get("radius", 3 * INCH) / INCH, entry.values.get("color", "#FFF0D0")
        scenery.lights.append(Light(entry.thing.at, radius, colour))
    scenery.is_dark = bool(scenery.lights)
    return scenery


def _add(scenery: Scenery, thing: Thing, stamp: Stamp, is_changing: bool) -> None:
    lies = thing.properties.get("lies")
    if thing.id and thing.kind in MINIATURES:
        return
    if thing.id and (thing.kind in MOVABLE or is_changing):
        scenery.worn[thing.id] = stamp, thing.at
    elif lies == "puddle":
        scenery.puddles.append(stamp)
    elif lies or not thing.id or thing.lettering or thing.kind == "door":
        scenery.ground.append(stamp)
    elif thing.kind == "wall":
        scenery.stand(stamp, max(y for shape in thing.shapes for _, y in shape.points))
    else:
        scenery.stand(stamp, thing.at[1])
