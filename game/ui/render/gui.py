"""A canvas that also knows what lies under the pointer.

A screen is drawn afresh every frame, and names its controls as it draws them. Input goes to the last frame's.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Surface
from pygame import Vector2 as V
from pygame.typing import Point, RectLike

from game.ui.render.canvas import Canvas, Stroke, moved
from game.ui.render.scheduler import Priority, Scheduler

Act = Callable[[], object]
LONGEST_REST = 1.0
RESTING = 0.11
"""Seconds after which the player counts as idle."""
SLOW_STEPS_AFTER = 0.2
LONGEST_LAG = 5
"""Late frames for which a cached panel may be stale."""


class Control(NamedTuple):
    id: str
    rect: FRect
    click: Act | None = None
    tip: str = ""
    why: str = ""
    """Why it is greyed, if it is."""
    key: str = ""
    """A name from `keys.BINDINGS`, or the digit of one of several numbered choices."""
    once: bool = False
    """The second click of a double click is ignored."""
    drag: Callable[[V], object] | None = None
    wheel: Callable[[float], object] | None = None
    for_anyone: bool = False
    """Whether a player who is not being asked may use it too."""
    keeps_focus: bool = False
    """Whether it is an open menu, which a gamepad's pointer jumps into and stays within."""


class _Part(NamedTuple):
    """What a part of the screen came to, when it was last drawn."""

    key: object
    controls: list[Control]
    texts: list[str]
    inner: dict[str, "_Part"]
    strokes: list[Stroke]
    anchor: tuple[int, int] = (0, 0)
    content: object = None
    lag: int = 0
    surface: Surface | None = None
    painted: int = 0
    """How many of its frame's strokes came before it was done."""


