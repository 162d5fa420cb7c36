"""What an order may do, from running it down every branch of its dice."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from game.engine.machine import Command, Match
from game.engine.odds import outcomes
from game.modes.war.events import (
    Attacked,
    Damaged,
    Exploded,
    Healed,
    HeatChanged,
    Lost,
    RepairChecked,
    StratagemUsed,
)
from game.modes.war.terms import Weapon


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
        chance, damage, heat = outcome.chance, Counter[int](), dict[int, int]()
        for event in outcome.events:
            match event:
                case Attacked():
                    shot = found.shots.setdefault((event.unit, event.weapon), Shot(event))
                    shot.made, shot.landed = shot.made + chance, shot.landed + chance * event.hit
                case Damaged() if event.amount:
                    damage[event.unit] += event.amount
                case Healed():
                    found.fates[event.unit].healing += chance * event.amount
                case HeatChanged():
                    heat[event.unit] = event.heat
                case Lost():
                    found.fates[event.unit].lost += chance
                case Exploded():
                    found.fates[event.unit].explodes += chance
                case StratagemUsed() | RepairChecked():
                    found.passes += chance * (event.face >= event.needs)
        for unit, amount in damage.items():
            found.fates[unit].damage[amount] += chance
        for unit, level in heat.items():
            found.fates[unit].heat = max(level, found.fates[unit].heat or 0)
    return found
