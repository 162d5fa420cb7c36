"""Black Hat, Overload and Hijack (H19-H21, H32). A macro does the same, for good (H35)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.actions.activation import Activate
from game.rules.skirmish.actions.base import Action, cap_test
from game.rules.skirmish.actions.combat import contact_refusal, range_refusal
from game.rules.skirmish.actions.drones import give_order
from game.rules.skirmish.components import (
    Activating,
    Allegiance,
    Door,
    Drone,
    Footprint,
    Implant,
    Link,
    Offline,
    OnRoute,
    Orders,
    Pool,
    Position,
    Seized,
    Sidelined,
    Terminal,
    Trooper,
)
from game.rules.skirmish.constants import BLACK_HAT
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.events import Breached
from game.rules.skirmish.noise import after_failed_hack
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.status import naming, too_early
from game.rules.skirmish.pool import fresh_pool
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import body, is_boss, name, on_table, side, turn
from game.rules.skirmish.terms import Body, Breach, Cap, Fate, Setback, Side, Source
from game.rules.skirmish.units.casualties import Wound, remove
from game.rules.skirmish.units.drone_links import cut_link

HACKS = (Cap.BLACK_HAT, Cap.OVERLOAD, Cap.HIJACK)


def is_machine(world: World, entity: int) -> bool:
    """A drone, cyborg or turret."""
    return body(world, entity) in (Body.DRONE, Body.CYBORG)


def security(world: World, entity: int) -> int | None:
    """The entity's security level, or None if it cannot be hacked at all."""
    if system := world.find(entity, Terminal) or world.find(entity, Door) or world.find(entity, Implant):
        return system.security
    if is_machine(world, entity):
        trooper = world.find(entity, Trooper)
        return trooper.tier if trooper else 0
    return None


def systems(world: World, cap: Cap, hacker: int) -> list[int]:
    """What this kind of hack could ever be aimed at."""
    found = (
        entity for entity, _ in world.all(Position) if entity != hacker and security(world, entity) is not None
    )
    return [entity for entity in found if _suits(world, cap, entity)]


def _suits(world: World, cap: Cap, target: int) -> bool:
    if world.has(target, Implant):
        return cap is Cap.OVERLOAD
    if terminal := world.find(target, Terminal):
        return cap is not Cap.HIJACK or terminal.controls is not None
    return cap is not Cap.BLACK_HAT or world.has(target, Door)


def security_modifier(world: World, target: int) -> Modifier:
    return Modifier(Source.SECURITY, -(security(world, target) or 0))


def hack_refusal(world: World, hacker: int, cap: Cap, target: int, *, lasting: bool = False) -> Refusal | None:
    """Why this hack cannot be tried. A macro's is `lasting`."""
    if not on_table(world, target) or target == hacker:
        return Why.NO_TARGET()
    if security(world, target) is None or not _suits(world, cap, target):
        return Why.NOT_A_SYSTEM(cap, name(world, target))
    distance = range_refusal if is_machine(world, target) else contact_refusal
    return state_refusal(world, hacker, cap, target, lasting) or distance(world, hacker, target)


def state_refusal(world: World, hacker: int, cap: Cap, target: int, lasting: bool) -> Refusal | None:
    """Why the target, as it now stands, is not open to this hack from any distance."""
    called, ours = name(world, target), side(world, target) is side(world, hacker)
    if world.has(target, Offline):
        return Why.NOTHING_LEFT(called)
    if implant := world.find(target, Implant):
        return too_early(world, target, Approach.DISARM) if implant.live else Why.NOTHING_LEFT(called)
    if terminal := world.find(target, Terminal):
        if cap is Cap.OVERLOAD:
            return (
                Why.NEEDED(called)
                if naming(world, target, Approach.HACK, Approach.INTERACT, Approach.GUARD)
                else None
            )
        if cap is Cap.HIJACK:
            devices = (device for device in terminal.devices if on_table(world, device))
            refusals = [state_refusal(world, hacker, cap, device, lasting) for device in devices]
            return next(iter(refusals), Why.NOTHING_LEFT(called)) if all(refusals) else None
        if terminal.is_hacked:
            return Why.NOTHING_LEFT(called)
        return (
            Why.ONE_A_TURN(called) if terminal.last_turn == turn(world) else too_early(world, target, Approach.HACK)
        )
    if door := world.find(target, Door):
        if cap is Cap.HIJACK:
            return Why.ALREADY_YOURS(called) if ours else None
        return None if door.locked else Why.NOTHING_LEFT(called)
    if ours:
        return Why.ALREADY_YOURS(called)
    if cap is Cap.HIJACK and is_boss(world, target):
        return Why.BOSS(called)
    sidelined = world.find(target, Sidelined)
    if sidelined is None or lasting or world.has(target, Footprint):
        return None
    if cap is Cap.OVERLOAD:
        return Why.ALREADY_LOST(called) if world.has(target, Pool) else None
    again = sidelined.setback is Setback.HIJACKED and not _is_stolen_from(world, target, side(world, hacker))
    return Why.HIJACKED_ALREADY(called) if again else None


