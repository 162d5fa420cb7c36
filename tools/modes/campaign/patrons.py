"""The patrons, as busts."""

from pathlib import Path

import numpy as np

from tools.art.anatomy import face
from tools.art.images import bloomed, save
from tools.art.paints import BLACK, BRASS, CYAN, STEEL, WHITE
from tools.art.render import PORTRAIT, render
from tools.art.sculpt import ORIGIN, SIDES, Array, Model, Paint, ball, box, cyl, limb, ring

HEAD = ORIGIN.sub(0, 0.01, 1.5)


def _bust(skin: str, coat: Paint, shirt: Paint, brows: str, broad: float = 0.25, frown: float = 0) -> Model:
    m = Model()

    def neckline(p: Array) -> Array:
        return (p[1] > 0) & (abs(p[0]) < (p[2] - 1.12) * 0.36)

    def lapel(p: Array) -> Array:
        return (p[1] > 0) & (abs(abs(p[0]) - (p[2] - 1.04) * 0.45) < 0.004)

    chest = ball((0, 0, 1.1), (0.2, 0.14, 0.24)).blend(limb((-broad, 0, 1.2), (broad, 0, 1.2), 0.08), 0.08)
    m.add(ORIGIN, chest, coat, (neckline, shirt), (lapel, BLACK))
    m.add(ORIGIN, limb((0, 0, 1.3), (0, 0.01, 1.44), 0.05), Paint(skin, edge=0))
    face(m, HEAD, skin)
    for s in SIDES:
        m.add(ORIGIN, limb((s * broad, 0, 1.19), (s * (broad + 0.03), 0, 0.9), 0.078), coat)
        m.add(HEAD, ball((s * 0.112, 0, 0), (0.012, 0.02, 0.03)), Paint(skin, edge=0.3))
        eye = s * 0.046
        m.add(
            HEAD, ball((eye, 0.105, 0.018), (0.022, 0.012, 0.011)), WHITE, (ball((eye, 0.116, 0.018), 0.011), BLACK)
        )
        m.add(HEAD, limb((s * 0.025, 0.117, 0.043 - frown), (s * 0.07, 0.096, 0.045 + frown), 0.005), Paint(brows))
    return m


def _hair(m: Model, colour: str, length: float, fringe: float = 0.08) -> None:
    mass = ball((0, -0.015, 0.035), (0.132, 0.138, 0.13))
    if length:
        mass = mass.blend(cyl((0, -0.02, -length), (0, -0.02, 0), 0.128, r=0.02), 0.02)
    opening = box((0, 0.14, fringe - 0.2), (0.098 if length else 0.2, 0.125, 0.2), 0.03)
    m.add(HEAD, (mass - opening).ribbed(0, 0.03, 0.0012), Paint(colour, rule_summary=0.5))


def okada() -> Model:
    m = _bust("#E6B592", Paint("#27304F", rule_summary=0.3), WHITE, "#23222F", 0.22, 0.005)
    _hair(m, "#23222F", 0.11, 0.066)
    m.add(HEAD, limb((0.12, 0.06, -0.01), (0.06, 0.125, -0.07), 0.006), STEEL)
    m.add(HEAD, ball((0.055, 0.128, -0.072), 0.011), Paint(CYAN, emit=1))
    m.add(ORIGIN, box((-0.12, 0.125, 1.22), (0.018, 0.01, 0.018)), Paint(CYAN, emit=1))
    return m


def auntie() -> Model:
    m = _bust("#D6A078", Paint("#A82C38", rule_summary=0.5), Paint("#D0A04A"), "#9A9CAC", 0.23, -0.003)
    _hair(m, "#B8BAC8", 0)
    m.add(HEAD, ball((0, -0.05, 0.18), 0.07).ribbed(0, 0.03, 0.002), Paint("#B8BAC8", rule_summary=0.4))
    m.add(HEAD, limb((-0.13, -0.04, 0.25), (0.12, -0.03, 0.15), 0.007), BRASS)
    m.add(ORIGIN, ring((0, 0.005, 1.335), 0.06, 0.01, 0.022), Paint("#A82C38", rule_summary=0.5))
    for s in SIDES:
        m.add(HEAD, ball((s * 0.116, 0.012, -0.05), 0.016), Paint("#4DD890", rule_summary=1))
    return m


def verge() -> Model:
    m = _bust("#7E5238", Paint("#8A8064", grime=0.4), Paint("#3A5078"), "#D9DCE6", 0.26, 0.003)
    m.add(HEAD.sub(0.015, 0, 0.105, roll=14), ball((0, 0, 0), (0.145, 0.135, 0.058)), Paint("#5A90E0"))
    m.add(HEAD, ball((-0.055, 0.115, 0.115), (0.018, 0.012, 0.02)), BRASS)
    for s in SIDES:
        m.add(HEAD, limb((s * 0.005, 0.128, -0.06), (s * 0.045, 0.108, -0.072), 0.011, 0.007), Paint("#D9DCE6"))
        m.add(ORIGIN.sub(s * 0.2, 0, 1.295, roll=s * 12), box((0, 0, 0), (0.06, 0.035, 0.008)), BRASS)
    return m


def pell() -> Model:
    m = _bust("#F0C8B0", Paint("#3E7064", grime=0.6), Paint("#C8C0A8"), "#8A4020", 0.21, -0.006)
    _hair(m, "#B0522A", 0.05, 0.09)
    for x, y, z in np.random.default_rng(3).normal(size=(26, 3)):
        way = np.array([x, -abs(y) * 0.8, abs(z) - 0.5])
        m.add(
            HEAD, ball(way / np.linalg.norm(way) * 0.125 + (0, 0, 0.04), 0.042), Paint("#B0522A", rule_summary=0.3)
        )
    for s in SIDES:
        m.add(HEAD.sub(s * 0.047, 0.105, 0.105, pitch=125), ring((0, 0, 0), 0.034, 0.0035, 0.004), STEEL)
    return m


def moth() -> Model:
    """A face of scan lines, between two wings."""
    m, lit = Model(), Paint("#F062F5", emit=1)

    def scan(p: Array) -> Array:
        return p[2] % 0.022 < 0.005

    face(m, HEAD, "#2A1C48", (scan, Paint("#A050D8", emit=0.4)))
    for s in SIDES:
        m.add(HEAD, ball((s * 0.046, 0.108, 0.018), (0.024, 0.012, 0.012)), Paint("#FFFFFF", emit=1))
        m.add(HEAD, limb((s * 0.03, 0.05, 0.13), (s * 0.11, 0.05, 0.26), 0.004), lit)
        for drop, size, tilt in ((-0.08, 0.17, -24), (-0.27, 0.12, 40)):
            wing, spot = HEAD.sub(s * (size + 0.01), -0.08, drop, roll=s * tilt), ball((s * size * 0.4, 0, 0), 0.03)
            m.add(
                wing,
                ball((0, 0, 0), (size, 0.012, size * 0.58)),
                Paint("#48287A"),
                (scan, Paint("#8A44C0", emit=0.4)),
                (spot, lit),
            )
    return m


BUSTS = {sculpt.__name__: sculpt for sculpt in (okada, auntie, verge, pell, moth)}


def bake_patron(name: str, path: Path) -> None:
    layers = render(BUSTS[name]().turned(194), PORTRAIT, (-0.32, 0.32, 1.03, 1.78), 500, brush=0.008)
    save(bloomed(layers.colour, layers.glow, 6), path)
