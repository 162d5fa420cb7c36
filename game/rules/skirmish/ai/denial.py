"""Denying the objective, the fourth tenet (H44): whom H-SEC must stop, and what ground they must contest."""

import math

from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.constants import MOVE, RANGE
from game.rules.skirmish.geometry.shapes import distance_to_ring
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of, is_only_escape_left
from game.rules.skirmish.objectives.status import is_done
from game.rules.skirmish.objectives.steps import is_ready, needed_steps
from game.rules.skirmish.roster import actors, agents, cargo_holders, holder, on_table, wounds
from game.rules.skirmish.terms import Goal, Side

CLOSING_IN = 2 * MOVE
"""An agent this near to what it must touch is about to get there."""


CARRIER = 0
KEY_MODEL = 1
ORDINARY = 2


def _live_steps(world: World) -> list[c.Objective]:
    return world.derive(_find_live_steps, c.Objective, c.Reserve)


def _find_live_steps(world: World) -> list[c.Objective]:
    return [step for step in needed_steps(world) if is_ready(world, step)]


def priority_targets(world: World) -> dict[int | None, int]:
    """The models on the agents' side that the mission now hangs on, each as a CARRIER or a KEY_MODEL."""
    progress = c.Objective, c.Terminal, c.Package, c.Asset, c.Implant, c.Used
    return world.derive(_priority_targets, c.Position, c.Allegiance, c.Wounds, *progress)


def _priority_targets(world: World) -> dict[int | None, int]:
    key_models: list[int | None] = [model for step in _live_steps(world) for model in _key_models(world, step)]
    return dict.fromkeys(key_models, KEY_MODEL) | dict.fromkeys(cargo_holders(world), CARRIER)


def _key_models(world: World, step: c.Objective) -> list[int]:
    team, undone = agents(world), [target for target in step.targets if not is_done(world, step, target)]
    match approach_of(step):
        case Approach.GUARD:
            return undone
        case Approach.OCCUPY:
            inside = [agent for agent in team if any(_is_in(world, agent, zone) for zone in undone)]
            return (
                inside if step.goal is Goal.HOLD else [a for zone in undone for a in _nearest_to_zone(world, zone)]
            )
        case Approach.WAIT:
            worst = max((wounds(world, agent) for agent in team), default=0)
            return [agent for agent in team if worst and wounds(world, agent) == worst]
        case Approach.LEAVE:
            exits = [world.get(way_out, c.Area).ring for way_out, _ in world.all(c.Exit)]
            gaps = [(distance_to_ring(board.position(world, a), ring), a) for a in team for ring in exits]
            return [min(gaps)[1]] if gaps and is_only_escape_left(world) else []
        case Approach.ATTACK:
            return [agent for target in undone for agent in _nearest_agent(world, target, RANGE)]
        case Approach.HACK | Approach.DISARM | Approach.INTERACT | Approach.CARRY_OUT | Approach.CARRY_TO:
            loose = [target for target in undone if not holder(world, target)]
            return [*loose, *(agent for target in loose for agent in _nearest_agent(world, target, CLOSING_IN))]


def _nearest_agent(world: World, target: int, within: float) -> list[int]:
    gaps = [(board.gap(world, agent, target), agent) for agent in agents(world) if on_table(world, target)]
    gap, nearest = min(gaps, default=(math.inf, 0))
    return [nearest] if gap <= within else []


def _nearest_to_zone(world: World, zone: int) -> list[int]:
    ring = world.get(zone, c.Area).ring
    gap, nearest = min(
        ((distance_to_ring(board.position(world, a), ring), a) for a in agents(world)), default=(math.inf, 0)
    )
    return [nearest] if gap <= CLOSING_IN else []


def _is_in(world: World, model: int, zone: int) -> bool:
    return board.is_within(world, board.position(world, model), zone)


def zones_to_contest(world: World, model: int) -> tuple[int, ...]:
    """The zones that the agents will have held at the end of this turn, unless this model stands in one."""
    for step in _live_steps(world):
        if approach_of(step) is Approach.OCCUPY:
            taken = all(any(_is_in(world, agent, zone) for agent in agents(world)) for zone in step.targets)
            others = (other for other in actors(world, Side.HSEC) if other != model)
            if taken and not any(_is_in(world, other, zone) for other in others for zone in step.targets):
                return step.targets
    return ()
