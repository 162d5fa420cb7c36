"""Random clicks, keys, gamepad events and resizes through the real app: `python -m tools.monkey EVENTS`.

A fault is an exception, a game that stops answering, a screen with no way back, or a save that will not load.
"""

import argparse
import math
import random
import sys
import traceback
from collections import Counter
from contextlib import closing
from unittest import mock

import pygame
from pygame import Vector2 as V

from game.play import saves
from game.play.settings import Speed
from game.ui import keys
from game.ui.gui import Control
from game.ui.modes import TITLES, present
from tools.driver import Driver
from tools.gamepad import Gamepad
from tools.scratch import scratch_home

SIZES = ((960, 540), (1024, 768), (1280, 540), (961, 703), (1280, 720))
TEXTS = ("a", "Zoë", "九龍", " ", "{0}%s\\", "W" * 40, "\0", "😀")
ENTRANCES = ("tutorial", *(TITLES[mode][0].lower() for mode in present()), "mission")
WAYS_OUT = ("leave", "cancel", "back", "menu", "yes")
RARE = ("quit", "leave", "back", "menu", "restart", "rules", "settings", "random mission", "fullscreen")
"""They would cut most runs short, or hold them up."""
PATIENCE = 3000
DAWDLING = 60
"""Events in a row outside any game, after which it starts again from the title."""


class Monkey:
    def __init__(self, seed: int) -> None:
        self.chance, self.ui = random.Random(seed), Driver(SIZES[0])
        self.pad, self.clicked, self.scenes = Gamepad(self.ui), Counter[str](), Counter[str]()
        self.ui.app.change(speed=self.chance.choice((Speed.INSTANT, Speed.INSTANT, Speed.FOURFOLD)))
        self.entrance, self.dawdled = ENTRANCES[seed % len(ENTRANCES)], 0
        self.ui.click(self.entrance)
        # Quit is the one button that is meant to end the run.
        self.ui.app.quit = lambda: None  # type: ignore[method-assign]

    def act(self) -> None:
        deeds = {self._click: 34, self._point: 26, self._key: 16, self._pad: 16, self._mouse: 6, self._window: 0.4}
        self.chance.choices(list(deeds), list(deeds.values()))[0]()
        self.scenes[type(self.ui.scene).__name__] += 1
        if self.chance.random() < 0.25:
            self._wait()
        self.dawdled = 0 if self.ui.scene.playing() or self.ui.control("coach") else self.dawdled + 1
        if self.dawdled > DAWDLING:
            self.go_home()
            self.ui.click(
                "continue" if self.ui.control("continue") and self.chance.random() < 0.5 else self.entrance
            )
            self.dawdled = 0

    def _weight(self, control: Control) -> float:
        """Least tried first, so that every button has its turn."""
        odds = 0.02 if control.id in RARE else 0.1 if control.why else 3 if control.key == "confirm" else 1
        return odds / math.cbrt(1 + self.clicked[control.id])

    def _click(self) -> None:
        if controls := [control for control in self.ui.app.gui.controls if control.click and control.rect]:
            (control,) = self.chance.choices(controls, list(map(self._weight, controls)))
            self.clicked[control.id] += 1
            self.ui.click(control.rect.center, times=1 + (self.chance.random() < 0.08))

    def _anywhere(self) -> V:
        gui = self.ui.app.gui
        if gui.snaps and self.chance.random() < 0.6:
            return self.chance.choice(gui.snaps)
        return V(self.chance.triangular(-20, gui.rect.w + 20), self.chance.triangular(-20, gui.rect.h + 20))

    def _point(self) -> None:
        self.ui.click(self._anywhere(), self.chance.choices((1, 2, 3), (30, 1, 1))[0])

    def _mouse(self) -> None:
        if self.chance.random() < 0.5:
            self.ui.wheel(self._anywhere(), self.chance.choice((-3, -1, 1, 2)))
        else:
            self.ui.drag(self._anywhere(), self._anywhere())

    def _key(self) -> None:
        if self.chance.random() < 0.1:
            self.ui.type(self.chance.choice(TEXTS))
        elif (binding := self.chance.choice(list(keys.DEFAULTS))) != "fullscreen":
            control, _, name = keys.DEFAULTS[binding].rpartition("+")
            self.ui.key(name, pygame.KMOD_CTRL if control else 0)
            self.ui.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)

    def _pad(self) -> None:
        pad, luck = self.pad, self.chance.random()
        if pad.stick is None:
            pad.plug()
        elif luck < 0.01:
            pad.unplug()
        elif luck < 0.2:
            axis = self.chance.choice((0, 2, 4))
            pad.tilt((self.chance.uniform(-1, 1), self.chance.uniform(-1, 1)), axis)
            pad.tilt((0, 0), axis)
        else:
            pad.press(self.chance.choice((0, 0, 0, *range(15))))

    def _window(self) -> None:
        self.ui.app.window.size = self.chance.choice(SIZES)
        for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST, pygame.WINDOWRESTORED):
            self.ui.post(kind)
            self.ui.frame()

    def _wait(self) -> None:
        """Left alone, the computer must come to a player's turn."""
        for _ in range(PATIENCE):
            sitting = self.ui.scene.playing()
            if sitting is None or sitting.waiting or sitting.match.over:
                return
            self.ui.frame(seconds=0.25)
        raise AssertionError(f"{type(self.ui.scene).__name__} has stalled")

    def go_home(self) -> None:
        ui = self.ui
        for _ in range(200):
            if len(ui.app.scenes) == 1:
                break
            usable = {control.id: control for control in ui.app.gui.controls if control.click and not control.why}
            way = next((id for id in WAYS_OUT if id in usable), None)
            way = way or next((id for id, each in usable.items() if each.key in ("menu", "confirm")), None)
            ui.click(way) if way else ui.click(ui.app.gui.rect.center, pygame.BUTTON_RIGHT)
        else:
            raise AssertionError(f"there is no way back to the title from {type(ui.scene).__name__}")
        for path in (*saves.files(saves.saves_folder()), *saves.files(saves.replays_folder())):
            assert saves.load(path)[1] == "", f"{path.name} fell back on its backup"

    def close(self) -> None:
        if self.pad.stick:
            self.pad.detach()
        self.ui.app.window.destroy()


def run(seed: int, events: int) -> Counter[str]:
    """Returns how many events each kind of scene took. Raises at the first fault."""
    with mock.patch("secrets.randbits", random.Random(seed).getrandbits), closing(Monkey(seed)) as monkey:
        for _ in range(events):
            monkey.act()
        monkey.go_home()
        return monkey.scenes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("--seed", type=int, default=0, help="of the first run; each run takes the next")
    parser.add_argument("--run", type=int, default=1000, help="events between one launch and the next")
    options, scenes, faults = parser.parse_args(), Counter[str](), 0
    for seed in range(options.seed, options.seed + options.events // options.run):
        with scratch_home():
            try:
                scenes += run(seed, options.run)
            except Exception:
                faults += 1
                print(f"Seed {seed}: {traceback.format_exc(limit=-6)}", flush=True)
    print(f"{scenes.total()} events in clean runs, and {faults} faults. By scene: {dict(scenes.most_common())}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
