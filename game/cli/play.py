"""`hardwired` and `hardwired play`"""

from argparse import Namespace

from game.cli.main import BAD_FILE, Failure
from game.modes.skirmish.authoring.setup import set_up
from game.play.library import open_mission
from game.ui.start import play
from game.ui.window import NoDisplay


def run(options: Namespace) -> None:
    mission = None if options.mission is None else open_mission(options.mission)
    if mission:
        # So that a bad file is reported before any window opens.
        set_up(mission)
    try:
        play(mission, options.seed)
    except NoDisplay as cause:
        raise Failure(f"there is no display to open a window on ({cause})", BAD_FILE) from cause
