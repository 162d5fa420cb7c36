"""The war's soldiers: one posable trooper, and the squads that are made of it."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.art.anatomy import Body, belt, face, leg_armour, mannequin, pauldron, pistol, rifle, visor
from tools.art.paints import BLACK, BRASS, GUN, HAZARD, STEEL, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb, prism, skirt, vec


@dataclass(frozen=True)
class Livery:
    cloth: Paint
    plate: Paint
    trim: Paint
    lamp: Paint


HAN_CHOU = Livery(Paint("#4F6440"), Paint("#7C9152", gloss=0.5), Paint("#D8352E"), Paint("#FFC24A", emit=1))
ASIAN_PACIFIC = Livery(Paint("#38456E"), Paint("#DCE2EA", gloss=0.7), Paint("#16A8C4"), Paint("#6FF0FF", emit=1))
SHUNYI = Livery(Paint("#5C4478"), Paint("#E0862A", grime=0.8), Paint("#E040A8"), Paint("#FF6AD0", emit=1))
Dress = Callable[[Model, Body, Livery], None]


def scaled(model: Model, k: float) -> Model:
    for frame in {id(part.frame): part.frame for part in model}.values():
        model.enlarge(frame, k)
    for part in model:
        part.frame = Frame(part.frame.o * k, part.frame.R)
    return model


def helmet(m: Model, b: Body, livery: Livery) -> None:
    m.add(b.head, ball((0, 0, -0.02), 0.125), BLACK)
    dome = ball((0, 0, 0.03), (0.175, 0.185, 0.16)) - box((0, 0.15, -0.08), (0.125, 0.13, 0.13))
    m.add(
        b.head, dome - box((0, 0, -0.2), (0.3, 0.3, 0.13)), livery.plate, (lambda p: abs(p[0]) < 0.03, livery.trim)
    )
    visor(m, b.head, livery.lamp, z=0.01, h=0.03, r=0.15)


def peaked_cap(m: Model, b: Body, livery: Livery) -> None:
    face(m, b.head, "#DDA47E")
    visor(m, b.head, Paint("#1A1A28", gloss=1), z=0.012, r=0.128)
    cap = b.head.sub(0, 0, 0.07, pitch=8)
    m.add(cap, cyl((0, 0, 0), (0, 0, 0.06), 0.13), livery.trim)
    m.add(cap, cyl((0, 0, 0.05), (0, 0.01, 0.13), 0.135, 0.2, 0.014), livery.plate)
    m.add(cap, cyl((0, 0.08, -0.004), (0, 0.08, 0.014), 0.12), BLACK)
    m.add(cap, ball((0, 0.17, 0.08), 0.035), BRASS)


def hard_hat(m: Model, b: Body, livery: Livery) -> None:
    face(m, b.head, "#C98F68")
    visor(m, b.head, livery.lamp)
    m.add(b.head, ball((0, 0, 0.06), (0.15, 0.16, 0.14)) & box((0, 0, 0.25), (0.3, 0.3, 0.2)), HAZARD)
    m.add(b.head, cyl((0, 0.03, 0.05), (0, 0.03, 0.07), 0.19), HAZARD)


def crest(m: Model, b: Body, livery: Livery) -> None:
    face(m, b.head, "#D9A07A")
    m.add(b.head, box((0, 0.09, -0.065), (0.085, 0.075, 0.055), 0.03), livery.plate)
    for pitch in (-40, -10, 20, 50, 80):
        m.add(b.head.sub(pitch=pitch), limb((0, 0, 0.1), (0, 0, 0.28), 0.045, 0.012), livery.trim)


def hood(m: Model, b: Body, livery: Livery) -> None:
    m.add(b.head, ball((0, 0, -0.01), 0.12), BLACK)
    m.add(b.head, ball((0, -0.02, 0.02), (0.17, 0.18, 0.19)) - ball((0, 0.15, -0.02), 0.135), livery.plate)
    visor(m, b.head, livery.lamp, r=0.13)


def slick(m: Model, b: Body, livery: Livery) -> None:
    face(m, b.head, "#E3B090")
    m.add(b.head, ball((0, -0.03, 0.06), (0.128, 0.14, 0.11)), Paint("#23263A", gloss=0.6))
    visor(m, b.head, livery.lamp)


def long_coat(m: Model, b: Body, livery: Livery) -> None:
    tails, lining = skirt(0.14, 0.78, 0.185, 0.3, (0, -0.14), gap=1.0)
    m.add(b.pelvis, tails, livery.plate, (lining, livery.trim))


def pennant(m: Model, b: Body, livery: Livery) -> None:
    """Add a commander's pennant. Every commander has one, so that it can be found at a glance."""
    m.add(b.torso, cyl((0, -0.2, 0.2), (0, -0.24, 1.04), 0.018), STEEL)
    flag = prism([(0, 0.72), (0, 1.16), (-0.5, 1.13), (-0.36, 0.95), (-0.5, 0.77)], 0.014)
    emblem = (lambda p: abs(p[1] + 0.18) + abs(p[2] - 0.95) < 0.11, WHITE)
    m.add(b.torso.sub(0, -0.24, -0.14), flag, livery.trim, emblem)


