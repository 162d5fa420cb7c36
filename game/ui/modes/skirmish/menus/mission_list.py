"""The list of missions to choose from, with a heading over each project's."""

import itertools
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from game.content.library import Listing
from game.content.packs.details import details_or_name
from game.content.packs.installed import pack_in
from game.content.projects import project_of
from game.translation import tr
from game.ui.authoring.own_missions import is_own
from game.ui.kit.buttons import plate
from game.ui.kit.scroll import Scroll
from game.ui.render.gui import Gui
from game.ui.render.theme import GOLD, MUTED, TEXT

ROW = 76
HEADING = 40


class MissionList:
    def __init__(self) -> None:
        self._scroll, self._listings = Scroll("missions"), list[Listing]()
        self._tops, self._sources, self._headings = list[float](), list[str](), dict[float, str]()

    def set(self, listings: Sequence[Listing]) -> None:
        self._listings, self._tops, self._sources, self._headings = list(listings), [], [], {}
        y = 0
        for project, group in itertools.groupby(listings, lambda each: each.path and project_of(each.path)):
            if project:
                self._headings[y] = details_or_name(project).title.upper()
                y += HEADING
            pack = pack_in(project) if project else None
            for listing in group:
                self._tops.append(y)
                self._sources.append(
                    pack.details.author or tr("A pack") if pack else tr("Your own") * is_own(listing)
                )
                y += ROW

    def show(self, index: int) -> None:
        self._scroll.show(max(self._tops[index] - HEADING, 0), self._tops[index] + ROW)

    def draw(self, g: Gui, box: RectLike, chosen: int, choose: Callable[[int], object]) -> None:
        self._scroll.draw(g, box, partial(self._draw_rows, g, chosen, choose))

    def _draw_rows(self, g: Gui, chosen: int, choose: Callable[[int], object], area: FRect) -> float:
        for top, title in self._headings.items():
            g.text(title, (area.x + 2, area.y + top + 20), 16, GOLD, "head", fit=area.w)
        for k, listing in enumerate(self._listings):
            row = FRect(area.x, area.y + self._tops[k], area.w, ROW - 6)
            plate(g, row, g.control(f"mission {listing.name}", row, partial(choose, k)), chosen=k == chosen)
            g.text(listing.title, (row.x + 18, row.y + 24), 21, TEXT, "head", fit=row.w - 36)
            g.text(str(listing.difficulty or tr("Not rated")), (row.x + 18, row.y + 50), 17, MUTED)
            g.text(self._sources[k], (row.right - 18, row.y + 50), 17, GOLD, anchor="midright", fit=row.w - 130)
        return area.y + self._tops[-1] + ROW
