"""Turning a Nano-Shield to face the pointer."""

from game.rules.skirmish.commands import RaiseShield
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.pool import FREE
from game.translation import tr
from game.ui.kit.odds_card import around
from game.ui.modes.skirmish.drawing import markings
from game.ui.modes.skirmish.hud import odds_card
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.states.aiming import Aiming
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, TEXT


class ShieldPlacement(Aiming):
    def action(self, at: Point) -> RaiseShield:
        return self.options.with_die(RaiseShield(self.options.actor, FREE, at))

    def instruction(self) -> str:
        return tr("Nano-Shield: select the way that it should face")

    def draw_under(self, g: Gui) -> None:
        overlays.halo(g, self.stage, self.options.at)

    def draw_over(self, g: Gui) -> None:
        stage, here = self.stage, self.stage.screen(self.options.at)
        if self.at and (odds := self.options.forecast(action := self.action(self.at))):
            g.dashes(here, stage.screen(self.at), CYAN)
            markings.draw_shield(g, stage, action.shield(self.options.world), TEXT)
            clear = [around(stage, at, 2.5, 3) for at in (stage.screen(self.at), here)]
            odds_card.draw(g, stage, action, odds, clear)
