"""Opening the game."""

import sys
from collections.abc import Callable
from contextlib import closing

import pygame

from game.ui.app import App
from game.ui.main_loop import MainLoop
from game.ui.menus.title import Title
from game.ui.scene import Scene
from game.ui.window import open_window, restore

SWITCH = 0.001
"""Seconds for which a thinking bot may keep the interpreter from a frame."""
Opening = Callable[[App], Scene]


def open_game(
    first: Opening | None = None, size: tuple[int, int] | None = None, *, paced: bool = False
) -> MainLoop:
    """Open the window at the title, or at a scene over it.

    Only a game that has the process to itself is `paced`.
    """
    app = MainLoop(open_window(size))
    if size is None:
        restore(app.window, app.settings.window)
    if paced:
        app.memory.take_over()
        sys.setswitchinterval(SWITCH)
    app.open(Title(app))
    if first:
        app.open(first(app))
    elif paced:
        app.preload = "game.ui.modes.skirmish.entry"
    return app


def play(first: Opening | None) -> None:
    try:
        app = open_game(first, paced=True)
        with closing(app.audio):
            app.run()
    finally:
        pygame.quit()
