"""What a shot or a point of heat is worth. The chances and amounts come from the rules' own functions."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from game.rules.war.ai.board_arrays import BEARINGS, Mask, Worths
from game.rules.war.ai.weights import BotWeights
from game.rules.war.constants import AIM_AP, AP, CRITICAL_HEAT, MOST_HEAT, WARNING_HEAT, WEAPON_PROFILES
from game.rules.war.orders.combat import chance_to_hit, counter_weapon, damage, modifiers, volley_ap
from game.rules.war.prompts import selections
from game.rules.war.terms import Weapon
from game.rules.war.units.heat import heat_of
from game.rules.war.units.stats import Piece, Stats

Weapons = tuple[Weapon, ...]
REMEMBERED = 60_000


class Mark(NamedTuple):
    """All that matters of a target."""

    stats: Stats
    hp: int
    covered: bool
    prize: int = 0
    """What its loss is worth beyond its LC."""


class Shooter(NamedTuple):
    """All that matters of an attacker."""

    stats: Stats
    weapons: Weapons
    heat: int
    heated: bool


class Volley(NamedTuple):
    weapons: Weapons
    ap: int
    heat_cost: float
    bears: Mask
    """For each bearing."""


def shooter_of(unit: Piece) -> Shooter:
    weapons = tuple(weapon for weapon in unit.stats.working if weapon not in unit.turn.fired)
    return Shooter(unit.stats, weapons, unit.condition.heat, unit.turn.heated)


@cache
def hit_chance(attacker: Stats, weapon: Weapon, target: Stats, covered: bool, aimed: bool = False) -> float:
    bonus = sum(each.by for each in modifiers(attacker, weapon, covered, aimed))
    return float(chance_to_hit(bonus, target.evasion))


def harm(weights: BotWeights, stats: Stats, hp: int, amount: int) -> float:
    """What damage to a unit is worth. Damage counts for more on a unit that is nearer to falling."""
    share, finishing = min(amount, hp) / stats.hp, weights.finishing
    return stats.lc * ((1 - finishing) * share + finishing * min(amount / hp, 1) * (1 if amount >= hp else 0.6))


@lru_cache(maxsize=REMEMBERED)
def shots(weights: BotWeights, attacker: Stats, weapons: Weapons, mark: Mark, aimed: bool = False) -> float:
    """The expected worth of firing them all, less that of any counterattack."""
    totals, risk = {0: 1.0}, 0.0
    for weapon in weapons:
        chance = hit_chance(attacker, weapon, mark.stats, mark.covered, aimed)
        after = defaultdict[int, float](float)
        for total, share in totals.items():
            after[total + damage(weapon, mark.stats)] += share * chance
            after[total] += share * (1 - chance)
        totals = after
        if WEAPON_PROFILES[weapon].melee and weights.is_thorough and (riposte := counter_weapon(mark.stats)):
            hurt = harm(weights, attacker, attacker.hp, damage(riposte, attacker))
            risk += (1 - chance) * hit_chance(mark.stats, riposte, attacker, False) * hurt
    expected = sum(share * harm(weights, mark.stats, mark.hp, total) for total, share in totals.items())
    return expected * (1 + mark.prize / mark.stats.lc) - risk


def heat_cost(weights: BotWeights, stats: Stats, heat: int) -> float:
    """The cost of ending a turn at that heat: its hazard, and the shots that it will take from the next turn."""
    if not weights.is_thorough:
        return 0
    hazard = 1 if heat >= MOST_HEAT else 0.2 if heat >= CRITICAL_HEAT else 0.025 if heat >= WARNING_HEAT else 0
    return stats.lc * hazard + 3.5 * max(heat - stats.cooling, 0)


def added_heat_cost(weights: BotWeights, shooter: Shooter, costs: list[int]) -> float | None:
    """The cost of the heat from these uses, or None if they would take it past the bot's limit."""
    stats, heat = shooter.stats, shooter.heat
    after = heat + heat_of(stats, costs, shooter.heated)
    if after > max(weights.most_heat, heat):
        return None
    return heat_cost(weights, stats, after) - heat_cost(weights, stats, heat)


@cache
def bears(weapons: Weapons) -> Mask:
    arms = [WEAPON_PROFILES[weapon] for weapon in weapons]
    return np.array([all(arm.bears(tiles, seen) for arm in arms) for tiles, seen in BEARINGS])


@cache
def volleys(weights: BotWeights, shooter: Shooter) -> list[Volley]:
    found = []
    for weapons in selections(shooter.weapons):
        cost = added_heat_cost(weights, shooter, [WEAPON_PROFILES[weapon].heat for weapon in weapons])
        if cost is not None:
            found.append(Volley(weapons, volley_ap(weapons), cost, bears(weapons)))
    return found


def aim_gain(weights: BotWeights, attacker: Stats, weapons: Weapons, mark: Mark) -> float:
    return shots(weights, attacker, weapons, mark, True) - shots(weights, attacker, weapons, mark)


@lru_cache(maxsize=REMEMBERED // 3)
def firepower(weights: BotWeights, shooter: Shooter, mark: Mark) -> Worths:
    """The best attack on the mark: a row for each number of AP, and a column for each bearing."""
    table = np.zeros((AP + 1, len(BEARINGS)))
    for volley in volleys(weights, shooter):
        np.maximum(table, _volley(weights, shooter.stats, volley.weapons, mark) - volley.heat_cost, out=table)
    return table


@lru_cache(maxsize=REMEMBERED // 3)
def _volley(weights: BotWeights, attacker: Stats, weapons: Weapons, mark: Mark) -> Worths:
    """The worth of firing one set of weapons, before their heat."""
    table, ap, worth = (
        np.zeros((AP + 1, len(BEARINGS))),
        volley_ap(weapons),
        shots(weights, attacker, weapons, mark),
    )
    table[ap:] = worth * bears(weapons)
    table[ap + AIM_AP :] += max(aim_gain(weights, attacker, weapons, mark), weights.overwatch) * bears(weapons)
    return table


@cache
def _likelihood(weapon: Weapon, speed: int) -> Worths:
    """How likely a weapon is to be brought to bear within a turn."""
    arm = WEAPON_PROFILES[weapon]
    moving = [(0.75 if seen else 0.45) * (tiles <= arm.range + speed) for tiles, seen in BEARINGS]
    return np.asarray(np.maximum(bears((weapon,)), np.array(moving)))


@lru_cache(maxsize=REMEMBERED // 3)
def enemy_threat(weights: BotWeights, enemy: Stats, victim: Stats, hp: int) -> Worths:
    """What the enemy could do in its next turn, for each bearing in the open and then for each in cover."""
    table = np.zeros((2, len(BEARINGS)))
    for weapon, covered in product(enemy.working, (False, True)):
        worth = shots(weights, enemy, (weapon,), Mark(victim, hp, covered))
        table[int(covered)] += max(worth, 0) * _likelihood(weapon, enemy.speed)
    return table.ravel()
