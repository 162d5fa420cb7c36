"""ICE, and the spending of the cycles that it runs on (D21-D27, D29)."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal, Roll, Step
from game.engine.world import World
from game.rules.contracts.dive import Skill
from game.rules.dive.constants import FREEZE, ICE_DIE
from game.rules.dive.ending import JackOut, end
from game.rules.dive.events import IceAppeared, IceCrawled, IceDestroyed, IceLoosed, IceStood
from game.rules.dive.programs import Decoy, RunProgram
from game.rules.dive.state import Dive, DivePrompt, Ice, change, dive_in
from game.rules.dive.terms import Ending, Kind, Why


def spend(match: Match, cycles: int) -> Frames:
    """Every cycle that is spent before the core falls goes through here, since each is a turn for the ICE."""
    dive = change(match.world, used=dive_in(match.world).used + cycles)
    return [IceTurn()] * cycles if dive.running_ice else ()


def wake(match: Match, rating: int) -> Frames:
    """ICE appears where the hacker stands."""
    dive = dive_in(match.world)
    change(match.world, ice=(*dive.ice, Ice(dive.at, rating)))
    match.emit(IceAppeared(dive.at, rating))
    # With an empty clock the dive is lost whatever the hacker would choose.
    return [FacingIce()] if dive.left > 0 else ()


@cache
def _falls_short(distance: int, rolls: int) -> Fraction:
    if distance <= 0 or rolls <= 0:
        return Fraction(distance > 0)
    return sum((_falls_short(distance - face, rolls - 1) for face in range(1, ICE_DIE + 1)), Fraction()) / ICE_DIE


def arrival_chance(distances: Iterable[int], cycles: int, frozen: int = 0) -> Fraction:
    """The chance that any of the ICE at those distances reaches the Jackpoint while so many cycles are spent."""
    return Fraction(1 - math.prod(_falls_short(distance, cycles - frozen) for distance in distances))


def ice_risk(dive: Dive, cycles: int) -> Fraction:
    """The chance that running ICE reaches the Jackpoint while so many cycles are spent."""
    return arrival_chance(map(dive.distance, dive.running_ice), cycles, dive.frozen)


def flip_risk(dive: Dive, cycles: int) -> Fraction:
    """The same for a move that ends in a flip, counting the cycles of any spike that it could turn up."""
    spikes = [dive.spike_cost(tile.number) * (tile.kind is Kind.SPIKE) for tile in dive.next_tiles]
    return sum((ice_risk(dive, cycles + spike) for spike in spikes), Fraction()) / len(spikes)


@record("dive.ice_turn")
class IceTurn(Step):
    def run(self, match: Match) -> Frames:
        dive = dive_in(match.world)
        if dive.frozen:
            change(match.world, frozen=dive.frozen - 1)
            match.emit(IceStood(dive.frozen - 1))
            return ()
        return [IceRoll(token) for token, ice in enumerate(dive.ice) if ice.running]


@record("dive.ice_roll")
class IceRoll(Roll):
    token: int

    def dice(self) -> Faces:
        return (ICE_DIE,)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        dive, (face,) = dive_in(match.world), faces
        tokens, ice = list(dive.ice), dive.ice[self.token]
        way = dive.net.to_jackpoint(ice.at)
        tokens[self.token] = replace(ice, at=way[:face][-1])
        change(match.world, ice=tuple(tokens))
        match.emit(IceCrawled(self.token, face, (ice.at, *way[:face]), len(way[face:])))
        return () if way[face:] else end(match, Ending.ICE_ARRIVED)


@record("dive.fight")
class Fight(Command):
    pass


@record("dive.race")
class Race(Command):
    freeze: bool = False


@record("dive.facing_ice")
class FacingIce(DivePrompt):
    """The prompt that asks what to do about ICE that has just appeared."""

    def check(self, world: World, command: Command) -> Refusal | None:
        dive = dive_in(world)
        match command:
            case Fight():
                return dive.cannot_pay(dive.fight_cost(dive.ice[-1].rating))
            case Race(freeze=True) if Skill.FREEZE not in dive.terms.skills or dive.freeze_used:
                return Why.NO_FREEZE()
            case Race() | JackOut():
                return None
            case RunProgram():
                return command.refusal(dive)
        return Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        world, dive = match.world, dive_in(match.world)
        *others, ice = dive.ice
        if isinstance(command, Fight):
            change(world, ice=tuple(others))
            match.emit(IceDestroyed(ice.at, cost := dive.fight_cost(ice.rating)))
            return spend(match, cost)
        if isinstance(command, Race):
            change(world, ice=(*others, replace(ice, running=True)))
            if command.freeze:
                change(world, frozen=FREEZE, freeze_used=True)
            match.emit(IceLoosed(ice.at, command.freeze))
            return ()
        return command.run(match) if isinstance(command, RunProgram) else end(match, Ending.JACKED_OUT)

    def proposals(self, world: World) -> Iterator[Command]:
        yield from (Fight(), Race(), Race(freeze=True), Decoy(), JackOut())
