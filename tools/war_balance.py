"""How even the open war is: `uv run python -m tools.war_balance [stock|bots|battles|lopsided] [--games N]`.

A pairing's games go round the shipped maps and the campaign's field, and each list has each zone equally often.
"""

import argparse
import itertools
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from game.cli.options import at_least
from game.content.simulation import game_seeds
from game.content.war import BOTS, open_battlefield
from game.engine.machine import Event
from game.engine.world import World
from game.paths import data_root
from game.rules.war.battle import Terms, new_battle
from game.rules.war.board import text_boards
from game.rules.war.board.map_reading import Battlefield
from game.rules.war.components import BATTLE, Board, Clock, Result, Unit
from game.rules.war.events import Attacked, Blasted, Built, CaseDropped, Damaged, Lost, Moved, StratagemUsed
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import SIDES, Faction, Kind, Stratagem, Upgrade
from game.rules.war.units.forces import Force, Pick, stock
from game.rules.war.units.stats import stats_of

HAN, PACIFIC, SHUNYI = Faction


def _list(name: str, faction: Faction, *upgrades: Upgrade, bought: bool = False, **counts: int) -> Force:
    picks = tuple(Pick(Kind[kind.upper()], upgrades) for kind, count in counts.items() for _ in range(count))
    return Force(name, faction, picks, (Stratagem.THERMAL_VIRUS, Stratagem.COMMS_BLACKOUT) * bought)


LOPSIDED = (
    _list("Tanks", HAN, captain=1, tank=3, guards=2),
    _list("Mortars", HAN, captain=1, mortar=3, guards=3, sappers=2),
    _list("Sappers' levy", HAN, captain=1, sappers=3, guards=3),
    _list("Plated Guards", HAN, Upgrade.PLATING, captain=1, guards=3, tank=1, sappers=2),
    _list("Walkers", PACIFIC, handler=1, walker=3),
    _list("Agents and Drones", PACIFIC, handler=1, agents=3, drones=3, fabricator=2),
    _list("Drone works", PACIFIC, handler=1, fabricator=3, drones=3),
    _list("Loaders", SHUNYI, boss=1, loader=3, rockets=3),
    _list("Mob", SHUNYI, boss=1, gang=3, rockets=3, scrappers=3),
    _list("Hackers", SHUNYI, bought=True, boss=1, gang=3, rockets=2, loader=2),
)


LADDER = ("expert", "naive", "easy", "random")


@dataclass
class Conduct:
    """What a bot did with its blasts and barricades, as the events of its games tell it."""

    blasts: int = 0
    backfired: int = 0
    """Blasts that destroyed a friend, or cost their own side more than the enemy in HP or in LC."""
    own_hp: int = 0
    enemy_hp: int = 0
    barricades: int = 0
    manned: int = 0
    """Barricades on which a friend ended a move."""

    def note(self, world: World, events: Sequence[Event], side: int) -> None:
        """Add one game's. `world` is as it ended."""
        units, firer = dict(world.all(Unit)), 0
        for k, event in enumerate(events):
            if isinstance(event, Attacked | StratagemUsed):
                firer = event.side if isinstance(event, StratagemUsed) else units[event.unit].side
            elif isinstance(event, Blasted) and firer == side:
                self._blast(units, events, k, side)
            elif isinstance(event, Built) and not event.unit and units[event.engineer].side == side:
                moves = (each for each in events[k:] if isinstance(each, Moved) and units[each.unit].side == side)
                self.barricades += 1
                self.manned += any(each.path[-1] == event.tile for each in moves)

    def _blast(self, units: dict[int, Unit], events: Sequence[Event], at: int, side: int) -> None:
        hp, lc, is_fratricide = Counter[bool](), defaultdict[bool, float](float), False
        for hit in itertools.takewhile(
            lambda each: isinstance(each, Damaged | Lost | CaseDropped), events[at + 1 :]
        ):
            if isinstance(hit, Damaged):
                unit = units[hit.unit]
                stats, is_own = stats_of(unit.kind, unit.upgrades, None, unit.lc), unit.side == side
                hp[is_own] += hit.amount
                lc[is_own] += hit.amount * stats.lc / stats.hp
                is_fratricide |= is_own and not hit.hp
        self.blasts, self.own_hp, self.enemy_hp = self.blasts + 1, self.own_hp + hp[True], self.enemy_hp + hp[False]
        self.backfired += is_fratricide or hp[True] > hp[False] or lc[True] > lc[False] + 1e-9

    def __str__(self) -> str:
        return (
            f"{self.blasts} blasts, {self.backfired} of net harm to itself, {self.own_hp} HP to its own side and"
            f" {self.enemy_hp} to the enemy; {self.manned} of {self.barricades} barricades manned"
        )


