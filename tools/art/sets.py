"""The lab, the docks and the devices: what each tileset holds, and how it is baked.

A tile's id is its place in its table, so add at the end. Every picture is centred on its footprint.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art import devices, docks, floors, ground, lab, rooftops, tokens, transports, walls
from tools.art.ground import BLOCK, PPI, YELLOW_PAINT
from tools.art.images import save
from tools.art.paints import AMBER, CONCRETE, CYAN, GREEN, PANEL, PINK, SHELL, VIOLET
from tools.art.scenery import Outline, Prop, bake_standing, rectangle
from tools.art.sculpt import Array, Model

WALL = "wall"
HARD = "hard_cover"
LIGHT = "light_cover"
SCREEN = "obstruction"
COMPASS = {"s": 0, "e": 90, "n": 180, "w": 270}


class Marking(NamedTuple):
    draw: Callable[[], Array]
    lies: str = "flat"


class Floor(NamedTuple):
    draw: Callable[[], Array]
    terrain: str = ""


class Ground(NamedTuple):
    """A sheet eight tiles wide: 64 tiles for each floor, then 16 for each edge, of which 12 are used."""

    floors: dict[str, Floor]
    edges: dict[str, Callable[[], Iterator[Array]]]


def _thing(build: Callable[[], Model], terrain: str = "", width: float = 0, depth: float = 0, yaw: int = 0) -> Prop:
    return Prop(build, terrain, rectangle(width / 2, depth / 2) if terrain else (), yaw, centred=True)


def _round(build: Callable[[], Model], terrain: str, across: float) -> Prop:
    outline: Outline = [(across / 2 * np.cos(a), across / 2 * np.sin(a)) for a in np.arange(8) * np.pi / 4]
    return Prop(build, terrain, outline, centred=True)


def _both(name: str, build: Callable[[], Model], terrain: str, width: float, depth: float) -> dict[str, Prop]:
    return {f"{name}-{way}": _thing(build, terrain, width, depth, yaw) for way, yaw in (("ew", 0), ("ns", 90))}


def _runs(name: str, build: Callable[[float], Model], terrain: str, post: float, *lengths: int) -> dict[str, Prop]:
    runs = (_both(f"{name}-{n}", partial(build, n), terrain, n + 2 * post, 2 * post) for n in lengths)
    return {name: prop for run in runs for name, prop in run.items()}


def _container(name: str, colour: str, text: str, length: float = 5) -> dict[str, Prop]:
    return _both(name, partial(docks.container, colour, text, length / 2), WALL, length, 2)


LAB: dict[str, Prop | Marking] = {
    **_runs("wall", walls.wall, WALL, walls.POST, 1, 2, 3, 4, 6),
    "wall-4-logo": _thing(partial(walls.feature_wall, "HAN CHOU", CYAN), WALL, 4.5, 0.5),
    "wall-4-biolab": _thing(partial(walls.feature_wall, "BIOLAB", GREEN), WALL, 4.5, 0.5),
    "wall-4-secure": _thing(partial(walls.feature_wall, "SECURE", PINK), WALL, 4.5, 0.5),
    "wall-4-screens": _thing(walls.screen_wall, WALL, 4.5, 0.5),
    **_runs("glass", walls.partition, HARD, walls.POST, 2, 4),
    "pillar": _thing(walls.pillar, WALL, 1, 1),
    "lift": _thing(walls.lift, WALL, 3, 1),
    "desk-blue": _thing(partial(lab.desk, "#1590B4"), LIGHT, 2, 1),
    "desk-violet": _thing(partial(lab.desk, "#6A48C8"), LIGHT, 2, 1),
    "desk-ns": _thing(partial(lab.desk, "#1590B4"), LIGHT, 2, 1, 90),
    "rack": _thing(partial(lab.racks, 1), HARD, 1, 1),
    "racks-ew": _thing(partial(lab.racks, 3), WALL, 3, 1),
    "racks-ns": _thing(partial(lab.racks, 3, -90), WALL, 3, 1, 90),
    **_both("bench", lab.bench, HARD, 3, 1),
    "tank-green": _round(partial(lab.specimen_tank, GREEN), HARD, 1.2),
    "tank-violet": _round(partial(lab.specimen_tank, VIOLET), HARD, 1.2),
    "reception": _thing(lab.reception, HARD, 4, 1.2),
    **_both("planter", lab.planter, LIGHT, 2.5, 0.8),
    "pot-plant": _round(lab.pot_plant, SCREEN, 1),
    **{f"sofa-{way}": _thing(partial(lab.sofa, "#A8445C"), LIGHT, 2.3, 0.9, yaw) for way, yaw in COMPASS.items()},
    "holo-table": _round(lab.holo_table, LIGHT, 2),
    "surgery": _thing(lab.surgery, LIGHT, 2.2, 1),
    "lockers": _thing(lab.lockers, HARD, 2, 0.6),
    "scanner": _thing(lab.scanner),
    "logo": Marking(floors.logo),
    "rug": Marking(floors.rug),
    "hazard-strip": Marking(floors.hazard_strip),
    "arrows": Marking(partial(floors.arrows, "#5BD8A0")),
    "guide-line": Marking(floors.guide_line),
    "clean-zone": Marking(floors.clean_zone),
    "cables": Marking(floors.cables),
    "spill": Marking(partial(floors.stain, "#48D890", 3)),
    "restricted": Marking(partial(floors.stencil, "RESTRICTED", 5.5, YELLOW_PAINT)),
    **_both("rubble", partial(walls.rubble, SHELL, PANEL), LIGHT, 3, 1.4),
    "scorch": Marking(floors.scorch),
    "sill": Marking(partial(floors.sill, 2)),
    "drip": _thing(lab.drip),
    "steps": Marking(floors.steps),
}
DOCKS: dict[str, Prop | Marking] = {
    **_container("container-red", "#A8443A", "KAIYO"),
    **_container("container-blue", "#2C6C9C", "HCT"),
    **_container("container-green", "#35806A", "ORBIS"),
    **_container("container-short", "#C08A30", "K9", 3),
    "crane-foot": _thing(docks.crane_foot, HARD, 3, 1.3),
    "pallets": _thing(docks.pallets, LIGHT, 1.3, 1.2),
    "cargo": _thing(docks.cargo, LIGHT, 1.2, 1.1),
    "barrels-blue": _round(partial(docks.barrels, "#2C6C9C", "#2C6C9C", "#5A6480"), LIGHT, 1.3),
    "barrels-red": _round(partial(docks.barrels, "#B8402E", "#D0A030", "#B8402E"), LIGHT, 1.3),
    "forklift-e": _thing(docks.forklift, HARD, 2.4, 1.1),
    "forklift-sw": _thing(docks.forklift, HARD, 2.4, 1.1, 215),
    "shed-wide": _thing(partial(docks.shed, 3.5, "#4A7080", "PIER 9", CYAN), WALL, 7, 4),
    "shed": _thing(partial(docks.shed, 2.5, "#84584C", "FISH", PINK), WALL, 5, 4),
    "booth": _thing(docks.booth, WALL, 2, 1.5),
    "boat-e": _thing(docks.boat, HARD, 6, 2.2),
    "boat-s": _thing(docks.boat, HARD, 6, 2.2, 270),
    **_both("pipes", docks.pipes, HARD, 3, 1.2),
    **_runs("fence", docks.fence, LIGHT, 0.125, 2, 4),
    "bollard": _thing(docks.bollard),
    "floodlight": _thing(docks.floodlight),
    "air-conditioner": _thing(partial(rooftops.air_conditioner, 1), HARD, 1.1, 1),
    "air-conditioners": _thing(partial(rooftops.air_conditioner, 2), HARD, 2.2, 1),
    **_both("duct", rooftops.duct, LIGHT, 4, 0.6),
    "skylight": _thing(rooftops.skylight, LIGHT, 3, 1.8),
    "water-tower": _round(rooftops.water_tower, WALL, 1.9),
    "stairhead": _thing(rooftops.stairhead, WALL, 2.5, 2),
    "dish": _thing(rooftops.dish, HARD, 1, 1),
    "solar-panels": _thing(rooftops.solar_panels, LIGHT, 3, 1.2),
    "billboard-pink": _thing(partial(rooftops.billboard, "九龍酒吧", PINK), WALL, 4, 0.6),
    "billboard-amber": _thing(partial(rooftops.billboard, "NEO", AMBER), WALL, 4, 0.6),
    "helipad": Marking(floors.helipad),
    "bay": Marking(floors.bay),
    "rails": Marking(floors.rails),
    "arrows": Marking(partial(floors.arrows, YELLOW_PAINT)),
    "oil": Marking(partial(floors.stain, "#12142A", 5)),
    "keep-clear": Marking(partial(floors.stencil, "KEEP CLEAR", 5.5)),
    "puddle-long": Marking(partial(ground.puddle, 5, 2, 11), "puddle"),
    "puddle": Marking(partial(ground.puddle, 3, 2, 12), "puddle"),
    "launch-e": _thing(transports.launch, HARD, 4.4, 1.6),
    "launch-s": _thing(transports.launch, HARD, 4.4, 1.6, 270),
    "submersible-e": _thing(transports.submersible, HARD, 5.8, 2.2),
    "submersible-s": _thing(transports.submersible, HARD, 5.8, 2.2, 270),
    "tiltrotor-e": _thing(transports.tiltrotor, HARD, 5.2, 1.8),
    "tiltrotor-s": _thing(transports.tiltrotor, HARD, 5.2, 1.8, 270),
    **_both("broken-wall", partial(walls.rubble, CONCRETE, docks.RUST), LIGHT, 3, 1.4),
    "edging": Marking(partial(floors.sill, 6)),
}
DEVICES: dict[str, Prop | Marking] = {
    **{f"van-{way}": _thing(devices.van, "target", 4, 1.9, 90 * k) for k, way in enumerate("enws")},
    "generator": _thing(devices.generator, "target", 2.2, 1.3),
    "server-core": _round(devices.server_core, "target", 1.9),
    "console-blue": _thing(partial(devices.console, "#1590B4"), "terminal", 1.6, 0.8),
    "console-amber": _thing(partial(devices.console, "#C07818"), "terminal", 1.6, 0.8),
    "kiosk": _thing(tokens.terminal, "terminal", 0.85, 0.75),
    "sled": _thing(devices.sled, "package", 1.2, 0.7),
    "cube": _thing(devices.cube, "package", 0.5, 0.5),
    "beacon": _thing(devices.beacon, "target", 2.2, 1.3),
    "junction-box": _thing(devices.junction_box, "terminal", 0.85, 0.75),
    "dead-drop": _thing(devices.dead_drop, "terminal", 0.85, 0.75),
    "pump": _thing(devices.pump, "terminal", 1.6, 0.8),
    "cable-head": _thing(devices.cable_head, "terminal", 1.6, 0.8),
    "ambulance-e": _thing(transports.ambulance, HARD, 4, 1.9),
    "ambulance-s": _thing(transports.ambulance, HARD, 4, 1.9, 270),
}
SETS = {"lab": LAB, "docks": DOCKS, "devices": DEVICES}
GROUNDS = {
    "lab": Ground(
        {draw.__name__: Floor(draw) for draw in (floors.tiles, floors.carpet, floors.marble, floors.plates)}, {}
    ),
    "docks": Ground(
        {
            "concrete": Floor(floors.concrete),
            "deck": Floor(floors.deck),
            "roof": Floor(floors.roof),
            # Hard cover is the one terrain that stops feet and not eyes.
            "water": Floor(floors.water, HARD),
            "drop": Floor(floors.drop, HARD),
        },
        {"quay": floors.quay, "parapet": floors.parapet},
    ),
}


def bake_ground(name: str, out: Path) -> None:
    rows = [floor.draw() for floor in GROUNDS[name].floors.values()]
    for edge in GROUNDS[name].edges.values():
        tiles = [*edge(), *[np.zeros((PPI, PPI, 4))] * 4]
        rows += [np.hstack(tiles[:BLOCK]), np.hstack(tiles[BLOCK:])]
    save(np.vstack(rows), out / "ground" / f"{name}.png")


def bake_tile(group: str, name: str, out: Path) -> None:
    tile, path = SETS[group][name], out / group / f"{name}.png"
    if isinstance(tile, Marking):
        save(tile.draw(), path)
    else:
        bake_standing(tile, path)


def jobs(out: Path) -> Iterator[tuple[str, Callable[[], None]]]:
    for name in GROUNDS:
        yield f"ground/{name}", partial(bake_ground, name, out)
    for group, tiles in SETS.items():
        for name in tiles:
            yield f"{group}/{name}", partial(bake_tile, group, name, out)
