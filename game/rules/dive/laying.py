"""Flipping a tile, laying it, and what it does (D7, D8, D10, D17-D21, D43)."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal, Roll, Step
from game.engine.world import World
from game.rules.dive.constants import MOST_CYCLES, Tile
from game.rules.dive.ending import JackOut, end
from game.rules.dive.events import BufferTapped, Exploited, Flipped, Moved, Spiked, TileLaid
from game.rules.dive.ice import spend, wake
from game.rules.dive.net import Laid, rotations
from game.rules.dive.programs import RunProgram, Swap
from game.rules.dive.state import Dive, DivePrompt, change, dive_in
from game.rules.dive.terms import Cell, Ending, Kind, SiteKind, Why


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
        dive, tile = dive_in(match.world), self.pile[faces[0] - 1]
        (rest := list(dive.pile)).remove(tile)
        first, *others = rotations(tile, self.at.toward(dive.at))
        pile = {"upper" if dive.upper else "lower": tuple(rest)}
        dive = change(match.world, held=Laid(self.at, tile, first), picked=None, **pile)
        match.emit(Flipped(self.at, tile))
        return [Turning() if others or Swap().refusal(dive) is None else Place(first)]


@record("dive.lay")
class Lay(Command):
    turns: int


@record("dive.turning")
class Turning(DivePrompt):
    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Lay):
            return None if command.turns in (way.turns for way in ways_to_lay(dive_in(world))) else Why.NOT_JOINED()
        if isinstance(command, RunProgram):
            return command.refusal(dive_in(world))
        return None if isinstance(command, JackOut) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, Swap) and (held := (dive := dive_in(match.world)).held):
            return [*command.run(match), Flip(held.at, dive.pile)]
        return [Place(command.turns)] if isinstance(command, Lay) else end(match, Ending.JACKED_OUT)

    def proposals(self, world: World) -> Iterator[Command]:
        yield from map(Lay, range(4))
        yield from (Swap(), JackOut())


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
        if buffer := dive.site_from(laid.at, SiteKind.BUFFER):
            change(match.world, sites=dive.without(buffer))
            match.emit(BufferTapped(laid.at, _gain(match.world, buffer.number)))
        return [Fire()] if laid.tile.kind in (Kind.SPIKE, Kind.EXPLOIT, Kind.ICE) else ()


def _gain(world: World, cycles: int) -> int:
    """Add cycles to the clock. Returns how many it had room for."""
    before = dive_in(world).max
    return change(world, max=min(before + cycles, MOST_CYCLES)).max - before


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
            match.emit(Exploited(dive.at, _gain(world, tile.number)))
            return ()
        return wake(match, tile.number)
