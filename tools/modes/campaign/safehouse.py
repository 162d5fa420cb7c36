"""Bakes the safehouse: one room over a noodle shop, with a place along its back wall for each downtime move."""

from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pygame

from game.ui.modes.campaign.floor_plan import CAMERA, LAMPS, STATIONS, WALL, WINDOW
from tools.art import lab, props, tokens
from tools.art.lettering import monitor, readout, sign, stripes
from tools.art.paints import AMBER, BLACK, BRASS, CYAN, DARK, GREEN, GUN, HAZARD, PINK, STEEL, VIOLET, WHITE, WOOD
from tools.art.render import blur, noise3, render
from tools.art.sculpt import ORIGIN, SIDES, Array, Frame, Model, Paint, ball, box, cyl, limb, rgb, ring

PPI = 190
WIDTH = 1850
HEIGHT = 2.75
HALF = 6.2
BRICK = Paint("#6B4A52", grime=1.3, edge=0)
MORTAR = Paint("#40303F", edge=0)
PLASTER = Paint("#3F6672", grime=0.8, edge=0)
PIPE = Paint("#8A6A50", metal=0.6, grime=1)
AMBIENT = (0.5, 0.52, 0.72)


def _cells(u: Array, v: Array) -> Array:
    """A fixed number from 0 to 1 for each whole cell."""
    return np.sin(np.floor(u) * 12.9898 + np.floor(v) * 78.233) * 437.585 % 1