class Gui(Canvas):
    def __init__(self, surface: Surface) -> None:
        self.controls: list[Control] = []
        self.pointer = V(-1, -1)
        self.hovered: Control | None = None
        self.now = self.last_input = 0.0
        """Seconds since launch."""
        self.inputs = 0
        """Counts every input but a move of the mouse."""
        self.style: object = None
        """Whatever else changes how every part is drawn, such as a gamepad being picked up."""
        self._for_anyone = False
        self.scheduler = Scheduler()
        self._parts, self._lags = dict[str, _Part](), 0
        self.drawn = []
        super().__init__(surface)

    def begin(self, surface: Surface, scale: float | None = None) -> None:
        self.drawn_before = self.drawn
        super().begin(surface, scale)
        self.rest = LONGEST_REST
        """The longest that the loop may sleep before the next frame."""
        self._parts_before, self._parts = self._parts, {}
        self.moving, self._has_redrawn = False, False
        self.snaps: list[V] = []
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
        keeps_focus: bool = False,
    ) -> bool:
        """Name a part of the screen, over whatever was named before. Returns whether the pointer is on it."""
        (x, y, w, h), scale = self.surface.get_clip(), self.scale
        visible = FRect(rect).clip(x / scale, y / scale, w / scale, h / scale)
        self.controls.append(
            Control(id, visible, click, tip, why, key, once, drag, wheel, self._for_anyone, keeps_focus)
        )
        return self.is_over(id)

    @contextmanager
    def for_anyone(self) -> Iterator[None]:
        """Let any player use the controls that are named meanwhile. They must give no order."""
        before, self._for_anyone = self._for_anyone, True
        try:
            yield
        finally:
            self._for_anyone = before

    @contextmanager
    def without_controls(self) -> Iterator[None]:
        """What is drawn meanwhile takes no input, and hides none from what is under it."""
        count = len(self.controls)
        yield
        del self.controls[count:]

    def cached(
        self,
        id: str,
        rect: RectLike,
        key: object,
        draw: Act,
        *,
        content: object = None,
        background: str = "",
        anchor: Point | None = None,
    ) -> None:
        """Draw a part of the screen, or reuse last frame's if its keys are the same and no input concerns it.

        A change of `content` alone may wait for a frame that has more time. The part is opaque, over the colour
        `background`, and is not cached if it spills out of `rect`. With an `anchor` it can be seen through instead,
        and moves with that point.
        """
        if anchor is not None:
            self._cached_strokes(id, self._key(rect, key), draw, anchor)
            return
        box = self.pixel_rect(rect).clip(self.surface.get_rect())
        key, old = (self._key(rect, key), box), self._parts_before.get(id)
        if old and old.key == key and (not (is_behind := old.content != content) or self._can_wait(old)):
            self._restore(id, old, is_behind)
            return
        first, lags = len(self.drawn), self._lags
        self._has_redrawn |= old is not None and old.key == key
        if background:
            self.fill(rect, background)
        part = self._drawing(key, draw, old)
        if all(box.contains(stroke) for stroke in self.drawn[first:] if stroke):
            picture = old.strokes[0][0] if old and old.strokes and old.strokes[0][1] == box else None
            picture = picture if isinstance(picture, Surface) else Surface(box.size, 0, self.surface)
            picture.blit(self.surface, (0, 0), box)
            part = part._replace(
                strokes=[(picture, box)], content=content, surface=self.surface, painted=len(self.drawn)
            )
        self._parts[id] = part if part.strokes and lags == self._lags else part._replace(key=None)

    def _can_wait(self, part: _Part) -> bool:
        """Whether a stale panel may wait. At most one is redrawn per frame."""
        patience = 2 * LONGEST_LAG if self._has_redrawn else LONGEST_LAG if self.scheduler.is_late else 0
        return part.lag < patience

    def _restore(self, id: str, part: _Part, is_behind: bool) -> None:
        """Reuse a cached panel, repainting it only if something was drawn over it."""
        box = part.strokes[0][1]
        since = self.drawn_before[part.painted :] + self.drawn
        if self.surface is not part.surface or box.collidelist(since) >= 0:
            self.paint(*part.strokes)
        self._lags += is_behind
        self.scheduler.is_behind |= is_behind
        self._repeat(id, part._replace(lag=part.lag + is_behind, surface=self.surface, painted=len(self.drawn)))

    def _cached_strokes(self, id: str, key: object, draw: Act, anchor: Point) -> None:
        part = self._parts_before.get(id)
        x, y = round(anchor[0] * self.scale), round(anchor[1] * self.scale)
        if part and part.key == key:
            self._repeat(id, part)
        else:
            with self.noting() as strokes:
                part = self._drawing(key, draw, part)
            self._parts[id] = part = part._replace(strokes=strokes, anchor=(x, y))
        x, y = x - part.anchor[0], y - part.anchor[1]
        first = len(self.drawn)
        self.paint(*(moved(part.strokes, x, y) if x or y else part.strokes))
        # What lies on a card need not be mended again after the card has been.
        if (boxes := self.drawn[first:]) and all(map(boxes[0].contains, boxes)):
            del self.drawn[first + 1 :]

    def _key(self, rect: RectLike, key: object) -> object:
        touch = FRect(rect).collidepoint(self.pointer) and (self.last_input, self.hovered and self.hovered.id)
        return key, self.scale, self.surface.size, self.style, self.inputs, touch

    def _drawing(self, key: object, draw: Act, old: _Part | None) -> _Part:
        controls, texts, outer = len(self.controls), len(self.texts), (self._parts_before, self._parts)
        # An inner part's pixels are not still there, since the outer one is being drawn afresh.
        self._parts_before = {id: each._replace(surface=None) for id, each in old.inner.items()} if old else {}
        self._parts = inner = dict[str, _Part]()
        draw()
        self._parts_before, self._parts = outer
        return _Part(key, self.controls[controls:], self.texts[texts:], inner, [])

    def _repeat(self, id: str, part: _Part) -> None:
        self.controls += part.controls
        self.texts += part.texts
        self._parts[id] = part

    def run_tasks(self) -> None:
        """Give the scheduler what is left of the frame, and keep frames coming while it has work."""
        is_moving, scheduler = self.moving, self.scheduler
        self.moving |= scheduler.is_behind or any(kind is Priority.POLISH for _, kind in scheduler.tasks)
        if scheduler.tasks:
            self.rest = 0
        scheduler.run(is_moving, is_idle=self.now > self.last_input + RESTING)

    @property
    def allows_slow_steps(self) -> bool:
        """Whether there has been no input for so long that a step which takes most of a frame will not be felt."""
        return self.now >= self.last_input + SLOW_STEPS_AFTER

    def animate(self) -> None:
        """Something in this frame is moving. Without this the loop slows down once the input stops."""
        self.moving = True

    def snap(self, at: Point) -> None:
        """A place inside a large control that a gamepad's pointer can jump to, as it does to any small control."""
        if self.surface.get_clip().collidepoint(V(at) * self.scale):
            self.snaps.append(V(at))

    def shortcut(self, key: str, act: Act) -> None:
        """A key with no place on the screen."""
        self.control(key, (0, 0, 0, 0), act, key=key)

    def is_over(self, id: str) -> bool:
        return self.hovered is not None and self.hovered.id == id

    def under(self, at: V, wanted: Callable[[Control], object] = bool) -> Control | None:
        for control in reversed(self.controls):
            if control.rect.collidepoint(at) and wanted(control):
                return control
        return None

    def block(self) -> None:
        """What has been drawn so far takes no input."""
        self.controls, self.snaps = [], []
