"""Overwatch: going on it, and firing from it (W13, W15)."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal, Step
from game.engine.world import World, amend
from game.rules.war import constants
from game.rules.war.board.hexes import Hex
from game.rules.war.components import BATTLE, Activation, Clock, Condition
from game.rules.war.events import WentOnOverwatch
from game.rules.war.orders.base import Order
from game.rules.war.orders.combat import Fire, out_of_reach, unusable
from game.rules.war.refusals import Why
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import Occasion, Weapon, enemy_of
from game.rules.war.units.heat import heat_of
from game.rules.war.units.stats import Piece, piece, pieces


@record("war.overwatch")
class Overwatch(Order):
    unit: int
    weapons: tuple[Weapon, ...]

    def ap(self, world: World) -> int:
        return constants.OVERWATCH_AP

    def own_refusal(self, world: World, actor: Piece) -> Refusal | None:
        if not self.weapons:
            return Why.NO_GUN()
        direct = all(constants.WEAPON_PROFILES[weapon].direct for weapon in self.weapons)
        return unusable(actor, self.weapons) or (None if direct else Why.NO_OVERWATCH())

    def effect(self, match: Match, actor: Piece) -> Frames:
        amend(match.world, self.unit, Activation, done=True)
        amend(match.world, self.unit, Condition, watching=self.weapons)
        match.emit(WentOnOverwatch(self.unit, self.weapons))
        return []


def trained_on(world: World, watcher: Piece, tile: Hex) -> tuple[Weapon, ...]:
    """The weapons on overwatch that could fire at a move which ended there."""
    ready = (weapon for weapon in watcher.condition.watching if weapon is not watcher.stats.jammed)
    return tuple(weapon for weapon in ready if not out_of_reach(world, weapon, watcher.tile, tile))


@record("war.draw_fire")
class DrawFire(Step):
    """The step that offers Overwatch after a move.

    Overwatch answers only in the mover's own turn, one watcher at a time.
    """

    unit: int
    after: int = 0

    def run(self, match: Match) -> Frames:
        world, mover = match.world, piece(match.world, self.unit)
        if mover is None or world.get(BATTLE, Clock).side != mover.side:
            return []
        for watcher in pieces(world, enemy_of(mover.side)):
            if (
                watcher.condition.watching
                and watcher.id > self.after
                and (weapons := trained_on(world, watcher, mover.tile))
            ):
                return [Watching(watcher.side, watcher.id, mover.id, weapons), DrawFire(mover.id, watcher.id)]
        return []


@record("war.open_fire")
class OpenFire(Command):
    pass


@record("war.hold_fire")
class HoldFire(Command):
    """Decline to fire. The unit stays on overwatch, for a later move."""


@record("war.watching")
class Watching(SidePrompt):
    side: int
    unit: int
    target: int
    weapons: tuple[Weapon, ...]

    def heat_after(self, world: World) -> int:
        """The watcher's, if every weapon fires."""
        watcher = piece(world, self.unit)
        assert watcher is not None
        costs = [constants.WEAPON_PROFILES[weapon].heat for weapon in self.weapons]
        return min(watcher.condition.heat + heat_of(watcher.stats, costs, watcher.turn.heated), constants.MOST_HEAT)

    def check(self, world: World, command: Command) -> Refusal | None:
        return None if isinstance(command, OpenFire | HoldFire) else Why.NOT_NOW()

    def answer(self, match: Match, command: Command) -> Frames:
        weapons = self.weapons if isinstance(command, OpenFire) else ()
        return [Fire(self.unit, self.target, weapon, Occasion.OVERWATCH) for weapon in weapons]

    def proposals(self, world: World) -> Iterator[Command]:
        yield from (OpenFire(), HoldFire())

    def decline(self) -> Command:
        """The odds of a move count on being shot at."""
        return OpenFire()
