"""A line of text being typed."""

import pygame
from pygame import FRect
from pygame.typing import RectLike

from game.ui.render.gui import Gui
from game.ui.render.text import printable
from game.ui.render.theme import CYAN, DIM, INK, TEXT


class Field:
    def __init__(self, text: str = "", longest: int = 40, prompt: str = "") -> None:
        self.longest, self.prompt = longest, prompt
        self._composing = ""
        """What an input method has been given, and has not yet turned into text."""
        self.offer(text)

    def offer(self, text: str) -> None:
        """The first thing typed replaces it, as if it were selected."""
        self.text, self._selected = text, bool(text)

    def typed(self, event: pygame.Event) -> bool:
        """Whether the event was the field's to take. Enter, Escape and the function keys never are."""
        if event.type == pygame.TEXTEDITING:
            self._composing = printable(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._add(printable(event.text))
        elif self._composing:
            # Enter, Escape and Backspace are the input method's until it has finished.
            return True
        elif event.key == pygame.K_BACKSPACE:
            self.erase()
        elif event.key in (pygame.K_RIGHT, pygame.K_END):
            self._selected = False
        else:
            return len(pygame.key.name(event.key)) == 1 or event.key == pygame.K_SPACE
        return True

    def tap(self, letter: str) -> None:
        """A key of the on-screen keyboard, which has no shift: each word gets a capital."""
        self._add(letter if self._selected or not self.text[-1:].isalpha() else letter.lower())

    def erase(self) -> None:
        self.text, self._selected = "" if self._selected else self.text[:-1], False

    def _add(self, text: str) -> None:
        self.text, self._selected = (("" if self._selected else self.text) + text)[: self.longest], False

    def draw(self, g: Gui, rect: RectLike, size: float = 22) -> None:
        box = FRect(rect)
        g.panel(box, INK, CYAN, 8)
        left, room = box.x + 16, box.w - 36
        is_selected = self._selected and not self._composing
        words = (self.text if is_selected or not self._selected else "") + self._composing
        width = min(g.width(words, size), room)
        # An input method puts its list of candidates beside this.
        pygame.key.set_text_input_rect(g.pixel_rect(box))
        if self._composing:
            underlined = min(g.width(self._composing, size), width)
            g.fill((left + width - underlined, box.centery + size * 0.65, underlined, 2), CYAN)
        if is_selected:
            g.fill((left - 2, box.centery - size * 0.7, width + 4, size * 1.4), CYAN)
        ink = INK if is_selected else TEXT if words else DIM
        g.text(words or self.prompt, (left + 6 * (not words), box.centery), size, ink, fit=room)
        # It does not blink, since the loop sleeps while nothing is typed.
        g.fill((left + width + 2, box.centery - size * 0.6, 2, size * 1.2), TEXT)
