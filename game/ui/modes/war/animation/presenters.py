"""How each event is shown and heard."""

from collections.abc import Iterator

from pygame import Vector2 as V

from game.engine.machine import Event
from game.rules.war import events as e
from game.rules.war.battle import result
from game.rules.war.constants import ROUNDS, WARNING_HEAT, WEAPON_PROFILES
from game.rules.war.terms import Gait, Occasion, Phase, Tag, Weapon
from game.rules.war.units.stats import name_of
from game.translation import tr
from game.ui.kit import effects
from game.ui.kit.effects import Die
from game.ui.kit.playback import Beat, Playback
from game.ui.kit.stage_components import Effect, Motion
from game.ui.modes.war.animation import effects as fx
from game.ui.modes.war.drawing.badges import heat_colour
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.drawing.stage import BoardStage
from game.ui.modes.war.goal_words import plus_points
from game.ui.modes.war.words import FINAL_POINTS, morale_verdict, side_name
from game.ui.render.theme import AMBER, BLAST, CYAN, GOLD, GOOD, MAGENTA, RED, SMOKE

RESULTS = (e.Damaged, e.Healed, e.Lost, e.HeatChanged, e.Built, e.PhaseBegan, e.Deployed, e.CaseTaken, e.LeftByExit)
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
TUMBLE = 0.3
GUNS = (Weapon.PISTOL, Weapon.SMG, Weapon.RIFLE, Weapon.GATLING, Weapon.CANNON)


def _spot(stage: BoardStage, unit: int) -> V:
    found = stage.unit(unit)
    assert found is not None
    return stage.view.spot(found.tile)


def _colour(stage: BoardStage, unit: int) -> str:
    found = stage.unit(unit)
    return SIDE_COLOURS[found.side] if found else SMOKE


def _say(stage: BoardStage, unit: int, words: str, colour: str, hold: float = 0.3, sound: str = "") -> Beat:
    return Beat(hold, sound, [fx.result(stage, _spot(stage, unit), words, colour)])


def _test(stage: BoardStage, spot: V, title: str, die: Die, verdict: str, good: bool) -> Iterator[Beat]:
    card = effects.roll(stage, spot, [die], title, verdict, GOOD if good else RED, (TUMBLE, READ))
    is_on_a_tile = spot in stage.view.spots.values()
    yield Beat(TUMBLE, "dice", [*[fx.leader(stage, spot, die.colour, card)] * is_on_a_tile, card])
    yield Beat(READ - TUMBLE, "pass" if good else "fail")


def _check(stage: BoardStage, spot: V, title: str, die: Die, needs: int) -> Iterator[Beat]:
    works = die.face >= needs
    return _test(stage, spot, title, die, tr("WORKS") if works else tr("FAILS"), works)


def _shot(stage: BoardStage, weapon: Weapon, start: V, end: V, hit: bool) -> Effect:
    if WEAPON_PROFILES[weapon].melee:
        return effects.slash(stage, end, CYAN if weapon is Weapon.BLADE else AMBER)
    if weapon in GUNS:
        return effects.tracer(stage, start, end, hit, AMBER)
    if not hit and WEAPON_PROFILES[weapon].direct:
        end = end + (end - start).normalize().rotate(60) * 0.9
    if weapon is Weapon.LASER:
        return fx.beam(stage, start, end, CYAN)
    if weapon is Weapon.FLAMER:
        return fx.flames(stage, start, end)
    return fx.shell(stage, start, end, 3.5 if WEAPON_PROFILES[weapon].blast else 0.3)


def _attack(stage: BoardStage, event: e.Attacked) -> Iterator[Beat]:
    start, end, arm = _spot(stage, event.unit), _spot(stage, event.target), WEAPON_PROFILES[event.weapon]
    stage.face(event.unit, end)
    dice = [
        Die(10, event.faces[0], _colour(stage, event.unit), bonus=sum(each.by for each in event.modifiers)),
        Die(10, event.faces[1], _colour(stage, event.target), bonus=event.evasion),
    ]
    how = f"{event.occasion}: {event.weapon}" if event.occasion is not Occasion.ATTACK else str(event.weapon)
    title = tr("{how} at {target}", how=how, target=name_of(stage.world, event.target))
    shot, (verdict, ink) = (
        _shot(stage, event.weapon, start, end, event.hit),
        (tr("HIT"), GOOD) if event.hit else (tr("MISS"), RED),
    )
    card = effects.roll(stage, end, dice, title, verdict, ink, (TUMBLE, ROLL + shot.seconds))
    marks = [fx.leader(stage, end, dice[0].colour, card), effects.pulse(stage, start, dice[0].colour)]
    yield Beat(ROLL, "dice", [*marks, card], [start, end])
    yield Beat(shot.seconds, SOUNDS[event.weapon], [shot])
    if not event.hit:
        yield Beat(0.2, "" if arm.blast else "whiff" if arm.melee else "ricochet")


