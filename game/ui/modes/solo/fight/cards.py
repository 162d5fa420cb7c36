"""The fighters' cards."""

from pygame import FRect

from game.engine.world import World
from game.rules.solo.book import Enemy
from game.rules.solo.combat.attacks import boxes_left, long_range, melee_scores
from game.rules.solo.combat.enemies import Intent, intent, threat
from game.rules.solo.constants import ROUNDS_UNHIT
from game.rules.solo.state import HERO, Engagement, Fighter
from game.rules.solo.terms import Combat
from game.translation import tr, tr_plural
from game.ui.kit.wording import percent
from game.ui.modes.solo.words import melee_words, name_of, stats, tip
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, INK, LINE, MUTED, RAISED, RED, SHOT, TEXT

INTENTS = {
    Intent.DRAW: tr("Will draw a weapon"),
    Intent.RELOAD: tr("Will reload"),
    Intent.FLEE: tr("Will run unless hit"),
}


def _boxes(g: Gui, box: FRect, boxes: int, left: int) -> None:
    step = min(box.w / boxes, 32)
    for k in range(boxes):
        cell = FRect(box.x + k * step, box.y, step - 4, box.h)
        g.panel(cell, RED if k < left else INK, RED if k < left else LINE, 3)
        if k >= left:
            g.icon("cross", cell.center, 12, DIM)


def summary(card: Enemy) -> str:
    arms = (f"{each.name} ({stats(each, weighed=False)})" for each in (card.gun, card.weapon) if each)
    armour = (f"{cover.part} +{cover.bonus}" for cover in card.covers)
    return " · ".join(
        (
            tr("Attack {attack}", attack=card.attack),
            tr("Defence {defence}", defence=card.defence),
            *[tr("LR {lr}", lr=card.lr)] * bool(card.lr),
            *arms,
            *armour,
        )
    )


def before_the_fight(g: Gui, box: FRect, card: Enemy) -> None:
    g.panel(box, INK, RED, 8)
    g.text(card.name, (box.x + 16, box.y + 22), 21, SHOT, "head", fit=box.w - 240)
    _boxes(g, FRect(box.right - 12 - min(card.boxes * 32, 200), box.y + 12, 200, 20), card.boxes, card.boxes)
    g.text(summary(card), (box.x + 16, box.y + 50), 18, MUTED, fit=box.w - 32)


def _state(world: World, who: int) -> tuple[str, str]:
    """What it holds, and its scores."""
    fighter = world.get(who, Fighter)
    holds = tr(fighter.weapon.name) if fighter.weapon else tr("Unarmed")
    holds += (", " + tr_plural("{count} bullet", "{count} bullets", fighter.bullets)) * fighter.holds_gun
    if world.get(HERO, Engagement).combat is Combat.MELEE:
        return holds, melee_words(*melee_scores(world, who))
    return holds, tr(
        "Movement {movement} · LR {long_range}",
        movement=fighter.movement if fighter.die else "?",
        long_range=long_range(world, who),
    )


def enemy(g: Gui, box: FRect, world: World, who: int, foreseen: bool) -> None:
    """Draw an enemy's card. `foreseen` adds what it will do in the coming round."""
    left, x, width = boxes_left(world, who), box.x + 14, box.w - 28
    g.text(name_of(world, who), (x, box.y + 24), 22, SHOT if left else DIM, "head", fit=width)
    _boxes(g, FRect(x, box.y + 46, width, 20), world.get(who, Enemy).boxes, left)
    if not left:
        g.text(tr("Down"), (x, box.y + 86), 19, DIM)
        return
    for k, words in enumerate(_state(world, who)):
        g.text(words, (x, box.y + 86 + 24 * k), 19, MUTED, fit=width)
    if foreseen:
        roll = threat(world, who)
        plan = tr("Hits you {chance}", chance=percent(roll.chance)) if roll else INTENTS[intent(world, who)]
        g.text((tr("Crippled") + " · ") * (left == 1) + plan, (x, box.y + 138), 19, TEXT, "bold", fit=width)


def hero(g: Gui, box: FRect, world: World) -> None:
    at_range, fighter = world.get(HERO, Engagement).combat is Combat.GUN, world.get(HERO, Fighter)
    g.control("you", box, tip=tip("Movement" if at_range else "Melee rounds"))
    g.panel(box, RAISED, None, 6)
    g.text(tr("YOU"), (box.x + 14, box.centery), 20, CYAN, "head")
    restless = [tr("New movement die unless hit")] * (at_range and fighter.unhit == ROUNDS_UNHIT - 1)
    g.text(" · ".join((*_state(world, HERO), *restless)), (box.x + 72, box.centery), 20, TEXT, fit=box.w - 86)
