"""How rolls, attacks, wounds and falls are shown."""

import math
from dataclasses import replace
from functools import partial

from game.rules.growth import Ability
from game.rules.skirmish import board
from game.rules.skirmish import events as e
from game.rules.skirmish.commands import Move, Throw
from game.rules.skirmish.components import (
    Wounds,
)
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.defence import COVER_SOURCES
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.items.grenades import GRENADES
from game.rules.skirmish.roster import in_squad, is_boss, name
from game.rules.skirmish.terms import Cover, Fate, Task
from game.translation import tr, tr_as
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.modes.skirmish.animation import barks, impacts, moments, sounds
from game.ui.modes.skirmish.animation.barks import Occasion
from game.ui.modes.skirmish.animation.cue import Cue, present, remark
from game.ui.modes.skirmish.animation.effects import ability_flash, leave
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.looks import purpose
from game.ui.modes.skirmish.drawing.remains import fall_angle
from game.ui.render.theme import GOLD, GOOD, MUTED, RED, SHOT


def _above(at: Point) -> Point:
    """Where a word goes that must not hide what is lying on the spot."""
    return Point(at.x, max(at.y - 3 * INCH // 2, 0))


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


@present.register
def _stunned(event: e.Stunned, cue: Cue) -> list[Beat]:
    return remark(cue, event.model, tr("Stunned"), GOLD, "stun")
