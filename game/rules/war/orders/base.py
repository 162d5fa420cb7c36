"""What every order to a unit shares: whose it is, and its price in AP (W13, W14)."""

from typing import ClassVar

from game.engine.machine import Command, Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.war.components import Activation
from game.rules.war.refusals import Why
from game.rules.war.units.stats import Piece, piece
from game.translation import tr


class Order(Command):
    once: ClassVar[str] = ""
    """The action's name, if it is allowed once a turn. Saves store it."""
    unit: int

    def ap(self, world: World) -> int:
        raise NotImplementedError

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        """What stops this particular order, if the unit is able to act."""
        raise NotImplementedError

    def effect(self, match: Match, actor: Piece) -> Frames:
        raise NotImplementedError

    def general_refusal(self, world: World, actor: Piece) -> Refusal | None:
        """What stops any order like this one, wherever it is pointed."""
        if actor.turn.done:
            return Why.DONE()
        if self.once in actor.turn.used:
            return Why.ONCE(tr(self.once))
        return Why.AP(self.ap(world), actor.ap) if self.ap(world) > actor.ap else None

    def refusal(self, world: World, side: int) -> Refusal | None:
        actor = piece(world, self.unit)
        if actor is None or actor.side != side:
            return Why.NOT_YOURS()
        return self.general_refusal(world, actor) or self.own_refusal(world, actor)

    def carry_out(self, match: Match) -> Frames:
        actor = piece(match.world, self.unit)
        assert actor is not None
        used = (*actor.turn.used, self.once) if self.once else actor.turn.used
        amend(match.world, self.unit, Activation, spent=actor.turn.spent + self.ap(match.world), used=used)
        return self.effect(match, actor)
