"""The ways into the solo run."""

from collections.abc import Callable

from game.modes.solo.sheet import Sheet
from game.play.library import Listing
from game.play.sitting import Sitting
from game.play.solo import load
from game.ui.app import App
from game.ui.gui import Act
from game.ui.scene import Scene
from game.ui.solo.menu import Bookshelf
from game.ui.solo.runs import begin, go_on
from game.ui.solo.scene import BookScene


def menu(app: App) -> Scene:
    return Bookshelf(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    assert listing.path is not None
    return begin(app, load(listing.path), Sheet(), seed)


def resume(app: App, sitting: Sitting) -> Scene:
    return go_on(app, sitting)


def side_job(app: App, sitting: Sitting, done: Callable[[Scene], object], pause: Act) -> Scene:
    """For a match of another mode that is in a side job. `done` is handed the scene once it no longer is."""
    return BookScene(app, sitting, done, pause)
