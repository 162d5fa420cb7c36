"""A reader who knows the book and the odds, and none of the dice to come."""

from dataclasses import replace
from functools import lru_cache

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.solo.book import Book, Fight
from game.rules.solo.bots import fighting
from game.rules.solo.bots.fight_odds import WORTH
from game.rules.solo.bots.fight_table import Stakes
from game.rules.solo.bots.win_chances import WinChances
from game.rules.solo.combat.attacks import Attack, Move
from game.rules.solo.combat.enemies import fight_of
from game.rules.solo.combat.fight import Arming, Round
from game.rules.solo.constants import PRICES
from game.rules.solo.hero.gear import BACKPACK, BANDAGES, GRENADE, INJECTION, Thing
from game.rules.solo.hero.inventory import Buy, Discard, Loot, Use, Wear
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.page_turns import GoOn
from game.rules.solo.rolls import Keep, Reroll, SecondChance
from game.rules.solo.sections import Choose, choices
from game.rules.solo.start import Install, Outfitting
from game.rules.solo.state import HERO, Page, Run, extras_of, sheet_of
from game.rules.solo.terms import Health, Kind

REREAD_SHARE = 0.995
"""What a section is still worth for each time that it has been read, so that no loop lasts."""
ESCAPE_SHARE = 0.95
"""What leaving a fight with no loot and no answers is worth, as a share of winning it."""
INTERROGATION_SHARE = 1.05
ITEM_WORTH = 0.02


def choose(match: Match) -> Command:
    assert match.prompt is not None
    world, prompt, sheet = match.world, match.prompt, sheet_of(match.world)
    match prompt:
        case SecondChance():
            return _reroll_or_keep(prompt, sheet)
        case Round():
            values = fighting.action_values(world, stakes(world))
            return max(values, key=lambda action: values[action])
    legal = prompt.candidates(world)
    if isinstance(prompt, Outfitting):
        offers = tuple(each for each in legal if isinstance(each, Install))
        return _outfit(world.get(HERO, Book), world.get(HERO, Run), sheet, offers)
    if first := upkeep(match):
        return first
    if isinstance(prompt, Arming):
        return fighting.best_weapon(match, stakes(world))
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
        choice = choices(world)[way.index]
        chance = chances.value(choice.target, sheet.health + chances.damage(choice.lines))
        return (chance + 0.001) * REREAD_SHARE ** (read.count(choice.target) ** 3)

    return max(ways, key=value)


def stakes(world: World) -> Stakes:
    """What each way out of the open fight is worth."""
    pages, run, sheet = world.get(HERO, Book), world.get(HERO, Run), sheet_of(world)
    return _stakes(pages, run, replace(sheet, health=Health.UNHURT, quiet=0, bandaged=False), fight_of(world))


@lru_cache(maxsize=16)
def _stakes(pages: Book, run: Run, sheet: Sheet, fight: Fight) -> Stakes:
    chances = WinChances(pages, run, sheet)
    won = max(chances.value(fight.win, Health.UNHURT), 0.001)

    def worth(section: int | None, share: float = 1) -> tuple[float, ...]:
        if section is None:
            return ()
        damage = chances.damage(pages.numbered[section].lines)
        # In halves, so that like fights share one table. It tells a way round from a way to lose the book.
        ratio = min(round(2 * chances.value(section, Health.UNHURT) / won) / 2, 2) * share
        by_health = WORTH if chances.has_danger_after(section) else (1.0,) * len(WORTH)
        return tuple(ratio * each for each in (*by_health[damage:], *(0,) * damage)[: len(WORTH)])

    escaped, fled = worth(fight.escape, ESCAPE_SHARE), worth(fight.flees, ESCAPE_SHARE)
    item = ITEM_WORTH * chances.has_danger_after(fight.win)
    return Stakes(worth(fight.win), escaped, worth(fight.interrogate, INTERROGATION_SHARE), fled, item)


def _reroll_or_keep(prompt: SecondChance, sheet: Sheet) -> Command:
    throw, lowest = prompt.throw, prompt.faces.index(min(prompt.faces))
    if isinstance(throw, Move):
        return Reroll(0) if prompt.faces[0] <= 2 else Keep()
    minor = isinstance(throw, Attack) and throw.levels == 1 and not sheet.bleeding
    worthwhile = not throw.passes(prompt.faces) and prompt.chance(lowest) * 6 >= (5 if minor else 2)
    return Reroll(lowest) if worthwhile else Keep()


def _usefulness(thing: Thing) -> int:
    return thing.attack + 3 * (thing.lr or 0) + 3 * thing.defence + thing.holds + thing.price // 50


def upkeep(match: Match) -> Command | None:
    """What it would do with its sheet before it goes on."""
    return next((each for each in _wishes(match.world) if match.check(each) is None), None)


def _wishes(world: World) -> list[Command]:
    """What it would like to do first, most urgent first, legal or not."""
    sheet, page = sheet_of(world), world.find(HERO, Page)
    cures = (
        (INJECTION, BANDAGES) if extras_of(world).healing > 1 else (BANDAGES, *[INJECTION] * (not sheet.bandaged))
    )
    wanted: list[Command] = [Use(cure.slug) for cure in cures if sheet.bleeding]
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
    wanted += [Wear(piece.slug) for piece in sheet.carried if sheet.is_better_armour(piece)]
    if page:
        new = [
            each for each in (*page.loot, *page.stock) if not sheet.find(each.slug) and not sheet.no_room_for(each)
        ]
        wanted += [Loot(each.slug) for each in new]
        basics = (BANDAGES.slug, INJECTION.slug, *((GRENADE.slug,) if sheet.space else (BACKPACK.slug,)))
        wanted += [Buy(each.slug) for each in new if each.slug in basics or each.defence]
    return wanted
