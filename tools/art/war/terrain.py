"""What stands on a hex of radius 1: walls that fill it, and cover that rings it and leaves room for a unit."""

import math
from collections.abc import Callable

import numpy as np

from tools.art import buildings, docks, props
from tools.art.lettering import sign, stripes
from tools.art.paints import BLACK, CONCRETE, DARK, GLASS, HAZARD, STEEL
from tools.art.sculpt import ORIGIN, Array, Frame, Model, Paint, Shape, ball, box, cyl, ring
from tools.art.war.infantry import scaled

APOTHEM = math.sqrt(3) / 2


def _faces(flat: bool) -> list[Frame]:
    """A frame for each face of a hex that the camera sees, with its -y out of that face."""
    return [ORIGIN.sub(yaw=yaw) for yaw in ((0, -60, 60) if flat else (-30, 30))]


def _prism(flat: bool, size: float, low: float, high: float) -> Shape:
    normals = [np.radians(60 * k + 30 * flat) for k in range(3)]

    def f(p: Array) -> Array:
        out = np.max([abs(p[0] * math.cos(a) + p[1] * math.sin(a)) for a in normals], 0) - APOTHEM * size + 0.02
        up = abs(p[2] - (low + high) / 2) - (high - low) / 2 + 0.02
        return np.hypot(np.maximum(out, 0), np.maximum(up, 0)) + np.minimum(np.maximum(out, up), 0) - 0.02

    return Shape(f, (-size, -size, low), (size, size, high))


def block(flat: bool, variant: int, neon: str) -> Model:
    m, wall = Model(), Paint(("#6A4C66", "#6E5450", "#46607A")[variant], grime=1.2)
    m.add(ORIGIN, _prism(flat, 0.95, 0, 0.8), wall)
    m.add(ORIGIN, _prism(flat, 0.98, 0.78, 0.88) - _prism(flat, 0.87, 0.83, 1), Paint("#5C6078", grime=1))
    for k, face in enumerate(_faces(flat)):
        at = face.sub(0, -APOTHEM * 0.95, 0)
        lit = Paint("#C9A070", emit=0.15)
        m.add(at, box((0, 0, 0.19), (0.36, 0.02, 0.15)), lit, (lambda p: (p[0] + 2) % 0.24 < 0.05, DARK))
        if k:
            m.add(at, box((0, 0, 0.56), (0.34, 0.02, 0.09)), GLASS, (lambda p: (p[0] + 2) % 0.3 < 0.1, lit))
        else:
            sign(m, at.sub(0, -0.03, 0.58), ("酒吧", "夜市", "藥房")[variant], neon, (0.42, 0.21), 0.26)
    m.include(scaled(buildings.vent(), 0.5), ORIGIN.sub(0.3 * (-1) ** variant, -0.15, 0.83))
    m.include(scaled(buildings.tank(), 0.38), ORIGIN.sub(-0.3 * (-1) ** variant, 0.2, 0.83))
    return m


def tower(flat: bool, variant: int, neon: str) -> Model:
    m, lamp = Model(), Paint(neon, emit=1)
    panes = (lambda p: (p[2] % 0.24 > 0.1) & ((p[0] + 3) % 0.2 > 0.04), Paint("#2A6C9C", emit=0.25))
    m.add(ORIGIN, _prism(flat, 0.96, 0, 0.16), CONCRETE)
    m.add(ORIGIN, _prism(flat, 0.88, 0, 0.98), Paint("#323A58", gloss=0.4), panes)
    m.add(ORIGIN, _prism(flat, 0.9, 0.95, 0.99), lamp)
    m.add(ORIGIN, _prism(flat, 0.92, 0.99, 1.06), Paint("#4A5270", grime=0.8))
    m.add(ORIGIN, _prism(flat, 0.5, 1, 1.16), Paint("#5C6684", grime=0.6))
    m.add(ORIGIN, ring((0, 0, 1.16), 0.26, 0.025, 0.012), lamp)
    return m


def _plinth(flat: bool) -> Model:
    m = Model()
    m.add(ORIGIN, _prism(flat, 0.97, 0, 0.12), Paint("#4C5064", grime=1), (stripes(0.3, 0, 0.1), HAZARD))
    return m


def containers(flat: bool, variant: int, neon: str) -> Model:
    m, colours = _plinth(flat), (("#B5452F", "#2F6C9C", "#C99A2E"), ("#2F8060", "#8A8F9C", "#A83A58"))[variant]
    for colour, place in zip(colours, ((0, -0.31, 0.12), (0, 0.31, 0.12), (0.03, 0.05, 0.58)), strict=True):
        stack = ORIGIN.sub(*place, yaw=-8 * (place[2] > 0.2))
        m.include(scaled(docks.container(colour, "HCT", 2.2), 0.3), stack)
    return m


