"""A unit's next order in the Unit Action phase (W36, W37). Nothing is remembered: each order is planned afresh."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.engine.world import World
from game.rules.war.ai.board_arrays import Chart, Worths
from game.rules.war.ai.shot_values import Shooter, Volley, added_strain, aim_gain, shots, strain, volleys
from game.rules.war.ai.tile_values import Outlook
from game.rules.war.ai.weights import Doctrine
from game.rules.war.board.hexes import Hex
from game.rules.war.constants import AIM_AP, ARMS, GAIT_AP, GAIT_HEAT, JUMP_TILES, OVERWATCH_AP, REPAIR_HP, VENT_AP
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


def next_order(world: World, doctrine: Doctrine, side: int) -> Order | None:
    """None once every unit has acted. One finishes before the next starts, and long guns go first."""
    ready = [each for each in pieces(world, side) if each.ap]
    if not ready:
        return None
    unit = max(ready, key=lambda each: (each.turn.spent, ARMS[each.stats.weapons[0]].range))
    outlook = Outlook(world, doctrine, unit)
    if unit.ap >= VENT_AP and unit.condition.heat >= doctrine.vents_from and not outlook.last_word:
        return (unit.ap > VENT_AP and _manoeuvre(outlook, venting=True)) or Vent(unit.id)
    return _manoeuvre(outlook) or _attack(outlook, unit.ap) or _spare(outlook)


@lru_cache(maxsize=20_000)
def _beyond(chart: Chart, side: int, start: Hex, speed: int, route: tuple[Gait, ...]) -> Worths:
    """`OUT` where the route cannot lead. Enemies in the way are only found when its first leg is laid."""
    if Gait.JUMP in route:
        return np.where(chart.ranges(start) <= JUMP_TILES + speed * (Gait.MOVE in route), 0, OUT)
    ahead = chart.ahead[side]
    extra = ahead < ahead[chart.index[start]] if Gait.ADVANCE in route else 0
    return np.where(chart.walks(start) <= speed * len(route) + extra, 0, OUT)


def _routes(outlook: Outlook, ap: int) -> list[tuple[Route, int, float]]:
    """Those that it can pay for, each with its AP and its strain."""
    unit = outlook.unit
    legs = (Move, Advance, Jump) if Tag.JUMP in unit.stats.tags else (Move, Advance)
    able = frozenset(leg for leg in legs if not leg(unit.id, unit.tile).inability(outlook.world, unit))
    return _priced(outlook.doctrine, outlook.shooter, able, ap)


@cache
def _priced(
    doctrine: Doctrine, shooter: Shooter, able: frozenset[type[Travel]], ap: int
) -> list[tuple[Route, int, float]]:
    found = []
    for route in ROUTES:
        if able.issuperset(route) and (cost := sum(GAIT_AP[leg.gait] for leg in route)) <= ap:
            heat = added_strain(doctrine, shooter, [GAIT_HEAT[leg.gait] for leg in route])
            if heat is not None:
                found.append((route, cost, heat))
    return found


def _manoeuvre(outlook: Outlook, *, venting: bool = False) -> Order | None:
    """The first order of the best plan that has a move in it, unless it is better to stay."""
    unit, chart, here = outlook.unit, outlook.chart, outlook.here
    ap = unit.ap - VENT_AP * venting
    if not (routes := _routes(outlook, ap)):
        return None
    attacks, standing = outlook.attacks(), outlook.standing()
    if venting:
        attacks[:] = 0
    staying, arriving = standing[here] + attacks[ap, here], standing - outlook.watched()
    arriving[[chart.index[tile] for tile in occupants(outlook.world)]] = OUT
    scores = attacks[[ap - cost for _, cost, _ in routes]]
    if outlook.doctrine.cunning:
        scores = np.maximum(scores, scores[:, here, None])
    scores += arriving
    for row, (route, cost, heat) in zip(scores, routes, strict=True):
        gaits = tuple([leg.gait for leg in route])
        row += _beyond(chart, unit.side, unit.tile, unit.stats.speed, gaits) - (heat + INERTIA * cost)
    while scores.flat[top := int(scores.argmax())] > staying:
        best, there = divmod(top, len(chart.tiles))
        route, cost, _ = routes[best]
        if order := _first_leg(outlook, route, there):
            fire_first = outlook.doctrine.cunning and attacks[ap - cost, here] > attacks[ap - cost, there]
            return (fire_first and _attack(outlook, ap - cost)) or order
        scores[best, there] = OUT
    return None


def _first_leg(outlook: Outlook, route: Route, there: int) -> Order | None:
    unit, chart, goal = outlook.unit, outlook.chart, outlook.chart.tiles[there]
    stops = reach(outlook.world, unit, route[0].gait)
    if goal in stops:
        return route[0](unit.id, goal)
    if len(route) == 1 or not stops:
        return None
    left = chart.walks(goal)
    stop = min(stops, key=lambda tile: left[chart.index[tile]])
    return route[0](unit.id, stop) if left[chart.index[stop]] <= unit.stats.speed + (route[1] is Advance) else None


def _attack(outlook: Outlook, ap: int) -> Order | None:
    unit, doctrine, best = outlook.unit, outlook.doctrine, None
    choices = [volley for volley in volleys(doctrine, outlook.shooter) if volley.ap <= ap]
    for enemy in outlook.enemies if choices else ():
        bearing = outlook.chart.bearings(enemy.tile)[outlook.here]
        for volley in choices:
            if volley.bears[bearing]:
                worth = shots(doctrine, unit.stats, volley.weapons, outlook.mark(enemy), unit.turn.aim == enemy.id)
                if worth - volley.strain > (best.worth if best else 0):
                    best = Shot(worth - volley.strain, enemy, volley)
    if best is None:
        return None
    if ap >= best.volley.ap + AIM_AP and not unit.turn.aim:
        rival = doctrine.overwatch * bool(_watch(outlook, [ARMS[each].heat for each in best.volley.weapons]))
        if aim_gain(doctrine, unit.stats, best.volley.weapons, outlook.mark(best.target)) > rival:
            return Aim(unit.id, best.target.id)
    return Attack(unit.id, best.target.id, best.volley.weapons)


def _watch(outlook: Outlook, first: list[int]) -> Overwatch | None:
    """With as many weapons as could fire within the heat limit, after these other uses."""
    unit, doctrine = outlook.unit, outlook.doctrine
    weapons = tuple(weapon for weapon in unit.stats.working if ARMS[weapon].direct)
    room = doctrine.most_heat - unit.condition.heat - heat_of(unit.stats, first, unit.turn.heated)
    while weapons and heat_of(unit.stats, [ARMS[weapon].heat for weapon in weapons], False) > room:
        weapons = weapons[:-1]
    return Overwatch(unit.id, weapons) if weapons and not outlook.last_word else None


def _spare(outlook: Outlook) -> Order:
    """What to do with AP that no move or attack wants."""
    unit, world, doctrine = outlook.unit, outlook.world, outlook.doctrine
    if doctrine.cunning:
        care: list[Order] = [UseKit(unit.id)] if unit.condition.hp + REPAIR_HP <= unit.stats.hp else []
        if Tag.ENGINEER in unit.stats.tags:
            friends = sorted(pieces(world, unit.side), key=lambda each: -each.stats.lc)
            care += [Repair(unit.id, each.id) for each in friends]
        if unit.condition.heat and strain(doctrine, unit.stats, unit.condition.heat) > doctrine.overwatch:
            care.append(Vent(unit.id))
        if order := next((each for each in care if not each.refusal(world, unit.side)), None):
            return order
    return (unit.ap >= OVERWATCH_AP and _watch(outlook, [])) or StandDown(unit.id)
