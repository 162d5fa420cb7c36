"""The rules and the bots, with no window."""

import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.authoring.maps.setup import set_up
from game.content.missions import open_mission
from game.content.skirmish import play_game
from game.engine.caches import clear_scene_caches
from game.engine.machine import Match
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish import components as c
from game.rules.skirmish.ai import computer
from game.rules.skirmish.commands import Begin, EndPhase
from game.rules.skirmish.constants import INCH, STANDARD_TABLE
from game.rules.skirmish.geometry.shapes import Point, circle
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.roster import squad
from game.rules.skirmish.terms import Body, Side
from game.rules.skirmish.units.squads import DEFAULT_SQUAD, spawn_agent
from game.rules.skirmish.units.troopers import spawn_trooper
from tools.benchmark.timing import Result, milliseconds, percentile

SAMPLES = ("data-theft", "all-in-your-head")
GAMES = 30
TROOPERS = 12


def _hsec_phases(mission: str) -> list[float]:
    """The milliseconds that each H-SEC Phase takes."""
    table = set_up(open_mission(mission)).snapshot()
    return [seconds * 1000 for seed in range(100) for seconds in play_game(table, "naive", seed).hsec_phase_seconds]


def firefights(count: int) -> World:
    """The first mission's street, once or repeated over a 108" table, with `count` firefights of 16 models."""
    world, across = set_up(open_mission(SAMPLES[0])), 1 if count == 1 else 3
    table = world.get(c.MISSION, c.Table)
    # The tenth lies over the middle one of the nine, a little to one side.
    shifts = [Point(x * STANDARD_TABLE, y * STANDARD_TABLE) for x in range(across) for y in range(across)]
    shifts = [*shifts, Point(STANDARD_TABLE + 700, STANDARD_TABLE + 700)][:count]

    def moved(at: Point, by: Point) -> Point:
        return Point(at.x + by.x, at.y + by.y)

    pieces = tuple(
        replace(piece, rings=tuple(tuple(moved(at, by) for at in ring) for ring in piece.rings))
        for by in shifts
        for piece in table.pieces
    )
    world.put(c.MISSION, c.Table(Point(across * STANDARD_TABLE, across * STANDARD_TABLE), pieces))
    world.put(c.MISSION, replace(world.get(c.MISSION, c.Mission), waves=()))
    for k, by in enumerate(shifts):
        middle = moved(Point(18 * INCH, 24 * INCH), by)
        team = (
            [spawn_agent(world, recruit, Side.AGENTS) for recruit in DEFAULT_SQUAD.recruits] if k else squad(world)
        )
        force = [spawn_trooper(world, 1 + n % 3, Body.DRONE if n % 4 == 0 else Body.HUMAN) for n in range(TROOPERS)]
        for model, near in zip(
            team + force, circle(middle, INCH, 4) + circle(middle, 11 * INCH, TROOPERS), strict=True
        ):
            world.put(model, c.Position(board.free_ground(world, near, model) or near))
    return world


def _one_phase(world: World, seed: int) -> float:
    match = new_match(World(world.snapshot()), seed)
    match.submit(Begin())
    match.settle()

    def play(match: Match = match) -> None:
        match.submit(EndPhase())
        match.settle()
        while match.prompt and match.prompt.seat(match.world) == Side.HSEC.name:
            match.submit(computer.choose(match))
            match.settle()

    return milliseconds(play)


def _mean_phase(count: int) -> float:
    """The first phase on a table pays for its terrain, and is counted. So nothing may be left of earlier games."""
    world = firefights(count)
    clear_scene_caches()
    return statistics.mean(_one_phase(world, seed) for seed in range(3))


def measure() -> Iterator[Result]:
    for mission in SAMPLES:
        yield Result(f"An H-SEC Phase in `{mission}`, p99", percentile(_hsec_phases(mission), 0.99), "ms", 100)
        table = set_up(open_mission(mission)).snapshot()
        for bot, target in (("naive", 0.4), ("expert", 2)):
            games = [milliseconds(partial(play_game, table, bot, 1000 + seed)) for seed in range(GAMES)]
            yield Result(f"A whole {bot} game of `{mission}`, mean", statistics.mean(games) / 1000, "s", target)
    small, large = _mean_phase(1), _mean_phase(10)
    yield Result('An H-SEC Phase with 160 models on a 108" table', large, "ms")
    yield Result('The same, against 16 models on a 36" table', large / small, "times", 20)
