"""The ways into the skirmish."""

from game.content.library import Listing
from game.rules.skirmish.house_rules import HouseRules
from game.session.replay import Replay
from game.session.session import Session
from game.session.squads import FIRST_SQUAD
from game.tiled.load import load
from game.ui.app import App
from game.ui.modes.skirmish.launch import backdrop_for, launch, seat
from game.ui.modes.skirmish.menus.briefing import Briefing
from game.ui.modes.skirmish.replay import ReplayScene
from game.ui.scene import Scene


def menu(app: App) -> Scene:
    return Briefing(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    assert listing.path is not None
    return launch(app, load(listing.path), FIRST_SQUAD, HouseRules(), seed=seed, challenge=listing.challenge)


def resume(app: App, session: Session) -> Scene:
    return seat(app, session, backdrop_for(app, session))


def watch(app: App, replay: Replay) -> Scene:
    return ReplayScene(app, replay, backdrop_for(app, replay))
