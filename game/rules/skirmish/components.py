"""Every fact on the table. Lengths are thousandths of an inch, and an int that names a thing is its entity."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.codec import Record, record
from game.engine.world import Component
from game.rules.skirmish.constants import MOVE, RANGE, TIER_DICE
from game.rules.skirmish.geometry.shapes import Piece, Point, Ring
from game.rules.skirmish.terms import (
    Behaviour,
    Body,
    Cap,
    Difficulty,
    Ending,
    Fate,
    Goal,
    HardPoint,
    Item,
    Phase,
    Protocol,
    Setback,
    Side,
    Status,
    Trait,
)

MISSION = 1
"""The entity that holds what belongs to the whole match."""

# Units


@record("skirmish.trooper")
class Trooper(Component):
    """The numbers of an H-SEC model or turret, whoever controls it now. They are copied from its unit's file.

    The defaults are those of the booklet's troopers (H43).
    """

    tier: int
    actions: int | None = None
    """None is one for each tier."""
    move: int = MOVE
    range: int = RANGE
    """0 is melee only."""
    attack: int = 0
    defence: int = 0
    behaviour: Behaviour = Behaviour.ASSAULT
    traits: tuple[Trait, ...] = ()
    figure: str = ""
    """A shipped miniature or the path of a picture. Empty is the miniature of its body and tier."""
    about: str = ""
    answer: str = ""
    """What to do about it, for its card."""
    sound: str = ""
    boss: bool = False

    @property
    def dice(self) -> tuple[int, ...]:
        """One die for each action of a turn."""
        return (TIER_DICE[self.tier],) * (self.actions or self.tier)


@record("skirmish.unit")
class Unit(Record):
    """What a unit's file says."""

    name: str
    body: Body
    wounds: int
    trooper: Trooper
    becomes: "Unit | None" = None
    """Its next stage, which begins once it has taken `becomes_at` wounds."""
    becomes_at: int = 1
    launches: "Unit | None" = None


@record("skirmish.of_unit")
class OfUnit(Component):
    """The unit of a model that has a next stage, or launches others."""

    unit: Unit


# The match


@record("skirmish.group")
class Group(Record):
    """What arrives at one access point."""

    size: int
    tier: int
    agent: bool = False
    units: tuple[Unit, ...] = ()
    """Those that come besides the `size` plain troopers."""

    @property
    def count(self) -> int:
        return self.size + self.agent + len(self.units)


@record("skirmish.mission")
class Mission(Component):
    title: str
    briefing: str
    turns: int
    waves: tuple[Group | None, ...]
    difficulty: Difficulty | None = None
    reinforcements: int = 0
    """Models added to each group for a large squad, beyond the booklet's one."""


@record("skirmish.table")
class Table(Component):
    size: Point
    pieces: tuple[Piece, ...]


@record("skirmish.quiet_start")
class QuietStart(Component):
    """A mission's quiet start. The alarm goes off on `alarm_turn`, or has if it is `over`."""

    alarm_turn: int
    over: bool = False


@record("skirmish.clock")
class Clock(Component):
    turn: int
    phase: Phase


@record("skirmish.result")
class Result(Component):
    ending: Ending


# Anything on the table


@record("skirmish.name")
class Name(Component):
    text: str


@record("skirmish.map_object")
class MapObject(Component):
    """The id of the Tiled object that it was made from, whose picture it wears."""

    id: int


@record("skirmish.position")
class Position(Component):
    at: Point


@record("skirmish.base")
class Base(Component):
    """A model on a round base."""


@record("skirmish.footprint")
class Footprint(Component):
    """The outline of a device, which stops a base."""

    ring: Ring


@record("skirmish.allegiance")
class Allegiance(Component):
    side: Side


@record("skirmish.build")
class Build(Component):
    body: Body


@record("skirmish.wounds")
class Wounds(Component):
    """A model's wounds. The model is removed when `taken` reaches `limit`."""

    limit: int
    taken: int = 0


@record("skirmish.gone")
class Gone(Component):
    fate: Fate


@record("skirmish.reserve")
class Reserve(Component):
    """Marks what is out of play until a trigger brings it, and holds the components that it gains then."""

    components: tuple[Component, ...]


@record("skirmish.scenery")
class Scenery(Component):
    """Terrain or a prop that a trigger brings or removes. Its pieces are the table's while it has a position."""

    pieces: tuple[Piece, ...] = ()


# Those who act


@record("skirmish.agent")
class Agent(Component):
    protocol: Protocol


@record("skirmish.paint_scheme")
class PaintScheme(Component):
    """An agent's colours. No rule reads it. An agent without one wears the first."""

    number: int


@record("skirmish.wave_units")
class WaveUnits(Component):
    """The units that waves are made of, by tier and then by body, as they were when the mission was set up."""

    units: tuple[Unit, ...]


