"""How the solo run's numbers and things are put into words."""

import re
from fractions import Fraction
from functools import cache

from game.content.rulebook import entries
from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.solo.book import Condition, Enemy, Subject
from game.rules.solo.combat.attacks import Aim, Attack, Move
from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, Engagement
from game.rules.solo.terms import Ability, Health, Kind
from game.ui.kit.wording import count

BOOK = "Solo run"
GUN_TERMS = "LR (long range) adds to your roll to hit. RF (rate of fire) is how many bullets you may add to a shot."


@cache
def rule(title: str) -> str:
    """The first paragraph of this mode's entry of that title."""
    return next(entry for entry in entries() if (entry.book, entry.title) == (BOOK, title)).passages[0].text


def tip(title: str) -> str:
    return f"{title}\n{rule(title)}"


@scene_cache(256)
def typeset(text: str) -> str:
    """The reader straightens every quotation mark, and the page curls them again."""
    text = re.sub(r"""(?<![^\s(\["])'""", "\u2018", text).replace("'", "\u2019")
    return re.sub(r'(?<![^\s(\[])"', "\u201c", text).replace('"', "\u201d")


def exactly(chance: Fraction) -> str:
    return f"{chance * 36} in 36" if 36 % chance.denominator == 0 else f"{chance.numerator} in {chance.denominator}"


def needs(throw: Throw) -> str:
    return "cannot hit" if throw.need is None else "cannot miss" if throw.chance == 1 else f"needs {throw.need}+"


def stats(thing: Thing, *, weighed: bool = True) -> str:
    parts = [f"Attack +{thing.attack}"] * bool(thing.attack)
    parts += [f"LR {thing.lr}", f"RF {thing.rf}", f"{thing.ammo} shots"] * thing.is_gun
    parts += [f"Defence +{thing.defence}"] * bool(thing.defence)
    parts += [f"{cover.part} +{cover.bonus}" for cover in thing.covers]
    parts += [f"Holds {count(thing.holds, 'item')}"] * bool(thing.holds)
    parts += [f"{thing.weight} lb"] * bool(weighed and thing.weight)
    return " · ".join(parts) or thing.about or ("Needs no pack" if thing.kind is Kind.SPECIAL else "Needs a pack")


def about(thing: Thing) -> str:
    parts = thing.name, stats(thing), thing.about, GUN_TERMS * thing.is_gun
    return "\n".join(dict.fromkeys(filter(None, parts)))


def requirement(condition: Condition) -> str:
    """What a choice shows of one of its conditions, if anything."""
    if condition.negated or condition.subject in (Subject.FLAG, Subject.CREDITS):
        return ""
    return f"Skill {condition.least}+" if condition.subject is Subject.SKILL else condition.name


def healing(sheet: Sheet) -> str:
    if sheet.health in (Health.UNHURT, Health.DEAD):
        return "Dead" if sheet.health else "Not a scratch"
    if not sheet.bleeding or sheet.bandaged:
        return f"{sheet.health}{', bandaged' * sheet.bandaged}: heals a level each quiet section"
    if Ability.SELF_REPAIR in sheet.abilities:
        return f"{sheet.health}: heals every second quiet section"
    return f"{sheet.health}: will not heal without treatment"


def name_of(world: World, who: int) -> str:
    """Enemies of one name are lettered."""
    if who == HERO:
        return "You"
    name = world.get(who, Enemy).name
    alike = [each for each in world.get(HERO, Engagement).enemies if world.get(each, Enemy).name == name]
    return f"{name} {'ABCD'[alike.index(who)]}" if alike[1:] else name


def purpose(world: World, throw: Throw) -> str:
    who, s = name_of(world, throw.thrower()), "s" * (throw.thrower() != HERO)
    match throw:
        case Move():
            return f"{who} roll{s} for movement"
        case Aim():
            return f"{who} take{s} aim"
        case Attack(part=part):
            whose = "your" if throw.target == HERO else f"{name_of(world, throw.target)}’s"
            target = "you" if throw.target == HERO else name_of(world, throw.target)
            return f"{who} shoot{s} at {whose} {str(part).lower()}" if part else f"{who} attack{s} {target}"
    return "You try your luck"


def working(throw: Throw, faces: tuple[int, ...]) -> str:
    """The sum behind a roll."""
    if isinstance(throw, Attack):
        total = sum(faces) + throw.bonus
        natural = ": the dice alone decide" * (throw.passes(faces) != (total >= throw.against))
        score = "LR" if throw.part else "Attack"
        return f"{sum(faces)} + {score} {throw.bonus} = {total} against {throw.against}{natural}"
    return "" if throw.passes(faces) is None else f"{sum(faces)} against {throw.need}"


def verdict(throw: Throw, faces: tuple[int, ...]) -> str:
    match throw:
        case Move():
            return f"Moves {faces[0]}"
        case Aim():
            return str(throw.shot(faces).part)
        case Attack():
            return "Hit" if throw.passes(faces) else "Miss"
    return "Pass" if throw.passes(faces) else "Fail"
