"""The fighters' cards. A score is always shown whole, as the dice will meet it, with the parts that make it up."""

import re
from dataclasses import replace

from pygame import FRect

from game.engine.world import World
from game.rules.solo.book import Enemy
from game.rules.solo.combat.attacks import Attack, boxes_left, melee_modifiers, range_modifiers, tactic
from game.rules.solo.combat.enemies import Intent, added_bullets, intent, threat
from game.rules.solo.constants import COVER_BONUS, ROUNDS_UNHIT
from game.rules.solo.state import HERO, Engagement, Fighter
from game.rules.solo.terms import Blow, Combat, Tactic
from game.translation import tr, tr_later, tr_plural
from game.ui.kit.wording import percent
from game.ui.modes.solo.words import name_of, score, stats, tip
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import BLAST, CYAN, DIM, INK, LINE, MUTED, RAISED, RED, SHOT, TEXT

INTENTS = {
    Intent.DRAW: tr_later("Will draw a weapon"),
    Intent.RELOAD: tr_later("Will reload"),
    Intent.FLEE: tr_later("Will run unless hit"),
    Intent.COVER: tr_later("In cover"),
    Intent.PREPARE: tr_later("Will prepare"),
}
LONG_INTENTS = {
    (Intent.COVER, Combat.GUN): tr_later("Will not fire: in cover (+{bonus})"),
    (Intent.PREPARE, Combat.MELEE): tr_later("Will not attack: winding up a heavy blow"),
    (Intent.PREPARE, Combat.GUN): tr_later("Will not fire: aiming at your head"),
}
TACTICS = {
    Tactic.ATTACK: tr_later("attacks"),
    Tactic.PREPARE: tr_later("prepares"),
    Tactic.HEAVY: tr_later("hits hard"),
    Tactic.GUARD: tr_later("guards"),
}
TALL = 160
WIDE = 300
"""The least width of a card that has room to explain its scores."""


def _boxes(g: Gui, box: FRect, boxes: int, left: int) -> None:
    step = min(box.w / boxes, 32)
    for k in range(boxes):
        cell = FRect(box.x + k * step, box.y, step - 4, box.h)
        g.panel(cell, RED if k < left else INK, RED if k < left else LINE, 3)
        if k >= left:
            g.icon("cross", cell.center, 12, DIM)


def _scores(world: World, who: int, *, is_brief: bool = False, added: int = 0) -> str:
    if world.get(HERO, Engagement).combat is Combat.GUN:
        added = added if who == HERO else added_bullets(world, who)
        return score(tr("LR"), range_modifiers(world, who, added), is_brief=is_brief)
    both = zip((tr("Attack"), tr("Defence")), melee_modifiers(world, who, Blow.NORMAL), strict=True)
    return " · ".join(score(name, modifiers, is_brief=is_brief) for name, modifiers in both)


def summary(world: World, card: Enemy, combat: Combat) -> str:
    """The enemy's weapon and scores, as they are when a fight of that kind begins."""
    weapon, staged = card.first_weapon(combat), world.fork()
    who = staged.spawn(replace(card, tactics=()), Fighter.holding(weapon))
    staged.put(HERO, Engagement(combat, (who,)))
    armour = ", ".join(f"{cover.part} +{cover.bonus}" for cover in card.covers if combat is Combat.GUN)
    covered = tr("Protected: {parts}", parts=armour) * bool(armour)
    return " · ".join(filter(None, (tr(weapon.name) if weapon else tr("Unarmed"), _scores(staged, who), covered)))


def habits(card: Enemy) -> str:
    steps = ", ".join(tr(TACTICS[each]) for each in card.tactics)
    return tr("Round by round: {steps}", steps=steps) if steps else ""


def details(world: World, who: int) -> str:
    card = world.get(who, Enemy)
    arms = (f"{tr(each.name)}: {stats(each, weighed=False)}" for each in (card.gun, card.weapon) if each)
    return "\n".join(filter(None, (name_of(world, who), _scores(world, who), *arms, habits(card))))


def brief(g: Gui, box: FRect, card: Enemy, left: int, lines: list[str]) -> None:
    """Draw the short card of before and after a fight."""
    g.panel(box, INK, RED if left else LINE, 8)
    g.text(card.name, (box.x + 16, box.y + 22), 21, SHOT if left else DIM, "head", fit=box.w - 240)
    _boxes(g, FRect(box.right - 12 - min(card.boxes * 32, 200), box.y + 12, 200, 20), card.boxes, left)
    for k, words in enumerate(lines):
        g.text(words, (box.x + 16, box.y + 49 + 23 * k), 18, MUTED, fit=box.w - 32)


