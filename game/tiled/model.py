"""A Tiled map as plain data. Lengths are inches from the top left corner, y downward."""

import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TypeAlias

XY: TypeAlias = tuple[float, float]
Cell: TypeAlias = tuple[int, int]
Colour: TypeAlias = tuple[int, int, int, int]
WHITE: Colour = (255, 255, 255, 255)
GREY: Colour = (160, 160, 164, 255)
Value: TypeAlias = "str | list[Value] | Mapping[str, Value]"
Properties: TypeAlias = Mapping[str, Value]
"""Values as the author typed them, under `canonical` names. Whoever reads one decides its type."""


class MapError(Exception):
    """A map cannot be used. Each finding names its cause."""

    def __init__(self, path: Path, *findings: str) -> None:
        super().__init__(path, *findings)
        self.path, self.findings = path, findings

    def __str__(self) -> str:
        return "\n".join(printable(f"{self.path}: {finding}") for finding in self.findings)


def printable(text: str) -> str:
    """One line, in which an author's text cannot steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", lambda found: ascii(found[0])[1:-1], text)


def canonical(name: str) -> str:
    """A name as it is compared.

    Names ignore letter case and how an accent is stored, and treat space, `-` and `_` alike.
    """
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().lower())


def typed_number(text: str) -> float:
    """A number as authors type one, with a decimal point or comma, and perhaps a sign for inches. Otherwise NaN."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").strip().lower()
    plain = re.sub(r"""\s*(["”“]|''|\u2032\u2032|in|inch|inches)$""", "", plain)
    # 1,250 may be either a thousand or a little over one.
    if re.fullmatch(r"[+-]?\d*,\d+", plain) and not re.fullmatch(r"[+-]?[1-9]\d*,\d{3}", plain):
        plain = plain.replace(",", ".")
    try:
        return float(plain)
    except ValueError:
        return math.nan


@dataclass(frozen=True, slots=True)
class Shape:
    kind: Literal["area", "line", "point"]
    points: tuple[XY, ...]


@dataclass(frozen=True)
class Picture:
    """A tile's image: a file, the part of it to use in pixels, and Tiled's three flips."""

    path: Path
    crop: tuple[int, int, int, int] | None = None
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False
    transparent: Colour | None = None
    tint: Colour = WHITE


@dataclass(frozen=True)
class Lettering:
    """What a text object says. `size` is the height of its type."""

    words: str
    size: float
    colour: Colour
    align: str = "left"
    wrap: bool = False


@dataclass(frozen=True, slots=True)
class Thing:
    """An object, a painted tile (whose `id` is 0) or an image layer's picture."""

    id: int
    name: str
    kind: str
    shapes: tuple[Shape, ...]
    properties: Properties = field(default_factory=dict)
    picture: Picture | None = None
    corners: tuple[XY, ...] = ()
    """Where the picture's top left, top right, bottom right and bottom left corners lie."""
    cell: Cell | None = None
    """Tiled's column and row: a painted tile's own, or the one under an object's middle. None off the map."""
    lettering: Lettering | None = None

    @property
    def at(self) -> XY:
        """The middle of the bounding box."""
        xs, ys = zip(*(point for shape in self.shapes for point in shape.points), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


@dataclass(frozen=True)
class Layer:
    name: str
    kind: Literal["tiles", "objects", "image"]
    opacity: float
    things: tuple[Thing, ...]
    order: tuple[int, ...] = ()
    colour: Colour = GREY
    """Of the outlines of its objects."""
    class_name: str = ""
    """Its own class, or else that of the nearest group round it."""
    properties: Properties = field(default_factory=dict)

    @property
    def drawn(self) -> list[Thing]:
        """The things from back to front, as Tiled draws them."""
        return [self.things[index] for index in self.order] or list(self.things)

    def is_named_after(self, *words: str) -> bool:
        """Whether its name is one of the words, or the likes of "Walls 2" for "wall"."""
        return canonical(self.name).rstrip("_0123456789").removesuffix("s") in words

    def with_class_given(self) -> "Layer":
        """The layer, with its class and properties standing for those that its things lack."""

        def classed(thing: Thing) -> Thing:
            if thing.lettering or thing.kind not in ("", self.class_name):
                return thing
            return replace(thing, kind=self.class_name, properties={**self.properties, **thing.properties})

        return replace(self, things=tuple(map(classed, self.things)))


@dataclass(frozen=True)
class HexGrid:
    """A hexagonal map's layout.

    With `axis` x, tops are flat and odd or even columns sit lower. With y, those rows sit further right.
    """

    columns: int
    rows: int
    axis: Literal["x", "y"]
    index: Literal["odd", "even"]


@dataclass(frozen=True)
class TiledMap:
    """The visible layers, in the order of the file, with groups flattened."""

    path: Path
    width: float
    height: float
    properties: Properties
    layers: tuple[Layer, ...]
    hexes: HexGrid | None = None
    hidden: tuple[Layer, ...] = ()
    """Hidden layers, and the hidden objects of visible ones. They take no part in play."""
    pixels: XY = (64, 64)
    """The map's own pixels to an inch, across and down."""
    middles: Mapping[Cell, XY] = field(default_factory=dict)
    """The middle of each painted hex."""

    @property
    def things(self) -> list[Thing]:
        return [thing for layer in self.layers for thing in layer.things]
