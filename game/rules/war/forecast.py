"""What an order may do, from running it down every branch of its dice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from game.engine.machine import Command, Event, Match
from game.engine.odds import outcomes
from game.rules.war.board.hexes import Hex
from game.rules.war.events import (
    Attacked,
    Damaged,
    Exploded,
    Healed,
    HeatChanged,
    Lost,
    Moved,
    RepairChecked,
    StratagemUsed,
)
from game.rules.war.orders.combat import ToHit, chance_to_hit, damage
from game.rules.war.orders.overwatch import OpenFire, Watching
from game.rules.war.orders.stratagems import StratagemRoll
from game.rules.war.prompts import Commanding
from game.rules.war.terms import Weapon
from game.rules.war.units.stats import piece

_MISS = (1, 10)
_PASS = (10,)


@dataclass
class Shot:
    """One weapon's attack: an example, the chance that it is made, and the chance that it is made and hits."""

    example: Attacked
    made: Fraction = Fraction(0)
    landed: Fraction = Fraction(0)

    @property
    def hit(self) -> Fraction:
        return self.landed / self.made


@dataclass
class Fate:
    """What may become of one unit. `damage` has the chance of each total above 0."""

    damage: dict[int, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    healing: Fraction = Fraction(0)
    lost: Fraction = Fraction(0)
    explodes: Fraction = Fraction(0)
    heat: int | None = None
    """The highest that it ends on, if it can change."""

    @property
    def mean(self) -> Fraction:
        return sum((amount * chance for amount, chance in self.damage.items()), Fraction(0))


@dataclass
class Forecast:
    shots: dict[tuple[int, Weapon], Shot] = field(default_factory=dict)
    fates: dict[int, Fate] = field(default_factory=lambda: defaultdict(Fate))
    passes: Fraction = Fraction(0)
    """The chance of its skill check or stratagem roll."""


def forecast(match: Match, command: Command) -> Forecast:
    found = Forecast()
    for outcome in outcomes(match, command):
        chance, taken, heat = outcome.chance, Counter[int](), dict[int, int]()
        for event in outcome.events:
            match event:
                case Attacked():
                    shot = found.shots.setdefault((event.unit, event.weapon), Shot(event))
                    shot.made, shot.landed = shot.made + chance, shot.landed + chance * event.hit
                case Damaged() if event.amount:
                    taken[event.unit] += event.amount
                case Healed():
                    found.fates[event.unit].healing += chance * event.amount
                case HeatChanged():
                    heat[event.unit] = event.heat
                case Exploded():
                    found.fates[event.unit].explodes += chance
                case Lost():
                    found.fates[event.unit].lost += chance
                case StratagemUsed() | RepairChecked():
                    found.passes += chance * (event.face >= event.needs)
        for unit, amount in taken.items():
            found.fates[unit].damage[amount] += chance
        for unit, level in heat.items():
            found.fates[unit].heat = max(level, found.fates[unit].heat or 0)
    return found


class Risk(NamedTuple):
    """One overwatch weapon's shot."""

    unit: int
    weapon: Weapon
    hit: Fraction
    damage: int


@dataclass
class March:
    """A unit's moves, as they go if every shot at it misses. `after` is the match as it then stands."""

    after: Match
    path: list[Hex] = field(default_factory=list)
    risks: list[Risk] = field(default_factory=list)
    heat: int | None = None


def march(match: Match, unit: int, commands: Sequence[Command]) -> March:
    """Forecast a unit's moves.

    Overwatch doubles a move's branches with each weapon, so this follows one and notes each chance.
    """
    found, events = March(fork := match.fork()), list[Event]()
    for command in commands:
        if fork.prompt is None or fork.check(command):
            break
        floor = len(fork.stack) - 1
        events += fork.submit(command)
        while len(fork.stack) > floor and not isinstance(top := fork.stack[-1], Commanding):
            if isinstance(top, Watching):
                events += fork.submit(OpenFire())
            elif isinstance(top, ToHit) and (mover := piece(fork.world, unit)):
                hit = chance_to_hit(sum(each.by for each in top.modifiers), top.evasion)
                found.risks.append(Risk(top.fire.unit, top.fire.weapon, hit, damage(top.fire.weapon, mover.stats)))
                events += fork.advance(_MISS)
            else:
                events += fork.advance(_PASS if isinstance(top, StratagemRoll) else None)
    for event in events:
        if isinstance(event, Moved):
            found.path += event.path[bool(found.path) :]
        elif isinstance(event, HeatChanged) and event.unit == unit:
            found.heat = event.heat
    return found
