"""What the screen says of sides, weapons, chances and events."""

from game.content.rulebook import tooltip
from game.engine.machine import Command, Event
from game.engine.world import World
from game.rules.war import events as e
from game.rules.war.components import Army, Score, Unit
from game.rules.war.constants import WEAPON_PROFILES
from game.rules.war.orders.actions import Aim, Repair, StandDown, UseKit, Vent
from game.rules.war.orders.combat import Attack
from game.rules.war.orders.engineering import Build
from game.rules.war.orders.movement import Travel
from game.rules.war.orders.overwatch import HoldFire, OpenFire, Overwatch
from game.rules.war.orders.stratagems import UseStratagem
from game.rules.war.prompts import Deploy, EndPhase
from game.rules.war.terms import Goal, Occasion, Phase, Weapon, enemy_of
from game.rules.war.units.stats import name_of
from game.translation import tr
from game.ui.kit.log import Line
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.render.theme import GOOD, MUTED, SHOT

BOOK = tr("Open war")
FINAL_POINTS = {
    Goal.DEPOT: tr("Depots standing"),
    Goal.EXIT: tr("Enemies stranded"),
    Goal.CASE: tr("Cases in hand"),
}


def tip(name: str) -> str:
    return tooltip(name, BOOK)


def side_name(world: World, side: int) -> str:
    faction = world.get(side, Army).faction
    return f"{faction} {side}" if faction is world.get(enemy_of(side), Army).faction else str(faction)


def weapon_line(weapon: Weapon) -> str:
    arm = WEAPON_PROFILES[weapon]
    reach = (
        tr("Melee")
        if arm.melee
        else tr("Blast, range 2-{range}", range=arm.range)
        if arm.blast
        else tr("Range {range}", range=arm.range)
    )
    return tr(
        "{reach} · Damage {damage} · Pierce {pierce} · {ap} AP",
        reach=reach,
        damage=arm.damage,
        pierce=arm.pierce,
        ap=arm.ap,
    ) + (" · " + tr("{heat} heat", heat=arm.heat)) * bool(arm.heat)


def sum_words(event: e.Attacked) -> str:
    return ", ".join(f"{tr(each.name)} {each.by:+}" for each in event.modifiers).replace("-", "−")


def morale_verdict(event: e.MoraleTested) -> str:
    if event.face >= event.needs:
        return tr("Recovers") if event.was_shaken else tr("Holds")
    return tr("Routs") if event.was_shaken else tr("Shaken")


def _line(side: int, words: str, outcome: str = "", why: str = "") -> Line:
    return Line(words, SIDE_COLOURS.get(side, MUTED), outcome, why)


def _checked(entry: Line, face: int, needs: int) -> Line:
    """The line with the verdict of its d10."""
    words = tr("{words} ({face} on {needs}+)", words=entry.words, face=face, needs=needs)
    if face >= needs:
        return entry._replace(words=words, outcome=tr("passed"), outcome_colour=GOOD)
    return entry._replace(words=words, outcome=tr("failed"), outcome_colour=SHOT)


def _attack_words(world: World, event: e.Attacked) -> tuple[str, str, str]:
    """An attack's line in the log, its outcome, and the working for its tooltip."""
    (mine, theirs), target = event.faces, name_of(world, event.target)
    ours, against = mine + sum(each.by for each in event.modifiers), theirs + event.evasion
    rolled = tr(
        "{occasion} on {target}\nRolled {mine}, {sum_words}:",
        occasion=event.occasion,
        target=target,
        mine=mine,
        sum_words=sum_words(event),
    )
    totals = tr(
        "{mine}. Against {theirs}, Evasion +{evasion}: {other_theirs}.",
        mine=ours,
        theirs=theirs,
        evasion=event.evasion,
        other_theirs=against,
    )
    hit = tr("{ours} v {against} hit", ours=ours, against=against)
    return (
        tr(
            "{how} at {target}",
            how=event.weapon if event.occasion is Occasion.ATTACK else event.occasion,
            target=target,
        ),
        hit if event.hit else tr("{ours} v {against} miss", ours=ours, against=against),
        tr("{why} Only a higher total hits.", why=" ".join((rolled, totals))),
    )