def _is_stolen_from(world: World, target: int, owner: Side) -> bool:
    seized = world.find(target, Seized)
    return seized is not None and seized.home is owner


@record("skirmish.hack")
class Hack(Action):
    cap: Cap
    target: int

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, cap, target) for cap in HACKS for target in systems(world, cap, actor))

    def refusal(self, world: World) -> Refusal | None:
        return hack_refusal(world, self.actor, self.cap, self.target) if self.cap in HACKS else Why.NOT_NOW()

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        own = Modifier(Source.BLACK_HAT, BLACK_HAT if self.cap is Cap.BLACK_HAT else 0)
        return cap_test(world, self, self.cap, (*bonus, own, security_modifier(world, self.target)))

    def passed(self, match: Match, granted: bool) -> Frames:
        return [BreakIn(self.actor, self.cap, self.target, lasting=False)]

    def after_failure(self, world: World) -> Frames:
        return after_failed_hack(world, self.actor)


@record("skirmish.break_in")
class BreakIn(Step):
    """What a passed cyber roll does. A terminal passes it on to whatever it controls."""

    hacker: int
    cap: Cap
    target: int
    lasting: bool

    def run(self, match: Match) -> Frames:
        world = match.world
        if not on_table(world, self.target) or world.has(self.target, Offline):
            return ()
        if terminal := world.find(self.target, Terminal):
            return self._terminal(match, terminal)
        if implant := world.find(self.target, Implant):
            world.put(self.target, replace(implant, live=False))
            self._report(match, Breach.DISARMED)
        elif door := world.find(self.target, Door):
            world.put(self.target, replace(door, locked=False, open=door.open or self.cap is not Cap.OVERLOAD))
            if self.cap is Cap.HIJACK:
                world.put(self.target, Allegiance(side(world, self.hacker)))
            self._report(
                match, {Cap.OVERLOAD: Breach.UNLOCKED, Cap.HIJACK: Breach.SEIZED}.get(self.cap, Breach.OPENED)
            )
        elif self.cap is Cap.OVERLOAD and self.lasting and is_boss(world, self.target):
            return [replace(self, lasting=False), Wound(self.target, self.hacker)]
        elif self.cap is Cap.OVERLOAD:
            self._overload(match)
        elif side(world, self.target) is not side(world, self.hacker):
            return self._hijack(match)
        return ()

    def _report(self, match: Match, breach: Breach) -> None:
        match.emit(Breached(self.hacker, self.target, breach))

    def _terminal(self, match: Match, terminal: Terminal) -> Frames:
        if self.cap is Cap.BLACK_HAT:
            terminal = replace(terminal, done=terminal.done + 1, last_turn=turn(match.world))
            match.world.put(self.target, terminal)
            self._report(match, Breach.HACKED)
            if not terminal.is_hacked:
                return ()
        elif self.cap is Cap.OVERLOAD:
            match.world.put(self.target, Offline())
            self._report(match, Breach.SHUT_DOWN)
        return [replace(self, target=device) for device in terminal.devices]

    def _overload(self, match: Match) -> None:
        world = match.world
        self._report(match, Breach.SHUT_DOWN)
        if self.lasting:
            remove(match, self.target, Fate.DOWN, self.hacker)
        elif world.has(self.target, Footprint):
            world.put(self.target, Offline())
        elif world.has(self.target, Pool):
            world.put(self.target, Sidelined(Setback.OVERLOADED))
        elif (link := world.find(self.target, Link)) and not link.lasting:
            # An agent's drone has no activation to lose, so it loses its link.
            cut_link(match, self.target)

    def _hijack(self, match: Match) -> Frames:
        world, target = match.world, self.target
        home, ours = side(world, target), side(world, self.hacker)
        pool, busy = world.find(target, Pool), world.has(target, Activating) or world.has(target, Orders)
        world.put(target, Allegiance(ours))
        world.drop(target, OnRoute)
        if _is_stolen_from(world, target, ours):
            world.drop(target, Seized, Activating, Orders)
            cut_link(match, target)
            if pool:
                world.put(target, replace(pool, finished=True))
            self._report(match, Breach.RECOVERED)
            return ()
        self._report(match, Breach.SEIZED)
        # The hijacker steers it, so it acts even if it was about to lose its activation.
        world.drop(target, Sidelined)
        if self.lasting or world.has(target, Footprint):
            world.put(target, Seized(home))
            cut_link(match, target)
            after: Frames = ()
        else:
            after = [HandBack(target, home, pool, busy)]
        if world.has(target, Drone):
            return (*give_order(world, target), *after)
        world.put(target, fresh_pool(world, target))
        return (Activate(target), *after)


@record("skirmish.hand_back")
class HandBack(Step):
    """The end of a hijack. A model seized in the middle of its own activation then goes on with it."""

    model: int
    home: Side
    pool: Pool | None
    busy: bool

    def run(self, match: Match) -> Frames:
        world = match.world
        world.put(self.model, Allegiance(self.home))
        if self.pool and on_table(world, self.model):
            world.put(self.model, self.pool, Sidelined(Setback.HIJACKED), *([Activating()] if self.busy else []))
        return ()
