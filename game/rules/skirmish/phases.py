"""The turn (H5): the Agent Phase, the H-SEC Phase, and what ends with it."""

from dataclasses import replace

from game.engine.codec import record
from game.engine.dice import Dice
from game.engine.machine import Frame, Frames, Match, Step
from game.engine.world import World
from game.rules.skirmish.actions.activation import Activate
from game.rules.skirmish.actions.drones import recover_drones
from game.rules.skirmish.commands import AgentPhase, Deployment
from game.rules.skirmish.components import MISSION, Clock, Pace, Pool, QuietStart, Smoke
from game.rules.skirmish.events import PhaseBegan, SmokeCleared
from game.rules.skirmish.firefight.take_a_hit import TakeHits
from game.rules.skirmish.growth.steps import begin_turn, end_agent_phase
from game.rules.skirmish.objectives.status import Judge, JudgeTurn
from game.rules.skirmish.pool import renew
from game.rules.skirmish.quiet import LookRound, RaiseAlarm, is_quiet
from game.rules.skirmish.roster import actors, agents, on_table, turn
from game.rules.skirmish.specialists.records import LaidTemplate
from game.rules.skirmish.specialists.steps import Detonate, Prepare
from game.rules.skirmish.terms import AlarmCause, Phase, Side
from game.rules.skirmish.triggers.conditions import Trigger
from game.rules.skirmish.units.cargo import follow
from game.rules.skirmish.units.patrols import AdvanceRoutes
from game.rules.skirmish.units.waves import SendWave


def new_match(world: World, seed: int) -> Match:
    """A match that waits for the agents to deploy."""
    return Match(world, [BeginTurn(1), Prepare(), Deployment()], Dice(seed))


def _enter(match: Match, on_turn: int, phase: Phase) -> None:
    match.world.put(MISSION, Clock(on_turn, phase))
    match.emit(PhaseBegan(on_turn, phase))


@record("skirmish.begin_turn")
class BeginTurn(Step):
    turn: int

    def run(self, match: Match) -> Frames:
        world = match.world
        _enter(match, self.turn, Phase.AGENT)
        recover_drones(match, Side.HSEC)
        for entity, smoke in world.all(Smoke):
            if smoke.last_turn < self.turn:
                world.drop(entity, Smoke)
                match.emit(SmokeCleared(smoke.at))
        for entity, pace in world.all(Pace):
            world.put(entity, replace(pace, used=pace.limit if self.turn < pace.first_turn else 0))
        for model, _ in world.all(Pool):
            if on_table(world, model):
                renew(match, model)
        opening: list[Frame] = [Judge()] if world.all(Trigger) else []
        if is_quiet(world) and self.turn >= world.get(MISSION, QuietStart).alarm_turn:
            opening.insert(0, RaiseAlarm(AlarmCause.TIME))
        return [
            *begin_turn(match),
            *opening,
            AgentPhase(),
            BeginHsecPhase(),
            TakeHits(),
            JudgeTurn(),
            Prepare(),
            BeginTurn(self.turn + 1),
        ]


@record("skirmish.begin_hsec_phase")
class BeginHsecPhase(Step):
    """Those on the table act, oldest first, before the wave arrives (H44, H47)."""

    def run(self, match: Match) -> Frames:
        world = match.world
        for agent in agents(world):
            # An asset that lagged behind uses what is left of its pace.
            follow(match, agent)
        recover_drones(match, Side.AGENTS)
        end_agent_phase(match)
        _enter(match, turn(world), Phase.HSEC)
        return [
            *(Detonate(template) for template, _ in world.all(LaidTemplate)),
            AdvanceRoutes(),
            Judge(),
            *(Activate(model) for model in actors(world, Side.HSEC)),
            *((LookRound(), Judge()) if is_quiet(world) else ()),
            SendWave(),
        ]
