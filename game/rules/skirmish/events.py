"""What can happen. The screen, the log and the tests learn of it only through these."""

from game.engine.codec import record
from game.engine.machine import Event
from game.rules.skirmish.dice_tests import Test
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.terms import Breach, Cap, Ending, Fate, Interaction, Item, Phase, Setback, Status, Task


@record("skirmish.phase_began")
class PhaseBegan(Event):
    turn: int
    phase: Phase


@record("skirmish.deployed")
class Deployed(Event):
    agent: int
    at: Point


@record("skirmish.carrier_chosen")
class CarrierChosen(Event):
    package: int
    agent: int


@record("skirmish.activated")
class Activated(Event):
    model: int


@record("skirmish.activation_lost")
class ActivationLost(Event):
    model: int
    setback: Setback


@record("skirmish.granted")
class Granted(Event):
    """An Overwatch or Squad Link action is taken."""

    agent: int
    cap: Cap


@record("skirmish.overwatch_lost")
class OverwatchLost(Event):
    """A wound has taken away the die that an Overwatch was held on."""

    agent: int


@record("skirmish.spoiled")
class Spoiled(Event):
    """An interrupt made the rest of the model's action impossible."""

    model: int


@record("skirmish.tested")
class Tested(Event):
    test: Test
    faces: tuple[int, ...]

    @property
    def passed(self) -> bool:
        return self.test.passes(self.faces) > 0


@record("skirmish.moved")
class Moved(Event):
    model: int
    path: tuple[Point, ...]


@record("skirmish.attacked")
class Attacked(Event):
    attacker: int
    target: int
    task: Task
    hit: bool


@record("skirmish.thrown")
class Thrown(Event):
    thrower: int
    grenade: Item
    at: Point
    landed: bool


@record("skirmish.wounded")
class Wounded(Event):
    model: int
    wounds: int
    by: int


@record("skirmish.healed")
class Healed(Event):
    model: int
    wounds: int


@record("skirmish.removed")
class Removed(Event):
    model: int
    fate: Fate
    by: int | None = None


@record("skirmish.stunned")
class Stunned(Event):
    model: int


@record("skirmish.cap_started")
class CapStarted(Event):
    agent: int
    cap: Cap


@record("skirmish.shield_broke")
class ShieldBroke(Event):
    agent: int


@record("skirmish.breached")
class Breached(Event):
    hacker: int
    target: int
    breach: Breach


@record("skirmish.interacted")
class Interacted(Event):
    actor: int
    target: int
    interaction: Interaction


@record("skirmish.dropped")
class Dropped(Event):
    package: int
    at: Point


@record("skirmish.item_used")
class ItemUsed(Event):
    actor: int
    item: Item
    target: int


@record("skirmish.crashed")
class Crashed(Event):
    agent: int


@record("skirmish.linked")
class Linked(Event):
    drone: int
    pilot: int


@record("skirmish.link_cut")
class LinkCut(Event):
    drone: int
    pilot: int


@record("skirmish.smoke_cleared")
class SmokeCleared(Event):
    at: Point


@record("skirmish.access_rolled")
class AccessRolled(Event):
    faces: tuple[int, ...]


@record("skirmish.arrived")
class Arrived(Event):
    access_point: int
    models: tuple[int, ...]


@record("skirmish.objective_changed")
class ObjectiveChanged(Event):
    objective: int
    status: Status


@record("skirmish.mission_ended")
class MissionEnded(Event):
    ending: Ending
