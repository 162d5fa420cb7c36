"""The ways into the open war."""

from collections.abc import Callable

from game.content.library import Listing
from game.content.war import open_battlefield, usual_terms
from game.session.replay import Replay
from game.session.session import Session
from game.ui.app import App
from game.ui.modes.war.campaign_war import CampaignWar
from game.ui.modes.war.launch import go_on, launch, usual_enemy
from game.ui.modes.war.scene import BattleReplay
from game.ui.modes.war.setup import Setup
from game.ui.render.gui import Act
from game.ui.scene import Scene


def menu(app: App) -> Scene:
    return Setup(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    assert listing.path is not None
    return launch(app, usual_terms(open_battlefield(listing.path), usual_enemy(app)), seed=seed)


def resume(app: App, session: Session) -> Scene:
    return go_on(app, session)


def hand_over(app: App, session: Session, done: Callable[[Scene], object], pause: Act) -> Scene:
    """The scene for a match that is `at_war`. `done` is handed the scene once the caller has the result."""
    return CampaignWar(app, session, done, pause)


def watch(app: App, replay: Replay) -> Scene:
    return BattleReplay(app, replay)