def silo(flat: bool, variant: int, neon: str) -> Model:
    m, shell = _plinth(flat), Paint("#8C94A8", grime=1.3, metal=0.3)
    m.add(ORIGIN, cyl((0, 0, 0.1), (0, 0, 0.85), 0.72), shell, (lambda p: abs(p[2] - 0.62) < 0.07, DARK))
    m.add(ORIGIN, ball((0, 0, 0.85), (0.71, 0.71, 0.22)), shell)
    m.add(ORIGIN, ring((0, 0, 0.38), 0.72, 0.02, 0.025), Paint(neon, emit=1))
    m.add(ORIGIN, cyl((0, 0, 1), (0, 0, 1.14), 0.16), HAZARD)
    for x in (0.22, 0.4):
        m.add(ORIGIN, cyl((x, -0.72 + x / 5, 0.1), (x, -0.72 + x / 5, 0.95), 0.03), STEEL)
    return m


def depot() -> Model:
    """Two fuel tanks on a skid. It stands on a base like a unit, so that it is not taken for a wall."""
    m, shell = Model(), Paint("#E8862A", grime=0.9, metal=0.2)
    m.add(ORIGIN, box((0, 0, 0.1), (0.5, 0.46, 0.05), 0.02), HAZARD)
    for x in (-0.25, 0.25):
        bands = (lambda p: abs(p[2] - 0.5) < 0.08, Paint("#E9EDF5", grime=0.8))
        m.add(ORIGIN, cyl((x, 0, 0.15), (x, 0, 0.78), 0.23), shell, bands)
        m.add(ORIGIN, ball((x, 0, 0.78), (0.23, 0.23, 0.13)), shell)
        m.add(ORIGIN, cyl((x, 0, 0.85), (x, 0, 1), 0.04), STEEL)
    m.add(ORIGIN, cyl((-0.25, 0, 0.98), (0.25, 0, 0.98), 0.04), STEEL)
    m.add(ORIGIN, box((0, 0.32, 0.28), (0.16, 0.1, 0.14), 0.02), DARK)
    m.add(ORIGIN, ball((0, 0.32, 0.46), 0.06), Paint("#FFE07A", emit=1))
    return m


def _bags() -> Model:
    m = Model()
    for layer, count in enumerate((3, 2, 1)):
        for k in range(count):
            at = ORIGIN.sub((k - count / 2 + 0.5) * 0.25, 0, 0.06 + 0.105 * layer, yaw=9 * (k - layer))
            m.add(at, box((0, 0, 0), (0.135, 0.11, 0.062), 0.058), Paint(("#B39B68", "#9C8858")[k % 2], grime=0.8))
    return m


def _planter() -> Model:
    m, chance = Model(), np.random.default_rng(4)
    m.add(ORIGIN, box((0, 0, 0.08), (0.34, 0.11, 0.08), 0.02), CONCRETE)
    for k in range(9):
        at = (0.07 * k - 0.28, chance.uniform(-0.04, 0.04), chance.uniform(0.19, 0.26))
        m.add(ORIGIN, ball(at, 0.095).creased(0.008), Paint(("#2F8A5C", "#49A86A", "#D86AA8")[k % 4 % 3]))
    return m


def _ringed(piece: Callable[[], Model]) -> tuple[Model, Model]:
    """What is behind a unit, and what is in front of it."""
    back, front = Model(), Model()
    for yaw, part, size in (
        (180, back, 1.15),
        (122, back, 1.05),
        (-122, back, 1.05),
        (42, front, 0.9),
        (-42, front, 0.9),
    ):
        part.include(scaled(piece(), size), ORIGIN.sub(yaw=yaw).sub(0, -0.72, 0, yaw=180 * (part is back)))
    return back, front


WALLS = {"block": block, "tower": tower, "containers": containers, "silo": silo}
COVER: dict[str, Callable[[], tuple[Model, Model]]] = {
    "sandbags": lambda: _ringed(_bags),
    "crates": lambda: _ringed(lambda: scaled(props.crates(), 0.38)),
    "planters": lambda: _ringed(_planter),
    "barrels": lambda: _ringed(lambda: scaled(docks.barrels("#2F6C9C", "#B5452F", "#C99A2E"), 0.38)),
    "barriers": lambda: _ringed(lambda: scaled(props.barrier(), 0.37)),
}


def base(colour: str, notched: bool) -> Model:
    """A unit's base. Side 2's rim is chequered, so that colour is not all that tells the sides apart."""
    m = Model()
    marks = (lambda p: notched & (np.sin(np.arctan2(p[0], p[1]) * 9) > 0.55), Paint("#FFFFFF", emit=0.3))
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.07), 0.7, 0.65, 0.012), Paint(colour, emit=0.3), marks)
    m.add(ORIGIN, cyl((0, 0, 0.04), (0, 0, 0.08), 0.6), Paint("#30344A", grime=1.3, edge=0.3))
    m.add(ORIGIN, ring((0, 0, 0.07), 0.6, 0.012, 0.012), BLACK)
    return m
