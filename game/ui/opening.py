"""Opening a file: a save, a replay, or anything that can be played."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.session import saves
from game.session.replay import Replay
from game.session.saves import Loaded
from game.session.store import StoreError
from game.tiled.model import MapError, printable
from game.translation import tr
from game.ui.app import App
from game.ui.kit.dialog import Question
from game.ui.mode_entry import mode_entry
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.content.library import Listing


def scene_for(app: App, path: Path, loaded: Loaded, *, watch: bool = False) -> Scene:
    """A game that is over can only be watched. Raises StoreError."""
    save = loaded.save
    if (save.snapshot.stack or save.outer) and not watch:
        app.devices.asks_who_is_here = save.seating.is_shared
        return mode_entry((save.outer or save).label.mode).resume(app, app.autosaver.resume(loaded))
    if not hasattr(entry := mode_entry(save.label.mode), "watch"):
        raise StoreError(tr("{path}: games of this kind have no replay", path=path))
    scene: Scene = entry.watch(app, Replay(save))
    return scene


def open_save(app: App, path: Path, *, watch: bool = False) -> None:
    app.show_busy()
    try:
        app.open(scene_for(app, path, loaded := saves.load(path), watch=watch))
    except (StoreError, MapError) as error:
        app.open(Question(app, tr("This cannot be opened"), str(error)))
    else:
        if loaded.notice:
            app.notices.say(loaded.notice, 10)


def start_playing(app: App, listing: "Listing", seed: int | None) -> Scene:
    """The scene for a player who goes straight into a game. Raises MapError."""
    scene = mode_entry(listing.mode).play(app, listing, seed)
    scene.needs_briefing = True
    return scene


def open_dropped(app: App, path: Path) -> None:
    if not os.path.isfile(path):
        cause = (
            tr("It is a folder. Drop a save, a map, a book or a pack.")
            if os.path.isdir(path)
            else tr("There is no such file.")
        )
        app.open(Question(app, tr("This cannot be opened"), printable(f"{path}: {cause}")))
        return
    if path.suffix.lower() == ".zip":
        from game.ui.authoring.sharing import install_pack

        install_pack(app, path)
        return
    if saves.find(str(path)):
        open_save(app, path)
        return
    from game.content.library import find, mode_called

    try:
        listing = find(str(path))
        if errors := mode_called(listing.mode).check(path).errors:
            raise MapError(path, *errors)
        app.open(start_playing(app, listing, None))
    except MapError as error:
        app.open(Question(app, tr("{name} cannot be played", name=path.name), "\n\n".join(error.findings)))
