"""Asking for a name."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.dialog import modal
from game.ui.kit.text_field import Field
from game.ui.render.gui import Gui
from game.ui.scene import Scene

LETTERS = ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM'. ")


class Naming(Scene):
    """A dialog for typing a name. It has a keyboard of its own, for whoever has only a pointer."""

    overlay = takes_text = True

    def __init__(self, app: App, title: str, name: str, longest: int, keep: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.field, self.keep = title, Field(name, longest), keep

    def typed(self, event: pygame.Event) -> bool:
        return self.field.typed(event)

    def _accept(self) -> None:
        self.back()
        self.keep(self.field.text.strip())

    def draw(self, g: Gui) -> None:
        room, field = modal(g, (720, 490), self.title), self.field
        field.draw(g, (*room.topleft, room.w - 66, 56), 26)
        button(g, "erase", (room.right - 60, room.y, 60, 56), "", field.erase, icon="left", tip=tr("Erase"))
        for row, letters in enumerate(LETTERS):
            for column, letter in enumerate(letters):
                place = (room.x + column * 66, room.y + 72 + row * 58, 60, 52)
                label, size = (tr("Space"), 14) if letter == " " else (letter, 20)
                button(g, f"letter {letter}", place, "", partial(field.tap, letter))
                g.text(label, FRect(place).center, size, face="head", anchor="center")
        half = (room.w / 2 - 8, 56)
        button(g, "no", ((room.x, room.bottom - 56), half), tr("GO BACK"), self.back, key="menu")
        why = "" if field.text.strip() else tr("Enter something first")
        button(
            g,
            "yes",
            ((room.centerx + 8, room.bottom - 56), half),
            tr("OK"),
            self._accept,
            key="confirm",
            primary=True,
            why=why,
        )