def _move(stage: BoardStage, event: e.Moved) -> Beat:
    mover, leap = stage.unit(event.unit), event.gait is Gait.JUMP
    seconds = 0.55 if leap else 0.1 * len(event.path)
    sound = "war/jets" if leap else "war/treads" if mover and Tag.VEHICLE in mover.stats.tags else "war/march"
    motion = Motion([stage.view.spot(at) for at in event.path], seconds, 1.4 if leap else 0.07)
    return Beat(seconds, sound, look=motion.path[-1:], begin=lambda: stage.move(event.unit, motion))


def _phase(stage: BoardStage, event: e.PhaseBegan) -> Iterator[Beat]:
    name, colour = side_name(stage.world, event.side).upper(), SIDE_COLOURS[event.side]
    if event.phase is Phase.COMMAND:
        note = tr("Round {round} of {rounds}", round=event.round, rounds=ROUNDS)
        yield Beat(
            0.9, "phase" if event.side == 1 else "phase-hsec", [effects.banner(stage, name, note, colour, 1.1)]
        )
    elif event.phase is Phase.AFTERMATH:
        yield Beat(0.25)


def _harm(stage: BoardStage, event: e.Damaged) -> Beat:
    spot, victim = _spot(stage, event.unit), stage.unit(event.unit)
    sound = "wound-metal" if victim and Tag.VEHICLE in victim.stats.tags else "wound"
    number = fx.result(stage, spot, f"−{event.amount}", GOLD if event.amount else SMOKE, 24)
    return Beat(0.25, sound, [effects.sparks(stage, spot, BLAST), number])


def _goal(stage: BoardStage, event: Event) -> Iterator[Beat]:
    """The events of objectives, cases and exits."""
    view = stage.view
    match event:
        case e.ObjectiveScored():
            spot, colour = view.spot(event.tile), SIDE_COLOURS[event.side]
            yield Beat(
                0.5,
                "objective",
                [effects.pulse(stage, spot, colour), fx.result(stage, spot, plus_points(1), colour, 20)],
            )
        case e.CaseTaken():
            yield _say(stage, event.unit, tr("HAS THE CASE"), GOLD, 0.7, "boost")
        case e.CaseDropped():
            yield _say(stage, event.unit, tr("CASE DROPPED"), GOLD, 0.6, "fail")
        case e.CaseDelivered():
            yield _say(stage, event.unit, plus_points(event.points), _colour(stage, event.unit), 0.8, "objective")
        case e.LeftByExit() if gone := stage.unit(event.unit):
            spot, words = view.spot(gone.tile), tr("OUT, {points}", points=plus_points(event.points))
            shown = [fx.vanish(stage, gone, True), fx.result(stage, spot, words, SIDE_COLOURS[gone.side])]
            yield Beat(0.8, "objective", shown, [spot])
        case e.FinalPointsScored():
            title, note = f"{side_name(stage.world, event.side).upper()} +{event.points}", FINAL_POINTS[event.goal]
            yield Beat(1.4, "objective", [effects.banner(stage, title, note, SIDE_COLOURS[event.side], 1.5)])


