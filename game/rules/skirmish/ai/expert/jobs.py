"""What the mission still needs, and which agent sees to each part."""

import math
from dataclasses import dataclass, replace

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.ai.pathfinding import route_to, spots_at
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.dice_tests import is_linked
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.growth.records import Abilities, Casualty, Crate
from game.rules.skirmish.growth.revival import revivals_for
from game.rules.skirmish.objectives.base import CARRYING, CYBER, Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.objectives.status import is_done
from game.rules.skirmish.objectives.steps import (
    awaits_reserve,
    is_ready,
    needed_steps,
    open_destinations,
    steps_before,
)
from game.rules.skirmish.roster import agents, holder, on_table, turn, wounds
from game.rules.skirmish.terms import Task

# What an inch of progress is worth, in wounds.
LEADING = 0.3
FOLLOWING = 0.1

A_TURN = 9 * INCH
"""About how far an agent gets in a turn in which it also fights."""
UNREACHABLE = 200 * INCH
# How far an agent goes out of its way.
TO_REVIVE = 14 * INCH
TO_PICK_UP = 5 * INCH


@dataclass(frozen=True)
class Job:
    """Go to one of `places`, or to within `near` of it, and there do what `approach` asks of `target`."""

    approach: Approach
    places: tuple[int, ...] = ()
    target: int | None = None
    leads: bool = False
    rate: float = FOLLOWING
    near: float = 0
    may_leave: bool = False


def turns_left(world: World) -> int:
    """The turns that are left after this one."""
    return world.get(c.MISSION, c.Mission).turns - turn(world)


def spots(world: World, places: tuple[int, ...]) -> tuple[Point, ...]:
    return tuple(at for place in places for at in spots_at(world, place))


def distance(world: World, agent: int, places: tuple[int, ...]) -> float:
    route = route_to(world, agent, spots(world, places))
    return route.length if route else UNREACHABLE


def _depth(world: World, step: c.Objective) -> int:
    """How many steps away it is. One that waits for a reserve is too far off to prepare for."""
    if awaits_reserve(world, step):
        return 9
    return max((1 + _depth(world, before) for before in steps_before(world, step)), default=0)


def steps(world: World) -> list[c.Objective]:
    """The required steps that are open, with any optional one that they wait for, soonest first."""
    return world.derive(_steps, c.Objective, c.Reserve)


def _steps(world: World) -> list[c.Objective]:
    return sorted(needed_steps(world), key=lambda step: (_depth(world, step), step.turn or math.inf))


def errands(world: World) -> list[tuple[c.Objective, Job]]:
    """One job for each target that still needs an agent."""
    exits, found = tuple(entity for entity, _ in world.all(c.Exit)), []
    for step in steps(world):
        for target in (
            step.targets if approach_of(step) is not Approach.GUARD and not awaits_reserve(world, step) else ()
        ):
            if is_done(world, step, target) or (
                approach_of(step) is Approach.CARRY_TO and world.has(target, c.Target)
            ):
                continue
            places: tuple[int, ...] = (target,)
            if approach_of(step) in CARRYING and holder(world, target):
                places = (
                    open_destinations(world, step) if approach_of(step) is Approach.CARRY_TO and step.to else exits
                )
            found.append((step, Job(approach_of(step), places, target, True, LEADING)))
    return found


def _unfitness(world: World, agent: int, job: Job) -> float:
    """How ill the agent suits the job, as a distance: a specialist is worth sending from further off."""
    skilled = is_linked(world, agent, Task.CYBER)
    if job.approach in CYBER:
        extra = 0 if skilled else 14
    elif job.approach is Approach.ATTACK or job.approach is Approach.OCCUPY:
        extra = 0 if is_linked(world, agent, Task.DEFENCE) else 10
    else:
        extra = 3 if skilled else 0 if is_linked(world, agent, Task.DEFENCE) else 2
    return distance(world, agent, job.places) + (extra + (0, 2, 7, 40, 99)[wounds(world, agent)]) * INCH


def share_out(world: World) -> dict[int, Job]:
    """A job for every agent on the table."""
    progress = c.Objective, c.Terminal, c.Asset, c.Package, c.Implant, c.Used, c.Reserve
    return world.derive(_share_out, c.Position, c.Allegiance, c.Wounds, c.Clock, Abilities, *progress)


