"""H-SEC's cyborgs. Each has a gun for one arm and a claw for the other, and an exhaust for each tier."""

from tools.art.anatomy import belt, face, leg_armour, mannequin, pauldron, visor
from tools.art.paints import BLACK, GUN, RED_LAMP, STEEL, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Frame, Model, Paint, ball, box, cyl, limb


def _exhaust(m: Model, torso: Frame, x: float, top: float) -> None:
    m.add(torso, cyl((x, -0.27, 0.4), (x * 1.2, -0.32, top), 0.062), STEEL)
    m.add(torso, cyl((x * 1.2, -0.32, top - 0.02), (x * 1.2, -0.32, top + 0.01), 0.04), Paint("#FFB04A", emit=1))


def _gun_arm(m: Model, g: Frame, barrels: int, housing: Paint) -> None:
    m.add(g, box((0, 0.02, 0), (0.085, 0.17, 0.085), 0.03), housing, (lambda p: p[1] > 0.12, BLACK))
    for k in range(barrels):
        m.add(g.sub(roll=k * 360 / barrels), cyl((0.04, 0.15, 0), (0.04, 0.54, 0), 0.024), STEEL)
    m.add(g, cyl((0, 0.43, 0), (0, 0.48, 0), 0.076), BLACK)


def claw(m: Model, fore: Frame, reach: float, tips: Paint = STEEL) -> None:
    for yaw in (0, 120, 240):
        finger = fore.sub(yaw=yaw)
        m.add(finger, limb((0, 0.04, -0.02), (0, 0.12, -reach / 2), 0.032, 0.028), GUN)
        m.add(finger, limb((0, 0.12, -reach / 2), (0, 0.04, -reach), 0.028, 0.006), tips)


def surplus_cyborg() -> Model:
    """A cyborg that is stooped, rusty and half stripped to the frame."""
    m, rust, skin = Model(), Paint("#E0662E", grime=1.4, gloss=0.5), "#B9B39C"
    g = ORIGIN.sub(0.32, 0.33, 1.0, yaw=4)
    b = mannequin(
        m,
        feet=((-0.2, 0.16, 10), (0.2, -0.16, -24)),
        hands=((-0.42, 0.24, 0.86), g.o),
        top=Paint(skin),
        legs=STEEL,
        forearm=rust,
        glove=GUN,
        boot=rust,
        hip=(0, -0.05, 0.82),
        lean=20,
        bulk=0.85,
        shoulders=0.26,
        creases=0,
    )
    m.add(b.torso, box((0, 0.03, 0.25), (0.13, 0.115, 0.15), 0.08, (0.35, 0)).ribbed(2, 0.06, 0.009), GUN)
    m.add(b.torso, ball((0, 0.15, 0.36), (0.045, 0.02, 0.045)), Paint("#FFB04A", emit=1))
    m.add(
        b.torso,
        box((0, -0.19, 0.33), (0.15, 0.08, 0.16), 0.03),
        rust,
        (lambda p: (p[2] < 0.27) & ((p[0] + p[2]) % 0.1 < 0.05), BLACK),
    )
    _exhaust(m, b.torso, -0.08, 0.92)
    m.add(
        b.shoulder[1], box((0.02, 0, 0.04), (0.125, 0.14, 0.085), 0.05), rust, (lambda p: abs(p[1]) < 0.025, WHITE)
    )
    m.add(b.shoulder[0], cyl((-0.07, 0, 0), (0.05, 0, 0), 0.085), STEEL)
    for thigh in b.thigh:
        m.add(thigh, cyl((-0.075, 0, 0), (0.075, 0, 0), 0.07), GUN)
    belt(m, b, BLACK, (100,), 0.14)
    face(m, b.head, skin, (lambda p: p[0] > 0.01, STEEL), (box((-0.05, 0.11, 0.02), (0.025, 0.03, 0.01)), BLACK))
    m.add(b.head, cyl((0.05, 0.08, 0.02), (0.055, 0.15, 0.02), 0.04), RED_LAMP)
    m.add(b.head, box((0, 0.08, -0.085), (0.07, 0.06, 0.035), 0.02).ribbed(0, 0.035, 0.004), GUN)
    _gun_arm(m, g, 3, rust)
    claw(m, b.fore[0], 0.3)
    return m.enlarge(b.head, 1.12)


def riot_cyborg() -> Model:
    """A barrel of slate armour with no neck."""
    m, slate, red = Model(), Paint("#7484AE", gloss=0.6), Paint("#D8352E", gloss=0.4)
    g = ORIGIN.sub(0.43, 0.24, 0.94, yaw=5)
    b = mannequin(
        m,
        feet=((-0.24, -0.06, 20), (0.24, 0.1, -12)),
        hands=((-0.48, 0.22, 0.88), g.o),
        top=BLACK,
        legs=BLACK,
        forearm=slate,
        glove=GUN,
        boot=slate,
        hip=(0, 0, 0.78),
        lean=8,
        bulk=1.35,
        shoulders=0.34,
    )
    m.add(
        b.torso,
        ball((0, -0.01, 0.38), (0.3, 0.26, 0.29)),
        slate,
        (lambda p: abs(p[2] - 0.3 - abs(p[0]) * 0.6) < 0.035, red),
        (lambda p: abs(p[2] - 0.2 - abs(p[0]) * 0.6) < 0.022, WHITE),
    )
    head = b.torso.sub(0, 0.09, 0.62)
    m.add(head, ball((0, 0, 0), (0.14, 0.15, 0.13)), WHITE)
    visor(m, head, RED_LAMP, z=0.025, h=0.024, r=0.152)
    m.add(b.torso, box((0, -0.27, 0.38), (0.19, 0.07, 0.15), 0.03).ribbed(2, 0.06, 0.005), GUN)
    leg_armour(m, b, slate, 1.42)
    for s, frame in zip(SIDES, b.shoulder, strict=True):
        pauldron(m, frame, red, 0.165, (lambda p: abs(p[1]) < 0.028, WHITE))
        _exhaust(m, b.torso, s * 0.14, 0.88)
    _gun_arm(m, g, 4, slate)
    claw(m, b.fore[0], 0.32)
    return m.enlarge(g, 1.12)


