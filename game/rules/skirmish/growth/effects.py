"""What several abilities do alike: reach, pin, stun, give a die back, and attack for free."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.growth import Ability
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Listen
from game.rules.skirmish.actions.combat import MeleeAttack, RangedAttack, attack_test, distance_refusal
from game.rules.skirmish.actions.hacking import is_machine
from game.rules.skirmish.components import Gone, Pool, Sidelined
from game.rules.skirmish.defence import Defend
from game.rules.skirmish.events import Attacked
from game.rules.skirmish.firefight.exposure import stance
from game.rules.skirmish.growth.base import AbilityRule
from game.rules.skirmish.growth.records import Deed, FreeAttack, Pinned, WasPinned
from game.rules.skirmish.growth.steps import after, is_standing
from game.rules.skirmish.hits import Hit
from game.rules.skirmish.quiet import is_quiet
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.rolls import TestRoll
from game.rules.skirmish.roster import enemies, is_boss, name
from game.rules.skirmish.terms import Task


def sight_refusal(world: World, agent: int, target: int, reach: int) -> Refusal | None:
    """Refuse what is out of sight, or further off than that. An agent always reaches itself."""
    if target == agent:
        return None
    if refusal := distance_refusal(board.gap(world, agent, target), reach):
        return refusal
    return None if board.sees(world, agent, target) else Why.NO_SIGHT(name(world, target))


def fighters(world: World, agent: int) -> list[int]:
    """The agent's enemies that take activations."""
    return [enemy for enemy in enemies(world, agent) if world.has(enemy, Pool)]


def fighters_near(world: World, agent: int, centre: int, reach: int) -> list[int]:
    """The agent's enemies that take activations and are within reach of a model, nearest first."""
    gaps = sorted((board.gap(world, centre, enemy), enemy) for enemy in fighters(world, agent))
    return [enemy for gap, enemy in gaps if gap <= reach]


def humans(world: World, agent: int) -> list[int]:
    return [enemy for enemy in fighters(world, agent) if not is_machine(world, enemy)]


def stun_refusal(world: World, model: int, ability: Ability) -> Refusal | None:
    """Why an ability cannot stun the model. A boss shrugs it off, or one agent could keep it from ever acting."""
    if is_boss(world, model):
        return Why.SHRUGS_OFF(name(world, model), ability)
    return Why.ALREADY_LOST(name(world, model)) if world.has(model, Sidelined) else None


def is_takedown(world: World, deed: Deed, task: Task) -> bool:
    return deed.task is task and world.has(deed.victim or 0, Gone)


def pin(match: Match, models: Iterable[int]) -> None:
    world, pinned = match.world, tuple(models)
    for model in pinned:
        world.put(model, Pinned(), replace(world.get(model, Pool), free_move=False))
    match.emit(WasPinned(pinned))


def hide(world: World, agent: int, *, safe: bool) -> None:
    """Make H-SEC attack anyone else first. If the agent is `safe` too, shots cannot harm it."""
    before = stance(world, agent)
    world.put(agent, replace(before, unseen=True, safe=safe or before.safe))


class Refund(AbilityRule):
    """An ability that gives back the die of some action."""

    sound = "boost"

    def earns(self, world: World, deed: Deed) -> bool:
        raise NotImplementedError

    def after_roll(self, match: Match, deed: Deed) -> Frames:
        pool = match.world.get(deed.actor, Pool)
        if deed.paid in pool.spent and self.earns(match.world, deed):
            at = pool.spent.index(deed.paid)
            match.world.put(deed.actor, replace(pool, spent=pool.spent[:at] + pool.spent[at + 1 :]))
            self.fire(match, deed.actor)
        return ()


def blow(world: World, agent: int, target: int) -> Hit:
    """The hit of a melee attack, in contact or not."""
    return Hit(agent, target, Task.MELEE, board.position(world, agent))


@record("growth.strike")
class Strike(Step):
    """An attack that an ability gives, which costs no die."""

    ability: Ability
    hit: Hit
    die: int

    def run(self, match: Match) -> Frames:
        world, hit = match.world, self.hit
        if not (is_standing(world, hit.attacker) and is_standing(world, hit.target)):
            return ()
        match.emit(FreeAttack(hit.attacker, self.ability, hit.target))
        passed, failed = (
            (Land(hit, lands), *after(world, Deed(hit.attacker, hit.task, lands, victim=hit.target)))
            for lands in (True, False)
        )
        attack = (MeleeAttack if hit.task is Task.MELEE else RangedAttack)(hit.attacker, self.die, hit.target)
        return [TestRoll(attack_test(world, hit, self.die), passed, failed), *[Listen(attack)] * is_quiet(world)]


@record("growth.land")
class Land(Step):
    """The end of an attack's flight: a hit to defend against, or a miss."""

    hit: Hit
    lands: bool

    def run(self, match: Match) -> Frames:
        match.emit(Attacked(self.hit.attacker, self.hit.target, self.hit.task, self.lands))
        return [Defend(self.hit)] * self.lands
