"""Turns a command of the solo run into the clicks that make it."""

import random
from collections.abc import Iterator

from pygame import Vector2 as V

from game.engine.machine import Command, Match
from game.rules.solo.campaign_bridge import Closing
from game.rules.solo.combat import actions
from game.rules.solo.combat.attacks import standing
from game.rules.solo.combat.fight import Engage
from game.rules.solo.diving import JackIn
from game.rules.solo.hero import inventory
from game.rules.solo.page_turns import GoOn
from game.rules.solo.reading import Raise
from game.rules.solo.rolls import Keep, Reroll
from game.rules.solo.sections import Attempt, Choose
from game.rules.solo.start import Install, Outfitting, Refund
from game.rules.solo.state import HERO, Engagement, Run, sheet_of
from game.session.session import Session
from game.ui.modes.solo.scene import BookScene
from tools.driver import Driver
from tools.pointer.clicks import Clicker, Clicks, Fault

BUTTONS: dict[type[Command], str] = {
    Attempt: "roll",
    JackIn: "jack in",
    Keep: "keep",
    actions.TakeAim: "aim",
    actions.TakeCover: "cover",
    actions.Reload: "reload",
    actions.Lob: "grenade",
    actions.Inject: "inject",
    actions.Escape: "escape",
    actions.Interrogate: "interrogate",
}
INVENTORY_ACTIONS: dict[type[Command], str] = {
    inventory.Use: "Use",
    inventory.Wear: "Wear",
    inventory.TakeOff: "Take off",
    inventory.Discard: "Discard",
}


class Reader:
    def __init__(self, ui: Driver, clicker: Clicker | None = None) -> None:
        self.ui, self.clicks = ui, Clicks(ui, clicker)

    @property
    def session(self) -> Session:
        session: Session = self.ui.scene.playing()
        return session

    @property
    def match(self) -> Match:
        return self.session.match

    def wait(self) -> None:
        for _ in range(200):
            self.ui.frame(seconds=0.25)
            if not isinstance(self.ui.scene, BookScene) or self.ui.scene.playback.at_rest:
                return
        raise Fault("the dice never came to rest")

    def make(self, *commands: Command) -> None:
        for command in commands:
            session = self.session
            before = len(session.commands)
            for control in self._controls(command):
                self.clicks.click(control)
            self.clicks.agree()
            self.clicks.expect(session, before, command)
            self.wait()

    def browse(self, chance: random.Random) -> None:
        """Open the map, from its button or from the log, read a section again, and come back."""
        scene, before = self.ui.scene, self.match.snapshot()
        if not self.match.world.get(HERO, Run).read:
            return
        self.clicks.click(chance.choice(["open map", *self._in_view("log ")]))
        self.clicks.click(chance.choice(self._in_view("section ")))
        self.clicks.click("back")
        if self.ui.scene is not scene or self.match.snapshot() != before:
            raise Fault("the map did not give the run back as it was")

    def _in_view(self, prefix: str) -> list[str]:
        gui = self.ui.app.gui
        named = (each for each in gui.controls if each.id.startswith(prefix) and each.click and each.rect.h > 20)
        return [each.id for each in named if gui.under(V(each.rect.center)) is each]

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
            case inventory.Buy(name) | inventory.Loot(name):
                yield f"{'buy' if isinstance(command, inventory.Buy) else 'take'} {name}"
            case inventory.Wear(name) if self.ui.control(f"wear {name}"):
                yield f"wear {name}"
            case inventory.Use(name) if self.ui.control(f"use {name}"):
                yield f"use {name}"
            case inventory.InventoryAction(name=name):
                carried = any(thing.slug == name for thing in sheet_of(self.match.world).carried)
                yield f"{'carried' if carried and type(command) is not inventory.TakeOff else 'worn'} {name}"
                yield f"pick {INVENTORY_ACTIONS[type(command)]}"
            case _:
                yield BUTTONS[type(command)]
