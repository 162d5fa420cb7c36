"""Choosing where to get down, picking what a hit gives, and using it."""

import math
from dataclasses import replace

from pygame import FRect

from game.rules.skirmish import commands as do
from game.rules.skirmish.constants import INCH
from game.rules.skirmish.firefight import terrain
from game.rules.skirmish.firefight.terms import MoveName, PickOption
from game.rules.skirmish.geometry.shapes import Point
from game.rules.skirmish.pool import FREE
from game.rules.skirmish.roster import name
from game.translation import tr
from game.ui.kit.move_rolls import Picks
from game.ui.kit.odds_card import around
from game.ui.modes.skirmish.drawing.looks import colour_of
from game.ui.modes.skirmish.firefight import words
from game.ui.modes.skirmish.hud import odds_card, tray
from game.ui.modes.skirmish.hud.finish_button import finish_button
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.previews import overlays
from game.ui.modes.skirmish.states.aiming import Aiming, Commander, allowed_near
from game.ui.modes.skirmish.states.state import State, TableHost
from game.ui.render.gui import Gui
from game.ui.render.theme import BLAST, CYAN, GOLD, GOOD, MUTED, PANEL

NUDGES = (INCH // 20,)
"""A pixel or two."""


class GettingDown(Aiming):
    """The state that aims Get Down. The pointer is drawn to the nearest place in cover."""

    def __init__(self, parent: Commander) -> None:
        super().__init__(parent)
        self.spots = terrain.shelters(self.options.world, self.options.actor)

    def snaps(self) -> list[Point]:
        return self.spots

    def action(self, at: Point) -> do.GetDown:
        """The Get Down for a point.

        The marked places are a sample, so any other point that the rules allow, or all but allow, is taken.
        """
        exact = self.options.with_die(do.GetDown(self.options.actor, FREE, at))
        near = allowed_near(at, NUDGES, lambda to: self.options.refusal(replace(exact, to=to)) is None)
        return replace(exact, to=near or min(self.spots, key=lambda spot: math.dist(spot, at)))

    def instruction(self) -> str:
        return tr("{get_down}: select a place in cover", get_down=MoveName.GET_DOWN)

    def draw_under(self, g: Gui) -> None:
        for spot in self.spots:
            overlays.halo(g, self.stage, spot, GOOD)
        if self.at:
            overlays.footprint(g, self.stage, self.action(self.at).to, CYAN)

    def draw_over(self, g: Gui) -> None:
        stage = self.stage
        if self.at and (odds := self.options.forecast(action := self.action(self.at))):
            clear = [around(stage, stage.screen(at), 4, 4) for at in (action.to, self.options.at)]
            odds_card.draw(g, stage, action, odds, clear)


class PickingOptions(State):
    WIDTH = 620

    def __init__(self, scene: TableHost, prompt: do.Picking) -> None:
        super().__init__(scene)
        self.prompt, self.selected, world = prompt, prompt.agent, scene.stage.world
        self.picks = Picks(
            {option: words.option_text(world, prompt.agent, option) for option in prompt.options}, prompt.count
        )
        spray = prompt.move if isinstance(prompt.move, do.SprayAndPray) else None
        self.at_risk = spray.collateral(world) if spray else None

    def draw_over(self, g: Gui) -> None:
        if self.at_risk and PickOption.NO_DAMAGE not in self.picks.taken:
            ring = [self.stage.screen(at) for at in self.at_risk.rings[0]]
            g.line([*ring, ring[0]], BLAST, 3)
            place = max(ring, key=lambda at: at.y) + (0, 22)
            self.stage.labels.tag(g, tr("THIS COVER WILL BE DESTROYED"), place, BLAST, 14)

    def _confirm(self) -> None:
        self.scene.submit(do.Pick(tuple(self.picks.taken)))

    def draw_controls(self, g: Gui, layout: Layout) -> None:
        world, prompt = self.stage.world, self.prompt
        if not layout.is_compact:
            tray.draw_idle(g, layout.tray, world, prompt.agent)
        box = FRect(0, 0, self.WIDTH, 70 + Picks.ROW * len(prompt.options))
        box.bottomright = layout.finish.left - 12, layout.finish.bottom
        box.x = layout.tray.x if layout.is_compact else box.x
        g.panel(box, PANEL, colour_of(world, prompt.agent), 14, 2)
        g.control("picks", box)
        g.text(
            tr("{gambit}: pick {number}", gambit=prompt.move.gambit, number=prompt.count).upper(),
            (box.x + 20, box.y + 32),
            22,
            GOLD,
            "head",
        )
        g.text(name(world, prompt.agent), (box.right - 20, box.y + 32), 19, MUTED, anchor="midright")
        self.picks.draw(g, FRect(box.x + 14, box.y + 60, box.w - 28, 0))
        finish_button(g, layout.finish, tr("CONFIRM"), self.picks.wanting or tr("Take these"), self._confirm)
