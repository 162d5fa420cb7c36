"""Shopfronts and their roofs."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tools.art.lettering import lettering, sign
from tools.art.paints import DARK, GUN, STEEL
from tools.art.sculpt import ORIGIN, Array, Model, Paint, ball, box, cyl, ring

Shop = tuple[float, float, str, str, str]  # x, half width, "glass" or "shutter", sign, neon colour


def vent() -> Model:
    m = Model()
    m.add(
        ORIGIN,
        box((0, 0, 0.22), (0.52, 0.42, 0.22), 0.03) - cyl((0, 0, 0.34), (0, 0, 0.6), 0.33),
        Paint("#7F8AA0", grime=1.2),
        (lambda p: (p[1] < -0.4) & (p[2] % 0.09 < 0.04) & (abs(p[0]) < 0.42) & (p[2] < 0.36), DARK),
        (cyl((0, 0, 0.3), (0, 0, 0.4), 0.34), DARK),
    )
    m.add(ORIGIN, ring((0, 0, 0.45), 0.34, 0.025, 0.03), STEEL)
    for yaw in (10, 70, 130):
        m.add(ORIGIN.sub(0, 0, 0.39, yaw=yaw), box((0, 0, 0), (0.3, 0.05, 0.012)), GUN)
    m.add(ORIGIN, ball((0, 0, 0.41), 0.07), STEEL)
    return m


def tank() -> Model:
    m = Model()
    m.add(ORIGIN, cyl((0, 0, 0), (0, 0, 0.7), 0.48).ribbed(2, 0.23, 0.012), Paint("#4A7F92", grime=1.5))
    m.add(
        ORIGIN,
        cyl((0, 0, 0.7), (0, 0, 0.88), 0.52, 0.08),
        Paint("#6C7890", grime=1.2),
        (lambda p: np.sin(np.arctan2(p[0], p[1]) * 10) > 0.95, DARK),
    )
    return m


def _goods_on_shelves(heights: Array, p: Array) -> Array:
    height = 0.08 + 0.2 * heights[(p[0] // 0.14 * 5 + p[2] // 0.36).astype(int) % len(heights)]
    return np.asarray((p[0] % 0.14 < 0.1) & (p[2] % 0.36 < height))


def building(
    width: float,
    depth: float,
    height: float,
    colour: str,
    shops: Sequence[Shop] = (),
    roof: Sequence[tuple[str, float, float]] = (),
    seed: int = 0,
) -> Model:
    """A building, with its origin at the middle of the south wall."""
    m, wall, w = Model(), Paint(colour, grime=1.3, edge=0.7), width / 2
    rng = np.random.default_rng(seed)
    block = box((0, depth / 2, height / 2), (w, depth / 2, height / 2), 0.03)
    for x, half, *_ in shops:
        block -= box((x, 0, 0.8), (half, 0.14, 0.72))
    m.add(
        ORIGIN,
        block,
        wall,
        (lambda p: (p[2] % 0.4 < 0.025) | ((p[0] + p[2] // 0.4 * 0.4) % 0.8 < 0.02), Paint("#2C2C44")),
        (lambda p: p[2] > height - 0.02, Paint("#30354A", grime=0.6)),
        (
            lambda p: (p[2] > height - 0.02) & ((p[0] % 1.3 < 0.03) | ((p[1] + p[0] // 1.3 * 0.9) % 2 < 0.03)),
            Paint("#292D42"),
        ),
    )
    for x, y, hx, hy in (
        (0, 0.04, w + 0.04, 0.1),
        (0, depth - 0.06, w + 0.04, 0.1),
        (0.06 - w, depth / 2, 0.1, depth / 2),
        (w - 0.06, depth / 2, 0.1, depth / 2),
    ):
        m.add(
            ORIGIN,
            box((x, y, height + 0.04), (hx, hy, 0.11), 0.025),
            Paint("#515872", grime=0.8, edge=0.7),
            (lambda p: (p[0] + p[1]) % 0.9 < 0.02, DARK),
        )
    for x, half, kind, text, neon in shops:
        if kind == "shutter":
            m.add(
                ORIGIN,
                box((x, 0.1, 0.8), (half, 0.03, 0.72)).ribbed(2, 0.13, 0.014),
                Paint("#6A7390", grime=1.5),
                (lettering("2069", x, 0.75, 0.42), Paint("#B85590", grime=1)),
            )
        else:
            seeds = rng.random(97)
            m.add(
                ORIGIN,
                box((x, 0.11, 0.8), (half, 0.02, 0.72)),
                Paint(neon, emit=0.16),
                (lambda p: p[2] > 1.05, Paint(neon, emit=0.30)),
                (
                    partial(_goods_on_shelves, seeds),
                    Paint("#2A2540", edge=0),
                ),
                (lambda p: p[2] % 0.36 < 0.05, DARK),
            )
            for u in np.linspace(-half, half, round(half * 2.4) + 1):
                m.add(ORIGIN, box((x + u, 0.04, 0.8), (0.035, 0.05, 0.72)), DARK)
            m.add(ORIGIN, box((x, 0.02, 0.14), (half, 0.07, 0.14)), GUN)
            door = box((x - half + 0.4, 0.0, 0.72), (0.36, 0.03, 0.72))
            m.add(
                ORIGIN,
                door,
                GUN,
                (box((x - half + 0.4, 0, 0.85), (0.27, 0.1, 0.48)), Paint(neon, emit=0.42)),
                (box((x - half + 0.4, 0, 0.7), (0.22, 0.1, 0.03)), DARK),
            )
        if text:
            sign(
                m,
                ORIGIN.sub(x, -0.22, 2.0, pitch=-14),
                text,
                neon,
                (half, 0.45),
                0.4 if text.isascii() else min(0.54, (half - 0.16) * 1.68 / len(text)),
            )
    if shops:
        for x in (-w + 0.16, w - 0.16):
            m.add(ORIGIN, cyl((x, -0.06, 0), (x, -0.06, height), 0.045), GUN)
    for kind, x, y in roof:
        at = ORIGIN.sub(x, y, height)
        if kind == "duct":
            m.add(at, box((0, 0, 0.15), (1, 0.17, 0.13), 0.03), Paint("#707A92", metal=0.3, grime=1))
            for u in np.linspace(-0.95, 0.95, 5):
                m.add(at, box((u, 0, 0.15), (0.025, 0.2, 0.16)), GUN)
        elif kind == "skylight":
            m.add(
                at,
                box((0, 0, 0.06), (0.75, 0.42, 0.08)),
                GUN,
                (
                    lambda p: (
                        (p[2] > 0.12)
                        & (abs(p[0]) < 0.68)
                        & (abs(abs(p[1]) - 0.19) < 0.16)
                        & ((p[0] + 0.68) % 0.35 < 0.3)
                    ),
                    Paint("#B9834A", emit=0.4),
                ),
            )
        elif kind == "solar":
            m.add(
                at.sub(z=0.22, pitch=18),
                box((0, 0, 0), (0.8, 0.42, 0.025)),
                Paint("#8893AC"),
                (
                    lambda p: ((p[0] + 0.78) % 0.26 < 0.23) & ((p[1] + 0.4) % 0.27 < 0.24),
                    Paint("#22407A", gloss=0.3),
                ),
            )
        else:
            m.include({"vent": vent, "tank": tank}[kind](), at)
    return m
