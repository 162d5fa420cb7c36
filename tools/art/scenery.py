"""Bakes the street's props and buildings, and describes each as a tile with a footprint.

Beside NAME.png, which Tiled shows, goes NAME.fx.png: its glow, shadow and reflection side by side.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from tools.art import cars, props
from tools.art.buildings import Shop, building
from tools.art.images import outlined, save, shadow_image
from tools.art.paints import AMBER, CYAN, GREEN, PINK, VIOLET
from tools.art.render import TABLE, Window, bounds, render
from tools.art.sculpt import ORIGIN, Model

PPI = 64
Outline = list[tuple[float, float]]


@dataclass(frozen=True)
class Prop:
    build: Callable[[], Model]
    terrain: str = ""
    outline: Sequence[tuple[float, float]] = ()
    yaw: float = 0
    centred: bool = False
    """Whether the picture is padded so that the sculpt's origin is its centre."""

    def model(self) -> Model:
        return self.build().turned(self.yaw)

    def window(self) -> Window:
        left, right, bottom, top = bounds(self.model(), TABLE, 0.45)
        across, up = max(-left, right), max(-bottom, top)
        return (-across, across, -up, up) if self.centred else (left, right, bottom, top)

    def footprint(self) -> Outline:
        """The footprint, in pixels from the image's top left corner."""
        left, _, _, top = self.window()
        turned = (ORIGIN.sub(yaw=self.yaw)(x, y, 0) for x, y in self.outline)
        return [(round(float(x - left) * PPI, 1), round(float(top - y) * PPI, 1)) for x, y, _ in turned]


def rectangle(half_x: float, half_y: float, y: float = 0) -> Outline:
    return [(-half_x, y - half_y), (half_x, y - half_y), (half_x, y + half_y), (-half_x, y + half_y)]


def _building(
    width: float, depth: float, colour: str, shops: Sequence[Shop], roof: Sequence[tuple[str, float, float]]
) -> Prop:
    """A building as a prop.

    The sculpt is shallower than its footprint, so the roof hides almost none of the street behind.
    """
    height = 2.6 if shops else 1.5
    sculpt = partial(
        building, width, depth - height * TABLE[1] + 0.1, height, colour, shops, roof, round(width * 10)
    )
    return Prop(sculpt, "wall", rectangle(width / 2, depth / 2, depth / 2))


def _turned(name: str, prop: Prop, *yaws: int) -> dict[str, Prop]:
    """A prop at each of its angles. Each angle is a bake of its own: turning the image would turn its light too."""
    return {f"{name}-{yaw % 360}": Prop(prop.build, prop.terrain, prop.outline, yaw) for yaw in yaws}


