"""A click on far ground or a far thing: the way there, its first leg, and how the rest is drawn."""

import math
from itertools import pairwise

from pygame import Vector2 as V

from game.engine.stepped_task import SteppedTask
from game.rules.skirmish import board
from game.rules.skirmish.commands import Move
from game.rules.skirmish.constants import BASE, INCH, RADIUS
from game.rules.skirmish.geometry.shapes import Point, path_length
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.previews.itinerary import SHORTEST_LEG, Leg, Way, Wayfinder, legs_along, next_stop, rest_of
from game.rules.skirmish.roster import name
from game.translation import tr
from game.ui.kit.wording import percent
from game.ui.modes.skirmish import clicks
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.drawing.stage import TableStage
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.previews import overlays
from game.ui.render.canvas import Canvas
from game.ui.render.gui import Gui
from game.ui.render.scheduler import Priority
from game.ui.render.stencils import stencil
from game.ui.render.theme import GOLD, INK, MUTED, SHOT, TEXT, fade


class Router:
    """Turns a place that is pointed at into a move. It is good until the match changes."""

    def __init__(self, options: ActionOptions) -> None:
        self._options, self._finder = options, Wayfinder(options.world, options.actor)
        self._ahead = SteppedTask(self._finder.looking_ahead())
        self._ahead.step()
        self.way: Way | None = None
        """The whole way, if the move that was last asked for is only its first leg."""
        self.why = ""
        """Why the place that was last asked for gave no move."""
        self._legs: list[Leg] = []
        self._asked: tuple[Move, Way] | None = None
        self._task: SteppedTask[list[Leg]] | None = None

    def forget(self) -> None:
        self.way, self.why = None, ""

    def to_ground(self, at: Point, *, exactly: bool = False) -> Move | None:
        """A move to the spot, or to the edge of what covers it, or else the first leg of the way there."""
        options, reach = self._options, self._options.reach
        goal = reach.ground.standing_room.nearest_room(at) or at
        stop = options.stop_near(at)
        if stop is None or math.dist(stop, at) <= math.dist(goal, at) + clicks.SNAP:
            return self._unless_idle(clicks.walk(options, at, exactly=exactly), at)
        way = self._finder.way_to([goal])
        if way is None or (way.length <= reach.allowance and not way.door):
            return self._unless_idle(clicks.walk(options, at if way is None else goal, exactly=exactly), at)
        return self._first_leg(way)

    def to_contact(self, target: int) -> Move | None:
        """A move into contact with the target, or else the first leg of the way there."""
        options, world = self._options, self._options.world
        if stop := clicks.contact_stop(options, target, options.at):
            return options.with_die(Move(options.actor, FREE, stop))
        spots = board.contact_spots(world, target, options.at)
        free = [at for at in spots if board.has_room(world, at, options.actor)]
        way = self._finder.way_to([at for at in free if board.in_contact(world, options.actor, target, at)])
        return self._first_leg(way) if way else self.to_ground(board.position(world, target))

    def _unless_idle(self, move: Move, wanted: Point) -> Move | None:
        """The move, unless it would be spent on getting nowhere."""
        options = self._options
        is_idle = math.dist(move.to, options.at) < SHORTEST_LEG and math.dist(move.to, wanted) > RADIUS
        if is_idle and not options.refusal(move) and not board.is_on_exit(options.world, move.to):
            self.why = tr("There is no way to get any nearer")
            return None
        return move

    def _first_leg(self, way: Way) -> Move | None:
        options = self._options
        stop = next_stop(options.world, options.actor, options.reach, way.path)
        if stop is None:
            self.why = (
                tr("Open {door} first", door=name(options.world, way.door))
                if way.door and not way.length
                else tr("The way there is blocked")
            )
            return None
        self.way = way
        return options.with_die(Move(options.actor, FREE, stop))

    def follow(self, g: Gui, move: Move | None) -> None:
        """Work out the later legs of this legal move. They are a frame behind, while the way itself never is."""
        g.scheduler.add(self._ahead, Priority.AHEAD)
        if self._task and self._task.is_done:
            self._legs, self._task = self._task.result, None
        if not (move and self.way):
            self._legs, self._asked, self._task = [], None, None
        elif self._task is None and self._asked != (move, self.way):
            self._asked, self._task = (move, self.way), SteppedTask(legs_along(self._options.match, move, self.way))
        if self._task:
            g.scheduler.add(self._task)

    def _rest(self, move: Move) -> tuple[Point, ...]:
        """What is left of the way once every leg is made."""
        path = self.way.path if self.way else ()
        for stop in [leg.move.to for leg in self._legs] or [move.to]:
            path = rest_of(path, stop)
        return path

    def draw_under(self, g: Gui, stage: TableStage, move: Move, colour: str) -> None:
        """Draw the later legs as lines, and what is left for another turn as dashes."""
        if self.way is None:
            return
        for leg in self._legs[1:]:
            points = overlays.on_screen(stage, leg.route.path)
            g.line(points, INK, 5)
            g.line(points, colour, 2.5)
        points = overlays.on_screen(stage, self._rest(move))
        for start, end in pairwise(points):
            g.dashes(start, end, TEXT, 2, 6)
        for number, leg in enumerate(self._legs[1:], 2):
            _stop(g, stage.screen(leg.move.to), stage.camera.unit / 2, number, colour)
        if path_length(self._rest(move)) >= RADIUS:
            _goal(g, stage.screen(self.way.path[-1]))

    def draw_over(self, g: Gui, stage: TableStage, move: Move | None, pointer: V) -> None:
        labels = stage.labels
        if self.why:
            labels.tag(g, self.why, pointer + (0, 34), SHOT, about=pointer)
        if self.way is None or move is None:
            return
        for leg in self._legs[1:]:
            at, cost = leg.move.to, f"D{leg.move.die}: {percent(leg.chance)}" if leg.move.die else tr("FREE")
            labels.keep_clear(stage.base_box(at))
            rim = stage.screen(at, -0.5)
            words, colour = (tr("{cost} · ALARM", cost=cost), SHOT) if leg.raises_alarm else (cost, TEXT)
            labels.tag(g, words, rim + (0, 16), colour, 15, about=rim, rank=Rank.GLANCE)
        left, end = path_length(self._rest(move)), self.way.path[-1]
        notes = [tr('{length:.1f}" IN ALL', length=self.way.length / INCH)]
        if self._legs and left >= BASE:
            notes.append(tr('{length:.1f}" LEFT FOR LATER', length=left / INCH))
        if self.way.door:
            notes.append(tr("THEN OPEN {door}", door=name(stage.world, self.way.door).upper()))
        labels.keep_clear(stage.base_box(end))
        colour = GOLD if self.way.door else MUTED if left >= BASE else TEXT
        labels.tag(g, " · ".join(notes), stage.screen(end, 0.5) - (0, 18), colour, 15, about=stage.screen(end))


@stencil
def _stop(g: Canvas, radius: float, number: int, colour: str) -> None:
    g.disc((0, 0), radius, fade(INK, 0.7), colour, 2)
    g.text(str(number), (0, 0), 16, TEXT, "head", "center")


@stencil
def _goal(g: Canvas) -> None:
    g.disc((0, 0), 14, fade(INK, 0.8), TEXT, 1.5)
    g.icon("flag", (0, 0), 16, TEXT, 1.8)
