"""What stands where in each illustration. x runs right and y away from the camera; a figure at yaw 180 faces it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tools.art import (
    devices,
    docks,
    drones,
    floors,
    ground,
    hsec,
    lab,
    props,
    rooftops,
    tokens,
    walls,
)
from tools.art.paints import AMBER, CYAN, GREEN, HSEC, PINK, VIOLET
from tools.art.scenery import PROPS
from tools.art.sculpt import Model
from tools.modes.solo import enemies, sculpts
from tools.modes.solo.photograph import Diorama
from tools.modes.solo.photograph import Piece as P
from tools.modes.solo.sculpts import cabinet, person

NIGHT = "#2C2456"
HARBOUR = "#16364A"
ICE = "#9FD0FF"
WARM = "#FFD9A0"
GREY = "#B8BCC8"


def _shop(name: str, x: float, y: float = 6, z: float = 0) -> P:
    return P(PROPS[name].build, x, y, z=z, size=1.15)


def _wall(colour: str, text: str, neon: str, z: float = 0) -> P:
    return P(partial(sculpts.back_wall, colour, text, neon), 0, 5, z=z)


def _walker(coat: str, umbrella: str) -> Callable[[], Model]:
    return partial(person, coat, length=0.55, umbrella=umbrella)


_TAXI = PROPS["taxi-340"].build
DIORAMAS = {
    "street": Diorama(
        ground.asphalt, NIGHT,
        [_shop("hotel", -0.4), P(_TAXI, 1.5, 2.8, 112), P(partial(props.vending, CYAN), -3.2, 4.6),
         P(_walker("#7A3A5A", PINK), -1.9, 3.2, 120), P(_walker("#B08A4E", CYAN), -0.9, 0.2, -20),
         P(props.cone, 2, 0)],
        [(PINK, -3, 4), (VIOLET, 2.5, 4), (CYAN, -1, 0)], weather="rain"),
    "night-market": Diorama(
        ground.pavement, NIGHT,
        [_shop("market", 0.2, 7), P(sculpts.lanterns, 0, 5), P(sculpts.lanterns, 0.4, 1.4),
         P(props.stall, -2.5, 3.2, 28), P(props.crates, 2.3, 0.4, -20),
         P(partial(props.vending, PINK), 3, 3, -30), P(_walker("#3A6A7A", GREEN), 1.2, 4, 150),
         P(partial(person, "#C9962A"), -0.9, 1.2, 70), P(_walker("#7A3A5A", CYAN), 0.7, 0.2, 200)],
        [(AMBER, -2, 2), (PINK, 2.5, 3), (WARM, 0, 0)], weather="rain"),
    "noodle-stall": Diorama(
        ground.pavement, NIGHT,
        [_shop("bar", 0.6), P(props.stall, -0.3, 1, 8, size=1.15),
         P(partial(person, "#C8507A", GREY, 0.5), -1.9, -0.1, 215), P(enemies.collector, 1.75, 0, 130),
         P(props.bags, 2.9, 2.5)],
        [(AMBER, -0.3, 0.5), (PINK, 3, 4)], weather="rain"),
    "clinic": Diorama(
        floors.tiles, "#183848",
        [_wall("#4A7078", "義體診所", CYAN), P(lab.lockers, -2.6, 4.4),
         P(partial(lab.specimen_tank, GREEN), 2.8, 3.6), P(lab.bench, 0.2, 4),
         P(lab.surgery, 0.6, 0.6, -15, size=1.15), P(partial(person, "#DDE6EC", GREY, 0.5), -1.4, 0.2, 205)],
        [(CYAN, 0.5, 1), (GREEN, 3, 3)], wet=0.3, skyline=False),
    "alley": Diorama(
        ground.asphalt, "#221E40",
        [_wall("#6A4C56", "24H", PINK), P(props.dumpster, -2.1, 3.2, 12), P(props.bags, -2.1, 0.6),
         P(props.crates, 2.8, 3.8), P(sculpts.bicycle, -0.4, 0.1, 14, size=1.2),
         P(enemies.ganger, 1.3, 0.9, 150)],
        [(PINK, 0, 4), (WARM, -0.3, 0)], weather="rain", skyline=False),
    "rooftops": Diorama(
        floors.roof, NIGHT,
        [P(partial(rooftops.billboard, "HCT", PINK), 1.9, 6), P(rooftops.water_tower, -1.9, 2.4, size=1.15),
         P(rooftops.stairhead, -3.6, 7), P(rooftops.dish, 2.5, 2.4, -20),
         P(partial(rooftops.air_conditioner, 2), 0.9, 0.1, -10)],
        [(PINK, 2, 4), (CYAN, -2, 1)], weather="rain"),
    "teahouse": Diorama(
        floors.deck, "#3A2424",
        [_wall("#7A5644", "茶餐廳", AMBER), P(sculpts.lanterns, 0, 3), P(sculpts.tea_table, -2.3, 3.2),
         P(sculpts.bicycle, 2.5, 4.2), P(partial(person, "#2E5A4A"), -3, 3.8, 220),
         P(partial(person, "#2E5A4A"), -1.4, 4, 170), P(lab.pot_plant, 2.4, 1),
         P(partial(person, "#44405A", GREY, 0.7), 0.7, 0.9, 165), P(sculpts.tea_table, -0.3, 0)],
        [(WARM, 0, 0.5), (AMBER, -2.5, 3)], wet=0.25, skyline=False),
    "checkpoint": Diorama(
        ground.asphalt, "#30203C",
        [_shop("teahouse", -1.8, 7.5), P(devices.van, 2.6, 5, 100), P(docks.floodlight, -2.9, 3),
         P(lab.scanner, -0.3, 2.6), P(drones.patrol_drone, 1.4, 3, 160, 1.1), P(hsec.swat, 1.5, 1, 170),
         P(hsec.guard, -1.6, 1.2, 200), P(props.barrier, 1.4, -0.4, -8), P(props.cone, -1.9, -0.4)],
        [(HSEC, 2.5, 3), ("#FFFFFF", -1.5, 1.5)], weather="rain"),
    "flooded-street": Diorama(
        floors.water, HARBOUR,
        [_shop("arcade", 1.9, 7, -0.5), _shop("pharmacy", -2.9, 6, -0.5), P(_TAXI, 1.9, 2.8, 70, -0.5),
         P(docks.floodlight, -3, 3, z=-0.5), P(_TAXI, -0.9, 0.2, 115, -0.55)],
        [(CYAN, 1, 5), (GREEN, -3, 4), (WARM, -0.5, 0)], wet=1.2, weather="rain"),
    "arcade": Diorama(
        floors.water, "#241C48",
        [_wall("#4C4278", "GOLDEN CARP", AMBER, -0.3),
         *(P(partial(cabinet, (PINK, CYAN, GREEN)[k % 3], k % 3 != 1), k - 3, 4.2, z=-0.3) for k in range(7)),
         P(partial(cabinet, VIOLET), -2.3, 1.8, 40, -0.3),
         P(partial(cabinet, PINK, False), -1.9, 0.4, 40, -0.3),
         P(partial(cabinet, CYAN), 1.2, 0, -24, -0.3, 1.25)],
        [(CYAN, 0.8, 0), (PINK, -2, 3)], wet=1.2, skyline=False),
    "den": Diorama(
        floors.carpet, "#38203C",
        [_wall("#6A3C5A", "PRIZES", PINK), *(P(sculpts.pandas, x, 4.2, size=1.3) for x in (-2.8, -0.7, 2.6)),
         P(enemies.duellist, 1.4, 1.8, 140, size=1.1),
         P(partial(person, "#C9962A", GREY, 0.75), -0.4, 0.9, 190), P(sculpts.tea_table, 0.3, -0.1),
         P(sculpts.pandas, -2, 0.2, 20)],
        [(WARM, 0, 0.5), (PINK, 2, 3)], wet=0.1, skyline=False),
    "sorting-office": Diorama(
        floors.marble, "#2A2820",
        [*(P(sculpts.pigeonholes, x, 5) for x in (-4.05, -1.35, 1.35, 4.05)), P(docks.cargo, 2.6, 2.6),
         P(props.crates, -2.7, 2.6), P(partial(person, "#3F4F8A", GREY, 0.7), 0, 1.1, 180, size=1.1),
         P(sculpts.counter, 0, 0, size=1.1)],
        [(WARM, 0, 0.6), (GREEN, -1.6, 0)], wet=0.8, skyline=False),
    "pump-room": Diorama(
        floors.plates, "#16302E",
        [_wall("#44605A", "PUMP 2", GREEN), P(docks.pipes, 2.2, 4.2), P(devices.generator, 1.7, 2, -15),
         P(docks.pipes, -2.6, 4), P(sculpts.sluice_wheel, -1.3, 0.8, 12), P(enemies.sentry, 0.9, 0.1, 130)],
        [(WARM, -0.8, 0.5), (GREEN, 2, 3)], wet=0.8, skyline=False),
    "quay": Diorama(
        floors.concrete, HARBOUR,
        [P(partial(docks.shed, 3.5, "#B4C0D0", "HCT 2", CYAN), 0.6, 9, size=1.5), P(docks.floodlight, 2.7, 2.8),
         P(devices.van, -2.2, 3.4, -60), P(docks.booth, 1.6, 3.6), P(hsec.guard, 0.3, 2.2, 190),
         P(hsec.guard, -0.6, 1.2, 160),
         P(partial(docks.fence, 2), 2, 0.8), P(docks.bollard, -1.7, -0.2), P(docks.pallets, 1.9, -0.3, 20)],
        [("#FFFFFF", 1.2, 2), (CYAN, -2, 5)], weather="rain"),
    "loading-bay": Diorama(
        floors.concrete, "#22303E",
        [_wall("#66748A", "MINUS 40", ICE), P(walls.lift, 0, 4.6), P(lab.lockers, -2.8, 4.2),
         P(partial(props.vending, GREEN), 2.7, 4.2), P(docks.forklift, -1, 1, -115),
         P(docks.cargo, 1.9, 0.4, 15)],
        [(AMBER, -1, 0.5), (ICE, 1, 4)], wet=0.4, skyline=False),
    "cold-store": Diorama(
        floors.tiles, "#3C5C84",
        [_wall("#8FA8C4", "", ICE), *(P(sculpts.tuna_rail, x, 4) for x in (-2.4, 2.4)),
         P(enemies.porter, 0.2, 2.6, 150, size=1.6), *(P(sculpts.tuna_rail, x, 0.4) for x in (-2.9, 3))],
        [(ICE, 0, 2)], wet=0.5, weather="frost", skyline=False),
    "server-room": Diorama(
        floors.carpet, "#141E44",
        [_wall("#343E66", "INTAKE", CYAN), *(P(partial(lab.racks, 3), x, 4) for x in (-2.2, 2.2)),
         P(devices.server_core, 1.3, 1.4), P(partial(devices.console, CYAN), -1.1, 0.1, 18, size=1.15)],
        [(CYAN, 0, 1), (VIOLET, -3, 4)], wet=0.3, skyline=False),
    "laboratory": Diorama(
        floors.tiles, "#1E3850",
        [_wall("#7890A8", "18.4", HSEC), P(walls.screen_wall, -1.6, 4.6),
         P(partial(lab.specimen_tank, VIOLET), 2.9, 3.8), P(enemies.orderly, 1.6, 1.8, 150),
         P(tokens.terminal, -2.3, 1.6, 25), P(sculpts.slush_tank, -0.1, 0, -6, size=1.25)],
        [(ICE, 0, 0), (VIOLET, 3, 3)], wet=0.4, skyline=False),
    "dawn": Diorama(
        floors.deck, "#E89A78",
        [P(docks.boat, -2.2, 7, 10), P(docks.bollard, -2, 0.6), P(docks.bollard, 1.7, -0.2),
         P(partial(docks.barrels, "#2F6FA8", "#B83A32", "#2F6FA8"), 2.5, 1.6),
         P(partial(person, "#44405A", length=0.65), -0.4, 0.5, -15),
         P(partial(person, "#2E5A4A", GREY, 0.5), 0.5, 0.4, 15, size=0.9)],
        [(WARM, 0, 5), (AMBER, 0, 1)], wet=0.5, ambient=0.7, shore=2.4),
}  # fmt: skip


def _changed(name: str, gone: Sequence[Callable[[], Model]], *added: P) -> Diorama:
    kept = (piece for piece in DIORAMAS[name].pieces if piece.build not in gone)
    return replace(DIORAMAS[name], pieces=[*kept, *added])


DIORAMAS |= {
    "noodle-stall-empty": _changed("noodle-stall", [enemies.collector]),
    "clinic-raid": _changed(
        "clinic", [], P(enemies.collector, -0.5, 1.3, 130), P(enemies.collector, 1.9, -0.3, 110)
    ),
    "alley-empty": _changed("alley", [enemies.ganger]),
    "den-empty": _changed("den", [enemies.duellist]),
    "pump-room-empty": _changed("pump-room", [enemies.sentry]),
    "laboratory-empty": _changed("laboratory", [enemies.orderly]),
}
