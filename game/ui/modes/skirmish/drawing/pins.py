"""What is out of view, pinned to its edge: exits, objectives, access points, and enemies that can attack.

A click on a pin goes there.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import AccessPoint, Exit
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import name
from game.translation import tr
from game.ui.kit.placing import free_place
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.diving.words import gate_news
from game.ui.modes.skirmish.drawing import objective_markers
from game.ui.modes.skirmish.drawing.markings import access_point
from game.ui.modes.skirmish.drawing.objective_markers import Marker, bounds_of, markers
from game.ui.modes.skirmish.drawing.stage import FIGURE_HEIGHT, TableStage, inches
from game.ui.modes.skirmish.hud.objectives import LOOKS, Standing
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Act, Gui
from game.ui.render.layout import nearest_in
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, GOOD, INK, RED, TEXT, blend, fade

RADIUS = 22
ROOM = 54
"""The side of the square that a pin takes."""
SLIDE = 400
"""How far a pin goes to get out of the way of models and other pins."""
MOST_ENEMIES = 6


class _Pin(NamedTuple):
    id: str
    places: list[FRect]
    """In inches. It points to the nearest, unless one of them is in view."""
    label: int | str
    """An access point's number, or a word."""
    colour: str
    tip: str
    icon: str = ""
    marker: Marker | None = None
    enemy: int = 0


def _pins(world: World) -> list[_Pin]:
    found, marked = [], {marker.entity: marker for marker in world.derive(markers)}
    steps: dict[int, list[Marker]] = {}
    for marker in marked.values():
        if marker.standing.value < Standing.LOCKED.value and not world.has(marker.entity, Exit):
            steps.setdefault(marker.entry.entity, []).append(marker)
    for step, (first, *others) in steps.items():
        (icon, colour, _), places = LOOKS[first.standing], [each.bounds for each in (first, *others)]
        words = " · ".join((str(first.entry.step.goal), first.entry.note)).upper() if others else first.words
        pin = _Pin(f"objective pin {step}", places, "", colour, first.entry.step.text, icon)
        found.append(pin._replace(marker=first._replace(words=words.removesuffix(" · "))))
    for zone, _ in world.all(Exit):
        tip = tr("The exit lies this way")
        found.append(_Pin(f"exit {zone}", [bounds_of(world, zone)], tr("EXIT"), GOOD, tip, "", marked.get(zone)))
    for gate, access in world.all(AccessPoint):
        news, number = gate_news(world, gate), access.number
        tip = tr("H-SEC arrive at access point {number}\n{news}", number=number, news=news.capitalize()).strip()
        found.append(
            _Pin(f"access {number}", [FRect(inches(access.at), (0, 0))], number, GOLD if news else RED, tip)
        )
    return found


@scene_cache(2 * MOST_ENEMIES)
def _enemy_pin(enemy: int, called: str, at: Point, chance: float) -> _Pin:
    tip = tr("{enemy} can attack from this way: {chance} to wound", enemy=called, chance=percent(chance))
    place = FRect(inches(at), (0, 0))
    return _Pin(f"enemy pin {enemy}", [place], percent(chance), RED, tip, "shoot", enemy=enemy)


@stencil
def _pin(g: Canvas, label: int | str, icon: str, heading: int, colour: str) -> None:
    g.shape([V(corner).rotate(heading) for corner in ((36, 0), (25, -9), (25, 9))], (0, 0), colour, INK)
    if isinstance(label, int):
        access_point(g, (0, 0), RADIUS - 4, label, None)
        return
    g.disc((0, 0), RADIUS, fade(blend(INK, colour, 0.2), 0.95), colour, 3)
    if icon:
        g.icon(icon, (0, -9 * bool(label)), 14 if label else 22, colour, 1.6 if label else 2.6)
    g.text(label, (0, 7 * bool(icon)), 14, TEXT, "head", "center")


@scene_cache(1)
def _threatening(world: World, enemies: tuple[int, ...]) -> list[tuple[int, str, Point]]:
    return [(enemy, name(world, enemy), board.position(world, enemy)) for enemy in enemies]


