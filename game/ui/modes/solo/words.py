"""How the solo run's numbers and things are put into words."""

import re
from fractions import Fraction

from game.content.rulebook import summary, tooltip
from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.solo.book import Condition, Enemy, Subject
from game.rules.solo.combat.attacks import Aim, Attack, Move
from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, Engagement
from game.rules.solo.terms import Ability, Health, Kind
from game.translation import tr, tr_plural

BOOK = tr("Solo run")
GUN_TERMS = tr(
    "LR (long range) adds to your roll to hit. RF (rate of fire) is how many bullets you may add to a shot."
)


def rule(name: str) -> str:
    return summary(name, BOOK)


def tip(name: str) -> str:
    return tooltip(name, BOOK)


@scene_cache(256)
def typeset(text: str) -> str:
    """The reader straightens every quotation mark, and the page curls them again."""
    text = re.sub(r"""(?<![^\s(\["])'""", "\u2018", text).replace("'", "\u2019")
    return re.sub(r'(?<![^\s(\[])"', "\u201c", text).replace('"', "\u201d")


def exactly(chance: Fraction) -> str:
    return (
        tr("{chance} in 36", chance=chance * 36)
        if 36 % chance.denominator == 0
        else tr("{numerator} in {denominator}", numerator=chance.numerator, denominator=chance.denominator)
    )


def needs(throw: Throw) -> str:
    return (
        tr("cannot hit")
        if throw.need is None
        else tr("cannot miss")
        if throw.chance == 1
        else tr("needs {need}+", need=throw.need)
    )


def stats(thing: Thing, *, weighed: bool = True) -> str:
    parts = [tr("Attack +{attack}", attack=thing.attack)] * bool(thing.attack)
    parts += [
        tr("LR {lr}", lr=thing.lr),
        tr("RF {rf}", rf=thing.rf),
        tr("{ammo} shots", ammo=thing.ammo),
    ] * thing.is_gun
    parts += [tr("Defence +{defence}", defence=thing.defence)] * bool(thing.defence)
    parts += [f"{cover.part} +{cover.bonus}" for cover in thing.covers]
    parts += [tr_plural("Holds {count} item", "Holds {count} items", thing.holds)] * bool(thing.holds)
    parts += [tr("{weight} lb", weight=thing.weight)] * bool(weighed and thing.weight)
    return (
        " · ".join(parts)
        or tr(thing.about)
        or (tr("Needs no pack") if thing.kind is Kind.SPECIAL else tr("Needs a pack"))
    )


def about(thing: Thing) -> str:
    parts = tr(thing.name), stats(thing), tr(thing.about), GUN_TERMS * thing.is_gun
    return "\n".join(dict.fromkeys(filter(None, parts)))


def requirement(condition: Condition) -> str:
    """What a choice shows of one of its conditions, if anything."""
    if condition.negated or condition.subject in (Subject.FLAG, Subject.CREDITS):
        return ""
    return tr("Skill {least}+", least=condition.least) if condition.subject is Subject.SKILL else condition.name


def healing(sheet: Sheet) -> str:
    if sheet.health in (Health.UNHURT, Health.DEAD):
        return tr("Dead") if sheet.health else tr("Not a scratch")
    if not sheet.bleeding or sheet.bandaged:
        return (
            tr("{health}, bandaged: heals a level each quiet section", health=sheet.health)
            if sheet.bandaged
            else tr("{health}: heals a level each quiet section", health=sheet.health)
        )
    if Ability.SELF_REPAIR in sheet.abilities:
        return tr("{health}: heals every second quiet section", health=sheet.health)
    return tr("{health}: will not heal without treatment", health=sheet.health)


def name_of(world: World, who: int) -> str:
    """A fighter's name. Enemies of one name are lettered."""
    if who == HERO:
        return tr("You")
    name = world.get(who, Enemy).name
    alike = [each for each in world.get(HERO, Engagement).enemies if world.get(each, Enemy).name == name]
    return f"{name} {'ABCD'[alike.index(who)]}" if alike[1:] else name


def purpose(world: World, throw: Throw) -> str:
    who, is_you = name_of(world, throw.thrower()), throw.thrower() == HERO
    match throw:
        case Move():
            return tr("You roll for movement") if is_you else tr("{who} rolls for movement", who=who)
        case Aim():
            return tr("You take aim") if is_you else tr("{who} takes aim", who=who)
        case Attack(part=None):
            return (
                tr("You attack {target}", target=name_of(world, throw.target))
                if is_you
                else tr("{who} attacks you", who=who)
            )
        case Attack(part=part):
            target, where = name_of(world, throw.target), str(part).lower()
            return (
                tr("You shoot at {target}’s {where}", target=target, where=where)
                if is_you
                else tr("{who} shoots at your {where}", who=who, where=where)
            )
    return tr("You try your luck")


def working(throw: Throw, faces: tuple[int, ...]) -> str:
    """The sum behind a roll."""
    if isinstance(throw, Attack):
        total = sum(faces) + throw.bonus
        score = tr("LR") if throw.part else tr("Attack")
        sums = tr(
            "{faces} + {score} {bonus} = {total} against {against}",
            faces=sum(faces),
            score=score,
            bonus=throw.bonus,
            total=total,
            against=throw.against,
        )
        return (
            sums
            if throw.passes(faces) == (total >= throw.against)
            else tr("{sums}: the dice alone decide", sums=sums)
        )
    return "" if throw.passes(faces) is None else tr("{faces} against {need}", faces=sum(faces), need=throw.need)


def verdict(throw: Throw, faces: tuple[int, ...]) -> str:
    match throw:
        case Move():
            return tr("Moves {faces}", faces=faces[0])
        case Aim():
            return str(throw.shot(faces).part)
        case Attack():
            return tr("Hit") if throw.passes(faces) else tr("Miss")
    return tr("Pass") if throw.passes(faces) else tr("Fail")


def melee_words(attack: int, defence: int) -> str:
    return tr("Attack {attack} · Defence {defence}", attack=attack, defence=defence)
