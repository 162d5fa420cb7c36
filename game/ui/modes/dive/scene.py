"""One dive being played. Whoever opens it says what happens when it is over."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.content.dive import DiveRecords, dive_records_file
from game.engine.machine import Command, Prompt
from game.rules.dive import bots
from game.rules.dive.ending import Aftermath, JackOut, result
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move, Navigating, crack_refusal, move_refusal
from game.rules.dive.start import Preparing, prepared
from game.rules.dive.terms import Cell, Ending, Kind
from game.session.session import Session
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit import corner_buttons, effects
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question
from game.ui.kit.hints import lesson_bar
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive.hud import action_bar, grid_input, sheets
from game.ui.modes.dive.screen import DiveScreen
from game.ui.modes.dive.words import describe, lesson
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import across
from game.ui.scene import Scene

LESSON = 80, 108
"""A lesson's height, usually and on the narrowest screen."""


class DiveScene(DiveScreen):
    setting = sheets.Setting()
    has_replay = True

    def __init__(self, app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> None:
        super().__init__(app, session, done, pause)
        self.preparation, self._scroll = sheets.Preparation(self.playback.dive), Scroll("commands")
        self.shows_lessons = not app.files.load(dive_records_file(), DiveRecords()).taught

    def submit(self, command: Command) -> None:
        if not self.refuses(command):
            self.playback.submit(command, self.seats())

    @property
    def takes_orders(self) -> bool:
        return self.playback.at_rest and self.playback.is_live and not self.playback.watched

    def advice(self) -> tuple[Command, str]:
        command, stage = bots.expert(self.session.match.fork()), self.playback.stage
        if isinstance(command, Move):
            stage.add(effects.marker(stage, command.to))
        elif isinstance(command, Lay):
            self.board.turns = command.turns
        return command, describe(self.playback.dive, command)

    def menu_items(self) -> list[tuple[str, str, Act]]:
        return [("show lessons", tr("Show lessons"), partial(setattr, self, "shows_lessons", True))]

    def finish(self) -> None:
        """Close the dive. Lessons stay on until a core has been found."""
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
            words = tr_plural(
                "You can crack it now. This move costs {count} cycle.",
                "You can crack it now. This move costs {count} cycles.",
                dive.routes[cell].cycles,
            )
            words += (" " + tr("It pierces a firewall.")) * bool(dive.routes[cell].pierced)
            self.app.open(Question(self.app, tr("Leave the core?"), words, tr("MOVE ON"), go))
        elif not move_refusal(dive, cell) and (route := dive.routes[cell]).pierced:
            words = tr_plural(
                "This move costs {count} cycle in all, and leaves {left}.",
                "This move costs {count} cycles in all, and leaves {left}.",
                route.cycles,
                left=dive.left - route.cycles,
            )
            self.app.open(
                Question(
                    self.app,
                    tr_plural("Pierce {count} firewall?", "Pierce {count} firewalls?", route.pierced),
                    words,
                    tr("PIERCE"),
                    go,
                )
            )
        else:
            go()

    def _lay(self) -> None:
        if self.board.turns is not None:
            self.submit(Lay(self.board.turns))

    def _jack_out(self) -> None:
        words = tr("The hack fails. {after_a_failure}", after_a_failure=self.setting.after_a_failure)
        if result(self.playback.dive, Ending.JACKED_OUT).netcat_lost:
            words = tr(
                "The hack fails. ICE is running and you are on a neural link, so it counts as having arrived."
            )
            words += " " + tr(
                "Your NETCAT is destroyed. {without_netcat}", without_netcat=self.setting.without_netcat
            )
        self.app.open(Question(self.app, tr("Jack out?"), words, tr("JACK OUT"), partial(self.submit, JackOut())))

    def _undo(self) -> None:
        self.session.undo()
        self.playback.cut()

    def draw(self, g: Gui) -> None:
        match, dive = self.session.match, self.playback.dive
        prompt = self.session.waiting if self.takes_orders else None
        preparing = isinstance(prompt, Preparing)
        at = self.draw_dive(
            g,
            prepared(dive, self.preparation.choice) if preparing else dive,
            across(g, *LESSON) * self.shows_lessons,
        )
        if preparing:
            self.preparation.draw(g, at.middle, match, dive, self.submit, self.setting)
        elif isinstance(prompt, Aftermath):
            sheets.aftermath(g, at.middle, match, dive, self.submit, self.setting, self._scroll)
        elif prompt:
            self._ask(g, at.foot, prompt)
        elif not dive.ending:
            action_bar.draw_idle(g, at.foot, dive)
        self.draw_hint(g, FRect(at.middle.topleft, (at.middle.w, 64)))
        self._draw_undo_and_jack_out(
            g, FRect(at.corner.topleft, (at.corner.w / 2 - 4, at.corner.h)), prompt is not None
        )

    def _ask(self, g: Gui, foot: FRect, prompt: Prompt) -> None:
        turns = self.board.turns
        action_bar.draw(g, foot, self.session.match, self.board, self.submit)
        if isinstance(prompt, Navigating):
            grid_input.moves(g, self.board, self._move)
        elif isinstance(prompt, Turning):
            grid_input.rotations(g, self.board, self._lay)
        if self.shows_lessons:
            tall = across(g, *LESSON)
            stop = partial(setattr, self, "shows_lessons", False)
            lesson_bar(
                g, FRect(foot.x, foot.y - tall, foot.w, tall - 8), "", lesson(self.playback.dive, prompt), stop
            )
        if turns != self.board.turns:
            self.app.audio.play("dive/turn")

    def _draw_undo_and_jack_out(self, g: Gui, box: FRect, waiting: bool) -> None:
        corner_buttons.undo(g, box, self._undo, waiting and self.session.can_undo)
        why = str(self.session.match.check(JackOut()) or "") if waiting else tr("Wait for the move to end")
        button(
            g, "jack out", box.move(box.w + 8, 0), tr("JACK OUT"), self._jack_out, icon="interact", why=why, size=19
        )
