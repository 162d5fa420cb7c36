"""Flipping a tile, laying it, and what it does (D7, D8, D10, D17-D21)."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal, Roll, Step
from game.engine.world import World
from game.rules.dive.constants import MOST_CYCLES, Tile
from game.rules.dive.ending import JackOut, end
from game.rules.dive.events import Exploited, Flipped, IceAppeared, Moved, Spiked, TileLaid
from game.rules.dive.ice import FacingIce, spend
from game.rules.dive.net import Laid, rotations
from game.rules.dive.state import Dive, DivePrompt, Ice, change, dive_in
from game.rules.dive.terms import Cell, Ending, Kind, Why


def ways_to_lay(dive: Dive) -> list[Laid]:
    """The held tile in each of its legal rotations."""
    if (held := dive.held) is None:
        return []
    return [replace(held, turns=turns) for turns in rotations(held.tile, held.at.toward(dive.at))]


@record("dive.flip")
class Flip(Roll):
    """The roll that draws a tile.

    A draw by lot is the same as the top of a shuffled pile, and undo stops at it as at any roll.
    """

    at: Cell
    pile: tuple[Tile, ...]

    def dice(self) -> Faces:
        return (len(self.pile),)

    def branch(self, faces: Faces) -> Hashable:
        return self.pile[faces[0] - 1]

    def resolve(self, match: Match, faces: Faces) -> Frames:
        dive, rest = dive_in(match.world), list(self.pile)
        tile = rest.pop(faces[0] - 1)
        first, *others = rotations(tile, self.at.toward(dive.at))
        change(match.world, held=Laid(self.at, tile, first), **{"upper" if dive.upper else "lower": tuple(rest)})
        match.emit(Flipped(self.at, tile))
        return [Turning() if others else Place(first)]


@record("dive.lay")
class Lay(Command):
    turns: int


@record("dive.turning")
class Turning(DivePrompt):
    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Lay):
            return None if command.turns in (way.turns for way in ways_to_lay(dive_in(world))) else Why.NOT_JOINED()
        return None if isinstance(command, JackOut) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        return [Place(command.turns)] if isinstance(command, Lay) else end(match, Ending.JACKED_OUT)

    def proposals(self, world: World) -> Iterator[Command]:
        yield from map(Lay, range(4))
        yield JackOut()


@record("dive.place")
class Place(Step):
    turns: int

    def run(self, match: Match) -> Frames:
        dive = dive_in(match.world)
        assert dive.held is not None
        laid = replace(dive.held, turns=self.turns)
        change(match.world, held=None, tiles=(*dive.tiles, laid), at=dive.at if laid.blocks else laid.at)
        match.emit(TileLaid(laid.at, laid.tile))
        if not laid.blocks:
            match.emit(Moved(dive.at, laid.at))
        return [Fire()] if laid.tile.kind in (Kind.SPIKE, Kind.EXPLOIT, Kind.ICE) else ()


@record("dive.fire")
class Fire(Step):
    """The tile that the hacker has just stepped on does its one thing."""

    def run(self, match: Match) -> Frames:
        world, dive = match.world, dive_in(match.world)
        tile = dive.net.tiles[dive.at].tile
        change(world, tiles=dive.with_spent(dive.at))
        if tile.kind is Kind.SPIKE:
            match.emit(Spiked(dive.at, cost := dive.spike_cost(tile.number)))
            return spend(match, cost)
        if tile.kind is Kind.EXPLOIT:
            after = change(world, max=min(dive.max + tile.number, MOST_CYCLES))
            match.emit(Exploited(dive.at, after.max - dive.max))
            return ()
        change(world, ice=(*dive.ice, Ice(dive.at, tile.number)))
        match.emit(IceAppeared(dive.at, tile.number))
        # With an empty clock the dive is lost whatever the hacker would choose.
        return [FacingIce()] if dive.left > 0 else ()
