"""Spray and Pray, Brave the Heat and Get Down, as actions (C29, C32-C39)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from game.engine.codec import record, record_fields
from game.engine.machine import Faces, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.crew import Cause, Stat
from game.rules.moves import Bonus, Check, Grade, GradedRoll, stat_bonus
from game.rules.skirmish import board
from game.rules.skirmish.actions.base import Action
from game.rules.skirmish.actions.caps import team
from game.rules.skirmish.actions.combat import engaged_refusal, range_refusal
from game.rules.skirmish.actions.movement import Walk
from game.rules.skirmish.components import MISSION, Activating, Agent, Pool
from game.rules.skirmish.dice_tests import Modifier
from game.rules.skirmish.firefight import events, terrain
from game.rules.skirmish.firefight.components import Belt, Flow, Rattled, Stance, Unloaded
from game.rules.skirmish.firefight.follow_ups import Dash, FreeInteract, Offer
from game.rules.skirmish.firefight.picking import MoveWithPicks, Picking
from game.rules.skirmish.firefight.terms import (
    ADVANCE,
    DIE_BONUS,
    FLOW,
    PICKS,
    RATTLED,
    SCRAMBLE,
    TICK,
    TICKS,
    MoveName,
    PickOption,
)
from game.rules.skirmish.geometry.shapes import Piece, Point
from game.rules.skirmish.house_rules import HouseRules
from game.rules.skirmish.noise import make_noise
from game.rules.skirmish.pool import end_activation
from game.rules.skirmish.refusals import Why
from game.rules.skirmish.roster import enemies, has_moves, is_fighter, name, on_table, turn
from game.rules.skirmish.terms import AlarmCause, Source
from game.translation import tr_later


def threat_to(world: World, agent: int) -> int | None:
    """The nearest H-SEC model in sight and within 18". Sight is mutual."""
    fighters = sorted((board.gap(world, agent, e), e) for e in enemies(world, agent) if is_fighter(world, e))
    return next((enemy for _, enemy in fighters if not range_refusal(world, agent, enemy)), None)


@record_fields
class FirefightMove(Action, MoveWithPicks):
    """The base of the firefight moves. Its die is spent unrolled."""

    stat: ClassVar[Stat]

    def refusal(self, world: World) -> Refusal | None:
        if not has_moves(world, self.actor):
            return Why.NO_MOVES()
        if world.has(self.actor, Stance) and world.has(self.actor, Activating):
            return Why.ONE_MOVE(name(world, self.actor))
        return self.own_refusal(world)

    def own_refusal(self, world: World) -> Refusal | None:
        raise NotImplementedError

    def refusal_if_granted(self) -> Refusal | None:
        return Why.NOT_GRANTED(self.gambit)

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> None:
        return None

    def check(self, world: World) -> Check:
        flowing = self.gambit is MoveName.BRAVE and world.find(self.actor, Flow) == Flow(turn(world))
        rest = Check.of(
            Bonus(f"D{self.die}", DIE_BONUS[self.die]),
            Bonus(tr_later("Flow"), FLOW * flowing),
            Bonus(Source.RATTLED.value, RATTLED * world.has(self.actor, Rattled)),
        )
        return Check((stat_bonus(world.get(self.actor, Agent).protocol, self.stat), *rest.bonuses))

    def passed(self, match: Match, granted: bool) -> Frames:
        return [Chance(self)]

    def graded(self, match: Match, grade: Grade) -> Frames:
        if grade is Grade.MISS:
            return self.picked(match, ())
        return [Picking(self, PICKS[self.gambit][grade])]


@record("firefight.chance")
class Chance(Step):
    move: FirefightMove

    def run(self, match: Match) -> Frames:
        # Getting down can take an agent out by an exit.
        if not on_table(match.world, self.move.actor):
            return ()
        match.world.put(self.move.actor, Stance())
        return [MoveRoll(self.move, self.move.check(match.world))]


@record("firefight.move_roll")
class MoveRoll(GradedRoll):
    move: FirefightMove
    check: Check

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.world.drop(self.move.actor, Rattled)
        match.emit(events.Rolled(self.move.actor, self.move.gambit, self.check, faces))
        return self.move.graded(match, self.check.grade(faces))