_CAR = rectangle(0.88, 1.95)
_OCTAGON = [(0.78 * float(np.cos(a)), 0.78 * float(np.sin(a))) for a in np.arange(8) * np.pi / 4]
# A tile's id is its place here, so add at the end.
PROPS = {
    "hotel": _building(
        8, 5, "#585070",
        [(2.2, 1.35, "glass", "新九龍旅館", VIOLET), (-0.6, 0.9, "shutter", "", AMBER),
         (-2.7, 0.85, "glass", "酒", PINK)],
        [("vent", 3, 0.9), ("duct", 1.2, 0.8), ("skylight", -2.6, 0.9), ("tank", -0.8, 1.9), ("solar", 2.4, 2.2)],
    ),
    "bar": _building(
        6, 5, "#6A4C66",
        [(-1.4, 1.2, "glass", "九龍酒吧", PINK), (1.45, 1.1, "shutter", "24H", AMBER)],
        [("vent", -2, 0.9), ("duct", -0.3, 0.8), ("tank", 2, 1.5), ("skylight", -1.2, 2.2)],
    ),
    "clinic": _building(
        6, 5, "#46607A",
        [(-1.2, 1.35, "glass", "義體診所", CYAN), (1.65, 0.9, "shutter", "當押", AMBER)],
        [("solar", -1.6, 0.9), ("vent", 0.6, 0.9), ("vent", 1.9, 0.9), ("duct", 0.9, 2.2), ("solar", -1.6, 2.1)],
    ),
    "pharmacy": _building(
        3, 5, "#5E5A6A", [(0, 1.05, "glass", "藥房", GREEN)], [("vent", 0.4, 0.9), ("tank", -0.5, 2)]
    ),
    "arcade": _building(
        5, 5, "#4C4A7A",
        [(-1.05, 1.05, "glass", "電腦", CYAN), (1.25, 0.85, "glass", "NEO", VIOLET)],
        [("skylight", -1.1, 0.9), ("vent", 1.4, 0.9), ("duct", 0, 2.2)],
    ),
    "teahouse": _building(
        5, 5, "#6E5450", [(0, 1.9, "glass", "茶餐廳", AMBER)],
        [("tank", -1.5, 1.5), ("vent", 0.1, 0.9), ("vent", 1.4, 1.9)],
    ),
    "market": _building(
        7, 5, "#4A6468",
        [(-1.9, 1.15, "glass", "夜市", GREEN), (1.3, 1.7, "glass", "RAMEN", PINK)],
        [("solar", 2.2, 0.9), ("solar", 0.4, 0.9), ("tank", -2.4, 1.6), ("duct", 0.6, 2.2), ("vent", -1.2, 0.9)],
    ),
    "warehouse": _building(
        8, 4, "#505068", (),
        [("vent", 3, 1), ("vent", 1.8, 1), ("duct", 0, 2), ("skylight", -2.4, 1), ("tank", 2.6, 2.1)],
    ),
    "substation": _building(4, 4, "#565A6E", (), [("solar", -0.7, 0.9), ("vent", 1.1, 0.9), ("duct", 0, 2.1)]),
    **_turned("car", Prop(partial(cars.car, "#256C88", "#9AA6B8"), "hard_cover", _CAR), 6, 100, -90),
    **_turned("coupe", Prop(partial(cars.car, "#8A2F58", "#2E3246"), "hard_cover", _CAR), 172, 84),
    **_turned("taxi", Prop(partial(cars.car, "#C9962A", "#9AA0B0", True), "hard_cover", _CAR), -84, -20),
    **_turned("barrier", Prop(props.barrier, "hard_cover", rectangle(1, 0.3)), 0, 18, -20, 70),
    **_turned("dumpster", Prop(props.dumpster, "hard_cover", rectangle(0.88, 0.5)), 0, -14),
    **_turned("crates", Prop(props.crates, "light_cover", rectangle(0.75, 0.38)), 20, -12),
    "stall": Prop(props.stall, "light_cover", rectangle(1.3, 0.6)),
    "vending-pink": Prop(partial(props.vending, PINK), "hard_cover", rectangle(0.42, 0.3)),
    "vending-cyan": Prop(partial(props.vending, CYAN), "hard_cover", rectangle(0.42, 0.3)),
    "planter": Prop(props.planter, "obstruction", _OCTAGON),
    "bags": Prop(props.bags),
    "cone": Prop(props.cone),
    "gate": Prop(props.gate),
}  # fmt: skip


def bake_standing(prop: Prop, path: Path) -> None:
    layers = render(prop.model(), TABLE, prop.window(), PPI, brush=0.032)
    glow = np.dstack([layers.glow, np.ones_like(layers.shadow)])
    save(outlined(layers.colour, 0.55), path)
    save(np.hstack([glow, shadow_image(layers.shadow), layers.reflection]), path.with_suffix(".fx.png"))


def bake_prop(name: str, out: Path) -> None:
    bake_standing(PROPS[name], out / "street" / f"{name}.png")


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in PROPS:
        yield f"street/{name}", partial(bake_prop, name, out)
