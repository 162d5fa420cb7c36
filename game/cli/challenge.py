"""`--challenge`, which `play`, `simulate` and `print` share."""

from argparse import Namespace
from dataclasses import replace

from game.cli.main import Failure
from game.content.library import Listing, find
from game.rules.challenge import Challenge


def chosen_challenge(options: Namespace) -> Challenge:
    return Challenge[(options.challenge or "normal").upper()]


def find_at_challenge(options: Namespace) -> Listing:
    """What the command names, at the level that it asks for."""
    listing, challenge = find(options.mission), chosen_challenge(options)
    if challenge is not Challenge.NORMAL and listing.mode not in ("skirmish", "campaign"):
        raise Failure(
            f"--challenge needs a mission or a campaign, and {options.mission} is of the {listing.mode} mode"
        )
    return replace(listing, challenge=challenge)
