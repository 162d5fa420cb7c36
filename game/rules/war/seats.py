"""Who answers for a side."""

from game.engine.machine import Prompt
from game.engine.world import World
from game.rules.war.components import Army
from game.rules.war.terms import General

COMPUTER = "war.computer"


def seat_of(side: int) -> str:
    return f"war.side-{side}"


class SidePrompt(Prompt):
    side: int

    def seat(self, world: World) -> str:
        return seat_of(self.side) if world.get(self.side, Army).general is General.PLAYER else COMPUTER
