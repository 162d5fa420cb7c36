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
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.diving import words as dive_words
from game.ui.modes.skirmish.drawing.looks import colour_of, purpose, signed
from game.ui.modes.skirmish.firefight import words as firefight_words
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, GOOD, INK, LINE, MUTED, RAISED, RED, TEXT

ROLL = 48
NOTE = 26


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


class Log:
    def __init__(self) -> None:
        self._back, self._length = 0, 0
        self._read: list[Event] = []
        self._lines: list[tuple[int, Event]] = []

    def lines(self, world: World, events: list[Event]) -> list[tuple[int, Event]]:
        """Those that are worth one, with their places. The same list, for as long as there is no new line."""
        if events[: len(self._read)] != self._read:
            self._read, self._lines = [], []
        unread = enumerate(events[len(self._read) :], len(self._read))
        if new := [(k, event) for k, event in unread if isinstance(event, e.Tested) or note(world, event)]:
            self._lines = self._lines + new
        self._read = events
        return self._lines

    def draw(self, g: Gui, world: World, events: list[Event], box: FRect) -> None:
        """The newest line is at the bottom, and the wheel goes back."""
        lines = self.lines(world, events)
        self._back = min(self._back, len(lines) - 1) if len(lines) == self._length else 0
        self._length = len(lines)
        g.panel(box)
        g.control("log", box, wheel=lambda notches: setattr(self, "_back", max(self._back + round(notches), 0)))
        g.text("DICE LOG", (box.x + 16, box.y + 21), 15, MUTED, "head")
        g.text(f"{TARGET_NUMBER}+ passes", (box.right - 16, box.y + 21), 16, MUTED, anchor="midright")
        g.control("luck", (box.topleft, (box.w, 36)), tip=_ledger(world, events) if g.is_over("luck") else "")
        y = box.bottom - 6
        for index, event in reversed(lines[: len(lines) - max(self._back, 0)]):
            height = ROLL if isinstance(event, e.Tested) else NOTE
            y -= height
            if y < box.y + 36:
                break
            row = FRect(box.x + 16, y, box.w - 32, height)
            g.fill((row.x, y, row.w, 1), LINE)
            if isinstance(event, e.Tested):
                self._roll(g, world, event, row)
                g.control(f"log {index}", row, tip=explanation(world, event))
            elif line := note(world, event):
                g.text(line[0], row.midleft, 17, line[1], fit=row.w)
                g.control(f"log {index}", row, tip=line[0])

    def _roll(self, g: Gui, world: World, roll: e.Tested, row: FRect) -> None:
        test, room = roll.test, row.w - 58 - 31 * len(roll.faces)
        g.text(
            name(world, test.model).upper(), (row.x, row.y + 14), 15, colour_of(world, test.model), "head", fit=room
        )
        g.text(f"{purpose(test)} · D{test.die}", (row.x, row.y + 34), 18, fit=room)
        for k, face in enumerate(reversed(roll.faces)):
            lit = face >= test.needs
            g.die(
                test.die,
                (row.right - 68 - k * 31, row.centery),
                14,
                TEXT if lit else RAISED,
                INK if lit else MUTED,
                face,
            )
        g.text(
            "PASS" if roll.passed else "FAIL", row.midright, 17, GOOD if roll.passed else RED, "head", "midright"
        )
