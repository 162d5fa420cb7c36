"""A firefight move's odds card, and the rubble that it can leave."""

import random
from collections.abc import Sequence

from pygame import FRect
from pygame import Vector2 as V

from game.rules.moves import Check
from game.rules.skirmish.commands import FirefightMove
from game.rules.skirmish.firefight.components import Rubble
from game.rules.skirmish.roster import name
from game.ui.kit.move_rolls import chance_bar, chance_rows, formula
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import Stage
from game.ui.modes.skirmish.firefight.words import results
from game.ui.render.canvas import Canvas
from game.ui.render.theme import BLAST, INK, MUTED, PANEL, SHOT, fade

CARD = V(388, 262)
SHARDS = ("#1C1B26", "#34323F", "#4B4653", "#2A2030")


def card(g: Canvas, stage: Stage, box: FRect, move: FirefightMove, check: Check, warning: str) -> None:
    world, colour = stage.world, colour_of(stage.world, move.actor)
    g.panel(box, fade(PANEL, 0.98), colour, 14, 2)
    title = f"{name(world, move.actor)}: {move.gambit}".upper()
    g.text(title, (box.x + 18, box.y + 24), 19, colour, "head", fit=box.w - 36)
    g.text(formula(check), (box.x + 18, box.y + 52), 18, MUTED, fit=box.w - 36)
    chance_bar(g, FRect(box.x + 18, box.y + 72, box.w - 36, 10), check.chances)
    chance_rows(g, FRect(box.x + 8, box.y + 96, box.w - 22, 0), check.chances, results(world, move.gambit), 18)
    if warning:
        g.tag(warning, (box.centerx, box.bottom), SHOT, 15, solid=True)


def _shards(corners: Sequence[V], inch: float, seed: int) -> list[tuple[V, list[V], str]]:
    chance, found = random.Random(seed), []
    for _ in range(22):
        a, b, c = (chance.choice(corners) for _ in range(3))
        size, turn = chance.uniform(0.14, 0.32) * inch, chance.uniform(0, 360)
        outline = [V(size * chance.uniform(0.6, 1.1), 0).rotate(turn + k * 85) for k in range(4)]
        found.append((a.lerp(b, chance.random()).lerp(c, chance.random() / 2), outline, chance.choice(SHARDS)))
    return found


def rubble(g: Canvas, stage: Stage) -> None:
    """Over the piece's picture, which is baked into the table."""
    inch = stage.camera.inch
    for entity, heap in stage.world.all(Rubble):
        corners = [stage.screen(at, lift) for at in heap.ring for lift in (0, 0.45)]
        middle = sum(corners, V()) / len(corners)
        for corner in (middle, *corners[:16]):
            g.glow(corner.lerp(middle, 0.25), inch * 0.95, fade(INK, 1))
        for at, outline, colour in _shards(corners, inch, entity):
            g.shape(outline, at, colour, INK, 1)
        g.glow(middle, inch * 0.6, fade(BLAST, 0.3))
        g.tag("WRECKED", middle + (0, inch * 0.7), MUTED, 14)
