"""What understanding each specialist is worth: `uv run python -m tools.specialist_balance [UNIT...] [--games N]`.

Each has a small scenario, which the expert plays as usual, and again with no knowledge of the trick.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.authoring.maps.setup import set_up
from game.cli.options import at_least
from game.content.bots import play_out
from game.engine.machine import Command, Match
from game.engine.world import Entities, World
from game.rules.skirmish import components as c
from game.rules.skirmish.actions.deployment import Begin, Deployment
from game.rules.skirmish.ai import expert
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import point
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.roster import squad
from game.rules.skirmish.specialists.records import LaidTemplate, Laser, Mark, NamedTarget
from game.rules.skirmish.terms import Protocol
from game.rules.skirmish.units.squads import Recruit, Squad
from game.tiled.model import Layer, Shape, Thing, TiledMap
from tools.balance_tables import header, row

RONIN, RAZOR, SPLICER, _ = Protocol
SIDE = 36


class Post(NamedTuple):
    """An agent with no gear, where it starts, and the wounds that it has."""

    protocol: Protocol
    x: float
    y: float
    wounds: int = 0


class Scenario(NamedTuple):
    turns: int
    agents: tuple[Post, ...]
    things: tuple[Thing, ...]


def _thing(kind: str, x: float = 0, y: float = 0, w: float = 0, h: float = 0, /, **properties: object) -> Thing:
    shape = Shape("area", ((x, y), (x + w, y), (x + w, y + h), (x, y + h))) if w else Shape("point", ((x, y),))
    name = str(properties.pop("name", ""))
    return Thing(0, name, kind, (shape,), {key: str(value) for key, value in properties.items()})


def _units(unit: str, *spots: tuple[float, float], name: str = "") -> Iterator[Thing]:
    return (_thing("turret" if unit.startswith("turret") else "guard", *at, unit=unit, name=name) for at in spots)


def _hack(hacks: int, security: int) -> tuple[Thing, Thing]:
    """A terminal just south of the hacker's post, and the step that needs it."""
    return _thing("terminal", 18, 31.02, name="it", hacks=hacks, security=security), _thing(
        "objective", kind="hack", target="it"
    )


_HACKER = Post(SPLICER, 18, 30)
_BARRIER = _thing("hard_cover", 15.5, 28.7, 4.5, 0.5)
_PEN = tuple(
    _thing("hard_cover", *box)
    for box in ((12, 16, 9, 0.3), (12, 14.5, 9, 0.3), (12, 14.5, 0.3, 1.8), (20.7, 14.5, 0.3, 1.8))
)
"""It keeps whoever stands in it from coming round the hacker's cover."""
_CORNER = _thing("wall", 20, 28.2, 5, 1)

SCENARIOS = {
    "shield-bearer": Scenario(
        1,
        (Post(RONIN, 18, 21),),
        (*_units("shield-bearer", (18, 18), name="it"), _thing("objective", kind="eliminate", target="it")),
    ),
    "marksman": Scenario(4, (_HACKER,), (*_hack(4, 1), _BARRIER, _CORNER, *_units("marksman", (15, 4), (18, 4)))),
    "grenadier": Scenario(
        4,
        (_HACKER,),
        (*_hack(4, 2), _BARRIER, _thing("hard_cover", 8, 20, 20, 0.5), *_units("grenadier", (17, 19.4))),
    ),
    "hound": Scenario(
        2,
        (Post(SPLICER, 18, 20, 3), Post(RONIN, 7.4, 22), Post(RONIN, 7.4, 19)),
        (
            _thing("hard_cover", 8, 0, 0.3, SIDE),
            *_units("hound", (17.3, 20.74), (18.7, 20.74)),
            _thing("package", name="it", carried=True),
            _thing("zone", 17, 14.6, 2, 1.2, name="drop"),
            _thing("objective", kind="deliver", target="it", to="drop"),
        ),
    ),
    "jammer": Scenario(
        5,
        (_HACKER, Post(RONIN, 7, 22)),
        (
            *_hack(5, 3),
            _CORNER,
            _BARRIER,
            _thing("wall", 14.6, 26.5, 0.5, 2.6),
            _thing("wall", 14.6, 27.5, 3, 0.5),
            *_units("jammer", (14, 25)),
            *_units("turret-2", (2, 6), (5, 5), (8, 5)),
        ),
    ),
    "netrunner": Scenario(
        3,
        (_HACKER, Post(RONIN, 8, 22)),
        (*_hack(3, 0), _BARRIER, *_units("netrunner", (16, 35)), *_units("turret-3", (2, 6), (5, 5))),
    ),
    "field-medic": Scenario(
        6,
        (Post(RONIN, 16, 30), Post(RONIN, 20, 30)),
        (
            *_units("human-3", (15, 16), (17, 16), (19, 16), (21, 16)),
            *_units("field-medic", (18, 14)),
            _thing("target", 17.5, 22.6, 1, 1, name="it", wounds=5, tier=2),
            _thing("objective", kind="protect", target="it"),
        ),
    ),
    "captain": Scenario(
        3,
        (_HACKER,),
        (
            *_hack(3, 0),
            *_PEN,
            _thing("wall", 19.2, 28.2, 5, 1),
            *_units("captain", (16, 15.4)),
            *_units("human-2", (14, 15.4), (18, 15.4)),
            _thing("target", 14, 19, 1, 1, name="decoy", wounds=99),
            _thing("objective", kind="protect", target="decoy"),
        ),
    ),
    "spotter": Scenario(
        4,
        (_HACKER,),
        (
            *_hack(4, 0),
            *_PEN,
            _BARRIER,
            _CORNER,
            *_units("spotter", (6, 33)),
            *_units("human-2", (14, 15.4), (16, 15.4), (18, 15.4), (20, 15.4)),
        ),
    ),
}


