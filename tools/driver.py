"""Works the real app with synthetic events. It may look at anything, but acts only through the event queue."""

import os
from concurrent.futures import wait
from typing import Any

import pygame
from pygame import Vector2 as V
from pygame.typing import Point

from game.translation import ENGLISH, languages
from game.ui.render.gui import Control
from game.ui.render.scheduler import Priority
from game.ui.start import open_game
from tools import pseudo_locale, translated_screen

FRAME = 0.05
IS_PSEUDO = os.environ.get("LANGUAGE") == pseudo_locale.LANGUAGE
TRANSLATION = next((code for code in languages() if code == os.environ.get("LANGUAGE") != ENGLISH), "")
"""The shipped language that the game is in, if that is not English."""


def _plain(text: str) -> str:
    """The text in English, which is how scripts name things in the pseudo-locale too."""
    return pseudo_locale.reveal(text) if IS_PSEUDO else text


class Driver:
    def __init__(self, size: tuple[int, int] | None = None, *, music: bool = False, paced: bool = False) -> None:
        """Open the game. Decoding the music takes longer than most runs, so it is left out unless asked for.

        With no `size`, the screen is laid out as at 1920 by 1080 and drawn smaller, which is quicker.
        A `paced` game treats time and memory as a player's does, for benchmarks.
        """
        # SDL would turn a request to terminate into Quit, and the script would go on with no game.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        self.app = open_game(size=size or (1280, 720), paced=paced)
        self.app.least_scale *= size is not None
        self.app.audio.plays_loops &= music
        self.waits = not paced
        """Whether, like a person, it waits for odds, bots and stale panels before it looks or acts again."""
        self.faults: list[str] = []
        """What a script has found wrong, and gone on past."""
        self.photograph: pygame.Surface | None = None
        """A picture that a script has made, for the tour to keep in place of the screen."""
        pygame.event.clear()
        self.frame()

    @property
    def scene(self) -> Any:
        return self.app.scene

    def frame(self, count: int = 1, seconds: float = FRAME) -> None:
        for _ in range(count):
            self.app.frame(seconds)
            while self.waits and self.app.scenes and self.app.gui.scheduler.is_behind:
                self._catch_up()

    def _catch_up(self) -> None:
        """Let the work that the last frame put off be finished, and show its result with no time passing."""
        scheduler = self.app.gui.scheduler
        wait(filter(None, [scheduler.background]))
        for task, priority in scheduler.tasks:
            if priority is Priority.NEEDED:
                task.finish()
        self.app.frame(0)

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def control(self, id: str) -> Control | None:
        if TRANSLATION:
            ids = translated_screen.ids_for(TRANSLATION, id)
            return next((control for control in self.app.gui.controls if control.id.casefold() in ids), None)
        return next((control for control in self.app.gui.controls if _plain(control.id) == _plain(id)), None)

    def sees(self, words: str) -> bool:
        if TRANSLATION:
            return translated_screen.sees(TRANSLATION, words, self.app.gui.texts)
        return _plain(words) in _plain(" ".join(self.app.gui.texts))

    def pixel(self, at: Point) -> tuple[int, ...]:
        return tuple(round(each) for each in V(at) * self.app.gui.scale)

    def tabs(self) -> list[str]:
        return [control.id for control in self.app.gui.controls if control.id.startswith("tab ")]

    def turn_to(self, id: str, tried: frozenset[str] = frozenset()) -> bool:
        """Turn to the tab that has the control, if it is not on the screen. Returns whether it then is."""
        tabs = [tab for tab in self.tabs() if tab not in tried]
        for tab in () if self.control(id) else tabs:
            self.click(tab)
            if self.turn_to(id, tried.union(tabs)):
                break
        return self.control(id) is not None

    def place_of(self, id: str) -> V:
        """A point of the control that nothing covers, turning to its tab and scrolling to it if need be."""
        self.turn_to(id)
        for notches in (-1,) * 40 + (1,) * 80:
            control = self.control(id)
            assert control, f"no {id!r} among {[each.id for each in self.app.gui.controls]}"
            if self.app.gui.under(V(control.rect.center)) is control and control.rect.h > 8:
                return V(control.rect.center)
            earlier = self.app.gui.controls[: self.app.gui.controls.index(control)]
            self.wheel([each for each in earlier if each.wheel and each.rect][-1].rect.center, notches)
        raise AssertionError(f"{id!r} is covered")

    def hover(self, target: str | Point) -> tuple[int, ...]:
        """Move the pointer. `target` is a control's id, or a point in design units."""
        at = self.pixel(self.place_of(target) if isinstance(target, str) else target)
        self.post(pygame.MOUSEMOTION, pos=at)
        self.frame()
        return at

    def click(self, target: str | Point, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        at = self.pixel(self.place_of(target) if isinstance(target, str) else target)
        self.post(pygame.MOUSEMOTION, pos=at)
        # A person takes a moment between two single clicks.
        self.app.gui.now += 1
        for _ in range(times):
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.post(kind, pos=at, button=button)
                self.frame()

    def clicks(self, *ids: str) -> None:
        for id in ids:
            self.click(id)

    def wait_for(self, *words: str) -> None:
        for _ in range(5000):
            self.frame()
            if all(map(self.sees, words)):
                return
        raise AssertionError(f"{words} never showed: {self.app.gui.texts}")

    def drag(self, start: Point, end: Point) -> None:
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEMOTION, pos=self.pixel(end))
        self.post(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=pygame.BUTTON_LEFT)
        self.frame(2)

    def wheel(self, at: str | Point, notches: float) -> None:
        self.hover(at)
        self.post(pygame.MOUSEWHEEL, y=notches)
        self.frame()

    def key(self, name: str, mod: int = 0) -> None:
        """Press the key and let it go, a moment after whatever came before."""
        self.app.gui.now += 1
        self.tap(name, mod)

    def tap(self, name: str, mod: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=pygame.key.key_code(name), mod=mod)
        self.frame(2)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()
