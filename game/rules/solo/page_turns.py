"""Turning from one section to the next."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Step
from game.engine.world import World
from game.rules.solo.book import Line
from game.rules.solo.hero.inventory import OutOfCombatPrompt
from game.rules.solo.reading import enter
from game.rules.solo.terms import Exit


@record("solo.turn_to")
class TurnTo(Step):
    section: int
    lines: tuple[Line, ...] = ()
    """Those of the choice that leads there."""

    def run(self, match: Match) -> Frames:
        return enter(match, self.section, self.lines)


@record("solo.go_on")
class GoOn(Command):
    pass


@record("solo.onward")
class Onward(OutOfCombatPrompt):
    """A fight, test or dive is over, and there is time to take stock."""

    exit: Exit
    section: int

    def ways(self, world: World) -> Iterator[Command]:
        yield GoOn()

    def go(self, match: Match, command: Command) -> Frames:
        return [TurnTo(self.section)]
