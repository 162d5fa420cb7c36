"""The left column: the objectives, the agents' cards and the log. Each is drawn again only when it changes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.caches import scene_cache
from game.engine.world import World
from game.rules.skirmish.components import Objective
from game.rules.skirmish.medals.records import medals_of
from game.ui.kit.log import Log
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.hud import cards, log, medal_tracker, objectives
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.hud.medal_tracker import MedalTracker
from game.ui.modes.skirmish.states.state import TableHost
from game.ui.render.gui import Act, Gui
from game.ui.render.theme import INK

SHORTEST_LOG = 94
FEWEST_CARDS = (4, 3.5)
"""The objectives leave room for so many small cards, or for the second number where they would be cut short."""
GAP = 8
THIN_GAP = 4
FOLDED_LOG = 38
LOWEST_WITH_LOG = 520
"""In a lower column, the log shows only its heading until it is opened tall."""


class _Plan(NamedTuple):
    steps: list[objectives.Entry]
    fold: int
    goals: FRect
    strip: float
    """What the medals take, at the foot of the objectives."""
    card_box: FRect
    log: FRect
    room: float
    """The most that the cards may have."""


@scene_cache(1)
def _plan(g: Gui, world: World, layout: Layout, scale: float, is_log_tall: bool) -> _Plan:
    column = layout.column
    gap, shortest_log = THIN_GAP if layout.is_compact else GAP, SHORTEST_LOG
    if column.h < LOWEST_WITH_LOG:
        shortest_log = FOLDED_LOG
    # The lowest screens leave the medals to the briefing.
    strip = medal_tracker.HEIGHT * bool(medals_of(world) and column.h >= LOWEST_WITH_LOG)
    for count in FEWEST_CARDS[: 1 if layout.is_compact else None]:
        least_cards = min(cards.height_of(g, world, 0, count), column.h * 0.6 if layout.is_compact else column.h)
        most = column.h - least_cards - shortest_log - 2 * gap - strip
        fold, height = objectives.fitted(g, world, column.w, most)
        if fold < len(objectives.FOLDS) - 1:
            break
    goals = FRect(column.topleft, (column.w, height + strip))
    room = column.bottom - goals.bottom - 2 * gap - shortest_log
    card_box = FRect(column.x, goals.bottom + gap, column.w, min(room, cards.height_of(g, world, room)))
    card_box.h = -gap if is_log_tall else card_box.h
    log_box = FRect(column.x, card_box.bottom + gap, column.w, column.bottom - card_box.bottom - gap)
    return _Plan(objectives.entries(world), fold, goals, strip, card_box, log_box, room)


class Column:
    def __init__(
        self, scene: TableHost, find: Callable[[Objective], object], medals: MedalTracker, explain: Act
    ) -> None:
        """`explain` opens the briefing, which says what each medal asks."""
        self._medals, self._explain = medals, explain
        self.scene, self._objectives = scene, objectives.Objectives(find)
        self._log, self._cards, self._is_log_tall = Log(), Scroll("cards"), False

    def _toggle_log(self) -> None:
        self._is_log_tall = not self._is_log_tall

    def draw(self, g: Gui, layout: Layout) -> None:
        scene, world, session, background = self.scene, self.scene.stage.world, self.scene.session, layout.side
        steps, fold, goals, strip, card_box, log_box, room = _plan(g, world, layout, g.scale, self._is_log_tall)
        g.control("column", background)

        def band(id: str, top: float, bottom: float, content: object, draw: Act, key: object = None) -> None:
            g.cached(id, (0, top, background.w, bottom - top), (self, key), draw, content=content, background=INK)

        first = (goals.bottom + card_box.top) / 2
        second = log_box.top - (first - goals.bottom)
        content = steps, self._medals.standings_in_time(g)
        band("objectives", background.top, first, content, partial(self._draw_goals, g, goals, fold, strip))
        if not self._is_log_tall:
            # A card's tooltip says more than its face does.
            is_pointed_at = background.collidepoint(g.pointer) and first < g.pointer.y < second
            shows = world if is_pointed_at else world.derive(cards.faces), scene.state.selected
            key = session.seating, self._cards.offset
            band("cards", first, second, shows, partial(self._draw_cards, g, card_box, room), key)
        events = session.events[: scene.playback.shown]
        lines = self._log.follow(events, partial(log.line, session.match.world))
        draw = partial(
            log.draw, g, self._log, session.match.world, events, log_box, self._is_log_tall, self._toggle_log
        )
        band("log", second, background.bottom, lines, draw)

    def _draw_goals(self, g: Gui, box: FRect, fold: int, strip: float) -> None:
        self._objectives.draw(g, self.scene.stage.world, box, fold, strip)
        if strip:
            self._medals.draw(g, FRect(box.x + 2, box.bottom - strip - 2, box.w - 4, strip), self._explain)

    def _draw_cards(self, g: Gui, box: FRect, room: float) -> None:
        scene = self.scene
        asked = scene.state.selected, scene.pick, scene.hand_over, scene.session.seating
        draw = partial(cards.draw, g, scene.stage.world, room, *asked)
        self._cards.draw(g, box.inflate(16, 2).move(8, 0), lambda area: draw(area.move(0, 1)))
