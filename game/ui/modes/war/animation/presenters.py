"""How each event is shown and heard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import Vector2 as V

from game.engine.machine import Event
from game.rules.war import events as e
from game.rules.war.constants import ROUNDS, WARNING_HEAT, WEAPON_PROFILES
from game.rules.war.terms import Gait, Occasion, Phase, Tag, Weapon
from game.ui.modes.war.animation import effects as fx
from game.ui.modes.war.animation.effects import Die
from game.ui.modes.war.drawing.badges import heat_colour
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.drawing.stage import Effect, Stage
from game.ui.modes.war.words import morale_verdict, side_name
from game.ui.render.theme import AMBER, BLAST, CYAN, GOLD, GOOD, MAGENTA, RED, SMOKE

RESULTS = (e.Damaged, e.Healed, e.Lost, e.HeatChanged, e.Built, e.PhaseBegan, e.Deployed)
"""The stage shows a step's new world from the first of these, and otherwise once its events have played."""
ROLL = 0.62
READ = 1.1
SOUNDS = {
    Weapon.BATON: "baton",
    Weapon.BLADE: "mono-blade",
    Weapon.CLAW: "claw",
    Weapon.PISTOL: "pistol",
    Weapon.SMG: "machine-pistol",
    Weapon.RIFLE: "battle-rifle",
    Weapon.GATLING: "minigun",
    Weapon.ROCKET: "war/rocket",
    Weapon.FLAMER: "war/flamer",
    Weapon.LASER: "war/laser",
    Weapon.CANNON: "war/cannon",
    Weapon.MORTAR: "war/mortar",
}
ROUNDS_FIRED = {Weapon.PISTOL: 1, Weapon.SMG: 3, Weapon.RIFLE: 2, Weapon.GATLING: 4, Weapon.CANNON: 1}


@dataclass(frozen=True)
class Beat:
    """`hold` is how long the next one waits, in seconds."""

    hold: float
    sound: str = ""
    effects: Sequence[Effect] = ()


def _spot(stage: Stage, unit: int) -> V:
    found = stage.find(unit)
    assert found is not None
    return stage.view.spot(found.tile)


def _colour(stage: Stage, unit: int) -> str:
    found = stage.find(unit)
    return SIDE_COLOURS[found.side] if found else SMOKE


def _say(stage: Stage, unit: int, words: str, colour: str, hold: float = 0.3, sound: str = "") -> Beat:
    return Beat(hold, sound, [fx.words(stage, _spot(stage, unit), words, colour, 17)])


def _test(stage: Stage, spot: V, title: str, die: Die, verdict: str, good: bool) -> Iterator[Beat]:
    yield Beat(fx.TUMBLE, "dice", [fx.roll(stage, spot, title, [die], verdict, good, READ)])
    yield Beat(READ - fx.TUMBLE, "pass" if good else "fail")


def _shot(stage: Stage, weapon: Weapon, start: V, end: V) -> Effect:
    if WEAPON_PROFILES[weapon].melee:
        return fx.slash(stage, start, end, CYAN if weapon is Weapon.BLADE else AMBER)
    if weapon in ROUNDS_FIRED:
        return fx.tracers(stage, start, end, AMBER, ROUNDS_FIRED[weapon], 10 if weapon is Weapon.CANNON else 4)
    if weapon is Weapon.LASER:
        return fx.beam(stage, start, end, CYAN)
    if weapon is Weapon.FLAMER:
        return fx.flames(stage, start, end)
    return fx.shell(stage, start, end, 3.5 if WEAPON_PROFILES[weapon].blast else 0.3)


def _attack(stage: Stage, event: e.Attacked) -> Iterator[Beat]:
    start, end, arm = _spot(stage, event.unit), _spot(stage, event.target), WEAPON_PROFILES[event.weapon]
    stage.turn(event.unit, start, end)
    dice = [
        Die(10, event.faces[0], _colour(stage, event.unit), sum(each.by for each in event.modifiers)),
        Die(10, event.faces[1], _colour(stage, event.target), event.evasion),
    ]
    title = f"{event.occasion}: {event.weapon}" if event.occasion is not Occasion.ATTACK else str(event.weapon)
    wide = V() if event.hit or not arm.direct else (end - start).normalize().rotate(60) * 0.9
    shot, verdict = _shot(stage, event.weapon, start, end + wide), "HIT" if event.hit else "MISS"
    card = fx.roll(stage, end + (0, -0.3), title.upper(), dice, verdict, event.hit, ROLL + shot.seconds + 0.2)
    yield Beat(ROLL, "dice", [card, fx.ping(stage, start, dice[0].colour)])
    yield Beat(shot.seconds, SOUNDS[event.weapon], [shot])
    if not event.hit:
        yield Beat(0.2, "" if arm.blast else "whiff" if arm.melee else "ricochet")


def _move(stage: Stage, event: e.Moved) -> Beat:
    mover, leap = stage.find(event.unit), event.gait is Gait.JUMP
    seconds = 0.55 if leap else 0.1 * len(event.path)
    sound = "war/jets" if leap else "war/treads" if mover and Tag.VEHICLE in mover.stats.tags else "war/march"
    return Beat(
        seconds, sound, [fx.walk(stage, event.unit, [stage.view.spot(at) for at in event.path], seconds, leap)]
    )


