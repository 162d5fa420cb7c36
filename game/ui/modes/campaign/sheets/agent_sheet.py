"""One agent's own sheet: its rank and perks, the loot that it carries, its name, and before a job its gear."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from game.content.rulebook import summary
from game.rules.campaign.loot import Carry, Stow, stashed
from game.rules.campaign.missions import Briefing
from game.rules.campaign.ranks import Promote, perks_on_offer
from game.rules.campaign.roster import Equip, extra_slots
from game.rules.campaign.state import Agent
from game.rules.growth import LOOT_LIMIT, SIGNATURES
from game.rules.skirmish.units.squads import Recruit
from game.translation import tr
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import rank_in_words
from game.ui.modes.skirmish.menus.gear import GearEditor
from game.ui.render.gui import Gui
from game.ui.render.theme import MUTED, TEXT


class AgentSheet(Sheet):
    agent: int
    closes, width = True, 1000

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house)
        self.agent, self.tint = agent, looks.colour(house.world.get(agent, Agent))
        self._is_at_briefing = isinstance(house.session.match.prompt, Briefing)
        self.title = tr("Gear and loot") if self._is_at_briefing else tr("Perks and loot")

    def terms(self) -> Iterable[str]:
        world = self.house.world
        return ["Loot"] * bool(stashed(world) or world.get(self.agent, Agent).loot)

    def _equip(self, loadout: Recruit) -> None:
        self.house.amend(Equip(self.agent, loadout))

    def body(self, g: Gui, area: FRect) -> float:
        agent, y = self.house.world.get(self.agent, Agent), area.y
        if self._is_at_briefing:
            y = GearEditor(self.house.app, looks.recruit(agent), self._equip, extra_slots(agent)).draw(g, area) + 8
        return self._draw_perks(g, agent, below(area, self._draw_loot(g, agent, below(area, y)) + 8))

    def _draw_loot(self, g: Gui, agent: Agent, area: FRect) -> float:
        house, spare = self.house, dict.fromkeys(stashed(self.house.world))
        y = widgets.label(g, area, tr("LOOT: {held} OF {limit} CARRIED", held=len(agent.loot), limit=LOOT_LIMIT))
        for on, loot in (*((True, each) for each in agent.loot), *((False, each) for each in spare)):
            order = (Stow if on else Carry)(self.agent, loot)
            title = tr("{loot}: carried", loot=loot) if on else tr("{loot}: in the stash", loot=loot)
            id, why = self.id(f"{'stow' if on else 'carry'} {loot.slug}"), str(order.refusal(house.world) or "")
            give = partial(house.amend, order)
            y = widgets.option(g, id, below(area, y), title, summary(loot.value), on, give, icon=loot.slug, why=why)
        words = (
            tr("Select an item to stash it or take it.")
            if agent.loot or spare
            else tr("None, and none in the stash.")
        )
        return widgets.text(g, below(area, y), words, 18, MUTED)

    def _draw_perks(self, g: Gui, agent: Agent, area: FRect) -> float:
        y = widgets.label(g, area, rank_in_words(self.house.world, self.agent).upper())
        own = (
            Line(f"{each}: {summary(each.value)}", TEXT, each.slug)
            for each in (SIGNATURES[agent.protocol], *agent.perks)
        )
        y = widgets.lines(g, below(area, y), own) + 8
        if offered := perks_on_offer(self.house.world, self.agent):
            y = widgets.label(g, below(area, y), tr("PROMOTED: SELECT A PERK TO TAKE IT"))
        for k, perk in enumerate(offered, 1):
            id, take = self.id(f"perk {k}"), partial(self.house.amend, Promote(self.agent, perk))
            y = widgets.option(g, id, below(area, y), str(perk), summary(perk.value), False, take, icon=perk.slug)
        return y

    def footer(self, g: Gui, row: FRect) -> None:
        # Typing a name takes the whole screen, which a shared downtime cannot spare.
        if self._is_at_briefing or not self.house.session.seating.is_shared:
            self.other(g, row, tr("RENAME"), partial(self.house.rename, self.agent))
        self.onward(g, row, tr("DONE"), partial(self.house.close, self))