def table_of(scenario: Scenario) -> Entities:
    gates = (_thing("access_point", 6 * number, 0.5, number=number) for number in range(1, 5))
    things = (*scenario.things, _thing("deployment", 0, SIDE - 2, SIDE, 2), *gates)
    layer = Layer("", "objects", 1, tuple(replace(thing, id=k) for k, thing in enumerate(things, 1)))
    tiled = TiledMap(Path("scenario.tmx"), SIDE, SIDE, {"waves": "none", "turns": str(scenario.turns)}, (layer,))
    world = set_up(tiled, Squad("", tuple(Recruit(str(post.protocol), post.protocol) for post in scenario.agents)))
    for agent, post in zip(squad(world), scenario.agents, strict=True):
        health = replace(world.get(agent, c.Wounds), taken=post.wounds)
        world.put(agent, c.Position(point((post.x * INCH, post.y * INCH))), health)
    return world.snapshot()


def ignoring_tricks(match: Match) -> Command:
    """The expert's order on a table where no unit has a trait. If a trick forbids that order, its usual one."""
    blind = match.fork()
    for model, trooper in blind.world.all(c.Trooper):
        blind.world.put(model, replace(trooper, traits=()))
        blind.world.drop(model, Laser, Mark, NamedTarget, c.Shield)
    for template, _ in blind.world.all(LaidTemplate):
        blind.world.drop(template, LaidTemplate)
    command = expert.choose(blind)
    return expert.choose(match) if match.check(command) else command


def wins(table: Entities, knows: bool, seeds: range) -> float:
    """The share of games won, in per cent."""

    def bot(match: Match) -> Command:
        if isinstance(match.prompt, Deployment):
            return Begin()
        return expert.choose(match) if knows else ignoring_tricks(match)

    won = 0
    for seed in seeds:
        for _ in play_out(match := new_match(World(table), seed), bot):
            pass
        won += match.world.get(c.MISSION, c.Result).ending.won
    return 100 * won / len(seeds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.specialist_balance", description=__doc__)
    parser.add_argument("units", nargs="*", metavar="UNIT", help=f"any of {', '.join(SCENARIOS)}; all by default")
    parser.add_argument("--games", type=at_least(1), default=200)
    parser.add_argument(
        "--seed", type=int, default=1000, help="of the first game; the scenarios were tuned on 0 to 99"
    )
    options = parser.parse_args()
    if unknown := set(options.units) - set(SCENARIOS):
        parser.error(f"there is no scenario for {min(unknown)}")
    print(*header("Specialist", "Expert", "Ignoring the trick", "Lead"), sep="\n")
    for unit in options.units or SCENARIOS:
        table, seeds = table_of(SCENARIOS[unit]), range(options.seed, options.seed + options.games)
        knowing, ignoring = wins(table, True, seeds), wins(table, False, seeds)
        print(row(f"`{unit}`", f"{knowing:.1f}%", f"{ignoring:.1f}%", f"{knowing - ignoring:.1f}"), flush=True)


if __name__ == "__main__":
    main()
