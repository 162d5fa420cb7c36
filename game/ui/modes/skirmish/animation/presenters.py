"""How each event is shown. The stage still holds the world from before it."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import partial, singledispatch
from typing import NamedTuple

from game.engine.machine import Event
from game.engine.world import World
from game.rules.growth import Ability
from game.rules.skirmish import board
from game.rules.skirmish import events as e
from game.rules.skirmish.commands import Action, Move, Throw
from game.rules.skirmish.components import (
    MISSION,
    AccessPoint,
    Exit,
    Mission,
    Objective,
    QuietStart,
    Result,
    Trooper,
    Wounds,
)
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.defence import COVER_SOURCES
from game.rules.skirmish.geometry.shapes import Point, path_length
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.objectives.kinds import is_only_escape_left, kind_of
from game.rules.skirmish.roster import actors, agents, in_squad, is_boss, name, side, turn
from game.rules.skirmish.terms import Cover, Fate, Phase, Side, Status, Task
from game.rules.skirmish.units.waves import group_on
from game.translation import tr, tr_as
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.kit.stage_components import Motion
from game.ui.modes.skirmish.animation import barks, impacts, moments, sounds
from game.ui.modes.skirmish.animation.barks import Occasion
from game.ui.modes.skirmish.animation.effects import ability_flash, leave, set_down, signal
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.looks import colour_of, purpose
from game.ui.modes.skirmish.drawing.remains import fall_angle
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.theme import CYAN, GOLD, GOOD, MUTED, RED, SHOT, SMOKE, TEXT

LONGEST_CAPTION = 90
SET_DOWN = 0.45
"""Seconds."""


class Cue(NamedTuple):
    stage: TableStage
    after: World
    action: Action | None
    """The action that a roll is being made for."""

    def at(self, entity: int) -> Point:
        """Where the entity is, or will be once it has stopped moving."""
        found: Point | None = placement.rest if (placement := self.stage.placement(entity)) else None
        found = found or board.location_of(self.stage.world, entity) or board.location_of(self.after, entity)
        return found or miniatures.pointed_at(self.stage, self.stage.camera.view.center)

    def colour(self, entity: int) -> str:
        return colour_of(self.after, entity)

    def is_hsec(self, entity: int) -> bool:
        return side(self.after, entity) is Side.HSEC


@singledispatch
def present(event: Event, cue: Cue) -> list[Beat]:
    raise NotImplementedError(f"nothing shows {event.tag}")


def _above(at: Point) -> Point:
    """Where a word goes that must not hide what is lying on the spot."""
    return Point(at.x, max(at.y - 3 * INCH // 2, 0))


def remark(
    cue: Cue, entity: int, text: str, colour: str, sound: str = "", hold: float = 0.45, reach: float = 1.1
) -> list[Beat]:
    """A word over the entity, with a pulse of that `reach` in inches."""
    at = cue.at(entity)
    shown = [effects.pulse(cue.stage, at, colour, reach), effects.words(cue.stage, at, text, colour)]
    return [Beat(hold, sound, shown, [at], [entity])]


@present.register
def _phase_began(event: e.PhaseBegan, cue: Cue) -> list[Beat]:
    last, stage = cue.after.get(MISSION, Mission).turns, cue.stage
    caption = tr("The last turn") if event.turn == last else tr("Turn {turn} of {last}", turn=event.turn, last=last)
    shown = effects.banner(stage, str(event.phase).upper(), caption, CYAN if event.phase is Phase.AGENT else RED)
    sound = "phase-hsec" if event.phase is Phase.HSEC else "phase"
    begins = Beat(0.5, sound, [shown], cast=None, begin=lambda: setattr(stage, "acting", None))
    is_first = event.turn == 1 and event.phase is Phase.AGENT
    return [*entrances(cue, actors(cue.after, Side.HSEC) if is_first else ()), begins]


@present.register
def _deployed(event: e.Deployed, cue: Cue) -> list[Beat]:
    return [Beat(0, "step", [effects.pulse(cue.stage, event.at, cue.colour(event.agent))])]


@present.register
def _carrier_chosen(event: e.CarrierChosen, cue: Cue) -> list[Beat]:
    return remark(cue, event.agent, tr("Carrier"), GOLD, "pick-up", 0)


@present.register
def _activated(event: e.Activated, cue: Cue) -> list[Beat]:
    return [Beat(begin=lambda: setattr(cue.stage, "acting", event.model))]


@present.register
def _activation_lost(event: e.ActivationLost, cue: Cue) -> list[Beat]:
    return remark(cue, event.model, str(event.setback), GOLD, hold=0.3)


@present.register
def _granted(event: e.Granted, cue: Cue) -> list[Beat]:
    return remark(cue, event.agent, str(event.cap), CYAN, sounds.CAPS[event.cap], 0.25)


@present.register
def _spoiled(event: e.Spoiled, cue: Cue) -> list[Beat]:
    return remark(cue, event.model, tr("Foiled"), MUTED, "fail")


def _is_seen(cue: Cue, *points: Point) -> bool:
    world = cue.stage.world
    return any(board.view(world, board.position(world, agent), at) for agent in agents(world) for at in points)


@present.register
def _tested(event: e.Tested, cue: Cue) -> list[Beat]:
    test, stage, action = event.test, cue.stage, cue.action
    at, hsec = cue.at(test.model), cue.is_hsec(test.model)
    if hsec and test.task is Task.MOVE:
        return _stumble(event, cue, 0) or [Beat()]
    target = getattr(action, "target", None) if action and action.actor == test.model else None
    aim = action.at if isinstance(action, Throw) else cue.at(target) if target else None
    tumble = 0.26 if hsec and test.task is not Task.DEFENCE else 0.4
    dice = [effects.Die(test.die, face, cue.colour(test.model), face >= test.needs) for face in event.faces]
    verdict, ink = (tr("PASS"), GOOD) if event.passed else (tr("FAIL"), RED)
    shown = effects.roll(stage, at, dice, purpose(test), verdict, ink, (tumble, 1), f"{test.needs}+")
    look = [aim, at] if aim else [at]
    return [
        Beat(
            tumble,
            sounds.roll(test.die, len(event.faces)),
            [shown],
            look,
            [test.model],
            lambda: stage.face(test.model, aim),
        ),
        Beat(0.06) if hsec else Beat(0.2, "pass" if event.passed else "fail"),
        *_stumble(event, cue, 0.3),
        *_saved_by_cover(event, cue),
        *_decided_by_ability(event, cue),
    ]


def _decided_by_ability(roll: e.Tested, cue: Cue) -> list[Beat]:
    """Name a perk or an item of loot without which the roll would have gone the other way."""
    test = roll.test
    for modifier in test.modifiers:
        without = replace(test, modifiers=tuple(each for each in test.modifiers if each is not modifier))
        if isinstance(modifier.source, Ability) and bool(without.passes(roll.faces)) != roll.passed:
            return [Beat(0.25, effects=[ability_flash(cue.stage, cue.at(test.model), modifier.source, GOLD)])]
    return []


def _stumble(roll: e.Tested, cue: Cue, hold: float) -> list[Beat]:
    if roll.passed or not isinstance(move := cue.action, Move) or roll.test.task is not Task.MOVE:
        return []
    dust, totter = (
        impacts.dust(cue.stage, cue.at(move.actor)),
        partial(impacts.stumble, cue.stage, move.actor, move.to),
    )
    return [Beat(hold, effects=[dust], begin=totter)]


def _cover_at(cue: Cue, attacker: int, target: int) -> Point | None:
    """Where the cover is that stands between the two, if it is something that a round would strike."""
    view = board.view(cue.stage.world, cue.at(attacker), cue.at(target))
    is_smoke = (
        view and view.at and any(math.dist(view.at, at) < BLAST_RADIUS for at in board.clouds(cue.stage.world))
    )
    return view.at if view and view.cover is not Cover.NONE and not is_smoke else None


def _saved_by_cover(roll: e.Tested, cue: Cue) -> list[Beat]:
    test, shooter = roll.test, cue.stage.shooter
    has_cover = test.task is Task.DEFENCE and any(each.source in COVER_SOURCES.values() for each in test.modifiers)
    if not (roll.passed and has_cover and shooter and (cover := _cover_at(cue, shooter, test.model))):
        return []
    return [Beat(0, "ricochet", [impacts.ricochet(cue.stage, cue.at(shooter), cover)])]


@present.register
def _moved(event: e.Moved, cue: Cue) -> list[Beat]:
    life = 0.22 + 0.06 * path_length(event.path) / INCH

    def begin() -> None:
        cue.stage.move(event.model, Motion(event.path, life, hop=0.22))

    sound = sounds.move(cue.after, event.model)
    if not cue.is_hsec(event.model):
        lifted, landed = ("", sound) if sound == "step" else (sound, "")
        return [Beat(life, lifted, look=[event.path[-1]], begin=begin), Beat(sound=landed)]
    if _is_seen(cue, event.path[0], event.path[-1]):
        return [Beat(life / 2, sound, look=[event.path[-1]], begin=begin)]
    return [Beat(0.03, begin=begin)]


@present.register
def _attacked(event: e.Attacked, cue: Cue) -> list[Beat]:
    stage, start, end = cue.stage, cue.at(event.attacker), cue.at(event.target)
    colour, melee = SHOT if cue.is_hsec(event.attacker) else cue.colour(event.attacker), event.task is Task.MELEE
    if melee:
        shown = [effects.slash(stage, end, colour)]
    elif cover := None if event.hit else _cover_at(cue, event.attacker, event.target):
        shown = [effects.tracer(stage, start, cover, True, colour), impacts.ricochet(stage, start, cover)]
    else:
        shown = [effects.tracer(stage, start, end, event.hit, colour)]
    shown += [] if melee else [impacts.muzzle_light(stage, start, end)]
    shown += [] if event.hit else [effects.words(stage, end, tr_as("of an attack", "Miss"), MUTED)]
    weapon, miss = sounds.attack(stage.world, event)

    def begin() -> None:
        stage.shooter = None if melee else event.attacker
        stage.face(event.target, start)
        impacts.jolt(stage, event.attacker, end, impacts.LUNGE if melee else impacts.RECOIL)

    return [Beat(0, weapon, shown, [start, end], [event.target], begin), Beat(0.2, miss)]


@present.register
def _thrown(event: e.Thrown, cue: Cue) -> list[Beat]:
    stage, colour = cue.stage, GRENADES[event.grenade].colour
    flight = effects.lob(stage, cue.at(event.thrower), event.at, colour)
    if event.landed:
        landing = Beat(
            0.5, GRENADES[event.grenade].sound, effects.burst(stage, event.at, colour, BLAST_RADIUS / INCH)
        )
    else:
        bounce = impacts.dud(stage, cue.at(event.thrower), event.at, colour)
        landing = Beat(0.7, "dud", [bounce, effects.words(stage, _above(event.at), tr("No effect"), MUTED)])
    return [
        Beat(flight.seconds, "throw", [flight], [event.at], begin=lambda: setattr(stage, "shooter", None)),
        landing,
    ]


@present.register
def _wounded(event: e.Wounded, cue: Cue) -> list[Beat]:
    stage, at, sound = cue.stage, cue.at(event.model), sounds.wound(cue.after, event.model)
    if event.wounds >= cue.after.get(event.model, Wounds).limit:
        # The kill has its own pause.
        return [Beat(0, sound, [effects.sparks(stage, at, RED)], [at])]
    shown = [effects.sparks(stage, at, RED), effects.words(stage, at, tr("Wound"), RED)]
    shown += barks.bark(stage, event.model, Occasion.WOUND, event.wounds)
    flinch = partial(impacts.jolt, stage, event.model, cue.at(event.by), impacts.FLINCH)
    return [Beat(0.15 if cue.is_hsec(event.model) else 0.45, sound, shown, [at], begin=flinch)]


@present.register
def _healed(event: e.Healed, cue: Cue) -> list[Beat]:
    return remark(cue, event.model, tr("Healed"), GOOD, "heal")


@present.register
def _removed(event: e.Removed, cue: Cue) -> list[Beat]:
    stage, down = cue.stage, event.fate is Fate.DOWN
    look, at = miniatures.look(stage, stage.world, event.model), cue.at(event.model)
    if look is None or stage.where(event.model) is None:
        return [Beat()]
    model, world, lift_off = event.model, stage.world, partial(stage.remove, event.model)
    shown = [leave(stage, at, look[0], fall_angle(model) * down)]
    if not down:
        return [
            Beat(0.4, "out", [*shown, effects.words(stage, at, str(event.fate), GOOD)], [at], [model], lift_off)
        ]
    if event.by is None and not in_squad(world, model):
        # A trigger has taken it away, which is no kill.
        return [Beat(0.4, sounds.fall(world, model), shown, [at], [model], lift_off)]
    pause = Beat(impacts.KILL_PAUSE, "", [impacts.kill_pause(stage, at, look[0], cue.colour(model))], [at], [model])
    topple = Beat(0.4, sounds.fall(world, model), [*shown, impacts.dust(stage, at)], begin=lift_off)
    if in_squad(world, model):
        last_words = tr("“{words}”", words=barks.line(world, model, Occasion.LAST_WORDS))
        moment = moments.fall(stage, at, name(world, model), last_words)
        # It falls slowly, and is still there when the moment ends.
        shown = [replace(shown[0], seconds=moment.seconds * 1.3)]
        grief = barks.bark(stage, barks.bystander(world, model), Occasion.FRIEND_DOWN, model)
        return [pause, replace(topple, hold=moment.seconds, effects=[moment, *shown]), Beat(effects=grief)]
    said = [
        effects.words(stage, _above(at), str(event.fate), RED),
        *barks.bark(stage, event.by, Occasion.KILL, model),
    ]
    beats = [pause, replace(topple, effects=[*topple.effects, *said])]
    if is_boss(world, model):
        title = tr("{model} is down", model=name(world, model))
        beats.append(moments.boss(stage, at, title, tr("That one will not get up."), "objective", GOLD))
    return beats


def entrances(cue: Cue, models: Iterable[int]) -> list[Beat]:
    """A moment for each boss among those that have just come, or that the mission begins with."""
    stage, world = cue.stage, cue.after
    bosses = {model: world.get(model, Trooper) for model in models if is_boss(world, model)}
    beats = [
        moments.boss(stage, cue.at(model), name(world, model), boss.about and tr(boss.about), boss.sound or "alarm")
        for model, boss in bosses.items()
    ]
    # The stage would otherwise not have them until the step is over.
    return [Beat(begin=partial(stage.show, world.fork())), *beats] if beats else []


@present.register
def _stunned(event: e.Stunned, cue: Cue) -> list[Beat]:
    return remark(cue, event.model, tr("Stunned"), GOLD, "stun")


@present.register
def _cap_started(event: e.CapStarted, cue: Cue) -> list[Beat]:
    return remark(cue, event.agent, str(event.cap), cue.colour(event.agent), sounds.CAPS[event.cap])


@present.register
def _overwatch_lost(event: e.OverwatchLost, cue: Cue) -> list[Beat]:
    return remark(cue, event.agent, tr("Overwatch lost"), RED, "shield-down")


@present.register
def _shield_broke(event: e.ShieldBroke, cue: Cue) -> list[Beat]:
    at = cue.at(event.agent)
    return [
        Beat(
            0.35,
            "shield-down",
            [effects.sparks(cue.stage, at, CYAN), effects.words(cue.stage, at, tr("Shield down"), CYAN)],
        )
    ]


def _reach_out(cue: Cue, actor: int, target: int, text: str, sound: str) -> list[Beat]:
    line = signal(cue.stage, cue.at(actor), cue.at(target), cue.colour(actor))
    return [Beat(0.25, sound, [line]), *remark(cue, target, text, cue.colour(actor))]


@present.register
def _breached(event: e.Breached, cue: Cue) -> list[Beat]:
    return _reach_out(cue, event.hacker, event.target, str(event.breach), sounds.BREACHES[event.breach])


@present.register
def _linked(event: e.Linked, cue: Cue) -> list[Beat]:
    return _reach_out(cue, event.pilot, event.drone, tr("Linked"), "link")


@present.register
def _link_cut(event: e.LinkCut, cue: Cue) -> list[Beat]:
    return remark(cue, event.drone, tr("Link cut"), RED, "link-cut", 0.25)


@present.register
def _interacted(event: e.Interacted, cue: Cue) -> list[Beat]:
    return remark(cue, event.target, str(event.interaction), GOLD, sounds.INTERACTIONS[event.interaction])


@present.register
def _dropped(event: e.Dropped, cue: Cue) -> list[Beat]:
    return [Beat(0.4, "drop", [effects.words(cue.stage, event.at, tr("Dropped"), GOLD)], [event.at])]


@present.register
def _item_used(event: e.ItemUsed, cue: Cue) -> list[Beat]:
    return remark(cue, event.actor, str(event.item), TEXT, sounds.use(event.item), 0.3)


@present.register
def _crashed(event: e.Crashed, cue: Cue) -> list[Beat]:
    return remark(cue, event.agent, tr("Crash"), RED, "crash")


@present.register
def _smoke_cleared(event: e.SmokeCleared, cue: Cue) -> list[Beat]:
    return [Beat(effects=[effects.words(cue.stage, event.at, tr("Smoke clears"), SMOKE)])]


@present.register
def _access_rolled(event: e.AccessRolled, cue: Cue) -> list[Beat]:
    first, second = event.faces
    caption = (
        tr("Both groups at access point {first}", first=first)
        if first == second
        else tr("At access points {first} and {second}", first=first, second=second)
    )
    # After a quiet start, the alarm has had its moment already.
    is_first = not any(group_on(cue.after, past) for past in range(1, turn(cue.after)))
    if is_first and not cue.after.has(MISSION, QuietStart):
        return [moments.alarm(cue.stage, None, tr("H-SEC are coming. {where}", where=caption))]
    return [Beat(0.6, "alarm", [effects.banner(cue.stage, tr("REINFORCEMENTS"), caption, RED, 1.4)], cast=None)]


def setting_down(cue: Cue, entities: Iterable[int]) -> Beat:
    """The miniatures of those that have just come, lowered onto the table."""
    looks = ((cue.at(entity), miniatures.look(cue.stage, cue.after, entity)) for entity in entities)
    return Beat(SET_DOWN, "", [set_down(cue.stage, at, look[0], SET_DOWN) for at, look in looks if look])


@present.register
def _arrived(event: e.Arrived, cue: Cue) -> list[Beat]:
    stage, gate = cue.stage, cue.after.get(event.access_point, AccessPoint).at
    return [
        Beat(0.25, look=[gate]),
        setting_down(cue, event.models),
        Beat(0, "arrival", [effects.pulse(stage, gate, RED, 2.5)]),
        *entrances(cue, event.models),
    ]


def _shortened(words: str) -> str:
    return words if len(words) <= LONGEST_CAPTION else words[: LONGEST_CAPTION - 1].rstrip() + "…"


@present.register
def _objective_changed(event: e.ObjectiveChanged, cue: Cue) -> list[Beat]:
    stage, world, step = cue.stage, cue.after, cue.after.get(event.objective, Objective)
    met, is_over = event.status is Status.MET, world.has(MISSION, Result)
    doer = stage.acting if stage.acting in agents(stage.world) else barks.bystander(stage.world, 0)
    cheer = Beat(
        effects=barks.bark(stage, doer, Occasion.OBJECTIVE, event.objective) if met and not is_over else []
    )
    is_last = met and not (step.optional or kind_of(step).is_judged_last) and is_only_escape_left(world)
    if is_last and (is_over or world.all(Exit)):
        at = next(filter(None, map(stage.where, step.targets)), None)
        caption = _shortened(step.text) if is_over else tr("Now get everyone out.")
        return [moments.last_objective(stage, at, caption), cheer]
    title = tr("OBJECTIVE {status}", status=event.status).upper()
    shown = effects.banner(stage, title, _shortened(step.text), GOOD if met else RED, 1.8)
    return [Beat(0.7, "objective" if met else "objective-failed", [shown], cast=None), cheer]


@present.register
def _mission_ended(event: e.MissionEnded, cue: Cue) -> list[Beat]:
    won = event.ending.won
    title = tr("MISSION COMPLETE") if won else tr("MISSION FAILED")
    shown = effects.banner(cue.stage, title, str(event.ending), GOOD if won else RED, 2)
    return [Beat(1.8, "win" if won else "loss", [shown], cast=None)]
