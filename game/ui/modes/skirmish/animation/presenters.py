"""How a mission's phases, moves, CAPs, waves and objectives are shown."""

from collections.abc import Iterable
from functools import partial

from game.rules.skirmish import board
from game.rules.skirmish import events as e
from game.rules.skirmish.components import (
    MISSION,
    AccessPoint,
    Exit,
    Mission,
    Objective,
    QuietStart,
    Result,
    Trooper,
)
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point, path_length
from game.rules.skirmish.objectives.kinds import is_only_escape_left, kind_of
from game.rules.skirmish.roster import actors, agents, is_boss, name, turn
from game.rules.skirmish.terms import Phase, Side, Status
from game.rules.skirmish.units.waves import group_on
from game.translation import tr
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.kit.stage_components import Motion
from game.ui.modes.skirmish.animation import barks, moments, sounds
from game.ui.modes.skirmish.animation.barks import Occasion
from game.ui.modes.skirmish.animation.cue import Cue, present, remark
from game.ui.modes.skirmish.animation.effects import set_down, signal
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.render.theme import CYAN, GOLD, GOOD, MUTED, RED, SMOKE, TEXT

LONGEST_CAPTION = 90
SET_DOWN = 0.45
"""Seconds."""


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
