"""What the screen says of sides, weapons, chances and events."""

from functools import cache

from game.content.rulebook import entries
from game.engine.machine import Command, Event
from game.engine.world import World
from game.rules.war import events as e
from game.rules.war.components import Army, Unit
from game.rules.war.constants import HEAD_START, WEAPON_PROFILES
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Overwatch
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import Deploy, EndPhase
from game.rules.war.terms import Occasion, Phase, Weapon, enemy_of
from game.rules.war.units.stats import name_of
from game.ui.kit.log import Line
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.render.theme import MUTED

BOOK = "Open war"


@cache
def tip(title: str) -> str:
    """The rulebook's first paragraph on it."""
    entry = next(entry for entry in entries() if (entry.book, entry.title) == (BOOK, title))
    return f"{title}\n{entry.passages[0].text}"


def side_name(world: World, side: int) -> str:
    faction = world.get(side, Army).faction
    return f"{faction} {side}" if faction is world.get(enemy_of(side), Army).faction else str(faction)


def weapon_line(weapon: Weapon) -> str:
    arm = WEAPON_PROFILES[weapon]
    reach = "Melee" if arm.melee else f"Blast, range 2-{arm.range}" if arm.blast else f"Range {arm.range}"
    return f"{reach} · Damage {arm.damage} · Pierce {arm.pierce} · {arm.ap} AP" + f" · {arm.heat} heat" * bool(
        arm.heat
    )


def sum_words(event: e.Attacked) -> str:
    return ", ".join(f"{each.name} {each.by:+}" for each in event.modifiers).replace("-", "−")


def morale_verdict(event: e.MoraleTested) -> str:
    if event.face >= event.needs:
        return "Recovers" if event.was_shaken else "Holds"
    return "Routs" if event.was_shaken else "Shaken"


def _line(side: int, words: str, outcome: str = "", why: str = "") -> Line:
    return Line(words, SIDE_COLOURS.get(side, MUTED), outcome, why)


def line(world: World, event: Event) -> Line | None:
    def of(unit: int, words: str, outcome: str = "", why: str = "") -> Line:
        return _line(world.get(unit, Unit).side, f"{name_of(world, unit)}{words}", outcome, why)

    match event:
        case e.FirstTurnRolled() if event.first:
            return _line(
                event.first, f"{side_name(world, event.first)} goes first", f"+{HEAD_START}", tip("Scoring")
            )
        case e.PhaseBegan(phase=Phase.COMMAND):
            return _line(event.side, f"Round {event.round}: {side_name(world, event.side)}")
        case e.Attacked():
            (mine, theirs), bonus = event.faces, sum(each.by for each in event.modifiers)
            why = f"{event.occasion} on {name_of(world, event.target)}\nRolled {mine}, {sum_words(event)}: "
            why += f"{mine + bonus}. Against {theirs}, Evasion +{event.evasion}: {theirs + event.evasion}."
            how = event.weapon if event.occasion is Occasion.ATTACK else event.occasion
            outcome = f"{mine + bonus} v {theirs + event.evasion} {'hit' if event.hit else 'miss'}"
            return of(event.unit, f": {how}", outcome, f"{why} Only a higher total hits.")
        case e.Damaged():
            return of(event.unit, f": {event.amount} damage", f"{event.hp} HP")
        case e.Healed():
            return of(event.unit, f": {event.amount} repaired", f"{event.hp} HP")
        case e.Lost():
            return of(event.unit, ": routed" if event.routed else ": destroyed")
        case e.Exploded():
            return of(event.unit, ": explosion", f"{event.damage} damage", tip("Overheating"))
        case e.Scattered():
            return _line(0, "The blast scatters", f"{event.hour} o'clock", tip("Blasts"))
        case e.HazardRolled():
            return of(event.unit, f": {event.hazard or 'no hazard'}", f"rolled {event.face}", tip("Overheating"))
        case e.MoraleTested():
            return of(event.unit, f": {morale_verdict(event)}", f"{event.face} on {event.needs}+", tip("Morale"))
        case e.TookCommand():
            return of(event.unit, ": in command", "", tip("Chain of command"))
        case e.StratagemUsed():
            return _line(
                event.side, str(event.stratagem), f"{event.face} on {event.needs}+", tip(str(event.stratagem))
            )
        case e.RepairChecked():
            return of(event.unit, ": Repair", f"{event.face} on {event.needs}+", tip("Repair"))
        case e.Vented():
            return of(event.unit, ": heat shed")
        case e.Built():
            built = name_of(world, event.unit) if event.unit else "a barricade"
            return of(event.engineer, f": built {built}", f"{event.price} LC")
        case e.ObjectiveScored():
            return _line(event.side, f"{side_name(world, event.side)}: objective", "+1", tip("Scoring"))
    return None


def describe(world: World, command: Command) -> str:
    """An order in words, for a hint."""
    unit = name_of(world, mover) if (mover := getattr(command, "unit", 0)) else ""
    match command:
        case Attack(_, target):
            return f"{unit}: attack {name_of(world, target)}"
        case Aim(_, target):
            return f"{unit}: aim at {name_of(world, target)}"
        case Repair(_, target):
            return f"{unit}: repair {name_of(world, target)}"
        case Travel() | Deploy():
            return f"{unit}: go to the marked tile"
        case Build(_, work):
            return f"{unit}: build on the marked tile ({work})"
        case UseStratagem(stratagem):
            return f"use {stratagem}"
    plain = {
        Vent: f"{unit}: vent",
        UseKit: f"{unit}: use its kit",
        StandDown: f"{unit}: stand down",
        Overwatch: f"{unit}: go on Overwatch",
        OpenFire: "fire",
        HoldFire: "hold fire",
        EndPhase: "go on",
    }
    return plain[type(command)]
