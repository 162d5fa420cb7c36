"""The ways into the deep dive."""

from game.content.dive import RUNS
from game.content.library import Listing
from game.session.replay import Replay
from game.session.session import Session
from game.ui.app import App
from game.ui.modes.dive.menu import DiveMenu
from game.ui.modes.dive.replay import RunReplay
from game.ui.modes.dive.runs import begin, go_on
from game.ui.scene import Scene


def menu(app: App) -> Scene:
    return DiveMenu(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    return begin(app, RUNS[listing.name], seed)


def resume(app: App, session: Session) -> Scene:
    return go_on(app, session)


def watch(app: App, replay: Replay) -> Scene:
    return RunReplay(app, replay)
