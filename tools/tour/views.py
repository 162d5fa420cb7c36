"""Looking at one stop of the tour in other windows and at other UI scales, without playing up to it again."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from typing import NamedTuple
from unittest import mock

from pygame import Surface
from pygame import Vector2 as V

from game.ui.input.gamepads import is_button
from game.ui.kit.camera import Camera
from game.ui.render import text
from game.ui.render.canvas import DESIGN
from game.ui.render.theme import Face
from tools.driver import Driver
from tools.tour.text_checks import TextChecker

LEAST_PIXELS = 12
"""The size of the smallest font, at a UI scale of 100% or more."""


class View(NamedTuple):
    size: tuple[int, int]
    scale: int = 100

    def __str__(self) -> str:
        return "{}x{}".format(*self.size) + f"@{self.scale}" * (self.scale != 100)


def _camera(ui: Driver) -> Camera | None:
    """The camera of the table, board or grid that is on show."""
    scene = next(each for each in reversed(ui.app.scenes) if not each.overlay)
    owner = getattr(scene, "stage", None) or getattr(scene, "board", None)
    return getattr(owner, "camera", None)


def show(ui: Driver, view: View) -> None:
    if ui.app.window.size != view.size:
        ui.app.window.size = view.size
    ui.app.settings = replace(ui.app.settings, ui_scale=view.scale)
    ui.frame(1, 0)


def settle(ui: Driver) -> None:
    """Let the ground sharpen, which takes several frames. No time passes, so an animation stays as it is."""
    for _ in range(40):
        ui.frame(1, 0)
        if not ui.app.gui.scheduler.tasks:
            break


@contextmanager
def visiting(ui: Driver, view: View) -> Iterator[None]:
    """Show the screen in that view meanwhile, with the pointer on what it was on."""
    app, camera, mouse = ui.app, _camera(ui), ui.app.devices.mouse
    home, pixel, over = View(app.window.size, app.settings.ui_scale), V(mouse.pixel), app.gui.under(app.gui.pointer)
    if view == home:
        yield
        return
    is_on_button = over is not None and is_button(over)
    spot = camera.to_world(app.gui.pointer) if camera and camera.view.collidepoint(app.gui.pointer) else None
    kept = {name: copy(value) for name, value in vars(camera).items()} if camera else {}
    mouse.pixel = V(-1, -1)
    show(ui, view)
    if camera:
        camera.glide(9)
        ui.frame(1, 0)
    if over and is_on_button and (control := ui.control(over.id)) and control.rect:
        mouse.pixel = V(control.rect.center) * app.gui.scale
    elif camera and spot is not None and not is_on_button:
        camera.show([spot], at_once=True)
        mouse.pixel = camera.to_screen(spot) * app.gui.scale
    ui.frame(1, 0)
    yield
    mouse.pixel = pixel
    if camera:
        vars(camera).update(kept)
    show(ui, home)
    if camera:
        vars(camera).update({name: copy(value) for name, value in kept.items()})
    ui.frame(1, 0)


def each_tab(ui: Driver, seen: frozenset[str] = frozenset()) -> Iterator[str]:
    """Turn to each tab that is not on top, and back. Yields its name."""
    tabs = [tab for tab in ui.tabs() if tab not in seen]
    on_top = [tab for tab in tabs if (control := ui.control(tab)) and not control.click]
    for tab in (*(tab for tab in tabs if tab not in on_top), *on_top):
        if (control := ui.control(tab)) and control.click:
            control.click()
            ui.app.gui.inputs += 1
            ui.frame(1, 0)
            if tab not in on_top:
                yield tab.removeprefix("tab ")
                yield from each_tab(ui, seen.union(tabs))


def with_small_print_noted(ui: Driver, stops: Iterator[str]) -> Iterator[str]:
    """Run a script, and note any font that is too small. This sees into stencils too, and between the stops."""
    render = text.rendered

    def rendered(words: str, face: Face, size: int, colour: str) -> Surface:
        if words and size < LEAST_PIXELS and ui.app.settings.ui_scale >= 100:
            ui.faults.append(f"{size} pixels high at {View(ui.app.window.size)}: {words!r}")
        return render(words, face, size, colour)

    with mock.patch.object(text, "rendered", rendered):
        yield from stops


class Proofreader:
    """Finds the faults of one stop, in one view after another."""

    def __init__(self) -> None:
        self._usual: dict[str, float] = {}

    def faults(self, ui: Driver) -> list[str]:
        """At a larger scale, text may shrink only as far as it did when the stop had the design's whole room."""
        g, scale = ui.app.gui, ui.app.settings.ui_scale
        assert isinstance(g, TextChecker)
        if g.rect.w >= DESIGN.x - 1 and g.rect.h >= DESIGN.y - 1:
            self._usual = g.sizes()
        return g.faults(LEAST_PIXELS * (scale >= 100)) + (
            g.shrunk(self._usual) if self._usual and scale >= 150 else []
        )
