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
from game.ui.menus.rulebook import Rulebook
from game.ui.modes.dive import pieces
from game.ui.modes.dive.looks import BOOK
from game.ui.modes.dive.runs import begin, run_words
from game.ui.render.gui import Gui
from game.ui.render.theme import CYAN, GOLD, MUTED, TEXT
from game.ui.scene import Scene

WIDTH = 1400


class DiveMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._continue = ContinueButton(app, "dive")
        self._records = DiveRecords()
        self._hardened = True

    def shown(self) -> None:
        self._continue.refresh()
        self._records = self.app.files.load(dive_records_file(), DiveRecords())

    def _start(self, run: Run) -> None:
        self.app.open(begin(self.app, run))

    def _choose_rules(self, hardened: bool) -> None:
        self._hardened = hardened

    def draw(self, g: Gui) -> None:
        room, hardened = page(g, tr("DEEP DIVE"), self.back), self._hardened
        self._continue.draw(g)
        with g.clipped((0, 85, *g.rect.size)):
            pieces.void(g)
        box = FRect(room.centerx - WIDTH / 2, room.centery - 384, WIDTH, 410)
        g.panel(box, stroke=CYAN, cut=16, width=2)
        g.text(tr("THE RUN"), (box.x + 40, box.y + 58), 44, TEXT, "head", fit=420)
        labels = {True: tr("HARDENED"), False: tr("CLASSIC")}
        segments(g, "rules of", (box.x + 480, box.y + 32, 400, 52), labels, hardened, self._choose_rules, 20)
        y = g.paragraph(summary("How to dive"), (box.x + 40, box.y + 104), 840, 23)
        g.paragraph(
            summary("The hardened run" if hardened else "The classic run"), (box.x + 40, y + 18), 840, 23, MUTED
        )
        self._draw_starts(g, FRect(box.right - 440, box.y + 36, 400, 64))
        cycles = single(0, hardened).cycles
        y = heading(
            g, tr("PRACTICE: ONE DIVE WITH {cycles} CYCLES, FOR NO RECORD", cycles=cycles), box.x, box.bottom + 30
        )
        for security in SECURITIES:
            self._practice(g, FRect(box.x + security * (WIDTH + 16) / 4, y, (WIDTH + 16) / 4 - 16, 300), security)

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
