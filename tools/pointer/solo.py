"""Turns a command of the solo run into the clicks that make it."""

from collections.abc import Iterator

from game.engine.machine import Command, Match
from game.modes.solo import actions, belongings
from game.modes.solo.answers import Closing
from game.modes.solo.attacks import standing
from game.modes.solo.diving import JackIn
from game.modes.solo.fight import Engage
from game.modes.solo.start import Install, Outfitting, Refund
from game.modes.solo.state import HERO, Engagement, sheet_of
from game.modes.solo.story import Attempt, Choose
from game.modes.solo.throws import Keep, Reroll
from game.modes.solo.turning import GoOn, Raise
from game.play.sitting import Sitting
from game.ui.solo.scene import BookScene
from tools.driver import Driver
from tools.pointer.hand import Clicker, Fault, Hand

BUTTONS: dict[type[Command], str] = {
    Attempt: "roll",
    JackIn: "jack in",
    Keep: "keep",
    actions.Reload: "reload",
    actions.Lob: "grenade",
    actions.Inject: "inject",
    actions.Escape: "escape",
    actions.Interrogate: "interrogate",
}
CHORES: dict[type[Command], str] = {
    belongings.Use: "Use",
    belongings.Wear: "Wear",
    belongings.TakeOff: "Take off",
    belongings.Discard: "Discard",
}


class Reader:
    def __init__(self, ui: Driver, clicker: Clicker | None = None) -> None:
        self.ui, self.hand = ui, Hand(ui, clicker)

    @property
    def sitting(self) -> Sitting:
        sitting: Sitting = self.ui.scene.playing()
        return sitting

    @property
    def match(self) -> Match:
        return self.sitting.match

    def wait(self) -> None:
        for _ in range(200):
            self.ui.frame(seconds=0.25)
            if not isinstance(self.ui.scene, BookScene) or self.ui.scene.playback.at_rest:
                return
        raise Fault("the dice never came to rest")

    def make(self, *commands: Command) -> None:
        for command in commands:
            sitting = self.sitting
            before = len(sitting.commands)
            for control in self._controls(command):
                self.hand.click(control)
            self.hand.agree()
            self.hand.expect(sitting, before, command)
            self.wait()

    def _aim(self, target: int) -> list[str]:
        world = self.match.world
        return [f"enemy {world.get(HERO, Engagement).enemies.index(target)}"] if standing(world)[1:] else []

    def _controls(self, command: Command) -> Iterator[str]:
        prompt, view = self.match.prompt, self.ui.scene.combat
        match command:
            case GoOn():
                yield (
                    "begin"
                    if isinstance(prompt, Outfitting)
                    else "close"
                    if isinstance(prompt, Closing)
                    else "go on"
                )
            case actions.Draw(name):
                yield f"draw {name}"
            case Install(ability) | Refund(ability):
                yield f"ability {ability}"
            case Choose(index):
                yield f"choice {index}"
            case Engage(name):
                yield f"fight {name or 'unarmed'}"
            case Reroll(die):
                yield f"reroll {die}"
            case Raise(score):
                yield f"raise {score}"
            case actions.Strike(target, blow):
                yield from (*self._aim(target), f"blow {blow}")
            case actions.Shoot(shots):
                for target, part in list(view.aims.items()):
                    yield from (*self._aim(target), f"aim {part}")
                for shot in shots:
                    yield from self._aim(shot.target)
                    yield from [f"add {shot.added}"] * (shot is shots[0])
                    yield f"aim {shot.part}"
                yield from ["fire"] * bool(view.aims)
            case belongings.Buy(name) | belongings.Loot(name):
                verb = "buy " if isinstance(command, belongings.Buy) else "take "
                yield next(c.id for c in self.ui.app.gui.controls if c.id.startswith(verb) and c.id.endswith(name))
            case belongings.Chore(name=name):
                carried = any(thing.slug == name for thing in sheet_of(self.match.world).carried)
                yield f"{'carried' if carried and type(command) is not belongings.TakeOff else 'worn'} {name}"
                yield f"pick {CHORES[type(command)]}"
            case _:
                yield BUTTONS[type(command)]