def tool_pack(m: Model, b: Body, livery: Livery) -> None:
    m.add(b.torso, box((0, -0.26, 0.34), (0.18, 0.12, 0.22), 0.03), HAZARD)
    m.add(b.torso, cyl((0.14, -0.28, 0.4), (0.22, -0.3, 0.95), 0.028), STEEL)
    jaws = ball((0.22, -0.3, 1.0), (0.1, 0.05, 0.1)) - box((0.23, -0.3, 1.08), (0.04, 0.1, 0.08))
    m.add(b.torso, jaws, STEEL)


def trooper(livery: Livery, arm: str, *dress: Dress) -> Model:
    m = Model()
    grips = {"launcher": (0.22, 0.16, 1.3), "pistol": (0.22, 0.46, 1.16), "blade": (0.24, 0.42, 1.1)}
    g = ORIGIN.sub(*grips.get(arm, (0.12, 0.25, 1.06)), pitch=4)
    left = vec(-0.42, 0.16, 0.9) if arm in ("pistol", "blade") else g(-0.02, 0.24, -0.02)
    feet = ((-0.21, 0.18, 5), (0.23, -0.16, -50))
    b = mannequin(
        m, feet=feet, hands=(left, g.o), top=livery.cloth, legs=livery.cloth, twist=-18, lean=7, bulk=1.18,
        hip=(0, 0, 0.8), shoulders=0.25, creases=0,
    )  # fmt: skip
    chest = box((0, 0, 0.33), (0.18, 0.175, 0.15), 0.05, (0.15, 0))
    m.add(b.torso, chest, livery.plate, (lambda p: abs(p[2] - 0.38) < 0.03, livery.trim))
    belt(m, b, BLACK, (-90, 90), 0.18)
    leg_armour(m, b, livery.plate, 1.15, thighs=False)
    for side, frame in zip(SIDES, b.shoulder, strict=True):
        pauldron(m, frame, livery.trim if side < 0 else livery.plate, 0.14)
    for put_on in dress:
        put_on(m, b, livery)
    if arm == "launcher":
        m.add(g, cyl((0, -0.4, 0.1), (0, 0.42, 0.1), 0.075), GUN, (lambda p: abs(p[1] - 0.25) < 0.05, HAZARD))
        m.add(g, cyl((0, 0.42, 0.1), (0, 0.66, 0.1), 0.11, 0.02), Paint("#E8483C", gloss=0.5))
    elif arm == "pistol":
        pistol(m, g)
    else:
        rifle(m, g, livery.lamp, barrel=0.66 if arm == "rifle" else 0.4, scope=arm == "rifle")
    if arm == "blade":
        edge = prism([(0, -0.03), (0, 0.035), (0.62, 0.05), (0.74, -0.02)], 0.014)
        m.add(Frame(left).sub(yaw=25, pitch=-25), edge, livery.lamp)
    return m.enlarge(g, 1.25).enlarge(b.head, 1.15)


def squad(size: float, *members: Model) -> Model:
    """Several figures as one model. They face +y."""
    places: dict[int, list[tuple[float, float]]] = {
        1: [(0, 0)],
        2: [(-0.3, 0.16), (0.32, -0.2)],
        3: [(0, 0.3), (-0.42, -0.16), (0.42, -0.22)],
    }
    m = Model()
    for member, place in zip(members, places[len(members)], strict=True):
        m.include(scaled(member, size), ORIGIN.sub(*place))
    return m
