"""What is out of view, pinned to its edge: exits, objectives, access points, and enemies that can attack.

A click on a pin goes there.
"""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.components import AccessPoint, Exit
from game.rules.skirmish.constants import INCH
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
from game.ui.render.gui import Gui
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


def _pins(world: World) -> list[_Pin]:
    found, marked = [], {marker.entity: marker for marker in markers(world)}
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
def _enemy_pin(world: World, enemy: int, chance: float) -> _Pin:
    tip = tr(
        "{enemy} can attack from this way: {chance} to wound", enemy=name(world, enemy), chance=percent(chance)
    )
    place = FRect(inches(board.position(world, enemy)), (0, 0))
    return _Pin(f"enemy pin {enemy}", [place], percent(chance), RED, tip, "shoot")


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


def draw(g: Gui, stage: TableStage, threats: Mapping[int, float]) -> dict[int, V]:
    """Draw the pins. `threats` has each enemy's chance of a wound, worst first. Returns where those are pinned."""
    camera, labels, world, pinned = stage.camera, stage.labels, stage.world, {}
    frame, origin, inch, middle = camera.view.inflate(-76, -76), camera.origin, camera.unit, camera.centre
    seen = FRect((camera.view.topleft - origin) * INCH / inch, V(camera.view.size) * INCH / inch)
    # A figure whose head is cut off cannot be made out.
    seen = seen.clip(seen.move(0, FIGURE_HEIGHT * INCH))
    hidden = [enemy for enemy in threats if not seen.collidepoint(board.position(world, enemy))]
    enemies = {f"enemy pin {enemy}": enemy for enemy in hidden[:MOST_ENEMIES]}
    # The world on show never changes: it is replaced.
    for pin in (*(_enemy_pin(world, enemy, threats[enemy]) for enemy in enemies.values()), *world.derive(_pins)):
        spots = [V(FRect(middle, (0, 0)).clamp(place).topleft) for place in pin.places]
        if pin.id not in enemies and any(camera.view.collidepoint(origin + spot * inch) for spot in spots):
            continue
        true = origin + (at := min(spots, key=middle.distance_to)) * inch
        ray = true - frame.center
        edge = frame.center + ray / max(abs(ray.x) / frame.w, abs(ray.y) / frame.h) / 2
        # It slides along its own edge, in one of two rows.
        is_upright = min(edge.x - frame.left, frame.right - edge.x) < 2
        lane = FRect(edge, (0, 0)).inflate((3.1 * ROOM, 2 * SLIDE) if is_upright else (2 * SLIDE, 3.1 * ROOM))
        taken, within = [*labels.clear, *labels.figures], lane.clip(frame.inflate(ROOM, ROOM))
        if not (box := free_place(FRect(edge - V(ROOM / 2), (ROOM, ROOM)), taken, within, SLIDE)):
            continue
        labels.keep_clear(box)
        spot = V(box.center)
        _pin(g, spot, pin.label, pin.icon, round((true - spot).as_polar()[1] / 15) * 15, pin.colour)
        g.control(pin.id, box.inflate(-10, -10), partial(camera.show, [at], 5), tip=pin.tip)
        if pin.marker and pin.marker.standing is Standing.NEXT:
            objective_markers.label(g, stage, pin.marker, *beside(stage, spot))
        if pin.id in enemies:
            pinned[enemies[pin.id]] = spot
    return pinned


def beside(stage: TableStage, pin: V) -> tuple[V, V]:
    """Where a pin's label goes, on the side of the view's middle, and the point of the pin's rim next to it."""
    way = V(0, 1 if pin.y < stage.camera.view.centery else -1)
    return pin + way * 46, pin + way * RADIUS
