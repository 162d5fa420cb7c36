"""The dialog that makes a mission's PDF, or its image for a virtual tabletop."""

from functools import partial

from pygame import FRect

from game.engine.world import World
from game.rules.skirmish.components import MISSION, Mission
from game.tiled.model import MapError, TiledMap
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.authoring.exports import announce, new_export
from game.ui.kit.buttons import button, segments, switch
from game.ui.kit.dialog import modal
from game.ui.kit.page import heading
from game.ui.menus.progress import ProgressDialog
from game.ui.printing.document import USUAL_PPI, finest_ppi, write_image, write_pdf
from game.ui.printing.paper import Paper
from game.ui.render.gui import Gui
from game.ui.render.layout import is_low
from game.ui.render.theme import MUTED
from game.ui.scene import Scene

SCALES = (50, 70, 100, 140)
"""The pixels to a grid square that virtual tabletops commonly use."""


class PrintDialog(Scene):
    overlay = True

    def __init__(self, app: App, tiled: TiledMap, world: World) -> None:
        super().__init__(app)
        self._tiled, self._world, self._title = tiled, world, world.get(MISSION, Mission).title
        self._scales = [ppi for ppi in SCALES if ppi <= finest_ppi(tiled)]
        self.paper, self.save_ink, self.ppi = Paper.A4, False, min(USUAL_PPI, self._scales[-1])

    def _make_pdf(self) -> None:
        out = new_export(f"{self._title[:40]} {self.paper.name}", ".pdf")

        def done(pages: int) -> None:
            words = tr_plural(
                "It has {count} page. Print it at 100%, or actual size.",
                "It has {count} pages. Print it at 100%, or actual size.",
                pages,
            )
            announce(self.app, tr("Your printout is ready"), words, out)

        work = write_pdf(self._tiled, self._world, out, self.paper, save_ink=self.save_ink)
        self.back()
        self.app.open(ProgressDialog(self.app, tr("Making the PDF"), work, done, MapError))

    def _make_image(self) -> None:
        out = new_export(f"{self._title[:40]} {self.ppi}ppi", ".jpg")

        def done(size: tuple[int, int]) -> None:
            words = tr(
                "It is {width} × {height} pixels. Set your tabletop's grid to {ppi} pixels, which is one inch.",
                width=size[0],
                height=size[1],
                ppi=self.ppi,
            )
            announce(self.app, tr("Your image is ready"), words, out)

        work = write_image(self._tiled, self._world, out, self.ppi)
        self.back()
        self.app.open(ProgressDialog(self.app, tr("Making the image"), work, done, MapError))

    def draw(self, g: Gui) -> None:
        room = modal(g, (900, 590), tr("Take it to the table"))
        tight = 12 * is_low(g)
        y = heading(g, tr("FOR A REAL TABLE"), room.x, room.y)
        words = tr(
            "A briefing sheet, the table at true scale, stat cards, folding miniatures, tokens, a blast "
            "template and a ruler, for the squad and the house rules that you have chosen."
        )
        g.paragraph(words, (room.x, y), room.w, 20, MUTED)
        row, papers = FRect(room.x, y + 86 - tight, 280, 56), {Paper.A4: tr("A4"), Paper.LETTER: tr("Letter")}
        segments(g, "paper", row, papers, self.paper, partial(setattr, self, "paper"), 20)
        tip, change = tr("The table as a line drawing, without its art"), partial(setattr, self, "save_ink")
        switch(g, "save ink", (row.right + 16, row.y, 240, 56), tr("Save ink"), self.save_ink, change, tip)
        make = FRect(room.right - 284, row.y, 284, 56)
        button(g, "make pdf", make, tr("MAKE THE PDF"), self._make_pdf, key="confirm", primary=True)
        y = heading(g, tr("FOR A VIRTUAL TABLETOP"), room.x, row.bottom + 36 - tight)
        g.paragraph(
            tr("One image of the table, with no models. Choose its pixels to the inch."),
            (room.x, y),
            room.w,
            20,
            MUTED,
        )
        scales = {ppi: str(ppi) for ppi in self._scales}
        segments(g, "ppi", (room.x, y + 60 - tight, 536, 56), scales, self.ppi, partial(setattr, self, "ppi"), 20)
        button(
            g, "make image", (make.x, y + 60 - tight, *make.size), tr("MAKE THE IMAGE"), self._make_image, once=True
        )
        button(g, "no", (room.x, room.bottom - 56, 280, 56), tr("GO BACK"), self.back, key="menu")
