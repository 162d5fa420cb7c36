"""The fighters' cards."""

from pygame import FRect

from game.engine.world import World
from game.rules.solo.book import Enemy
from game.rules.solo.combat.attacks import boxes_left, long_range, melee_scores
from game.rules.solo.combat.enemies import Intent, intent, threat
from game.rules.solo.constants import ROUNDS_UNHIT
from game.rules.solo.state import HERO, Engagement, Fighter
from game.rules.solo.terms import Combat
from game.ui.kit.wording import count, percent
from game.ui.modes.solo.words import name_of, stats, tip
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, DIM, INK, LINE, MUTED, RAISED, RED, SHOT, TEXT

INTENTS = {Intent.DRAW: "Will draw a weapon", Intent.RELOAD: "Will reload", Intent.FLEE: "Will run unless hit"}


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
        (f"Attack {card.attack}", f"Defence {card.defence}", *[f"LR {card.lr}"] * bool(card.lr), *arms, *armour)
    )


def before_the_fight(g: Gui, box: FRect, card: Enemy) -> None:
    g.panel(box, INK, RED, 8)
    g.text(card.name, (box.x + 16, box.y + 22), 21, SHOT, "head", fit=box.w - 240)
    _boxes(g, FRect(box.right - 12 - min(card.boxes * 32, 200), box.y + 12, 200, 20), card.boxes, card.boxes)
    g.text(summary(card), (box.x + 16, box.y + 50), 18, MUTED, fit=box.w - 32)


def _state(world: World, who: int) -> tuple[str, str]:
    """What it holds, and its scores."""
    fighter = world.get(who, Fighter)
    holds = fighter.weapon.name if fighter.weapon else "Unarmed"
    holds += f", {count(fighter.bullets, 'bullet')}" * fighter.holds_gun
    if world.get(HERO, Engagement).combat is Combat.MELEE:
        return holds, "Attack {} · Defence {}".format(*melee_scores(world, who))
    return holds, f"Movement {fighter.movement if fighter.die else '?'} · LR {long_range(world, who)}"


def enemy(g: Gui, box: FRect, world: World, who: int, foreseen: bool) -> None:
    """`foreseen` adds what it will do in the coming round."""
    left, x, width = boxes_left(world, who), box.x + 14, box.w - 28
    g.text(name_of(world, who), (x, box.y + 24), 22, SHOT if left else DIM, "head", fit=width)
    _boxes(g, FRect(x, box.y + 46, width, 20), world.get(who, Enemy).boxes, left)
    if not left:
        g.text("Down", (x, box.y + 86), 19, DIM)
        return
    for k, words in enumerate(_state(world, who)):
        g.text(words, (x, box.y + 86 + 24 * k), 19, MUTED, fit=width)
    if foreseen:
        roll = threat(world, who)
        plan = f"Hits you {percent(roll.chance)}" if roll else INTENTS[intent(world, who)]
        g.text("Crippled · " * (left == 1) + plan, (x, box.y + 138), 19, TEXT, "bold", fit=width)


def hero(g: Gui, box: FRect, world: World) -> None:
    at_range, fighter = world.get(HERO, Engagement).combat is Combat.GUN, world.get(HERO, Fighter)
    g.control("you", box, tip=tip("Movement" if at_range else "Melee rounds"))
    g.panel(box, RAISED, None, 6)
    g.text("YOU", (box.x + 14, box.centery), 20, CYAN, "head")
    restless = ["New movement die unless hit"] * (at_range and fighter.unhit == ROUNDS_UNHIT - 1)
    g.text(" · ".join((*_state(world, HERO), *restless)), (box.x + 72, box.centery), 20, TEXT, fit=box.w - 86)
