"""The hacker's turn: walking, piercing and cracking, until the dive is won or cannot be (D5, D6, D11-D17, D33)."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World
from game.rules.dive.ending import JackOut, end
from game.rules.dive.events import Moved, Pierced
from game.rules.dive.files import Download, download, download_refusal
from game.rules.dive.ice import spend
from game.rules.dive.laying import Flip
from game.rules.dive.programs import Decoy, Peek, Reroute, RunProgram, reroutes
from game.rules.dive.state import Dive, DivePrompt, change, dive_in
from game.rules.dive.terms import Cell, Ending, Why


@record("dive.move")
class Move(Command):
    """Move by the cheapest route, to a tile or through an open exit."""

    to: Cell


@record("dive.crack")
class Crack(Command):
    pass


def move_refusal(dive: Dive, to: Cell) -> Refusal | None:
    """Why the hacker cannot go there.

    Only a flip may take the last cycle, since only an Exploit or a buffer could make that worth while.
    """
    if to == dive.at:
        return Why.ALREADY_THERE()
    if (route := dive.routes.get(to)) is None:
        return Why.NO_ROUTE()
    if to in dive.net.tiles:
        return dive.cannot_pay(route.cycles)
    if not dive.pile:
        return Why.NO_TILES()
    return Why.TOO_FAR(route.cycles, dive.left) if route.cycles > dive.left else None


def crack_refusal(dive: Dive) -> Refusal | None:
    core = dive.core
    return dive.cannot_pay(core.tile.number) if core and core.at == dive.at else Why.NOT_ON_CORE()


@record("dive.navigating")
class Navigating(DivePrompt):
    def check(self, world: World, command: Command) -> Refusal | None:
        match command:
            case Move(to):
                return move_refusal(dive_in(world), to)
            case Crack():
                return crack_refusal(dive_in(world))
            case Download():
                return download_refusal(dive_in(world))
            case RunProgram():
                return command.refusal(dive_in(world))
        return None if isinstance(command, JackOut) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        dive = dive_in(match.world)
        if isinstance(command, Move):
            return [*map(Enter, dive.routes[command.to].cells[1:]), Reckon()]
        if isinstance(command, Download):
            return [*download(match), Reckon()]
        if isinstance(command, RunProgram):
            return [*command.run(match), Reckon()]
        if isinstance(command, Crack) and dive.core:
            change(match.world, used=dive.used + dive.core.tile.number, tiles=dive.with_spent(dive.at))
            return end(match, Ending.CRACKED)
        return end(match, Ending.JACKED_OUT)

    def proposals(self, world: World) -> Iterator[Command]:
        yield Crack()
        yield from map(Move, dive_in(world).routes)
        yield from reroutes(dive_in(world))
        yield from (Download(), Peek(), Decoy(), JackOut())


def _can_go_on(dive: Dive) -> bool:
    return dive.core_in_reach or any(move_refusal(dive, cell) is None for cell in dive.open_exits)


def rescues(dive: Dive) -> list[Reroute]:
    """The Reroutes after which the hacker could crack the core or flip a tile, with those that crack it first."""
    landings = {each: replace(dive, at=each.to) for each in reroutes(dive)}
    useful = (each for each, there in landings.items() if _can_go_on(there))
    return sorted(useful, key=lambda each: not landings[each].core_in_reach)


@record("dive.stranded")
class Stranded(DivePrompt):
    """The prompt for a hacker whose dive would be over, but for Reroute (D48)."""

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, Reroute):
            return command.refusal(dive_in(world))
        return None if isinstance(command, JackOut) else Why.ONLY_REROUTE()

    def answer(self, match: Match, command: Command) -> Frames:
        return [*command.run(match), Reckon()] if isinstance(command, Reroute) else end(match, Ending.JACKED_OUT)

    def proposals(self, world: World) -> Iterator[Command]:
        yield from rescues(dive_in(world))
        yield JackOut()


@record("dive.enter")
class Enter(Step):
    """One step of a route."""

    cell: Cell

    def run(self, match: Match) -> Frames:
        dive = dive_in(match.world)
        price = dive.net.price(self.cell)
        if self.cell not in dive.net.tiles:
            return [*spend(match, price), Flip(self.cell, dive.next_tiles)]
        if dive.net.blocks(self.cell):
            change(match.world, tiles=dive.with_spent(self.cell))
            match.emit(Pierced(self.cell, price))
        change(match.world, at=self.cell)
        match.emit(Moved(dive.at, self.cell))
        return spend(match, price)


@record("dive.reckon")
class Reckon(Step):
    """The step after a tile has resolved: go on, if there is any way left to win."""

    def run(self, match: Match) -> Frames:
        dive = dive_in(match.world)
        if dive.left <= 0:
            return end(match, Ending.OUT_OF_CYCLES)
        if _can_go_on(dive):
            return [Navigating()]
        if rescues(dive) and not dive.is_hopeless:
            return [Stranded()]
        if not dive.pile:
            return end(match, Ending.OUT_OF_TILES)
        return end(match, Ending.OUT_OF_REACH if dive.open_exits else Ending.SEALED_IN)