def _share_out(world: World) -> dict[int, Job]:
    team, work = agents(world), errands(world)
    jobs: dict[int, Job] = {}
    for step, job in work:
        if job.target and job.approach in CARRYING and (carrier := holder(world, job.target)) in team:
            others = any(
                other.target != job.target and holder(world, other.target or 0) != carrier for _, other in work
            )
            implant = world.find(job.target, c.Implant)
            if is_ready(world, step) and not (implant and implant.live):
                leaves = job.approach is Approach.CARRY_OUT and (len(team) > 1 or not others)
                if leaves or job.approach is Approach.CARRY_TO:
                    jobs.setdefault(carrier, replace(job, may_leave=leaves))
    ready = [job for step, job in work if is_ready(world, step)]
    waiting = [job for step, job in work if _depth(world, step) == 1 and job.approach is not Approach.ATTACK]
    for job in (*sorted(ready, key=lambda job: job.approach not in CYBER), *waiting):
        free = [agent for agent in team if agent not in jobs]
        if not free or (job.approach in CARRYING and holder(world, job.target or 0)):
            continue
        if job in ready:
            jobs[min(free, key=lambda agent: _unfitness(world, agent, job))] = job
        elif (best := min(team, key=lambda agent: _unfitness(world, agent, job))) in free and len(free) > 1:
            jobs[best] = replace(job, leads=False, rate=2 * FOLLOWING)
    leaders = {agent: job for agent, job in jobs.items() if job.leads}
    jobs |= _detours(world, [agent for agent in team if agent not in jobs])
    return {agent: jobs.get(agent) or _support(world, agent, leaders) for agent in team}


def _detours(world: World, free: list[int]) -> dict[int, Job]:
    """Send agents with no errand to a fallen team-mate or a crate of loot, if one is near enough."""
    jobs: dict[int, Job] = {}
    things = [entity for entity, _ in (*world.all(Casualty), *world.all(Crate)) if on_table(world, entity)]
    # On the last turns an agent has its own way out to think of.
    for thing in things if turns_left(world) > bool(world.all(c.Exit)) else ():
        walks = [(distance(world, agent, (thing,)), agent) for agent in free if agent not in jobs]
        medics = [(walk, agent) for walk, agent in walks if walk < TO_REVIVE and revivals_for(world, agent, thing)]
        if near := medics or [(walk, agent) for walk, agent in walks if walk < TO_PICK_UP]:
            jobs[min(near)[1]] = Job(Approach.INTERACT, (thing,), thing, rate=2 * FOLLOWING)
    return jobs


def _support(world: World, agent: int, leaders: dict[int, Job]) -> Job:
    """The job of an agent with none of its own: help the nearest leader, stand guard, or go home."""
    exits, pending = tuple(entity for entity, _ in world.all(c.Exit)), steps(world)
    wards = tuple(t for step in pending if approach_of(step) is Approach.GUARD for t in step.targets)
    waits = any(
        approach_of(step) in (Approach.WAIT, Approach.CARRY_TO) or awaits_reserve(world, step) for step in pending
    )
    escaping, left = any(approach_of(step) is Approach.LEAVE for step in pending), turns_left(world)
    if exits and not (leaders or waits or (wards and left > 1 and not escaping)):
        return Job(Approach.LEAVE, exits, leads=escaping, rate=LEADING, may_leave=True)
    fighting = any(job.approach in (Approach.ATTACK, Approach.OCCUPY) for job in leaders.values())
    if exits and left <= 1 and not (fighting or waits) and distance(world, agent, exits) < (left + 1.5) * A_TURN:
        return Job(Approach.LEAVE, exits, rate=FOLLOWING * (1 + escaping), may_leave=not left)
    if wards and not (leaders and fighting):
        return Job(Approach.GUARD, wards, near=3 * INCH)
    if not leaders:
        return Job(Approach.WAIT)
    leader = min(leaders, key=lambda other: board.gap(world, agent, other))
    job = leaders[leader]
    if job.approach in (Approach.ATTACK, Approach.OCCUPY):
        return replace(job, leads=False, rate=1.5 * FOLLOWING)
    # Level with the leader or a little ahead, but not left alone at the far end.
    near = max(distance(world, leader, job.places) - 3 * INCH, 2.5 * INCH)
    return Job(Approach.WAIT, job.places, rate=1.3 * FOLLOWING, near=near)
