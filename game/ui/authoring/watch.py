"""`play --watch`: lays the table again whenever its file is saved, and shows what is wrong with it."""

import re
from functools import partial

from pygame import FRect
from pygame import Vector2 as V

from game.content.file_watcher import Watcher
from game.content.library import Findings, Listing
from game.tiled.model import MapError, TiledMap
from game.translation import tr, tr_plural
from game.ui.app import App
from game.ui.authoring.map_tester import PANEL_WIDTH, MapTester, overlay_row
from game.ui.kit.buttons import plate
from game.ui.kit.scroll import Scroll
from game.ui.mode_entry import mode_entry
from game.ui.render.gui import Gui
from game.ui.render.theme import AMBER, GOOD, INK, MUTED, RED, TEXT, fade
from game.ui.scene import Scene
from game.ui.screen import Screen

EVERY = 0.1
FRESH = 2.5
"""Seconds for which a reload is announced."""
TALLEST = 560
CONTROLS = 160
"""The room that the findings leave at the bottom of the screen."""
MOST_SHOWN = 60


def place_of(finding: str) -> V | None:
    """Where on the table a finding is. A finding begins with what it is about, and where that is."""
    found = re.search(r' at (-?\d+\.\d)", (-?\d+\.\d)":', finding)
    return V(float(found[1]), float(found[2])) if found else None


def watched(app: App, listing: Listing, seed: int | None) -> Scene:
    """The first table, for the caller to open. Raises MapError if there can be none."""
    watch = Watch(app, listing, seed)
    tiled, watch.findings = watch.watcher.look()
    if watch.findings.errors:
        raise MapError(watch.watcher.path, *watch.findings.errors)
    table, app.companion = watch.lay(tiled, None), watch
    return table


class Watch(Scene):
    def __init__(self, app: App, listing: Listing, seed: int | None) -> None:
        super().__init__(app)
        self.listing, self.seed, self.watcher = listing, seed, Watcher(listing)
        self.findings = Findings()
        self._depth = len(app.scenes)
        self._looked, self._reloaded = 0.0, -FRESH
        self._folded, self._scroll = False, Scroll("findings")

    def lay(self, tiled: TiledMap | None, before: Screen | None) -> Scene:
        if tiled is None:
            return mode_entry(self.listing.mode).play(self.app, self.listing, self.seed)
        last = before if isinstance(before, MapTester) else None
        return MapTester.of(self.app, tiled, self.seed, last, self.listing.challenge)

    def update(self, seconds: float) -> None:
        app = self.app
        if len(app.scenes) <= self._depth:
            app.companion = None
        elif app.gui.now >= self._looked + EVERY:
            self._looked = app.gui.now
            if self.watcher.has_changed:
                self._reload(app.scenes[self._depth])

    def _reload(self, before: Screen) -> None:
        tiled, self.findings = self.watcher.look()
        self._scroll.offset = 0
        try:
            table = None if self.findings.errors else self.lay(tiled, before)
        except MapError as error:
            table, self.findings = None, Findings(error.findings)
        if table:
            self.app.close(before)
            self.app.open(table)
            self._reloaded = self.app.gui.now
        else:
            self._folded = False
            self.app.audio.play("refuse")

    def _heading(self, now: float) -> tuple[str, str, str]:
        errors, warnings = len(self.findings.errors), len(self.findings.warnings)
        if errors:
            return (
                tr_plural("{count} error", "{count} errors", errors).upper(),
                tr("This is the last good table"),
                RED,
            )
        words = tr("Reloaded") if now < self._reloaded + FRESH else tr("Save it to reload")
        return (
            (tr_plural("{count} warning", "{count} warnings", warnings).upper(), words, AMBER)
            if warnings
            else (tr("READY"), words, GOOD)
        )

    def draw(self, g: Gui) -> None:
        if len(self.app.scenes) <= self._depth or any(
            not each.overlay for each in self.app.scenes[self._depth + 1 :]
        ):
            return
        g.rest = min(g.rest, EVERY)
        rows = [
            *((text, RED) for text in self.findings.errors),
            *((text, AMBER) for text in self.findings.warnings),
        ]
        title, words, colour = self._heading(g.now)
        head = FRect(overlay_row(g).move(0, 8).bottomleft, (PANEL_WIDTH, 62))
        shown = [] if self._folded else rows[:MOST_SHOWN]
        heights = [g.height(text, PANEL_WIDTH - 90, 17) + 22 for text, _ in shown]
        whole = FRect(
            head.topleft,
            (head.w, head.h + min(sum(heights), TALLEST, g.rect.h - CONTROLS - head.bottom) + 6 * bool(shown)),
        )
        self._pin(g, shown)
        g.panel(whole, fade(INK, 0.95), colour, width=2)
        g.control("watch", whole)
        tip = tr("Hide or show the findings") if rows else ""
        g.control("fold findings", head, partial(setattr, self, "_folded", not self._folded), tip=tip)
        left = g.text(title, (head.x + 16, head.y + 20), 20, colour, "head").right
        g.text(words, (left + 14, head.y + 21), 18, TEXT, fit=head.right - left - 60)
        g.text(
            tr("Watching {name}", name=self.watcher.path.name),
            (head.x + 16, head.y + 45),
            17,
            MUTED,
            fit=head.w - 32,
        )
        if rows:
            g.icon("left" if self._folded else "down", (head.right - 24, head.y + 22), 18, MUTED)
        if shown:
            room = FRect(head.x + 10, head.bottom, head.w - 12, whole.h - head.h - 6)
            self._scroll.draw(g, room, partial(self._draw_rows, g, shown, heights, len(rows) - len(shown)))

    def _pin(self, g: Gui, rows: list[tuple[str, str]]) -> None:
        if isinstance(table := self.app.scenes[self._depth], MapTester):
            with g.clipped(table.stage.camera.view):
                for number, (text, colour) in enumerate(rows, 1):
                    if (at := place_of(text)) is not None:
                        g.disc(spot := table.stage.camera.to_screen(at), 34, None, colour, 3)
                        _number(g, spot + (24, -24), number, colour)

    def _draw_rows(
        self, g: Gui, rows: list[tuple[str, str]], heights: list[float], more: int, area: FRect
    ) -> float:
        y, table = area.y, self.app.scenes[self._depth]
        for number, ((text, colour), height) in enumerate(zip(rows, heights, strict=True), 1):
            box, at = FRect(area.x, y, area.w, height - 6), place_of(text)
            show = (
                partial(table.stage.camera.show, [at], 99)
                if at is not None and isinstance(table, MapTester)
                else None
            )
            plate(g, box, bool(show) and g.control(f"finding {number}", box, show))
            _number(g, V(box.x + 24, box.y + 20), number, colour)
            g.paragraph(text, (box.x + 50, box.y + 8), PANEL_WIDTH - 90, 17)
            y += height
        return (
            g.paragraph(tr("`hardwired check` lists {more} more.", more=more), (area.x, y), area.w, 17, MUTED)
            if more
            else y
        )


def _number(g: Gui, at: V, number: int, colour: str) -> None:
    g.disc(at, 14, colour, INK)
    g.text(str(number), at, 16, INK, "head", "center")
