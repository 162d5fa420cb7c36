"""What every picture needs: a game that a bot has played up to a moment, and a screenshot of it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from game.content.library import find
from game.engine.machine import Command
from game.session.session import Bot, Session
from game.ui.mode_entry import mode_entry
from tools.driver import Driver
from tools.tour.views import settle

SIZE = (1600, 900)
JPEG_QUALITY = 85


def screenshot(ui: Driver) -> Image.Image:
    surface = ui.app.gui.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


@contextmanager
def photographed(path: Path) -> Iterator[Driver]:
    """Open the game, and save its screen as the block leaves it."""
    ui = Driver(SIZE)
    yield ui
    ui.frame(2, 0.16)
    settle(ui)
    screenshot(ui).save(path, quality=JPEG_QUALITY, optimize=True)
    ui.app.window.destroy()


def play_until(session: Session, bot: Bot, wanted: Callable[[Command], bool]) -> Command:
    """Have the bot play, unseen, until its next order is the wanted one. Returns that order, not yet given."""
    while not session.match.over:
        if not session.waiting:
            session.step()
        elif wanted(command := bot(session.match)):
            return command
        else:
            session.submit(command)
    raise SystemExit(f"{session.label.title} ended before the moment of its picture: choose another seed")


def open_at(ui: Driver, name: str, seed: int, bot: Bot, wanted: Callable[[Any, Session], bool]) -> Any:
    """Show a game of a listed name, resumed just before the bot's first wanted order. Returns that order."""
    listing = find(name)
    entry = mode_entry(listing.mode)
    session = entry.play(ui.app, listing, seed).playing()
    assert session is not None
    command = play_until(session, bot, lambda command: wanted(command, session))
    ui.app.open(entry.resume(ui.app, session))
    ui.frame(10, 0.5)
    return command
