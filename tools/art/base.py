"""The round base that every miniature stands on."""

import numpy as np

from tools.art.sculpt import ORIGIN, Array, Model, Paint, box, cyl


def base(colour: str, pips: int = 0) -> Model:
    """Bevelled 1-inch base, top at z = 0.1. H-SEC rims carry one white pip per tier."""
    m = Model()

    def tier(p: Array) -> Array:
        angle = np.arctan2(p[0], -p[1]) / 0.34 + pips / 2
        return (angle > 0) & (angle < pips) & (abs(angle % 1 - 0.5) < 0.3)

    m.add(
        ORIGIN,
        cyl((0, 0, 0), (0, 0, 0.085), 0.5, 0.455, 0.012),
        Paint(colour, gloss=0.4, edge=0.6),
        (tier, Paint("#FFFFFF", emit=0.3)),
    )
    m.add(
        ORIGIN,
        cyl((0, 0, 0.05), (0, 0, 0.1), 0.44),
        Paint("#3C4154", grime=1.3, edge=0.3),
        (
            lambda p: (abs(p[0] + p[1] * 0.5 - 0.14) < 0.008) | (abs(p[1] - p[0] * 0.5 + 0.2) < 0.008),
            Paint("#22243A"),
        ),
    )
    rng = np.random.default_rng(pips + 3)
    for angle in rng.uniform(0, 360, 7):
        m.add(
            ORIGIN.sub(yaw=angle).sub(rng.uniform(0.26, 0.37), 0, 0.11, yaw=angle * 3, roll=20),
            box((0, 0, 0), rng.uniform(0.012, 0.03, 3), 0.006),
            Paint("#565B6E", edge=0.5),
        )
    return m
