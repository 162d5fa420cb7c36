"""The waves of H-SEC (H47)."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Faces, Frames, Match, Roll, Step
from game.engine.world import World
from game.rules.skirmish.actions.activation import Activate
from game.rules.skirmish.board import free_ground
from game.rules.skirmish.components import MISSION, AccessPoint, Group, HouseRules, Mission, Position, Table
from game.rules.skirmish.constants import ACCESS_POINTS, LONG_TURNS, STANDARD_SQUAD, STANDARD_TABLE
from game.rules.skirmish.diving.records import Dispatch, Sealed
from game.rules.skirmish.events import AccessRolled, Arrived
from game.rules.skirmish.noise import Alarm, extra_figures
from game.rules.skirmish.pool import fresh_pool
from game.rules.skirmish.roster import squad, turn
from game.rules.skirmish.terms import Body, Protocol, Side
from game.rules.skirmish.units.squads import rival, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper

GROUPS_IN_A_WAVE = 2
REINFORCEMENTS = 2
ACCESS_DICE = (ACCESS_POINTS,) * GROUPS_IN_A_WAVE


def group_on(world: World, on_turn: int) -> Group | None:
    """What arrives at each of that turn's two access points."""
    mission = world.get(MISSION, Mission)
    group = mission.waves[on_turn - 1] if on_turn <= len(mission.waves) else None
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

    def run(self, match: Match) -> Frames:
        world, tier = match.world, self.group.tier
        entity, access = next(row for row in world.all(AccessPoint) if row[1].number == self.number)
        bodies: list[Body | None] = [Body.CYBORG if tier == 3 else Body.HUMAN] * (self.group.size - 1)
        bodies += [Body.DRONE, None] if self.group.agent else [Body.DRONE]
        if world.has(entity, Sealed):
            world.drop(entity, Sealed)
            del bodies[0]
        models = []
        for body in bodies:
            at = free_ground(world, access.at)
            if at is None:
                break
            protocol = list(Protocol)[(turn(world) + self.number) % len(Protocol)]
            model = spawn_trooper(world, tier, body) if body else spawn_agent(world, rival(protocol), Side.HSEC)
            attacks = world.get(MISSION, HouseRules).waves_attack
            world.put(model, Position(at), replace(fresh_pool(world, model), free_move=True, arriving=not attacks))
            models.append(model)
        match.emit(Arrived(entity, tuple(models)))
        return [Activate(model) for model in models]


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
