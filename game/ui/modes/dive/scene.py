"""One dive being played. Whoever opens it says what happens when it is over."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.dive import DiveRecords, Topic, dive_records_file
from game.engine.machine import Command, Prompt
from game.rules.contracts.dive import Program
from game.rules.dive import bots
from game.rules.dive.constants import DOWNLOAD
from game.rules.dive.ending import Aftermath, JackOut, result
from game.rules.dive.files import Download, download_refusal
from game.rules.dive.laying import Lay, Turning
from game.rules.dive.moving import Crack, Move, Navigating, Stranded, crack_refusal, move_refusal
from game.rules.dive.programs import Decoy, Peek, Reroute, Swap, reroutes
from game.rules.dive.start import Preparing, prepared
from game.rules.dive.terms import Cell, Ending, Kind
from game.session.session import Session
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit import corner_buttons, effects
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question
from game.ui.kit.hints import lesson_bar, lesson_pane
from game.ui.kit.panes import Pane
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive.hud import action_bar, grid_input, sheets
from game.ui.modes.dive.lessons import lesson
from game.ui.modes.dive.screen import BAR, DiveScreen, places
from game.ui.modes.dive.words import describe
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import across, is_compact
from game.ui.scene import Scene

UNAIMED = {each.program: each for each in (Peek(), Swap(), Decoy())}
LESSON = 88, 132
"""A lesson's height, usually and on the narrowest screen."""


