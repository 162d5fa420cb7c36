"""The enemies that Dead Letter describes, each with the weapon on its card."""

from collections.abc import Callable

from tools.art.anatomy import Body, belt, face, leg_armour, mannequin, pauldron, pistol, rifle, visor
from tools.art.paints import BLACK, BRASS, DARK, GUN, HAZARD, LEATHER, RED_LAMP, STEEL, WHITE, WOOD
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, cyl, limb, prism, skirt

STANCE = ((-0.19, 0.1, 18), (0.2, -0.1, -25))


def _head(m: Model, b: Body, skin: str, hair: str = "") -> None:
    face(m, b.head, skin, *((ball((s * 0.048, 0.115, 0.015), (0.022, 0.03, 0.012)), DARK) for s in SIDES))
    if hair:
        m.add(
            b.head,
            ball((0, -0.02, 0.035), (0.13, 0.135, 0.135)) - box((0, 0.14, -0.05), (0.1, 0.12, 0.13)),
            Paint(hair),
        )


def collector() -> Model:
    """A heavy man in a singlet, with a cleaver raised."""
    m, skin, g = Model(), "#D69A72", ORIGIN.sub(0.42, 0.2, 1.42, yaw=-10, pitch=62)
    b = mannequin(
        m, feet=STANCE, hands=((-0.33, 0.22, 0.95), g.o), top=Paint("#D8D2BC", grime=1), legs=Paint("#4A5240"),
        sleeve=Paint(skin), glove=Paint(skin), hip=(0, 0, 0.8), twist=-10, lean=6, bulk=1.18, shoulders=0.25,
    )  # fmt: skip
    m.add(b.torso, ball((0, 0.05, 0.17), (0.19, 0.18, 0.19)), Paint("#D8D2BC", grime=1))
    m.add(b.torso, limb((-0.07, 0.15, 0.45), (0.07, 0.15, 0.45), 0.014), BRASS)
    belt(m, b, LEATHER, (-70,), 0.19)
    _head(m, b, skin)
    m.add(g, limb((0, -0.07, 0), (0, 0.1, 0), 0.024), WOOD)
    m.add(g, prism([(0.09, 0.035), (0.42, 0.035), (0.42, -0.17), (0.09, -0.14)], 0.012), STEEL)
    return m.enlarge(b.head, 1.12)


def ganger() -> Model:
    """A youth in a leather jacket, with a pistol too big for him."""
    m, skin, g = Model(), "#E0AE88", ORIGIN.sub(0.14, 0.5, 1.2)
    jacket = Paint("#8A4A26", gloss=0.6)
    b = mannequin(
        m, feet=STANCE, hands=((0.06, 0.44, 1.15), g.o), top=jacket, legs=Paint("#3C5A8A"), glove=Paint(skin),
        boot=WHITE, hip=(0, 0, 0.8), lean=5, bulk=0.92, shoulders=0.22,
    )  # fmt: skip
    m.add(b.torso, box((0, 0.125, 0.3), (0.04, 0.025, 0.17)), Paint("#E8D24A"))
    m.add(b.torso, cyl((0, -0.01, 0.48), (0, -0.02, 0.57), 0.1, 0.125), jacket)
    belt(m, b, BLACK, (), 0.14)
    _head(m, b, skin)
    m.add(b.head, ball((0, -0.01, 0.12), (0.03, 0.15, 0.12)), Paint("#4DFFA6"))
    pistol(m, g, STEEL)
    return m.enlarge(g, 1.6).enlarge(b.head, 1.12)


def duellist() -> Model:
    """A very tall young woman, with half a metre of knife."""
    m, skin, g = Model(), "#E2B48E", ORIGIN.sub(0.3, 0.4, 1.12, yaw=6, pitch=24)
    b = mannequin(
        m, feet=((-0.2, -0.14, 35), (0.17, 0.2, -5)), hands=((-0.42, -0.05, 1.1), g.o), top=Paint("#2E7A6A"),
        legs=Paint("#2B2D3C"), sleeve=Paint(skin), glove=Paint(skin), boot=Paint("#E5B52E"), hip=(0, 0, 0.84),
        twist=16, lean=5, bulk=0.84, shoulders=0.2,
    )  # fmt: skip
    belt(m, b, LEATHER, (80,), 0.125)
    _head(m, b, skin, "#23222F")
    m.add(b.head, limb((0, -0.13, 0.06), (0, -0.24, -0.42), 0.045, 0.018), Paint("#23222F"))
    m.add(g, limb((0, -0.07, 0), (0, 0.08, 0), 0.022), WOOD)
    m.add(g, prism([(0.07, 0.03), (0.6, 0.02), (0.48, -0.035), (0.07, -0.035)], 0.009), STEEL)
    return m.enlarge(b.head, 1.08).enlarge(ORIGIN, 1.12)


