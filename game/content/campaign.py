"""The campaign as a mode of the library."""

from functools import partial

from game.content.campaign_bots import play_game, play_saved
from game.content.campaign_figures import figures
from game.content.campaign_files import check, claims, listings, load
from game.content.library import Listing
from game.content.simulation import Simulation
from game.session.session import Save

__all__ = ["check", "claims", "listings", "simulation", "simulation_from"]


def simulation(listing: Listing, bot: str) -> Simulation:
    campaign = load(listing.path) if listing.path else None
    return Simulation(partial(play_game, bot, campaign=campaign, challenge=listing.challenge), figures)


def simulation_from(save: Save, bot: str) -> Simulation:
    return Simulation(partial(play_saved, save, bot), figures)
