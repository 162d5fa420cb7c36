"""The sheet on which each agent who has earned a rank chooses its perk."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.state import Agent, crew
from game.rules.growth import PROMOTIONS, Perk
from game.translation import tr
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.sheets.crew_tiles import crew_tiles
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.render.gui import Gui
from game.ui.render.layout import is_compact
from game.ui.render.theme import GOLD, GOOD, fade


class Promotions(Sheet):
    title, tint = tr("Promotion"), GOLD

    def __init__(self, house: SheetHost) -> None:
        super().__init__(house)
        self.agents = [each for each in crew(house.world) if perks_on_offer(house.world, each)]
        self.width = min(360 * len(self.agents) + 360, 1500)
        self.chosen: dict[int, Perk] = {}

    def terms(self) -> Iterable[str]:
        return ("Experience",)

    def _due(self) -> list[int]:
        return [each for each in self.agents if perks_on_offer(self.house.world, each)]

    def choice(self, entity: int) -> Perk:
        offered = perks_on_offer(self.house.world, entity)
        return self.chosen[entity] if self.chosen.get(entity) in offered else offered[0]

    def body(self, g: Gui, area: FRect) -> float:
        y = widgets.aside(g, area, *self.house.aftermath)
        return crew_tiles(g, self.house, below(area, y), self.agents, partial(self._draw_offer, g))

    def _draw_offer(self, g: Gui, entity: int, area: FRect) -> float:
        agent, offered, y = self.house.world.get(entity, Agent), perks_on_offer(self.house.world, entity), area.y
        if not is_compact(g):
            g.glow((area.centerx, y + 126), 100, fade(GOLD, 0.3))
            looks.miniature(g, agent, (area.centerx, y + 156), 84)
            y += 210
        if not offered:
            perk = agent.perks[-1]
            return widgets.lines(g, below(area, y), [Line(f"{perk}: {summary(perk.value)}", GOOD, perk.slug)])
        words = tr("NOW {rank}: CHOOSE A PERK", rank=str(PROMOTIONS[len(agent.perks)]).upper())
        y = widgets.label(g, below(area, y), words)
        for k, perk in enumerate(offered, 1):
            id, pick, on = (
                f"perk {agent.place + 1} {k}",
                partial(self.chosen.__setitem__, entity, perk),
                perk is self.choice(entity),
            )
            y = widgets.option(g, id, below(area, y), str(perk), summary(perk.value), on, pick, icon=perk.slug)
        return y - 6

    def _confirm(self) -> None:
        house = self.house
        for entity in filter(house.is_mine, self._due()):
            house.amend(Promote(entity, self.choice(entity)))
        # An agent who has earned two ranks at once has a second choice to see.
        if not any(map(house.is_mine, self._due())):
            house.agree("promotions", self._due, partial(house.close, self))

    def footer(self, g: Gui, row: FRect) -> None:
        self.onward(g, row, tr("CONFIRM"), self._confirm)