def line(world: World, event: Event) -> Line | None:
    def of(unit: int, words: str, outcome: str = "", why: str = "") -> Line:
        return _line(world.get(unit, Unit).side, f"{name_of(world, unit)}: {words}", outcome, why)

    match event:
        case e.FirstTurnRolled() if event.first:
            head_start = world.get(event.first, Score).head_start
            words = tr("{first} goes first", first=side_name(world, event.first))
            return _line(event.first, words, f"+{head_start}" * bool(head_start))
        case e.PhaseBegan(phase=Phase.COMMAND):
            return _line(
                event.side, tr("Round {round}: {side}", round=event.round, side=side_name(world, event.side))
            )
        case e.Attacked():
            return of(event.unit, *_attack_words(world, event))
        case e.Damaged():
            return of(event.unit, tr("{amount} damage", amount=event.amount), tr("{hp} HP", hp=event.hp))
        case e.Healed():
            return of(event.unit, tr("{amount} repaired", amount=event.amount), tr("{hp} HP", hp=event.hp))
        case e.Lost():
            return of(event.unit, tr("routed") if event.routed else tr("destroyed"))
        case e.Exploded():
            return of(event.unit, tr("explosion"), tr("{damage} damage", damage=event.damage), tip("Overheating"))
        case e.Scattered():
            return _line(0, tr("The blast scatters"), tr("{hour} o'clock", hour=event.hour), tip("Blasts"))
        case e.HazardRolled():
            return of(
                event.unit,
                str(event.hazard or tr("no hazard")),
                tr("rolled {face}", face=event.face),
                tip("Overheating"),
            )
        case e.MoraleTested():
            return _checked(of(event.unit, morale_verdict(event), why=tip("Morale")), event.face, event.needs)
        case e.TookCommand():
            return of(event.unit, tr("in command"), "", tip("Chain of command"))
        case e.StratagemUsed():
            words, rule = str(event.stratagem), tip(str(event.stratagem))
            if event.target:
                words = tr("{stratagem} on {target}", stratagem=words, target=name_of(world, event.target))
            return _checked(_line(event.side, words, why=rule), event.face, event.needs)
        case e.RepairChecked():
            words = tr("Repair on {target}", target=name_of(world, event.target)) if event.target else tr("Repair")
            return _checked(of(event.unit, words, why=tip("Repair")), event.face, event.needs)
        case e.Aimed():
            return of(event.unit, tr("aims at {target}", target=name_of(world, event.target)))
        case e.WentOnOverwatch():
            return of(event.unit, tr("on overwatch"))
        case e.CaseTaken():
            return of(event.unit, tr("picked up a case"), "", tip("Cases"))
        case e.CaseDropped():
            return of(event.unit, tr("dropped its case"), "", tip("Cases"))
        case e.CaseDelivered():
            return of(event.unit, tr("delivered a case"), f"+{event.points}", tip("Cases"))
        case e.LeftByExit():
            return of(event.unit, tr("left by an exit"), f"+{event.points}", tip("Exits"))
        case e.FinalPointsScored():
            words = f"{side_name(world, event.side)}: {FINAL_POINTS[event.goal]}"
            return _line(event.side, words, f"+{event.points}", tip(str(event.goal)))
        case e.Vented():
            return of(event.unit, tr("heat shed"))
        case e.Built():
            built = name_of(world, event.unit) if event.unit else tr("a barricade")
            return of(event.engineer, tr("built {built}", built=built), tr("{price} LC", price=event.price))
        case e.ObjectiveScored():
            return _line(
                event.side, tr("{side}: objective", side=side_name(world, event.side)), "+1", tip("Scoring")
            )
    return None


def describe(world: World, command: Command) -> str:
    """An order in words, for a hint."""
    unit = name_of(world, mover) if (mover := getattr(command, "unit", 0)) else ""
    match command:
        case Attack(_, target):
            return tr("{unit}: attack {target}", unit=unit, target=name_of(world, target))
        case Aim(_, target):
            return tr("{unit}: aim at {target}", unit=unit, target=name_of(world, target))
        case Repair(_, target):
            return tr("{unit}: repair {target}", unit=unit, target=name_of(world, target))
        case Travel():
            return tr("{unit}: {gait} to the marked tile", unit=unit, gait=command.gait)
        case Deploy():
            return tr("{unit}: go to the marked tile", unit=unit)
        case Build(_, work):
            return tr("{unit}: build on the marked tile ({work})", unit=unit, work=work)
        case UseStratagem(stratagem, subject, tile):
            if subject:
                return tr("use {stratagem} on {unit}", stratagem=stratagem, unit=unit)
            if tile:
                return tr("use {stratagem} on the marked tile", stratagem=stratagem)
            return tr("use {stratagem}", stratagem=stratagem)
    plain = {
        Vent: tr("{unit}: vent", unit=unit),
        UseKit: tr("{unit}: use its kit", unit=unit),
        StandDown: tr("{unit}: stand down", unit=unit),
        Overwatch: tr("{unit}: go on Overwatch", unit=unit),
        OpenFire: tr("fire"),
        HoldFire: tr("hold fire"),
        EndPhase: tr("go on"),
    }
    return plain[type(command)]
