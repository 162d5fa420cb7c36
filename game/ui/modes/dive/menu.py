"""What the title's button opens: the run, its best score, and a single dive for practice."""

from functools import partial

from pygame import FRect

from game.content.dive import DiveRecords, dive_records_file
from game.content.rulebook import summary
from game.rules.dive.constants import DECKS, SECURITIES
from game.rules.dive.run import FULL_RUN, SPLICER_CYCLES, SYSTEMS, Run, single
from game.rules.dive.terms import Kind
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit.buttons import button, plate
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.page import heading, page
from game.ui.menus.rulebook import Rulebook
from game.ui.modes.dive import pieces
from game.ui.modes.dive.looks import BOOK
from game.ui.modes.dive.runs import begin, score_words
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, MUTED, TEXT
from game.ui.scene import Scene

WIDTH = 1400


class DiveMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._continue = ContinueButton(app, "dive")
        self._records = DiveRecords()

    def shown(self) -> None:
        self._continue.refresh()
        self._records = self.app.files.load(dive_records_file(), DiveRecords())

    def _start(self, run: Run) -> None:
        self.app.open(begin(self.app, run))

    def draw(self, g: Gui) -> None:
        app, room = self.app, page(g, tr("DEEP DIVE"), self.back)
        self._continue.draw(g)
        with g.clipped((0, 85, *g.rect.size)):
            pieces.void(g)
        box = FRect(room.centerx - WIDTH / 2, room.centery - 384, WIDTH, 400)
        g.panel(box, stroke=CYAN, cut=16, width=2)
        g.text(tr("THE RUN"), (box.x + 40, box.y + 58), 44, TEXT, "head")
        y = g.paragraph(summary("How to dive"), (box.x + 40, box.y + 100), 840, 23)
        g.paragraph(summary("The run"), (box.x + 40, y + 18), 840, 23, MUTED)
        side, best = FRect(box.right - 440, box.y + 40, 400, 72), self._records.best
        heading(g, tr("YOUR BEST"), side.x, side.y + 6)
        g.text(
            score_words(best) if best else tr("No score yet"), (side.x, side.y + 58), 26, GOLD, "head", fit=side.w
        )
        start = partial(self._start, FULL_RUN)
        button(g, "start", side.move(0, 176), tr("START A RUN"), start, key="confirm", primary=True, size=28)
        rules = (side.x, side.y + 262, side.w, 58)
        button(g, "rules", rules, tr("RULES"), lambda: app.open(Rulebook(app, BOOK)), key="rules")
        y = heading(
            g,
            tr("PRACTICE: ONE DIVE WITH {splicer_cycles} CYCLES, NOT SCORED", splicer_cycles=SPLICER_CYCLES),
            box.x,
            box.bottom + 36,
        )
        for security in SECURITIES:
            self._practice(g, FRect(box.x + security * (WIDTH + 16) / 4, y, (WIDTH + 16) / 4 - 16, 300), security)

    def _practice(self, g: Gui, box: FRect, security: int) -> None:
        tiles = [tile for pile in DECKS[security] for tile in pile]
        plate(g, box, g.control(f"practice {security}", box, partial(self._start, single(security))), cut=14)
        pieces.tile(g, next(tile for tile in tiles if tile.kind is Kind.CORE), (box.centerx, box.y + 100), 160)
        g.text(SYSTEMS[security].upper(), (box.centerx, box.y + 214), 24, TEXT, "head", "center")
        ice, walls = (sum(tile.kind is kind for tile in tiles) for kind in (Kind.ICE, Kind.FIREWALL))
        g.text(tr("Security {security}", security=security), (box.centerx, box.y + 246), 20, CYAN, "bold", "center")
        ice_words = tr("{ice} ICE", ice=ice) if ice else tr("no ICE")
        words = ", ".join(
            (
                tr_plural("{count} tile", "{count} tiles", len(tiles)),
                tr_plural("{count} firewall", "{count} firewalls", walls),
                ice_words,
            )
        )
        g.text(words, (box.centerx, box.y + 272), 19, MUTED, anchor="center")
