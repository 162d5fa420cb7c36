"""How the table shows the start of a dive, and what came of it."""

from game.rules.skirmish.components import AccessPoint
from game.rules.skirmish.diving.records import Commanded, DispatchRead, Dived, Surfaced
from game.translation import tr
from game.ui.kit import effects
from game.ui.kit.playback import Beat
from game.ui.modes.skirmish.animation.cue import Cue, present
from game.ui.modes.skirmish.animation.effects import signal
from game.ui.modes.skirmish.diving.words import next_wave, outcome
from game.ui.render.theme import GOLD, GOOD, RED


@present.register
def _dived(event: Dived, cue: Cue) -> list[Beat]:
    stage, colour, there = cue.stage, cue.colour(event.hacker), cue.at(event.terminal)
    shown = [signal(stage, cue.at(event.hacker), there, colour), effects.pulse(stage, there, colour, 4)]
    return [Beat(0.6, "hack", shown, [there], None, lambda: stage.face(event.hacker, there))]


@present.register
def _surfaced(event: Surfaced, cue: Cue) -> list[Beat]:
    stage, at, colour = cue.stage, cue.at(event.hacker), GOOD if event.won else RED
    words = tr("Core cracked") if event.won else tr("NETCAT destroyed") if event.netcat_lost else tr("Dive failed")
    if event.paydata:
        words = tr("Core cracked: +{paydata} Paydata", paydata=event.paydata)
    flourish = (effects.sparks if event.netcat_lost else effects.pulse)(stage, at, colour)
    return [Beat(0.7, "", [flourish, effects.words(stage, at, words, colour)], [at])]


@present.register
def _commanded(event: Commanded, cue: Cue) -> list[Beat]:
    gate = cue.after.find(event.target, AccessPoint)
    stage, at = cue.stage, gate.at if gate else cue.at(event.target)
    return [
        Beat(0.7, "hack", [effects.pulse(stage, at, GOLD), effects.words(stage, at, outcome(event), GOLD)], [at])
    ]


@present.register
def _dispatch_read(event: DispatchRead, cue: Cue) -> list[Beat]:
    return [Beat(1, "hack", [effects.banner(cue.stage, tr("DISPATCH READ"), next_wave(event.faces), GOLD, 2)])]
