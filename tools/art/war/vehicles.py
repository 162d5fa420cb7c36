"""The war's machines. They face +y."""

from tools.art.lettering import stripes
from tools.art.paints import BLACK, DARK, GUN, HAZARD, STEEL, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, Vec, ball, bone, box, cyl, limb, prism
from tools.art.war.infantry import ASIAN_PACIFIC, HAN_CHOU, SHUNYI


def _tracks(m: Model, across: float, along: float, height: float, guard: Paint) -> None:
    for side in SIDES:
        x = side * across
        m.add(ORIGIN, box((x, 0, height), (0.13, along, height), height * 0.8).ribbed(1, 0.09, 0.008), BLACK)
        m.add(ORIGIN, box((x, 0, 2 * height), (0.15, along * 0.9, 0.03)), guard)
        for k in (-0.66, -0.22, 0.22, 0.66):
            m.add(ORIGIN, cyl((x, k * along, height), (x + side * 0.145, k * along, height), height * 0.62), GUN)


def _gatling(m: Model, at: Frame, length: float) -> None:
    m.add(at, box((0, 0, 0), (0.085, 0.14, 0.085), 0.03), GUN)
    for roll in range(0, 360, 90):
        m.add(at.sub(roll=roll), cyl((0.045, 0.1, 0), (0.045, length, 0), 0.022), STEEL)
    m.add(at, cyl((0, length - 0.1, 0), (0, length - 0.05, 0), 0.08), BLACK)


def _strut(m: Model, a: Vec, b: Vec, width: float, paint: Paint) -> None:
    half = sum((p - q) ** 2 for p, q in zip(a, b, strict=True)) ** 0.5 / 2
    m.add(bone(a, b), box((0, 0, half), (width, width * 1.15, half), 0.035), paint)
    m.add(ORIGIN, ball(a, width * 1.2), GUN)


def _claw(m: Model, at: Frame, paint: Paint, size: float) -> None:
    m.add(at, box((0, 0, 0), (0.1, 0.12, 0.1), 0.03), GUN)
    for side in SIDES:
        jaw = [(0, 0.04), (0.18, 0.2), (0.46, 0.05), (0.2, 0.09), (0.1, 0)]
        m.add(at, prism([(y * size, z * side * size) for y, z in jaw], 0.06), paint)


def tank() -> Model:
    m, c, turret = Model(), HAN_CHOU, ORIGIN.sub(0, -0.1, 0.68)
    _tracks(m, 0.46, 0.72, 0.16, c.plate)
    hull = prism([(-0.68, 0.15), (-0.7, 0.46), (-0.55, 0.54), (0.36, 0.54), (0.74, 0.32), (0.6, 0.15)], 0.38, 0.03)
    m.add(ORIGIN, hull, c.plate, (lambda p: (p[0] * 2 + p[1] * 3 + 9) % 1.3 < 0.45, c.cloth))
    m.add(ORIGIN, box((0, -0.56, 0.54), (0.26, 0.1, 0.025)).ribbed(0, 0.07, 0.008), DARK)
    for side in SIDES:
        m.add(ORIGIN, box((side * 0.26, 0.66, 0.38), (0.06, 0.03, 0.028)), c.lamp)
    band = (lambda p: abs(p[1] + 0.12) < 0.06, c.trim)
    m.add(turret, box((0, 0, 0), (0.3, 0.36, 0.14), 0.06, (-0.35, -0.35)), c.plate, band)
    m.add(turret, cyl((0, 0.25, 0), (0, 0.55, 0.02), 0.095), c.cloth)
    m.add(turret, cyl((0, 0.5, 0.02), (0, 1.1, 0.05), 0.055), GUN)
    m.add(turret, box((0, 1.1, 0.05), (0.085, 0.08, 0.065), 0.02), BLACK)
    m.add(turret, cyl((-0.12, 0, 0.12), (-0.12, 0, 0.18), 0.11), c.cloth)
    m.add(turret, cyl((-0.2, -0.28, 0.1), (-0.22, -0.34, 0.7), 0.012), STEEL)
    _gatling(m, turret.sub(0.17, 0, 0.24), 0.42)
    return m


