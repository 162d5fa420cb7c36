"""The left column: the objectives, the agents' cards and the log. Each is drawn again only when it changes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish.components import Objective
from game.ui.kit.log import Log
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.hud import cards, log, objectives
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.states.state import TableHost
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import INK

SHORTEST_LOG = 110
GAP = 8


class _Plan(NamedTuple):
    steps: list[tuple[Objective, str]]
    background: FRect
    goals: FRect
    hand: FRect
    log: FRect
    room: float
    """The most that the cards may have."""


@scene_cache(1)
def _plan(g: Gui, world: World, layout: Layout, scale: float) -> _Plan:
    column, view = layout.column, layout.view
    background = FRect(0, view.y, view.x, (g.rect.h if column.bottom > view.bottom else view.bottom) - view.y)
    goals = FRect(column.topleft, (column.w, objectives.height_of(g, world, column.w)))
    room = column.bottom - goals.bottom - GAP - SHORTEST_LOG
    hand = FRect(column.x, goals.bottom + GAP, column.w, min(room, cards.height_of(world, room)))
    log_box = FRect(column.x, hand.bottom + GAP, column.w, column.bottom - hand.bottom - GAP)
    steps = [(each, objectives.wording(world, each)) for _, each in world.all(Objective)]
    return _Plan(steps, background, goals, hand, log_box, room)


class Column:
    def __init__(self, scene: TableHost, find: Callable[[Objective], object]) -> None:
        self.scene, self._objectives = scene, objectives.Objectives(find)
        self._log, self._cards = Log(), Scroll("cards")

    def draw(self, g: Gui, layout: Layout) -> None:
        scene, world, session = self.scene, self.scene.stage.world, self.scene.session
        steps, background, goals, hand, log_box, room = _plan(g, world, layout, g.scale)
        g.control("column", background)

        def band(id: str, top: float, bottom: float, news: object, draw: Act, key: object = None) -> None:
            g.cached(id, (0, top, background.w, bottom - top), (self, key), draw, content=news, background=INK)

        first, second = hand.top - GAP / 2, hand.bottom + GAP / 2
        band("objectives", background.top, first, steps, partial(self._objectives.draw, g, world, goals))
        # A card's tooltip says more than its face does.
        faces = (
            world
            if background.collidepoint(g.pointer) and first < g.pointer.y < second
            else world.derive(cards.faces)
        )
        shows = faces, scene.state.selected
        band(
            "cards",
            first,
            second,
            shows,
            partial(self._draw_cards, g, hand, room),
            (session.seating, self._cards.offset),
        )
        events = session.events[: scene.playback.shown]
        lines = self._log.follow(events, partial(log.line, session.match.world))
        band(
            "log",
            second,
            background.bottom,
            lines,
            partial(log.draw, g, self._log, session.match.world, events, log_box),
        )

    def _draw_cards(self, g: Gui, box: FRect, room: float) -> None:
        scene = self.scene
        asked = scene.state.selected, scene.pick, scene.hand_over, scene.session.seating
        deal = partial(cards.draw, g, scene.stage.world, room, *asked)
        self._cards.draw(g, box.inflate(16, 2).move(8, 0), lambda area: deal(area.move(0, 1)))
