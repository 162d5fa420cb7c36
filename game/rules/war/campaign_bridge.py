"""A battle inside another mode's match: the choice of a list before it, and the way back after it (W41)."""

from collections.abc import Iterator

from game.engine.codec import RECORDS, record
from game.engine.machine import Command, Frames, Match, Prompt, Refusal
from game.engine.world import Component, World
from game.rules.contracts.war import WarCaller, WarRequest, WarResult, WarTerms
from game.rules.war.battle import Terms, take_field
from game.rules.war.board.text_boards import field
from game.rules.war.components import BATTLE, Result
from game.rules.war.phases import RollFirstTurn
from game.rules.war.refusals import Why
from game.rules.war.scoring import AfterBattle
from game.rules.war.seats import seat_of
from game.rules.war.terms import General
from game.rules.war.units.forces import Force, stock


def answer(match: Match, request: WarRequest) -> Frames:
    return [ChoosingForce(request.terms), RollFirstTurn(), Withdraw(request.caller)]


def at_war(match: Match) -> bool:
    """Whether a requested battle is under way: from the choice of a list until its caller has the result."""
    return any(isinstance(frame, Withdraw) for frame in match.stack)


@record("war.muster")
class ChooseForce(Command):
    force: Force


@record("war.mustering")
class ChoosingForce(Prompt):
    terms: WarTerms

    def seat(self, world: World) -> str:
        return seat_of(1)

    def battle(self, force: Force) -> Terms:
        generals = General.PLAYER, General.EXPERT if self.terms.hard else General.NAIVE
        return Terms(field(self.terms.map), (force, self.terms.factions[1]), self.terms.lc, generals)

    def usual(self) -> ChooseForce:
        return ChooseForce(stock(self.terms.factions[0], self.terms.lc[0]))

    def check(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, ChooseForce):
            return Why.NOT_NOW()
        if command.force.faction is not self.terms.factions[0]:
            return Why.FACTION(self.terms.factions[0])
        return Why.LIST(fault) if (fault := self.battle(command.force).fault()) else None

    def answer(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, ChooseForce)
        take_field(match.world, self.battle(command.force))
        return []

    def proposals(self, world: World) -> Iterator[Command]:
        yield self.usual()


@record("war.withdraw")
class Withdraw(AfterBattle):
    """The step that leaves nothing of the battle in the caller's world."""

    caller: WarCaller

    def run(self, match: Match) -> Frames:
        world, result = match.world, match.world.get(BATTLE, Result)
        for tag, kind in RECORDS.items():
            if tag.startswith("war.") and issubclass(kind, Component):
                for entity, _ in world.all(kind):
                    world.drop(entity, kind)
        return self.caller.returned(match, WarResult(result.winner, result.points))
