"""Wounds, healing and leaving the table (H8, H16, H49)."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.modes.skirmish.board import whereabouts
from game.modes.skirmish.components import (
    Activating,
    Asset,
    Footprint,
    Gear,
    Gone,
    OnRoute,
    Orders,
    Package,
    Position,
    Running,
    Shield,
    Sidelined,
    Watching,
    Wounds,
)
from game.modes.skirmish.events import Dropped, Healed, Removed, Stunned, Wounded
from game.modes.skirmish.links import cut_link, distract, piloted_by
from game.modes.skirmish.roster import assets_of, drone_of, on_table, packages_of
from game.modes.skirmish.terms import Fate, Setback


@record("skirmish.wound")
class Wound(Step):
    model: int
    by: int

    def run(self, match: Match) -> Frames:
        before = match.world.get(self.model, Wounds)
        match.world.put(self.model, replace(before, taken=before.taken + 1))
        match.emit(Wounded(self.model, before.taken + 1, self.by))
        distract(match, self.model)
        if before.taken + 1 >= before.limit:
            remove(match, self.model, Fate.DOWN, self.by)
        return ()


@record("skirmish.stun")
class Stun(Step):
    model: int

    def run(self, match: Match) -> Frames:
        match.world.put(self.model, Sidelined(Setback.STUNNED))
        match.emit(Stunned(self.model))
        return ()


@record("skirmish.heal")
class Heal(Step):
    model: int

    def run(self, match: Match) -> Frames:
        before = match.world.get(self.model, Wounds)
        if before.taken:
            match.world.put(self.model, replace(before, taken=before.taken - 1))
            match.emit(Healed(self.model, before.taken - 1))
        return ()


def remove(match: Match, model: int, fate: Fate, by: int | None = None) -> None:
    """Take the model off the table. The dead drop their packages and lose their gear; those who leave take both."""
    world = match.world
    at = whereabouts(world, model)
    for drone in (model, *piloted_by(world, model)):
        cut_link(match, drone)
    world.drop(model, Position, Footprint, OnRoute, Activating, Running, Watching, Shield, Sidelined, Orders)
    world.put(model, Gone(fate))
    match.emit(Removed(model, fate, by))
    for asset in assets_of(world, model):
        world.put(asset, Asset(freed=True))
    for package in packages_of(world, model):
        if fate is Fate.OUT:
            world.put(package, Gone(fate))
        elif at:
            world.put(package, Package(taken=True), Position(at))
            match.emit(Dropped(package, at))
    if fate is Fate.DOWN and (gear := world.find(model, Gear)):
        world.put(model, Gear((), gear.used))
    own = drone_of(world, model)
    # A launched drone stays behind for the others to pilot, unless it dies with its owner.
    if own and not world.has(own, Gone) and (fate is Fate.DOWN or not on_table(world, own)):
        remove(match, own, fate)