def _joints(p: Array) -> Array:
    return (p[2] % 0.16 < 0.022) | ((p[0] + p[2] // 0.16 * 0.2) % 0.4 < 0.022)


def _shell(m: Model) -> None:
    def plank(p: Array) -> Array:
        return _cells((p[0] + p[1] // 0.3 * 0.7) / 1.9, p[1] / 0.3)

    m.add(
        ORIGIN,
        box((0, WALL - 3, -0.1), (HALF, 3.1, 0.1)),
        Paint("#7A5540", grime=0.5, edge=0, gloss=0.15),
        (lambda p: plank(p) > 0.66, Paint("#694837", grime=0.5, edge=0)),
        (lambda p: plank(p) < 0.25, Paint("#866047", grime=0.5, edge=0)),
        (lambda p: (p[1] % 0.3 < 0.018) | ((p[0] + p[1] // 0.3 * 0.7) % 1.9 < 0.018), Paint("#33242A", edge=0)),
    )
    m.add(
        ORIGIN,
        box((0, WALL + 0.15, HEIGHT / 2), (HALF, 0.15, HEIGHT / 2)),
        BRICK,
        (
            lambda p: _cells((p[0] + p[2] // 0.16 * 0.2) / 0.4, p[2] / 0.16) > 0.7,
            Paint("#7C5450", grime=1.3, edge=0),
        ),
        (_joints, MORTAR),
        (lambda p: p[2] < 0.75 + noise3(p * 1.3) * 0.9, PLASTER),
        (lambda p: p[2] < 0.12, DARK),
    )
    m.add(ORIGIN, cyl((-HALF, WALL - 0.07, 2.55), (HALF, WALL - 0.07, 2.55), 0.05), PIPE)
    m.add(
        ORIGIN.sub(0, -0.75),
        box((0, 0, 0), (3.9, 1.05, 0.015)),
        Paint("#5A2440", grime=0.35, edge=0),
        (lambda p: (abs(p[0]) + abs(p[1]) * 1.6) % 0.9 < 0.1, Paint("#6E3550", grime=0.35, edge=0)),
        (lambda p: (abs(p[0]) > 3.66) | (abs(p[1]) > 0.83), Paint("#A07A48", grime=0.35, edge=0)),
        (lambda p: (abs(p[0]) > 3.74) | (abs(p[1]) > 0.9), Paint("#27304F", grime=0.35, edge=0)),
    )


def _window(m: Model, at: Frame, half: float) -> None:
    def tower(p: Array) -> Array:
        return p[2] < _cells(p[0] / 0.27 + at.o[0], p[0] * 0) * 0.8 - 0.35

    def lit(low: float, high: float, p: Array) -> Array:
        room = _cells(p[0] / 0.054 + at.o[0], p[2] / 0.06)
        return tower(p) & (p[0] % 0.054 < 0.03) & (p[2] % 0.06 < 0.03) & (room > low) & (room < high)

    m.add(
        at,
        box((0, 0, 0), (half, 0.02, 0.5)),
        Paint("#3A2C78", emit=0.5),
        (lambda p: p[2] < 0.25, Paint("#5A3488", emit=0.5)),
        (lambda p: p[2] < 0.05, Paint("#8A3C8C", emit=0.5)),
        (tower, Paint("#121632", emit=0.5)),
        (partial(lit, 0.7, 0.9), Paint(AMBER, emit=0.7)),
        (partial(lit, 0.9, 1), Paint(CYAN, emit=0.7)),
    )
    m.add(at, box((0, 0, 0), (half + 0.06, 0.06, 0.56)) - box((0, 0, 0), (half, 0.2, 0.5)), GUN)
    for x in (-half / 3, half / 3):
        m.add(at, box((x, -0.02, 0), (0.016, 0.03, 0.5)), GUN)
    m.add(at, box((0, -0.05, 0.42), (half, 0.02, 0.09)).ribbed(2, 0.05, 0.008), Paint("#A89878", grime=1))


def _table(m: Model, at: Frame, half_x: float, half_y: float, height: float, top: Paint) -> None:
    m.add(at, box((0, 0, height), (half_x, half_y, 0.035)), top)
    for sx in SIDES:
        for sy in SIDES:
            m.add(
                at, box((sx * (half_x - 0.06), sy * (half_y - 0.06), height / 2), (0.035, 0.035, height / 2)), GUN
            )


def _contracts(m: Model, at: Frame) -> None:
    """A desk under a board of pinned jobs."""
    m.include(lab.desk("#1590B4"), at.sub(0, -0.1))
    board, chance = at.sub(0, 0.42, 1.85), np.random.default_rng(4)
    m.add(board, box((0, 0, 0), (0.8, 0.03, 0.42)), Paint("#9A7040", grime=0.6))
    pins = [(-0.6 + 0.3 * k + chance.uniform(-0.04, 0.04), (-1) ** k * chance.uniform(0.1, 0.22)) for k in range(5)]
    for k, (x, z) in enumerate(pins):
        note = board.sub(x, -0.04, z, roll=chance.uniform(-12, 12))
        paper = Paint(("#D8D2C0", "#E8D070", "#C8DCE8")[k % 3], edge=0)
        m.add(note, box((0, 0, 0), (0.12, 0.006, 0.14)), paper, (readout(0.12, 0.14), Paint("#50506A", edge=0)))
    for (x, z), (u, w) in pairwise(pins):
        m.add(board, limb((x, -0.06, z + 0.1), (u, -0.06, w + 0.1), 0.009), Paint("#E83040"))


def _workbench(m: Model, at: Frame) -> None:
    """A spare arm in the vice, and the tools for it."""
    _table(m, at, 0.8, 0.36, 0.62, Paint("#77829C", metal=0.5, grime=0.8))
    m.add(at, limb((-0.5, -0.1, 0.73), (-0.1, -0.02, 0.76), 0.07, 0.055), STEEL)
    m.add(at, ball((-0.08, -0.02, 0.77), 0.075), Paint(CYAN, emit=1))
    m.add(at, limb((-0.05, -0.02, 0.78), (0.22, -0.12, 0.98), 0.055, 0.04), WHITE)
    for k in range(4):
        m.add(at, limb((0.23, -0.12, 1), (0.2 + 0.05 * k, -0.14, 1.14 - 0.02 * k), 0.014), BRASS)
    m.add(at, box((0.55, -0.05, 0.74), (0.17, 0.11, 0.09)), Paint("#C03434", gloss=0.6))
    m.add(at, box((0.3, -0.05, 0.2), (0.3, 0.22, 0.2)), BLACK, (stripes(0.2, 0.28, 0.36), HAZARD))
    monitor(m, at.sub(-0.35, 0.36, 1.3, pitch=-8), 0.36, 0.22, "#18A070")
    rack = at.sub(0, 0.42, 1.95)
    m.add(rack, box((0, 0, 0), (0.78, 0.02, 0.3)), Paint("#4A5470", grime=1))
    for k, drop in enumerate((0.2, 0.12, 0.17, 0.22, 0.1, 0.18)):
        x = -0.6 + 0.24 * k
        m.add(rack, limb((x, -0.05, 0.15), (x, -0.05, -drop), 0.022), HAZARD if k % 2 else STEEL)
        m.add(rack, box((x, -0.05, 0.17), (0.06 - 0.02 * (k % 2), 0.03, 0.04)), STEEL)


def _market(m: Model, at: Frame) -> None:
    m.include(lab.holo_table(), at.sub(0, -0.3))


def _armoury(m: Model, at: Frame) -> None:
    m.include(lab.lockers(), at.sub(0, 0.15))
    m.include(tokens.case(), at.sub(0.3, -0.4, yaw=-14))
    sign(m, at.sub(0, 0.4, 2.0), "當押", AMBER, (0.5, 0.28), 0.3)


def _breaker(m: Model, at: Frame) -> None:
    """The crew's servers, and the switch that kills them."""
    m.include(lab.racks(1), at.sub(-0.35, 0.05))
    panel = at.sub(0.55, 0.38, 1.25)
    m.add(panel, box((0, 0, 0), (0.24, 0.08, 0.34)), GUN, (stripes(0.16, -0.34, -0.24), HAZARD))
    m.add(panel, limb((0, -0.08, 0), (0, -0.24, 0.2), 0.025), STEEL)
    m.add(panel, ball((0, -0.25, 0.21), 0.06), Paint("#FF4538", emit=1))
    for x, paint in ((-0.12, BLACK), (0, PIPE), (0.12, BLACK)):
        m.add(panel, cyl((x, 0.03, 0.3), (x, 0.03, 1.3), 0.025), paint)


def _door(m: Model, at: Frame) -> None:
    door = at.sub(0, 0.42)
    m.add(door, box((0, 0, 0.95), (0.58, 0.07, 0.97)), DARK)
    m.add(
        door,
        box((0, -0.04, 0.92), (0.48, 0.05, 0.9)),
        Paint("#3E7064", metal=0.3, grime=1.6),
        (lambda p: (abs(p[0]) < 0.2) & (abs(p[2] - 1.42) < 0.04), Paint(AMBER, emit=0.8)),
        (stripes(0.24, 0, 0.22), HAZARD),
    )
    for z in (0.7, 0.9, 1.1):
        m.add(door, box((-0.42, -0.1, z), (0.11, 0.03, 0.035)), BRASS)
    sign(m, door.sub(0, -0.05, 2.16), "EXIT", GREEN, (0.38, 0.17), 0.15)


def _comforts(m: Model) -> None:
    m.include(lab.sofa("#2C6C8C"), ORIGIN.sub(-5.3, -0.9, yaw=78))
    m.include(lab.pot_plant(), ORIGIN.sub(-4.5, -1.95))
    m.include(props.crates(), ORIGIN.sub(5.15, -1.95, yaw=-18))
    low = ORIGIN.sub(5.0, 0.05, yaw=8)
    _table(m, low, 0.55, 0.34, 0.3, WOOD)
    for x, y in ((-0.32, 0.08), (0, -0.14), (0.12, 0.15), (0.36, -0.05)):
        m.add(low, cyl((x, y, 0.33), (x, y, 0.42), 0.06, 0.11), WHITE, (lambda p: p[2] > 0.41, Paint("#D8A050")))
        m.add(low, ring((x, y, 0.42), 0.105, 0.01, 0.01), Paint("#C03434"))
    for x in (-4, 2):
        props.lantern(m, ORIGIN.sub(x, WALL - 0.25, 2.2))


def safehouse() -> Model:
    m = Model()
    _shell(m)
    _window(m, ORIGIN.sub(STATIONS[2], WALL - 0.02, 1.85), 0.88)
    for furnish, x in zip((_contracts, _workbench, _market, _armoury, _breaker, _door), STATIONS, strict=True):
        furnish(m, ORIGIN.sub(x, WALL - 0.45))
    sign(m, ORIGIN.sub(4.05, WALL - 0.05, 1.75), "麵", PINK, (0.24, 0.24), 0.26)
    m.add(ORIGIN, cyl((-HALF, WALL - 0.05, 2.43), (HALF, WALL - 0.05, 2.43), 0.012), Paint(VIOLET, emit=0.8))
    _comforts(m)
    return m


def bake_safehouse(path: Path, ppi: int = PPI) -> None:
    layers = render(safehouse(), CAMERA, WINDOW, ppi, brush=0.022, ss=1)
    left, right, bottom, top = WINDOW
    height, width = layers.glow.shape[:2]
    x, y = np.meshgrid(np.linspace(left, right, width), np.linspace(top, bottom, height))
    light = (
        np.array(AMBIENT) * np.clip(1.15 - (x / right) ** 4 * 0.45 - np.clip(-y - 0.6, 0, 9) * 0.3, 0, 1)[..., None]
    )
    for across, up, radius, colour in LAMPS:
        light = (
            light + rgb(colour) * np.exp(-((x - across) ** 2 + ((y - up) * 1.3) ** 2) / radius**2)[..., None] * 0.62
        )
    lit = np.maximum(layers.colour[..., :3] * light, layers.glow)
    lit += blur(layers.glow, ppi * 0.03) * 0.25 + blur(layers.glow, ppi * 0.16) * 0.55
    picture = pygame.image.frombytes((np.clip(lit, 0, 1) * 255).astype(np.uint8).tobytes(), (width, height), "RGB")
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.transform.smoothscale_by(picture, WIDTH / width), path)