@record("firefight.spray_and_pray")
class SprayAndPray(FirefightMove):
    """Give covering fire. `target` is the ally to cover."""

    target: int

    gambit = MoveName.SPRAY
    stat = Stat.EDGE

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        allies = [agent for agent in team(world, actor) if agent != actor] or [actor]
        return (cls(actor, die, ally) for ally in allies if has_moves(world, actor))

    def own_refusal(self, world: World) -> Refusal | None:
        if world.has(self.actor, Unloaded):
            return Why.UNLOADED(name(world, self.actor))
        if self.target == self.actor or self.target not in team(world, self.actor):
            return Why.NOT_ALLY()
        refusal = engaged_refusal(world, self.actor) or range_refusal(world, self.actor, self.target)
        return refusal or (None if threat_to(world, self.actor) else Why.NO_THREAT())

    def passed(self, match: Match, granted: bool) -> Frames:
        enemy = threat_to(match.world, self.actor) or self.target
        match.emit(events.Sprayed(self.actor, board.position(match.world, enemy)))
        return super().passed(match, granted)

    def collateral(self, world: World) -> Piece | None:
        return terrain.nearest_light_cover(world, board.position(world, self.target))

    def alarm_cause(self, world: World) -> AlarmCause | None:
        return AlarmCause.SHOT

    def picked(self, match: Match, options: tuple[PickOption, ...]) -> Frames:
        world, agent = match.world, self.actor
        if PickOption.COVERED in options:
            world.put(agent, Stance(covering=self.target))
        if PickOption.CLIP not in options and world.has(agent, Belt):
            world.drop(agent, Belt)
            match.emit(events.Reloaded(agent, by_belt=True))
        elif PickOption.CLIP not in options:
            world.put(agent, Unloaded())
            match.emit(events.Emptied(agent))
        if PickOption.NO_DAMAGE not in options and (piece := self.collateral(world)):
            terrain.wreck(match, piece)
        if PickOption.NO_NOISE not in options:
            make_noise(match, agent, Cause.SPRAY)
        return ()


@record("firefight.brave_the_heat")
class BraveTheHeat(FirefightMove):
    gambit = MoveName.BRAVE
    stat = Stat.ATTITUDE

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        yield from [cls(actor, die)] * has_moves(world, actor)

    def own_refusal(self, world: World) -> Refusal | None:
        return None if threat_to(world, self.actor) else Why.NO_THREAT()

    def graded(self, match: Match, grade: Grade) -> Frames:
        if grade is Grade.MISS:
            match.world.put(self.actor, Stance(exposed=True))
            match.emit(events.Exposed(self.actor))
            return ()
        if match.world.get(MISSION, HouseRules).brave_by_picks:
            return super().graded(match, grade)
        match.world.put(self.actor, Stance(ticks=TICKS[grade]))
        return [Offer(Dash(self.actor, TICK * TICKS[grade]))]

    def picked(self, match: Match, options: tuple[PickOption, ...]) -> Frames:
        world, agent = match.world, self.actor
        world.put(agent, Stance(incidental=PickOption.INCIDENTAL in options))
        if PickOption.FLOW in options:
            world.put(agent, Flow(turn(world) + 1))
        # There, the job, and back into cover.
        follow_ups = {
            PickOption.ADVANCE: Dash(agent, ADVANCE),
            PickOption.FINISH: FreeInteract(agent, self.die),
            PickOption.SHELTER: Dash(agent, SCRAMBLE, into_cover=True),
        }
        return [Offer(prompt) for option, prompt in follow_ups.items() if option in options]


@record("firefight.get_down")
class GetDown(FirefightMove):
    """Dive into cover. `to` is the place in cover, which may be where the agent stands."""

    to: Point

    gambit = MoveName.GET_DOWN
    stat = Stat.STREET

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        """A sample for bots: only the nearest place, though any will do."""
        if has_moves(world, actor):
            yield cls(actor, die, next(iter(terrain.shelters(world, actor)), board.position(world, actor)))

    def own_refusal(self, world: World) -> Refusal | None:
        pool = world.get(self.actor, Pool)
        if world.has(self.actor, Activating) or pool.spent:
            return Why.MUST_OPEN()
        if not threat_to(world, self.actor):
            return Why.NO_THREAT()
        near = self.to == board.position(world, self.actor) or terrain.scramble(world, self.actor).route(self.to)
        return None if near and terrain.is_in_cover(world, self.to) else Why.NO_COVER()

    def passed(self, match: Match, granted: bool) -> Frames:
        stays = self.to == board.position(match.world, self.actor)
        return [*[Walk(self.actor, self.to, SCRAMBLE, watched=False)] * (not stays), Chance(self)]

    def picked(self, match: Match, options: tuple[PickOption, ...]) -> Frames:
        match.world.put(self.actor, Stance(safe=PickOption.SAFE in options, unseen=PickOption.UNSEEN in options))
        if PickOption.FREE not in options:
            end_activation(match.world, self.actor)
        return ()


@record("firefight.reload")
class Reload(Action):
    """Reload, with any die and no roll."""

    @classmethod
    def choices(cls, world: World, actor: int, die: int) -> Iterator[Self]:
        yield from [cls(actor, die)] * has_moves(world, actor)

    def refusal(self, world: World) -> Refusal | None:
        return None if world.has(self.actor, Unloaded) else Why.LOADED(name(world, self.actor))

    def test(self, world: World, bonus: tuple[Modifier, ...]) -> None:
        return None

    def passed(self, match: Match, granted: bool) -> Frames:
        match.world.drop(self.actor, Unloaded)
        match.emit(events.Reloaded(self.actor))
        return ()
