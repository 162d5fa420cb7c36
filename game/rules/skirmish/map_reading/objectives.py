"""A map's objectives."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.world import World
from game.rules.skirmish.components import MISSION, Allegiance, Mission, Objective, Wounds
from game.rules.skirmish.map_reading.format import GOAL_TARGETS, ZONES
from game.rules.skirmish.map_reading.map_objects import Entry, MapObjects
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Goal, Side

SIDE_OF_TARGET = {Goal.PROTECT: Side.AGENTS, Goal.ELIMINATE: Side.HSEC, Goal.DESTROY: Side.HSEC}


def add_objectives(world: World, objects: MapObjects, entity_of: Callable[[Entry], int]) -> None:
    entries = objects.of_kind("objective")
    for entry in entries:
        world.put(entity_of(entry), _objective(world, objects, entry, entity_of))
    if all(entry.values.get("optional") for entry in entries):
        objects.error("the map", 'there is no required objective; add an object of class "objective"')
    for entry in entries:
        step: int | None = entity_of(entry)
        seen = set()
        while step and step not in seen:
            seen.add(step)
            step = world.get(step, Objective).after
        if step:
            objects.error(entry, '"after" leads round in a circle, so this step can never count; clear one')


def _objective(world: World, objects: MapObjects, entry: Entry, entity_of: Callable[[Entry], int]) -> Objective:
    values = entry.values
    goal: Goal = values["kind"]
    named = objects.follow(entry, "target", GOAL_TARGETS[goal]) if GOAL_TARGETS[goal] else []
    if GOAL_TARGETS[goal] and not values.get("target"):
        objects.error(entry, f'an objective of kind {goal.slug} needs the property "target"')
    if goal is Goal.DELIVER and not values.get("to"):
        objects.error(entry, 'an objective of kind deliver needs the property "to"')
    if goal in (Goal.EXTRACT, Goal.ESCAPE) and not objects.of_kind("exit"):
        objects.error(entry, f'an objective of kind {goal.slug} needs an object of class "exit"')
    if goal is Goal.DISARM and any("implant_security" not in asset.values for asset in named):
        objects.error(entry, 'the asset to disarm needs the property "implant_security"')
    if goal is Goal.SURVIVE and values.get("turn", 0) > world.get(MISSION, Mission).turns:
        objects.error(entry, f"turn is {values['turn']}, which is after the mission's last turn")
    targets = tuple(map(entity_of, named))
    for target in targets if goal in SIDE_OF_TARGET else ():
        world.put(target, Allegiance(SIDE_OF_TARGET[goal]), world.find(target, Wounds) or Wounds(1))
    after, to = objects.follow(entry, "after", ("objective",)), objects.follow(entry, "to", ZONES)
    objective = Objective(
        goal,
        values.get("text", ""),
        targets,
        entity_of(after[0]) if after else None,
        entity_of(to[0]) if to else None,
        values.get("for", 1),
        values.get("turn"),
        values.get("optional", False),
        values.get("paydata", 0),
    )
    called = ", ".join(dict.fromkeys(name(world, target) for target in targets))
    return objective if objective.text else replace(objective, text=f"{goal} {called}".strip())
