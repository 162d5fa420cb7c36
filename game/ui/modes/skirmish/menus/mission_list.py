"""The list of missions to choose from, with what the player has won and a heading over each project's."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from game.content.library import Listing
from game.content.packs.details import details_or_name
from game.content.packs.installed import pack_in
from game.content.projects import project_of
from game.rules.skirmish.medals.records import MEDALS_A_MISSION
from game.rules.skirmish.terms import Status
from game.session.mission_records import MissionRecords
from game.translation import tr
from game.ui.authoring.own_missions import is_own
from game.ui.kit.buttons import plate
from game.ui.kit.scroll import Scroll
from game.ui.modes.skirmish.medals import badge, win_in_words
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD, GOOD, MUTED, TEXT

ROW = 76
RESULT = 24
"""What a row gains for its best result."""
HEADING = 40
MEDAL_STEP = 22


class MissionList:
    def __init__(self) -> None:
        self._scroll, self._listings, self._records = Scroll("missions"), list[Listing](), MissionRecords()
        self._rows, self._sources, self._headings = list[FRect](), list[str](), dict[float, str]()

    def set(self, listings: Sequence[Listing], records: MissionRecords) -> None:
        self._listings, self._records = list(listings), records
        self._rows, self._sources, self._headings, y = [], [], {}, 0.0
        for project, group in itertools.groupby(listings, lambda each: each.path and project_of(each.path)):
            if project:
                self._headings[y] = details_or_name(project).title.upper()
                y += HEADING
            pack = pack_in(project) if project else None
            for listing in group:
                self._rows.append(FRect(0, y, 0, ROW + RESULT * bool(records.of(listing.name))))
                self._sources.append(
                    pack.details.author or tr("A pack") if pack else tr("Your own") * is_own(listing)
                )
                y = self._rows[-1].bottom

    def show(self, index: int) -> None:
        self._scroll.show(max(self._rows[index].top - HEADING, 0), self._rows[index].bottom)

    def draw(self, g: Gui, box: RectLike, chosen: int, choose: Callable[[int], object]) -> None:
        self._scroll.draw(g, box, partial(self._draw_rows, g, chosen, choose))

    def _draw_rows(self, g: Gui, chosen: int, choose: Callable[[int], object], area: FRect) -> float:
        for top, title in self._headings.items():
            g.text(title, (area.x + 2, area.y + top + 20), 16, GOLD, "head", fit=area.w)
        for k, listing in enumerate(self._listings):
            row = FRect(area.x, area.y + self._rows[k].y, area.w, self._rows[k].h - 6)
            plate(g, row, g.control(f"mission {listing.name}", row, partial(choose, k)), chosen=k == chosen)
            self._draw_row(g, row, listing, self._sources[k])
        return area.y + self._rows[-1].bottom

    def _draw_row(self, g: Gui, row: FRect, listing: Listing, source: str) -> None:
        left, medals = row.x + 14, len(self._records.medals_in(listing.name))
        g.text(listing.title, (left, row.y + 24), 21, TEXT, "head", fit=row.w - 28)
        end = g.text(str(listing.difficulty or tr("Not rated")), (left, row.y + 50), 17, MUTED).right + 10
        first = row.right - MEDALS_A_MISSION * MEDAL_STEP
        g.text(source, (end, row.y + 50), 17, GOLD, fit=first - end - 14)
        for k in range(MEDALS_A_MISSION):
            badge(g, (first + k * MEDAL_STEP, row.y + 50), Status.MET if k < medals else Status.OPEN, 20)
        if record := self._records.of(listing.name):
            g.icon("tick", (left + 8, row.y + 75), 16, GOOD, 2.6)
            g.text(win_in_words(record.best), (left + 24, row.y + 75), 17, GOOD, fit=row.w - 46)
