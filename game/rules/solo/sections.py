"""Reading a section: its effects, its rest, and the question that it ends on."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Faces, Frames, Match, Refusal
from game.engine.world import World
from game.rules.solo import book
from game.rules.solo.book import Book, Choice, Choices, Condition, Dive, Effect, End, Fight, Subject, Test
from game.rules.solo.combat.fight import Arming
from game.rules.solo.diving import Jacking
from game.rules.solo.events import Entered
from game.rules.solo.hero.inventory import OutOfCombatPrompt, gain, lose, pay, write
from game.rules.solo.page_turns import Die, Onward, TurnTo, end
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, Page, Run, amend, clear_fight, section_of, sheet_of, unmet
from game.rules.solo.terms import Exit, Health, Why, slug


def enter(match: Match, number: int) -> Frames:
    world = match.world
    section, run = world.get(HERO, Book).numbered[number], world.get(HERO, Run)
    if section.act and run.is_won_at(section):
        return end(match, End(True, section.act.paydata, section.act.noisy))
    clear_fight(world)
    if section.act and section.act != run.act:
        run = replace(run, act=section.act, spoils=book.Spoils())
    world.put(HERO, Page(number), replace(run, read=(*run.read, number)))
    match.emit(Entered(number))
    quiet = not isinstance(section.way, Fight | Dive)
    for line in section.lines:
        # The dead still read to the end of the page, but nothing more happens to them.
        acts = sheet_of(world).health is not Health.DEAD or isinstance(line.effect, book.Prose)
        if acts and not unmet(world, line.conditions):
            _apply(match, line.effect)
            quiet &= not isinstance(line.effect, book.Damage)
    if sheet_of(world).health is Health.DEAD:
        return [Die()]
    if quiet:
        write(match, sheet_of(world).rested())
    match section.way:
        case End():
            return end(match, section.way)
        case Fight():
            return [Arming()]
        case Test():
            return [Testing(Trial(section.way))]
        case Dive():
            return [Jacking(section.way)]
    return [Choosing()]


def _apply(match: Match, effect: Effect) -> None:
    world = match.world
    page, sheet = world.get(HERO, Page), sheet_of(world)
    match effect:
        case book.Prose(text):
            world.put(HERO, replace(page, prose=(*page.prose, text)))
        case book.Shop(stock):
            world.put(HERO, replace(page, stock=tuple({each.slug: each for each in page.stock + stock}.values())))
        case book.Give(thing):
            gain(match, thing)
        case book.Take(thing):
            lose(match, thing.slug)
        case book.Damage(levels):
            write(match, sheet.hurt(levels))
        case book.Heal(levels):
            write(match, sheet.healed(levels))
        case book.Pay(skill, credits):
            pay(match, skill, credits)
        case book.Place(name):
            amend(world, HERO, Run, place=name)
        case book.Spoils(paydata, noisy):
            spoils = world.get(HERO, Run).spoils
            amend(world, HERO, Run, spoils=book.Spoils(spoils.paydata + paydata, spoils.noisy or noisy))
        case book.Flag(name, raised):
            flags = set(world.get(HERO, Run).flags)
            amend(world, HERO, Run, flags=tuple(sorted(flags | {name} if raised else flags - {name})))


@record("solo.choose")
class Choose(Command):
    """By its place among the section's choices."""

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

    def objection(self, world: World, command: Command) -> Refusal | None:
        if not isinstance(command, Choose) or command not in self.ways(world):
            return Why.NOT_NOW()
        choice = choices(world)[command.index]
        if hidden(world, choice):
            return Why.CLOSED()
        for lack in unmet(world, choice.conditions):
            why = {Subject.SKILL: Why.SKILL, Subject.CREDITS: Why.CREDITS}.get(lack.subject)
            return Refusal(why, (lack.least,)) if why else Why.NEEDS(lack.name)
        return None

    def go(self, match: Match, command: Command) -> Frames:
        assert isinstance(command, Choose)
        return [TurnTo(choices(match.world)[command.index].target)]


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
