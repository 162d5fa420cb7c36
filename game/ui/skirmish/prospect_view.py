"""The view from a spot that a move would end on: a line to each enemy, with the odds both ways."""

from fractions import Fraction

from pygame import Vector2 as V

from game.modes.skirmish import board
from game.modes.skirmish.prospect import Prospect
from game.modes.skirmish.table.geometry import Point
from game.ui.canvas import Canvas
from game.ui.skirmish.labels import Labels
from game.ui.skirmish.looks import percent
from game.ui.skirmish.stage import Stage
from game.ui.theme import CYAN, GOOD, INK, SHOT, fade

WIDTH, ROW, MOST_LINES = 78, 22, 6


def verdict(prospect: Prospect) -> tuple[str, str]:
    """The words and colour for the spot itself."""
    count = len(prospect.threats)
    if count:
        return f"{count} CAN ATTACK HERE: UP TO {percent(max(prospect.threats.values()))}", SHOT
    return "NOBODY CAN ATTACK HERE WITHOUT MOVING", GOOD


def draw_lines(g: Canvas, stage: Stage, at: Point, prospect: Prospect) -> None:
    """To the enemies that matter most, since in a crowd a line to each would hide the table."""
    start, inch, chances = stage.screen(at), stage.camera.inch, prospect.shots | prospect.threats
    for enemy in sorted(chances, key=lambda enemy: (enemy in prospect.threats, chances[enemy]))[-MOST_LINES:]:
        end = stage.screen(board.position(stage.world, enemy))
        if start.distance_to(end) > 1.4 * inch:
            gap, colour = (end - start).normalize() * inch * 0.6, SHOT if enemy in prospect.threats else CYAN
            g.line([start + gap, end - gap], colour, 1)


def draw_odds(g: Canvas, stage: Stage, prospect: Prospect) -> None:
    """Under each enemy: a sight for the chance to wound it, and a warning for its chance to wound back."""
    labels = Labels()
    for enemy in prospect.shots | prospect.threats:
        rows: list[tuple[str, str, Fraction]] = [
            (icon, colour, chances[enemy])
            for icon, colour, chances in (("shoot", CYAN, prospect.shots), ("warning", SHOT, prospect.threats))
            if enemy in chances
        ]
        top = stage.screen(board.position(stage.world, enemy), -0.55) + V(0, 4)
        if not stage.camera.view.collidepoint(top):
            continue
        box = labels.place((WIDTH, ROW * len(rows) + 6), top)
        g.panel(box, fade(INK, 0.92), rows[-1][1], 5, 1)
        for k, (icon, colour, chance) in enumerate(rows):
            y = box.y + 3 + ROW * (k + 0.5)
            g.icon(icon, (box.x + 14, y), 14, colour, 1.6)
            g.text(percent(chance), (box.right - 7, y), 16, colour, "head", "midright")