def elite_cyborg() -> Model:
    m, red, bone_white = Model(), Paint("#C42A2C", gloss=0.8), Paint("#DAD5CC", gloss=0.5)
    lamp = Paint("#FFB04A", emit=1)
    g = ORIGIN.sub(0.46, 0.2, 1.0, yaw=5)
    b = mannequin(
        m,
        feet=((-0.26, 0.1, 14), (0.27, -0.1, -22)),
        hands=((-0.52, 0.2, 0.92), g.o),
        top=BLACK,
        legs=BLACK,
        forearm=red,
        glove=GUN,
        boot=red,
        hip=(0, 0, 0.88),
        twist=-6,
        lean=7,
        bulk=1.5,
        shoulders=0.37,
    )
    m.add(
        b.torso,
        box((0, 0.01, 0.4), (0.26, 0.22, 0.19), 0.08, (0.28, 0.1)),
        red,
        (lambda p: (abs(p[2] - 0.3 - abs(p[0]) * 0.6) < 0.035) & (p[1] > 0), bone_white),
    )
    m.add(b.torso, cyl((0, 0.2, 0.43), (0, 0.245, 0.43), 0.07), GUN)
    m.add(b.torso, ball((0, 0.24, 0.43), (0.045, 0.02, 0.045)), lamp)
    m.add(b.torso, box((0, 0.05, 0.14), (0.15, 0.13, 0.08), 0.03).ribbed(2, 0.055, 0.006), GUN)
    m.add(b.pelvis, box((0, 0.18, -0.07), (0.08, 0.03, 0.12), 0.015, (0.3, 0)), bone_white)
    m.add(b.torso, box((0, -0.3, 0.45), (0.22, 0.11, 0.25), 0.04), GUN)
    leg_armour(m, b, red, 1.62)
    for s, frame in zip(SIDES, b.shoulder, strict=False):
        m.add(
            frame,
            box((s * 0.04, 0, 0.07), (0.17, 0.19, 0.115), 0.07, (-0.2, -0.2)),
            bone_white,
            (lambda p: abs(p[1]) < 0.05, red),
        )
        m.add(frame, box((s * 0.09, 0, -0.05), (0.15, 0.185, 0.03), 0.02), red)
        m.add(b.thigh[s > 0], ball((0, 0.12, 0), (0.085, 0.06, 0.09)), bone_white)
        m.add(b.torso, box((s * 0.09, -0.41, 0.4), (0.04, 0.01, 0.12)).ribbed(2, 0.06, 0.005), lamp)
    for x, top in ((-0.18, 0.9), (0, 0.98), (0.18, 0.9)):
        _exhaust(m, b.torso, x, top)
    head = b.head.sub(0, 0.06, -0.01)
    m.add(head, box((0, 0, 0.0), (0.12, 0.135, 0.12), 0.065, (-0.15, -0.1)), bone_white)
    m.add(head, box((0, 0.085, -0.02), (0.1, 0.05, 0.075), 0.02), BLACK)
    m.add(head, box((0, 0.115, 0.02), (0.092, 0.03, 0.018)), RED_LAMP)
    m.add(head, box((0, 0.115, -0.03), (0.02, 0.03, 0.05)), RED_LAMP)
    m.add(head, box((0, -0.02, 0.12), (0.02, 0.11, 0.03)), red)
    m.add(
        g,
        box((0, 0.05, 0), (0.11, 0.2, 0.11), 0.03),
        GUN,
        (lambda p: (p[1] > 0.13) & ((p[0] + p[2] + p[1]) % 0.1 < 0.05), Paint("#E8B830")),
    )
    m.add(g, cyl((-0.08, 0.03, -0.16), (0.1, 0.03, -0.16), 0.1), red)
    for roll in range(0, 360, 60):
        m.add(g.sub(roll=roll), cyl((0.055, 0.2, 0), (0.055, 0.64, 0), 0.022), STEEL)
    m.add(g, cyl((0, 0.52, 0), (0, 0.58, 0), 0.092), BLACK)
    m.add(b.fore[0], box((0, 0, -0.02), (0.1, 0.1, 0.11), 0.035), red)
    for x in (-0.06, 0, 0.06):
        m.add(b.fore[0], limb((x, 0.06, -0.1), (x, 0.02, -0.3), 0.026, 0.006), STEEL)
    return m
