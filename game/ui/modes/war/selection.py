"""What the player has in hand (a unit, its weapons, a tool) and what a click on each tile would then order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from game.engine.machine import Command, Match, Refusal
from game.engine.world import World
from game.rules.war.board.hexes import Hex, distance
from game.rules.war.board.terrain import ground
from game.rules.war.components import BATTLE, Clock
from game.rules.war.constants import CRITICAL_HEAT, GAIT_AP, MOST_HEAT, WEAPON_PROFILES
from game.rules.war.orders.combat import Attack, damage
from game.rules.war.orders.movement import Advance, Move, reach
from game.rules.war.orders.overwatch import Overwatch, Watching, trained_on
from game.rules.war.prompts import Commanding, Deploy, Deploying, selections
from game.rules.war.seats import SidePrompt
from game.rules.war.terms import Gait, Phase, Tag, Weapon, enemy_of
from game.rules.war.threats import Threat, threats
from game.rules.war.units.heat import heat_of
from game.rules.war.units.stats import Piece, occupants, piece, pieces, troops

T = TypeVar("T")
Plan = tuple[Command, ...]
"""Commands to give one after another."""


@dataclass(frozen=True)
class Tool:
    """An order that is being aimed.

    While it is held, a click on a tile gives `command`. With `then`, it picks a unit for the next tool.
    """

    name: str
    instruction: str
    command: Callable[[Hex], Command] | None = None
    then: Callable[[int], "Tool | Refusal"] | None = None


def heat_after(unit: Piece, weapons: tuple[Weapon, ...]) -> int:
    costs = [WEAPON_PROFILES[weapon].heat for weapon in weapons]
    return min(unit.condition.heat + heat_of(unit.stats, costs, unit.turn.heated), MOST_HEAT)


class Selection:
    def __init__(self, match: Callable[[], Match]) -> None:
        self._match = match
        self.selected = 0
        self.tool: Tool | None = None
        self.holstered: set[tuple[int, Weapon]] = set()
        self._toggled: list[tuple[int, Weapon]] = []
        self._clock = Clock()
        self._known: dict[object, Any] = {}

    @property
    def match(self) -> Match:
        return self._match()

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def side(self) -> int:
        prompt = self.match.prompt
        return prompt.side if isinstance(prompt, SidePrompt) else 0

    @property
    def unit(self) -> Piece | None:
        return piece(self.world, self.selected)

    @property
    def acting(self) -> bool:
        return isinstance(prompt := self.match.prompt, Commanding) and prompt.phase is Phase.ACTION

    def known(self, key: object, compute: Callable[[], T]) -> T:
        """`compute()`, remembered until the battle or the selection changes."""
        if key not in self._known:
            self._known[key] = compute()
        value: T = self._known[key]
        return value

    def hold(self, tool: Tool | None) -> None:
        self.tool, self._known = tool, {}

    def select(self, unit: int) -> None:
        self.selected = unit
        self.hold(None)

    def toggle(self, weapon: Weapon) -> None:
        """Leave the weapon out of attacks, or put it back to fire last."""
        self.holstered ^= {key := (self.selected, weapon)}
        self._toggled = [*(each for each in self._toggled if each != key), key]
        self.hold(None)

    def ready(self) -> list[Piece]:
        """The units that can be given an order now."""
        own, prompt = troops(self.world, self.side) if self.side else [], self.match.prompt
        if isinstance(prompt, Commanding) and prompt.phase is Phase.COMMAND:
            return [each for each in own if Tag.ENGINEER in each.stats.tags and each.ap]
        return own if isinstance(prompt, Deploying) else [each for each in own if each.ap and self.acting]

    def select_next(self) -> None:
        ready = [each.id for each in self.ready()]
        self.select(next((each for each in ready if each > self.selected), ready[0] if ready else 0))

    def resume(self) -> None:
        """Update the selection for a new prompt. The same unit stays in hand for as long as it can act."""
        clock = self.world.get(BATTLE, Clock)
        if clock != self._clock:
            self._clock, self.holstered, self._toggled = clock, set(), []
        if clock.phase is Phase.DEPLOYMENT:
            self.select(0)
        elif isinstance(self.match.prompt, Watching) or self.selected in [each.id for each in self.ready()]:
            self.hold(None)
        else:
            self.select_next()

    def armed(self, unit: Piece) -> tuple[Weapon, ...]:
        """The unit's chosen weapons, in the order in which they fire."""
        last = [weapon for owner, weapon in self._toggled if owner == unit.id and weapon in unit.stats.working]
        weapons = (*(weapon for weapon in unit.stats.working if weapon not in last), *last)
        return tuple(weapon for weapon in weapons if (unit.id, weapon) not in self.holstered)

    def overwatch(self, unit: Piece) -> Overwatch:
        """An Overwatch with every ticked gun; or else one whose refusal says why there is none."""
        guns = [weapon for weapon in unit.stats.weapons if WEAPON_PROFILES[weapon].direct]
        if not set(guns) & set(unit.stats.working):
            return Overwatch(unit.id, tuple(guns or unit.stats.weapons))
        return Overwatch(unit.id, tuple(weapon for weapon in self.armed(unit) if weapon in guns))

    def usable(self, match: Match, unit: Piece, target: Piece) -> tuple[Weapon, ...]:
        return tuple(each for each in self.armed(unit) if not match.check(Attack(unit.id, target.id, (each,))))

    def attack(self, match: Match, unit: Piece, target: Piece) -> Attack:
        """An attack with the ticked weapons that can be used; or else the likeliest, whose refusal says why."""
        if usable := self.usable(match, unit, target):
            return Attack(unit.id, target.id, self._within_heat(unit, target, usable))
        tiles = distance(unit.tile, target.tile)
        ticked = [weapon for weapon in unit.stats.weapons if (unit.id, weapon) not in self.holstered]
        ticked.sort(key=lambda each: (not WEAPON_PROFILES[each].reaches(tiles), -WEAPON_PROFILES[each].range))
        return Attack(unit.id, target.id, tuple(ticked[:1]))

    def _within_heat(self, unit: Piece, target: Piece, usable: tuple[Weapon, ...]) -> tuple[Weapon, ...]:
        """The strongest choice that stays short of critical heat, or else the coolest.

        A weapon that the player has ticked by hand is never left out.
        """
        insisted = {weapon for owner, weapon in self._toggled if owner == unit.id and weapon in usable}

        def rank(weapons: tuple[Weapon, ...]) -> tuple[int, int, int]:
            strength = sum(damage(weapon, target.stats) for weapon in weapons)
            return -max(heat_after(unit, weapons), CRITICAL_HEAT - 1), strength, len(weapons)

        return max((each for each in selections(usable) if insisted.issubset(each)), key=rank)

    @property
    def victim(self) -> Piece | None:
        """The unit whose danger the threat view shows."""
        unit = self.unit
        return unit if unit and unit.side == self.side else None

    def threats(self, only: Piece | None = None) -> dict[Hex, Threat]:
        enemies = [only] if only else pieces(self.world, enemy_of(self.side))
        return self.known(("threats", only), partial(threats, self.world, enemies, self.victim))

    def targets(self) -> list[Hex]:
        """Where the enemies stand that the unit in hand could attack now."""

        def found(unit: Piece) -> list[Hex]:
            enemies = pieces(self.world, enemy_of(unit.side))
            return [each.tile for each in enemies if not self.match.check(self.attack(self.match, unit, each))]

        return self.known("targets", partial(found, unit)) if self.acting and (unit := self.unit) else []

    def travels(self, unit: Piece) -> dict[Hex, Plan]:
        """The cheapest way to each tile that the unit can afford to reach."""
        return self.known(("travels", unit.id), partial(self._travels, unit)) if self.acting else {}

    def _travels(self, unit: Piece) -> dict[Hex, Plan]:
        world, found = self.world, dict[Hex, Plan]()
        able = [kind for kind in (Move, Advance) if not kind(unit.id, unit.tile).general_refusal(world, unit)]
        if len(able) == 2 and unit.ap >= GAIT_AP[Gait.MOVE] + GAIT_AP[Gait.ADVANCE]:
            stops, watchers = reach(world, unit, Gait.MOVE), pieces(world, enemy_of(unit.side))

            def wanted(stop: Hex) -> tuple[int, int]:
                return -sum(len(trained_on(world, each, stop)) for each in watchers), -len(stops[stop])

            # The last stop to reach a tile is kept: the least watched, and of those the nearest.
            for stop in sorted(stops, key=wanted):
                onward = reach(world, unit._replace(tile=stop), Gait.ADVANCE)
                found |= {tile: (Move(unit.id, stop), Advance(unit.id, tile)) for tile in onward}
        for kind in reversed(able):
            found |= {tile: (kind(unit.id, tile),) for tile in reach(world, unit, kind.gait)}
        return found

    def plan(self, tile: Hex) -> Plan:
        """The orders that a click on the tile gives.

        It may be illegal, and its refusal is then what the player needs to know.
        """
        unit, other = self.unit, piece(self.world, occupants(self.world).get(tile, 0))
        if self.tool:
            return (self.tool.command(tile),) if self.tool.command else ()
        if unit is None or unit.side != self.side or tile == unit.tile:
            return ()
        if isinstance(self.match.prompt, Deploying):
            return (Deploy(unit.id, tile),)
        if other:
            return (self.attack(self.match, unit, other),) if other.side != unit.side else ()
        last_leg = Advance if Move.once in unit.turn.used else Move
        return self.travels(unit).get(tile, (last_leg(unit.id, tile),))

    def picked(self, tile: Hex) -> Tool | Refusal | None:
        """What the tool in hand becomes, if it is one that picks a unit."""
        return self.tool.then(occupants(self.world).get(tile, 0)) if self.tool and self.tool.then else None

    def lit(self) -> set[Hex]:
        """Where the tool in hand can be used."""

        def usable(tile: Hex) -> bool:
            plan = self.plan(tile)
            return not self.match.check(plan[0]) if plan else isinstance(self.picked(tile), Tool)

        return self.known("lit", lambda: set(filter(usable, ground(self.world).terrain)))

    def unfinished(self) -> list[Piece]:
        """Units whose AP it would be a pity to lose."""
        return [each for each in self.ready() if self.acting and (each.ap > 1 or not each.turn.spent)]
