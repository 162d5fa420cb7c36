"""The mission's objectives as steps: which are open, which are needed, and which count yet."""

from game.engine.world import World
from game.rules.skirmish.components import Gone, Objective, Reserve
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Fate, Status


def open_objectives(world: World) -> list[tuple[int, Objective]]:
    return [(entity, objective) for entity, objective in world.all(Objective) if objective.status is Status.OPEN]


def required(world: World) -> list[Objective]:
    return [objective for _, objective in world.all(Objective) if not objective.optional]


def needed_steps(world: World) -> list[Objective]:
    """The required steps that are open, and any optional one that they wait for."""
    pending = dict(open_objectives(world))
    needed = [entity for entity, step in pending.items() if not step.optional]
    for entity in needed:
        if (after := pending[entity].after) in pending and after not in needed:
            needed.append(after)
    return [pending[entity] for entity in needed]


def step_before(world: World, objective: Objective) -> Objective | None:
    """The step in play that this one still waits for."""
    before = world.find(objective.after or 0, Objective)
    return before if before and before.status is not Status.MET else None


def awaits_reserve(world: World, objective: Objective) -> bool:
    """Whether something that the step names has yet to be brought into play."""
    return any(
        world.has(entity, Reserve) for entity in (*objective.targets, objective.to or 0, objective.after or 0)
    )


def is_ready(world: World, objective: Objective) -> bool:
    """Whether the step counts yet: any step that it comes after is met, and all that it names is in play."""
    return not (step_before(world, objective) or awaits_reserve(world, objective))


def fate(world: World, entity: int) -> Fate | None:
    """How the entity left the table; None if it has not."""
    gone = world.find(entity, Gone)
    return gone.fate if gone else None


def is_anyone_out(world: World) -> bool:
    return any(fate(world, agent) is Fate.OUT for agent in squad(world))
