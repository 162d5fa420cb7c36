"""Bakes the war's sprites. Each is a sheet of cells of one size, with its shadow painted in."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from game.rules.war.terms import Kind
from game.ui.modes.war.drawing.looks import BAKED_RADIUS, CELL, LOOKS, SIDE_COLOURS, SQUASH
from tools.art import drones
from tools.art.images import bloomed, outlined, over, save, shadow_image
from tools.art.render import render
from tools.art.sculpt import Array, Model
from tools.art.war import infantry as troops
from tools.art.war import terrain, vehicles
from tools.art.war.infantry import ASIAN_PACIFIC, HAN_CHOU, SHUNYI, scaled, squad, trooper

CAMERA = (SQUASH, 0.75)
FACINGS = (232, 128)
"""East and west, each turned a little to the camera."""


def _leader(livery: troops.Livery, arm: str, head: troops.Dress) -> Model:
    return squad(0.98, trooper(livery, arm, head, troops.long_coat, troops.pennant))


def _several(count: int, livery: troops.Livery, arm: str, *dress: troops.Dress) -> Model:
    return squad(0.76 if count == 3 else 0.84, *(trooper(livery, arm, *dress) for _ in range(count)))


def _drone() -> Model:
    return drones.patrol_drone(ASIAN_PACIFIC.trim.colour, ASIAN_PACIFIC.plate, ASIAN_PACIFIC.lamp)


UNITS: dict[Kind, Callable[[], Model]] = {
    Kind.CAPTAIN: partial(_leader, HAN_CHOU, "rifle", troops.peaked_cap),
    Kind.GUARDS: partial(_several, 3, HAN_CHOU, "rifle", troops.helmet),
    Kind.TANK: vehicles.tank,
    Kind.MORTAR: vehicles.mortar,
    Kind.SAPPERS: partial(_several, 2, HAN_CHOU, "pistol", troops.hard_hat, troops.tool_pack),
    Kind.HANDLER: partial(_leader, ASIAN_PACIFIC, "blade", troops.slick),
    Kind.AGENTS: partial(_several, 2, ASIAN_PACIFIC, "blade", troops.helmet),
    Kind.WALKER: vehicles.walker,
    Kind.DRONES: lambda: squad(1, scaled(_drone(), 0.62), scaled(_drone(), 0.8)),
    Kind.FABRICATOR: vehicles.fabricator,
    Kind.BOSS: partial(_leader, SHUNYI, "blade", troops.slick),
    Kind.GANG: partial(_several, 3, SHUNYI, "smg", troops.crest),
    Kind.ROCKETS: partial(_several, 2, SHUNYI, "launcher", troops.hood),
    Kind.LOADER: vehicles.loader,
    Kind.SCRAPPERS: partial(_several, 2, SHUNYI, "pistol", troops.hard_hat, troops.tool_pack),
    Kind.TURRET: lambda: scaled(drones.turret(2), 1.15),
    Kind.DEPOT: terrain.depot,
}


def _cell(model: Model, shadow: float = 0.8) -> Array:
    layers = render(model, CAMERA, CELL, BAKED_RADIUS, brush=0.022)
    edge = np.clip(np.linspace(8, 0, layers.shadow.shape[1]), 0, 1)[None, :, None]
    return over(
        bloomed(outlined(layers.colour, 0.8, 2), layers.glow, 2), shadow_image(layers.shadow * shadow * edge)
    )


def bake_unit(kind: Kind, path: Path) -> None:
    save(np.hstack([_cell(UNITS[kind]().turned(yaw), 0.55) for yaw in FACINGS]), path)


def bake_wall(name: str, path: Path) -> None:
    """A column for each variant. The upper row has flat tops, and the lower pointed ones."""
    build, lights = terrain.WALLS[name], list(enumerate(LOOKS[name].light))
    save(np.vstack([np.hstack([_cell(build(flat, *each)) for each in lights]) for flat in (True, False)]), path)


def bake_cover(name: str, path: Path) -> None:
    """What is behind a unit, above what is in front of it."""
    save(np.vstack([_cell(part) for part in terrain.COVER[name]()]), path)


def bake_bases(path: Path) -> None:
    save(np.hstack([_cell(terrain.base(colour, side == 2)) for side, colour in SIDE_COLOURS.items()]), path)


def jobs(folder: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for kind in UNITS:
        yield f"war/units/{kind.name.lower()}", partial(bake_unit, kind, folder / f"{kind.name.lower()}.png")
    for names, bake in ((terrain.WALLS, bake_wall), (terrain.COVER, bake_cover)):
        yield from ((f"war/terrain/{name}", partial(bake, name, folder / f"{name}.png")) for name in names)
    yield "war/bases", partial(bake_bases, folder / "bases.png")
