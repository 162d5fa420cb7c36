"""A dive under way. It is one component on an entity of its own, so it can live in any mode's world."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from game.engine.codec import Record, record
from game.engine.machine import Prompt, Refusal
from game.engine.world import Component, World
from game.rules.contracts.dive import DiveRequest, DiveTerms, Program, Skill
from game.rules.dive.constants import BREAKER, Tile
from game.rules.dive.net import Laid, Net, Route
from game.rules.dive.sites import Site
from game.rules.dive.terms import JACKPOINT, Cell, Ending, Kind, Shape, SiteKind, Why


@record("dive.hardened_request")
class HardenedRequest(DiveRequest):
    """Asks for a dive into a hardened system (D42). The hacker has `programs`, and loads `picks` of `offers`."""

    sites: tuple[Site, ...] = ()
    programs: tuple[Program, ...] = ()
    offers: tuple[Program, ...] = ()
    picks: int = 0


@record("dive.ice")
class Ice(Record):
    """A token of ICE. It is not `running` until the hacker has chosen to race it."""

    at: Cell
    rating: int
    running: bool = False


@record("dive.dive")
class Dive(Component):
    """The state of a dive.

    The piles have no order: a tile is drawn by lot when it is flipped, so nothing here could give it away.

    `terms` are the request's, with the hacker's own choices. `held` is flipped and not yet laid. `frozen` counts
    the cycles for which ICE will still stand.

    `sites` are those not yet used, and `files` has the worth of each download. `picked` is the tile that Peek has
    put on top of its pile.
    """

    request: DiveRequest
    terms: DiveTerms
    upper: tuple[Tile, ...]
    lower: tuple[Tile, ...]
    max: int
    used: int = 0
    at: Cell = JACKPOINT
    tiles: tuple[Laid, ...] = (Laid(JACKPOINT, Tile(Shape.CROSS, Kind.JACKPOINT)),)
    held: Laid | None = None
    ice: tuple[Ice, ...] = ()
    frozen: int = 0
    freeze_used: bool = False
    ending: Ending | None = None
    commands: tuple[str, ...] = ()
    sites: tuple[Site, ...] = ()
    files: tuple[int, ...] = ()
    programs: tuple[Program, ...] = ()
    picked: Tile | None = None

    @property
    def is_hardened(self) -> bool:
        return isinstance(self.request, HardenedRequest)

    @property
    def left(self) -> int:
        return self.max - self.used

    @property
    def pile(self) -> tuple[Tile, ...]:
        """The one that the next tile comes from."""
        return self.upper or self.lower

    @property
    def next_tiles(self) -> tuple[Tile, ...]:
        """Those that the next flip could turn up."""
        return (self.picked,) if self.picked else self.pile

    @cached_property
    def net(self) -> Net:
        return Net(self.tiles)

    @cached_property
    def routes(self) -> dict[Cell, Route]:
        return self.net.routes(self.at)

    @cached_property
    def routes_from_jackpoint(self) -> dict[Cell, Route]:
        return self.net.routes(JACKPOINT)

    @property
    def open_exits(self) -> list[Cell]:
        return [cell for cell in self.routes if cell not in self.net.tiles]

    @property
    def core(self) -> Laid | None:
        return next((laid for laid in self.tiles if laid.tile.kind is Kind.CORE), None)

    @property
    def core_defence(self) -> int:
        """The core's defence, which is known before the core is found."""
        tiles = (*self.lower, *(laid.tile for laid in (*self.tiles, self.held) if laid))
        return next(tile.number for tile in tiles if tile.kind is Kind.CORE)

    @property
    def core_in_reach(self) -> bool:
        """Whether the hacker could walk to the core and crack it, ICE aside."""
        core = self.core
        return core is not None and not self.cannot_pay(self.routes[core.at].cycles + core.tile.number)

    @property
    def is_hopeless(self) -> bool:
        """Whether every Exploit and buffer that is left would still not give enough for the core."""
        unspent = (laid.tile for laid in (*self.tiles, self.held) if laid and not laid.spent)
        exploits = sum(tile.number for tile in (*self.upper, *self.lower, *unspent) if tile.kind is Kind.EXPLOIT)
        buffers = sum(site.number for site in self.sites if site.kind is SiteKind.BUFFER)
        return self.left + exploits + buffers <= self.core_defence

    def site_from(self, cell: Cell, kind: SiteKind) -> Site | None:
        """The first site of that kind that can be used from the cell."""
        return next((site for site in self.sites if site.kind is kind and not site.steps_from(cell)), None)

    @property
    def file_in_reach(self) -> Site | None:
        return self.site_from(self.at, SiteKind.FILE)

    def without(self, used: Site) -> tuple[Site, ...]:
        return tuple(site for site in self.sites if site != used)

    @property
    def holds_ice(self) -> bool:
        """Whether any ICE is still to be flipped."""
        return any(tile.kind is Kind.ICE for tile in self.lower)

    @property
    def running_ice(self) -> list[Ice]:
        return [ice for ice in self.ice if ice.running]

    def distance(self, ice: Ice) -> int:
        """How many tiles the ICE is from the Jackpoint (D27)."""
        return len(self.net.to_jackpoint(ice.at))

    def cannot_pay(self, cycles: int) -> Refusal | None:
        """Why the cycles cannot be spent. An optional cost must leave something on the clock (D5, D12)."""
        return None if self.left > cycles else Why.TOO_DEAR(cycles, self.left)

    def fight_cost(self, rating: int) -> int:
        return max(rating - BREAKER * (Skill.BREAKER in self.terms.skills), 0)

    def spike_cost(self, number: int) -> int:
        """The cycles that a spike of that number takes (D39)."""
        return max(number - self.terms.firewall, 0)

    def with_spent(self, cell: Cell) -> tuple[Laid, ...]:
        return tuple(replace(laid, spent=True) if laid.at == cell else laid for laid in self.tiles)


def find_dive(world: World) -> Dive | None:
    return next((dive for _, dive in world.all(Dive)), None)


def dive_in(world: World) -> Dive:
    return world.all(Dive)[0][1]


def change(world: World, **facts: Any) -> Dive:
    entity, before = world.all(Dive)[0]
    world.put(entity, after := replace(before, **facts))
    return after


class DivePrompt(Prompt):
    def seat(self, world: World) -> str:
        return dive_in(world).request.seat
