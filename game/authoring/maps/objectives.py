"""A map's objectives."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from game.authoring.maps.map_objects import Entry, MapObjects
from game.authoring.shipped_text import translated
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
    # A step can count once all that it waits for can. Whatever is left over waits for itself, or for one that does.
    order = TopologicalSorter(
        {entity_of(entry): world.get(entity_of(entry), Objective).waits_for for entry in entries}
    )
    with suppress(CycleError):
        order.prepare()
    able = set[int]()
    while ready := order.get_ready():
        able.update(ready)
        order.done(*ready)
    for entry in entries:
        if entity_of(entry) not in able:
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
    after = tuple(map(entity_of, objects.follow(entry, "after", ("objective",))))
    to = tuple(map(entity_of, objects.follow(entry, "to", ZONES))) * (goal is Goal.DELIVER)
    objective = Objective(
        goal,
        translated(values.get("text", ""), objects.tiled.path),
        targets,
        after[0] if after else None,
        to[0] if to else None,
        values.get("for", 1),
        values.get("turn"),
        values.get("optional", False),
        values.get("paydata", 0),
        also_after=after[1:],
        also_to=to[1:],
    )
    for error in kind.map_errors(world, objective, values):
        objects.error(entry, error)
    called = ", ".join(dict.fromkeys(name(world, target) for target in targets))
    return objective if objective.text else replace(objective, text=f"{goal} {called}".strip())
