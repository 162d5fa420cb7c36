"""The table of a mission that is being edited: it can be played as usual, or looked at with the rule overlays."""

from functools import partial

from pygame import FRect

from game.authoring.maps.setup import set_up
from game.engine.world import World
from game.rules.challenge import Challenge
from game.rules.skirmish.ai import computer
from game.rules.skirmish.components import MISSION, Mission, Table
from game.rules.skirmish.phases import new_match
from game.rules.skirmish.terms import Side
from game.session.session import Label, Session, seed_for
from game.tiled.model import TiledMap
from game.ui.app import App
from game.ui.authoring.rule_overlays import OVERLAYS, RuleOverlays
from game.ui.kit.buttons import button
from game.ui.kit.corner_buttons import top_bar
from game.ui.modes.skirmish.drawing import miniatures
from game.ui.modes.skirmish.hud.layout import Layout
from game.ui.modes.skirmish.scene import TableScene
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact, is_lowest
from game.ui.render.terrain.baking.backdrop import Backdrop
from game.ui.render.terrain.chunk_cache import Sprite

PANEL_WIDTH = 440


def overlay_row(g: Gui) -> FRect:
    """Where the overlays' buttons go. The findings go beneath. On the lowest screens both lie over the column."""
    if is_lowest(g):
        return FRect(top_bar(g).move(4, 4).bottomleft, (PANEL_WIDTH, 42))
    return FRect(g.rect.w - PANEL_WIDTH - 12, top_bar(g).bottom + (6 if is_compact(g) else 62), PANEL_WIDTH, 42)


class MapTester(TableScene):
    moves_panels = False

    def __init__(self, app: App, world: World, backdrop: Backdrop, seed: int | None) -> None:
        match = new_match(world, seed_for(seed))
        session = Session(Label("skirmish", world.get(MISSION, Mission).title, ""), match, {})
        session.computer[Side.HSEC.name] = computer.choose
        super().__init__(app, session, backdrop, lambda: MapTester(app, World(session.start), backdrop, seed))
        self.overlays = RuleOverlays(self.stage)

    @classmethod
    def of(
        cls, app: App, tiled: TiledMap, seed: int | None, before: "MapTester | None", challenge: Challenge
    ) -> "MapTester":
        """The camera and the overlays stay as they were, so that the author sees only what has changed."""
        world = set_up(tiled, challenge=challenge)
        tester = cls(app, world, Backdrop(world.get(MISSION, Table), tiled), seed)
        camera = tester.stage.camera
        if before is None:
            camera.frame()
        else:
            camera.ppi, camera.centre = before.stage.camera.ppi, before.stage.camera.centre
            tester.stage.view.renderer.hurried = True
            tester.overlays.on, tester.overlays.probe = before.overlays.on, before.overlays.probe
        camera.pan((0, 0))
        return tester

    def playing(self) -> None:
        """No session: a trial run is never saved."""

    def click_table(self) -> None:
        if self.overlays.takes_clicks:
            self.overlays.probe = miniatures.pointed_at(self.stage, self.app.gui.pointer)
        else:
            super().click_table()

    def washes(self) -> list[Sprite]:
        return self.overlays.washes() if self.overlays.takes_clicks else super().washes()

    def draw_under(self, g: Gui) -> None:
        self.overlays.draw_under(g)
        if not self.overlays.takes_clicks:
            super().draw_under(g)

    def draw_over(self, g: Gui) -> None:
        if not self.overlays.takes_clicks:
            super().draw_over(g)
        self.overlays.draw_over(g)

    def draw_panels(self, g: Gui, layout: Layout) -> None:
        super().draw_panels(g, layout)
        row, step = overlay_row(g), (PANEL_WIDTH + 6) / len(OVERLAYS)
        for k, (overlay, (label, icon, tip)) in enumerate(OVERLAYS.items()):
            box = FRect(row.x + k * step, row.y, step - 6, row.h)
            toggle, on = partial(self.overlays.toggle, overlay), overlay in self.overlays.on
            button(g, f"overlay {overlay}", box, label, toggle, icon=icon, tip=tip, chosen=on, size=17)
