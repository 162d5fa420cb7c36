"""Bakes figures, bases, tokens, portraits and dice.

A miniature is a folder: a picture for each facing (east is 0, then clockwise on screen) and a strip of their
shadows. All share one cell, so the game can stand any figure on any base.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from tools.art import bosses, civilians, cyborgs, drones, hsec, schemes, specialist_drones, specialists, tokens
from tools.art.base import base
from tools.art.dice import die
from tools.art.images import bloomed, outlined, reduced, save, shadow_image
from tools.art.paints import HSEC, TEAM
from tools.art.render import FIGURE, PORTRAIT, TABLE, Camera, blur, corners, render
from tools.art.sculpt import Array, Model

PPI = 256
"""The closest zoom of a 4K screen."""
SHADOW_PPI = 64

OVERSAMPLE = 1.5
CELL = (-1.25, 1.25, -0.75, 2.25)
FACINGS = 8
ASSET = "#E4E8F0"
ON_BASE = 0.04
"""How far up the screen the top of a base lifts a figure."""

Sculpts = dict[str, Callable[[], Model]]
AGENTS: Sculpts = {
    f"{name}-{scheme}".removesuffix("-1"): partial(schemes.painted, name, scheme)
    for name in schemes.PROTOCOLS
    for scheme in (1, 2, 3)
}
AGENT_DRONES: Sculpts = {
    f"drone-agent-{left}-{right}": partial(drones.agent_drone, left, right)
    for left, right in combinations_with_replacement(drones.HARD_POINTS, 2)
}
SPECIALISTS: Sculpts = {
    "shield-bearer": specialists.shield_bearer,
    "marksman": specialists.marksman,
    "grenadier": specialists.grenadier,
    "netrunner": specialists.netrunner,
    "field-medic": specialists.field_medic,
    "captain": specialists.captain,
    "hound": specialist_drones.hound,
    "jammer": specialist_drones.jammer,
    "spotter": specialist_drones.spotter,
}
BOSSES: Sculpts = {
    "juggernaut": bosses.juggernaut,
    "juggernaut-unbound": bosses.juggernaut_unbound,
    "hive-mother": bosses.hive_mother,
    "hive-mother-burning": partial(bosses.hive_mother, burning=True),
    "auditor": bosses.auditor,
    "auditor-cornered": bosses.auditor_cornered,
    "lamplighter": bosses.lamplighter,
    "lamplighter-unshuttered": partial(bosses.lamplighter, unshuttered=True),
}
FIGURES: Sculpts = {
    **AGENTS,
    **AGENT_DRONES,
    **{f"rival-{name}": partial(schemes.rival, name) for name in schemes.PROTOCOLS},
    "human-1": hsec.guard,
    "human-2": hsec.swat,
    "human-3": hsec.elite,
    "cyborg-1": cyborgs.surplus_cyborg,
    "cyborg-2": cyborgs.riot_cyborg,
    "cyborg-3": cyborgs.elite_cyborg,
    "drone-1": drones.patrol_drone,
    "drone-2": drones.heavy_drone,
    "drone-3": drones.hunter_drone,
    **{f"turret-{tier}": partial(drones.turret, tier) for tier in (1, 2, 3)},
    **SPECIALISTS,
    **BOSSES,
    "civilian-1": civilians.executive,
    "civilian-2": civilians.technician,
    "civilian-3": civilians.passer_by,
    "yukori": civilians.yukori,
}
BASES = {
    **{name: (colour, 0) for name, colour in TEAM.items()},
    **{f"hsec-{tier}": (HSEC, tier) for tier in range(4)},
    "asset": (ASSET, 0),
}
TOKENS = {"case": tokens.case, "gear": tokens.gear, "terminal": tokens.terminal, "generator": tokens.generator}
DIE_COLOURS = {
    "ronin": "#27BEE6",
    "razor": "#D957DE",
    "splicer": "#E8B034",
    "sawbones": "#4AD47E",
    "hsec": "#E8483C",
}
# Height of the face and sideways shift, as the pose has moved the head.
FACES = {"ronin": (1.5, 0.04), "razor": (1.44, 0.14), "splicer": (1.48, 0.04), "sawbones": (1.5, 0)}


def picture(model: Model, camera: Camera, lift: float = 0) -> tuple[Array, Array]:
    """The model in the cell, and its shadow. Only the part of the cell that it can cover is traced."""
    left, right, bottom, top = np.subtract(CELL, (0, 0, lift, lift))
    x, y, z = np.concatenate([corners(part) for part in model], 1)
    up = camera[0] * y + camera[1] * z
    spare = np.array((x.min() - left, right - x.max(), up.min() - bottom, top - up.max()))
    west, east, south, north = (np.maximum(spare - 0.16, 0) * PPI).astype(int) // 2 * 2
    window = (left + west / PPI, right - east / PPI, bottom + south / PPI, top - north / PPI)
    layers = render(model, camera, window, PPI * OVERSAMPLE, ss=1, floor=((left, right, bottom, top), SHADOW_PPI))
    body = bloomed(
        outlined(reduced(layers.colour, 1 / OVERSAMPLE), 0.8, 3), reduced(layers.glow, 1 / OVERSAMPLE), 5
    )
    fade = np.clip(np.linspace(8, 0, layers.shadow.shape[1]), 0, 1)[None, :, None]
    return np.pad(body, ((north, south), (west, east), (0, 0))), layers.shadow * fade


def bake_figure(name: str, out: Path) -> None:
    shadows = []
    for facing in range(FACINGS):
        body, shadow = picture(FIGURES[name]().turned(270 - 360 / FACINGS * facing), FIGURE, ON_BASE)
        save(body, out / "figures" / name / f"{facing}.webp")
        shadows.append(shadow_image(blur(shadow, 1) * 0.72))
    save(np.hstack(shadows), out / "figures" / name / "shadows.png")


def bake_flat(build: Callable[[], Model], folder: Path) -> None:
    """Bake a base or token, which has one facing, under the table's camera."""
    body, shadow = picture(build(), TABLE)
    save(body, folder / "0.webp")
    save(shadow_image(shadow), folder / "shadows.png")


