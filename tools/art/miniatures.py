"""Bakes figures, bases, portraits and dice.

A figure's sheet has a column for each facing (east first, then clockwise on screen), with the figure above its
shadow. Figures and bases share one cell, so the game can stand any figure on any base.
"""

import colorsys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from tools.art import agents, hsec, props
from tools.art.base import base
from tools.art.dice import die
from tools.art.images import bloomed, outlined, save, shadow_image
from tools.art.paints import HSEC, TEAM
from tools.art.render import FIGURE, PORTRAIT, TABLE, blur, render
from tools.art.sculpt import Model, Paint, rgb

PPI = 128
CELL = (-1.25, 1.25, -0.75, 2.0)
ASSET = "#FFE07A"


def rival(colour: str) -> str:
    """The enemy agents' scheme: strong colours turn crimson, pale ones charcoal, and skin is left alone."""
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))
    if 0.04 < hue < 0.08 and saturation < 0.6:
        return colour
    changed = (0.995, 0.82, value) if saturation > 0.45 else (0.66, 0.2, value * 0.55)
    return "#" + "".join(f"{round(channel * 255):02X}" for channel in colorsys.hsv_to_rgb(*changed))


def _rival(build: Callable[[], Model]) -> Model:
    return build().repainted(rival)


PROTOCOLS = {"ronin": agents.ronin, "razor": agents.razor, "splicer": agents.splicer, "sawbones": agents.sawbones}
FIGURES: dict[str, Callable[[], Model]] = {
    **PROTOCOLS,
    **{f"rival-{name}": partial(_rival, build) for name, build in PROTOCOLS.items()},
    "civilian": agents.civilian,
    "guard": hsec.guard,
    "swat": hsec.swat,
    "elite": hsec.elite,
    "turret": hsec.turret,
    "drone-1": hsec.drone,
    "drone-2": partial(hsec.drone, shell=Paint("#66769E", gloss=0.6)),
    "drone-3": partial(hsec.drone, "#E8B830", Paint("#C42A2C", gloss=0.8)),
    "drone-agent": partial(hsec.drone, "#169CC4", Paint("#46516E", gloss=0.6), Paint("#7FF3FF", emit=1)),
}
BASES = {
    **{name: (colour, 0) for name, colour in TEAM.items()},
    **{f"hsec-{tier}": (HSEC, tier) for tier in range(4)},
    "asset": (ASSET, 0),
}
TOKENS = {"case": props.case, "terminal": props.terminal, "generator": props.generator}
DIE_COLOURS = {
    "ronin": "#27BEE6",
    "razor": "#D957DE",
    "splicer": "#E8B034",
    "sawbones": "#4AD47E",
    "hsec": "#E8483C",
}
# Height of the face and sideways shift, where a pose moves the head.
FACES = {
    "razor": (1.44, 0.14),
    "splicer": (1.48, 0.04),
    "ronin": (1.5, 0.04),
    "swat": (1.44, 0.05),
    "elite": (1.58, 0),
}


def bake_figure(name: str, out: Path) -> None:
    columns = []
    for facing in range(8):
        layers = render(FIGURES[name]().turned(270 - 45 * facing), FIGURE, CELL, PPI)
        colour, glow, shadow = (np.roll(layer, -round(0.04 * PPI), 0) for layer in layers[:3])
        fade = np.clip(np.linspace(8, 0, shadow.shape[1]), 0, 1)[None, :, None]
        body = bloomed(outlined(colour, 0.8, 2), glow, 3)
        columns.append(np.vstack([body, shadow_image(blur(shadow, 2) * 0.72 * fade)]))
    save(np.hstack(columns), out / "figures" / f"{name}.png")


def bake_portrait(name: str, out: Path) -> None:
    height, shift = FACES.get(name, (0.95 if name.startswith(("drone", "turret")) else 1.5, 0))
    window = (shift - 0.32, shift + 0.32, height - 0.45, height + 0.3)
    layers = render(FIGURES[name]().turned(222 if name == "razor" else 200), PORTRAIT, window, 400, brush=0.012)
    save(bloomed(layers.colour, layers.glow, 6), out / "portraits" / f"{name}.png")


def bake_flat(build: Callable[[], Model], path: Path) -> None:
    """A base or token under the table's camera, above its shadow."""
    layers = render(build(), TABLE, CELL, PPI)
    save(np.vstack([bloomed(outlined(layers.colour, 0.7, 2), layers.glow, 3), shadow_image(layers.shadow)]), path)


def bake_dice(name: str, colour: str, ink: str, out: Path) -> None:
    """D6, D8 and D10 side by side."""
    window = (-0.625, 0.625, 0.375, 1.625)
    images = [render(die(sides, colour, ink), PORTRAIT, window, 160, brush=0.03).colour for sides in (6, 8, 10)]
    save(np.hstack([outlined(image, 0.8, 2) for image in images]), out / "dice" / f"{name}.png")


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in FIGURES:
        yield f"figures/{name}", partial(bake_figure, name, out)
        if not name.startswith("rival"):
            yield f"portraits/{name}", partial(bake_portrait, name, out)
    for name, rim in BASES.items():
        yield f"bases/{name}", partial(bake_flat, partial(base, *rim), out / "bases" / f"{name}.png")
    for name, build in TOKENS.items():
        yield f"tokens/{name}", partial(bake_flat, build, out / "tokens" / f"{name}.png")
    for name, colour in DIE_COLOURS.items():
        yield f"dice/{name}", partial(bake_dice, name, colour, "#04101E", out)
    yield "dice/spent", partial(bake_dice, "spent", "#343C58", "#7E8AAC", out)
