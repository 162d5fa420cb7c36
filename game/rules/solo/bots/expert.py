"""A reader who knows the book and the odds, and none of the dice to come."""

from dataclasses import replace
from functools import lru_cache

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.solo.book import Book
from game.rules.solo.bots import fight_odds
from game.rules.solo.bots.win_chances import WinChances
from game.rules.solo.combat.attacks import Attack, Move
from game.rules.solo.combat.enemies import fight_of
from game.rules.solo.combat.fight import Arming, Round
from game.rules.solo.constants import PRICES
from game.rules.solo.hero.gear import BACKPACK, BANDAGES, INJECTION, Thing
from game.rules.solo.hero.inventory import Buy, Discard, Loot, Use, Wear
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.rolls import Keep, Reroll, SecondChance
from game.rules.solo.sections import Choose, choices
from game.rules.solo.start import Install, Outfitting
from game.rules.solo.state import HERO, Page, Run, sheet_of
from game.rules.solo.terms import Kind

BOREDOM = 0.995
"""What a section is still worth for each time that it has been read, so that no loop lasts."""


def choose(match: Match) -> Command:
    assert match.prompt is not None
    world, prompt, sheet = match.world, match.prompt, sheet_of(match.world)
    match prompt:
        case SecondChance():
            return _second_thoughts(prompt, sheet)
        case Round():
            return fight_odds.act(world, _worth_of_escape(world))
    legal = prompt.candidates(world)
    if isinstance(prompt, Outfitting):
        offers = tuple(each for each in legal if isinstance(each, Install))
        return _outfit(world.get(HERO, Book), world.get(HERO, Run), sheet, offers)
    if upkeep := next((each for each in _upkeep(world) if each in legal), None):
        return upkeep
    if isinstance(prompt, Arming):
        return fight_odds.plans(fight_of(world), sheet)[sheet.health].engage
    ways = [each for each in legal if isinstance(each, Choose)]
    return _way(world, ways) if len(ways) > 1 else legal[0]


def _win_chances(world: World) -> WinChances:
    return WinChances(world.get(HERO, Book), world.get(HERO, Run), sheet_of(world))


@lru_cache(maxsize=64)
def _outfit(book: Book, run: Run, sheet: Sheet, offers: tuple[Install, ...]) -> Command:
    first = book.first(run.side_job)
    now = WinChances(book, run, sheet).value(first, 0)

    def gain(offer: Install) -> float:
        price = PRICES[offer.ability]
        fitted = replace(sheet, abilities=(*sheet.abilities, offer.ability), credits=sheet.credits - price)
        return (WinChances(book, run, fitted).value(first, 0) - now - 0.005) / price

    gains = {offer: gain(offer) for offer in offers}
    return max((offer for offer in offers if gains[offer] > 0), key=lambda offer: gains[offer], default=GoOn())


def _way(world: World, ways: list[Choose]) -> Command:
    sheet, read = sheet_of(world), world.get(HERO, Run).read
    chances = _win_chances(world)

    def value(way: Choose) -> float:
        target = choices(world)[way.index].target
        return (chances.value(target, sheet.health) + 0.001) * BOREDOM ** (read.count(target) ** 3)

    return max(ways, key=value)


def _worth_of_escape(world: World) -> float:
    fight, sheet = fight_of(world), sheet_of(world)
    if fight.escape is None:
        return 0
    chances = _win_chances(world)
    return chances.value(fight.escape, sheet.health) / max(chances.value(fight.win, sheet.health), 0.001)


def _second_thoughts(prompt: SecondChance, sheet: Sheet) -> Command:
    throw, lowest = prompt.throw, prompt.faces.index(min(prompt.faces))
    if isinstance(throw, Move):
        return Reroll(0) if prompt.faces[0] <= 2 else Keep()
    minor = isinstance(throw, Attack) and throw.levels == 1 and not sheet.bleeding
    worthwhile = not throw.passes(prompt.faces) and prompt.chance(lowest) * 6 >= (5 if minor else 2)
    return Reroll(lowest) if worthwhile else Keep()


def _usefulness(thing: Thing) -> int:
    return thing.attack + 3 * (thing.lr or 0) + 3 * thing.defence + thing.holds + thing.price // 50


def _upkeep(world: World) -> list[Command]:
    """What it would like to do first, most urgent first, legal or not."""
    sheet, page = sheet_of(world), world.find(HERO, Page)
    wanted: list[Command] = [Use(BANDAGES.slug)]
    if sheet.bleeding and not sheet.bandaged:
        wanted.append(Use(INJECTION.slug))
    if sheet.overload:
        burdens = [
            each
            for each in sheet.things
            if (each.weight if sheet.weight > sheet.weight_limit else each.kind is Kind.ITEM)
        ]
        return [
            *wanted,
            *(Discard(each.slug) for each in sorted(burdens, key=lambda t: _usefulness(t) / (t.weight or 1))),
        ]
    for piece in sheet.carried:
        if piece.defence > sum(other.defence for other in sheet.worn if other.overlaps(piece)):
            wanted.append(Wear(piece.slug))
    if page:
        new = [
            each for each in (*page.loot, *page.stock) if not sheet.find(each.slug) and not sheet.no_room_for(each)
        ]
        wanted += [Loot(each.slug) for each in new]
        basics = (BANDAGES.slug, INJECTION.slug, *(() if sheet.space else (BACKPACK.slug,)))
        wanted += [Buy(each.slug) for each in new if each.slug in basics or each.defence]
    return wanted
