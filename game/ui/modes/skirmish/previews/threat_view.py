"""The danger to the selected model: its worst threat, a safer spot and, with the view on, all the ground."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from pygame import FRect
from pygame import Vector2 as V

from game.engine.stepped_task import SteppedTask, Steps
from game.engine.world import World
from game.rules.skirmish import board
from game.rules.skirmish.actions.movement import allowance
from game.rules.skirmish.components import MISSION, Footprint, Pool, Table
from game.rules.skirmish.constants import MOVE, RADIUS
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.pool import can_act, dice_left
from game.rules.skirmish.previews.cover_map import CELL, Window
from game.rules.skirmish.previews.threats import Danger, danger_to, safer_spot, shading
from game.rules.skirmish.quiet import is_watched, lookouts
from game.rules.skirmish.roster import name, on_table, side
from game.rules.skirmish.terms import Side
from game.rules.skirmish.units.cargo import carrier_limit
from game.translation import tr
from game.ui.kit.wording import percent
from game.ui.modes.skirmish.drawing import pins
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.previews import move_area
from game.ui.modes.skirmish.previews.threat_shading import SHADES, STRIPES, Shading, scale_for, standable
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.layout import nearest_in
from game.ui.render.stencils import stencil
from game.ui.render.terrain.chunk_cache import Sprite
from game.ui.render.theme import GOOD, INK, MUTED, RED, SHOT, TEXT, fade

LEGEND = (416, 116)
EVERYONE = 0
MOST_MOVES = 2
"""How far off a safer spot is looked for."""
FAR_SAMPLE = 11
NEAR_GROUND = 2 * MOVE


class Outlook(NamedTuple):
    danger: Danger
    safer: tuple[Point, float] | None
    """A spot, and the risk there."""
    moves: int
    """How many moves away that is, or was looked for."""


def _working_out(world: World, model: int) -> Steps[Outlook]:
    danger = yield from danger_to(world, model)
    if not danger.chance_here or not can_act(world, model) or world.has(model, Footprint):
        return Outlook(danger, None, 0)
    most = min(world.get(model, Pool).free_move + len(dice_left(world, model)), MOST_MOVES)
    for moves in range(1, most + 1):
        reach = board.reach(world, model, int(min(moves * allowance(world, model), carrier_limit(world, model))))
        if safer := (
            yield from safer_spot(world, model, danger, reach, (yield from move_area.outline_steps(reach)))
        ):
            return Outlook(danger, safer, moves)
    return Outlook(danger, None, most)


class ThreatView:
    def __init__(self, stage: TableStage) -> None:
        self.stage, self.is_on = stage, False
        self.advises = True
        """Whether a safer spot is pointed out."""
        self.outlook: Outlook | None = None
        self._asked: tuple[World, int] | None = None
        self._task: SteppedTask[Outlook] | None = None
        self._shadings: dict[int, Shading] = {}
        self._over = EVERYONE

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def follow(self, g: Gui, model: int | None) -> None:
        """Work out the danger to this model, if it is one of the players'."""
        world = self.stage.world
        is_ours = model and on_table(world, model) and side(world, model) is Side.AGENTS
        if (asked := (world, model) if model and is_ours else None) != self._asked:
            self._asked, self.outlook, self._shadings = asked, None, {}
            self._task = SteppedTask(_working_out(*asked)) if asked else None
        if self._task and self._task.is_done:
            self.outlook = self._task.result
        elif self._task:
            g.scheduler.add(self._task)

    @property
    def threats(self) -> dict[int, float]:
        return self.outlook.danger.here if self.outlook else {}

    @property
    def safer(self) -> Point | None:
        return self.outlook.safer[0] if self.advises and self.outlook and self.outlook.safer else None

    def _shading(self, danger: Danger, whose: int) -> Shading:
        if whose not in self._shadings:
            world, cells = self.stage.world, danger.cells
            room = standable(board.ground(world).standing_room, Window.whole(world.get(MISSION, Table).size))
            if whose != EVERYONE:
                cells = SteppedTask(
                    shading(world, [each for each in danger.threats if each.enemy == whose])
                ).finish()
            # The shades are spread mostly over the ground that the model could get to this turn.
            at = board.position(world, danger.threats[0].model)
            near = Window.around(at, NEAR_GROUND, world.get(MISSION, Table).size).part
            risks = np.concatenate([cells[near][room[near]], cells[room][::FAR_SAMPLE]])
            self._shadings[whose] = Shading(cells, room, scale_for(risks))
        return self._shadings[whose]

    def washes(self, g: Gui, over: int | None) -> list[Sprite]:
        """The shaded ground. With the pointer on an enemy, only that one's threat is shown."""
        if not (self.is_on and self.outlook and (danger := self.outlook.danger).threats):
            return []
        self._over = next((threat.enemy for threat in danger.threats if threat.enemy == over), EVERYONE)
        return self._shading(danger, self._over).on(self.stage.view.squares_in_view(), g.scale)

    def draw_under(self, g: Gui) -> None:
        if worst := next(iter(self.threats), None):
            draw_worst_spot(g, self.stage.screen(board.position(self.stage.world, worst)), self.stage.camera.unit)
        if self.safer:
            _safer_spot(g, self.stage.screen(self.safer), self.stage.camera.unit / 2)

    def snaps(self, others: Sequence[Point]) -> list[Point]:
        """The safer spot, for a gamepad's pointer to jump to, unless one of the others is as good as on it."""
        spots = [self.safer] if self.safer else []
        return [at for at in spots if all(math.dist(at, other) > RADIUS for other in others)]

    def actor_note(self, *, is_left_alone: bool) -> str:
        """What there is to say of the model's danger, where no label on the table says it.

        The threats miss what one enemy does for another. So the model is out of reach only if it also
        `is_left_alone` when the H-SEC Phase is played out.
        """
        if self._asked and lookouts(world := self.stage.world):
            is_seen = is_watched(world, board.position(world, self._asked[1]))
            return tr("ON WATCHED GROUND") if is_seen else tr("UNSEEN: KEEP OFF THE AMBER GROUND")
        if self.outlook is None or not self.advises or not self.outlook.danger.threats:
            return ""
        if not self.outlook.danger.chance_here:
            return tr("OUT OF THEIR REACH") if is_left_alone else ""
        return tr("NOWHERE NEAR IS SAFER") if self.outlook.moves and not self.outlook.safer else ""

    def draw_labels(self, g: Gui, pinned: dict[int, V]) -> None:
        """Name the worst threat and the safer spot, or before the alarm the nearest guard."""
        stage, labels = self.stage, self.stage.labels
        for worst, chance in list(self.threats.items())[:1]:
            at, called = board.position(stage.world, worst), name(stage.world, worst).upper()
            words = tr("WORST THREAT: {enemy} · {chance}", enemy=called, chance=percent(chance))
            place, about = (
                pins.beside(stage, pinned[worst]) if worst in pinned else (stage.overhead(at), stage.head(at))
            )
            labels.tag(g, words, place, RED, 15, about=about, icon="warning", solid=True, rank=Rank.GLANCE)
        if self._asked and (guards := lookouts(stage.world)):
            at = board.position(stage.world, min(guards, key=partial(board.gap, stage.world, self._asked[1])))
            head = self._within_view(stage.head(at))
            labels.tag(
                g,
                tr("NEAREST GUARD"),
                head - (0, 24),
                RED,
                15,
                about=head,
                icon="eye",
                solid=True,
                rank=Rank.GLANCE,
            )
        if self.advises and self.outlook and self.outlook.safer:
            (at, chance), now = self.outlook.safer, self.outlook.danger.chance_here
            words = (
                tr("SAFER · {share} LESS RISK", share=percent(1 - chance / now)) if chance else tr("SAFEST HERE")
            )
            words += " · " + tr("{moves} MOVES", moves=self.outlook.moves) if self.outlook.moves > 1 else ""
            rim = self._within_view(stage.screen(at, -0.5))
            labels.tag(g, words, rim + (0, 22), GOOD, 15, about=rim, rank=Rank.GLANCE)

    def _within_view(self, at: V) -> V:
        """What is out of view is pointed to from the edge."""
        return nearest_in(self.stage.camera.view.inflate(-16, -16), at)

    def label_spot(self, g: Gui, at: Point) -> None:
        """With the view on, give the risk at the spot that is being chosen."""
        if self.is_on and self.outlook:
            chance, spot = self.outlook.danger.cells[round(at.y / CELL), round(at.x / CELL)], self.stage.screen(at)
            words = (
                tr("RISK HERE: ABOUT {chance}", chance=percent(float(chance))) if chance else tr("LEAST RISK HERE")
            )
            place = spot + (self.stage.camera.unit / 2 + 8 + g.tag_size(words, 14)[0] / 2, 0)
            self.stage.labels.tag(g, words, place, SHOT if chance else GOOD, 14, about=spot)

    def legend_shows(self) -> object:
        return self._asked, self.outlook is None, self._over

    def draw_legend(self, g: Gui, box: FRect) -> None:
        world, model = self.stage.world, self._asked[1] if self._asked else 0
        g.panel(box, fade(INK, 0.93), RED, 8)
        if not (self.outlook and self.outlook.danger.threats):
            words = tr("No H-SEC can attack next phase") if self.outlook else tr("Threats…")
            g.text(
                words if model else tr("Select an agent to see its danger"), box.center, 19, TEXT, anchor="center"
            )
            return
        title = tr("CHANCE THAT {model} IS WOUNDED", model=name(world, model).upper())
        g.text(title, (box.x + 14, box.y + 19), 16, colour_of(world, model), "head", fit=box.w - 28)
        by = (
            tr("by {enemy} alone", enemy=name(world, self._over))
            if self._over != EVERYONE
            else tr("next phase, if all who can go for them (an estimate)")
        )
        g.text(by, (box.x + 14, box.y + 40), 17, MUTED, fit=box.w - 28)
        _key(g, box.topleft + V(14, 58), self._shading(self.outlook.danger, self._over).scale)


