"""How the screens reach a mode. Its package is imported only when it is wanted, so that the title comes up fast."""

import importlib
from typing import TYPE_CHECKING, Protocol, cast

from game.translation import tr
from game.ui.app import App
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.content.library import Listing
    from game.session.session import Session

TITLES = {
    "skirmish": (tr("Mission"), "shoot"),
    "campaign": (tr("Campaign"), "diamond"),
    "dive": (tr("Deep dive"), "chip"),
    "solo": (tr("Solo run"), "eye"),
    "war": (tr("Open war"), "bolt"),
}
"""Each mode's button on the title screen, and its icon."""


class ModeEntry(Protocol):
    """What the module `game.ui.modes.MODE.entry` offers. Any of them may raise MapError.

    A mode with replays also has `watch(app, replay)`.
    """

    def menu(self, app: App) -> Scene:
        """What the title's button opens."""

    def play(self, app: App, listing: "Listing", seed: int | None) -> Scene:
        """Go straight into a game, for `hardwired play` and for a file dropped on the window."""

    def resume(self, app: App, session: "Session") -> Scene:
        """Go on with a saved game. The session has no computer seats until this gives them."""


def mode_entry(mode: str) -> ModeEntry:
    return cast(ModeEntry, importlib.import_module(f"game.ui.modes.{mode}.entry"))
