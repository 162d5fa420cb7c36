"""A unit's next order in the Unit Action phase (W36, W37). Nothing is remembered: each order is planned afresh."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.world import World
from game.rules.war.ai.board_arrays import BoardArrays, Worths
from game.rules.war.ai.shot_values import Shooter, Volley, added_heat_cost, aim_gain, heat_cost, shots, volleys
from game.rules.war.ai.tile_values import TileValues
from game.rules.war.ai.weights import BotWeights
from game.rules.war.board.hexes import Hex
from game.rules.war.constants import (
    AIM_AP,
    GAIT_AP,
    GAIT_HEAT,
    JUMP_TILES,
    OVERWATCH_AP,
    REPAIR_HP,
    VENT_AP,
    WEAPON_PROFILES,
)
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.base import Order
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.movement import Advance, Jump, Move, Travel, reach
from game.rules.war.orders.overwatch import Overwatch
from game.rules.war.terms import Gait, Tag
from game.rules.war.units.heat import heat_of
from game.rules.war.units.stats import Piece, occupants, pieces

Route = tuple[type[Travel], ...]
ROUTES: tuple[Route, ...] = ((Move,), (Advance,), (Move, Advance), (Jump,), (Jump, Move))
INERTIA = 0.5
"""A move has to gain this much for each AP."""
OUT = -1e9


class Shot(NamedTuple):
    worth: float
    target: Piece
    volley: Volley


class Plan(NamedTuple):
    first_leg: Order
    end: Hex
    ap_to_fire_first: int


def next_order(world: World, weights: BotWeights, side: int) -> Order | None:
    """The next order, or None once every unit has acted.

    One finishes before the next starts, and long guns go first.
    """
    ready = [each for each in pieces(world, side) if each.ap]
    if not ready:
        return None
    unit = max(ready, key=lambda each: (each.turn.spent, WEAPON_PROFILES[each.stats.weapons[0]].range))
    if weights.is_novice and unit.turn.spent:
        return StandDown(unit.id)
    tile_values = TileValues(world, weights, unit)
    if unit.ap >= VENT_AP and unit.condition.heat >= weights.vents_from and not tile_values.is_last_turn:
        return (unit.ap > VENT_AP and _manoeuvre(tile_values, venting=True)) or Vent(unit.id)
    return _manoeuvre(tile_values) or _attack(tile_values, unit.ap) or _spare(tile_values)


def destination(world: World, weights: BotWeights, unit: Piece) -> Hex:
    """Where the unit would end its turn, if it were the next to act."""
    plan = _best_plan(TileValues(world, weights, unit), venting=False)
    return plan.end if plan else unit.tile


@lru_cache(maxsize=20_000)
def _route_ends(arrays: BoardArrays, side: int, start: Hex, speed: int, route: tuple[Gait, ...]) -> Worths:
    """The worth of each tile at the end of a route; `OUT` where it cannot lead.

    Enemies in the way are only found when its first leg is laid.
    """
    if Gait.JUMP in route:
        return np.where(arrays.ranges(start) <= JUMP_TILES + speed * (Gait.MOVE in route), 0, OUT)
    ahead = arrays.ahead[side]
    extra = ahead < ahead[arrays.index[start]] if Gait.ADVANCE in route else 0
    return np.where(arrays.walks(start) <= speed * len(route) + extra, 0, OUT)


def _routes(tile_values: TileValues, ap: int) -> list[tuple[Route, int, float]]:
    """Those that it can pay for, each with its AP and the cost of its heat."""
    unit = tile_values.unit
    legs = (Move, Advance, Jump) if Tag.JUMP in unit.stats.tags else (Move, Advance)
    able = frozenset(leg for leg in legs if not leg(unit.id, unit.tile).general_refusal(tile_values.world, unit))
    return _priced(tile_values.weights, tile_values.shooter, able, ap)


@cache
def _priced(
    weights: BotWeights, shooter: Shooter, able: frozenset[type[Travel]], ap: int
) -> list[tuple[Route, int, float]]:
    found = []
    for route in (route for route in ROUTES if len(route) == 1 or not weights.is_novice):
        if able.issuperset(route) and (cost := sum(GAIT_AP[leg.gait] for leg in route)) <= ap:
            heat = added_heat_cost(weights, shooter, [GAIT_HEAT[leg.gait] for leg in route])
            if heat is not None:
                found.append((route, cost, heat))
    return found


def _manoeuvre(tile_values: TileValues, *, venting: bool = False) -> Order | None:
    """The first order of the best plan that has a move in it, unless it is better to stay."""
    plan = _best_plan(tile_values, venting=venting)
    return (_attack(tile_values, plan.ap_to_fire_first) or plan.first_leg) if plan else None


def _best_plan(tile_values: TileValues, *, venting: bool) -> Plan | None:
    unit, arrays, here = tile_values.unit, tile_values.arrays, tile_values.here
    ap = unit.ap - VENT_AP * venting
    if not (routes := _routes(tile_values, ap)):
        return None
    attacks, standing = tile_values.attacks(), tile_values.standing()
    if venting:
        attacks[:] = 0
    staying, arriving = standing[here] + attacks[ap, here], standing - tile_values.watched()
    arriving[[arrays.index[tile] for tile in occupants(tile_values.world)]] = OUT
    scores = attacks[[ap - cost for _, cost, _ in routes]]
    if tile_values.weights.is_thorough:
        scores = np.maximum(scores, scores[:, here, None])
    scores = scores * (not tile_values.weights.is_novice) + arriving
    for row, (route, cost, heat) in zip(scores, routes, strict=True):
        gaits = tuple([leg.gait for leg in route])
        row += _route_ends(arrays, unit.side, unit.tile, unit.stats.speed, gaits) - (heat + INERTIA * cost)
    while scores.flat[top := int(scores.argmax())] > staying:
        best, there = divmod(top, len(arrays.tiles))
        route, cost, _ = routes[best]
        if order := _first_leg(tile_values, route, there):
            fire_first = tile_values.weights.is_thorough and attacks[ap - cost, here] > attacks[ap - cost, there]
            return Plan(order, arrays.tiles[there], ap - cost if fire_first else 0)
        scores[best, there] = OUT
    return None


def _first_leg(tile_values: TileValues, route: Route, there: int) -> Order | None:
    unit, arrays, goal = tile_values.unit, tile_values.arrays, tile_values.arrays.tiles[there]
    stops = reach(tile_values.world, unit, route[0].gait)
    if goal in stops:
        return route[0](unit.id, goal)
    if len(route) == 1 or not stops:
        return None
    left = arrays.walks(goal)
    stop = min(stops, key=lambda tile: left[arrays.index[tile]])
    return route[0](unit.id, stop) if left[arrays.index[stop]] <= unit.stats.speed + (route[1] is Advance) else None


def _attack(tile_values: TileValues, ap: int) -> Order | None:
    unit, weights, best = tile_values.unit, tile_values.weights, None
    choices = [volley for volley in volleys(weights, tile_values.shooter) if volley.ap <= ap]
    for enemy in tile_values.targets if choices else ():
        bearing = tile_values.arrays.bearings(enemy.tile)[tile_values.here]
        for volley in choices:
            if volley.bears[bearing]:
                worth = shots(
                    weights, unit.stats, volley.weapons, tile_values.mark(enemy), unit.turn.aim == enemy.id
                )
                if worth - volley.heat_cost > (best.worth if best else 0):
                    best = Shot(worth - volley.heat_cost, enemy, volley)
    if best is None:
        return None
    if ap >= best.volley.ap + AIM_AP and not unit.turn.aim and not weights.is_novice:
        rival = weights.overwatch * bool(
            _watch(tile_values, [WEAPON_PROFILES[each].heat for each in best.volley.weapons])
        )
        if aim_gain(weights, unit.stats, best.volley.weapons, tile_values.mark(best.target)) > rival:
            return Aim(unit.id, best.target.id)
    return Attack(unit.id, best.target.id, best.volley.weapons)


def _watch(tile_values: TileValues, first: list[int]) -> Overwatch | None:
    """An Overwatch with as many weapons as could fire within the heat limit, after these other uses."""
    unit, weights = tile_values.unit, tile_values.weights
    weapons = tuple(weapon for weapon in unit.stats.working if WEAPON_PROFILES[weapon].direct)
    room = weights.most_heat - unit.condition.heat - heat_of(unit.stats, first, unit.turn.heated)
    while weapons and heat_of(unit.stats, [WEAPON_PROFILES[weapon].heat for weapon in weapons], False) > room:
        weapons = weapons[:-1]
    return Overwatch(unit.id, weapons) if weapons and not (tile_values.is_last_turn or weights.is_novice) else None


def _spare(tile_values: TileValues) -> Order:
    """What to do with AP that no move or attack wants."""
    unit, world, weights = tile_values.unit, tile_values.world, tile_values.weights
    if weights.is_thorough:
        care: list[Order] = [UseKit(unit.id)] if unit.condition.hp + REPAIR_HP <= unit.stats.hp else []
        if Tag.ENGINEER in unit.stats.tags:
            friends = sorted(pieces(world, unit.side), key=lambda each: -each.stats.lc)
            care += [Repair(unit.id, each.id) for each in friends]
        if unit.condition.heat and heat_cost(weights, unit.stats, unit.condition.heat) > weights.overwatch:
            care.append(Vent(unit.id))
        if order := next((each for each in care if not each.refusal(world, unit.side)), None):
            return order
    return (unit.ap >= OVERWATCH_AP and _watch(tile_values, [])) or StandDown(unit.id)
