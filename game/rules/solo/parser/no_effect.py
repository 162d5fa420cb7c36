"""Warnings of whatever a book says that has no effect, or not the one that its place suggests."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.solo import book
from game.rules.solo.book import Act, Condition, End, Enemy, Fight, Subject
from game.rules.solo.parser.draft import Draft, Numbered, PartialSection
from game.rules.solo.parser.findings import quoted
from game.rules.solo.terms import Combat, Kind, Tactic, slug
from game.translation import tr

Warnings = Iterator[tuple[int, str]]


def warn_of_no_effect(draft: Draft, *, offers_side_jobs: bool) -> None:
    found = [*_flags(draft), *_items(draft), *_enemies(draft), *_pictures(draft.preface.lines)]
    for section in draft.sections.values():
        found += [*_order(section), *_idle_lines(section), *_idle_conditions(section), *_idle_way(section)]
        found += _spoils(section, draft.start, offers_side_jobs)
    for line, words in found:
        draft.findings.warn(line, words)


def _lines(draft: Draft) -> Numbered:
    return [line for section in draft.sections.values() for line in section.every_line]


def _conditions(section: PartialSection) -> list[tuple[int, tuple[Condition, ...]]]:
    return [
        *((number, line.conditions) for number, line in section.every_line),
        *((each.line, each.choice.conditions) for each in section.choices),
    ]


def _fights(draft: Draft) -> list[Fight]:
    return [section.way for section in draft.sections.values() if isinstance(section.way, Fight)]


def _is_at_range(fight: Fight) -> bool:
    return not fight.unarmed and fight.mode is not Combat.MELEE and all(enemy.gun for enemy in fight.enemies)


def _flags(draft: Draft) -> Warnings:
    tested = {name for name, _ in draft.flags_tested}
    for name, line in draft.flags_set.items():
        if name not in tested:
            yield line, tr("nothing asks about the flag {name}", name=quoted(name))
    for number, each in _lines(draft):
        if isinstance(each.effect, book.Flag) and each.effect.name not in draft.flags_set:
            yield number, tr("no @flag sets {name}, so there is nothing to clear", name=quoted(each.effect.name))


def _items(draft: Draft) -> Warnings:
    effects = [line.effect for _, line in _lines(draft)]
    sold = [thing for effect in effects if isinstance(effect, book.Shop) for thing in effect.stock]
    offered = {
        *(thing.slug for thing in sold),
        *(effect.thing.slug for effect in effects if isinstance(effect, book.Give)),
        *(thing.slug for fight in _fights(draft) for enemy in fight.enemies for thing in enemy.loot),
    }
    conditions = (each for section in draft.sections.values() for _, some in _conditions(section) for each in some)
    asked = {slug(each.name) for each in conditions if each.subject is Subject.ITEM}
    asked |= {effect.thing.slug for effect in effects if isinstance(effect, book.Take)}
    for name, line in draft.names.item_lines.items():
        thing = draft.names.things[name]
        # An ordinary item may come from an earlier book. A book's own special items never do.
        if name not in offered and (name not in asked or thing.kind is Kind.SPECIAL):
            yield line, tr("nothing gives, sells or leaves {name}", name=quoted(thing.name))
        elif thing.price and thing not in sold:
            yield line, tr("price= has no effect, since no @shop sells the item at it")
        if thing.kind is Kind.ARMOUR and not thing.defence and not thing.covers:
            yield line, tr("this armour protects nothing; give it defence=, body=, arms=, legs= or head=")


def _enemies(draft: Draft) -> Warnings:
    fights = _fights(draft)
    fought, shot = (
        {id(enemy) for each in some for enemy in each.enemies} for some in (fights, filter(_is_at_range, fights))
    )
    for card, line in draft.names.enemy_lines.items():
        enemy = draft.names.enemies[card]
        if enemy is None or id(enemy) not in fought:
            yield line, tr("no @fight has this enemy in it")
        elif id(enemy) not in shot and _has_range(enemy):
            yield line, tr("lr=, bullets=, aim= and armour such as B2 have no effect outside gun combat")
        elif enemy.tactics and set(enemy.tactics) == {Tactic.ATTACK}:
            yield line, tr("tactics=attack has no effect, since that is what an enemy does anyway")
    if (draft.extras.aim or draft.extras.cover) and not shot:
        yield draft.extras_line, tr("aim and cover have no effect, since no fight can be gun combat")
    if draft.extras.adrenaline and not fights:
        yield draft.extras_line, tr("adrenaline has no effect, since the book has no @fight")
    if draft.extras_line and draft.extras == book.Extras():
        yield draft.extras_line, tr("this @rules changes nothing; it takes aim, cover, adrenaline and healing=")


def _has_range(enemy: Enemy) -> bool:
    bare = set(enemy.covers) - {cover for piece in enemy.loot for cover in piece.covers}
    return bool(enemy.lr or enemy.bullets or bare or enemy.aim != Enemy.aim)


def _order(section: PartialSection) -> Warnings:
    """Lines that stand after the way on, but happen before it."""
    for number, line in section.lines:
        if isinstance(line.effect, book.Place | book.Shop):
            continue
        if section.choices and number > section.choices[0].line and not isinstance(line.effect, book.Prose):
            yield number, tr("this happens whichever choice is taken; indent it to give it to the choice above")
        if section.way and number > section.way_line and not isinstance(section.way, End):
            yield number, tr("this comes before the dice; for what follows them, use the section that they lead to")


def _pictures(lines: Numbered) -> Warnings:
    places = [(number, line) for number, line in lines if isinstance(line.effect, book.Place)]
    last = max((number for number, line in places if not line.conditions), default=0)
    for number, _ in places:
        if number < last:
            yield number, tr("this picture is never seen, since a later one in the section takes its place")


def _idle_lines(section: PartialSection) -> Warnings:
    yield from _pictures(section.lines)
    is_lost = isinstance(section.way, End) and not section.way.won
    for number, line in section.every_line:
        effect = line.effect
        if effect == book.Pay():
            yield number, tr("adding 0 has no effect")
        elif isinstance(section.way, End) and isinstance(effect, book.Shop | book.Heal):
            yield number, tr("@shop and @heal have no effect in an ending")
        elif is_lost and isinstance(effect, book.Give | book.Take | book.Pay):
            yield number, tr("this has no effect, since a lost book gives back the sheet that it began with")


def _idle_conditions(section: PartialSection) -> Warnings:
    for number, conditions in _conditions(section):
        if any(replace(each, negated=not each.negated) in conditions for each in conditions):
            yield number, tr("these conditions can never all hold")
        if any(not each.name and not each.least for each in conditions):
            yield number, tr("every hero has 0 or more, so this condition decides nothing")


def _idle_way(section: PartialSection) -> Warnings:
    way = section.way
    if isinstance(way, book.Test) and way.number == 2:
        yield section.way_line, tr("two dice always reach 2, so lose= has no effect")
    elif isinstance(way, book.Test) and way.win == way.lose:
        yield section.way_line, tr("win= and lose= are the same section, so the roll has no effect")


def _spoils(section: PartialSection, start: int, offers_side_jobs: bool) -> Warnings:
    """Paydata, Noise and pitches, which only a campaign reads."""
    way, act = section.way, section.act or Act(0)
    lines = [number for number, line in section.every_line if isinstance(line.effect, book.Spoils)]
    lines += [section.way_line] * (isinstance(way, End) and bool(way.paydata or way.noisy))
    lines += [section.act_line] * bool(act.paydata or act.noisy or act.pitch)
    if not offers_side_jobs:
        words = tr("paydata, noise and pitch= have no effect, since this book's acts are not side jobs")
        yield from ((line, words) for line in lines)
        return
    if isinstance(way, End) and way.paydata and not way.won:
        yield section.way_line, tr("paydata= has no effect in an ending that is lost")
    if section.heading.number == start and (act.paydata or act.noisy):
        yield section.act_line, tr("paydata= and noise have no effect here, since no act comes before this one")
