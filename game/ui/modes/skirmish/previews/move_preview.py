"""The view from a spot that a move would end on: a line to each enemy, with the odds both ways."""

from fractions import Fraction
from functools import partial

from pygame import FRect

from game.engine.caches import scene_cache
from game.engine.machine import Match
from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import board
from game.rules.skirmish.commands import Move
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.previews.move_preview import MovePreview, MovePreviewer
from game.rules.skirmish.terms import Side
from game.translation import tr, tr_plural
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.stencils import stencil
from game.ui.render.theme import CYAN, GOOD, INK, SHOT, fade

WIDTH = 70
ROW = 20
MOST_LINES = 6
MOST_LABELS = 10


class MovePreviewTracker:
    """Keeps a preview of the move under the pointer.

    It is a frame behind, or a few in a crowd, while the path itself never is.
    """

    def __init__(self, match: Match) -> None:
        self._previewer = MovePreviewer(match)
        self._move: Move | None = None
        self._task: SteppedTask[MovePreview | None] | None = None
        self.move_preview: MovePreview | None = None

    def follow(self, g: Gui, move: Move | None) -> None:
        """Preview this move from now on. The move must be legal."""
        if self._task and self._task.is_done:
            self.move_preview, self._task = self._task.result, None
        if move is None:
            self._move = self._task = self.move_preview = None
        elif self._task is None and move != self._move:
            self._move, self._task = move, SteppedTask(self._previewer.of(move))
        if self._task:
            g.scheduler.add(self._task)


def verdict(move_preview: MovePreview, mover: Side) -> tuple[str, str]:
    """The words and colour for the spot itself. They give no chance, since enemies who move first do better."""
    count = len(move_preview.threats)
    if count and mover is Side.HSEC:
        return tr_plural(
            "{count} AGENT CAN ATTACK HERE WITHOUT MOVING", "{count} AGENTS CAN ATTACK HERE WITHOUT MOVING", count
        ), SHOT
    if count:
        return tr("{number} H-SEC CAN ATTACK HERE WITHOUT MOVING", number=count), SHOT
    return tr("NOBODY CAN ATTACK HERE WITHOUT MOVING"), GOOD


@scene_cache(1)
def _ranked(move_preview: MovePreview) -> list[int]:
    """The enemies that matter most come first: those that can attack, and then the best shots."""
    chances = move_preview.shots | move_preview.threats
    return sorted(chances, key=lambda enemy: (enemy not in move_preview.threats, -float(chances[enemy])))


def draw_lines(g: Canvas, stage: TableStage, at: Point, move_preview: MovePreview) -> None:
    """Draw lines to the enemies that matter most, since in a crowd a line to each would hide the table."""
    start, inch = stage.screen(at), stage.camera.unit
    for enemy in _ranked(move_preview)[:MOST_LINES]:
        end = stage.screen(board.position(stage.world, enemy))
        if start.distance_to(end) > 1.4 * inch:
            gap, colour = (end - start).normalize() * inch * 0.6, SHOT if enemy in move_preview.threats else CYAN
            g.line([start + gap, end - gap], colour, 1)


def draw_odds(g: Canvas, stage: TableStage, move_preview: MovePreview) -> None:
    """Label the enemies with a sight for the chance to wound them, and a warning for theirs to wound back."""
    for enemy, shot, threat in _labels(move_preview):
        at, height = stage.screen(board.position(stage.world, enemy)), ROW * (bool(shot) + bool(threat)) + 6
        place, draw = at + (0, stage.camera.unit / 2 + 8 + height / 2), partial(_draw_odds, g, shot, threat)
        stage.labels.add((WIDTH, height), place, at, SHOT if threat else CYAN, draw, Rank.ODDS)


@scene_cache(1)
def _labels(move_preview: MovePreview) -> list[tuple[int, str, str]]:
    def words(chances: dict[int, Fraction], enemy: int) -> str:
        return percent(chances[enemy]) if enemy in chances else ""

    shots, threats = move_preview.shots, move_preview.threats
    return [(enemy, words(shots, enemy), words(threats, enemy)) for enemy in _ranked(move_preview)[:MOST_LABELS]]


def _draw_odds(g: Canvas, shot: str, threat: str, box: FRect) -> None:
    _odds(g, box.topleft, shot, threat)


@stencil
def _odds(g: Canvas, shot: str, threat: str) -> None:
    rows = [row for row in (("shoot", CYAN, shot), ("warning", SHOT, threat)) if row[2]]
    g.panel((0, 0, WIDTH, ROW * len(rows) + 6), fade(INK, 0.92), rows[-1][1], 5, 1)
    for k, (icon, colour, chance) in enumerate(rows):
        y = 3 + ROW * (k + 0.5)
        g.icon(icon, (14, y), 14, colour, 1.6)
        g.text(chance, (WIDTH - 7, y), 16, colour, "head", "midright")
