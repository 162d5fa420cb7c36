"""The briefing, opened during its mission."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.components import MISSION, Mission
from game.rules.skirmish.medals.feats import Standing
from game.rules.skirmish.roster import turn
from game.translation import tr
from game.ui.app import App
from game.ui.kit.buttons import button
from game.ui.kit.dialog import modal, tallest
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.medals import draw_medals
from game.ui.modes.skirmish.menus.mission_preview import draw_orders
from game.ui.render.gui import Gui
from game.ui.scene import Scene


class OrdersDialog(Scene):
    overlay = True

    def __init__(self, app: App, world: World, medals: Sequence[Standing], held: Collection[str]) -> None:
        super().__init__(app)
        self._medals, self._held = medals, held
        self._world, self._scroll, self._height = world, Scroll("orders"), 400.0

    def draw(self, g: Gui) -> None:
        room = modal(g, (820, min(self._height + 184, tallest(g))), self._world.get(MISSION, Mission).title)

        def orders(area: FRect) -> float:
            under = FRect(area.x, draw_orders(g, self._world, area), area.w, 0)
            end = draw_medals(g, self._medals, self._held, under, is_under_way=turn(self._world) > 0)
            if self._height != (height := round(end - area.y)):
                self._height = height
                g.animate()
            return end

        self._scroll.draw(g, (*room.topleft, room.w, room.h - 72), orders)
        with g.for_anyone():
            button(g, "no", (room.right - 260, room.bottom - 56, 260, 56), tr("GO BACK"), self.back, key="menu")
            g.shortcut("briefing", self.back)
            g.control("confirm", (0, 0, 0, 0), self.back, key="confirm", once=True)