def mortar() -> Model:
    m, c, tube = Model(), HAN_CHOU, ORIGIN.sub(0, -0.3, 0.45, pitch=55)
    for side in SIDES:
        for y in (-0.42, 0, 0.42):
            m.add(ORIGIN, cyl((side * 0.28, y, 0.17), (side * 0.45, y, 0.17), 0.17, r=0.04), BLACK)
            m.add(ORIGIN, cyl((side * 0.4, y, 0.17), (side * 0.46, y, 0.17), 0.08), c.plate)
        m.add(ORIGIN, prism([(-0.5, 0.4), (-0.35, 0.72), (-0.1, 0.72), (0.05, 0.4)], 0.03, x=side * 0.19), c.cloth)
        m.add(ORIGIN, box((side * 0.22, 0.66, 0.34), (0.05, 0.02, 0.025)), c.lamp)
    m.add(ORIGIN, box((0, 0, 0.32), (0.36, 0.65, 0.1), 0.04), c.plate, (stripes(0.2, 0.2, 0.3), HAZARD))
    cab = box((0, 0.44, 0.5), (0.3, 0.18, 0.12), 0.05, (-0.3, -0.4))
    m.add(ORIGIN, cab, c.plate, (lambda p: (abs(p[2] - 0.53) < 0.035) & (p[1] > 0.4), DARK))
    barrel = cyl((0, -0.1, 0), (0, 0.95, 0), 0.135) - cyl((0, 0.6, 0), (0, 1.1, 0), 0.095)
    m.add(tube, barrel, GUN, (lambda p: abs(p[1] - 0.72) < 0.07, c.trim))
    m.add(tube, cyl((0, -0.1, 0), (0, 0.35, 0), 0.17), c.plate)
    return m


def walker() -> Model:
    m, c, hull = Model(), ASIAN_PACIFIC, ORIGIN.sub(0, 0, 1.2, pitch=-6)
    for side in SIDES:
        x, y = side * 0.36, side * -0.14
        m.add(ORIGIN, box((x, y + 0.08, 0.06), (0.13, 0.24, 0.06), 0.03, (-0.4, -0.6)), c.cloth)
        _strut(m, (x, y, 0.14), (x, y - 0.3, 0.5), 0.06, GUN)
        _strut(m, (x, y - 0.3, 0.5), (side * 0.27, 0, 0.92), 0.1, c.plate)
        m.add(hull, cyl((side * 0.17, -0.42, -0.2), (side * 0.17, -0.36, 0.25), 0.11, 0.08), c.cloth)
        m.add(hull, cyl((side * 0.17, -0.43, -0.24), (side * 0.17, -0.42, -0.18), 0.07), c.lamp)
        m.add(hull, box((side * 0.42, -0.04, 0.08), (0.13, 0.2, 0.13), 0.06), c.trim)
    m.add(ORIGIN, box((0, 0, 0.92), (0.24, 0.16, 0.1), 0.04), c.cloth)
    body = prism([(-0.34, -0.18), (-0.36, 0.2), (0.05, 0.26), (0.46, 0), (0.36, -0.2)], 0.29, 0.07)
    m.add(hull, body, c.plate, (lambda p: abs(p[0]) < 0.05, c.trim))
    m.add(hull, box((0, 0.38, 0), (0.19, 0.06, 0.035), 0.02), c.lamp)
    m.add(hull, box((0.5, 0.2, -0.14), (0.085, 0.36, 0.085), 0.03), c.plate)
    m.add(hull, cyl((0.5, 0.5, -0.14), (0.5, 0.9, -0.14), 0.055).ribbed(1, 0.08, 0.008), GUN)
    m.add(hull, ball((0.5, 0.9, -0.14), 0.05), c.lamp)
    _strut(m, hull(-0.48, 0, -0.05), hull(-0.52, 0.25, -0.3), 0.07, c.cloth)
    _claw(m, hull.sub(-0.52, 0.3, -0.3), STEEL, 0.9)
    _gatling(m, hull.sub(-0.2, -0.05, 0.35), 0.5)
    return m


