"""Opening the game."""

import pygame

from game.modes.skirmish.components import HouseRules
from game.modes.skirmish.squads import DEFAULT_SQUAD
from game.tiled.model import TiledMap
from game.ui.app import App
from game.ui.menus.title import Title
from game.ui.skirmish.launch import launch
from game.ui.window import open_window


def open_game(mission: TiledMap | None = None, seed: int | None = None, size: tuple[int, int] | None = None) -> App:
    """At the title, or over it at the mission's deployment."""
    app = App(open_window(size))
    app.open(Title(app))
    if mission:
        app.open(launch(app, mission, DEFAULT_SQUAD, HouseRules(), seed=seed))
    return app


def play(mission: TiledMap | None, seed: int | None) -> None:
    try:
        open_game(mission, seed).run()
    finally:
        pygame.quit()
