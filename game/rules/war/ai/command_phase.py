"""What a bot does with its command points and its reserve (W37)."""

from collections.abc import Iterator
from functools import cache

from game.engine.machine import Command
from game.engine.world import World
from game.rules.war import constants
from game.rules.war.ai.blast_values import BlastValues
from game.rules.war.ai.shot_values import heat_cost
from game.rules.war.ai.tactics import destination
from game.rules.war.ai.weights import BotWeights
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.terrain import cover, goal_tiles, ground
from game.rules.war.components import BATTLE, Army, Barricades, Chain, Clock
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import reach
from game.rules.war.orders.stratagems import UseStratagem, price, unavailable, unfit
from game.rules.war.scoring import holds
from game.rules.war.terms import Gait, Phase, Stratagem, Tag, Work, enemy_of
from game.rules.war.units.morale import morale_needs, must_test
from game.rules.war.units.stats import Piece, pieces, troops

CP_WORTH = 11


@cache
def _passes(stratagem: Stratagem) -> float:
    return float(UseStratagem(stratagem).chance())


def barrage(world: World, weights: BotWeights, side: int) -> Iterator[tuple[float, UseStratagem]]:
    """The best Barrage that cannot backfire, if there is one, with its expected worth."""
    blast = BlastValues(world, side, constants.BARRAGE_DAMAGE, constants.BARRAGE_PIERCE)
    if best := blast.best_target(weights, _passes(Stratagem.BARRAGE), set(ground(world).terrain)):
        yield best[0], UseStratagem(Stratagem.BARRAGE, tile=best[1])


def _blackout(world: World, side: int) -> float:
    testing = [each for each in pieces(world, enemy_of(side)) if must_test(each)]
    led = [each for each in testing if morale_needs(world, each) < constants.NEEDS_ALONE]
    return sum(0.3 * each.stats.lc * (0.6 if each.condition.shaken else 0.2) for each in led)


def _alleys(world: World, weights: BotWeights, unit: Piece) -> Iterator[tuple[float, UseStratagem]]:
    """Uses of Back alleys: only to slip on to an objective, the one gain that a Move would not as well make."""
    friends, goals = troops(world, unit.side), ground(world).board.objectives
    unheld = [goal for goal in goals if not any(holds(each.tile, goal) for each in friends)]
    near = [goal for goal in unheld if ground(world).ranges(goal)[unit.tile] <= constants.ALLEY_TILES + 1]
    if near and not any(holds(unit.tile, goal) for goal in goals):
        for tile in reach(world, unit, Gait.ALLEYS):
            if any(holds(tile, goal) for goal in near):
                yield (
                    weights.objective + 5 * (tile in cover(world)),
                    UseStratagem(Stratagem.BACK_ALLEYS, unit.id, tile),
                )


def _uses(
    world: World, weights: BotWeights, side: int, stratagem: Stratagem
) -> Iterator[tuple[float, UseStratagem]]:
    """Each use, and what it is worth if it works."""
    clock = world.get(BATTLE, Clock)
    if stratagem is Stratagem.BARRAGE:
        yield from ((worth / _passes(stratagem), use) for worth, use in barrage(world, weights, side))
    elif stratagem is Stratagem.COMMS_BLACKOUT:
        if not world.get(enemy_of(side), Chain).blackout:
            yield _blackout(world, side), UseStratagem(stratagem)
    elif stratagem is Stratagem.BACK_ALLEYS:
        # Objectives are scored as a turn ends, so this waits for the last chance to take one or to deny it.
        if clock.phase is Phase.AFTERMATH and clock.round >= constants.FIRST_SCORING_ROUND:
            for each in pieces(world, side):
                yield from _alleys(world, weights, each) if not unfit(side, stratagem, each) else ()
    else:
        for each in (each for each in pieces(world) if not unfit(side, stratagem, each)):
            heat, worth = each.condition.heat, 0.25 * each.stats.lc
            if stratagem is Stratagem.COOLANT_DROP:
                worth = 3.5 * min(heat, constants.COOLANT)
            elif stratagem is Stratagem.THERMAL_VIRUS:
                worth = 1.5 * (
                    heat_cost(weights, each.stats, heat + constants.VIRUS) - heat_cost(weights, each.stats, heat)
                )
            yield worth, UseStratagem(stratagem, each.id)


def stratagem(world: World, weights: BotWeights, side: int) -> Command | None:
    army, clock = world.get(side, Army), world.get(BATTLE, Clock)
    if not weights.is_thorough:
        ready = (clock.side, clock.phase) == (side, Phase.COMMAND) and not unavailable(
            world, side, Stratagem.BARRAGE
        )
        return next((use for _, use in barrage(world, weights, side)), None) if ready else None
    # Points that would be lost, to the limit or to the end of the battle, are worth little.
    spare = army.cp + constants.CP_GAIN > constants.MOST_CP or clock.round == constants.ROUNDS
    best, most = None, CP_WORTH * (0.3 if spare else 1)
    for kind in army.stratagems:
        cost = price(world, side, kind)
        if not unavailable(world, side, kind) and (
            cost < constants.STRATAGEM_PROFILES[kind].cp or kind is not Stratagem.BARRAGE
        ):
            for worth, use in _uses(world, weights, side, kind):
                if worth * _passes(kind) / cost > most:
                    best, most = use, worth * _passes(kind) / cost
    return best


def building(world: World, weights: BotWeights, side: int) -> Command | None:
    """The best thing that the reserve can pay for, on the best tile for it."""
    for engineer in (each for each in pieces(world, side) if Tag.ENGINEER in each.stats.tags):
        for work in (Work.BASIC_UNIT, Work.TURRET, Work.BARRICADE):
            if Build(engineer.id, work, engineer.tile).general_refusal(world, engineer):
                continue
            builds = [Build(engineer.id, work, tile) for tile in ground(world).exits[engineer.tile]]
            builds.sort(key=lambda each: ground(world).to_enemy_zone[side][each.tile])
            for build in builds:
                if not build.refusal(world, side) and _is_of_use(world, weights, engineer, build):
                    return build
    return None


def _is_of_use(world: World, weights: BotWeights, engineer: Piece, build: Build) -> bool:
    """What cannot move is wanted at a goal, and a late unit is only more points for the enemy."""
    board = ground(world).board
    must_leave = any(each.side == engineer.side for each in board.exits)
    if build.work is Work.BASIC_UNIT:
        return world.get(BATTLE, Clock).round < constants.ROUNDS - 1 - 2 * must_leave
    if must_leave or not any(holds(build.tile, goal) for goal in goal_tiles(board)):
        return False
    return build.work is Work.TURRET or _would_be_manned(world, weights, engineer, build.tile)


def _would_be_manned(world: World, weights: BotWeights, engineer: Piece, tile: Hex) -> bool:
    """Whether a friend would end this turn on a barricade there."""
    built = world.fork()
    built.put(BATTLE, Barricades((*world.get(BATTLE, Barricades).tiles, tile)))
    friends = (each for each in troops(built, engineer.side) if each.id != engineer.id)
    near = (each for each in friends if distance(each.tile, tile) <= each.stats.speed)
    return any(destination(built, weights, each) == tile for each in near)
