"""`hardwired resume` and `hardwired replay`"""

import sys
from argparse import Namespace
from pathlib import Path

from game.cli.main import BAD_FILE, Failure
from game.cli.window import show
from game.session import saves
from game.session.bug_reports import read_report
from game.session.saves import Loaded
from game.session.session import Session
from game.session.store import StoreError
from game.ui.app import App
from game.ui.opening import scene_for
from game.ui.scene import Scene


def _file(given: str | None) -> Path:
    """A path, or the name that a player gave a save."""
    if given == "":
        raise Failure("the save's name is empty; leave it out to go on with the latest")
    if given is not None:
        return saves.find(given) or Path(given)
    for path in saves.files(saves.saves_folder()):
        return path
    raise Failure(f"there is no game to go on with in {saves.saves_folder()}", BAD_FILE)


def run(options: Namespace) -> None:
    path = _file(options.file)
    report = read_report(path)
    if report and not report.save:
        raise Failure(f"{path}: no game was being played when this fault was met", BAD_FILE)

    def first(app: App) -> Scene:
        if report and report.command:
            session = Session.resume(loaded.save)
            session.submit(report.command)
            return scene_for(app, path, Loaded(session.save()))
        return scene_for(app, path, loaded, watch=options.watch)

    try:
        loaded = Loaded(report.save) if report and report.save else saves.load(path)
        if loaded.notice:
            print(loaded.notice, file=sys.stderr)
        show(first)
    except StoreError as error:
        raise Failure(str(error), BAD_FILE) from error