def _hidden(stage: TableStage, seen: FRect, threats: Mapping[int, float]) -> list[_Pin]:
    """The pins of the worst enemies outside those inches."""
    # A figure whose head is cut off cannot be made out.
    shows = FRect(seen.x * INCH, (seen.y + FIGURE_HEIGHT) * INCH, seen.w * INCH, (seen.h - FIGURE_HEIGHT) * INCH)
    enemies = (row for row in _threatening(stage.world, tuple(threats)) if not shows.collidepoint(row[2]))
    return [_enemy_pin(*row, threats[row[0]]) for row in islice(enemies, MOST_ENEMIES)]


def _place(frame: FRect, true: V, taken: list[FRect]) -> FRect | None:
    """Where on the frame's edge a pin points to that spot. It slides along its own edge, in one of two rows."""
    x, y = true - frame.center
    across, down = abs(x) / frame.w, abs(y) / frame.h
    out = 2 * max(across, down)
    x, y = frame.centerx + x / out, frame.centery + y / out
    wanted = FRect(x - ROOM / 2, y - ROOM / 2, ROOM, ROOM)
    if wanted.collidelist(taken) < 0:
        return wanted
    is_upright = min(x - frame.left, frame.right - x) < 2
    lane = FRect(x, y, 0, 0).inflate((3.1 * ROOM, 2 * SLIDE) if is_upright else (2 * SLIDE, 3.1 * ROOM))
    return free_place(wanted, taken, lane.clip(frame.inflate(ROOM, ROOM)), SLIDE)


class _Placed(NamedTuple):
    pin: _Pin
    box: FRect
    heading: int
    go_there: Act


class Pins:
    """The pins of one table. They are placed again only when something has moved."""

    def __init__(self, stage: TableStage) -> None:
        self._stage, self._placed = stage, list[_Placed]()
        self._asked: object = None

    def _lay_out(self, threats: Mapping[int, float], taken: list[FRect]) -> Iterator[_Placed]:
        stage, camera = self._stage, self._stage.camera
        origin, inch = camera.origin, camera.unit
        seen = FRect((camera.view.topleft - origin) / inch, V(camera.view.size) / inch)
        frame = camera.view.inflate(-76, -76)
        # The world on show never changes: it is replaced.
        for pin in (*_hidden(stage, seen, threats), *stage.world.derive(_pins)):
            if pin.enemy:
                at = V(pin.places[0].topleft)
            else:
                spots = [nearest_in(place, camera.centre) for place in pin.places]
                if any(map(seen.collidepoint, spots)):
                    continue
                at = spots[0] if len(spots) == 1 else min(spots, key=camera.centre.distance_to)
            true = origin + at * inch
            if box := _place(frame, true, taken):
                taken.append(box)
                yield _Placed(pin, box, round((true - box.center).angle / 15) * 15, partial(camera.show, [at], 5))

    def draw(self, g: Gui, threats: Mapping[int, float]) -> dict[int, V]:
        """`threats` has each enemy's chance of a wound, worst first. Returns where those are pinned."""
        stage, camera, labels, pinned = self._stage, self._stage.camera, self._stage.labels, {}
        taken = [*labels.clear, *labels.figures]
        if self._asked != (asked := (camera.origin, camera.unit, camera.view, stage.world, threats, taken)):
            self._asked, self._placed = asked, [*self._lay_out(threats, [*taken])]
        for pin, box, heading, go_there in self._placed:
            labels.clear.append(box)
            _pin(g, box.center, pin.label, pin.icon, heading, pin.colour)
            g.control(pin.id, box.inflate(-10, -10), go_there, tip=pin.tip)
            if pin.marker and pin.marker.standing is Standing.NEXT:
                objective_markers.label(g, stage, pin.marker, *beside(stage, V(box.center)))
            if pin.enemy:
                pinned[pin.enemy] = V(box.center)
        return pinned


def beside(stage: TableStage, pin: V) -> tuple[V, V]:
    """Where a pin's label goes, on the side of the view's middle, and the point of the pin's rim next to it."""
    way = V(0, 1 if pin.y < stage.camera.view.centery else -1)
    return pin + way * 46, pin + way * RADIUS
