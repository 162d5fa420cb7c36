"""What every part of the screen needs in order to offer a command."""

from functools import partial
from typing import Any

from pygame import FRect

from game.engine.machine import Command, Prompt
from game.engine.world import World
from game.session.replay import Replay
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button, plate
from game.ui.modes.solo.playback import BookPlayback
from game.ui.render.gui import Gui

WAIT = tr("Wait for the dice.")


class CommandButtons:
    def __init__(self, app: App, playback: BookPlayback) -> None:
        self.app, self.playback, self.is_replay = app, playback, isinstance(playback.session, Replay)

    @property
    def world(self) -> World:
        return self.playback.world

    @property
    def prompt(self) -> Prompt | None:
        """The prompt to answer, or None while something is still being shown."""
        return self.playback.session.match.prompt if self.playback.at_rest and not self.is_replay else None

    @staticmethod
    def digit(place: int) -> str:
        """The number key of the choice in that place, from 1. The tenth has 0, and later ones have none."""
        return str(place % 10) if place <= 10 else ""

    def why(self, command: Command) -> str:
        if self.is_replay:
            return tr("This is a replay.")
        if self.prompt is None:
            return tr("The book is over.") if self.playback.session.match.over else WAIT
        return str(self.prompt.check(self.world, command) or "")

    def submit(self, command: Command) -> None:
        if why := self.why(command):
            self.app.refuse(why)
        else:
            self.playback.submit(command)
            # A page turns at once, so that the save which follows the order is labelled with its section.
            self.playback.update(0)

    def button(self, g: Gui, id: str, box: FRect, label: str, command: Command, **style: Any) -> None:
        button(g, id, box, label, partial(self.submit, command), why=self.why(command), once=True, **style)

    def plate(
        self,
        g: Gui,
        id: str,
        box: FRect,
        command: Command,
        tip: str = "",
        key: str = "",
        chosen: bool = False,
    ) -> bool:
        """A button's face, for the caller to write on. Returns whether the command is legal."""
        why = self.why(command)
        over = g.control(id, box, partial(self.submit, command), tip=tip, why=why, key=key, once=True)
        plate(g, box, over, chosen=chosen, greyed=bool(why) and not chosen)
        return not why
