"""The expert's fighting: this round's exact rolls, and the table's worth for whatever follows them."""

import itertools
import math
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from game.engine.machine import Command, Match
from game.engine.world import World
from game.rules.solo.book import Enemy
from game.rules.solo.bots.fight_table import FightTable, Stakes, damage_matrix
from game.rules.solo.combat.actions import Action, Interrogate
from game.rules.solo.combat.attacks import standing
from game.rules.solo.combat.fight import Arming, Engage, Round
from game.rules.solo.hero.gear import GRENADE, INJECTION
from game.rules.solo.state import HERO, Engagement, Fighter, extras_of, sheet_of
from game.rules.solo.terms import Combat

KEPT_BYTES = 80_000_000
"""Only a simulation fills this. One run through a book needs a few megabytes."""


def _situation(world: World, stakes: Stakes) -> object:
    """All that a table depends on."""
    sheet, hero = sheet_of(world), world.get(HERO, Fighter)
    cards = tuple(world.get(enemy, Enemy) for enemy in standing(world))
    both = cards, hero.weapon, sheet.find(INJECTION.slug) is None, stakes, extras_of(world)
    if world.get(HERO, Engagement).combat is Combat.MELEE:
        return *both, sheet.attack, sheet.total_defence, sheet.best_blade
    limbs = hero.leg_hits, hero.arm_hits
    return *both, frozenset(sheet.covers), limbs, sheet.find(GRENADE.slug) is None


@cached(LRUCache(KEPT_BYTES, lambda table: min(table.worth.nbytes + 20_000, KEPT_BYTES)), _situation, lock=Lock())
def _table(world: World, stakes: Stakes) -> FightTable:
    return FightTable(world, stakes)


def _position(table: FightTable, world: World) -> tuple[int, int, int]:
    turn = (world.get(HERO, Engagement).round - 1) % table.cycle
    return turn, table.foes[table.foes_of(world)], table.hands[table.hand_of(world)]


def action_values(world: World, stakes: Stakes) -> dict[Action, float]:
    """What each legal action is worth this round."""
    table, health, enemies = _table(world, stakes), sheet_of(world).health, standing(world)
    turn, _, held = _position(table, world)
    foes, hand, later = table.foes_of(world), table.hand_of(world), table.worth[(turn + 1) % table.cycle]
    values: dict[Action, float] = {}
    for action in Round().candidates(world):
        assert isinstance(action, Action)
        hands = [table.hand_after(hand, action, is_hit) for is_hit in (False, True)]
        if isinstance(action, Interrogate):
            values[action] = float(table.interrogated[held, health])
        elif None not in hands:
            attacks, worth = action.attacks(world), np.zeros(later.shape[1:])
            for way in itertools.product((False, True), repeat=len(attacks)):
                rolls = list(zip(attacks, way, strict=True))
                share = math.prod(float(roll.chance if lands else 1 - roll.chance) for roll, lands in rolls)
                hits = [(enemies.index(roll.target), roll.levels, roll.part) for roll, lands in rolls if lands]
                worth += share * later[table.after(foes, action, hits)]
            unhit, hit = (worth[[each]] for each in hands if each is not None)
            damage = damage_matrix([action.threats(world)])
            values[action] = float(table.backed_up(action, unhit, hit, damage, np.array([held]))[0, health])
    return values


def best_weapon(match: Match, stakes: Stakes) -> Command:
    """The better of the best blade and the best gun, where the fight allows both."""
    world, sheet = match.world, sheet_of(match.world)
    legal = Arming().legal_ways(world)
    best = dict.fromkeys(Engage(each.slug if each else None) for each in (sheet.best_blade, sheet.best_gun))

    def worth(engage: Command) -> float:
        Arming().go(fork := match.fork(), engage)
        table = _table(fork.world, stakes)
        return float(table.worth[(*_position(table, fork.world), sheet_of(world).health)])

    offers = [each for each in best if each in legal] or legal
    return max(offers, key=worth) if offers[1:] else offers[0]
