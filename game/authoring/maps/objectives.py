"""A map's objectives."""

from collections.abc import Callable
from dataclasses import replace

from game.authoring.maps.map_objects import Entry, MapObjects
from game.engine.world import World
from game.rules.skirmish.components import Allegiance, Objective, Wounds
from game.rules.skirmish.objectives.base import ZONES
from game.rules.skirmish.objectives.kinds import kind_of
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Goal
from game.translation import tr


def add_objectives(world: World, objects: MapObjects, entity_of: Callable[[Entry], int]) -> None:
    entries = objects.of_kind("objective")
    for entry in entries:
        world.put(entity_of(entry), _objective(world, objects, entry, entity_of))
    if all(entry.values.get("optional") or entry.values.get("reserve") for entry in entries):
        objects.error(tr("the map"), tr('there is no required objective; add an object of class "objective"'))
    for entry in entries:
        step: int | None = entity_of(entry)
        seen = set()
        while step and step not in seen:
            seen.add(step)
            step = world.get(step, Objective).after
        if step:
            objects.error(entry, tr('"after" leads round in a circle, so this step can never count; clear one'))


def _objective(world: World, objects: MapObjects, entry: Entry, entity_of: Callable[[Entry], int]) -> Objective:
    values = entry.values
    goal: Goal = values["kind"]
    kind = kind_of(Objective(goal, ""))
    named = objects.follow(entry, "target", kind.target_classes) if kind.target_classes else []
    if kind.target_classes and not values.get("target"):
        objects.error(entry, tr('an objective of kind {slug} needs the property "target"', slug=goal.slug))
    targets = tuple(map(entity_of, named))
    if kind.target_side:
        for target in targets:
            world.put(target, Allegiance(kind.target_side), world.find(target, Wounds) or Wounds(1))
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
    for error in kind.map_errors(world, objective, values):
        objects.error(entry, error)
    called = ", ".join(dict.fromkeys(name(world, target) for target in targets))
    return objective if objective.text else replace(objective, text=f"{goal} {called}".strip())