@dataclass
class Tally:
    """The results of the first list named. A draw counts as half a win."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    first: float = 0
    longest_turn: float = 0
    by_map: dict[str, list[float]] = field(default_factory=dict)
    conduct: dict[str, Conduct] = field(default_factory=lambda: defaultdict(Conduct))

    def __str__(self) -> str:
        maps = ", ".join(f"{name} {sum(each) / len(each):.0%}" for name, each in self.by_map.items())
        record = f"{self.wins}-{self.draws}-{self.games - self.wins - self.draws}"
        share, first = (self.wins + self.draws / 2) / self.games, self.first / self.games
        head = f"{share:6.1%} ({record}); first player {first:.1%}; turn {self.longest_turn * 1000:.0f} ms; {maps}"
        return "\n".join([head, *(f"    {bot}: {each}" for bot, each in self.conduct.items())])


Fixture = tuple[tuple[Force, Force], Board, int]
"""Two lists, a board, and the side that the first list takes."""


def shipped() -> list[Battlefield]:
    return [open_battlefield(path) for path in sorted((data_root() / "maps" / "battles").glob("*.tmx"))]


def boards() -> list[Board]:
    return [each.board for each in shipped()] + [text_boards.field(name) for name in text_boards.FIELDS]


def everywhere(pairs: list[tuple[Force, Force]]) -> Iterable[Fixture]:
    return itertools.product(pairs, boards(), SIDES)


def duel(fixtures: Iterable[Fixture], bots: tuple[str, str], games: int, seed: int) -> Tally:
    tally = Tally(games)
    for k, (dice, (forces, board, side)) in enumerate(zip(game_seeds(games, seed), itertools.cycle(fixtures))):
        match = new_battle(Terms(board, (forces[side - 1], forces[2 - side])), dice)
        names = bots[side - 1], bots[2 - side]
        choosers, thinking, events = [BOTS[name](k) for name in names], Counter[object](), match.settle()
        while isinstance(prompt := match.prompt, SidePrompt):
            clock, began = match.world.get(BATTLE, Clock), time.process_time()
            events += match.submit(choosers[prompt.side - 1](match))
            thinking[clock.round, clock.side] += round((time.process_time() - began) * 1e6)
            events += match.settle()
        for each, name in zip(SIDES, names, strict=True):
            tally.conduct[name].note(match.world, events, each)
        winner, first = match.world.get(BATTLE, Result).winner, match.world.get(BATTLE, Clock).first
        tally.wins, tally.draws = tally.wins + (winner == side), tally.draws + (winner is None)
        tally.first += 0.5 if winner is None else winner == first
        tally.longest_turn = max(tally.longest_turn, max(thinking.values()) / 1e6)
        tally.by_map.setdefault(board.title, []).append(0.5 if winner is None else winner == side)
    return tally


def report(what: str, games: int, seed: int) -> Iterator[str]:
    stocks, experts = [stock(faction) for faction in Faction], ("expert", "expert")
    if what == "stock":
        for k, (a, b) in enumerate(itertools.combinations(stocks, 2)):
            yield f"{a.faction} against {b.faction}: {duel(everywhere([(a, b)]), experts, games, seed * 100 + k)}"
    elif what == "bots":
        for k, bots in enumerate(itertools.pairwise(LADDER)):
            fixtures = everywhere([(a, b) for a in stocks for b in stocks])
            yield f"{bots[0]} against {bots[1]}: {duel(fixtures, bots, games, seed * 100 + k)}"
    elif what == "battles":
        for k, each in enumerate(shipped()):
            one, two = map(stock, each.factions)
            yield f"{one.faction} as side 1: {duel([((one, two), each.board, 1)], experts, games, seed * 100 + k)}"
    else:
        for force in LOPSIDED:
            fixtures = everywhere([(force, b) for b in stocks])
            yield f"{force.name} ({force.lc} LC): {duel(fixtures, experts, games, seed)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.war_balance", description=__doc__)
    parser.add_argument("what", nargs="?", default="stock", choices=("stock", "bots", "battles", "lopsided"))
    parser.add_argument("--games", type=at_least(1), default=420)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for line in report(options.what, options.games, options.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