def fabricator() -> Model:
    m, c = Model(), ASIAN_PACIFIC
    _tracks(m, 0.32, 0.46, 0.12, HAZARD)
    m.add(
        ORIGIN,
        box((0, -0.04, 0.42), (0.28, 0.38, 0.22), 0.08),
        c.plate,
        (lambda p: abs(p[2] - 0.36) < 0.04, c.trim),
    )
    m.add(ORIGIN, box((0, 0.33, 0.5), (0.15, 0.025, 0.04)), c.lamp)
    m.add(ORIGIN, cyl((-0.2, -0.36, 0.72), (0.2, -0.36, 0.72), 0.14).ribbed(0, 0.06, 0.006), c.trim)
    _strut(m, (0, -0.05, 0.66), (0, 0.05, 1.15), 0.05, HAZARD)
    _strut(m, (0, 0.05, 1.15), (0, 0.55, 0.95), 0.04, HAZARD)
    m.add(ORIGIN, cyl((0, 0.55, 0.98), (0, 0.64, 0.72), 0.08, 0.025), GUN)
    m.add(ORIGIN, cyl((0, 0.64, 0.72), (0, 0.72, 0.1), 0.01, 0.16), Paint(c.lamp.colour, emit=1, alpha=0.35))
    return m


def loader() -> Model:
    m, c, cab = Model(), SHUNYI, ORIGIN.sub(0, 0, 0.98, pitch=-8)
    for side in SIDES:
        x, y = side * 0.34, side * -0.12
        m.add(ORIGIN, box((x, y + 0.05, 0.07), (0.17, 0.26, 0.07), 0.03), GUN, (stripes(0.16), HAZARD))
        _strut(m, (x, y, 0.16), (x, y + 0.14, 0.42), 0.11, c.plate)
        _strut(m, (x, y + 0.14, 0.42), (side * 0.22, 0, 0.68), 0.09, c.cloth)
        m.add(cab, box((side * 0.48, 0, 0.18), (0.16, 0.2, 0.16), 0.05), c.plate, (stripes(0.2, 0.2, 0.3), DARK))
        _strut(m, cab(side * 0.56, 0, 0.05), cab(side * 0.6, 0.22, -0.24), 0.08, c.cloth)
        m.add(cab, limb((side * 0.16, -0.4, -0.1), (side * 0.16, -0.4, 0.42), 0.13), Paint("#C83A32", gloss=0.6))
        m.add(cab, limb((side * 0.17, 0.3, -0.12), (side * 0.15, 0.14, 0.46), 0.025), BLACK)
        m.add(cab, box((side * 0.12, 0.14, 0.52), (0.06, 0.04, 0.035)), Paint("#FFE9B0", emit=1))
    shell = box((0, -0.04, 0.08), (0.33, 0.28, 0.38), 0.06) - box((0, 0.22, 0.18), (0.2, 0.2, 0.24))
    m.add(cab, shell, c.plate, (lambda p: abs(p[2] + 0.18 + p[0] * 0.3) < 0.045, c.trim))
    m.add(cab, ball((0, 0.1, 0.2), 0.13), WHITE, (lambda p: (abs(p[2] - 0.21) < 0.03) & (p[1] > 0.1), c.lamp))
    _claw(m, cab.sub(-0.6, 0.32, -0.24), HAZARD, 1.25)
    m.add(cab, cyl((0.6, 0.2, -0.24), (0.6, 0.72, -0.24), 0.1, 0.075).ribbed(1, 0.08, 0.007), GUN)
    m.add(cab, limb((0.6, 0.76, -0.24), (0.6, 0.9, -0.18), 0.055, 0.012), Paint("#FF9A3C", emit=1))
    return m
