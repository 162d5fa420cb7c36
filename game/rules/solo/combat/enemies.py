"""What an enemy does with its round. It has no choices: the rules and its card decide."""

import math
from enum import Enum
from fractions import Fraction

from game.engine.machine import Frames, Match
from game.engine.world import World
from game.rules.solo.book import Enemy, Fight
from game.rules.solo.combat.attacks import Aim, Attack, blow_at, boxes_left, shot_at, standing
from game.rules.solo.events import Bolted, Drew, Reloaded
from game.rules.solo.state import HERO, Engagement, Fighter, amend, section_of
from game.rules.solo.terms import Blow, Combat


class Intent(Enum):
    ATTACK = "attack"
    DRAW = "draw"
    RELOAD = "reload"
    FLEE = "flee"


def fight_of(world: World) -> Fight:
    way = section_of(world).way
    assert isinstance(way, Fight)
    return way


def cornered(world: World) -> int | None:
    """The last enemy standing, if it is Crippled."""
    left = standing(world)
    return left[0] if len(left) == 1 and boxes_left(world, left[0]) == 1 else None


def intent(world: World, enemy: int) -> Intent:
    fighter = world.get(enemy, Fighter)
    if fight_of(world).flees is not None and cornered(world) == enemy:
        return Intent.FLEE
    if world.get(HERO, Engagement).combat is Combat.GUN:
        return Intent.ATTACK if fighter.bullets else Intent.RELOAD
    return Intent.DRAW if fighter.weapon is None and world.get(enemy, Enemy).weapon else Intent.ATTACK


def _added(world: World, enemy: int) -> int:
    return min(world.get(enemy, Enemy).bullets, world.get(enemy, Fighter).bullets - 1)


def threat(world: World, enemy: int, heros: Blow = Blow.NORMAL) -> Attack | Aim | None:
    """The roll that it will make at the hero this round, if it makes one."""
    if intent(world, enemy) is not Intent.ATTACK:
        return None
    if world.get(HERO, Engagement).combat is Combat.MELEE:
        return blow_at(world, enemy, HERO, heros)
    return Aim(
        tuple(shot_at(world, enemy, HERO, part, _added(world, enemy)) for part in world.get(enemy, Enemy).aim)
    )


def take_turn(match: Match, enemy: int, heros: Blow) -> Frames:
    world = match.world
    card, fighter, roll = world.get(enemy, Enemy), world.get(enemy, Fighter), threat(world, enemy, heros)
    match intent(world, enemy):
        case Intent.FLEE:
            match.emit(Bolted(enemy))
        case Intent.RELOAD if card.gun:
            amend(world, enemy, Fighter, bullets=card.gun.ammo)
            match.emit(Reloaded(enemy))
        case Intent.DRAW if card.weapon:
            amend(world, enemy, Fighter, weapon=card.weapon)
            match.emit(Drew(enemy, card.weapon))
        case Intent.ATTACK if fighter.holds_gun:
            spent = 1 + (_added(world, enemy) if isinstance(roll, Aim) else 0)
            amend(world, enemy, Fighter, bullets=fighter.bullets - spent)
    return [roll] if roll else []


def risk(world: World, heros: Blow = Blow.NORMAL) -> Fraction:
    """The chance that the hero is hit at least once this round."""
    rolls = (threat(world, enemy, heros) for enemy in standing(world))
    return 1 - math.prod((1 - roll.chance for roll in rolls if roll), start=Fraction(1))
