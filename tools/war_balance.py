"""How even the open war is: `uv run python -m tools.war_balance [stock|bots|lopsided] [--games N] [--seed N]`.

A pairing's games go round the shipped maps and the campaign's field, and each list has each zone equally often.
"""

import argparse
import itertools
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.cli.options import at_least
from game.content.war import BOTS, open_battlefield
from game.paths import data_root
from game.rules.war.battle import Terms, new_battle
from game.rules.war.board import text_boards
from game.rules.war.components import BATTLE, Board, Clock, Result
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import Faction, Kind, Stratagem, Upgrade
from game.rules.war.units.forces import Force, Pick, stock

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


@dataclass
class Tally:
    """The results of the first list named. A draw counts as half a win."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    first: float = 0
    longest_turn: float = 0
    by_map: dict[str, list[float]] = field(default_factory=dict)

    def __str__(self) -> str:
        maps = ", ".join(f"{name} {sum(each) / len(each):.0%}" for name, each in self.by_map.items())
        record = f"{self.wins}-{self.draws}-{self.games - self.wins - self.draws}"
        share, first = (self.wins + self.draws / 2) / self.games, self.first / self.games
        return f"{share:6.1%} ({record}); first player {first:.1%}; turn {self.longest_turn * 1000:.0f} ms; {maps}"


def boards() -> list[Board]:
    shipped = sorted((data_root() / "maps" / "battles").glob("*.tmx"))
    return [open_battlefield(path).board for path in shipped] + [
        text_boards.field(name) for name in text_boards.FIELDS
    ]


def duel(pairs: list[tuple[Force, Force]], bots: tuple[str, str], games: int, seed: int) -> Tally:
    tally, settings = Tally(games), itertools.cycle(itertools.product(pairs, boards(), (1, 2)))
    for k, (forces, board, side) in zip(range(games), settings, strict=False):
        match = new_battle(Terms(board, (forces[side - 1], forces[2 - side])), seed * 1_000_003 + k)
        choosers, thinking = [BOTS[name](k) for name in (bots[side - 1], bots[2 - side])], Counter[object]()
        match.settle()
        while isinstance(prompt := match.prompt, SidePrompt):
            clock, began = match.world.get(BATTLE, Clock), time.process_time()
            match.submit(choosers[prompt.side - 1](match))
            thinking[clock.round, clock.side] += round((time.process_time() - began) * 1e6)
            match.settle()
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
            yield f"{a.faction} against {b.faction}: {duel([(a, b)], experts, games, seed * 100 + k)}"
    elif what == "bots":
        for bot, count in (("expert", games), ("random", (games + 1) // 2)):
            pairs = [(a, b) for a in stocks for b in stocks]
            yield f"{bot} against naive: {duel(pairs, (bot, 'naive'), count, seed)}"
    else:
        for force in LOPSIDED:
            yield f"{force.name} ({force.lc} LC): {duel([(force, b) for b in stocks], experts, games, seed)}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.war_balance", description=__doc__)
    parser.add_argument("what", nargs="?", default="stock", choices=("stock", "bots", "lopsided"))
    parser.add_argument("--games", type=at_least(1), default=304)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    for line in report(options.what, options.games, options.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
