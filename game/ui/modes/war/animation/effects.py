"""The short animations that only a battle has."""

import math

from pygame import FRect
from pygame import Vector2 as V

from game.rules.war.units.stats import Piece
from game.ui.kit.effects import ease_out
from game.ui.kit.stage_components import Effect
from game.ui.modes.war.drawing.markings import outline
from game.ui.modes.war.drawing.stage import BoardStage
from game.ui.render.canvas import Canvas
from game.ui.render.theme import BLAST, GOLD, SMOKE, TEXT, fade

CHEST = V(0, -0.4)


def result(stage: BoardStage, spot: V, words: str, colour: str, size: float = 17) -> Effect:
    """A label on a unit's own body, with its hex outlined. One that rose would end on the unit behind."""

    def draw(g: Canvas, t: float) -> None:
        with g.faded((1 - t) * 4):
            outline(g, stage.view, stage.view.screen(spot), colour)
            g.tag(words.upper(), stage.screen(spot, 0.15 + 0.15 * ease_out(t * 3)), colour, size, solid=True)

    return Effect(1.2, draw, slot=("result", spot.x, spot.y))


def leader(stage: BoardStage, spot: V, colour: str, card: Effect) -> Effect:
    """A line from a roll's card to the unit that the roll is about, whose hex it outlines."""

    def draw(g: Canvas, t: float) -> None:
        with g.faded((1 - t) * card.seconds * 5):
            outline(g, stage.view, stage.view.screen(spot), colour)
            if card.box and not card.box.collidepoint(tip := stage.screen(spot, 0.7)):
                g.line([FRect(tip, (1, 1)).clamp(card.box).center, tip], colour, 3)
                g.disc(tip, 5, colour)

    return Effect(card.seconds, draw, slot=("leader", spot.x, spot.y))


def beam(stage: BoardStage, start: V, end: V, colour: str) -> Effect:
    def draw(g: Canvas, t: float) -> None:
        a, b = stage.view.screen(start + CHEST), stage.view.screen(end + CHEST)
        g.line([a, b], colour, 2 + 10 * math.sin(t * math.pi))
        g.line([a, b], TEXT, 1 + 4 * math.sin(t * math.pi))
        g.glow(b, 60, fade(colour, 0.9))

    return Effect(0.3, draw)


def flames(stage: BoardStage, start: V, end: V) -> Effect:
    def draw(g: Canvas, t: float) -> None:
        for k in range(10):
            share = min(t * 1.6, 1) * (k + 2) / 11
            at = stage.view.screen(start.lerp(end, share) + CHEST) + (0, 8 * math.sin(k * 2 + t * 20))
            g.glow(at, 24 + 5 * k, BLAST if k % 3 else GOLD)

    return Effect(0.4, draw)


def shell(stage: BoardStage, start: V, end: V, rise: float) -> Effect:
    def draw(g: Canvas, t: float) -> None:
        for k in range(7, -1, -1):
            share = max(t - k * 0.025, 0)
            at = stage.view.screen(start.lerp(end, share) + CHEST - (0, rise * math.sin(share * math.pi)))
            g.glow(at, 16 if k else 26, fade(SMOKE, 0.5) if k else GOLD)
        g.disc(at, 5, TEXT)

    return Effect(0.3 + 0.06 * rise, draw)


def steam(stage: BoardStage, spot: V, colour: str = SMOKE) -> Effect:
    def draw(g: Canvas, t: float) -> None:
        with g.faded(1.5 - 1.5 * t):
            for k in range(7):
                g.glow(stage.view.screen(spot + CHEST + V(0, -t * 1.1).rotate(k * 24 - 72)), 40, fade(colour, 0.7))

    return Effect(0.9, draw)


def vanish(stage: BoardStage, unit: Piece, routed: bool) -> Effect:
    def draw(g: Canvas, t: float) -> None:
        is_east = stage.view.spot(unit.tile).x > stage.view.extent.centerx
        away = V(1 if is_east else -1, 0) * t * routed
        with g.faded(1 - t):
            stage.draw_unit(g, unit, stage.view.spot(unit.tile) + away, -0.25 * t * (not routed), is_east != routed)

    return Effect(0.7, draw)
