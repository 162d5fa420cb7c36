"""Random clicks, keys, gamepad events and resizes through the real app, with no guard to catch what they raise.

A fault is an exception, an apology on the screen, a computer that never hands over, a game that takes no order, a
screen with no way back, or a save that will not load.
"""

import argparse
import random
import sys
import time
import traceback
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from unittest import mock

import pygame
from pygame import Vector2 as V

from game.cli.options import at_least
from game.session import saves
from game.session.session import Session
from game.session.settings import Speed
from game.ui.mode_entry import TITLES
from game.ui.modes.skirmish.tutorial.scene import Tutorial
from game.ui.render.layout import UI_SCALES
from game.ui.screen import Screen
from tools.driver import Driver
from tools.faults.no_paint import no_paint
from tools.faults.random_input import SIZES, RandomInput
from tools.faults.random_saves import head_start
from tools.faults.stalls import Stall, watchdog
from tools.scratch import scratch_home

ENTRANCES = {"tutorial": "tutorial", **{mode: title.lower() for mode, (title, _) in TITLES.items()}}
"""Each one's button on the title."""
MENUS = (*(ENTRANCES[mode] for mode in TITLES), "squads", "squads", "load", "settings")
RUNS = (*ENTRANCES, "menus")
WAYS_OUT = ("leave", "cancel", "back", "menu", "yes")
APOLOGIES = (
    "cannot be opened",
    "not saved",
    "is called off",
    "went wrong",
    "backup is in use",
    "cannot play it",
)
# Frames of the computer's turn, before the window is minimised and before it has stalled.
WATCHED = 4
PATIENCE = 3000

SLOWEST_RUN = 600
# Events in a menu over a game before it backs out, and outside any game before it starts again from the title.
GLANCE = 25
DAWDLING = 150

# Events in a game that takes no order, before it keeps more to the buttons and before it gives up.
STUCK = 20
DEAD_END = 700

STRETCH = 50
"""Events that are painted, or not, together."""


@dataclass
class Tally:
    kinds: Counter[str] = field(default_factory=Counter)
    scenes: Counter[str] = field(default_factory=Counter)
    orders: Counter[str] = field(default_factory=Counter)
    """Those that were accepted, by tag."""
    painted: int = 0

    def __str__(self) -> str:
        by_mode = Counter[str]()
        for tag, count in self.orders.items():
            by_mode[tag.partition(".")[0]] += count
        rows = (("By kind", self.kinds), ("By scene", self.scenes), ("Orders taken", by_mode))
        lines = [f"{title}: {', '.join(f'{k} {n}' for k, n in counts.most_common())}" for title, counts in rows]
        return "\n".join((*lines, f"{len(self.orders)} kinds of order. {self.painted} events were painted."))


def _game_of(scene: Screen) -> Session | None:
    """The game that the scene shows, unless it is over."""
    session = scene.session if isinstance(scene, Tutorial) else scene.playing()
    return None if session is None or session.match.over else session