class DiveScene(DiveScreen):
    setting = sheets.Setting()
    has_replay = True

    def __init__(self, app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> None:
        super().__init__(app, session, done, pause)
        self.preparation, self._scroll = sheets.Preparation(self.playback.dive), Scroll("commands")
        self._lesson_scroll = Scroll("lesson text")
        self.shows_lessons = True
        self._learned, self._met = app.files.load(dive_records_file(), DiveRecords()).topics, set[Topic]()
        self._lesson = ""
        """The lesson for the latest prompt. Its room is kept while a move plays out, and at the end."""

    def submit(self, command: Command) -> None:
        if not self.refuses(command):
            self.board.is_rerouting = False
            self.playback.submit(command, self.seats())

    @property
    def takes_orders(self) -> bool:
        return self.playback.at_rest and self.playback.is_live and not self.playback.watched

    def advice(self) -> tuple[Command, str]:
        command, stage = bots.expert(self.session.match.fork()), self.playback.stage
        if isinstance(command, Move | Reroute):
            stage.add(effects.marker(stage, command.to))
        elif isinstance(command, Lay):
            self.board.turns = command.turns
        return command, describe(self.playback.dive, command)

    def menu_items(self) -> list[tuple[str, str, Act]]:
        return [("show lessons", tr("Show lessons"), self._show_lessons)]

    def _show_lessons(self) -> None:
        self.shows_lessons, self._learned, self._met = True, set(), set()

    def _stop_lessons(self) -> None:
        self.shows_lessons = False
        self._learn(set(Topic))

    def _learn(self, topics: set[Topic]) -> None:
        if topics - self._learned:
            self.app.files.update(dive_records_file(), DiveRecords(), lambda book: book.with_topics(topics))

    def finish(self) -> None:
        """Close the dive. The lessons that it showed are learned, but the basics only once a core is found."""
        self._learn(self._met if self.playback.dive.core else self._met - {Topic.BASICS})
        super().finish()

    def back(self) -> None:
        self.board.is_rerouting = False

    def escape(self) -> None:
        if self.board.is_rerouting and isinstance(self.session.waiting, Navigating):
            self.back()
        else:
            super().escape()

    def why_not_run(self, program: Program) -> str:
        if not self.takes_orders:
            return tr("Wait for the move to end")
        match, dive = self.session.match, self.playback.dive
        if program in UNAIMED:
            return str(match.check(UNAIMED[program]) or "")
        return str(match.check(next(iter(reroutes(dive)), Reroute(dive.at))) or "")

    def run_program(self, program: Program) -> None:
        if program in UNAIMED:
            self.submit(UNAIMED[program])
        else:
            self.board.is_rerouting = not self.board.is_rerouting

    def _order(self, command: Command) -> None:
        """Give an order from the bar or the grid, asking first if it leaves a file behind or loses the core."""
        dive, go = self.playback.dive, partial(self.submit, command)
        spares_a_download = not dive.cannot_pay(DOWNLOAD + dive.core_defence)
        if isinstance(command, Crack) and dive.file_in_reach and spares_a_download:
            words = tr("A file is in reach. Once the core is cracked, it cannot be downloaded.")
            self.app.open(Question(self.app, tr("Leave the file?"), words, tr("CRACK IT"), go))
        elif isinstance(command, Download) and not (
            download_refusal(dive) or crack_refusal(dive) or spares_a_download
        ):
            words = tr("You can crack the core now. After the download, you will have too few cycles.")
            self.app.open(Question(self.app, tr("Download it?"), words, tr("DOWNLOAD"), go))
        else:
            go()

    def _move(self, cell: Cell) -> None:
        """A click on the hacker's tile cracks its core or takes its file. Piercing is asked about first (D33)."""
        dive, go = self.playback.dive, partial(self.submit, Move(cell))
        if cell == dive.at and dive.net.tiles[cell].tile.kind is Kind.CORE:
            self._order(Crack())
        elif cell == dive.at and dive.file_in_reach:
            self._order(Download())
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
        self.board.is_rerouting = False
        self.playback.cut()

    def draw(self, g: Gui) -> None:
        match, dive = self.session.match, self.playback.dive
        prompt = self.session.waiting if self.takes_orders else None
        preparing = isinstance(prompt, Preparing)
        self.board.is_rerouting |= isinstance(prompt, Stranded)
        if prompt and not isinstance(prompt, Aftermath):
            self._choose_lesson(prompt)
        shown = prepared(dive, self.preparation.choice) if preparing else dive
        bar = BAR + (action_bar.above_cards(g, places(g).foot.w, match, dive) if prompt else 0)
        at = self.draw_dive(g, shown, across(g, *LESSON) * bool(self._lesson and not is_compact(g)), bar)
        if preparing:
            self.preparation.draw(g, at.middle, match, dive, self.submit, self.setting, self._scroll)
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
        self.playback.stage.draw_cards()

    def _choose_lesson(self, prompt: Prompt) -> None:
        found = lesson(self.playback.dive, prompt, self._learned) if self.shows_lessons else None
        if found and found[1] != self._lesson:
            self.tabs.show("lesson")
            self._lesson_scroll.offset = 0
        self._lesson = found[1] if found else ""
        self._met |= {found[0]} if found else set()

    def own_panes(self) -> list[Pane]:
        return [Pane("lesson", tr("LESSON"), self._draw_lesson)] * bool(self._lesson)

    def _draw_lesson(self, g: Gui, box: FRect) -> None:
        lesson_pane(g, box, self._lesson_scroll, "", self._lesson, self._stop_lessons)

    def _ask(self, g: Gui, foot: FRect, prompt: Prompt) -> None:
        turns = self.board.turns
        action_bar.draw(g, foot, self.session.match, self.board, self._order)
        if self.board.is_rerouting:
            grid_input.jumps(g, self.board, reroutes(self.playback.dive), self.submit)
        elif isinstance(prompt, Navigating):
            grid_input.moves(g, self.board, self._move, partial(self._order, Download()))
        elif isinstance(prompt, Turning):
            grid_input.rotations(g, self.board, self._lay)
        if self._lesson and not is_compact(g):
            tall = across(g, *LESSON)
            lesson_bar(g, FRect(foot.x, foot.y - tall, foot.w, tall - 8), "", self._lesson, self._stop_lessons)
        if turns != self.board.turns:
            self.app.audio.play("dive/turn")

    def _draw_undo_and_jack_out(self, g: Gui, box: FRect, waiting: bool) -> None:
        corner_buttons.undo(g, box, self._undo, waiting and self.session.can_undo)
        why = str(self.session.match.check(JackOut()) or "") if waiting else tr("Wait for the move to end")
        button(
            g, "jack out", box.move(box.w + 8, 0), tr("JACK OUT"), self._jack_out, icon="interact", why=why, size=19
        )
