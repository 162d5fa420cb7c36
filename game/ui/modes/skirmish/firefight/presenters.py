"""How the table shows a firefight's events."""

from game.engine.machine import Event
from game.rules.skirmish import noise
from game.rules.skirmish.firefight import events as e
from game.rules.skirmish.firefight.terms import HitResult
from game.rules.skirmish.geometry.shapes import Point
from game.translation import tr, tr_as
from game.ui.kit import effects
from game.ui.kit.move_rolls import signed
from game.ui.kit.playback import Beat
from game.ui.modes.skirmish.animation.cue import Cue, present, remark
from game.ui.modes.skirmish.firefight import words
from game.ui.render.theme import BLAST, GOLD, GOOD, MAGENTA, MUTED, RED

TUMBLE = 0.5
BURST = ((0, 0), (700, -400), (-500, 600), (900, 700), (-800, -500), (200, 1000))


def _dice(cue: Cue, agent: int, faces: tuple[int, ...], label: str, result: str, colour: str) -> list[Beat]:
    at, dice = cue.at(agent), [effects.Die(6, face, cue.colour(agent)) for face in faces]
    card = effects.roll(cue.stage, at, dice, label, result, colour, (TUMBLE, 1.3))
    return [Beat(TUMBLE + 0.5, "dice-6", [card], [at], [agent])]


@present.register
def _rolled(event: e.Rolled, cue: Cue) -> list[Beat]:
    label, result = f"{event.gambit} {signed(event.check.modifier)}", words.verdict(event)
    return _dice(cue, event.agent, event.faces, label, result, words.colour_of_roll(event))


@present.register
def _incidental(event: e.Incidental, cue: Cue) -> list[Beat]:
    result, colour = (tr("No harm"), GOOD) if event.harmless else (tr("Harm"), RED)
    return _dice(cue, event.agent, (event.face,), tr("Incidental fire"), result, colour)


@present.register
def _trace_rolled(event: noise.TraceRolled, cue: Cue) -> list[Beat]:
    result, colour = (tr("Traced"), MAGENTA) if event.traced else (tr("Untraced"), GOOD)
    return _dice(
        cue, event.agent, (event.face,), tr("Firewall {firewall}", firewall=signed(event.firewall)), result, colour
    )


@present.register
def _sprayed(event: e.Sprayed, cue: Cue) -> list[Beat]:
    stage, start, colour = cue.stage, cue.at(event.agent), cue.colour(event.agent)
    aims = (Point(event.at.x + dx, event.at.y + dy) for dx, dy in BURST)
    turn = Beat(0, "minigun", look=[event.at, start], begin=lambda: stage.face(event.agent, event.at))
    return [turn, *(Beat(0.08, effects=[effects.tracer(stage, start, aim, False, colour)]) for aim in aims)]


@present.register
def _cover_wrecked(event: e.CoverWrecked, cue: Cue) -> list[Beat]:
    shown = [
        effects.sparks(cue.stage, event.at, BLAST, 2, 30),
        effects.words(cue.stage, event.at, tr("Wrecked"), BLAST),
    ]
    return [Beat(0.5, "wreck", shown, [event.at])]


def _wording(event: Event) -> tuple[int, str, str, str]:
    """What to show for an event: over whom, the words, their colour and the sound."""
    match event:
        case e.Picked(agent, options):
            return agent, " · ".join(map(str, options)), GOOD, "boost"
        case e.Exposed(agent):
            return agent, tr("Exposed"), RED, "fail"
        case e.Emptied(agent):
            return agent, tr("Clip empty"), GOLD, "dud"
        case e.Reloaded(agent, by_belt):
            return agent, tr("Belt feed") if by_belt else tr_as("of a gun", "Reloaded"), GOOD, "pick-up"
        case e.Sheltered(agent):
            return agent, tr("Safe"), GOOD, "ricochet"
        case e.Befell(agent, mishap):
            return agent, words.mishap(event), MUTED if mishap is HitResult.GRAZE else RED, "stun"
    assert isinstance(event, noise.NoiseMade)
    return event.agent, tr("Noise"), MAGENTA, "alarm"


@present.register
def _remarked(
    event: e.Picked | e.Exposed | e.Emptied | e.Reloaded | e.Sheltered | e.Befell | noise.NoiseMade, cue: Cue
) -> list[Beat]:
    return remark(cue, *_wording(event), hold=0.6, reach=5 if isinstance(event, noise.NoiseMade) else 1.1)
