"""The ways into the campaign."""

from game.modes.skirmish.squads import DEFAULT_SQUAD
from game.play.library import Listing
from game.play.seating import Seating
from game.play.sitting import Sitting
from game.play.war import COMPUTER_SEATS
from game.ui.app import App
from game.ui.campaign.founding import Founding, begin
from game.ui.campaign.safehouse import Safehouse
from game.ui.scene import Scene


def menu(app: App) -> Scene:
    return Founding(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    return begin(app, DEFAULT_SQUAD, seed, Seating())


def resume(app: App, sitting: Sitting) -> Scene:
    """The sitting is the campaign's own, or that of a mission inside it."""
    campaign = sitting.outer or sitting
    campaign.computer |= COMPUTER_SEATS
    return Safehouse(app, campaign, sitting if sitting.outer else None)
