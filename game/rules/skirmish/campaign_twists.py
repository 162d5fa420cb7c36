"""What a campaign adds to a table that is set up: guards, rivals, late waves and lines on the radio."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.world import Component, World
from game.rules.contracts.twists import Foe, RivalVisit, Twists
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.ai.pathfinding import spots_at
from game.rules.skirmish.challenge import Drilled
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.objectives.base import Approach
from game.rules.skirmish.objectives.kinds import approach_of
from game.rules.skirmish.objectives.steps import fate
from game.rules.skirmish.roster import on_table, side, squad
from game.rules.skirmish.terms import Fate, Side, When
from game.rules.skirmish.triggers.conditions import Trigger, pending_effects
from game.rules.skirmish.triggers.effects import ExtraGroup, Say
from game.rules.skirmish.units.troopers import spawn_unit

GUARD_DISTANCE = 14 * INCH


@record("skirmish.rival_of_crew")
class RivalOfCrew(Component):
    """Marks a campaign's rival, and holds the key by which the campaign knows it."""

    key: str


def middle(world: World) -> Point:
    size = world.get(c.MISSION, c.Table).size
    return Point(size.x // 2, size.y // 2)


def guard_post(world: World) -> list[Component]:
    """The components that stand one more guard by the first thing that the crew must reach, or else at the exit.

    It keeps its distance from where the crew starts, so in a siege it stands at an access point. There are no
    components if there is no room.
    """
    steps = [
        step for _, step in world.all(c.Objective) if not step.optional and approach_of(step) is not Approach.GUARD
    ]
    charges = [target for step in steps for target in step.targets if on_table(world, target)]
    exits = [at for way_out, _ in world.all(c.Exit) for at in spots_at(world, way_out)]
    start = board.position(world, squad(world)[0])
    posts: list[tuple[Point, int | None]] = [(board.position(world, charge), charge) for charge in charges]
    posts += [(at, None) for at in (*exits, middle(world), *(each.at for _, each in world.all(c.AccessPoint)))]
    wanted, charge = max(posts, key=lambda post: min(math.dist(post[0], start), GUARD_DISTANCE))
    at = board.free_ground(world, wanted)
    return [c.Position(at), *([c.Guarding(charge)] if charge else [])] if at else []


def _post(world: World, foe: Foe) -> int | None:
    assert isinstance(foe.unit, c.Unit)
    if not (post := guard_post(world)):
        return None
    world.put(guard := spawn_unit(world, foe.unit), *post)
    return guard


def _bring_rival(world: World, visit: RivalVisit) -> None:
    """Post a rival, unless the map has an enemy of its name already."""
    own = (model for model, _ in world.all(c.Trooper) if world.get(model, c.Name).text == visit.foe.name)
    if model := next(own, None) or _post(world, visit.foe):
        health = world.get(model, c.Wounds)
        world.put(model, RivalOfCrew(visit.key), replace(health, limit=health.limit + visit.scars))


def _change_waves(world: World, twists: Twists) -> None:
    mission = world.get(c.MISSION, c.Mission)
    missed = [k for k, wave in enumerate(mission.waves) if wave][: twists.delay]
    waves = tuple(None if k in missed else wave for k, wave in enumerate(mission.waves))
    world.put(
        c.MISSION, replace(mission, waves=waves, reinforcements=mission.reinforcements + twists.reinforcements)
    )


def add_twists(world: World, twists: Twists) -> None:
    for foe in twists.guards:
        _post(world, foe)
    for visit in twists.rivals:
        _bring_rival(world, visit)
    _change_waves(world, twists)
    if twists.drill:
        world.put(c.MISSION, Drilled(twists.drill))
    for line in twists.radio:
        world.spawn(Trigger(When.TURN, (Say(line.speaker, line.words),), line.turn))


def rivals_down(world: World) -> tuple[str, ...]:
    return tuple(rival.key for model, rival in world.all(RivalOfCrew) if fate(world, model) is Fate.DOWN)


def _groups(world: World) -> Iterator[c.Group]:
    yield from filter(None, world.get(c.MISSION, c.Mission).waves)
    yield from (effect.group for effect in pending_effects(world) if isinstance(effect, ExtraGroup))


def enemy_names(world: World, known: Iterable[c.Unit]) -> list[str]:
    """The untranslated names of the enemies that a mission holds or will bring, from the most dangerous.

    A model of a `known` unit goes by that unit's name, and not by the one that its map gives it.
    """
    kinds = {(unit.trooper, unit.body): unit.name for unit in known}
    plain = world.get(c.MISSION, c.WaveUnits).units
    groups = list(_groups(world))
    units = [unit for group in groups for unit in group.units]
    units += [next(unit for unit in plain if unit.trooper.tier == group.tier) for group in groups if group.size]
    troopers = [(unit.name, unit.trooper) for unit in units]
    for model, trooper in world.all(c.Trooper):
        if side(world, model) is Side.HSEC:
            own = world.get(model, c.Name).text
            troopers.append((kinds.get((trooper, world.get(model, c.Build).body), own), trooper))
    troopers.sort(key=lambda row: (not row[1].boss, not row[1].traits, -row[1].tier))
    agents = [world.get(e, c.Name).text for e, _ in world.all(c.Agent) if side(world, e) is Side.HSEC]
    return list(dict.fromkeys((*agents, *(name for name, _ in troopers))))
