"""The log: every roll, explained on hover, among the things that came of them."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish import events as e
from game.rules.skirmish.components import AccessPoint, Objective
from game.rules.skirmish.constants import TARGET_NUMBER
from game.rules.skirmish.previews.tally import Luck, Tally
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Fate, Side, Status
from game.ui.kit.effects import Die
from game.ui.kit.log import Line, Log
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.diving import words as dive_words
from game.ui.modes.skirmish.drawing.looks import colour_of, purpose, signed
from game.ui.modes.skirmish.firefight import words as firefight_words
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, GOOD, MUTED, RED, TEXT


def note(world: World, event: Event) -> tuple[str, str] | None:
    """The words and colour of an event that is worth a line, other than a roll."""
    match event:
        case e.PhaseBegan(turn, phase):
            return f"Turn {turn}: {phase}", MUTED
        case e.Wounded(model, _, by):
            return f"{name(world, by)} wounds {name(world, model)}", TEXT
        case e.Removed(model, fate):
            words, colour = ("is down", RED) if fate is Fate.DOWN else ("gets out", GOOD)
            return f"{name(world, model)} {words}", colour
        case e.Healed(model):
            return f"{name(world, model)} heals a wound", GOOD
        case e.Stunned(model):
            return f"{name(world, model)} is stunned", GOLD
        case e.ActivationLost(model, setback):
            return f"{name(world, model)} cannot act: {str(setback).lower()}", GOLD
        case e.OverwatchLost(agent):
            return f"{name(world, agent)} loses Overwatch", RED
        case e.Granted(agent, cap):
            return f"{name(world, agent)} acts on {cap}", CYAN
        case e.Breached(_, target, what) | e.Interacted(_, target, what):
            return f"{what}: {name(world, target)}", CYAN
        case e.Dropped(package):
            return f"{name(world, package)} is dropped", GOLD
        case e.Crashed(agent):
            return f"{name(world, agent)} crashes", RED
        case e.LinkCut(drone):
            return f"Link cut: {name(world, drone)}", RED
        case e.Arrived(gate, models):
            number = world.get(gate, AccessPoint).number
            return f"{len(models)} H-SEC arrive{'s' * (len(models) == 1)} at access point {number}", RED
        case e.ObjectiveChanged(objective, status):
            return (
                f"{str(status).title()}: {world.get(objective, Objective).text}",
                GOOD if status is Status.MET else RED,
            )
    return dive_words.note(world, event) or firefight_words.note(world, event)


def explanation(world: World, roll: e.Tested) -> str:
    test = roll.test
    dice = f"Two D{test.die}s, of which one must pass" if test.count > 1 else f"One D{test.die}"
    modifiers = ", ".join(map(signed, test.modifiers)) or "No modifiers"
    result = f"Rolled {' and '.join(map(str, roll.faces))}: {'a pass' if roll.passed else 'a failure'}."
    heading = f"{name(world, test.model)}: {purpose(test)}"
    return f"{heading}\n{dice}.\n{modifiers}, so it needed {test.needs}+ ({percent(test.chance)}).\n{result}"


def _ledger(world: World, events: Sequence[Event]) -> str:
    luck = Tally(world, events).luck
    return "\n".join(
        ("Luck so far", *(f"{side}: {luck_in_words(luck[side])}." for side in (Side.AGENTS, Side.HSEC)))
    )


def luck_in_words(luck: Luck) -> str:
    return f"{luck.passed} of {luck.rolls} passed, {float(luck.expected):.1f} expected"


def line(world: World, event: Event) -> Line | None:
    if not isinstance(event, e.Tested):
        return Line(*said) if (said := note(world, event)) else None
    test, (outcome, ink) = event.test, ("PASS", GOOD) if event.passed else ("FAIL", RED)
    dice = tuple(Die(test.die, face, TEXT, face >= test.needs) for face in event.faces)
    words, colour = f"{purpose(test)} · D{test.die}", colour_of(world, test.model)
    return Line(words, colour, outcome, explanation(world, event), name(world, test.model), dice, ink)


def draw(g: Gui, log: Log, world: World, events: Sequence[Event], box: FRect) -> None:
    log.draw(g, box, f"{TARGET_NUMBER}+ passes")
    g.control("luck", (box.topleft, (box.w, 36)), tip=_ledger(world, events) if g.is_over("luck") else "")
