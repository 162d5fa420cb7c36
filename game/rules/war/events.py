"""What happens in a battle, with the numbers that explain it."""

from typing import NamedTuple

from game.engine.codec import record
from game.engine.machine import Event
from game.rules.war.board.hexes import Hex
from game.rules.war.terms import Gait, Goal, Hazard, Occasion, Phase, Stratagem, Weapon, Work


class Modifier(NamedTuple):
    name: str
    by: int


@record("war.first_turn_rolled")
class FirstTurnRolled(Event):
    """The roll for first turn has been made. `first` is 0 after a tie."""

    faces: tuple[int, ...]
    first: int


@record("war.phase_began")
class PhaseBegan(Event):
    round: int
    side: int
    phase: Phase


@record("war.deployed")
class Deployed(Event):
    unit: int
    tile: Hex


@record("war.moved")
class Moved(Event):
    unit: int
    path: tuple[Hex, ...]
    gait: Gait


@record("war.aimed")
class Aimed(Event):
    unit: int
    target: int


@record("war.went_on_overwatch")
class WentOnOverwatch(Event):
    unit: int
    weapons: tuple[Weapon, ...]


@record("war.attacked")
class Attacked(Event):
    """An attack has been rolled. The faces are the attacker's and the defender's."""

    unit: int
    target: int
    weapon: Weapon
    occasion: Occasion
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    evasion: int
    hit: bool


@record("war.scattered")
class Scattered(Event):
    aimed_at: Hex
    hour: int
    tile: Hex


@record("war.blasted")
class Blasted(Event):
    tile: Hex


@record("war.damaged")
class Damaged(Event):
    unit: int
    amount: int
    hp: int


@record("war.healed")
class Healed(Event):
    unit: int
    amount: int
    hp: int


@record("war.lost")
class Lost(Event):
    unit: int
    routed: bool


@record("war.heat_changed")
class HeatChanged(Event):
    unit: int
    by: int
    heat: int


@record("war.vented")
class Vented(Event):
    unit: int


@record("war.exploded")
class Exploded(Event):
    unit: int
    tile: Hex
    damage: int


@record("war.hazard_rolled")
class HazardRolled(Event):
    unit: int
    face: int
    hazard: Hazard | None


@record("war.morale_tested")
class MoraleTested(Event):
    unit: int
    face: int
    needs: int
    was_shaken: bool


@record("war.rallied")
class Rallied(Event):
    unit: int


@record("war.took_command")
class TookCommand(Event):
    unit: int


@record("war.stratagem_used")
class StratagemUsed(Event):
    side: int
    stratagem: Stratagem
    face: int
    needs: int
    target: int = 0
    """The unit that it was used on, or that stood where a Barrage was aimed."""


@record("war.repair_checked")
class RepairChecked(Event):
    unit: int
    face: int
    needs: int
    target: int = 0


@record("war.built")
class Built(Event):
    """Something has been built. `unit` is the new one, or 0 for a barricade."""

    engineer: int
    work: Work
    tile: Hex
    unit: int
    price: int


@record("war.objective_scored")
class ObjectiveScored(Event):
    side: int
    tile: Hex


@record("war.case_taken")
class CaseTaken(Event):
    unit: int


@record("war.case_dropped")
class CaseDropped(Event):
    unit: int


@record("war.case_delivered")
class CaseDelivered(Event):
    unit: int
    points: int


@record("war.left_by_exit")
class LeftByExit(Event):
    unit: int
    points: int


@record("war.final_points_scored")
class FinalPointsScored(Event):
    side: int
    goal: Goal
    points: int


@record("war.battle_ended")
class BattleEnded(Event):
    winner: int | None
    points: tuple[int, int]
