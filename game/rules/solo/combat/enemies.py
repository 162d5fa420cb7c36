"""What an enemy does with its round. It has no choices: the rules and its card decide."""

from enum import Enum

from game.engine.machine import Frames, Match
from game.engine.world import World, amend
from game.rules.solo.book import Enemy, Fight
from game.rules.solo.combat.attacks import Aim, Attack, blow_at, boxes_left, shot_at, standing, tactic
from game.rules.solo.events import Bolted, Drew, Prepared, Reloaded, TookCover
from game.rules.solo.state import HERO, Engagement, Fighter, section_of
from game.rules.solo.terms import Blow, Combat, Part, Tactic


class Intent(Enum):
    ATTACK = "attack"
    DRAW = "draw"
    RELOAD = "reload"
    FLEE = "flee"
    PREPARE = "prepare"
    COVER = "cover"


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
    at_range, plan = world.get(HERO, Engagement).combat is Combat.GUN, tactic(world, enemy)
    if at_range and not fighter.bullets:
        return Intent.RELOAD
    if not at_range and fighter.weapon is None and world.get(enemy, Enemy).weapon:
        return Intent.DRAW
    if plan is Tactic.PREPARE:
        return Intent.PREPARE
    return Intent.COVER if at_range and plan is Tactic.GUARD else Intent.ATTACK


def added_bullets(world: World, enemy: int) -> int:
    return max(min(world.get(enemy, Enemy).bullets, world.get(enemy, Fighter).bullets - 1), 0)


def threat(world: World, enemy: int, heros: Blow = Blow.NORMAL) -> Attack | Aim | None:
    """The roll that it will make at the hero this round, if it makes one."""
    if intent(world, enemy) is not Intent.ATTACK:
        return None
    if world.get(HERO, Engagement).combat is Combat.MELEE:
        return blow_at(world, enemy, HERO, heros)
    if tactic(world, enemy) is Tactic.HEAVY:
        return shot_at(world, enemy, HERO, Part.HEAD, added_bullets(world, enemy))
    aim = world.get(enemy, Enemy).aim
    shots = {part: shot_at(world, enemy, HERO, part, added_bullets(world, enemy)) for part in set(aim)}
    return Aim(tuple(shots[part] for part in aim))


def take_turn(match: Match, enemy: int, heros: Blow) -> Frames:
    world = match.world
    card, fighter, roll = world.get(enemy, Enemy), world.get(enemy, Fighter), threat(world, enemy, heros)
    match intent(world, enemy):
        case Intent.FLEE:
            match.emit(Bolted(enemy))
        case Intent.PREPARE:
            match.emit(Prepared(enemy))
        case Intent.COVER:
            match.emit(TookCover(enemy))
        case Intent.RELOAD if card.gun:
            amend(world, enemy, Fighter, bullets=card.gun.ammo)
            match.emit(Reloaded(enemy))
        case Intent.DRAW if card.weapon:
            amend(world, enemy, Fighter, weapon=card.weapon)
            match.emit(Drew(enemy, card.weapon))
        case Intent.ATTACK if fighter.holds_gun:
            spent = 1 + added_bullets(world, enemy) * (world.get(HERO, Engagement).combat is Combat.GUN)
            amend(world, enemy, Fighter, bullets=fighter.bullets - spent)
    return [roll] if roll else []
