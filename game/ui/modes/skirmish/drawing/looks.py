"""Which colour, miniature and icon stands for what."""

from collections.abc import Sequence
from pathlib import Path

from game.engine.caches import scene_cache
from game.engine.world import World
from game.paths import data_root
from game.rules.skirmish.components import (
    Agent,
    Asset,
    Build,
    Drone,
    Footprint,
    Implant,
    Package,
    PaintScheme,
    Pickup,
    Seized,
    Target,
    Terminal,
    Trooper,
)
from game.rules.skirmish.constants import CAP_KINDS
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.growth.records import Casualty, Crate
from game.rules.skirmish.items.catalogue import ITEMS
from game.rules.skirmish.roster import side
from game.rules.skirmish.terms import Cap, HardPoint, Item, Protocol, Side, Task
from game.tiled.images import check_picture
from game.tiled.limits import Fault
from game.translation import tr
from game.ui.modes.skirmish.drawing.figures import PICTURE
from game.ui.render.theme import AMBER, CYAN, GOLD, GOOD, MAGENTA, RED

PROTOCOL_COLOURS = {Protocol.RONIN: CYAN, Protocol.RAZOR: MAGENTA, Protocol.SPLICER: AMBER, Protocol.SAWBONES: GOOD}
CIVILIANS = 3
AGENTS_FACING = 1
HSEC_FACING = 3
TASK_ICONS = {
    Task.MOVE: "move",
    Task.RANGED: "shoot",
    Task.MELEE: "melee",
    Task.INTERACT: "interact",
    Task.COMBAT: "shield",
    Task.CYBER: "chip",
    Task.SUPPORT: "plus",
    Task.ITEM: "grenade",
    Task.DRONE: "drone",
    Task.FIREFIGHT: "bolt",
    Task.DIVE: "eye",
    Task.SPECIAL: "star",
}
_ICONS: dict[Cap | Item | HardPoint, str] = {
    **{cap: TASK_ICONS[kind] for cap, kind in CAP_KINDS.items()},
    **{item: rule.icon for item, rule in ITEMS.items()},
    **dict.fromkeys((HardPoint.BLADE, Cap.WIRED_REFLEX), "melee"),
    **dict.fromkeys((HardPoint.GUN, Cap.TARGET_SYSTEM), "shoot"),
    HardPoint.MAGIC_BAG: "case",
    Cap.OVERWATCH: "eye",
    Cap.ADRENAL_BOOST: "next",
    Cap.SQUAD_LINK: "link",
    Cap.OVERLOAD: "bolt",
    Cap.HIJACK: "link",
    Cap.PILOT: "drone",
}


def icon_of(term: Cap | Item | HardPoint) -> str:
    return _ICONS[term]


def _protocol(world: World, entity: int) -> Protocol | None:
    drone = world.find(entity, Drone)
    agent = world.find(drone.owner if drone else entity, Agent)
    return agent.protocol if agent else None


def _is_hsec_made(world: World, entity: int) -> bool:
    seized = world.find(entity, Seized)
    return (seized.home if seized else side(world, entity)) is Side.HSEC


def colour_of(world: World, entity: int) -> str:
    if side(world, entity) is not Side.AGENTS:
        return RED if side(world, entity) is Side.HSEC else GOLD
    protocol = _protocol(world, entity)
    return PROTOCOL_COLOURS[protocol] if protocol else CYAN


def dice_of(world: World, entity: int) -> str:
    """The name of the model's set of dice."""
    protocol = _protocol(world, entity)
    return protocol.slug if protocol and not _is_hsec_made(world, entity) else "hsec"


def agent_figure(protocol: Protocol, scheme: int) -> str:
    return protocol.slug if scheme == 1 else f"{protocol.slug}-{scheme}"


def drone_figure(hard_points: Sequence[HardPoint]) -> str:
    return "-".join(("drone-agent", *(point.slug for point in sorted(hard_points, key=list(HardPoint).index))))


def scheme_of(world: World, agent: int) -> int:
    return (world.find(agent, PaintScheme) or PaintScheme(1)).number


def first_facing(world: World, entity: int) -> int:
    """The way that a miniature faces until it has turned."""
    return AGENTS_FACING if side(world, entity) is Side.AGENTS else HSEC_FACING


def trooper_miniature(figure: str, tier: int, own: str = "") -> tuple[str, str]:
    """The sprite and base of an H-SEC. `own` is the figure that its unit names."""
    return (own and _own_figure(own)) or f"figures/{figure}-{tier}", f"bases/hsec-{tier}"


@scene_cache(64)
def _own_figure(figure: str) -> str | None:
    """The sprite that a unit names; None if it is a picture that has gone, as when a save has moved."""
    if (data_root() / "sprites" / "figures" / figure / "0.webp").is_file():
        return f"figures/{figure}"
    try:
        check_picture(Path(figure))
    except Fault:
        return None
    return PICTURE + figure


def miniature_of(world: World, entity: int) -> tuple[str, str | None] | None:
    """The sprite, and the base that it stands on; None for what has no miniature."""
    if casualty := world.find(entity, Casualty):
        return miniature_of(world, casualty.agent)
    protocol, rival = _protocol(world, entity), _is_hsec_made(world, entity)
    if protocol:
        figure = f"rival-{protocol.slug}" if rival else agent_figure(protocol, scheme_of(world, entity))
        if drone := world.find(entity, Drone):
            figure = drone_figure(drone.hard_points)
        return f"figures/{figure}", "bases/hsec-0" if rival else f"bases/{protocol.slug}"
    if trooper := world.find(entity, Trooper):
        figure = "turret" if world.has(entity, Footprint) else world.get(entity, Build).body.slug
        return trooper_miniature(figure, trooper.tier, trooper.figure)
    if world.has(entity, Asset):
        # Yukori's miniature is the one that shows an implant. The other assets take the civilians in turn.
        figure = "yukori" if world.has(entity, Implant) else f"civilian-{entity % CIVILIANS + 1}"
        return f"figures/{figure}", "bases/asset"
    tokens = ((Terminal, "terminal"), (Target, "generator"), (Package, "case"), (Pickup, "gear"), (Crate, "gear"))
    return next(((f"tokens/{token}", None) for kind, token in tokens if world.has(entity, kind)), None)


def signed(modifier: Modifier) -> str:
    return f"{modifier.source} {modifier.amount:+d}".replace(" -", " −")


def purpose(test: Test) -> str:
    """What the roll is for, in a word or two."""
    if test.item:
        return tr("Use {item}", item=test.item) if test.task is Task.INTERACT else str(test.item)
    return str(test.ability or test.cap or test.task)
