"""The log: every roll, explained on hover, among the things that came of them."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.machine import Event
from game.engine.world import World
from game.rules.skirmish import events as e
from game.rules.skirmish.components import AccessPoint, Objective
from game.rules.skirmish.previews.tally import Luck, Tally
from game.rules.skirmish.roster import name
from game.rules.skirmish.terms import Fate, Side, Status
from game.translation import tr, tr_plural
from game.ui.input import button_names
from game.ui.kit.buttons import button
from game.ui.kit.effects import Die
from game.ui.kit.log import Line, Log
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.diving import words as dive_words
from game.ui.modes.skirmish.drawing.looks import colour_of, purpose, signed
from game.ui.modes.skirmish.firefight import words as firefight_words
from game.ui.modes.skirmish.growth import words as growth_words
from game.ui.modes.skirmish.scripted import words as scripted_words
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import CYAN, GOLD, GOOD, MUTED, RED, TEXT


def note(world: World, event: Event) -> tuple[str, str] | None:
    """The words and colour of an event that is worth a line, other than a roll."""
    match event:
        case e.PhaseBegan(turn, phase):
            return tr("Turn {turn}: {phase}", turn=turn, phase=phase), MUTED
        case e.Wounded(model, _, by):
            return tr("{by} wounds {model}", by=name(world, by), model=name(world, model)), TEXT
        case e.Removed(model, fate):
            return (
                (tr("{model} is down", model=name(world, model)), RED)
                if fate is Fate.DOWN
                else (tr("{model} gets out", model=name(world, model)), GOOD)
            )
        case e.Healed(model):
            return tr("{model} heals a wound", model=name(world, model)), GOOD
        case e.Stunned(model):
            return tr("{model} is stunned", model=name(world, model)), GOLD
        case e.ActivationLost(model, setback):
            return tr("{model} cannot act: {setback}", model=name(world, model), setback=str(setback).lower()), GOLD
        case e.OverwatchLost(agent):
            return tr("{agent} loses Overwatch", agent=name(world, agent)), RED
        case e.Granted(agent, cap):
            return tr("{agent} acts on {cap}", agent=name(world, agent), cap=cap), CYAN
        case e.Breached(_, target, what) | e.Interacted(_, target, what):
            return f"{what}: {name(world, target)}", CYAN
        case e.Dropped(package):
            return tr("{package} is dropped", package=name(world, package)), GOLD
        case e.Crashed(agent):
            return tr("{agent} crashes", agent=name(world, agent)), RED
        case e.LinkCut(drone):
            return tr("Link cut: {drone}", drone=name(world, drone)), RED
        case e.Arrived(gate, models):
            number = world.get(gate, AccessPoint).number
            return tr_plural(
                "{count} H-SEC arrives at access point {number}",
                "{count} H-SEC arrive at access point {number}",
                len(models),
                number=number,
            ), RED
        case e.ObjectiveChanged(objective, status):
            return (
                f"{str(status).capitalize()}: {world.get(objective, Objective).text}",
                GOOD if status is Status.MET else RED,
            )
    others = dive_words, firefight_words, scripted_words, growth_words
    return next(filter(None, (words.note(world, event) for words in others)), None)


def explanation(world: World, roll: e.Tested) -> str:
    test = roll.test
    dice = (
        tr("Two D{die}s, of which one must pass", die=test.die)
        if test.count > 1
        else tr("One D{die}", die=test.die)
    )
    modifiers = ", ".join(map(signed, test.modifiers)) or tr("No modifiers")
    faces = tr(" and ").join(map(str, roll.faces))
    result = (
        tr("Rolled {faces}: a pass.", faces=faces) if roll.passed else tr("Rolled {faces}: a failure.", faces=faces)
    )
    heading = f"{name(world, test.model)}: {purpose(test)}"
    return tr(
        "{heading}\n{dice}.\n{modifiers}, so it needed {needs}+ ({chance}).\n{result}",
        heading=heading,
        dice=dice,
        modifiers=modifiers,
        needs=test.needs,
        chance=percent(test.chance),
        result=result,
    )


def _ledger(world: World, events: Sequence[Event]) -> str:
    luck = Tally(world, events).luck
    sides = (
        f"{side}: {luck_in_words(luck[side])}. {luck_verdict(luck[side])}." for side in (Side.AGENTS, Side.HSEC)
    )
    return "\n".join((tr("Luck so far"), *sides))


def luck_in_words(luck: Luck) -> str:
    return tr(
        "{passed} of {rolls} passed, {expected:.1f} expected",
        passed=luck.passed,
        rolls=luck.rolls,
        expected=float(luck.expected),
    )


def luck_verdict(luck: Luck) -> str:
    low, high = luck.normal_range
    if luck.passed < low:
        return tr("Unlucky: {low} to {high} is normal", low=low, high=high)
    if luck.passed > high:
        return tr("Lucky: {low} to {high} is normal", low=low, high=high)
    return tr("Within the normal {low} to {high}", low=low, high=high)


def line(world: World, event: Event) -> Line | None:
    if not isinstance(event, e.Tested):
        return Line(*said) if (said := note(world, event)) else None
    test, (outcome, ink) = event.test, (tr("PASS"), GOOD) if event.passed else (tr("FAIL"), RED)
    dice = tuple(Die(test.die, face, TEXT, face >= test.needs) for face in event.faces)
    words = tr("{purpose} · D{die} needs {needs}+", purpose=purpose(test), die=test.die, needs=test.needs)
    colour = colour_of(world, test.model)
    return Line(words, colour, outcome, explanation(world, event), name(world, test.model), dice, ink)


def draw(g: Gui, log: Log, world: World, events: Sequence[Event], box: FRect, is_tall: bool, toggle: Act) -> None:
    log.draw(g, box)
    over = g.control(
        "luck", (box.topleft, (box.w - 52, 36)), tip=_ledger(world, events) if g.is_over("luck") else ""
    )
    g.text(tr("Luck"), (box.right - 62, box.y + 21), 16, TEXT if over else MUTED, anchor="midright")
    words = tr("Make the log short again") if is_tall else tr("Open the log tall")
    tip = button_names.tip(words, "log")
    place = (box.right - 48, box.y + 5, 42, 28)
    button(g, "tall log", place, "", toggle, icon="down" if is_tall else "up", key="log", tip=tip, size=15)
