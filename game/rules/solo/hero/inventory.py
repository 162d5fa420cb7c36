"""What the hero does with the sheet between decisions: buying, looting, wearing, using and discarding."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine.codec import record
from game.engine.machine import Command, Frames, Match, Refusal
from game.engine.world import World, amend
from game.rules.solo.book import Fight
from game.rules.solo.constants import INJECTION_LEVELS
from game.rules.solo.events import Dressed, Gained, HealthChanged, Lost, Paid, Used
from game.rules.solo.hero.gear import BANDAGES, INJECTION, Thing
from game.rules.solo.hero.sheet import Sheet, less
from game.rules.solo.state import HERO, Engagement, Page, ReaderPrompt, extras_of, section_of, sheet_of
from game.rules.solo.terms import Health, Kind, Why


def put_sheet(match: Match, sheet: Sheet) -> None:
    """Put the sheet back, and announce any change of health."""
    before = sheet_of(match.world).health
    match.world.put(HERO, sheet)
    if sheet.health is not before:
        match.emit(HealthChanged(before, sheet.health))


def _in_combat_section(world: World) -> bool:
    return isinstance(section_of(world).way, Fight)


def gain(match: Match, thing: Thing) -> None:
    """Give the hero a thing. Armour goes straight on, if it may and nothing has to come off for it."""
    sheet = sheet_of(match.world)
    if sheet.has_pack(thing):
        return
    sheet = sheet.with_item(thing)
    if (
        thing.kind is Kind.ARMOUR
        and not _in_combat_section(match.world)
        and not any(map(thing.overlaps, sheet.worn))
    ):
        sheet = sheet.wearing(thing)
    put_sheet(match, sheet)
    match.emit(Gained(thing))


def lose(match: Match, name: str) -> None:
    if thing := sheet_of(match.world).find(name):
        put_sheet(match, sheet_of(match.world).losing(thing))
        match.emit(Lost(thing))


def pay(match: Match, skill: int = 0, credits: int = 0) -> None:
    """Give the hero skill points and credits. A negative amount takes them, down to zero at most."""
    sheet = sheet_of(match.world)
    skill, credits = max(skill, -sheet.skill), max(credits, -sheet.credits)
    if skill or credits:
        put_sheet(match, replace(sheet, skill=sheet.skill + skill, credits=sheet.credits + credits))
        match.emit(Paid(skill, credits))


class InventoryAction(Command):
    """A command about one thing, named by its slug. It leaves the question that was asked still open."""

    name: str

    def among(self, world: World) -> tuple[Thing, ...]:
        return sheet_of(world).things

    def missing(self) -> Why:
        return Why.NOT_CARRIED

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        return None

    def apply(self, match: Match, thing: Thing) -> None:
        raise NotImplementedError

    def refusal(self, world: World) -> Refusal | None:
        thing = next((each for each in self.among(world) if each.slug == self.name), None)
        return self.own_refusal(world, thing) if thing else Refusal(self.missing())

    def carry_out(self, match: Match) -> None:
        self.apply(match, next(each for each in self.among(match.world) if each.slug == self.name))


@record("solo.discard")
class Discard(InventoryAction):
    name: str

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        worn = thing not in sheet_of(world).carried
        return Why.ARMOUR_IN_COMBAT() if worn and _in_combat_section(world) and _could_stay(world) else None

    def apply(self, match: Match, thing: Thing) -> None:
        lose(match, self.name)


def _could_stay(world: World) -> bool:
    """Whether the hero could keep it on.

    Armour that is too heavy by itself has to be shed, or the hero could never move on.
    """
    sheet = sheet_of(world)
    return sum(piece.weight for piece in sheet.worn) <= sheet.weight_limit


@record("solo.wear")
class Wear(InventoryAction):
    name: str

    def among(self, world: World) -> tuple[Thing, ...]:
        return sheet_of(world).carried

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        if thing.kind is not Kind.ARMOUR:
            return Why.NOT_ARMOUR()
        return Why.ARMOUR_IN_COMBAT() if _in_combat_section(world) else None

    def apply(self, match: Match, thing: Thing) -> None:
        put_sheet(match, sheet_of(match.world).wearing(thing))
        match.emit(Dressed(thing, True))


@record("solo.take_off")
class TakeOff(InventoryAction):
    name: str

    def among(self, world: World) -> tuple[Thing, ...]:
        return sheet_of(world).worn

    def missing(self) -> Why:
        return Why.NOT_WORN

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        return Why.ARMOUR_IN_COMBAT() if _in_combat_section(world) else None

    def apply(self, match: Match, thing: Thing) -> None:
        sheet = sheet_of(match.world)
        put_sheet(match, replace(sheet, worn=less(sheet.worn, thing)).with_item(thing))
        match.emit(Dressed(thing, False))


@record("solo.use")
class Use(InventoryAction):
    """Use bandages (S14) or an injection (S15). In a fight, an injection or a grenade takes the round."""

    name: str

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        sheet = sheet_of(world)
        if self.name == INJECTION.slug:
            return Why.UNHURT() if sheet.health is Health.UNHURT else None
        if self.name != BANDAGES.slug:
            return Why.NO_USE()
        if not sheet.bleeding:
            return Why.NOT_BLEEDING()
        return Why.BANDAGED() if sheet.bandaged else None

    def apply(self, match: Match, thing: Thing) -> None:
        sheet = sheet_of(match.world).losing(thing)
        match.emit(Used(thing))
        if self.name == INJECTION.slug:
            in_a_fight = match.world.has(HERO, Engagement)
            sheet = sheet.healed(extras_of(match.world).injection_in_a_fight if in_a_fight else INJECTION_LEVELS)
        put_sheet(match, replace(sheet, bandaged=True) if self.name == BANDAGES.slug else sheet)


@record("solo.buy")
class Buy(InventoryAction):
    name: str

    def among(self, world: World) -> tuple[Thing, ...]:
        return world.get(HERO, Page).stock

    def missing(self) -> Why:
        return Why.NOT_HERE

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        sheet = sheet_of(world)
        return sheet.no_room_for(thing) or (Why.CREDITS(thing.price) if sheet.credits < thing.price else None)

    def apply(self, match: Match, thing: Thing) -> None:
        pay(match, credits=-thing.price)
        gain(match, thing)


@record("solo.loot")
class Loot(InventoryAction):
    """Take a thing from the fallen. It may overload the hero, who can then use or discard something."""

    name: str

    def among(self, world: World) -> tuple[Thing, ...]:
        return world.get(HERO, Page).loot

    def missing(self) -> Why:
        return Why.NOT_HERE

    def own_refusal(self, world: World, thing: Thing) -> Refusal | None:
        return Why.SAME_PACK() if sheet_of(world).has_pack(thing) else None

    def apply(self, match: Match, thing: Thing) -> None:
        amend(match.world, HERO, Page, loot=less(self.among(match.world), thing))
        gain(match, thing)


class OutOfCombatPrompt(ReaderPrompt):
    """A question asked outside combat. Items may be used first, and an overloaded hero cannot move on (S13)."""

    def ways(self, world: World) -> Iterator[Command]:
        raise NotImplementedError

    def own_refusal(self, world: World, command: Command) -> Refusal | None:
        return None if command in self.ways(world) else Why.NOT_NOW()

    def go(self, match: Match, command: Command) -> Frames:
        raise NotImplementedError

    def check(self, world: World, command: Command) -> Refusal | None:
        if isinstance(command, InventoryAction):
            return command.refusal(world)
        return self.own_refusal(world, command) or sheet_of(world).overload

    def answer(self, match: Match, command: Command) -> Frames:
        if isinstance(command, InventoryAction):
            command.carry_out(match)
            return [self]
        return self.go(match, command)

    def proposals(self, world: World) -> Iterator[Command]:
        """The commands for bots, which are not offered the loss of what they could keep."""
        yield from self.ways(world)
        sheet, page = sheet_of(world), world.get(HERO, Page)
        yield from (Buy(thing.slug) for thing in page.stock)
        yield from (Loot(thing.slug) for thing in dict.fromkeys(page.loot))
        for thing in dict.fromkeys(sheet.carried):
            if thing.kind in (Kind.ITEM, Kind.ARMOUR):
                yield Use(thing.slug) if thing.kind is Kind.ITEM else Wear(thing.slug)
        if sheet.overload:
            yield from (Discard(thing.slug) for thing in dict.fromkeys(sheet.things))
