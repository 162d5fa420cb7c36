"""Getting a fallen agent back up."""

from dataclasses import replace

from game.engine.machine import Frames, Match, Refusal
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.combat import contact_refusal
from game.rules.skirmish.components import Gone, Package, Pool, Position, Wounds
from game.rules.skirmish.growth.active import ActiveRule, UseAbility
from game.rules.skirmish.growth.appraisal import Appraisal, Timing
from game.rules.skirmish.growth.base import rules_of
from game.rules.skirmish.growth.fallen import carried_by
from game.rules.skirmish.growth.records import BackUp, Casualty, GotUp
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import holder, name, on_table

WOUNDS_AFTER = 2
WORTH = 4.0


def _patient(world: World, target: int) -> int:
    """The casualty that a target stands for: itself, or the one of a carrier's that can best be helped."""
    casualties = carried_by(world, target) or [target]
    return min(casualties, key=lambda each: world.has(world.get(each, Casualty).agent, BackUp))


class Revival(ActiveRule):
    """An ability that revives a fallen agent in contact. One who is carried is reached through its carrier."""

    timing = Timing.FIRST
    sound = "heal"

    def targets(self, world: World, agent: int) -> list[int]:
        places = dict.fromkeys(holder(world, casualty) or casualty for casualty, _ in world.all(Casualty))
        return [place for place in places if on_table(world, place)]

    def refusal(self, world: World, agent: int, target: int) -> Refusal | None:
        fallen = world.get(_patient(world, target), Casualty).agent
        if world.has(fallen, BackUp):
            return Why.REVIVED(name(world, fallen))
        if refusal := contact_refusal(world, agent, target):
            return refusal
        return None if board.free_ground(world, board.position(world, target)) else Why.NO_ROOM()

    def use(self, match: Match, action: UseAbility) -> Frames:
        world, casualty = match.world, _patient(match.world, action.target)
        fallen, at = (
            world.get(casualty, Casualty).agent,
            board.free_ground(world, board.position(world, action.target)),
        )
        assert at is not None
        world.drop(casualty, Casualty, Package, Position)
        world.drop(fallen, Gone)
        world.put(fallen, Position(at), replace(world.get(fallen, Wounds), taken=WOUNDS_AFTER), Pool(), BackUp())
        match.emit(GotUp(fallen, action.actor))
        return ()

    def worth(self, appraisal: Appraisal, target: int) -> float:
        return WORTH


def revivals_for(world: World, agent: int, thing: int) -> list[Revival]:
    """The agent's means of reviving it, if it is a casualty that can still be revived."""
    casualty = world.find(thing, Casualty)
    rules = rules_of(world, agent) if casualty and not world.has(casualty.agent, BackUp) else ()
    return [rule for rule in rules if isinstance(rule, Revival)]
