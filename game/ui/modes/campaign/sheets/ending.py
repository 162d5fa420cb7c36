"""The last page: how it ended, what each job came to, and who did not see it."""

from functools import partial

from pygame import FRect

from game.rules.campaign import story
from game.rules.campaign.downtime.prompt import MoveOn
from game.rules.campaign.state import CAMPAIGN, Agent, Dead, Result, Service, progress
from game.translation import tr, tr_plural
from game.ui.kit.page import heading
from game.ui.kit.scroll import Scroll
from game.ui.modes.campaign import looks
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost, onward
from game.ui.render.gui import Gui
from game.ui.render.theme import GOOD, MUTED, RED, TEXT


class LastPage(Sheet):
    def __init__(self, house: SheetHost) -> None:
        super().__init__(house)
        self._scroll = Scroll("roll of honour")

    def draw(self, g: Gui, room: FRect) -> None:
        world = self.house.world
        result, so_far = world.get(CAMPAIGN, Result), progress(world)
        tint = GOOD if result.won else RED
        wins, jobs = so_far.wins, len(so_far.played)
        title = (
            tr("The campaign is won: {wins} of {jobs} jobs", wins=wins, jobs=jobs)
            if result.won
            else tr("The campaign is lost: {wins} of {jobs} jobs", wins=wins, jobs=jobs)
        )
        inside = self.frame(g, room, (1340, 664), title, tint)
        g.text(str(result.ending).upper(), (inside.x, inside.y + 36), 64, tint, "head")
        y = g.paragraph(story.ENDINGS[result.ending], (inside.x, inside.y + 92), 760, 24) + 26
        if result.won:
            patron = story.favourite(so_far)
            looks.patron_portrait(g, patron, (inside.x, y, 102, 120))
            g.paragraph(story.CAST[patron].farewell, (inside.x + 122, y + 6), 638, 22, looks.PATRON_COLOURS[patron])
        side = FRect(inside.x + 810, heading(g, tr("WHO WAS THERE"), inside.x + 810, inside.y), inside.w - 810, 470)
        self._scroll.draw(g, side, partial(self._draw_agents, g))
        onward(g, inside, tr("THE END"), partial(self.house.submit, MoveOn()), key="")

    def _draw_agents(self, g: Gui, area: FRect) -> float:
        world, y = self.house.world, area.y
        for entity, agent in sorted(world.all(Agent), key=lambda row: world.has(row[0], Dead)):
            dead, service = world.find(entity, Dead), world.get(entity, Service)
            with g.faded(0.45 if dead else 1):
                looks.face(g, agent, (area.x, y, 56, 62))
            g.text(agent.name.upper(), (area.x + 70, y + 12), 20, MUTED if dead else TEXT, "head", fit=area.w - 70)
            record = ", ".join(
                (
                    tr_plural("{count} job", "{count} jobs", service.jobs),
                    tr_plural("{count} takedown", "{count} takedowns", service.takedowns),
                )
            )
            g.text(record, (area.x + 70, y + 34), 17, MUTED)
            g.text(
                tr("Lost on {job}", job=dead.job) if dead else tr("Came home"),
                (area.x + 70, y + 54),
                17,
                RED if dead else GOOD,
                fit=area.w - 70,
            )
            y += 76
        return y
