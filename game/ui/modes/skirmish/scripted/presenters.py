"""How the table shows the events of specialists, triggers and the alarm."""

from game.rules.skirmish.components import Trooper
from game.rules.skirmish.constants import BLAST_RADIUS, INCH
from game.rules.skirmish.quiet import AlarmRaised
from game.rules.skirmish.roster import name, on_table
from game.rules.skirmish.specialists.records import Detonated, TrickUsed
from game.rules.skirmish.terms import Trick
from game.rules.skirmish.triggers.effects import Brought, DoorWorked, Said
from game.translation import tr
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.modes.skirmish.animation import moments
from game.ui.modes.skirmish.animation.cue import Cue, present
from game.ui.modes.skirmish.animation.effects import signal
from game.ui.modes.skirmish.animation.presenters import entrances, setting_down
from game.ui.render.theme import BLAST, GOLD, RED, SHOT


@present.register
def _trick_used(event: TrickUsed, cue: Cue) -> list[Beat]:
    stage, start, end = cue.stage, cue.at(event.model), cue.at(event.target)
    trooper = cue.after.get(event.model, Trooper)
    if event.trick is Trick.CHANGED:
        called, sound = name(cue.after, event.model), trooper.sound or "alarm"
        change = Beat(0.3, "", effects.burst(stage, start, RED, 1.6), [start], cast=None)
        return [change, moments.boss(stage, start, called, trooper.about and tr(trooper.about), sound)]
    shown = [
        signal(stage, start, end, SHOT),
        effects.pulse(stage, end, SHOT),
        effects.words(stage, start, str(event.trick), SHOT),
    ]
    return [
        Beat(
            0.55,
            trooper.sound or "target-system",
            shown,
            [start, end],
            [event.model],
            lambda: stage.face(event.model, end),
        )
    ]


@present.register
def _detonated(event: Detonated, cue: Cue) -> list[Beat]:
    return [
        Beat(0.1, look=[event.at]),
        Beat(0.5, "blast", effects.burst(cue.stage, event.at, BLAST, BLAST_RADIUS / INCH)),
    ]


@present.register
def _alarm_raised(event: AlarmRaised, cue: Cue) -> list[Beat]:
    at = cue.at(event.by) if event.by else None
    rings = [effects.pulse(cue.stage, at, RED, 8)] if at else []
    return [Beat(effects=rings, cast=None), moments.alarm(cue.stage, at, str(event.cause))]


@present.register
def _said(event: Said, cue: Cue) -> list[Beat]:
    # The radio panel shows the words, at any speed.
    return [Beat(0.2, "radio")]


@present.register
def _door_worked(event: DoorWorked, cue: Cue) -> list[Beat]:
    at = cue.at(event.door)
    return [Beat(0.5, "door-open" if event.open else "door-shut", [effects.pulse(cue.stage, at, GOLD, 2)], [at])]


@present.register
def _brought(event: Brought, cue: Cue) -> list[Beat]:
    stage, placed = cue.stage, [entity for entity in event.entities if on_table(cue.after, entity)]
    sounds = (trooper.sound for entity in placed if (trooper := cue.after.find(entity, Trooper)))
    rings = [effects.pulse(stage, cue.at(entity), cue.colour(entity), 2) for entity in placed]
    return [
        Beat(0.25, look=[cue.at(entity) for entity in placed]),
        setting_down(cue, placed),
        Beat(0, next(filter(None, sounds), "arrival"), rings),
        *entrances(cue, placed),
    ]
