"""The ways into the solo run."""

from collections.abc import Callable

from game.content.library import Listing
from game.content.solo import load
from game.rules.solo.hero.sheet import Sheet
from game.rules.solo.state import HERO, Run
from game.session.replay import Replay
from game.session.session import Session
from game.translation import tr
from game.ui.app import App
from game.ui.modes.solo.menu import Bookshelf
from game.ui.modes.solo.replay import BookReplay
from game.ui.modes.solo.runs import begin, go_on
from game.ui.modes.solo.scene import BookScene
from game.ui.render.gui import Act
from game.ui.scene import Scene


def menu(app: App) -> Scene:
    return Bookshelf(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    assert listing.path is not None
    return begin(app, load(listing.path), Sheet(), seed)


def resume(app: App, session: Session) -> Scene:
    return go_on(app, session)


def side_job(app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> Scene:
    """The scene for a match of another mode that is in a side job.

    `done` is handed the scene once it no longer is.
    """
    if session.seating.is_shared:
        words = tr(
            "{agent} has gone on a side job, which takes the whole screen. "
            "Everyone keeps their time slots for afterwards.",
            agent=session.match.world.get(HERO, Run).name,
        )
        app.notices.say(words, 8)
    return BookScene(app, session, done, pause)


def watch(app: App, replay: Replay) -> Scene:
    return BookReplay(app, replay)
