"""Every fact of a battle. Entities 1 and 2 are the sides, 3 is the battle, and the rest are units."""

from typing import NamedTuple

from game.engine.codec import Record, record
from game.engine.world import Component
from game.rules.war.board.hexes import Hex
from game.rules.war.terms import Faction, General, Goal, Hazard, Kind, Phase, Stratagem, Terrain, Upgrade, Weapon

BATTLE = 3


class Tile(NamedTuple):
    at: Hex
    terrain: Terrain
    look: str
    """Which of the game's pictures shows it. It has no bearing on the rules."""


@record("war.depot")
class Depot(Record):
    """Where a side's depot stands as the battle begins."""

    tile: Hex
    side: int
    points: int


@record("war.exit")
class Exit(Record):
    """Tiles by which a side's units leave the board, for so many points each."""

    tiles: tuple[Hex, ...]
    side: int
    points: int
    from_round: int


@record("war.case")
class Case(Record):
    tile: Hex
    points: int
    from_round: int


@record("war.board")
class Board(Component):
    title: str
    flat: bool
    """Whether the hexes have flat tops."""
    tiles: tuple[Tile, ...]
    zones: tuple[tuple[Hex, ...], tuple[Hex, ...]]
    objectives: tuple[Hex, ...]
    depots: tuple[Depot, ...] = ()
    exits: tuple[Exit, ...] = ()
    cases: tuple[Case, ...] = ()
    """As the battle begins. `LooseCases` has them from then on."""
    briefing: str = ""

    @property
    def goals(self) -> list[Goal]:
        places = self.objectives, self.depots, self.exits, self.cases
        return [goal for goal, found in zip(Goal, places, strict=True) if found]


@record("war.loose_cases")
class LooseCases(Component):
    """The cases that lie on the board."""

    cases: tuple[Case, ...] = ()


@record("war.barricades")
class Barricades(Component):
    tiles: tuple[Hex, ...] = ()


@record("war.clock")
class Clock(Component):
    """The round and phase. `side` is the one whose turn it is, and `first` is 0 until it has been rolled for."""

    round: int = 0
    side: int = 1
    phase: Phase = Phase.DEPLOYMENT
    first: int = 0
    roll: tuple[int, ...] = ()
    """The dice that decided who is first."""


@record("war.result")
class Result(Component):
    """How the battle ended (W41). There is no winner in a draw."""

    winner: int | None
    points: tuple[int, int]


@record("war.army")
class Army(Component):
    name: str
    faction: Faction
    general: General
    reserve: int
    stratagems: tuple[Stratagem, ...]
    cp: int = 0
    used: tuple[Stratagem, ...] = ()


@record("war.chain")
class Chain(Component):
    """A side's chain of command. It is broken once its first commander has been replaced."""

    commander: int
    broken: bool = False
    blackout: bool = False


@record("war.score")
class Score(Component):
    destroyed: int = 0
    """In LC."""
    objectives: int = 0
    head_start: int = 0
    """Only a battle that began in release 0.1.0 has one."""
    goals: int = 0
    """Points from exits and cases, and at the end from `final_points`."""


@record("war.unit")
class Unit(Component):
    """A unit on the board. `number` tells apart a side's units of one kind."""

    kind: Kind
    side: int
    number: int
    upgrades: tuple[Upgrade, ...] = ()
    lc: int = 0
    """What its map says that a depot is worth."""


@record("war.escaped")
class Escaped(Component):
    """The unit has left the board by an exit."""


@record("war.position")
class Position(Component):
    tile: Hex


@record("war.condition")
class Condition(Component):
    hp: int
    kit: bool = False
    heat: int = 0
    hazard: Hazard | None = None
    shaken: bool = False
    rattled: bool = False
    """It must test its morale in its next Aftermath."""
    watching: tuple[Weapon, ...] = ()
    case: int = 0
    """The points of the case that it carries."""


@record("war.activation")
class Activation(Component):
    """What a unit has done in the present turn, whoever's that is."""

    spent: int = 0
    done: bool = False
    used: tuple[str, ...] = ()
    """The names of the once-a-turn actions taken."""
    fired: tuple[Weapon, ...] = ()
    heated: bool = False
    aim: int = 0
