"""A canvas that also knows what lies under the pointer.

A screen is drawn afresh every frame, and names its controls as it draws them. Input goes to the last frame's.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point, RectLike

from game.ui.canvas import Canvas

Act = Callable[[], object]
LONGEST_REST = 1.0
SPARE, AMPLE = 0.003, 0.022
"""Seconds of a frame in which chores may be begun; and the same when a longer frame would not be felt."""
RESTING = 0.15


class Control(NamedTuple):
    id: str
    rect: FRect
    click: Act | None = None
    tip: str = ""
    why: str = ""
    """Why it is greyed, if it is."""
    key: str = ""
    """A name from `keys.BINDINGS`."""
    once: bool = False
    """The second click of a double click is ignored."""
    drag: Callable[[V], object] | None = None
    wheel: Callable[[float], object] | None = None


class _Kept(NamedTuple):
    key: object
    picture: Surface
    controls: list[Control]
    texts: list[str]
    surface: Surface
    strokes: int
    """How many of its frame's came before it was done."""


class Gui(Canvas):
    def __init__(self, surface: Surface) -> None:
        self.controls: list[Control] = []
        self.pointer = V(-1, -1)
        self.hovered: Control | None = None
        self.now = self.last_input = 0.0
        """Seconds since launch."""
        self.inputs = 0
        """Counts every input but a move of the mouse."""
        self.is_patient = False
        """Whether a frame waits for bots and odds, and prepares nothing ahead, as suits a script."""
        self._kept = dict[str, _Kept]()
        self.drawn = []
        super().__init__(surface)

    def begin(self, surface: Surface, scale: float | None = None) -> None:
        self._drawn_before = self.drawn
        super().begin(surface, scale)
        self.rest = LONGEST_REST
        """The longest that the loop may sleep before the next frame."""
        self._spare = SPARE
        self._kept_before, self._kept = self._kept, dict[str, _Kept]()
        self.moving, self.snaps = False, list[V]()
        self.hovered, self.controls = self.under(self.pointer), []

    def control(
        self,
        id: str,
        rect: RectLike,
        click: Act | None = None,
        *,
        tip: str = "",
        why: str = "",
        key: str = "",
        once: bool = False,
        drag: Callable[[V], object] | None = None,
        wheel: Callable[[float], object] | None = None,
    ) -> bool:
        """Name a part of the screen, over whatever was named before. Returns whether the pointer is on it."""
        clip = FRect(self.surface.get_clip())
        visible = FRect(rect).clip(V(clip.topleft) / self.scale, V(clip.size) / self.scale)
        self.controls.append(Control(id, visible, click, tip, why, key, once, drag, wheel))
        return self.is_over(id)

    def kept(self, id: str, rect: RectLike, key: object, draw: Act, *, stays: bool = False) -> None:
        """An opaque part of the screen, drawn again only after input that concerns it, or when `key` changes.

        If it `stays`, nothing draws there but this canvas's own methods, so it need not even be copied back.
        """
        box = self.pixel_rect(rect).clip(self.surface.get_rect())
        touch = FRect(rect).collidepoint(self.pointer) and (self.last_input, self.hovered and self.hovered.id)
        key, old = (key, box, self.scale, self.inputs, touch), self._kept_before.get(id)
        if old and old.key == key:
            since = self._drawn_before[old.strokes :] + self.drawn
            if not stays or self.surface is not old.surface or box.collidelist(since) >= 0:
                self.drawn.append(self.surface.blit(old.picture, box))
            self.controls += old.controls
            self.texts += old.texts
            self._kept[id] = old._replace(surface=self.surface, strokes=len(self.drawn))
        else:
            controls, texts = len(self.controls), len(self.texts)
            draw()
            picture = old.picture if old and old.picture.size == box.size else Surface(box.size, 0, self.surface)
            picture.blit(self.surface, (0, 0), box)
            shown = self.controls[controls:], self.texts[texts:]
            self._kept[id] = _Kept(key, picture, *shown, self.surface, len(self.drawn))

    def take_time(self) -> None:
        """Give this frame's chores longer, if nothing in it has moved so far and the player's hands are still."""
        if not self.moving and self.now > self.last_input + RESTING:
            self._spare = AMPLE

    def has_time(self) -> bool:
        """For a chore. If not, another frame follows at once."""
        self.moving |= self._spare <= 0
        return self._spare > 0

    @contextmanager
    def working(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._spare -= time.perf_counter() - began

    def animate(self) -> None:
        """Something in this frame is moving. Without this the loop slows down once the input stops."""
        self.moving = True

    def snap(self, at: Point) -> None:
        """A place inside a large control that a gamepad's pointer can jump to, as it does to any small control."""
        self.snaps.append(V(at))

    def shortcut(self, key: str, act: Act) -> None:
        """A key with no place on the screen."""
        self.control(key, (0, 0, 0, 0), act, key=key)

    def is_over(self, id: str) -> bool:
        return self.hovered is not None and self.hovered.id == id

    def under(self, at: V, wanted: Callable[[Control], object] = lambda control: True) -> Control | None:
        return next((c for c in reversed(self.controls) if c.rect.collidepoint(at) and wanted(c)), None)

    def block(self) -> None:
        """What has been drawn so far takes no input."""
        self.controls, self.snaps = [], []
