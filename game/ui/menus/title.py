"""The first screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import TITLE, __version__
from game.session import saves
from game.session.saves import SaveInfo
from game.translation import tr, tr_as, tr_later
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.page import street
from game.ui.menus.credits import Credits
from game.ui.menus.load import LoadMenu
from game.ui.menus.rulebook import Rulebook
from game.ui.menus.settings import SettingsMenu
from game.ui.mode_entry import TITLES, mode_entry
from game.ui.opening import open_save
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import grid, is_low
from game.ui.render.rain import rain
from game.ui.render.theme import CYAN, MAGENTA, MUTED, TEXT
from game.ui.scene import Scene

CREDIT = tr_later(
    "An unofficial, free adaptation of the miniatures game by Patrick Todoroff and the "
    "Cape Cod Wargame Commission (stalker7.com)."
)
TIPS = {
    "tutorial": tr_later("Learn by playing, in ten short lessons"),
    "skirmish": tr_later("One job on the tabletop, for one to four players"),
    "campaign": tr_later("One crew that grows from job to job, and the choices between them"),
    "dive": tr_later("Lay tiles to the core of a system before the clock runs out"),
    "solo": tr_later("A gamebook, for one reader"),
    "war": tr_later("A hex wargame, against a friend or the computer"),
}


def _tutorial(app: App) -> Scene:
    app.show_busy()
    from game.ui.modes.skirmish.tutorial.scene import resume

    return resume(app)


def _squads(app: App) -> Scene:
    # It needs the miniatures and most of the rules, which the title can do without.
    from game.ui.modes.skirmish.menus.squads import Squads

    return Squads(app)


def _packs(app: App) -> Scene:
    from game.ui.menus.packs import PacksMenu

    return PacksMenu(app)


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._last: SaveInfo | None = None

    def shown(self) -> None:
        self._last = next(map(saves.describe, saves.files(saves.saves_folder())), None)

    def back(self) -> None:
        """Do nothing: only Quit leaves the game."""

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self.app.open(scene(self.app))

    def _enter(self, mode: str) -> None:
        self.app.show_busy()
        self._open(mode_entry(mode).menu)

    def draw(self, g: Gui) -> None:
        street(g, dimmed=is_low(g))
        if self.app.settings.idle_motion:
            rain(g, g.rect)
        left, top = (40, max(g.rect.centery - 260, 62)) if is_low(g) else (110, max(g.rect.centery - 430, 70))
        for colour, shift in ((MAGENTA, -4), (CYAN, 4), (TEXT, 0)):
            g.text(TITLE, (left + shift, top), 124, colour, "head")
        g.text(
            tr("Four agents. Six turns. One way out."),
            (left + 6, top + (80 if is_low(g) else 88)),
            30,
            CYAN,
            "bold",
        )
        y, last = top + (112 if is_low(g) else 140), self._last
        rows: list[tuple[str, str, Act, str]] = [
            (tr("Tutorial"), "bulb", partial(self._open, _tutorial), tr(TIPS["tutorial"])),
            *((*TITLES[mode], partial(self._enter, mode), tr(TIPS[mode])) for mode in TITLES),
        ]
        if last:
            about = " · ".join(filter(None, (last.label.title, last.label.progress))) if last.label else ""
            rows.insert(0, (tr("Continue"), "next", partial(open_save, self.app, last.path), about))
        # On a low screen the buttons lie three abreast.
        block = FRect(left, y, 880 if is_low(g) else 440, 0)
        places = grid(block, len(rows), 280, 52 if is_low(g) else 56, 8)
        for k, ((label, icon, act, tip), place) in enumerate(zip(rows, places, strict=True)):
            button(g, label.lower(), place, label.upper(), act, icon=icon, primary=k == 0, size=26, tip=tip)
        block.y = places[-1].bottom + (12 if is_low(g) else 20)
        others: tuple[tuple[str, str, Act], ...] = (
            (tr("Load"), "undo", partial(self._open, LoadMenu)),
            (tr("Squads"), "shield", partial(self._open, _squads)),
            (tr("Rules"), "case", partial(self._open, Rulebook)),
            (tr("Packs"), "add", partial(self._open, _packs)),
            (tr("Settings"), "menu", partial(self._open, SettingsMenu)),
            (tr("Quit"), "interact", self.app.quit),
        )
        places = grid(block, len(others), 280 if is_low(g) else 200, 44 if is_low(g) else 52, 8)
        for (label, icon, act), place in zip(others, places, strict=True):
            button(g, label.lower(), place, label.upper(), act, icon=icon)
        credit = tr("{credit} Version {version}.", credit=tr(CREDIT), version=__version__)
        corner = FRect(g.rect.w - 190, g.rect.h - 56, 170, 44)
        button(g, "credits", corner, tr_as("who made it", "CREDITS"), partial(self._open, Credits), size=18)
        g.wrapped(credit, (left, g.rect.h - 28), corner.x - left - 12, 19, MUTED)
