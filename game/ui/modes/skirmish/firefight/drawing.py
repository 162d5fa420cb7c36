"""The rubble that a firefight move can leave."""

import random
from collections.abc import Sequence

from pygame import Vector2 as V

from game.rules.skirmish.firefight.components import Rubble
from game.translation import tr
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.canvas import Canvas
from game.ui.render.theme import BLAST, INK, MUTED, fade

SHARDS = ("#1C1B26", "#34323F", "#4B4653", "#2A2030")


def _shards(corners: Sequence[V], inch: float, seed: int) -> list[tuple[V, list[V], str]]:
    chance, found = random.Random(seed), []
    for _ in range(22):
        a, b, c = (chance.choice(corners) for _ in range(3))
        size, turn = chance.uniform(0.14, 0.32) * inch, chance.uniform(0, 360)
        outline = [V(size * chance.uniform(0.6, 1.1), 0).rotate(turn + k * 85) for k in range(4)]
        found.append((a.lerp(b, chance.random()).lerp(c, chance.random() / 2), outline, chance.choice(SHARDS)))
    return found


def rubble(g: Canvas, stage: TableStage) -> None:
    """Draw rubble over a destroyed piece, whose picture is baked into the table."""
    inch = stage.camera.unit
    for entity, heap in stage.world.all(Rubble):
        corners = [stage.screen(at, lift) for at in heap.ring for lift in (0, 0.45)]
        middle = sum(corners, V()) / len(corners)
        for corner in (middle, *corners[:16]):
            g.glow(corner.lerp(middle, 0.25), inch * 0.95, fade(INK, 1))
        for at, outline, colour in _shards(corners, inch, entity):
            g.shape(outline, at, colour, INK, 1)
        g.glow(middle, inch * 0.6, fade(BLAST, 0.3))
        stage.labels.tag(g, tr("WRECKED"), middle + (0, inch * 0.7), MUTED, 14, rank=Rank.SCENERY)
