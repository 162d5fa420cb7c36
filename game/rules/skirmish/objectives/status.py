"""When a step of the mission is met or lost, and when the mission is over (H49)."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.components import (
    MISSION,
    Asset,
    Exit,
    Implant,
    Mission,
    Objective,
    Result,
)
from game.rules.skirmish.events import MissionEnded, ObjectiveChanged
from game.rules.skirmish.firefight.components import Struck
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of, kind_of
from game.rules.skirmish.objectives.steps import (
    fate,
    is_ready,
    open_objectives,
    required,
    step_before,
    steps_before,
)
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import agents, side, squad, turn
from game.rules.skirmish.terms import Ending, Fate, Side, Status
from game.rules.skirmish.triggers.conditions import fire_next
from game.rules.skirmish.units.casualties import settle_death


def naming(world: World, target: int, *approaches: Approach) -> list[Objective]:
    """The open objectives that name the target and are met in one of these ways, or in any way."""
    named = (step for _, step in open_objectives(world) if target in step.targets)
    return [step for step in named if not approaches or approach_of(step) in approaches]


def too_early(world: World, target: int, way: Approach) -> Refusal | None:
    """Refuse work on a step that would not count yet, so that nobody wastes it."""
    steps = naming(world, target, way)
    if steps and not any(is_ready(world, step) for step in steps):
        before = step_before(world, steps[0])
        return Why.FIRST(before.text) if before else Why.NOT_YET(steps[0].text)
    return None


def is_done(world: World, objective: Objective, target: int) -> bool:
    """Whether one target is as the objective wants it."""
    return kind_of(objective).is_done(world, objective, target)


def note_move_end(world: World, at: Point) -> None:
    """Tell the steps that count that an agent has ended a move there."""
    for entity, step in open_objectives(world):
        if is_ready(world, step) and (changed := kind_of(step).after_move(world, step, at)) != step:
            world.put(entity, changed)


def _is_impossible(world: World, objective: Objective) -> bool:
    doomed = any(before.status is Status.FAILED for before in steps_before(world, objective))
    return doomed or kind_of(objective).is_impossible(world, objective)


def _mark(match: Match, entity: int, status: Status) -> None:
    match.world.put(entity, replace(match.world.get(entity, Objective), status=status))
    match.emit(ObjectiveChanged(entity, status))


def _update(match: Match) -> None:
    """Update each objective's status.

    Meeting one step can meet or doom the next, so go round until nothing changes.
    """
    world = match.world
    while True:
        waiting = open_objectives(world)
        met = [
            entity
            for entity, objective in waiting
            if is_ready(world, objective) and kind_of(objective).is_met(world, objective)
        ]
        failed = [] if met else [entity for entity, objective in waiting if _is_impossible(world, objective)]
        if not met and not failed:
            return
        for entity in met or failed:
            _mark(match, entity, Status.MET if met else Status.FAILED)


def _disaster(world: World) -> Ending | None:
    for asset, _ in world.all(Asset):
        implant = world.find(asset, Implant)
        if fate(world, asset) is Fate.OUT and implant and implant.live:
            return Ending.IMPLANT_FIRED
        if fate(world, asset) is Fate.DOWN and side(world, asset) is not Side.HSEC:
            return Ending.ASSET_KILLED
    return None


def _count_the_dead(match: Match) -> None:
    """Whoever is down when the mission ends gets no roll."""
    for agent, _ in match.world.all(Struck):
        settle_death(match, agent)


def _finish(match: Match, ending: Ending) -> None:
    _count_the_dead(match)
    match.world.put(MISSION, Result(ending))
    match.emit(MissionEnded(ending))
    match.stack.clear()


def _conclude(match: Match, loss: Ending) -> None:
    """Play has stopped. It is a win if every required step is met, and otherwise `loss`."""
    world = match.world
    _count_the_dead(match)
    fates = [fate(world, agent) for agent in squad(world)]
    if any(each is not Fate.DOWN for each in fates):
        for entity, objective in open_objectives(world):
            if kind_of(objective).is_met_at_the_end and is_ready(world, objective):
                _mark(match, entity, Status.MET)
    else:
        loss = Ending.WIPED_OUT
    if any(objective.status is not Status.MET for objective in required(world)):
        _finish(match, loss)
    else:
        safe = Fate.OUT if world.all(Exit) else None
        _finish(match, Ending.CLEAN_WIN if all(each is safe for each in fates) else Ending.WIN)


def judge(match: Match) -> Frames:
    """Update the objectives, and end the mission if they decide it. Triggers fire first, since they may add one."""
    world = match.world
    if disaster := _disaster(world):
        _finish(match, disaster)
        return ()
    _update(match)
    if effects := fire_next(world):
        return [*effects, Judge()]
    statuses = {objective.status for objective in required(world)}
    if Status.FAILED in statuses:
        _finish(match, Ending.OBJECTIVE_FAILED)
    elif not agents(world) or (statuses == {Status.MET} and not world.all(Exit)):
        _conclude(match, Ending.ABANDONED)
    return ()


@record("skirmish.judge")
class Judge(Step):
    """The step that judges the objectives, after everything that can change one."""

    def run(self, match: Match) -> Frames:
        return judge(match)


@record("skirmish.judge_turn")
class JudgeTurn(Step):
    """The end of a turn: holds, survival, deadlines and the turn limit."""

    def run(self, match: Match) -> Frames:
        world = match.world
        now, last = turn(world), world.get(MISSION, Mission).turns
        for entity, objective in open_objectives(world):
            if is_ready(world, objective):
                world.put(entity, objective := kind_of(objective).after_turn(world, objective))
                if objective.status is not Status.OPEN:
                    match.emit(ObjectiveChanged(entity, objective.status))
        _update(match)
        if now >= last:
            _conclude(match, Ending.OUT_OF_TIME)
            return ()
        for entity, objective in open_objectives(world):
            turns_left = min(objective.turn or last, last) - now
            if turns_left < kind_of(objective).turns_needed(objective):
                _mark(match, entity, Status.FAILED)
        return judge(match)