def sentry() -> Model:
    """A company guard with a carbine, in his socks."""
    m, skin, g = Model(), "#DDA47E", ORIGIN.sub(0.16, 0.22, 1.0, yaw=12)
    b = mannequin(
        m, feet=STANCE, hands=((0.06, 0.46, 1.0), g.o), top=Paint("#3E8A94"), legs=Paint("#2E4A5A"),
        glove=Paint(skin), boot=Paint("#E4E0D0"), hip=(0, 0, 0.81), twist=-14, lean=6,
    )  # fmt: skip
    m.add(
        b.torso,
        box((0, 0, 0.31), (0.16, 0.155, 0.14), 0.05),
        Paint("#2E4A5A"),
        (lambda p: abs(p[2] - 0.37) < 0.02, WHITE),
    )
    belt(m, b, BLACK)
    _head(m, b, skin, "#23222F")
    rifle(m, g, RED_LAMP, barrel=0.5, scope=False)
    return m.enlarge(b.head, 1.12)


def porter() -> Model:
    """A docker rebuilt to carry fish: blind, with a bone saw for a right hand."""
    m, frame, g = Model(), Paint("#8C98AC", metal=0.6, grime=1), ORIGIN.sub(0.46, 0.3, 1.1, pitch=20)
    b = mannequin(
        m, feet=((-0.24, 0.08, 15), (0.24, -0.08, -20)), hands=((-0.48, 0.14, 0.8), g.o), top=HAZARD, legs=GUN,
        sleeve=frame, glove=GUN, lean=14, bulk=1.5, shoulders=0.33, creases=0,
    )  # fmt: skip
    m.add(
        b.torso,
        box((0, -0.04, 0.36), (0.27, 0.22, 0.19), 0.07),
        HAZARD,
        (lambda p: (p[0] + p[2]) % 0.2 < 0.07, BLACK),
    )
    leg_armour(m, b, frame, 1.45)
    for shoulder in b.shoulder:
        pauldron(m, shoulder, frame, 0.17)
    face(m, b.head, "#A8B4BC")
    visor(m, b.head, STEEL, h=0.04)
    m.add(b.head, ball((0, 0.135, 0.02), 0.024), RED_LAMP)
    m.add(g, box((0, 0.06, 0), (0.06, 0.14, 0.07)), GUN)
    m.add(g, cyl((-0.012, 0.3, 0), (0.012, 0.3, 0), 0.21), STEEL)
    m.add(g, cyl((-0.03, 0.3, 0), (0.03, 0.3, 0), 0.05), Paint("#B83A32"))
    for turn in range(0, 360, 24):
        m.add(g.sub(0, 0.3, 0, pitch=turn), prism([(0.19, -0.04), (0.26, 0.03), (0.19, 0.04)], 0.01), STEEL)
    return m


def _coated(coat: Paint, legs: Paint, skin: str, length: float) -> tuple[Model, Body]:
    """Someone in a long coat, with a pistol held out."""
    m, g = Model(), ORIGIN.sub(0.2, 0.47, 1.16)
    b = mannequin(
        m, feet=((-0.15, -0.04, 22), (0.15, 0.08, -10)), hands=((-0.3, 0.04, 0.8), g.o), top=coat, legs=legs,
        glove=Paint(skin), twist=12, lean=1, shoulders=0.22,
    )  # fmt: skip
    m.add(b.pelvis, skirt(0.14, length, 0.165, 0.09, gap=0.3, folds=7, depth=0.02)[0], coat)
    pistol(m, g)
    return m.enlarge(g, 1.3), b


def orderly() -> Model:
    scrubs = Paint("#5FB8A8")
    m, b = _coated(Paint("#E4EAF0"), scrubs, "#C98E68", 0.42)
    _head(m, b, "#C98E68", scrubs.colour)
    m.add(b.head, box((0, 0.1, -0.065), (0.075, 0.05, 0.04), 0.025), scrubs)
    m.add(b.torso, box((0, 0.13, 0.36), (0.045, 0.025, 0.12)), scrubs)
    return m.enlarge(b.head, 1.12)


def handler() -> Model:
    """A tidy, grey-haired man in a raincoat."""
    raincoat = Paint("#B8A47C")
    m, b = _coated(raincoat, Paint("#34384E"), "#DDA982", 0.55)
    _head(m, b, "#DDA982", "#B8BCC8")
    m.add(b.torso, box((0, 0.13, 0.4), (0.04, 0.022, 0.09)), WHITE, (lambda p: abs(p[0]) < 0.014, Paint("#8A2A3A")))
    belt(m, b, raincoat, (), 0.16)
    return m.enlarge(b.head, 1.12)


ENEMIES: dict[str, Callable[[], Model]] = {
    sculpt.__name__: sculpt for sculpt in (collector, ganger, duellist, sentry, porter, orderly, handler)
}