def _holds(world: World, who: int) -> str:
    fighter = world.get(who, Fighter)
    holds = tr(fighter.weapon.name) if fighter.weapon else tr("Unarmed")
    holds += (", " + tr_plural("{count} bullet", "{count} bullets", fighter.bullets)) * fighter.holds_gun
    if world.get(HERO, Engagement).combat is Combat.MELEE:
        return holds
    return " · ".join((holds, tr("Movement {movement}", movement=fighter.movement if fighter.die else "?")))


def _plan(world: World, who: int, is_wide: bool) -> tuple[str, str]:
    """What the enemy will do this round, and its colour."""
    combat, plan, roll = world.get(HERO, Engagement).combat, tactic(world, who), threat(world, who)
    if roll is None:
        doing = intent(world, who)
        return tr(
            LONG_INTENTS.get((doing, combat), INTENTS[doing]) if is_wide else INTENTS[doing], bonus=COVER_BONUS
        ), CYAN
    chance = percent(roll.chance)
    if not is_wide:
        return tr("Hits you {chance}", chance=chance), BLAST if plan is Tactic.HEAVY else TEXT
    if plan is Tactic.HEAVY and isinstance(roll, Attack):
        if combat is Combat.GUN:
            return tr("Aimed shot: {chance} for {levels} damage", chance=chance, levels=roll.levels), BLAST
        return tr("Heavy blow: {chance} for {levels} damage", chance=chance, levels=roll.levels), BLAST
    if plan is Tactic.GUARD:
        return tr("Guarded: hits you {chance}", chance=chance), TEXT
    return tr("Hits you {chance}", chance=chance), TEXT


def _down(card: FRect, y: float) -> float:
    """The y of a line. They close up in a low card."""
    return card.y + y * card.h / TALL


def enemy(g: Gui, box: FRect, world: World, who: int, foreseen: bool) -> None:
    """Draw an enemy's card. `foreseen` adds what it will do in the coming round."""
    left, x, width = boxes_left(world, who), box.x + 14, box.w - 28
    g.text(name_of(world, who), (x, _down(box, 24)), 22, SHOT if left else DIM, "head", fit=width)
    _boxes(
        g, FRect(x, _down(box, 46), width / 2 if width >= WIDE else width, 20), world.get(who, Enemy).boxes, left
    )
    if not left:
        g.text(tr("Down"), (x, _down(box, 86)), 19, DIM)
        return
    if left == 1 and width >= WIDE:
        g.text(tr("CRIPPLED"), (x + width, _down(box, 24)), 16, MUTED, "head", "midright")
    if width >= WIDE and world.get(who, Enemy).tactics:
        step = tr(TACTICS[tactic(world, who, int(foreseen))])
        words = tr("Next round: {step}", step=step) if foreseen else tr("This round: {step}", step=step)
        g.text(words, (x + width, _down(box, 56)), 18, MUTED, anchor="midright", fit=width / 2)
    forms = (_scores(world, who), _scores(world, who, is_brief=True))
    scores = next(
        (each for each in forms if g.width(each, 19 if is_compact(g) else 15) <= width),
        re.sub(r" \(.*?\)", "", forms[0]),
    )
    for k, words in enumerate((_holds(world, who), scores)):
        g.text(words, (x, _down(box, 86 + 24 * k)), 19, MUTED, fit=width)
    if foreseen:
        plan, colour = _plan(world, who, width >= WIDE)
        g.text(plan, (x, _down(box, 138)), 21, colour, "bold", fit=width)


def hero(g: Gui, box: FRect, world: World, added: int) -> None:
    """Draw the hero's card. `added` are the bullets that the next shot is set to add."""
    at_range, fighter = world.get(HERO, Engagement).combat is Combat.GUN, world.get(HERO, Fighter)
    g.control("you", box, tip=tip("Movement" if at_range else "Melee rounds"))
    g.panel(box, RAISED, None, 6)
    g.text(tr("YOU"), (box.x + 14, box.centery), 20, CYAN, "head")
    restless = [tr("New movement die unless hit")] * (at_range and fighter.unhit == ROUNDS_UNHIT - 1)
    state, scores = " · ".join((_holds(world, HERO), *restless)), _scores(world, HERO, added=added)
    if is_compact(g):
        g.wrapped(f"{state} · {scores}", (box.x + 66, box.centery), box.w - 72, 20, most=4)
    elif g.width(whole := f"{state} · {scores}", 18) <= box.w - 86:
        g.text(whole, (box.x + 72, box.centery), 20, TEXT, fit=box.w - 86)
    else:
        for words, down in ((state, -10), (scores, 10)):
            g.text(words, (box.x + 72, box.centery + down), 17, TEXT, fit=box.w - 86)
