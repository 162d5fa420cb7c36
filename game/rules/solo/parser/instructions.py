"""What each `@` line means."""

from dataclasses import replace

from game.rules.solo import book
from game.rules.solo.book import PLACES, Effect, Extras, Way
from game.rules.solo.constants import MOST_PAYDATA
from game.rules.solo.hero.gear import Thing
from game.rules.solo.parser.arguments import LARGEST, Arguments, number
from game.rules.solo.parser.findings import Fault, named, quoted
from game.rules.solo.parser.headings import Headings
from game.rules.solo.parser.names import Names
from game.rules.solo.terms import Combat, slug
from game.translation import tr

MOST_ENEMIES = 4
TOP_SECURITY = 3
SLOWEST_HEALING = 20
EFFECTS = (
    *("give", "take", "damage", "heal", "skill", "credits", "flag"),
    *("shop", "place", "picture", "paydata", "noise"),
)
WAYS = ("fight", "test", "dive", "end")
DECLARATIONS = ("item", "enemy", "book", "rules")
"""Read first and in this order, wherever they stand."""


def extras_of(given: Arguments) -> Extras:
    healing = given.maybe("healing", 1, SLOWEST_HEALING) or 1
    extras = Extras(given.switch("aim"), given.switch("cover"), healing, given.switch("adrenaline"))
    given.done()
    return extras


def effect_of(given: Arguments, names: Names) -> Effect:
    match given.verb:
        case "give" | "take":
            thing = names.thing(given.rest(tr("an item")))
            return book.Give(thing) if given.verb == "give" else book.Take(thing)
        case "damage" | "heal":
            levels = number("levels", given.rest(tr("a number of levels")), 1, 5)
            return book.Damage(levels) if given.verb == "damage" else book.Heal(levels)
        case "skill" | "credits":
            amount = number(given.verb, given.rest(tr("a number")), -LARGEST)
            return book.Pay(skill=amount) if given.verb == "skill" else book.Pay(credits=amount)
        case "flag":
            raised = not given.opens_with("not")
            return book.Flag(slug(given.rest(tr("a name"))), raised)
        case "paydata":
            return book.Spoils(paydata=number("paydata", given.rest(tr("a number")), 1, MOST_PAYDATA))
        case "noise":
            return book.Spoils(noisy=True)
        case "place" | "picture":
            return book.Place(names.picture(tr("place"), given.rest(tr("a place or a picture")), PLACES))
    return book.Shop(_stock(given, names))


def _stock(given: Arguments, names: Names) -> tuple[Thing, ...]:
    stock = [names.thing(name) for name in given.words]
    given.rest()
    stock += [
        replace(names.thing(name), price=number("a price", price, 1)) for name, price in given.pairs().items()
    ]
    for thing in stock:
        if not thing.price:
            raise Fault(tr("{name} has no price; write it as {slug}=100", name=quoted(thing.name), slug=thing.slug))
        if len({other.price for other in stock if other.slug == thing.slug}) > 1:
            raise Fault(tr("{name} has two prices", name=quoted(thing.name)))
    if not stock:
        raise Fault(tr("@shop needs something to sell"))
    return tuple(stock)


def way_of(given: Arguments, names: Names, headings: Headings) -> Way:
    def to(key: str) -> int:
        return headings.find(given.needed_text(key))

    match given.verb:
        case "test":
            against = number(tr("a test's number"), given.word(tr("a number to reach")).removesuffix("+"), 2, 12)
            return book.Test(against, to("win"), to("lose"))
        case "dive":
            return book.Dive(given.needed("security", 0, TOP_SECURITY), to("win"), to("lose"))
        case "end":
            noisy = given.switch("noise")
            won = named(tr("kind of ending"), given.word(tr("win or lose")), {"win": True, "lose": False})
            return book.End(won, given.maybe("paydata", 0, MOST_PAYDATA) or 0, noisy)
    unarmed = given.switch("unarmed")
    enemies, text = _enemies(given, names), given.text("mode")
    mode = None if text is None else named("mode", text, {"melee": Combat.MELEE, "gun": Combat.GUN})
    if mode is Combat.GUN and not all(enemy.gun for enemy in enemies):
        raise Fault(tr("mode=gun needs every enemy to have a gun="))
    if mode is Combat.GUN and unarmed:
        raise Fault(tr("a hero who is unarmed fights in melee, so leave out mode=gun"))
    win, exits = to("win"), map(given.text, ("escape", "interrogate", "flees"))
    escape, interrogate, flees = (None if words is None else headings.find(words) for words in exits)
    return book.Fight(enemies, win, escape, interrogate, flees, mode, unarmed)


def _enemies(given: Arguments, names: Names) -> tuple[book.Enemy, ...]:
    cards = [number(tr("an enemy's number"), each) for each in given.rest(tr("an enemy")).split()]
    if not 1 <= len(cards) <= MOST_ENEMIES:
        raise Fault(tr("a fight has 1 to {most_enemies} enemies", most_enemies=MOST_ENEMIES))
    return tuple(filter(None, map(names.enemy, cards)))
