"""The whole crew's upkeep on one sheet, with each agent's plan filled in."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.campaign.constants import MOST_CREDIT
from game.rules.campaign.downtime.plans import Outlook, Plan, RollUpkeep, SetPlan, outlook, plan_of
from game.rules.campaign.downtime.upkeep import MaintainSota, Work, is_kept_up
from game.rules.campaign.state import Agenda, Agent, crew, paydata
from game.translation import tr
from game.ui.kit.buttons import button, segments
from game.ui.kit.move_rolls import formula, signed
from game.ui.kit.wording import percent
from game.ui.modes.campaign import widgets
from game.ui.modes.campaign.sheets.crew_tiles import crew_tiles
from game.ui.modes.campaign.sheets.sheet import Sheet, SheetHost
from game.ui.modes.campaign.sheets.stations import Selling
from game.ui.modes.campaign.widgets import Line, below
from game.ui.modes.campaign.words import explained
from game.ui.render.gui import Gui
from game.ui.render.theme import AMBER, CYAN, GOLD, GOOD, MUTED

SURE = 0.8


class UpkeepSheet(Sheet):
    closes, width, title = True, 1500, tr("Upkeep")

    def __init__(self, house: SheetHost) -> None:
        super().__init__(house)
        self._outlooks: dict[tuple[int, int], Outlook] = {}

    def terms(self) -> Iterable[str]:
        return "Contracts", "SOTA", "Credit", "Hot", "Noise"

    def _due(self) -> list[int]:
        return [each for each in crew(self.house.world) if not is_kept_up(self.house.world, each)]

    def body(self, g: Gui, area: FRect) -> float:
        words = tr(
            "Each agent works its contracts for Credit, and spends some to stay SOTA. Change a plan, or just roll."
        )
        y = widgets.aside(g, area, *self.house.aftermath)
        y = widgets.text(g, below(area, y), words, 20, MUTED)
        return crew_tiles(g, self.house, below(area, y), self._due(), partial(self._draw_plan, g))

    def _change(self, entity: int, plan: Plan) -> None:
        self.house.amend(SetPlan(entity, plan))

    def _draw_plan(self, g: Gui, entity: int, area: FRect) -> float:
        world = self.house.world
        agent, plan, y = world.get(entity, Agent), plan_of(world, entity), area.y
        if not world.get(entity, Agenda).worked:
            y = widgets.label(g, area, tr("CONTRACTS TO WORK"))
            for k, name in enumerate(agent.contracts, 1):
                worked = tuple(each for each in agent.contracts if (each in plan.contracts) != (each == name))
                toggle = partial(self._change, entity, replace(plan, contracts=worked))
                id = f"contract {agent.place + 1} {k}"
                y = widgets.option(g, id, below(area, y), name, "", name in plan.contracts, toggle)
            y = widgets.text(g, below(area, y), formula(Work(entity, ()).check(world)), 16, MUTED)
        y = widgets.label(g, below(area, y), tr("ON SOTA, SPEND UP TO"))
        amounts = {replace(plan, spend=spend): str(spend) for spend in range(MOST_CREDIT + 1)}
        segments(
            g, f"spend {agent.place + 1}", (area.x, y, area.w, 42), amounts, plan, partial(self._change, entity)
        )
        roll = formula(MaintainSota(entity, plan.spend).check(world))
        roll = tr("If it can pay, {roll}", roll=roll) if plan.spend > max(agent.credit, 0) else roll
        y = widgets.text(g, below(area, y + 48), roll, 16, MUTED)
        y = widgets.lines(g, below(area, y), self._chances(entity), 18)
        if not paydata(world):
            return y
        sell, tip = (
            partial(self.house.open_sheet, Selling, entity),
            tr("What it fetches adds to this agent's roll for SOTA"),
        )
        button(
            g,
            f"sell {agent.place + 1}",
            (area.x, y + 4, area.w, 36),
            tr("SELL PAYDATA FIRST"),
            sell,
            tip=tip,
            size=16,
        )
        return y + 40

    def _chances(self, entity: int) -> list[Line]:
        if (key := (entity, self.house.session.revision)) not in self._outlooks:
            self._outlooks[key] = outlook(self.house.session.match, entity)
        found, credit = self._outlooks[key], self.house.world.get(entity, Agent).credit
        mean = f"{float(credit + found.credit):+.1f}".replace("-", "−")
        return [
            Line(
                tr("SOTA afterwards: {chance}", chance=percent(found.sota)),
                GOOD if found.sota > SURE else AMBER,
                "chip",
                explained("SOTA"),
            ),
            Line(
                tr("Credit: {now} now, about {mean} after", now=signed(credit), mean=mean),
                GOLD,
                "case",
                explained("Credit"),
            ),
            Line(
                tr("Hot: {hot} · more Noise: {louder}", hot=percent(found.hot), louder=percent(found.louder)),
                CYAN if 1 - found.hot > SURE else AMBER,
                "signal",
                explained("Hot"),
            ),
        ]

    def footer(self, g: Gui, row: FRect) -> None:
        house = self.house
        if not house.session.seating.is_shared:
            self.other(g, row, tr("NOT YET"), partial(house.close, self))
        roll = partial(house.agree, "upkeep", self._due, partial(house.submit, RollUpkeep()))
        self.onward(g, row, tr("ROLL"), roll)
