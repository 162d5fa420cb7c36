"""What the title's button opens: the run, the daily run, their scores, and a single dive for practice."""

from datetime import date
from functools import partial

from pygame import FRect

from game.content.dive import DiveRecords, daily_run, dive_records_file
from game.content.rulebook import summary, tooltip
from game.rules.dive.constants import SECURITIES, deck
from game.rules.dive.run import CLASSIC_RUN, HARDENED_RUN, SYSTEMS, Run, single
from game.rules.dive.terms import Kind
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.kit.buttons import button, plate, segments
from game.ui.kit.continue_button import ContinueButton
from game.ui.kit.page import heading, page
from game.ui.kit.scroll import Scroll
from game.ui.menus.rulebook import Rulebook
from game.ui.modes.dive import pieces
from game.ui.modes.dive.looks import BOOK
from game.ui.modes.dive.runs import begin, run_words
from game.ui.render.gui import Gui
from game.ui.render.layout import centred, grid, is_compact
from game.ui.render.theme import CYAN, GOLD, MUTED, TEXT
from game.ui.scene import Scene

WIDTH = 1400


class DiveMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._continue = ContinueButton(app, "dive")
        self._records = DiveRecords()
        self._hardened, self._scroll = True, Scroll("dives")

    def shown(self) -> None:
        self._continue.refresh()
        self._records = self.app.files.load(dive_records_file(), DiveRecords())

    def _start(self, run: Run) -> None:
        self.app.open(begin(self.app, run))

    def _choose_rules(self, hardened: bool) -> None:
        self._hardened = hardened

    def draw(self, g: Gui) -> None:
        room = page(g, tr("DEEP DIVE"), self.back)
        self._continue.draw(g)
        with g.clipped((0, room.y - (7 if is_compact(g) else 23), *g.rect.size)):
            pieces.void(g)
        room = centred(room, WIDTH + 16).move(8 * (room.w > WIDTH), 0)
        self._scroll.draw(g, room, partial(self._draw_page, g, max(room.h / 2 - 384, 1)))

    def _draw_page(self, g: Gui, margin: float, area: FRect) -> float:
        hardened, pad = self._hardened, 20 if is_compact(g) else 40
        texts = summary("How to dive"), summary("The hardened run" if hardened else "The classic run")
        # In a narrow panel, the choice of rules goes under the title.
        width = area.w - 400 - 4 * pad
        top = 104 if width >= 840 else 150
        height = max(top + sum(g.height(words, width, 23) + 18 for words in texts), 410)
        box = FRect(area.x, area.y + margin, area.w, height)
        g.panel(box, stroke=CYAN, cut=16, width=2)
        g.text(tr("THE RUN"), (box.x + pad, box.y + 58 - 14 * (top > 104)), 44, TEXT, "head", fit=420)
        labels = {True: tr("HARDENED"), False: tr("CLASSIC")}
        place = (box.x + pad, box.y + 84, 400, 52) if top > 104 else (box.x + 480, box.y + 32, 400, 52)
        segments(g, "rules of", place, labels, hardened, self._choose_rules, 20)
        y = g.paragraph(texts[0], (box.x + pad, box.y + top), width, 23)
        g.paragraph(texts[1], (box.x + pad, y + 18), width, 23, MUTED)
        self._draw_starts(g, FRect(box.right - 400 - pad, box.y + 36, 400, 64))
        words = tr("PRACTICE: ONE DIVE WITH {cycles} CYCLES, FOR NO RECORD", cycles=single(0, hardened).cycles)
        cards = grid(
            FRect(box.x, heading(g, words, box.x, box.bottom + 30), box.w, 0), len(SECURITIES), 270, 300, 16
        )
        for security, card in zip(SECURITIES, cards, strict=True):
            self._practice(g, card, security)
        return cards[-1].bottom

    def _draw_starts(self, g: Gui, place: FRect) -> None:
        """Draw the buttons for a run and the daily run, each over the score that stands for it."""
        app, run = self.app, HARDENED_RUN if self._hardened else CLASSIC_RUN
        button(
            g, "start", place, tr("START A RUN"), partial(self._start, run), key="confirm", primary=True, size=28
        )
        best = self._records.kept_for(run)
        words = tr("Your best: {score}", score=run_words(run, best)) if best else tr("No score yet")
        g.text(words, (place.x, place.bottom + 24), 20, GOLD, "bold", fit=place.w)
        if self._hardened:
            self._draw_daily(g, place.move(0, 124))
        rules = (place.x, place.y + 286, place.w, 52)
        button(g, "rules", rules, tr("RULES"), lambda: app.open(Rulebook(app, BOOK)), key="rules")

    def _draw_daily(self, g: Gui, place: FRect) -> None:
        run, days = daily_run(date.today()), self._records.days
        label, start = tr("DAILY RUN: {day}", day=run.day), partial(self._start, run)
        button(g, "daily", place, label, start, tip=tooltip("The daily run", BOOK), once=True, size=24)
        score = self._records.kept_for(run)
        words = (
            tr("Today: {score}", score=run_words(run, score))
            if score
            else tr("Not played today. Par is {par}.", par=run.par)
        )
        g.text(words, (place.x, place.bottom + 24), 20, GOLD, "bold", fit=place.w)
        if days:
            made = sum(each.score.points >= run.par for each in days)
            words = tr_plural(
                "Par made on {made} of {count} day", "Par made on {made} of {count} days", len(days), made=made
            )
            g.text(words, (place.x, place.bottom + 52), 19, MUTED, fit=place.w)

    def _practice(self, g: Gui, box: FRect, security: int) -> None:
        tiles = [tile for pile in deck(security, self._hardened) for tile in pile]
        start = partial(self._start, single(security, self._hardened))
        plate(g, box, g.control(f"practice {security}", box, start), cut=14)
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
