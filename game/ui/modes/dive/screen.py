"""What a dive that is played and one that is watched share: the grid, the columns beside it and the top bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.contracts.dive import Program
from game.rules.dive.run import RUN, Run
from game.rules.dive.state import Dive
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.kit import corner_buttons
from game.ui.kit.game_scene import GameScene
from game.ui.kit.log import Log
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.dive import pieces
from game.ui.modes.dive.board import Board, cell_id
from game.ui.modes.dive.hud import panels, program_rail
from game.ui.modes.dive.looks import BOOK
from game.ui.modes.dive.playback import DivePlayback
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import across, is_compact
from game.ui.render.theme import CHOSEN, CYAN, DIM, GOOD, INK, LINE, MUTED, PANEL, SHOT, TEXT
from game.ui.scene import Scene

COLUMN = 330
BAR = 132
TRACKS = ("dive/calm", "dive/hunted")


class Places(NamedTuple):
    left: FRect
    middle: FRect
    right: FRect
    foot: FRect
    corner: FRect


def places(g: Gui, bar: float = BAR) -> Places:
    """A compact screen has one column, a foot across its whole width, and its corner's buttons in the top bar."""
    screen, top = g.rect, corner_buttons.top_bar(g).bottom
    if is_compact(g):
        foot = FRect(6, screen.h - 6 - bar, screen.w - 12, bar)
        left = FRect(6, top + 6, COLUMN + 16, foot.y - top - 12)
        middle = FRect(left.right + 6, left.y, foot.right - left.right - 6, foot.bottom - left.y)
        return Places(left, middle, FRect(), foot, FRect(corner_buttons.places(g).hint.x - 268, 4, 262, 44))
    left = FRect(12, top + 12, COLUMN, screen.h - top - 24)
    right = left.move(screen.w - COLUMN - 24, 0)
    middle = FRect(left.right + 12, left.y, right.x - left.right - 24, left.h)
    foot = FRect(middle.x, middle.bottom - bar, middle.w, bar)
    return Places(left, middle, right, foot, FRect(right.x, right.bottom - 52, right.w, 52))


class DiveScreen(GameScene):
    book = BOOK

    def __init__(self, app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> None:
        """Open a dive. The session's match must be in a dive. `done` is handed this scene once it no longer is."""
        super().__init__(app, session)
        self.done, self._pause, self._log = done, pause, Log()
        self.playback = DivePlayback(app, session)
        self.board, self.tabs = Board(self.playback), Panes()
        self._state, self._piles = Scroll("state"), Scroll("piles")

    def update(self, seconds: float) -> None:
        self.playback.update(seconds)
        self.board.update(seconds)
        if not self.playback.is_live:
            self.finish()

    def pause(self) -> None:
        self._pause()

    def finish(self) -> None:
        self.done(self)

    def back(self) -> None:
        """Do nothing: there is nothing to back out of."""

    def escape(self) -> None:
        self.pause()

    def sound_track(self) -> tuple[Sequence[str], Sequence[str]]:
        dive = self.playback.dive
        return (TRACKS[bool(dive.running_ice) and not dive.ending],), TRACKS

    def why_not_run(self, program: Program) -> str:
        return tr("A replay takes no orders")

    def run_program(self, program: Program) -> None:
        """Run a program for the player. A replay runs none."""

    def draw_dive(self, g: Gui, dive: Dive, above_foot: float = 0, bar: float = BAR) -> Places:
        at, playback = places(g, bar), self.playback
        stirring = playback.stage.is_animating or not playback.at_rest or self.board.is_turning
        if self.app.scene is self and (stirring or playback.idle_time):
            g.animate()
        pieces.void(g)
        rail = (program_rail.WIDTH + 8) * dive.is_hardened
        view = FRect(at.middle.x + rail, at.middle.y, at.middle.w - rail, at.middle.h - bar - 8 - above_foot)
        self.board.draw(g, view)
        playback.stage.card_room = FRect(0, 0, g.rect.w, view.bottom) if is_compact(g) else view
        if dive.is_hardened:
            armed = Program.REROUTE if self.board.is_rerouting else None
            program_rail.draw(
                g, FRect(at.middle.topleft, (rail, view.h)), dive, self.why_not_run, self.run_program, armed
            )
        cost = next((route.cycles for cell, route in dive.routes.items() if g.is_over(cell_id(cell))), 0)
        cost *= not self.board.is_rerouting
        # The columns are glass, and what stirs on the grid can pass behind them.
        lines = self._log.follow(self.session.events[: playback.shown], panels.log_line)
        key, run = (dive, cost, lines, stirring and g.now), self.session.match.world.find(RUN, Run)
        if is_compact(g):
            draw = partial(self._draw_column, g, dive, run, at.left, cost)
            g.cached("dive left", at.left.inflate(4, 4), (key, self.tabs.shown, self.own_panes()), draw)
        else:
            left = partial(panels.left_column, g, dive, run, self._log, at.left, cost)
            g.cached("dive left", at.left.inflate(4, 4), key, left)
            g.cached("dive right", at.right.inflate(4, 4), key, partial(panels.right_column, g, dive, at.right))
        self._draw_top(g, dive)
        return at

    def own_panes(self) -> list[Pane]:
        """The tabs that this screen adds to a compact one's column."""
        return []

    def _draw_column(self, g: Gui, dive: Dive, run: Run | None, column: FRect, cost: int) -> None:
        """The one column of a compact screen: the clock, over tabs with everything else."""

        def state(g: Gui, box: FRect) -> None:
            self._state.draw(g, box, partial(panels.state, g, dive, run))

        def piles(g: Gui, box: FRect) -> None:
            self._piles.draw(g, box, partial(panels.right_column, g, dive))

        panes = [
            Pane("state", tr("STATE"), state),
            Pane("piles", tr("PILES"), piles),
            Pane("log", tr("LOG"), self._log.draw),
        ]
        top = panels.low_clock(g, dive, column, cost)
        self.tabs.draw_tabs(g, FRect(column.x, top, column.w, column.bottom - top), panes + self.own_panes())

    def _draw_top(self, g: Gui, dive: Dive) -> None:
        bar, request = corner_buttons.top_bar(g), dive.request
        g.fill(bar, INK)
        g.fill((0, bar.bottom, bar.w, 1), LINE)
        run, x, y = self.session.match.world.find(RUN, Run), 6 if is_compact(g) else COLUMN + 24, bar.centery
        if not is_compact(g):
            g.text(tr("DEEP DIVE"), (18, 22), 26, TEXT, "head")
            g.text(request.hacker, (18, 48), 17, MUTED, fit=COLUMN)
        for k, security in enumerate(run.securities if run and not is_compact(g) else (dive.terms.security,)):
            now = security == dive.terms.security
            width = 390 if is_compact(g) else across(g, 430, 320) if now else across(g, 170, 148)
            box = FRect(x, y - 22, width, 44)
            g.panel(box, CHOSEN if now else PANEL, CYAN if now else LINE, 8, 2 if now else 1.2)
            g.text(tr("SECURITY {security}", security=security), (x + 14, y), 18, TEXT if now else DIM, "head")
            if now:
                g.text(request.system, (box.right - 14, y), 20, CYAN, "bold", "midright", fit=box.w - 146)
            elif run and k < len(run.results):
                won = run.results[k].won
                g.icon("tick" if won else "cross", (box.right - 18, y), 16, GOOD if won else SHOT, 3)
            x = round(box.right) + 6
        self.draw_corner(g)
