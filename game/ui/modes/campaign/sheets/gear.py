"""An agent's free equipment and its name, changed before a job."""

from functools import partial

from pygame import FRect

from game.rules.campaign.roster import Equip, extra_slots
from game.rules.campaign.state import Agent
from game.rules.skirmish.units.squads import Recruit
from game.translation import tr
from game.ui.kit.buttons import button
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.skirmish.menus.gear import GearEditor
from game.ui.render.gui import Gui


class GearSheet(Sheet):
    agent: int
    closes = True

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house)
        self.agent, self._scroll = agent, Scroll("gear")

    def _equip(self, loadout: Recruit) -> None:
        self.house.amend(Equip(self.agent, loadout))

    def draw(self, g: Gui, room: FRect) -> None:
        agent = self.house.world.get(self.agent, Agent)
        editor = GearEditor(self.house.app, looks.recruit(agent), self._equip, extra_slots(agent))
        inside = self.frame(
            g, room, (1080, min(editor.height(g, 1024) + 170, 672)), tr("Gear"), looks.colour(agent)
        )
        self._scroll.draw(g, (*inside.topleft, inside.w + 16, inside.h - 60), partial(editor.draw, g))
        row = FRect(inside.x, inside.bottom - 52, 240, 52)
        button(g, "rename", row, tr("RENAME"), partial(self.house.rename, self.agent), icon="menu")
        button(
            g, "yes", (inside.right - 300, row.y, 300, 52), tr("DONE"), self.house.back, key="confirm", primary=True
        )
