"""The first screen."""

from collections.abc import Callable
from functools import partial

from game import TITLE, __version__
from game.session import saves
from game.session.saves import SaveInfo
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.page import street
from game.ui.menus.load import LoadMenu
from game.ui.menus.rulebook import Rulebook
from game.ui.menus.settings import SettingsMenu
from game.ui.mode_entry import TITLES, mode_entry
from game.ui.opening import open_save
from game.ui.render.gui import Act, Gui
from game.ui.render.rain import rain
from game.ui.render.theme import CYAN, MAGENTA, MUTED, TEXT
from game.ui.scene import Scene

CREDIT = tr(
    "An unofficial, free adaptation of the miniatures game by Patrick Todoroff and the "
    "Cape Cod Wargame Commission (stalker7.com)."
)
TIPS = {
    "tutorial": tr("Learn by playing, in ten short lessons"),
    "skirmish": tr("One job on the tabletop, for one to four players"),
    "campaign": tr("Eight jobs with one crew, and the downtime between them"),
    "dive": tr("Lay tiles to the core of a system before the clock runs out"),
    "solo": tr("A gamebook, for one reader"),
    "war": tr("A hex wargame, against a friend or the computer"),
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
        street(g)
        if self.app.settings.idle_motion:
            rain(g, g.rect)
        left, top = 110, max(g.rect.centery - 430, 70)
        for colour, shift in ((MAGENTA, -4), (CYAN, 4), (TEXT, 0)):
            g.text(TITLE, (left + shift, top), 124, colour, "head")
        g.text(tr("Four agents. Six turns. One way out."), (left + 6, top + 88), 30, CYAN, "bold")
        y, last = top + 140, self._last
        rows: list[tuple[str, str, Act, str]] = [
            (tr("Tutorial"), "bulb", partial(self._open, _tutorial), TIPS["tutorial"]),
            *((*TITLES[mode], partial(self._enter, mode), TIPS[mode]) for mode in TITLES),
        ]
        if last:
            about = " · ".join(filter(None, (last.label.title, last.label.progress))) if last.label else ""
            rows.insert(0, (tr("Continue"), "next", partial(open_save, self.app, last.path), about))
        for k, (label, icon, act, tip) in enumerate(rows):
            place, id = (left, y, 440, 56), label.lower()
            button(g, id, place, label.upper(), act, icon=icon, primary=k == 0, size=26, tip=tip)
            y += 64
        others: tuple[tuple[str, str, Act], ...] = (
            (tr("Load"), "undo", partial(self._open, LoadMenu)),
            (tr("Squads"), "shield", partial(self._open, _squads)),
            (tr("Rules"), "case", partial(self._open, Rulebook)),
            (tr("Packs"), "add", partial(self._open, _packs)),
            (tr("Settings"), "menu", partial(self._open, SettingsMenu)),
            (tr("Quit"), "interact", self.app.quit),
        )
        for k, (label, icon, act) in enumerate(others):
            button(
                g, label.lower(), (left + k % 2 * 224, y + 12 + k // 2 * 60, 216, 52), label.upper(), act, icon=icon
            )
        g.text(
            tr("{credit} Version {version}.", credit=CREDIT, version=__version__), (left, g.rect.h - 28), 19, MUTED
        )
