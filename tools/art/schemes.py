"""Paint schemes. An agent's lamps keep the protocol's colour in all of them, and only a rival wears red."""

import colorsys
from collections.abc import Callable

from tools.art import agents
from tools.art.paints import BLACK, BRASS, GUN, WHITE
from tools.art.sculpt import ORIGIN, SIDES, Model, Paint, ball, box, limb, rgb

PROTOCOLS: dict[str, Callable[[], Model]] = {
    "ronin": agents.ronin,
    "razor": agents.razor,
    "splicer": agents.splicer,
    "sawbones": agents.sawbones,
}
# For schemes 2 and 3, what each colour of the first scheme becomes.
SCHEMES = {
    "ronin": (
        {
            "#C0935A": "#3F58A8",
            "#46516E": "#D2B26A",
            "#232841": "#8A6A34",
            "#38425C": "#6C7488",
            "#D9A07A": "#8F5C3C",
        },
        {
            "#C0935A": "#DDE2EC",
            "#46516E": "#CDD3DC",
            "#232841": "#7C88A6",
            "#38425C": "#2B2D3C",
            "#74482E": "#169CC4",
        },
    ),
    "razor": (
        {
            "#54467A": "#DAD6E8",
            "#A832A8": "#E055C8",
            WHITE.colour: "#3A3352",
            "#E9E4F2": "#33284A",
            "#E3B090": "#96603F",
        },
        {
            "#54467A": "#33304A",
            "#A832A8": "#6E4FE0",
            WHITE.colour: "#D9AE48",
            "#E9E4F2": "#F2CE5C",
            "#FF5AD8": "#FFF2C0",
        },
    ),
    "splicer": (
        {"#E3A021": "#7A55C8", "#3A3D52": "#E3A021", WHITE.colour: "#E3A021"},
        {"#E3A021": "#D5DAE4", "#3A3D52": "#E3A021", "#454A63": "#2F6F86", WHITE.colour: "#3A3D52"},
    ),
    "sawbones": (
        {
            WHITE.colour: "#B9A474",
            "#1FA765": "#5E8040",
            "#37655E": "#4C5A38",
            "#D5D2D8": "#5E8040",
            "#96603F": "#E3B090",
        },
        {
            WHITE.colour: "#66709A",
            "#1FA765": "#35D488",
            "#37655E": "#434A64",
            "#D5D2D8": "#D9B25C",
            "#58BCE0": "#DDE2EC",
        },
    ),
}


def painted(protocol: str, scheme: int) -> Model:
    changes = ({}, *SCHEMES[protocol])[scheme - 1]
    return PROTOCOLS[protocol]().repainted(lambda colour: changes.get(colour, colour))


def _hostile(colour: str) -> str:
    """A rival's version of a colour. Strong colours turn crimson, pale ones charcoal, and skin is left alone."""
    hue, saturation, value = colorsys.rgb_to_hsv(*rgb(colour))
    if 0.04 < hue < 0.08 and saturation < 0.6:
        return colour
    changed = (0.995, 0.82, value) if saturation > 0.45 else (0.66, 0.2, value * 0.3 + 0.2)
    return "#" + "".join(f"{round(channel * 255):02X}" for channel in colorsys.hsv_to_rgb(*changed))


def in_red(protocol: str) -> Model:
    return PROTOCOLS[protocol]().repainted(_hostile)


def rival(protocol: str) -> Model:
    """A rival agent's miniature.

    Two banners tell it from the player's own agent in any light. One alone would hide behind the body.
    """
    m = in_red(protocol)
    for s in SIDES:
        pole = ORIGIN.sub(s * 0.09, -0.14, 0.95, yaw=s * 67.5, pitch=13)
        m.add(pole, limb((0, 0, 0), (0, 0, 1.05), 0.016), GUN)
        m.add(pole, limb((0, 0, 1), (0, -0.25, 1), 0.013), GUN)
        m.add(pole, ball((0, 0, 1.07), 0.03), BRASS)
        m.add(
            pole,
            box((0, -0.13, 0.76), (0.012, 0.11, 0.23)),
            Paint("#E8E4DC"),
            (lambda p: abs(p[2] - 0.76 - abs(p[1] + 0.13) * 0.9) < 0.055, Paint("#D8352E")),
            (lambda p: abs(p[2] - 0.62 - abs(p[1] + 0.13) * 0.9) < 0.028, BLACK),
        )
    return m
