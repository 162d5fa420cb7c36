"""The Combat and Support CAPs (H18, H23-H31). What a running CAP adds to a roll stands with that roll."""

from collections.abc import Iterator
from typing import Self

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action, GrantedAction, cap_test, jam_refusal
from game.rules.skirmish.actions.combat import contact_refusal
from game.rules.skirmish.components import Activating, Pool, Running, Shield, Sidelined, Watching
from game.rules.skirmish.constants import SHIELD_WIDTH
from game.rules.skirmish.dice_tests import Modifier, Test
from game.rules.skirmish.events import CapStarted
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import agents, enemies, name, runs, side, wounds
from game.rules.skirmish.specialists.shields import shield_facing
from game.rules.skirmish.terms import Cap
from game.rules.skirmish.units.casualties import Heal

OWN_CAPS = (Cap.WIRED_REFLEX, Cap.TARGET_SYSTEM, Cap.DERMAL_ARMOR, Cap.ADRENAL_BOOST, Cap.OVERWATCH)


def team(world: World, model: int) -> list[int]:
    return agents(world, side(world, model))


def patient_refusal(world: World, actor: int, patient: int) -> Refusal | None:
    """Why a model cannot be healed. Healing is for a wounded agent: oneself, or an ally in contact."""
    if patient not in team(world, actor):
        return Why.NOT_ALLY()
    return contact_refusal(world, actor, patient) if wounds(world, patient) else Why.UNHURT(name(world, patient))


def set_running(world: World, agent: int, cap: Cap) -> None:
    running = world.find(agent, Running)
    world.put(agent, Running((*running.caps, cap) if running else (cap,)))


@record("skirmish.start_cap")
class StartCap(Action):
    """A CAP that needs no target."""

    cap: Cap

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, cap) for cap in OWN_CAPS)

    def refusal(self, world: World) -> Refusal | None:
        if self.cap not in OWN_CAPS:
            return Why.NO_TARGET()
        held = world.has(self.actor, Watching) if self.cap is Cap.OVERWATCH else runs(world, self.actor, self.cap)
        # What is left from last turn lapses as this action begins the activation.
        current = world.has(self.actor, Activating) or world.get(self.actor, Pool).finished
        return Why.RUNNING(self.cap) if held and current else None

    def refusal_if_granted(self) -> Refusal | None:
        """Why it cannot be a granted action.

        Target System lasts for "this activation", and a granted action is none.
        """
        return Why.NOT_GRANTED(self.cap) if self.cap in (Cap.OVERWATCH, Cap.TARGET_SYSTEM) else None

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return cap_test(world, self, self.cap, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        world = match.world
        if self.cap is Cap.OVERWATCH:
            world.put(self.actor, Watching(self.die))
        elif not runs(world, self.actor, self.cap):
            set_running(world, self.actor, self.cap)
        match.emit(CapStarted(self.actor, self.cap))
        return ()


@record("skirmish.raise_shield")
class RaiseShield(Action):
    """A Nano-Shield, square to the line from the agent to `facing`. It replaces any that the agent has."""

    facing: Point

    is_aimed_at_a_point = True

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        nearest = min(enemies(world, actor), key=lambda enemy: board.gap(world, actor, enemy), default=actor)
        yield cls(actor, die, board.position(world, nearest))

    def refusal(self, world: World) -> Refusal | None:
        return None

    def shield(self, world: World) -> Shield:
        return shield_facing(board.position(world, self.actor), self.facing, SHIELD_WIDTH)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return cap_test(world, self, Cap.NANO_SHIELD, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        match.world.put(self.actor, self.shield(match.world))
        match.emit(CapStarted(self.actor, Cap.NANO_SHIELD))
        return ()


@record("skirmish.medic")
class Medic(Action):
    target: int

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        return (cls(actor, die, agent) for agent in team(world, actor))

    def refusal(self, world: World) -> Refusal | None:
        return patient_refusal(world, self.actor, self.target)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return cap_test(world, self, Cap.MEDIC, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        return [Heal(self.target)]


@record("skirmish.squad_link")
class SquadLink(Action):
    target: int

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        others = [agent for agent in team(world, actor) if agent != actor]
        return (cls(actor, die, agent) for agent in others or [actor])

    def refusal(self, world: World) -> Refusal | None:
        if self.target == self.actor or self.target not in team(world, self.actor):
            return Why.NOT_ALLY()
        if world.has(self.target, Sidelined):
            return Why.ALLY_STUNNED(name(world, self.target))
        return jam_refusal(world, self.actor, self.target)

    def refusal_if_granted(self) -> Refusal | None:
        return Why.NOT_GRANTED(Cap.SQUAD_LINK)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> Test:
        return cap_test(world, self, Cap.SQUAD_LINK, bonus)

    def passed(self, match: Match, granted: bool) -> Frames:
        match.emit(CapStarted(self.actor, Cap.SQUAD_LINK))
        return [GrantedAction(self.target, self.die, Cap.SQUAD_LINK)]
