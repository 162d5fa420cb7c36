"""Opening a file: a save, a replay, or anything that can be played."""

from pathlib import Path

from game.play import saves
from game.play.replay import Replay
from game.play.sitting import Save
from game.play.store import StoreError
from game.tiled.model import MapError
from game.ui.app import App
from game.ui.modes import TITLES, door
from game.ui.scene import Scene
from game.ui.widgets.dialog import Question


def scene_for(app: App, path: Path, save: Save, *, watch: bool = False) -> Scene:
    """A game that is over can only be watched. Raises StoreError."""
    if save.label.mode not in TITLES:
        raise StoreError(f'{path}: it is a game of "{save.label.mode}", which this release does not have')
    if (save.snapshot.stack or save.outer) and not watch:
        return door((save.outer or save).label.mode).resume(app, app.keeper.resume(path, save))
    if not hasattr(way_in := door(save.label.mode), "watch"):
        raise StoreError(f"{path}: games of this kind have no replay")
    scene: Scene = way_in.watch(app, Replay(save))
    return scene


def open_save(app: App, path: Path, *, watch: bool = False) -> None:
    app.one_moment()
    try:
        save, notice = saves.load(path)
        app.open(scene_for(app, path, save, watch=watch))
    except (StoreError, MapError) as error:
        app.open(Question(app, "This cannot be opened", str(error)))
    else:
        if notice:
            app.notices.say(notice, 10)


def open_dropped(app: App, path: Path) -> None:
    if path.suffix.lower() == ".json" and saves.describe(path).label:
        open_save(app, path)
        return
    from game.play.library import find, modes

    try:
        listing = find(str(path))
        if errors := modes()[listing.mode].check(path).errors:
            raise MapError(path, *errors)
        app.open(door(listing.mode).play(app, listing, None))
    except MapError as error:
        app.open(Question(app, f"{path.name} cannot be played", "\n\n".join(error.findings)))
