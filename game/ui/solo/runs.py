"""A book played for its own sake."""

from functools import partial

from game.modes.solo.book import Book
from game.modes.solo.sheet import Sheet
from game.modes.solo.state import HERO, Run
from game.play.sitting import Sitting, seed_for
from game.play.solo import new_sitting
from game.ui.app import App
from game.ui.menus.pause import Pause
from game.ui.scene import Scene
from game.ui.solo.scene import BookScene


def begin(app: App, book: Book, sheet: Sheet, seed: int | None = None) -> Scene:
    return go_on(app, new_sitting(book, sheet, seed_for(seed)))


def go_on(app: App, sitting: Sitting) -> Scene:
    def again() -> None:
        world = sitting.match.world
        app.close(scene)
        app.open(begin(app, world.get(HERO, Book), world.get(HERO, Run).began_with))

    def pause() -> None:
        app.open(Pause(app, partial(app.close, scene), again))

    scene: Scene = BookScene(app, sitting, app.close, pause, again)
    return scene
