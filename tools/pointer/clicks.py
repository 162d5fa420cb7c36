"""What the pointer player does in every mode: click a control, and check which order the game took."""

from typing import Protocol

from pygame.typing import Point

from game.engine.machine import Command
from game.session.session import Session
from game.ui.kit.dialog import Question
from tools.driver import Driver


class Fault(AssertionError):
    """The screen refused an order that the rules allow, or did something other than it showed."""


class Clicker(Protocol):
    """A mouse or a gamepad."""

    def click(self, target: str | Point) -> None: ...


class Clicks:
    def __init__(self, ui: Driver, clicker: Clicker | None = None) -> None:
        self.ui, self._clicker = ui, clicker or ui

    def click(self, *targets: str | Point) -> None:
        """Click each target. Each target is a point, or the id of a control that must be drawn and not greyed."""
        for target in targets:
            if isinstance(target, str):
                self.ui.turn_to(target)
                if (control := self.ui.control(target)) is None:
                    raise Fault(f"there is no {target!r} among {[each.id for each in self.ui.app.gui.controls]}")
                if control.why:
                    raise Fault(f"{target!r} is greyed: {control.why}")
            self._clicker.click(target)

    def agree(self) -> None:
        """Say yes to any question that has come up."""
        if isinstance(self.ui.scene, Question):
            self.click("yes")

    def taken(self, session: Session, since: int, wanted: object) -> Command:
        """The first order that the game has taken since it had that many."""
        if not session.commands[since:]:
            raise Fault(f"{wanted} was not taken: {self.ui.app.gui.texts[-8:]}")
        return session.commands[since]

    def expect(self, session: Session, since: int, wanted: Command) -> None:
        if (taken := self.taken(session, since, wanted)) != wanted:
            raise Fault(f"the clicks for {wanted} gave {taken}")