class Monkey:
    def __init__(self, seed: int, tally: Tally) -> None:
        self.chance, self.ui, self.tally = random.Random(seed), Driver(SIZES[0]), tally
        self.ui.app.change(ui_scale=UI_SCALES[seed % len(UI_SCALES)])
        self.ui.frame()
        self.random_input = RandomInput(self.ui, self.chance)
        self.entrance = RUNS[seed % len(RUNS)]
        self._seen: tuple[Session | None, int] = None, 0
        self._idle = self._away = 0
        self.ui.app.change(speed=self.chance.choice((Speed.INSTANT, Speed.INSTANT, Speed.FOURFOLD)))
        # Most runs click while bots think and odds are being worked out. The rest wait, and so repeat.
        self.ui.waits = seed % 3 == 0
        # Quit is the one button that is meant to end the run.
        self.ui.app.quit = lambda: None  # type: ignore[method-assign]

    def enter(self) -> None:
        """Enter a game by the title's button, by Continue, or by dropping a bot's save on the window."""
        ui, luck = self.ui, self.chance.random()
        if self.entrance == "menus":
            ui.click(self.chance.choice(MENUS))
        elif luck < 0.6 and self.entrance in TITLES:
            ui.post(pygame.DROPFILE, file=str(head_start(self.entrance, self.chance)))
            ui.frame(2)
        else:
            ui.click("continue" if luck > 0.85 and ui.control("continue") else ENTRANCES[self.entrance])
        self._away = self._idle = 0

    def act(self) -> int:
        """Returns how many events it made."""
        random_input, scene, before = self.random_input, type(self.ui.scene), self.random_input.made.total()
        # One that shuns the buttons which start a game must still press them once it is in one.
        random_input.browsing = self.entrance == "menus" and (self._away > 0 or self._idle <= STUCK)
        if self._away > GLANCE and any(map(_game_of, self.ui.app.scenes)) and self.chance.random() < 0.3:
            random_input.click(V(self.ui.app.gui.rect.center), pygame.BUTTON_RIGHT)
        else:
            (
                random_input.click_a_control
                if (self._idle > STUCK or random_input.browsing) and self.chance.random() < 0.6
                else random_input.act
            )()
        made = random_input.made.total() - before
        self.tally.scenes[f"{scene.__module__.replace('modes.', '').split('.')[2]}.{scene.__name__}"] += made
        shown = " ".join(self.ui.app.gui.texts).lower()
        assert not any(words in shown for words in APOLOGIES), f"the game apologises: {self.ui.app.gui.texts}"
        if self.chance.random() < 0.25:
            self._wait()
        self._take_stock(made)
        return made

    def _take_stock(self, made: int) -> None:
        session, (last, orders) = _game_of(self.ui.scene), self._seen
        if session is None:
            self._away += made
            if self._away > DAWDLING:
                self.go_home()
                self.enter()
            return
        taken = session.commands[orders:] if session is last else []
        self.tally.orders.update(command.tag for command in taken)
        self._seen, self._away = (session, len(session.commands)), 0
        self._idle = 0 if taken or session is not last else self._idle + made
        if self._idle > DEAD_END:
            raise Stall(f"{type(self.ui.scene).__name__} takes no order at {session.match.stack[-1]}")

    def _wait(self) -> None:
        """Wait for a player's turn, which the computer must come to when left alone."""
        ui = self.ui
        for frames in range(PATIENCE):
            session = _game_of(ui.scene)
            if session is None or session.waiting:
                break
            if frames == WATCHED:
                ui.post(pygame.WINDOWMINIMIZED)
            ui.frame(seconds=0.25)
        else:
            raise Stall(f"{type(ui.scene).__name__} never comes to a player's turn")
        if frames > WATCHED:
            ui.post(pygame.WINDOWRESTORED)
            ui.frame()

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
            raise Stall(f"there is no way back to the title from {type(ui.scene).__name__}")

    def close(self) -> None:
        self.tally.kinds += self.random_input.made
        self.random_input.close()
        self.ui.app.window.destroy()


def run(seed: int, events: int, tally: Tally, painted: float = 1) -> None:
    """Send one run of random events.

    `painted` is the share of events that are drawn in full. Raises at the first fault.
    """
    dice = mock.patch("secrets.randbits", random.Random(seed).getrandbits)
    with dice, watchdog(SLOWEST_RUN), closing(Monkey(seed, tally)) as monkey, ExitStack() as eyes:
        eyes.enter_context(no_paint())
        monkey.enter()
        while (done := monkey.random_input.made.total()) < events:
            eyes.close()
            if not (seeing := monkey.chance.random() < painted):
                eyes.enter_context(no_paint())
            while monkey.random_input.made.total() < min(done + STRETCH, events):
                tally.painted += monkey.act() * seeing
        monkey.go_home()
    for path in (*saves.files(saves.saves_folder()), *saves.files(saves.replays_folder())):
        assert saves.load(path).notice == "", f"{path.name} fell back on its backup"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=at_least(1))
    parser.add_argument("--seed", type=int, default=0, help="of the first run; each run takes the next")
    parser.add_argument("--run", type=at_least(1), default=2000, help="events between one launch and the next")
    parser.add_argument("--painted", type=float, default=0.04, help="the share of events that are drawn in full")
    options, tally, faults = parser.parse_args(arguments), Tally(), 0
    for seed, left in enumerate(range(options.events, 0, -options.run), options.seed):
        with scratch_home():
            try:
                run(seed, min(left, options.run), tally, options.painted)
            except KeyboardInterrupt:
                break
            except (Exception, Stall):
                faults += 1
                print(f"Seed {seed}: {traceback.format_exc(limit=-8)}", flush=True)
        print(f"After seed {seed}: {tally.kinds.total()} events, {time.process_time():.0f} s", file=sys.stderr)
    print(f"{tally}\n{tally.kinds.total()} events, and {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
