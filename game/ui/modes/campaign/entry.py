"""The ways into the campaign."""

from game.content.campaign_sessions import migrate
from game.content.library import Listing
from game.content.war import COMPUTER_SEATS
from game.rules.skirmish.units.squads import DEFAULT_SQUAD
from game.session.seating import Seating
from game.session.session import Session
from game.ui.app import App
from game.ui.modes.campaign.new_campaign import NewCampaign, begin
from game.ui.modes.campaign.safehouse import Safehouse
from game.ui.scene import Scene


def menu(app: App) -> Scene:
    return NewCampaign(app)


def play(app: App, listing: Listing, seed: int | None) -> Scene:
    return begin(app, DEFAULT_SQUAD, seed, Seating(), listing)


def resume(app: App, session: Session) -> Scene:
    """Go on with a saved campaign. The session is the campaign's own, or that of a mission inside it."""
    campaign = session.outer or session
    migrate(campaign.match)
    campaign.computer |= COMPUTER_SEATS
    return Safehouse(app, campaign, session if session.outer else None)
