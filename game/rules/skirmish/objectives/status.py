"""When a step of the mission is met or lost, and when the mission is over (H49)."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.skirmish.board import is_within, location_of, position
from game.rules.skirmish.components import (
    MISSION,
    Asset,
    Exit,
    Gone,
    Implant,
    Mission,
    Objective,
    Offline,
    Result,
    Seized,
    Terminal,
    Used,
)
from game.rules.skirmish.events import MissionEnded, ObjectiveChanged
from game.rules.skirmish.firefight.components import Struck
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import actors, agents, side, squad, turn
from game.rules.skirmish.terms import Ending, Fate, Goal, Side, Status
from game.rules.skirmish.units.casualties import settle_death


def open_objectives(world: World) -> list[tuple[int, Objective]]:
    return [(entity, objective) for entity, objective in world.all(Objective) if objective.status is Status.OPEN]


def needed_steps(world: World) -> list[Objective]:
    """The required steps that are open, and any optional one that they wait for."""
    pending = dict(open_objectives(world))
    needed = [entity for entity, step in pending.items() if not step.optional]
    for entity in needed:
        if (after := pending[entity].after) in pending and after not in needed:
            needed.append(after)
    return [pending[entity] for entity in needed]


def is_ready(world: World, objective: Objective) -> bool:
    return objective.after is None or world.get(objective.after, Objective).status is Status.MET


def naming(world: World, target: int, *goals: Goal) -> list[Objective]:
    """The open objectives of these kinds, or of any kind, that name the target."""
    return [o for _, o in open_objectives(world) if target in o.targets and (not goals or o.goal in goals)]


def too_early(world: World, target: int, goal: Goal) -> Refusal | None:
    """A step that would not count yet is refused, so that nobody wastes it."""
    steps = naming(world, target, goal)
    if steps and not any(is_ready(world, step) for step in steps):
        return Why.FIRST(world.get(steps[0].after or 0, Objective).text)
    return None


def fate(world: World, entity: int) -> Fate | None:
    gone = world.find(entity, Gone)
    return gone.fate if gone else None


def is_done(world: World, objective: Objective, target: int) -> bool:
    """Whether one target is as the objective wants it. The other kinds are met by the clock or by leaving."""
    match objective.goal:
        case Goal.EXTRACT:
            return fate(world, target) is Fate.OUT
        case Goal.DELIVER:
            at = location_of(world, target)
            return at is not None and objective.to is not None and is_within(world, at, objective.to)
        case Goal.HACK:
            return world.get(target, Terminal).is_hacked
        case Goal.DISARM:
            return not world.get(target, Implant).live
        case Goal.INTERACT:
            return world.has(target, Used)
        case Goal.ELIMINATE | Goal.DESTROY:
            # One that has changed sides for good could never be attacked again.
            turned = world.has(target, Seized) and side(world, target) is Side.AGENTS
            return fate(world, target) is Fate.DOWN or turned
    return False


def _is_impossible(world: World, objective: Objective) -> bool:
    if objective.after is not None and world.get(objective.after, Objective).status is Status.FAILED:
        return True
    if objective.goal is Goal.PROTECT:
        return any(fate(world, target) is Fate.DOWN for target in objective.targets)
    if objective.goal is Goal.EXTRACT and not is_ready(world, objective):
        return any(fate(world, target) for target in objective.targets)
    undone = (target for target in objective.targets if not is_done(world, objective, target))
    return any(fate(world, t) or (objective.goal is Goal.HACK and world.has(t, Offline)) for t in undone)


def _mark(match: Match, entity: int, status: Status) -> None:
    match.world.put(entity, replace(match.world.get(entity, Objective), status=status))
    match.emit(ObjectiveChanged(entity, status))


def _required(world: World) -> list[Objective]:
    return [objective for _, objective in world.all(Objective) if not objective.optional]


def is_anyone_out(world: World) -> bool:
    return any(fate(world, agent) is Fate.OUT for agent in squad(world))


def is_only_escape_left(world: World) -> bool:
    """Whether every required step is met, but for leaving and for what is judged at the end."""
    return all(o.status is Status.MET for o in _required(world) if o.goal not in (Goal.ESCAPE, Goal.PROTECT))


def _is_met(world: World, objective: Objective) -> bool:
    """An escape needs someone out and the other steps done, in either order."""
    if objective.goal is Goal.ESCAPE:
        return is_only_escape_left(world) and is_anyone_out(world)
    return bool(objective.targets) and all(is_done(world, objective, target) for target in objective.targets)


def _update(match: Match) -> None:
    """Meeting one step can meet or doom the next, so go round until nothing changes."""
    world = match.world
    while True:
        waiting = open_objectives(world)
        met = [entity for entity, objective in waiting if is_ready(world, objective) and _is_met(world, objective)]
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
            if objective.goal is Goal.PROTECT and is_ready(world, objective):
                _mark(match, entity, Status.MET)
    else:
        loss = Ending.WIPED_OUT
    if any(objective.status is not Status.MET for objective in _required(world)):
        _finish(match, loss)
    else:
        safe = Fate.OUT if world.all(Exit) else None
        _finish(match, Ending.CLEAN_WIN if all(each is safe for each in fates) else Ending.WIN)


def judge(match: Match) -> None:
    world = match.world
    if disaster := _disaster(world):
        _finish(match, disaster)
        return
    _update(match)
    statuses = {objective.status for objective in _required(world)}
    if Status.FAILED in statuses:
        _finish(match, Ending.OBJECTIVE_FAILED)
    elif not agents(world) or (statuses == {Status.MET} and not world.all(Exit)):
        _conclude(match, Ending.ABANDONED)


@record("skirmish.judge")
class Judge(Step):
    """Follows everything that can change an objective."""

    def run(self, match: Match) -> Frames:
        judge(match)
        return ()


@record("skirmish.judge_turn")
class JudgeTurn(Step):
    """The end of a turn: holds, survival, deadlines and the turn limit."""

    def run(self, match: Match) -> Frames:
        world = match.world
        now, last = turn(world), world.get(MISSION, Mission).turns
        for entity, _ in open_objectives(world):
            objective = world.get(entity, Objective)
            ready, due = is_ready(world, objective), min(objective.turn or last, last)
            if objective.goal is Goal.HOLD and ready and all(_is_held(world, zone) for zone in objective.targets):
                objective = replace(objective, held=objective.held + 1)
                world.put(entity, objective)
                if objective.held >= objective.turns_to_hold:
                    _mark(match, entity, Status.MET)
            elif (objective.goal is Goal.SURVIVE and ready and now >= due) or (
                objective.goal is Goal.PROTECT and ready and objective.turn == now
            ):
                _mark(match, entity, Status.MET)
        _update(match)
        if now >= last:
            _conclude(match, Ending.OUT_OF_TIME)
            return ()
        for entity, objective in open_objectives(world):
            turns_left = min(objective.turn or last, last) - now
            if turns_left < (objective.turns_to_hold - objective.held if objective.goal is Goal.HOLD else 1):
                _mark(match, entity, Status.FAILED)
        judge(match)
        return ()


def _is_held(world: World, zone: int) -> bool:
    def any_within(models: list[int]) -> bool:
        return any(is_within(world, position(world, model), zone) for model in models)

    return any_within(agents(world)) and not any_within(actors(world, Side.HSEC))
