"""How the solo run's numbers and things are put into words."""

import re
from fractions import Fraction

from game.content.rulebook import summary, tooltip
from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.solo.book import BOLD, ITALIC, Act, Condition, Enemy, Section, Subject
from game.rules.solo.combat.attacks import Aim, Attack, Modifiers, Move, total
from game.rules.solo.hero.gear import Thing
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.rolls import Throw
from game.rules.solo.state import HERO, Engagement
from game.rules.solo.terms import Health, Kind, Source
from game.translation import tr, tr_as, tr_plural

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
    text = re.sub('(\u201e[^"]*)"', "\\1\u201c", text)
    text = re.sub(f"""(?<![^\\s(\\["])([{ITALIC}{BOLD}]*)'""", "\\1\u2018", text).replace("'", "\u2019")
    return re.sub(f'(?<![^\\s(\\[])([{ITALIC}{BOLD}]*)"', "\\1\u201c", text).replace('"', "\u201d")


def title_of(section: Section) -> str:
    """A section's name in a list: its number if it has one, and its title."""
    if section.name:
        return section.title or section.name
    return f"{section.number}. {section.title}" if section.title else tr("Section {number}", number=section.number)


def act_title(act: Act) -> str:
    return ": ".join(filter(None, (tr("Act {number}", number=act.number), act.title)))


def _sum_of(modifiers: Modifiers) -> str:
    terms = (f"{'+' if each.amount > 0 else '−'} {each.source} {abs(each.amount)}" for each in modifiers)
    return " ".join(terms).removeprefix("+ ")


def score(name: str, modifiers: Modifiers, *, is_brief: bool = False) -> str:
    """A score, and what it is made of if that is more than one thing. In brief, only what a round has changed."""
    if is_brief:
        changes = [each for each in modifiers if each.source not in (Source.OWN, Source.WEAPON)]
        words = ", ".join(f"{each.source} {each.amount:+}".replace("-", "−") for each in changes)
    else:
        words = _sum_of(modifiers) * (len(modifiers) > 1)
    return f"{name} {total(modifiers)}" + f" ({words})" * bool(words)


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
    return tr("Skill {least}+", least=condition.least) if condition.subject is Subject.SKILL else tr(condition.name)


def healing(sheet: Sheet, pace: int) -> str:
    if sheet.health in (Health.UNHURT, Health.DEAD):
        return tr("Dead") if sheet.health else tr("Not a scratch")
    if (needed := sheet.rest_needed(pace)) is None:
        return tr("{health}: will not heal without treatment", health=sheet.health)
    health = tr("{health}, bandaged", health=sheet.health) if sheet.bandaged else sheet.health
    return tr_plural(
        "{health}: heals a level in {count} quiet section",
        "{health}: heals a level in {count} quiet sections",
        needed,
        health=health,
    )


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
            return tr("{who} picks a target", who=who)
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


def rolled(throw: Throw, faces: tuple[int, ...]) -> str:
    """The dice beside the same target that was shown before they were thrown."""
    return "" if throw.passes(faces) is None else tr("{dice}, {needs}", dice=sum(faces), needs=needs(throw))


def working(attack: Attack) -> str:
    """Where the number that an attack needs comes from."""
    if attack.part:
        against = _sum_of(attack.against_from) or str(attack.against)
        sums = tr("{against} − LR {bonus}", against=against, bonus=attack.bonus)
    else:
        sums = tr("Defence {against} − Attack {bonus}", against=attack.against, bonus=attack.bonus)
    gap = attack.against - attack.bonus
    sums = f"{sums} = {gap}".replace("= -", "= −")
    if not attack.naturals or attack.need == gap:
        return sums
    return (
        tr("{sums}, but a 12 always hits", sums=sums)
        if gap > 12
        else tr("{sums}, but a 2 or 3 always misses", sums=sums)
    )


def verdict(throw: Throw, faces: tuple[int, ...]) -> str:
    match throw:
        case Move():
            return tr("Moves {faces}", faces=faces[0])
        case Aim():
            return str(throw.shot(faces).part)
        case Attack():
            return tr("Hit") if throw.passes(faces) else tr_as("of an attack", "Miss")
    return tr("Pass") if throw.passes(faces) else tr("Fail")


def melee_words(attack: int, defence: int) -> str:
    return tr("Attack {attack} · Defence {defence}", attack=attack, defence=defence)
