"""A squad as it is chosen between missions (H33, H42), and the models that it becomes."""

from game.engine.codec import Record, record
from game.engine.world import World
from game.rules.contracts.mission import Loadout
from game.rules.crew import LONGEST_NAME, is_name
from game.rules.skirmish.components import (
    Agent,
    Allegiance,
    Base,
    Build,
    Drone,
    Gear,
    Name,
    PaintScheme,
    Pool,
    Wounds,
)
from game.rules.skirmish.constants import AGENT_WOUNDS, BAG_SIZE, HARD_POINTS, MAX_AGENTS, SLOTS
from game.rules.skirmish.items.catalogue import BAG_ITEMS, SLOT_ITEMS
from game.rules.skirmish.terms import Body, HardPoint, Item, Protocol, Side
from game.translation import tr

PAINT_SCHEMES = (1, 2, 3)


@record("skirmish.fitting")
class Fitting(Record):
    """A drone's hard points, and what its Magic Bags hold."""

    hard_points: tuple[HardPoint, ...]
    bagged: tuple[Item, ...] = ()

    @property
    def capacity(self) -> int:
        return self.hard_points.count(HardPoint.MAGIC_BAG) * BAG_SIZE


@record("skirmish.recruit")
class Recruit(Loadout):
    name: str
    protocol: Protocol
    items: tuple[Item, ...] = ()
    drone: Fitting | None = None
    scheme: int = 1

    def fault(self, extra_slots: int = 0) -> str | None:
        """What makes this agent illegal, if anything does."""
        if not is_name(self.name):
            return tr("a name needs 1 to {longest_name} characters", longest_name=LONGEST_NAME)
        if self.scheme not in PAINT_SCHEMES:
            return tr(
                "{name} has paint scheme {scheme}; the schemes are 1 to {paint_schemes}",
                name=self.name,
                scheme=self.scheme,
                paint_schemes=PAINT_SCHEMES[-1],
            )
        if len(self.items) + (SLOTS if self.drone else 0) > SLOTS + extra_slots:
            return (
                tr("{name} has {slots} slots, and a drone takes two", name=self.name, slots=SLOTS + extra_slots)
                if extra_slots
                else tr("{name} has {slots} slots, and a drone takes both", name=self.name, slots=SLOTS)
            )
        if wrong := [item for item in self.items if item not in SLOT_ITEMS]:
            return tr("{name} cannot carry a {wrong}: only a drone can", name=self.name, wrong=wrong[0])
        if self.drone and len(self.drone.hard_points) != HARD_POINTS:
            return tr("{name}'s drone needs {hard_points} hard points", name=self.name, hard_points=HARD_POINTS)
        if self.drone and (len(self.drone.bagged) > self.drone.capacity or set(self.drone.bagged) - set(BAG_ITEMS)):
            return tr(
                "each Magic Bag of {name}'s drone holds {bag_size} med-kits, macros or drugs",
                name=self.name,
                bag_size=BAG_SIZE,
            )
        return None


@record("skirmish.squad")
class Squad(Record):
    name: str
    recruits: tuple[Recruit, ...]

    def fault(self) -> str | None:
        if not 1 <= len(self.recruits) <= MAX_AGENTS:
            return tr("a squad needs 1 to {max_agents} agents", max_agents=MAX_AGENTS)
        return next(filter(None, (recruit.fault() for recruit in self.recruits)), None)


DEFAULT_SQUAD = Squad(
    tr("Default squad"),
    (
        Recruit(tr("Ronin"), Protocol.RONIN, (Item.SMART_AMMO, Item.FRAG)),
        Recruit(tr("Razor"), Protocol.RAZOR, (Item.MONO_BLADE, Item.SMOKE)),
        Recruit(tr("Splicer"), Protocol.SPLICER, (Item.GIBSON, Item.EMP)),
        Recruit(tr("Sawbones"), Protocol.SAWBONES, (Item.MCCOY, Item.FLASH_BANG)),
    ),
)
RIVAL_GEAR = {
    Protocol.RONIN: (Item.SMART_AMMO, Item.FRAG),
    Protocol.RAZOR: (Item.MONO_BLADE, Item.HYPER_SPACE),
    Protocol.SPLICER: (Item.BANKS, Item.FLASH_BANG),
    Protocol.SAWBONES: (Item.MCCOY, Item.SMART_AMMO),
}


def rival(protocol: Protocol) -> Recruit:
    """The enemy agent that a wave brings, or a map that gives no gear."""
    return Recruit(tr("Rival {protocol}", protocol=protocol), protocol, RIVAL_GEAR[protocol])


def spawn_agent(world: World, recruit: Recruit, side: Side, entity: int | None = None) -> int:
    """Make the agent, and its stowed drone. The caller sets it on the table."""
    agent = entity or world.spawn()
    world.put(agent, Name(recruit.name), Agent(recruit.protocol), Allegiance(side), Base(), Build(Body.HUMAN))
    world.put(agent, Wounds(AGENT_WOUNDS), Gear(recruit.items), Pool())
    if recruit.scheme != 1:
        world.put(agent, PaintScheme(recruit.scheme))
    if fitting := recruit.drone:
        drone = world.spawn(
            Name(tr("{name}'s drone", name=recruit.name)), Drone(agent, fitting.hard_points), Allegiance(side)
        )
        world.put(drone, Base(), Build(Body.DRONE), Wounds(1), Gear(fitting.bagged))
    return agent
