"""The one-use programs: loading them before a dive, and running them (D45-D49)."""

from collections.abc import Hashable, Iterator
from typing import ClassVar

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal, Roll
from game.engine.world import World
from game.rules.contracts.dive import Program
from game.rules.dive.constants import PEEK, Tile
from game.rules.dive.events import Decoyed, Loaded, Picked, Rerouted, Swapped
from game.rules.dive.state import Dive, DivePrompt, change, dive_in
from game.rules.dive.terms import Cell, Why


@record("dive.load")
class Load(Command):
    program: Program


@record("dive.loading")
class Loading(DivePrompt):
    """The prompt for one of the programs on offer. `picks` counts this one and those to come."""

    offers: tuple[Program, ...]
    picks: int

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Load):
            return Why.PICK_A_PROGRAM()
        if command.program in dive_in(world).programs:
            return Why.ALREADY_LOADED(command.program)
        return None if command.program in self.offers else Why.NOT_ON_OFFER(command.program)

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Load)
        dive = change(match.world, programs=(*dive_in(match.world).programs, command.program))
        match.emit(Loaded(command.program))
        return loading(dive, self.offers, self.picks - 1)

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Load, Program)


def loading(dive: Dive, offers: tuple[Program, ...], picks: int) -> Frames:
    """Ask for a program, if any that the hacker lacks can still be taken."""
    lacking = tuple(each for each in offers if each not in dive.programs)
    return [Loading(lacking, min(picks, len(lacking)))] if lacking and picks else ()


class RunProgram(Command):
    """An order that uses a program up. It takes no cycles, so ICE does not move."""

    program: ClassVar[Program]

    def refusal(self, dive: Dive) -> Refusal | None:
        return self.obstacle(dive) if self.program in dive.programs else Why.NO_PROGRAM(self.program)

    def run(self, match: Match) -> Frames:
        rest = tuple(each for each in dive_in(match.world).programs if each is not self.program)
        return self.effect(match, change(match.world, programs=rest))

    def obstacle(self, dive: Dive) -> Refusal | None:
        """Why it could not work now, if the hacker had it."""
        raise NotImplementedError

    def effect(self, match: Match, dive: Dive) -> Frames:
        raise NotImplementedError


def _unanswered(dive: Dive) -> Refusal | None:
    """What must be settled before the hacker may do anything else."""
    if dive.held:
        return Why.LAY_FIRST()
    return Why.FACE_ICE_FIRST() if len(dive.ice) > len(dive.running_ice) else None


@record("dive.peek")
class Peek(RunProgram):
    program: ClassVar[Program] = Program.PEEK

    def obstacle(self, dive: Dive) -> Refusal | None:
        return _unanswered(dive) or (Why.NOTHING_TO_PEEK_AT() if len(dive.pile) < 2 else None)

    def effect(self, match: Match, dive: Dive) -> Frames:
        return [PeekRoll(dive.pile)]


@record("dive.peek_roll")
class PeekRoll(Roll):
    pile: tuple[Tile, ...]

    def dice(self) -> Faces:
        return tuple(range(len(self.pile), 0, -1))[:PEEK]

    def _seen(self, faces: Faces) -> tuple[Tile, ...]:
        rest = list(self.pile)
        return tuple(sorted((rest.pop(face - 1) for face in faces), key=self.pile.index))

    def branch(self, faces: Faces) -> Hashable:
        return self._seen(faces)

    def resolve(self, match: Match, faces: Faces) -> Frames:
        return [Picking(self._seen(faces))]


@record("dive.pick")
class Pick(Command):
    tile: Tile


@record("dive.picking")
class Picking(DivePrompt):
    """The prompt for which of the tiles that Peek has shown is to come next."""

    seen: tuple[Tile, ...]

    def check(self, world: World, command: Command) -> Refusal | None:
        return None if isinstance(command, Pick) and command.tile in self.seen else Why.PICK_A_TILE()

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Pick)
        change(match.world, picked=command.tile)
        match.emit(Picked(command.tile))
        return ()

    def proposals(self, world: World) -> Iterator[Command]:
        return map(Pick, self.seen)


@record("dive.swap")
class Swap(RunProgram):
    """Put the tile in hand into the lower pile. The prompt that takes this order flips another in its place."""

    program: ClassVar[Program] = Program.SWAP

    def obstacle(self, dive: Dive) -> Refusal | None:
        if dive.held is None or not dive.held.tile.is_setback:
            return Why.NOTHING_TO_SWAP()
        return None if dive.pile else Why.NO_TILES()

    def effect(self, match: Match, dive: Dive) -> Frames:
        assert dive.held is not None
        change(match.world, held=None, lower=(*dive.lower, dive.held.tile))
        match.emit(Swapped(dive.held.at, dive.held.tile))
        return ()


@record("dive.reroute")
class Reroute(RunProgram):
    to: Cell

    program: ClassVar[Program] = Program.REROUTE

    def obstacle(self, dive: Dive) -> Refusal | None:
        if self.to not in dive.net.tiles or dive.net.blocks(self.to):
            return Why.NO_LANDING()
        return _unanswered(dive) or (Why.ALREADY_THERE() if self.to == dive.at else None)

    def effect(self, match: Match, dive: Dive) -> Frames:
        change(match.world, at=self.to)
        match.emit(Rerouted(dive.at, self.to))
        return ()


def reroutes(dive: Dive) -> list[Reroute]:
    """Every Reroute that the hacker could run now."""
    return [each for each in map(Reroute, dive.net.tiles) if each.refusal(dive) is None]


@record("dive.decoy")
class Decoy(RunProgram):
    program: ClassVar[Program] = Program.DECOY

    def obstacle(self, dive: Dive) -> Refusal | None:
        return Why.NO_ICE() if not dive.ice else Why.LAY_FIRST() if dive.held else None

    def effect(self, match: Match, dive: Dive) -> Frames:
        change(match.world, ice=(), frozen=0)
        match.emit(Decoyed(tuple(ice.at for ice in dive.ice)))
        return ()
