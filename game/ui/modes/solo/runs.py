"""A book played for its own sake."""

from functools import partial

from game.content.solo import new_session
from game.rules.solo.book import Book
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Bookmark, Run
from game.session.session import Session, seed_for
from game.ui.app import App
from game.ui.menus.pause import Pause
from game.ui.modes.solo.scene import BookScene
from game.ui.scene import Scene


def begin(app: App, book: Book, start: Sheet | Bookmark, seed: int | None = None) -> Scene:
    return go_on(app, new_session(book, start, seed_for(seed)))


def go_on(app: App, session: Session) -> Scene:
    def again(bookmark: Bookmark | None = None) -> None:
        world = session.match.world
        app.close(scene)
        app.open(begin(app, world.get(HERO, Book), bookmark or world.get(HERO, Run).began_with))

    def pause() -> None:
        app.open(Pause(app, partial(app.close, scene), again))

    scene: Scene = BookScene(app, session, app.close, pause, again)
    return scene
