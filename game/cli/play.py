"""`hardwired play`"""

from argparse import Namespace

from game.cli.challenge import find_at_challenge
from game.cli.main import Failure
from game.cli.window import show
from game.content.library import mode_called
from game.tiled.model import MapError
from game.ui.opening import start_playing


def run(options: Namespace) -> None:
    listing = find_at_challenge(options)
    # A bad file is reported before any window opens.
    if listing.path and (errors := mode_called(listing.mode).check(listing.path).errors):
        raise MapError(listing.path, *errors)
    if not options.watch:
        show(lambda app: start_playing(app, listing, options.seed))
    elif listing.path:
        from game.ui.authoring.watch import watched

        show(lambda app: watched(app, listing, options.seed))
    else:
        raise Failure(f"{listing.name} has no file to watch")