def present(stage: BoardStage, event: Event) -> Iterator[Beat]:
    view = stage.view
    match event:
        case e.FirstTurnRolled():
            dice = [Die(10, face, SIDE_COLOURS[side]) for side, face in enumerate(event.faces, 1)]
            verdict = (
                tr("{first} FIRST", first=side_name(stage.world, event.first).upper())
                if event.first
                else tr("A TIE")
            )
            card = effects.roll(stage, V(view.extent.center), dice, tr("FIRST TURN"), verdict, GOLD, (TUMBLE, 1.2))
            yield Beat(1.5, "dice", [card])
        case e.PhaseBegan():
            yield from _phase(stage, event)
        case e.Deployed():
            yield Beat(0, "step")
        case e.Moved():
            yield _move(stage, event)
        case e.Aimed():
            yield Beat(0.35, "target-system", [effects.pulse(stage, _spot(stage, event.target), AMBER)])
        case e.WentOnOverwatch():
            yield _say(stage, event.unit, tr("OVERWATCH"), CYAN, 0.15, "overwatch")
        case e.Attacked():
            yield from _attack(stage, event)
        case e.Scattered():
            start, verdict = view.spot(event.aimed_at), tr("{hour} O'CLOCK", hour=event.hour)
            yield from _test(stage, start, tr("SCATTER"), Die(12, event.hour, AMBER), verdict, False)
        case e.Blasted() | e.Exploded():
            yield Beat(
                0.3, "blast", effects.burst(stage, view.spot(event.tile), BLAST, 2.6), [view.spot(event.tile)]
            )
        case e.Damaged():
            yield _harm(stage, event)
        case e.Healed():
            yield _say(stage, event.unit, tr("+{amount} HP", amount=event.amount), GOOD, sound="heal")
        case e.Lost() if lost := stage.unit(event.unit):
            spot, words = view.spot(lost.tile), tr("ROUTED") if event.routed else tr("DESTROYED")
            shown = [fx.vanish(stage, lost, event.routed), fx.result(stage, spot, words, RED)]
            yield Beat(
                0.6,
                "out" if event.routed else "wreck",
                shown + effects.burst(stage, spot, BLAST, 1.4) * (not event.routed),
            )
        case e.HeatChanged() if event.by > 0:
            alarm = event.heat - event.by < WARNING_HEAT <= event.heat
            yield _say(
                stage,
                event.unit,
                tr("HEAT {heat}", heat=event.heat),
                heat_colour(event.heat),
                0.1,
                "war/overheat" * alarm,
            )
        case e.Vented():
            yield Beat(0.5, "war/vent", [fx.steam(stage, _spot(stage, event.unit))])
        case e.HazardRolled():
            spot, verdict = _spot(stage, event.unit), str(event.hazard or tr("No effect")).upper()
            yield from _test(stage, spot, tr("HEAT HAZARD"), Die(10, event.face, BLAST), verdict, not event.hazard)
        case e.MoraleTested():
            title, die = tr("MORALE, {needs}+", needs=event.needs), Die(10, event.face, _colour(stage, event.unit))
            verdict = morale_verdict(event).upper()
            yield from _test(stage, _spot(stage, event.unit), title, die, verdict, event.face >= event.needs)
        case e.Rallied():
            yield _say(stage, event.unit, tr("RALLIED"), MAGENTA, sound="boost")
        case e.TookCommand():
            yield _say(stage, event.unit, tr("TAKES COMMAND"), GOLD, 0.8, "alarm")
        case e.StratagemUsed():
            title = f"{event.stratagem}, {event.needs}+".upper()
            die = Die(10, event.face, SIDE_COLOURS[event.side])
            spot = _spot(stage, event.target) if event.target else V(view.extent.center) - (0, 3)
            yield from _check(stage, spot, title, die, event.needs)
        case e.RepairChecked():
            title, die = tr("REPAIR, {needs}+", needs=event.needs), Die(10, event.face, _colour(stage, event.unit))
            yield from _check(stage, _spot(stage, event.unit), title, die, event.needs)
        case e.Built():
            spot = view.spot(event.tile)
            yield Beat(
                0.6,
                "war/build",
                [effects.pulse(stage, spot, GOLD), fx.result(stage, spot, tr("BUILT"), GOLD)],
            )
        case e.BattleEnded():
            yield Beat(0.6)
        case _:
            yield from _goal(stage, event)


class BattlePlayback(Playback):
    stage: BoardStage

    def is_stopped(self) -> bool:
        """Whether the battle is over. A battle inside a campaign must not run on past its result."""
        return super().is_stopped() or (
            self.session.label.mode != "war" and result(self.session.match.world) is not None
        )

    def present(self, event: Event) -> Iterator[Beat]:
        if isinstance(event, RESULTS):
            self.show_world()
        return present(self.stage, event)
