"""Sections that end in a choice or a test."""

from collections.abc import Iterator

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal
from game.engine.world import World
from game.rules.solo.book import Book, Choice, Choices, Condition, Subject, Test
from game.rules.solo.hero.inventory import OutOfCombatPrompt
from game.rules.solo.page_turns import Onward, TurnTo
from game.rules.solo.reading import prompt_for
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, section_of, unmet
from game.rules.solo.terms import Exit, Why, slug
from game.translation import tr


@record("solo.choose")
class Choose(Command):
    """Take a choice, by its place among the section's choices."""

    index: int


def choices(world: World) -> tuple[Choice, ...]:
    way = section_of(world).way
    return way.choices if isinstance(way, Choices) else ()


def _secret(world: World, condition: Condition) -> bool:
    special = condition.subject is Subject.ITEM and slug(condition.name) in world.get(HERO, Book).specials
    return condition.negated or condition.subject is Subject.FLAG or special


def hidden(world: World, choice: Choice) -> bool:
    """A choice that would give away the story is not shown until it is open. Others show what they need."""
    return any(_secret(world, condition) for condition in unmet(world, choice.conditions))


@record("solo.choosing")
class Choosing(OutOfCombatPrompt):
    def ways(self, world: World) -> Iterator[Command]:
        return map(Choose, range(len(choices(world))))

    def own_refusal(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Choose) or command not in self.ways(world):
            return Why.NOT_NOW()
        choice = choices(world)[command.index]
        if hidden(world, choice):
            return Why.CLOSED()
        for lack in unmet(world, choice.conditions):
            why = {Subject.SKILL: Why.SKILL, Subject.CREDITS: Why.CREDITS}.get(lack.subject)
            return Refusal(why, (lack.least,)) if why else Why.NEEDS(tr(lack.name))
        return None

    def go(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Choose)
        choice = choices(match.world)[command.index]
        return [TurnTo(choice.target, choice.lines)]


@record("solo.trial")
class Trial(Throw):
    test: Test

    def passes(self, faces: Faces) -> bool:
        return sum(faces) >= self.test.number

    def land(self, match: Match, faces: Faces) -> Frames:
        return [Onward(Exit.WON, self.test.win) if self.passes(faces) else Onward(Exit.FAILED, self.test.lose)]


@record("solo.attempt")
class Attempt(Command):
    pass


@record("solo.testing")
class Testing(OutOfCombatPrompt):
    trial: Trial

    def ways(self, world: World) -> Iterator[Command]:
        yield Attempt()

    def go(self, match: Match, command: Command) -> Frames:
        return [self.trial]


@prompt_for.register
def _choosing(way: Choices) -> Choosing:
    return Choosing()


@prompt_for.register
def _testing(way: Test) -> Testing:
    return Testing(Trial(way))
