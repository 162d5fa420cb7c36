"""The few events that stop the game for a moment: a fall, the alarm, a boss and the last objective.

The table dims round one spot, and a band names what has happened. A click skips it.
"""

import math

import numpy as np
import pygame
from pygame import FRect, Surface
from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.rules.skirmish.geometry.shapes import Point
from game.translation import tr
from game.ui.input import button_names
from game.ui.kit.effects import CHEST, OffFaces, ease_out
from game.ui.kit.playback import Beat
from game.ui.kit.stage_components import Effect
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.theme import GOLD, INK, MUTED, RED, TEXT, blend, fade

SLOT = "moment"
BAND = 124
DIMMEST = 0.68
STEPS = 4
"""The dimming comes on in this many steps, each of which is a cached picture."""
ROWS = 8
"""Pixels. The sheet that dims is no taller, so that it stays in the processor's cache."""
SPOTLIGHT = 3.6
"""Inches."""


@scene_cache(STEPS)
def _spotlight(radius: int, colour: str) -> Surface:
    """A square of that colour with a soft hole in it."""
    small, (xs, ys) = shapes.clear((64, 64), colour), np.ogrid[-1:1:64j, -1:1:64j]
    pygame.surfarray.pixels_alpha(small)[:] = np.clip(np.hypot(xs, ys) * 2 - 1, 0, 1) * pygame.Color(colour).a
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


def _dim(g: Canvas, view: FRect, spot: V | None, radius: float, colour: str, strength: float) -> None:
    whole, hole = g.pixel_rect(view), pygame.Rect(0, 0, 0, 0)
    if spot:
        picture = _spotlight(g.pixels(radius), fade(colour, DIMMEST))
        with g.faded(strength):
            g.stamp(picture, (0, 0), (hole := picture.get_rect(center=round(spot * g.scale))).topleft)
    hole = hole.clip(whole) or pygame.Rect(whole.topleft, (0, 0))
    sheet, bands = shapes.sheet((whole.w, ROWS), fade(colour, DIMMEST * strength)), []
    for left, top, right, bottom in (
        (whole.left, whole.top, whole.right, hole.top),
        (whole.left, hole.bottom, whole.right, whole.bottom),
        (whole.left, hole.top, hole.left, hole.bottom),
        (hole.right, hole.top, whole.right, hole.bottom),
    ):
        bands += [(sheet, (left, y), (0, 0, right - left, min(ROWS, bottom - y))) for y in range(top, bottom, ROWS)]
    g.paint((lambda surface: surface.blits(bands, False), whole))


def moment(
    stage: TableStage,
    at: Point | None,
    title: str,
    caption: str,
    colour: str,
    seconds: float,
    *,
    throbs: bool = False,
) -> Effect:
    """One that `throbs` washes the table with its colour, in beats unless flashes are off."""

    def draw(g: Canvas, share: float) -> None:
        view, shown = stage.camera.view, min(share * 6, (1 - share) * 6, 1)
        beat = (0.5 + 0.5 * math.cos(share * 3 * math.tau) if stage.settings.flashing else 0.5) * throbs
        spot = stage.screen(at, CHEST / 2) if at else None
        if steps := round(shown * STEPS):
            ink = blend(INK, colour, round(beat * 3) * 0.08)
            _dim(g, view, spot, SPOTLIGHT * stage.stature, ink, steps / STEPS)
        # The band keeps to the other half of the view from the spot.
        way, margin = -1 if spot and spot.y > view.centery + min(BAND, view.h / 8) else 1, min(40, view.h / 24)
        usual = FRect(view.x, view.top + margin if way < 0 else view.bottom - BAND - margin, view.w, BAND)
        band = place.of(effect, usual).move(0, way * (BAND + 40) * (1 - ease_out(shown)))
        g.fill(band, INK)
        for y in (band.top, band.bottom - 3):
            g.fill((band.x, y, band.w, 3), colour)
        # In a narrow band the title needs the whole width.
        is_narrow = g.width(title.upper(), 46, "head") > band.w - 300
        g.text(title.upper(), (band.centerx, band.y + 42), 46, colour, "head", "center", fit=band.w - 20)
        g.wrapped(caption, (band.centerx, band.y + 90), band.w - 40, 22, TEXT, anchor="center")
        g.text(
            button_names.tip(tr("Skip"), "confirm"),
            (band.right - 16, band.y + (13 if is_narrow else 20)),
            16,
            MUTED,
            anchor="midright",
        )

    place, effect = OffFaces(stage), Effect(seconds, draw, slot=SLOT)
    return effect


def _beat(effect: Effect, sound: str, at: Point | None) -> Beat:
    return Beat(effect.seconds, sound, [effect], [at] if at else [], cast=None)


def fall(stage: TableStage, at: Point, called: str, last_words: str) -> Effect:
    return moment(stage, at, tr("{model} is down", model=called), last_words, RED, 2.2)


def alarm(stage: TableStage, at: Point | None, caption: str) -> Beat:
    return _beat(moment(stage, at, tr("ALARM"), caption, RED, 1.9, throbs=True), "alarm", at)


def boss(stage: TableStage, at: Point, called: str, caption: str, sound: str, colour: str = RED) -> Beat:
    effect = moment(stage, at, called, caption, colour, 2.4)
    effect.shake = 0.2
    return _beat(effect, sound, at)


def last_objective(stage: TableStage, at: Point | None, caption: str) -> Beat:
    return _beat(moment(stage, at, tr("THE JOB IS DONE"), caption, GOLD, 2.2), "objective", at)
