"""One dive being played. Whoever opens it says what happens when it is over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.dive import DiveRecords, dive_records_file
from game.engine.machine import Command, Prompt
from game.rules.dive.ending import Aftermath, JackOut, result
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move, Navigating, crack_refusal, move_refusal
from game.rules.dive.start import Preparing, prepared
from game.rules.dive.terms import Cell, Ending, Kind
from game.session.session import Session
from game.ui.app import App
from game.ui.input import keys
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question
from game.ui.kit.scroll import Scroll
from game.ui.kit.wording import count
from game.ui.modes.dive.hints import hint
from game.ui.modes.dive.hud import action_bar, grid_input, sheets
from game.ui.modes.dive.screen import DiveScreen
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import across
from game.ui.render.theme import CHOSEN, CYAN, fade
from game.ui.scene import Scene

HINT = 80, 108
"""The hint's height, usually and on the narrowest screen."""


class DiveScene(DiveScreen):
    setting = sheets.Setting()

    def __init__(self, app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> None:
        super().__init__(app, session, done, pause)
        self.preparation, self._scroll = sheets.Preparation(self.playback.dive), Scroll("commands")
        self.hints = not app.files.load(dive_records_file(), DiveRecords()).taught

    def playing(self) -> Session:
        return self.session

    def submit(self, command: Command) -> None:
        if refusal := self.session.match.check(command):
            self.app.refuse(str(refusal))
        else:
            self.playback.submit(command)

    def finish(self) -> None:
        """Hints stay on until a core has been found."""
        book = self.app.files.load(dive_records_file(), DiveRecords())
        if self.playback.dive.core and not book.taught:
            self.app.files.update(dive_records_file(), DiveRecords(), lambda book: replace(book, taught=True))
        super().finish()

    def _move(self, cell: Cell) -> None:
        """A click on the core that the hacker stands on cracks it. Piercing is asked about first (D33)."""
        dive, go = self.playback.dive, partial(self.submit, Move(cell))
        if cell == dive.at and dive.net.tiles[cell].tile.kind is Kind.CORE:
            self.submit(Crack())
        elif not (move_refusal(dive, cell) or crack_refusal(dive)):
            words = f"You can crack it now. This move costs {count(dive.routes[cell].cycles, 'cycle')}."
            words += " It pierces a firewall." * bool(dive.routes[cell].pierced)
            self.app.open(Question(self.app, "Leave the core?", words, "MOVE ON", go))
        elif not move_refusal(dive, cell) and (route := dive.routes[cell]).pierced:
            words = f"This move costs {count(route.cycles, 'cycle')} in all, and leaves {dive.left - route.cycles}."
            self.app.open(Question(self.app, f"Pierce {count(route.pierced, 'firewall')}?", words, "PIERCE", go))
        else:
            go()

    def _lay(self) -> None:
        if self.board.turns is not None:
            self.submit(Lay(self.board.turns))

    def _jack_out(self) -> None:
        words = f"The hack fails. {self.setting.after_a_failure}"
        if result(self.playback.dive, Ending.JACKED_OUT).netcat_lost:
            words = "The hack fails. ICE is running and you are on a neural link, so it counts as having arrived."
            words += f" Your NETCAT is destroyed. {self.setting.without_netcat}"
        self.app.open(Question(self.app, "Jack out?", words, "JACK OUT", partial(self.submit, JackOut())))

    def _undo(self) -> None:
        self.session.undo()
        self.playback.cut()

    def draw(self, g: Gui) -> None:
        playback, match, dive = self.playback, self.session.match, self.playback.dive
        prompt = self.session.waiting if playback.at_rest and playback.is_live and not playback.watched else None
        preparing = isinstance(prompt, Preparing)
        at = self.draw_dive(
            g, prepared(dive, self.preparation.choice) if preparing else dive, across(g, *HINT) * self.hints
        )
        if preparing:
            self.preparation.draw(g, at.middle, match, dive, self.submit, self.setting)
        elif isinstance(prompt, Aftermath):
            sheets.aftermath(g, at.middle, match, dive, self.submit, self.setting, self._scroll)
        elif prompt:
            self._ask(g, at.foot, prompt)
        elif not dive.ending:
            action_bar.draw_idle(g, at.foot, dive)
        toggle = partial(setattr, self, "hints", not self.hints)
        place, tip = (g.rect.w - 444, 10, 112, 44), f"Explain each step ({keys.cap('hint')})"
        button(g, "hints", place, "HINTS", toggle, chosen=self.hints, tip=tip)
        g.shortcut("hint", toggle)
        self._draw_corner(g, FRect(at.corner.topleft, (at.corner.w / 2 - 4, at.corner.h)), prompt is not None)

    def _ask(self, g: Gui, foot: FRect, prompt: Prompt) -> None:
        turns = self.board.turns
        action_bar.draw(g, foot, self.session.match, self.board, self.submit)
        if self.hints:
            tall = across(g, *HINT)
            box, words = FRect(foot.x, foot.y - tall, foot.w, tall - 8), hint(self.playback.dive, prompt)
            g.panel(box, fade(CHOSEN, 0.96), CYAN)
            g.icon("eye", (box.x + 34, box.centery), 28, CYAN)
            g.paragraph(words, (box.x + 66, box.centery - g.height(words, box.w - 90, 20) / 2), box.w - 90, 20)
        if isinstance(prompt, Navigating):
            grid_input.moves(g, self.board, self._move)
        elif isinstance(prompt, Turning):
            grid_input.rotations(g, self.board, self._lay)
        if turns != self.board.turns:
            self.app.audio.play("dive/turn")

    def _draw_corner(self, g: Gui, box: FRect, waiting: bool) -> None:
        why = (
            "" if waiting and self.session.can_undo else "There is nothing to take back since the last flip or roll"
        )
        tip = f"Take back the last step ({keys.cap('undo')})"
        button(g, "undo", box, "UNDO", self._undo, icon="undo", why=why, tip=tip)
        g.control("undo key", (0, 0, 0, 0), self._undo, why=why, key="undo")
        why = str(self.session.match.check(JackOut()) or "") if waiting else "Wait for the move to end"
        button(g, "jack out", box.move(box.w + 8, 0), "JACK OUT", self._jack_out, icon="interact", why=why, size=19)