def _phase(stage: Stage, event: e.PhaseBegan) -> Iterator[Beat]:
    name, colour = side_name(stage.world, event.side).upper(), SIDE_COLOURS[event.side]
    if event.phase is Phase.COMMAND:
        note = f"Round {event.round} of {ROUNDS}"
        yield Beat(0.9, "phase" if event.side == 1 else "phase-hsec", [fx.banner(stage, name, note, colour, 1.1)])
    elif event.phase is Phase.AFTERMATH:
        yield Beat(0.25)


def _harm(stage: Stage, event: e.Damaged) -> Beat:
    spot, victim = _spot(stage, event.unit), stage.find(event.unit)
    sound = "wound-metal" if victim and Tag.VEHICLE in victim.stats.tags else "wound"
    number = fx.words(stage, spot + (0, 0.5), f"−{event.amount}", GOLD if event.amount else SMOKE, 26)
    return Beat(0.2 if event.hp else 0, sound, [fx.burst(stage, spot + fx.CHEST, 0.6), number])


def present(stage: Stage, event: Event) -> Iterator[Beat]:
    view = stage.view
    match event:
        case e.FirstTurnRolled():
            dice = [Die(10, face, SIDE_COLOURS[side]) for side, face in enumerate(event.faces, 1)]
            verdict = f"{side_name(stage.world, event.first).upper()} FIRST" if event.first else "A TIE"
            yield Beat(
                1.5, "dice", [fx.roll(stage, view.centre, "FIRST TURN", dice, verdict, bool(event.first), 1.5)]
            )
        case e.PhaseBegan():
            yield from _phase(stage, event)
        case e.Deployed():
            yield Beat(0, "step")
        case e.Moved():
            view.show(event.path[-1])
            yield _move(stage, event)
        case e.Aimed():
            yield Beat(0.35, "target-system", [fx.ping(stage, _spot(stage, event.target), AMBER)])
        case e.WentOnOverwatch():
            yield _say(stage, event.unit, "OVERWATCH", CYAN, 0.15, "overwatch")
        case e.Attacked():
            if target := stage.find(event.target):
                view.show(target.tile)
            yield from _attack(stage, event)
        case e.Scattered():
            start, verdict = view.spot(event.aimed_at), f"{event.hour} O'CLOCK"
            yield from _test(stage, start, "SCATTER", Die(12, event.hour, AMBER), verdict, False)
        case e.Blasted() | e.Exploded():
            view.show(event.tile)
            yield Beat(0.3, "blast", [fx.burst(stage, view.spot(event.tile), 2.6)])
        case e.Damaged():
            yield _harm(stage, event)
        case e.Healed():
            yield _say(stage, event.unit, f"+{event.amount} HP", GOOD, sound="heal")
        case e.Lost() if lost := stage.find(event.unit):
            spot, words = view.spot(lost.tile), "ROUTED" if event.routed else "DESTROYED"
            shown = [fx.vanish(stage, lost, event.routed), fx.words(stage, spot + (0, -0.3), words, RED)]
            yield Beat(
                0.6, "out" if event.routed else "wreck", shown + [fx.burst(stage, spot, 1.4)] * (not event.routed)
            )
        case e.HeatChanged() if event.by > 0:
            alarm = event.heat - event.by < WARNING_HEAT <= event.heat
            yield _say(
                stage, event.unit, f"HEAT {event.heat}", heat_colour(event.heat), 0.1, "war/overheat" * alarm
            )
        case e.Vented():
            yield Beat(0.5, "war/vent", [fx.steam(stage, _spot(stage, event.unit))])
        case e.HazardRolled():
            spot, verdict = _spot(stage, event.unit), str(event.hazard or "No effect").upper()
            yield from _test(stage, spot, "HEAT HAZARD", Die(10, event.face, BLAST), verdict, not event.hazard)
        case e.MoraleTested():
            title, die = f"MORALE, {event.needs}+", Die(10, event.face, _colour(stage, event.unit))
            verdict = morale_verdict(event).upper()
            yield from _test(stage, _spot(stage, event.unit), title, die, verdict, event.face >= event.needs)
        case e.Rallied():
            yield _say(stage, event.unit, "RALLIED", MAGENTA, sound="boost")
        case e.TookCommand():
            yield _say(stage, event.unit, "TAKES COMMAND", GOLD, 0.8, "alarm")
        case e.StratagemUsed():
            title, works = f"{event.stratagem}, {event.needs}+".upper(), event.face >= event.needs
            die = Die(10, event.face, SIDE_COLOURS[event.side])
            yield from _test(stage, view.centre - (0, 3), title, die, "WORKS" if works else "FAILS", works)
        case e.RepairChecked():
            title, works = f"REPAIR, {event.needs}+", event.face >= event.needs
            die = Die(10, event.face, _colour(stage, event.unit))
            yield from _test(stage, _spot(stage, event.unit), title, die, "WORKS" if works else "FAILS", works)
        case e.Built():
            spot = view.spot(event.tile)
            yield Beat(0.6, "war/build", [fx.ping(stage, spot, GOLD), fx.words(stage, spot, "BUILT", GOLD, 17)])
        case e.ObjectiveScored():
            spot, colour = view.spot(event.tile), SIDE_COLOURS[event.side]
            yield Beat(
                0.5, "objective", [fx.ping(stage, spot, colour), fx.words(stage, spot, "+1 POINT", colour, 24)]
            )
        case e.BattleEnded():
            yield Beat(0.6)