@record("skirmish.guarding")
class Guarding(Component):
    charge: int


@record("skirmish.pool")
class Pool(Component):
    """This turn's dice. What can still be used also depends on wounds: see `pool.dice_left`."""

    spent: tuple[int, ...] = ()
    free_move: bool = True
    finished: bool = False
    arriving: bool = False
    hyper_space: bool = False
    neo: bool = False
    crashed: bool = False


@record("skirmish.activating")
class Activating(Component):
    """Marks a model in the middle of its activation."""


@record("skirmish.sidelined")
class Sidelined(Component):
    """Marks a model that loses its next activation."""

    setback: Setback


@record("skirmish.running")
class Running(Component):
    caps: tuple[Cap, ...]


@record("skirmish.watching")
class Watching(Component):
    """Marks a model that holds an Overwatch."""

    die: int


@record("skirmish.shield")
class Shield(Component):
    """A Nano-Shield. An agent's stays where it was raised, and a shield-bearer carries its own."""

    left: Point
    right: Point


@record("skirmish.gear")
class Gear(Component):
    """An agent's slots, or a drone's Magic Bags."""

    items: tuple[Item, ...]
    used: tuple[Item, ...] = ()


@record("skirmish.crashes")
class Crashes(Component):
    queued: int


@record("skirmish.drone")
class Drone(Component):
    """An agent's drone. It has no position while it is stowed."""

    owner: int
    hard_points: tuple[HardPoint, ...]


@record("skirmish.link")
class Link(Component):
    pilot: int
    lasting: bool = False


@record("skirmish.orders")
class Orders(Component):
    """What is left of the order that a drone is carrying out."""

    move: int
    actions: int


@record("skirmish.seized")
class Seized(Component):
    """Marks what a hijack has taken from the side that it belongs to."""

    home: Side


# Devices


@record("skirmish.door")
class Door(Component):
    """A door. `security` is None for a door with no electronics."""

    open: bool
    security: int | None
    locked: bool


@record("skirmish.terminal")
class Terminal(Component):
    security: int
    hacks: int
    controls: int | None = None
    done: int = 0
    last_turn: int = 0
    also_controls: tuple[int, ...] = ()

    @property
    def devices(self) -> tuple[int, ...]:
        """The doors and turrets that it controls."""
        return (self.controls, *self.also_controls) if self.controls else ()

    @property
    def is_hacked(self) -> bool:
        return self.done >= self.hacks


@record("skirmish.target")
class Target(Component):
    tier: int


@record("skirmish.offline")
class Offline(Component):
    """A turret or terminal that has been overloaded."""


# Cargo


@record("skirmish.asset")
class Asset(Component):
    escort: int | None = None
    freed: bool = False


@record("skirmish.implant")
class Implant(Component):
    security: int
    live: bool = True


@record("skirmish.package")
class Package(Component):
    """Something to carry. It has no position of its own while it is carried."""

    carrier: int | None = None
    taken: bool = False


@record("skirmish.pace")
class Pace(Component):
    """How far it may travel in a turn, and how far it has."""

    limit: int
    used: int = 0
    first_turn: int = 1
    """It does not travel at all before this turn."""


@record("skirmish.pickup")
class Pickup(Component):
    item: Item


@record("skirmish.on_route")
class OnRoute(Component):
    path: tuple[Point, ...]
    pace: int
    along: int


# Places and objectives


@record("skirmish.area")
class Area(Component):
    ring: Ring


@record("skirmish.deployment")
class DeploymentZone(Component):
    pass


@record("skirmish.exit")
class Exit(Component):
    opens_on_turn: int = 1


@record("skirmish.access_point")
class AccessPoint(Component):
    number: int
    at: Point


@record("skirmish.smoke")
class Smoke(Component):
    at: Point
    last_turn: int


@record("skirmish.objective")
class Objective(Component):
    goal: Goal
    text: str
    targets: tuple[int, ...] = ()
    after: int | None = None
    to: int | None = None
    turns_to_hold: int = 1
    turn: int | None = None
    optional: bool = False
    paydata: int = 0
    status: Status = Status.OPEN
    held: int = 0
    reached: tuple[int, ...] = ()
    also_after: tuple[int, ...] = ()
    also_to: tuple[int, ...] = ()

    @property
    def waits_for(self) -> tuple[int, ...]:
        """The steps that must all be met before this one counts."""
        return (self.after, *self.also_after) if self.after else ()

    @property
    def destinations(self) -> tuple[int, ...]:
        """The zones that a delivery may go to."""
        return (self.to, *self.also_to) if self.to else ()

    def waiting_for(self, steps: Sequence[int]) -> "Objective":
        return replace(self, after=next(iter(steps), None), also_after=tuple(steps[1:]))


@record("skirmish.used")
class Used(Component):
    """An Interact that an objective asks for has passed."""