@stencil
def draw_worst_spot(g: Canvas, inch: float) -> None:
    """A spiked plate, which tells the worst threat from the red bases round it."""
    radius = inch * 0.8
    g.shape([V(radius * (1.25 if k % 2 else 0.95), 0).rotate(15 * k) for k in range(24)], (0, 0), RED, TEXT, 2)


@stencil
def _safer_spot(g: Canvas, radius: float) -> None:
    g.disc((0, 0), radius, fade(INK, 0.6), GOOD, 2.5)
    g.icon("shield", (0, 0), radius * 1.15, GOOD, 2)


@stencil
def _key(g: Canvas, scale: tuple[int, ...]) -> None:
    width = (LEGEND[0] - 28) // len(SHADES)
    steps = (tr("under {number}%", number=scale[0]), *(f"{low}%+" for low in scale))
    for k, (shade, stripes, words) in enumerate(zip(SHADES, STRIPES, (tr("none"), *steps), strict=True)):
        box = FRect(k * width, 0, width - 3, 24)
        g.panel(box, "#3A3F5C", None, 0)
        g.panel(box, shade, None, 0)
        for way in (1, -1)[:stripes]:
            g.strokes(
                [[(x - 12 * way, 24), (x + 12 * way, 0)] for x in range(12, width - 12, 12)],
                box.topleft,
                None,
                INK,
                2,
            )
        g.text(words, (box.centerx, 38), 16, TEXT, "bold", "center", fit=width)
