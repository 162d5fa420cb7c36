"""What a waiting player sees and does: their own agent's reach and odds, a tape, and a planned move."""

import math
from collections.abc import Callable
from itertools import pairwise

from pygame import Vector2 as V

from game.engine.caches import scene_cache
from game.engine.machine import Match
from game.rules.skirmish import board
from game.rules.skirmish.commands import Attack
from game.rules.skirmish.constants import INCH, RADIUS
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.roster import agents, is_enemy, name, on_table
from game.translation import tr
from game.ui.input import seat_marks
from game.ui.input.devices import InputDevice
from game.ui.kit.sofa.handover import SHOWN_FOR
from game.ui.kit.wording import percent
from game.ui.modes.skirmish import clicks
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.drawing.details import draw_details
from game.ui.modes.skirmish.drawing.labels import Rank
from game.ui.modes.skirmish.hud.action_options import ActionOptions
from game.ui.modes.skirmish.previews import move_area, overlays
from game.ui.modes.skirmish.table_screen import TableScreen
from game.ui.render.gui import Gui
from game.ui.render.terrain.chunk_cache import Sprite


@scene_cache(8)
def _options(match: Match, revision: int, agent: int) -> ActionOptions:
    return ActionOptions(match, agent)


class Onlookers:
    def __init__(self, scene: TableScreen, is_waiting: Callable[[InputDevice], bool]) -> None:
        self.scene, self.stage, self._is_waiting = scene, scene.stage, is_waiting
        self._watched: dict[InputDevice, int] = {}
        self._plans: dict[int, tuple[Point, ...]] = {}

    def own(self, device: InputDevice) -> list[int]:
        return [agent for agent in agents(self.stage.world) if self.scene.is_own(agent, device)]

    def agent_of(self, device: InputDevice) -> int | None:
        """The agent that the device's player is planning for."""
        own = self.own(device)
        return self._watched[device] if self._watched.get(device) in own else next(iter(own), None)

    def watch(self, device: InputDevice, agent: int) -> None:
        self._watched[device] = agent

    def options(self, agent: int) -> ActionOptions:
        return _options(self.scene.session.match, self.scene.session.revision, agent)

    def plan_of(self, agent: int) -> tuple[Point, ...]:
        """The path that has been planned for the agent, for as long as it stands where that begins."""
        path, world = self._plans.get(agent, ()), self.stage.world
        return path if path and on_table(world, agent) and board.position(world, agent) == path[0] else ()

    def _path(self, agent: int, at: Point) -> tuple[Point, ...]:
        options = self.options(agent)
        route = options.reach.route(clicks.walk(options, at).to)
        return route.path if route and route.length else ()

    def plan(self, device: InputDevice, at: Point) -> None:
        if agent := self.agent_of(device):
            self._plans[agent] = self._path(agent, at)

    def withdraw(self, device: InputDevice) -> None:
        self._plans.pop(self.agent_of(device) or 0, None)

    def _looking(self, g: Gui) -> list[tuple[InputDevice, int | None]]:
        devices = (each for each in self.scene.app.devices.all if g.now < each.last_used + SHOWN_FOR)
        found = [(device, self.agent_of(device)) for device in devices if self._is_waiting(device)]
        g.rest = min(g.rest, 0.25) if found else g.rest
        return found

    def _colour(self, agent: int) -> str:
        return seat_marks.COLOURS[self.scene.owner_of(agent).seats[0]]

    def washes(self, g: Gui) -> list[Sprite]:
        looking = (agent for _, agent in self._looking(g) if agent)
        areas = (move_area.wash(self.options(agent).reach, self._colour(agent)) for agent in looking)
        return [move_area.unfilled(sprite) for area in areas for sprite in area]

    def draw_under(self, g: Gui) -> None:
        for agent in self._plans:
            if path := self.plan_of(agent):
                self._draw_path(g, agent, path)

    def _draw_path(self, g: Gui, agent: int, path: tuple[Point, ...]) -> None:
        points, colour = overlays.on_screen(self.stage, path), self._colour(agent)
        for start, end in pairwise(points):
            g.dashes(start, end, colour, 3)
        overlays.footprint(g, self.stage, path[-1], colour)

    def draw_over(self, g: Gui) -> None:
        stage = self.stage
        for agent in self._plans:
            if path := self.plan_of(agent):
                words, foot = (
                    tr("{agent} PLANS", agent=name(stage.world, agent).upper()),
                    stage.screen(path[-1], -0.5),
                )
                stage.labels.tag(g, words, foot + V(0, 18), self._colour(agent), 14, about=foot, rank=Rank.ODDS)
        for device, planner in self._looking(g):
            if stage.camera.view.collidepoint(pointer := self.scene.app.input.at(device)):
                over = miniatures.under(stage, pointer)
                if over not in (None, planner, getattr(self.scene.state, "over", None)):
                    draw_details(g, stage, over or 0)
                if planner and planner != over:
                    self._measure(g, planner, pointer, over)

    def _measure(self, g: Gui, agent: int, pointer: V, over: int | None) -> None:
        """Draw the move to the pointer, or the tape to what it is on with the chance of a wound."""
        stage, world, options = self.stage, self.stage.world, self.options(agent)
        end = board.position(world, over) if over else miniatures.pointed_at(stage, pointer)
        if not over and (route := options.reach.route(end)):
            self._draw_path(g, agent, route.path)
            words = [tr('Move {length:.1f}"', length=route.length / INCH)]
        else:
            length = board.gap(world, agent, over) if over else max(math.dist(options.at, end) - RADIUS, 0)
            view = board.view(world, options.at, end)
            g.dashes(stage.screen(options.at), stage.screen(end), self._colour(agent), 2)
            words = [f'{length / INCH:.1f}"', str(view.cover if view else tr("Out of sight"))]
        action = clicks.usual(options, over) if over and is_enemy(world, agent, over) else None
        if isinstance(action, Attack) and (odds := options.forecast(action)):
            words.append(tr("{chance} to wound", chance=percent(odds.harm.get(action.target, 0))))
        stage.labels.tag(g, " · ".join(words), pointer + V(0, 72), self._colour(agent), 15, about=pointer)
