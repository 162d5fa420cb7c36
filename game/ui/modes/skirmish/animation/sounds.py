"""Which sound stands for what. A weapon sounds like the one that the miniature holds."""

from game.engine.world import World
from game.rules.skirmish.components import Agent, Footprint, Trooper
from game.rules.skirmish.events import Attacked
from game.rules.skirmish.items.catalogue import ITEMS
from game.rules.skirmish.items.weapons import weapons_of
from game.rules.skirmish.roster import body
from game.rules.skirmish.terms import Body, Breach, Cap, Interaction, Item, Protocol, Task

CAPS = {
    Cap.BLACK_HAT: "black-hat",
    Cap.OVERLOAD: "overload",
    Cap.HIJACK: "hijack",
    Cap.PILOT: "link",
    Cap.WIRED_REFLEX: "wired-reflex",
    Cap.TARGET_SYSTEM: "target-system",
    Cap.DERMAL_ARMOR: "dermal-armor",
    Cap.NANO_SHIELD: "shield-up",
    Cap.ADRENAL_BOOST: "boost",
    Cap.MEDIC: "heal",
    Cap.OVERWATCH: "overwatch",
    Cap.SQUAD_LINK: "squad-link",
}
BREACHES = {
    Breach.HACKED: "hack",
    Breach.OPENED: "door-open",
    Breach.UNLOCKED: "unlock",
    Breach.DISARMED: "disarm",
    Breach.SHUT_DOWN: "overload",
    Breach.SEIZED: "hijack",
    Breach.RECOVERED: "link",
}
INTERACTIONS = {
    Interaction.OPEN: "door-open",
    Interaction.SHUT: "door-shut",
    Interaction.PICK_UP: "pick-up",
    Interaction.HAND_OVER: "pick-up",
    Interaction.FREE: "unlock",
    Interaction.USE: "switch",
}
# At range, and in melee.
_AGENTS = {
    Protocol.RONIN: ("shot", "punch"),
    Protocol.RAZOR: ("pistol", "blade"),
    Protocol.SPLICER: ("pistol", "punch"),
    Protocol.SAWBONES: ("pistol", "punch"),
}
_TROOPERS = {1: ("revolver", "baton"), 2: ("machine-pistol", "punch"), 3: ("battle-rifle", "blade")}
_MACHINES = {Body.DRONE: ("drone-gun", "drone-blade"), Body.CYBORG: ("minigun", "claw")}


def _weapons(world: World, model: int) -> tuple[str, str]:
    if agent := world.find(model, Agent):
        gun, hand = _AGENTS[agent.protocol]
        gun = next((weapon.sound for weapon in weapons_of(world, model, Task.RANGED)), gun)
        return gun, next((weapon.sound for weapon in weapons_of(world, model, Task.MELEE)), hand)
    if world.has(model, Footprint):
        return "turret", "turret"
    build = body(world, model)
    return _MACHINES[build] if build in _MACHINES else _TROOPERS[world.get(model, Trooper).tier]


def attack(world: World, event: Attacked) -> tuple[str, str]:
    """The weapon, and what is heard with it if it misses."""
    gun, hand = _weapons(world, event.attacker)
    if event.task is Task.MELEE:
        return hand if event.hit else "whiff", ""
    return gun, "" if event.hit else "ricochet"


def roll(die: int, count: int) -> str:
    return f"dice-{die}" if count == 1 else "dice"


def move(world: World, model: int) -> str:
    return "rotors" if body(world, model) is Body.DRONE else "step"


def wound(world: World, model: int) -> str:
    return "wound" if body(world, model) is Body.HUMAN else "wound-metal"


def fall(world: World, model: int) -> str:
    return "down" if body(world, model) is Body.HUMAN else "wreck"


def use(item: Item) -> str:
    return ITEMS[item].sound
