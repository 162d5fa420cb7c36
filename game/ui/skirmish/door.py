"""The ways into the skirmish."""

from functools import partial

from game.modes.skirmish.ai import computer
from game.modes.skirmish.components import MISSION, HouseRules, Table
from game.modes.skirmish.squads import DEFAULT_SQUAD
from game.modes.skirmish.terms import Side
from game.play.library import Listing
from game.play.sitting import Sitting
from game.tiled.load import load
from game.ui.app import App
from game.ui.menus.briefing import Briefing
from game.ui.scene import Scene
from game.ui.skirmish.launch import launch
from game.ui.skirmish.scene import TableScene
from game.ui.table.backdrop import Backdrop


def menu(app: App) -> Scene:
    return Briefing(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    assert listing.path is not None
    return launch(app, load(listing.path), DEFAULT_SQUAD, HouseRules(), seed=seed)


def resume(app: App, sitting: Sitting) -> Scene:
    sitting.computer[Side.HSEC.name] = computer.choose
    return TableScene(app, sitting, Backdrop(sitting.match.world.get(MISSION, Table), None), partial(menu, app))
