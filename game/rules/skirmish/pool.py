"""The dice that a model can spend (H7, H8, H37, H43), and the start and end of its activation."""

from dataclasses import replace

from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish.components import (
    MISSION,
    Activating,
    Crashes,
    Footprint,
    Offline,
    Pool,
    Running,
    Sidelined,
    Trooper,
    Watching,
)
from game.rules.skirmish.constants import CRASH_POOL, HYPER_SPACE_POOL, POOL_BY_WOUNDS
from game.rules.skirmish.events import Activated, ActivationLost, Crashed
from game.rules.skirmish.firefight.components import OffBalance, Stance
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.roster import actors, on_table, wounds
from game.rules.skirmish.terms import Cap, Side

FREE = 0
"""The `die` of an action that spends none: a Free Move, or anything that a drone does."""


def dice_allowed(world: World, model: int) -> tuple[int, ...]:
    """The model's dice this turn, spent or not."""
    pool = world.get(model, Pool)
    if pool.arriving or world.has(model, Offline):
        return ()
    if trooper := world.find(model, Trooper):
        return trooper.dice
    if pool.hyper_space:
        return HYPER_SPACE_POOL
    allowed = POOL_BY_WOUNDS[wounds(world, model)]
    return tuple(die for die in allowed if die in CRASH_POOL) if pool.crashed else allowed


def dice_left(world: World, model: int) -> tuple[int, ...]:
    """The dice that the model can still use, smallest first."""
    left = list(dice_allowed(world, model))
    for die in world.get(model, Pool).spent:
        if die in left:
            left.remove(die)
    return tuple(left)


def can_act(world: World, model: int) -> bool:
    """Whether it is on the table with something left to spend this turn."""
    pool = world.find(model, Pool)
    if pool is None or pool.finished or not on_table(world, model) or is_sidelined(world, model):
        return False
    return pool.free_move or bool(dice_left(world, model))


def ready_to_act(world: World) -> list[int]:
    """The models of the agents' side that can still act this turn."""
    return [model for model in actors(world, Side.AGENTS) if can_act(world, model)]


def is_sidelined(world: World, model: int) -> bool:
    """What is lost is the next activation, so one already under way goes on."""
    return world.has(model, Sidelined) and not world.has(model, Activating)


def spend(world: World, model: int, die: int) -> None:
    pool = world.get(model, Pool)
    world.put(model, replace(pool, free_move=False) if die == FREE else replace(pool, spent=(*pool.spent, die)))


def fresh_pool(world: World, model: int) -> Pool:
    if not world.has(model, Trooper):
        return Pool()
    return Pool(free_move=world.get(MISSION, HouseRules).hsec_free_move and not world.has(model, Footprint))


def renew(match: Match, model: int) -> None:
    world = match.world
    pool, crashes = fresh_pool(world, model), world.find(model, Crashes)
    if crashes and crashes.queued:
        world.put(model, Crashes(crashes.queued - 1))
        pool = replace(pool, crashed=True)
        match.emit(Crashed(model))
    if world.has(model, OffBalance):
        world.drop(model, OffBalance)
        pool = replace(pool, free_move=False)
    world.put(model, pool)


def begin_activation(match: Match, model: int) -> None:
    """Whatever lasts "until the next activation" ends here (H18)."""
    match.world.drop(model, Running, Watching, Stance)
    match.world.put(model, Activating())
    match.emit(Activated(model))


def end_activation(world: World, model: int) -> None:
    world.drop(model, Activating)
    world.put(model, replace(world.get(model, Pool), finished=True))
    if running := world.find(model, Running):
        world.put(model, Running(tuple(cap for cap in running.caps if cap is not Cap.TARGET_SYSTEM)))


def pass_activation(match: Match, model: int) -> None:
    """Let the activation go by with nothing done, by choice or because it was lost."""
    world = match.world
    if sidelined := world.find(model, Sidelined):
        match.emit(ActivationLost(model, sidelined.setback))
    world.drop(model, Running, Watching, Sidelined, Stance)
    end_activation(world, model)
