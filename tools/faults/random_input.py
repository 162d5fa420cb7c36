"""Random input, put on the app's event queue as a mouse, a keyboard, a gamepad and a window manager would."""

import math
import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from unittest import mock

import pygame
from pygame import Vector2 as V

from game.ui.input import gamepads, keys
from game.ui.render.gui import Control
from game.ui.scene import Scene
from tools.driver import Driver
from tools.gamepad import A, Gamepad

SIZES = ((960, 540), (1024, 768), (1280, 540), (961, 703), (1280, 720))
TEXTS = ("a", "Zoë", "九龍", " ", "{0}%s\\", "W" * 40, "\0", "😀")
RARE = ("quit", "leave", "back", "menu", "restart", "rules", "settings", "fullscreen", "generate", "again")
"""They would cut most runs short, or hold them up."""
COSTLY = ("lesson ", "next lesson", "mission ")
BINDINGS = [binding for binding in keys.DEFAULTS if binding not in RARE] * 4 + ["menu", "rules"]
BUTTONS = [A] * 8 + [button for button in range(15) for _ in range(1 + (button != pygame.CONTROLLER_BUTTON_START))]


class RandomInput:
    def __init__(self, ui: Driver, chance: random.Random) -> None:
        self.ui, self.chance, self.pad = ui, chance, Gamepad(ui)
        self.made, self.clicked = Counter[str](), Counter[str]()
        """Events by kind, and clicks by control. A press and its release are one event, and a mere move is none."""
        self.browsing = False
        """Whether it keeps to the menus, and seldom starts a game."""
        self._known = set[str]()

    def act(self) -> None:
        deeds: dict[Callable[[], object], float] = {
            self.click_a_control: 20,
            self.click_anywhere: 15,
            self._key: 24,
            self._pad_button: 10,
            self._stick: 4,
            self._wheel: 5,
            self._drag: 1,
            self._window: 0.2,
            partial(self.ui.frame, 3, 0.25): 1,
        }
        self.chance.choices(list(deeds), list(deeds.values()))[0]()

    def _weight(self, control: Control) -> float:
        """A control's chance of a click: least tried first, and what the last click opened before the rest."""
        starts = self.browsing and control.key == "confirm" and not self.ui.scene.overlay
        rare = starts or control.id in RARE or control.id.startswith(COSTLY)
        odds = 0.02 if rare else 0.05 if control.why else 5 if control.key == "confirm" else 1
        return (
            odds * (1 if control.id in self._known or control.why else 8) / math.cbrt(1 + self.clicked[control.id])
        )

    def click_a_control(self) -> None:
        if controls := [control for control in self.ui.app.gui.controls if control.click and control.rect]:
            (control,) = self.chance.choices(controls, list(map(self._weight, controls)))
            self.clicked[control.id] += 1
            self._known = {each.id for each in controls if not each.why}
            if self.chance.random() < 0.2 or not gamepads.is_button(control):
                self.click(V(control.rect.center), times=1 + (self.chance.random() < 0.4))
            else:
                self._tap(self.ui.pixel(control.rect.center))
        else:
            self.click_anywhere()

    def click_anywhere(self) -> None:
        self.click(self._anywhere(), self.chance.choices((1, 2, 3), (30, 1, 1))[0])

    def click(self, at: V, button: int = pygame.BUTTON_LEFT, times: int = 1) -> None:
        self.made["clicks"] += times
        self.ui.click(at, button, times)

    def _tap(self, at: tuple[int, ...]) -> None:
        self.made["clicks"] += 1
        self.ui.app.gui.now += 1
        self.ui.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
        self._unseen(self.ui.frame)
        self.ui.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
        self.ui.frame()

    def _unseen(self, deed: Callable[[], object]) -> None:
        """Handle input that cannot change the screen, without drawing the frame after it."""
        with mock.patch.object(self.ui.app, "_draw", lambda seconds: None):
            deed()

    def _anywhere(self) -> V:
        gui = self.ui.app.gui
        if gui.snaps and self.chance.random() < 0.6:
            return self.chance.choice(gui.snaps)
        return V(self.chance.triangular(-20, gui.rect.w + 20), self.chance.triangular(-20, gui.rect.h + 20))

    def _wheel(self) -> None:
        """The notches land in the same frame as whatever comes next."""
        self.ui.post(pygame.MOUSEMOTION, pos=self.ui.pixel(self._anywhere()))
        way = self.chance.choice((-2, -1, -0.3, 1, 3))
        for _ in range(self.chance.randint(1, 5)):
            self.made["wheel"] += 1
            self.ui.post(pygame.MOUSEWHEEL, y=way)

    def _drag(self) -> None:
        self.made["drags"] += 1
        self.ui.drag(self._anywhere(), self._anywhere())

    def _key(self) -> None:
        self.made["keys"] += 1
        if self.chance.random() < 0.08:
            self.ui.type(self.chance.choice(TEXTS))
        else:
            binding = self.chance.choice([each for each in BINDINGS if each != "confirm" or not self.browsing])
            control, _, name = keys.BINDINGS[binding].rpartition("+")
            press = partial(self.ui.key, name, pygame.KMOD_CTRL if control else 0)
            heard = binding in RARE or any(each.key == binding for each in self.ui.app.gui.controls)
            press() if heard or type(self.ui.scene).typed is not Scene.typed else self._unseen(press)
            self.ui.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)

    def _pad_button(self) -> None:
        self.made["pad buttons"] += 1
        if self.pad.stick is None:
            self.pad.plug()
        elif self.chance.random() < 0.01:
            self.pad.unplug()
        elif (button := self.chance.choice(BUTTONS)) == A:
            self.pad.press(A)
        else:
            self.pad.hold(button, True)
            self._unseen(partial(self.pad.hold, button, False))

    def _stick(self) -> None:
        """A stick reports several times a frame. It is let go in the frame of whatever comes next."""
        if self.pad.stick is None:
            return
        axis, reports = self.chance.choice((0, 2, 4)), self.chance.randint(1, 5)
        for _ in range(reports):
            self.pad.lean((self.chance.uniform(-1, 1), self.chance.uniform(-1, 1)), axis)
        self.ui.frame()
        self.pad.lean((0, 0), axis)
        self.made["pad sticks"] += reports + 1

    def _window(self) -> None:
        self.made["resizes"] += 1
        self.ui.app.window.size = self.chance.choice(SIZES)
        for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST, pygame.WINDOWRESTORED):
            self.ui.post(kind)
            self.ui.frame()

    def close(self) -> None:
        if self.pad.stick:
            self.pad.detach()