def bake_portrait(name: str, out: Path) -> None:
    if name in AGENT_DRONES:
        layers = render(FIGURES[name]().turned(205), FIGURE, (-0.6, 0.68, 0.02, 1.52), 200)
    else:
        protocol = name.partition("-")[0]
        height, shift = FACES[protocol]
        window = (shift - 0.32, shift + 0.32, height - 0.45, height + 0.3)
        layers = render(FIGURES[name]().turned(222 if protocol == "razor" else 200), PORTRAIT, window, 400, 0.012)
    save(bloomed(layers.colour, layers.glow, 6), out / "portraits" / f"{name}.png")


def bake_dice(name: str, colour: str, ink: str, out: Path) -> None:
    """Bake a D6, D8 and D10 side by side."""
    window = (-0.625, 0.625, 0.375, 1.625)
    images = [render(die(sides, colour, ink), PORTRAIT, window, 160, brush=0.03).colour for sides in (6, 8, 10)]
    save(np.hstack([outlined(image, 0.8, 2) for image in images]), out / "dice" / f"{name}.png")


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in FIGURES:
        yield f"figures/{name}", partial(bake_figure, name, out)
    for name in AGENTS | AGENT_DRONES:
        yield f"portraits/{name}", partial(bake_portrait, name, out)
    for name, rim in BASES.items():
        yield f"bases/{name}", partial(bake_flat, partial(base, *rim), out / "bases" / name)
    for name, build in TOKENS.items():
        yield f"tokens/{name}", partial(bake_flat, build, out / "tokens" / name)
    for name, colour in DIE_COLOURS.items():
        yield f"dice/{name}", partial(bake_dice, name, colour, "#04101E", out)
    yield "dice/spent", partial(bake_dice, "spent", "#343C58", "#7E8AAC", out)
