"""Rounds, turns and their three phases (W4, W8 to W12)."""

from game.engine.codec import record
from game.engine.machine import Faces, Frame, Frames, Match, Roll, Step
from game.engine.world import amend
from game.rules.war.components import BATTLE, Activation, Army, Chain, Clock, Condition
from game.rules.war.constants import CP_GAIN, MOST_CP, ROUNDS
from game.rules.war.events import FirstTurnRolled, PhaseBegan
from game.rules.war.goals import SettleGoals
from game.rules.war.prompts import Commanding, Deploying, EndPhase, Reacting
from game.rules.war.scoring import EndBattle, ScoreObjectives, scores_by_round
from game.rules.war.terms import SIDES, Hazard, Phase, enemy_of
from game.rules.war.units.heat import CheckHeat, change_heat
from game.rules.war.units.morale import SettleCommand, SettleMorale
from game.rules.war.units.stats import pieces

TURN = (Phase.COMMAND, Phase.ACTION, Phase.AFTERMATH)
_FRESH = Activation()


@record("war.roll_first_turn")
class RollFirstTurn(Roll):
    def dice(self) -> Faces:
        return 10, 10

    def resolve(self, match: Match, faces: Faces) -> Frames:
        first = 0 if faces[0] == faces[1] else 1 if faces[0] > faces[1] else 2
        match.emit(FirstTurnRolled(faces, first))
        if not first:
            return [self]
        amend(match.world, BATTLE, Clock, first=first, roll=faces)
        return [BeginPhase(first, Phase.DEPLOYMENT), BeginPhase(enemy_of(first), Phase.DEPLOYMENT), Round(1)]


@record("war.round")
class Round(Step):
    number: int

    def run(self, match: Match) -> Frames:
        amend(match.world, BATTLE, Clock, round=self.number)
        first = match.world.get(BATTLE, Clock).first
        by_round, frames = scores_by_round(match.world), list[Frame]()
        for side in (first, enemy_of(first)):
            frames += [BeginPhase(side, phase) for phase in TURN]
            frames += [] if by_round else [ScoreObjectives(side), SettleGoals(side)]
        frames += [ScoreObjectives()] * by_round
        return [*frames, Round(self.number + 1) if self.number < ROUNDS else EndBattle()]


@record("war.begin_phase")
class BeginPhase(Step):
    side: int
    phase: Phase

    def run(self, match: Match) -> Frames:
        world, side, phase = match.world, self.side, self.phase
        amend(world, BATTLE, Clock, side=side, phase=phase)
        match.emit(PhaseBegan(world.get(BATTLE, Clock).round, side, phase))
        if phase is Phase.DEPLOYMENT:
            return [Deploying(side)]
        if phase is Phase.AFTERMATH:
            heat = [CheckHeat(each.id) for each in pieces(world, side) if each.stats.cooling]
            return [*heat, SettleMorale(side), SettleCommand(side), Offer(side), Offer(enemy_of(side))]
        if phase is Phase.COMMAND:
            self._begin_turn(match)
        return [Commanding(side, phase) if phase is Phase.ACTION else Offer(side), Offer(enemy_of(side))]

    def _begin_turn(self, match: Match) -> None:
        world = match.world
        for each in pieces(world):
            if each.turn != _FRESH:
                world.put(each.id, _FRESH)
            if each.side == self.side and each.condition.watching:
                amend(world, each.id, Condition, watching=())
            if each.side == self.side and each.condition.heat and each.stats.hazard is not Hazard.NO_COOLING:
                change_heat(match, each.id, -each.stats.cooling)
        for side in SIDES:
            amend(world, side, Army, used=())
        gain = CP_GAIN - world.get(self.side, Chain).broken
        amend(world, self.side, Army, cp=min(world.get(self.side, Army).cp + gain, MOST_CP))


@record("war.offer")
class Offer(Step):
    """A moment for stratagems, and in Command for building. A side that can do neither is not asked."""

    side: int

    def run(self, match: Match) -> Frames:
        world, clock = match.world, match.world.get(BATTLE, Clock)
        prompt = Commanding(self.side, clock.phase) if clock.side == self.side else Reacting(self.side)
        choices = (each for each in prompt.proposals(world) if not isinstance(each, EndPhase))
        return [prompt] if any(prompt.check(world, each) is None for each in choices) else []
