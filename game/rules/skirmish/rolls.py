"""A test on the stack."""

from collections.abc import Hashable

from game.engine.codec import record
from game.engine.machine import Faces, Frame, Frames, Match, Roll
from game.rules.skirmish.dice_tests import Test
from game.rules.skirmish.events import Tested
from game.rules.skirmish.firefight.components import Rattled
from game.rules.skirmish.terms import Source


@record("skirmish.test_roll")
class TestRoll(Roll):
    """Roll a test. Two passes are one success (H2), unless `each` says that every pass counts."""

    test: Test
    on_pass: tuple[Frame, ...] = ()
    on_fail: tuple[Frame, ...] = ()
    each: bool = False

    def dice(self) -> Faces:
        return (self.test.die,) * self.test.count

    def branch(self, faces: Faces) -> int:
        passes = self.test.passes(faces)
        return passes if self.each else min(passes, 1)

    def pattern(self) -> Hashable:
        return self.test.needs, self.each

    def resolve(self, match: Match, faces: Faces) -> Frames:
        match.emit(Tested(self.test, faces))
        if any(modifier.source is Source.RATTLED for modifier in self.test.modifiers):
            match.world.drop(self.test.model, Rattled)
        successes = self.branch(faces)
        return self.on_pass * successes if successes else self.on_fail
