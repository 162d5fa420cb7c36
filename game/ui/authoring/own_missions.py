"""The mission list's ways into authoring: starting a project, watching one of its maps, and packing it."""

import itertools
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.library import Listing
from game.content.projects import project_of
from game.engine.caches import scene_cache
from game.paths import user_missions
from game.tiled.model import MapError
from game.translation import tr, tr_later
from game.ui.app import App
from game.ui.input import button_names
from game.ui.kit.buttons import button
from game.ui.kit.dialog import Question
from game.ui.render.gui import Gui

HOW = tr_later(
    "A mission is one map, made in the free editor Tiled (mapeditor.org). Drop one on "
    "this window to play it, or keep it in this folder to see it in the list:\n\n{folder}\n\n"
    "A new project there has the art, every class, and a mission to start from."
)
HOW_WITH_PAD = tr_later(
    "A mission is one map, made in the free editor Tiled (mapeditor.org). "
    "Keep one in this folder to see it in the list:\n\n{folder}\n\n"
    "A new project there has the art, every class, and a mission to start from."
)
_project_of = scene_cache(8)(project_of)


def is_own(listing: Listing) -> bool:
    return listing.path is not None and listing.path.is_relative_to(user_missions())


def offer_project(g: Gui, app: App, box: FRect, made: Callable[[Path], object]) -> None:
    """Draw the button that starts a new project. `made` is given the new mission's file."""
    words = tr(button_names.for_device(HOW, HOW_WITH_PAD), folder=user_missions())
    ask = partial(
        Question, app, tr("Make your own mission"), words, tr("NEW PROJECT"), partial(_start_project, app, made)
    )
    button(g, "make a mission", box, tr("MAKE YOUR OWN"), lambda: app.open(ask()), icon="add")


def _start_project(app: App, made: Callable[[Path], object]) -> None:
    from game.authoring import project

    folders = (user_missions() / f"project-{k}" for k in itertools.count(1))
    folder = next(each for each in folders if not each.exists())
    try:
        opened = project.write(folder)
    except project.NotWritten as error:
        app.open(Question(app, tr("The project cannot be made"), str(error)))
    else:
        made(folder / project.STARTER)
        words = tr("Open this in Tiled:\n\n{opened}\n\nWATCH shows each save on the table.", opened=opened)
        app.open(Question(app, tr("Your project is ready"), words))


def offer_watching(g: Gui, app: App, box: FRect, listing: Listing) -> None:
    if is_own(listing):
        tip = tr("Try it out, and lay the table again each time that Tiled saves it")
        button(g, "watch map", box, tr("WATCH"), partial(_watch, app, listing), icon="eye", tip=tip)


def offer_packing(g: Gui, app: App, box: FRect, listing: Listing) -> None:
    if listing.path and (project := _project_of(listing.path)):
        tip = tr("Make one file of this mission's project, to send to a friend")
        button(g, "pack project", box, tr("PACK"), partial(_pack, app, project), icon="case", tip=tip)


def _pack(app: App, project: Path) -> None:
    # Packing imports every mode, which the briefing should not wait for.
    from game.ui.authoring.sharing import ask_to_pack

    ask_to_pack(app, project)


def _watch(app: App, listing: Listing) -> None:
    from game.ui.authoring.watch import watched

    try:
        app.open(watched(app, listing, None))
    except MapError as error:
        app.open(Question(app, tr("This mission cannot be played"), "\n\n".join(error.findings)))
