"""Wounds, healing and leaving the table (H8, H16, H49)."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Frames, Match, Step
from game.engine.world import World
from game.rules.skirmish.board import location_of
from game.rules.skirmish.components import (
    MISSION,
    Activating,
    Asset,
    Clock,
    Door,
    Footprint,
    Gear,
    Gone,
    Objective,
    OnRoute,
    Orders,
    Package,
    Position,
    Running,
    Shield,
    Sidelined,
    Trooper,
    Watching,
    Wounds,
)
from game.rules.skirmish.events import Dropped, Healed, OverwatchLost, Removed, Stunned, Wounded
from game.rules.skirmish.firefight.components import Stance, Struck
from game.rules.skirmish.growth.fallen import leave_casualty
from game.rules.skirmish.growth.steps import stop_wound
from game.rules.skirmish.pool import dice_allowed
from game.rules.skirmish.roster import assets_of, body, drone_of, has_moves, is_boss, is_down, on_table, packages_of
from game.rules.skirmish.specialists.records import Fallen, Laser, Mark, NamedTarget, Revived
from game.rules.skirmish.terms import Body, Fate, Phase, Setback
from game.rules.skirmish.units.drone_links import cut_fragile_links, cut_link, piloted_by
from game.rules.skirmish.units.troopers import change_stage


def note_hit(world: World, model: int, by: int, harm: int) -> None:
    """Record that a hit has got past the model's defence. An agent may have to roll Take a Hit for it (C42)."""
    if has_moves(world, model) and world.get(MISSION, Clock).phase is Phase.HSEC:
        before = world.find(model, Struck) or Struck(0, by)
        world.put(model, Struck(before.harm + harm, by if harm else before.by))


def settle_death(match: Match, agent: int) -> None:
    struck = match.world.get(agent, Struck)
    match.world.drop(agent, Struck)
    if is_down(match.world, agent):
        remove(match, agent, Fate.DOWN, struck.by)


@record("skirmish.wound")
class Wound(Step):
    model: int
    by: int

    def run(self, match: Match) -> Frames:
        if stop_wound(match, self.model):
            return ()
        before = match.world.get(self.model, Wounds)
        match.world.put(self.model, replace(before, taken=before.taken + 1))
        match.emit(Wounded(self.model, before.taken + 1, self.by))
        cut_fragile_links(match, self.model)
        note_hit(match.world, self.model, self.by, 1)
        if not is_down(match.world, self.model):
            self._lose_overwatch(match)
            change_stage(match, self.model)
        elif match.world.has(self.model, Struck):
            match.world.drop(self.model, Watching)
        else:
            remove(match, self.model, Fate.DOWN, self.by)
        return ()

    def _lose_overwatch(self, match: Match) -> None:
        """Drop a held Overwatch whose die the wound has taken (H8)."""
        held = match.world.find(self.model, Watching)
        if held and held.die not in dice_allowed(match.world, self.model):
            match.world.drop(self.model, Watching)
            match.emit(OverwatchLost(self.model))


@record("skirmish.stun")
class Stun(Step):
    model: int

    def run(self, match: Match) -> Frames:
        match.world.put(self.model, Sidelined(Setback.STUNNED))
        match.emit(Stunned(self.model))
        note_hit(match.world, self.model, self.model, 0)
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


def _can_be_revived(world: World, model: int) -> bool:
    """Whether a field medic could stand it up: a human trooper, once, unless it is a boss or an objective."""
    if not world.has(model, Trooper) or body(world, model) is not Body.HUMAN or world.has(model, Revived):
        return False
    return not (is_boss(world, model) or any(model in step.targets for _, step in world.all(Objective)))


def remove(match: Match, model: int, fate: Fate, by: int | None = None) -> None:
    """Take the model off the table. The dead drop their packages and lose their gear; those who leave take both."""
    world = match.world
    at = location_of(world, model)
    for drone in (model, *piloted_by(world, model)):
        cut_link(match, drone)
    world.drop(
        model, Position, Footprint, OnRoute, Activating, Running, Watching, Shield, Sidelined, Orders, Stance
    )
    world.drop(model, Door, Laser, Mark, NamedTarget)
    world.put(model, Gone(fate))
    if at and fate is Fate.DOWN and _can_be_revived(world, model):
        world.put(model, Fallen(at))
    if at and fate is Fate.DOWN:
        leave_casualty(world, model, at)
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
