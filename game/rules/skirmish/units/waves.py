"""The waves of H-SEC (H47)."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll, Step
from game.engine.world import World
from game.rules.skirmish.actions.activation import Activate
from game.rules.skirmish.board import free_ground
from game.rules.skirmish.components import (
    MISSION,
    AccessPoint,
    Group,
    Mission,
    Position,
    QuietStart,
    Table,
)
from game.rules.skirmish.constants import ACCESS_POINTS, LONG_TURNS, STANDARD_SQUAD, STANDARD_TABLE
from game.rules.skirmish.diving.records import Dispatch, Sealed
from game.rules.skirmish.events import AccessRolled, Arrived
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import Alarm, extra_figures
from game.rules.skirmish.pool import fresh_pool
from game.rules.skirmish.roster import squad, turn
from game.rules.skirmish.specialists.shields import turn_shield
from game.rules.skirmish.terms import Body, Protocol, Side
from game.rules.skirmish.units.squads import rival, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper, spawn_unit

GROUPS_IN_A_WAVE = 2
REINFORCEMENTS = 2
ACCESS_DICE = (ACCESS_POINTS,) * GROUPS_IN_A_WAVE


def group_on(world: World, on_turn: int) -> Group | None:
    """What arrives at each of that turn's two access points. A quiet start puts the list off until the alarm."""
    mission, quiet = world.get(MISSION, Mission), world.find(MISSION, QuietStart)
    place = on_turn - (quiet.alarm_turn if quiet else 1)
    group = mission.waves[place] if 0 <= place < len(mission.waves) else None
    if group is None or (on_turn >= mission.turns and not world.get(MISSION, HouseRules).waves_attack):
        return None
    larger = len(squad(world)) > STANDARD_SQUAD or max(world.get(MISSION, Table).size) > STANDARD_TABLE
    return replace(group, size=group.size + larger + mission.reinforcements)


@record("skirmish.send_wave")
class SendWave(Step):
    def run(self, match: Match) -> Frames:
        group = group_on(match.world, turn(match.world))
        if group and (known := match.world.find(MISSION, Dispatch)):
            match.world.drop(MISSION, Dispatch)
            return AccessRoll(group).resolve(match, known.faces)
        return [AccessRoll(group)] if group else ()


@record("skirmish.access_roll")
class AccessRoll(Roll):
    group: Group

    def dice(self) -> Faces:
        return ACCESS_DICE

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(AccessRolled(faces))
        groups = [replace(self.group, size=self.group.size + extra) for extra in extra_figures(match.world)]
        match.world.drop(MISSION, Alarm)
        return [Arrive(number, group) for number, group in zip(faces, groups, strict=True)]


@record("skirmish.arrive")
class Arrive(Step):
    number: int
    group: Group
    moves_at_once: bool = True
    """Otherwise it has arrived out of turn, and moves in the coming H-SEC Phase."""

    def run(self, match: Match) -> Frames:
        world = match.world
        entity, access = next(row for row in world.all(AccessPoint) if row[1].number == self.number)
        spawners = self._spawners(world)
        if world.has(entity, Sealed):
            world.drop(entity, Sealed)
            del spawners[0]
        models = []
        for spawn in spawners:
            at = free_ground(world, access.at)
            if at is None:
                break
            model, attacks = spawn(), world.get(MISSION, HouseRules).waves_attack
            world.put(model, Position(at), replace(fresh_pool(world, model), free_move=True, arriving=not attacks))
            turn_shield(world, model)
            models.append(model)
        match.emit(Arrived(entity, tuple(models)))
        return [Activate(model) for model in models if self.moves_at_once]

    def _spawners(self, world: World) -> list[Callable[[], int]]:
        """What makes each model of the group."""
        group, protocol = self.group, list(Protocol)[(turn(world) + self.number) % len(Protocol)]
        return [
            *(partial(spawn_trooper, world, group.tier, body) for body in bodies_of(group.size, group.tier)),
            *(partial(spawn_unit, world, unit) for unit in group.units),
            *[partial(spawn_agent, world, rival(protocol), Side.HSEC)] * group.agent,
        ]


def bodies_of(size: int, tier: int) -> list[Body]:
    """The booklet's group of that size: one drone, and the rest humans, or cyborgs at tier 3."""
    return [Body.CYBORG if tier == 3 else Body.HUMAN] * (size - 1) + [Body.DRONE] * bool(size)


def lengthened(mission: Mission) -> Mission:
    """The mission with eight turns, if it has fewer. The added turns repeat the waves of the two before (H47)."""
    if mission.turns >= LONG_TURNS:
        return mission
    # A map lists no wave for its last turn, since none would come.
    waves = [*mission.waves[: mission.turns], *[None] * (mission.turns - 1 - len(mission.waves))]
    while len(waves) < LONG_TURNS:
        waves.append(waves[max(len(waves) - 2, 0)] if waves else None)
    return replace(mission, turns=LONG_TURNS, waves=tuple(waves))


def reinforced(mission: Mission, agents: int) -> Mission:
    """The mission with more models in each group for each agent past the fifth."""
    return replace(mission, reinforcements=REINFORCEMENTS * max(agents - STANDARD_SQUAD - 1, 0))
