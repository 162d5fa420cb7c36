"""The mission's objectives as steps: which are open, which are needed, and which count yet."""

from game.engine.world import World
from game.rules.skirmish.components import Gone, Objective, Reserve, Seized
from game.rules.skirmish.roster import side, squad
from game.rules.skirmish.terms import Fate, Side, Status


def open_objectives(world: World) -> list[tuple[int, Objective]]:
    return [(entity, objective) for entity, objective in world.all(Objective) if objective.status is Status.OPEN]


def required(world: World) -> list[Objective]:
    return [objective for _, objective in world.all(Objective) if not objective.optional]


def needed_steps(world: World) -> list[Objective]:
    """The required steps that are open, and any optional one that they wait for."""
    pending = dict(open_objectives(world))
    needed = [entity for entity, step in pending.items() if not step.optional]
    for entity in needed:
        needed += [after for after in pending[entity].waits_for if after in pending and after not in needed]
    return [pending[entity] for entity in needed]


def steps_before(world: World, objective: Objective) -> list[Objective]:
    """The steps in play that this one still waits for."""
    before = (world.find(entity, Objective) for entity in objective.waits_for)
    return [step for step in before if step and step.status is not Status.MET]


def step_before(world: World, objective: Objective) -> Objective | None:
    """The first of the steps that this one still waits for."""
    return next(iter(steps_before(world, objective)), None)


def awaits_reserve(world: World, objective: Objective) -> bool:
    """Whether something that the step needs has yet to be brought into play."""
    has_nowhere_to_go = objective.to and all(world.has(zone, Reserve) for zone in objective.destinations)
    return bool(has_nowhere_to_go) or any(
        world.has(entity, Reserve) for entity in (*objective.targets, *objective.waits_for)
    )


def open_destinations(world: World, objective: Objective) -> tuple[int, ...]:
    """The zones in play that a delivery may go to, or all of its zones while none is in play."""
    zones = objective.destinations
    return tuple(zone for zone in zones if not (world.has(zone, Reserve) or world.has(zone, Gone))) or zones


def is_ready(world: World, objective: Objective) -> bool:
    """Whether the step counts yet: any step that it comes after is met, and all that it names is in play."""
    return not (step_before(world, objective) or awaits_reserve(world, objective))


def fate(world: World, entity: int) -> Fate | None:
    """How the entity left the table; None if it has not."""
    gone = world.find(entity, Gone)
    return gone.fate if gone else None


def is_eliminated(world: World, target: int) -> bool:
    """Whether it is down, or has changed sides for good and so could never be attacked again."""
    return fate(world, target) is Fate.DOWN or (world.has(target, Seized) and side(world, target) is Side.AGENTS)


def is_anyone_out(world: World) -> bool:
    return any(fate(world, agent) is Fate.OUT for agent in squad(world))
