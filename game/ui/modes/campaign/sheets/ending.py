"""The last page: how it ended, what came of the crew's choices, and who did not see it."""

from functools import partial

from pygame import FRect

from game.rules.campaign import endings
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.state import Agent, Dead, Service, progress
from game.translation import tr
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.sheets.crew_tiles import crew_tiles
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import service_in_words
from game.ui.render.gui import Gui
from game.ui.render.theme import AMBER, GOOD, MUTED, RED


class LastPage(Sheet):
    width = 1400

    def __init__(self, house: SheetHost) -> None:
        super().__init__(house)
        self.ending, so_far = endings.ending(house.world), progress(house.world)
        self.tint, wins, jobs = GOOD if self.ending.won else RED, so_far.wins, len(so_far.played)
        self.title = (
            tr("The campaign is won: {wins} of {jobs} jobs", wins=wins, jobs=jobs)
            if self.ending.won
            else tr("The campaign is lost: {wins} of {jobs} jobs", wins=wins, jobs=jobs)
        )

    def body(self, g: Gui, area: FRect) -> float:
        world = self.house.world
        y = widgets.label(g, area, tr(self.ending.title).upper(), self.tint, 56)
        y = widgets.text(g, below(area, y), tr(self.ending.text), 24)
        if self.ending.won and (patron := endings.favourite(world)).farewell:
            looks.patron_portrait(g, patron, (area.x, y, 68, 80))
            end = widgets.text(g, below(area, y + 6, 84), tr(patron.farewell), 22, looks.patron_colour(patron))
            y = max(end, y + 92)
        y = widgets.lines(
            g, below(area, y), (Line(tr(each), AMBER, "page") for each in endings.afterwords(world)), 21
        )
        agents = sorted((entity for entity, _ in world.all(Agent)), key=lambda entity: world.has(entity, Dead))
        return crew_tiles(g, self.house, below(area, y + 12), agents, partial(self._draw_record, g))

    def _draw_record(self, g: Gui, entity: int, area: FRect) -> float:
        dead, service = self.house.world.find(entity, Dead), self.house.world.get(entity, Service)
        fate = (
            Line(tr("Lost on {job}", job=dead.job), RED, "cross") if dead else Line(tr("Came home"), GOOD, "tick")
        )
        return widgets.lines(g, area, [Line(service_in_words(service.jobs, service.takedowns), MUTED), fate], 18)

    def footer(self, g: Gui, row: FRect) -> None:
        self.onward(g, row, tr("THE END"), partial(self.house.submit, MoveOn()), key="")
