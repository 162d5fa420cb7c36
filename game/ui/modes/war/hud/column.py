"""The column beside the board: the armies, the stratagems, a unit's card and the log."""

from functools import partial

from pygame import FRect

from game.rules.war.components import BATTLE, Army, Clock
from game.rules.war.orders.overwatch import Watching
from game.rules.war.prompts import Commanding, Reacting
from game.rules.war.terms import SIDES, Phase
from game.rules.war.units.stats import Piece, piece
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.kit.log import Log
from game.ui.kit.panes import Pane, Panes
from game.ui.kit.scroll import Scroll
from game.ui.modes.war.controller import BattleController
from game.ui.modes.war.drawing.looks import SIDE_COLOURS
from game.ui.modes.war.hud import cards, panels
from game.ui.modes.war.hud.action_bar import STRATAGEM_HEIGHT, Bar
from game.ui.modes.war.standing_orders import Stops
from game.ui.modes.war.words import line, side_name, tip
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import INK, MUTED

WIDTH = 322
GAP = 8
ARMIES = 2 * (panels.ARMY_HEIGHT + GAP)


class Column:
    def __init__(self, scene: BattleController, bar: Bar) -> None:
        self.scene, self.stage, self.bar, self.side = scene, scene.stage, bar, 1
        self.log, self.tabs, self._lesson = Log(), Panes(), Scroll("lesson text")
        self._followed: object = None

    def draw(self, g: Gui, room: FRect, side: int, asked: object, pointed_at: Piece | None, teaches: bool) -> None:
        """Draw the column, with that side's stratagems. `asked` changes whenever the orders on offer may have."""
        scene, world, self.side = self.scene, self.stage.world, side
        own = piece(world, self._in_hand())
        unit = pointed_at or scene.pinned or own
        costs = (self.bar.heat, self.bar.ap) if unit == own else (None, 0)
        lines = self.log.follow(
            scene.session.events[: scene.playback.shown], partial(line, scene.session.match.world)
        )
        card = Pane("unit", tr("UNIT"), partial(self._draw_card, unit, *costs), least_height=cards.HEIGHT)
        shows, stratagems = (unit and world, unit, costs, scene.pinned), self._stratagems_height()
        if is_compact(g):
            g.control("column", back := room.inflate(GAP, GAP))
            self._follow(own, teaches)
            key = asked, self.tabs.shown, pointed_at is None, teaches and scene.lessons.showing
            draw = partial(self._draw_tabs, g, room, card, pointed_at is not None, teaches)
            g.cached("column", back, key, draw, content=(world, shows, lines), background=INK)
            return
        g.control("column", back := room.inflate(2 * GAP, 2 * GAP))
        box = FRect(room.x, room.y + ARMIES + stratagems + GAP, room.w, cards.HEIGHT)
        log = FRect(room.x, box.bottom + GAP, room.w, room.bottom - box.bottom - GAP)
        first, second = box.top - GAP / 2, log.top - GAP / 2

        for id, top, bottom, held, paint, news in (
            ("armies", back.y, first, asked, partial(self._draw_armies, g, room), world),
            ("card", first, second, self, partial(card.draw, g, box), shows),
            ("log", second, back.bottom, self, partial(self.log.draw, g, log), lines),
        ):
            g.cached(id, (0, top, back.w, bottom - top), held, paint, content=news, background=INK)

    def _stratagems_height(self) -> int:
        return 54 + STRATAGEM_HEIGHT * len(self.stage.world.get(self.side, Army).stratagems)

    def _follow(self, own: Piece | None, teaches: bool) -> None:
        """Turn to the tab that bears on what is being asked, whenever that changes."""
        scene, phase = self.scene, self.stage.world.get(BATTLE, Clock).phase
        if not scene.prompt:
            return
        if teaches and scene.lessons.showing:
            wanted: tuple[str, object] = "lesson", scene.lessons.showing
        else:
            wanted = ("unit", own.id) if own and not isinstance(scene.prompt, Reacting) else ("armies", phase)
        if wanted != self._followed:
            self._followed, self._lesson.offset = wanted, 0
            self.tabs.show(wanted[0])

    def _draw_tabs(self, g: Gui, room: FRect, card: Pane, is_pointing: bool, teaches: bool) -> None:
        panes = [
            Pane("armies", tr("ARMIES"), self._draw_armies, least_height=ARMIES + self._stratagems_height()),
            card,
            Pane("log", tr("LOG"), self.log.draw),
        ]
        if teaches and self.scene.lessons.showing:
            panes.append(Pane("lesson", tr("LESSON"), partial(self.scene.lessons.draw_pane, self._lesson)))
        # The card of a unit that is pointed at shows only for so long.
        self.tabs.draw_tabs(g, room, panes, card.id * is_pointing)

    def _in_hand(self) -> int:
        return self.scene.prompt.unit if isinstance(self.scene.prompt, Watching) else self.scene.selection.selected

    def _draw_card(self, unit: Piece | None, heat: int | None, ap: int, g: Gui, box: FRect) -> None:
        world, clock = self.stage.world, self.stage.world.get(BATTLE, Clock)
        if unit:
            acting = (clock.side, clock.phase) == (unit.side, Phase.ACTION)
            cards.unit_card(g, world, unit, box, heat, ap if acting else None, unit == self.scene.pinned)
        else:
            g.panel(box)
            g.text(tr("Point at a unit to see its card"), box.center, 18, MUTED, anchor="center")

    def _draw_armies(self, g: Gui, room: FRect) -> None:
        world, y = self.stage.world, room.y
        for side in SIDES:
            panels.army(g, world, side, FRect(room.x, y, room.w, panels.ARMY_HEIGHT))
            y += panels.ARMY_HEIGHT + GAP
        self._draw_stratagems(g, room.move(0, ARMIES))

    def _draw_stratagems(self, g: Gui, room: FRect) -> None:
        scene, world, y = self.scene, self.stage.world, room.y
        g.text(
            tr("STRATAGEMS: {side}", side=side_name(world, self.side).upper()),
            (room.x + 4, y + 10),
            15,
            SIDE_COLOURS[self.side],
            "head",
        )
        live = isinstance(scene.prompt, Commanding | Reacting)
        self.bar.draw_stratagems(g, world, self.side, FRect(room.x, y + 24, room.w, 0), live)
        y += 24 + STRATAGEM_HEIGHT * len(world.get(self.side, Army).stratagems)
        stops, choices = scene.standing.stops, list(Stops)
        change = partial(
            stops.__setitem__, self.side, choices[(choices.index(stops[self.side]) + 1) % len(choices)]
        )
        words = tr("Offer stratagems: {stops}", stops=str(stops[self.side]).lower())
        button(g, "stops", (room.x, y, room.w, 30), words, change, tip=tip("Stratagem stops"), size=15)
