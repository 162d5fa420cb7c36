"""The sheet of each move that an agent may make in its own time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.campaign.bots import SHOPPING
from game.rules.campaign.constants import LEAST_CREDIT
from game.rules.campaign.downtime.side_jobs import TakeSideJob
from game.rules.campaign.downtime.time_slots import BurnCredit, DarkAndSilent, FindABuyer, OpenMarket, Sale
from game.rules.campaign.state import CAMPAIGN, Agenda, Catalogue, paydata, progress
from game.rules.campaign.terms import MoveName
from game.rules.crew import Band, Kit
from game.translation import is_translated, tr
from game.ui.kit.buttons import button, plate
from game.ui.modes.campaign import looks, widgets
from game.ui.modes.campaign.sheets.move_sheet import MoveSheet
from game.ui.modes.campaign.sheets.sheet import SheetHost
from game.ui.modes.campaign.widgets import below
from game.ui.modes.campaign.words import KIT, freshness, if_it_falls
from game.ui.render.gui import Gui
from game.ui.render.layout import grid
from game.ui.render.theme import CYAN, DIM, TEXT


class Selling(MoveSheet):
    station = MoveName.FIND_A_BUYER

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.chosen = {point.name for point in paydata(house.world)[:1]}
        self.way: type[Sale] = FindABuyer if house.world.get(agent, Agenda).slots else OpenMarket

    def move(self) -> Sale:
        return self.way(self.agent, tuple(p.name for p in paydata(self.house.world) if p.name in self.chosen))

    def terms(self) -> Iterable[str]:
        return ("Paydata",)

    def options(self, g: Gui, area: FRect) -> float:
        ways: tuple[type[Sale], ...] = FindABuyer, OpenMarket
        cells = grid(area, len(ways), 200, 44, 6)
        for way, cell in zip(ways, cells, strict=True):
            choose = partial(setattr, self, "way", way)
            button(g, self.id(f"way {way.name}"), cell, str(way.name), choose, chosen=way is self.way)
        y = cells[-1].bottom + 8
        for k, point in enumerate(paydata(self.house.world), 1):
            on, toggle = point.name in self.chosen, partial(self.chosen.symmetric_difference_update, {point.name})
            title = f"{point.name} · {freshness(point)[0]}"
            y = widgets.option(g, self.id(f"ware {k}"), below(area, y), title, "", on, toggle)
        return y

    def results(self) -> Sequence[str]:
        sale, noise = self.move(), tr("Noise +{signal}", signal=self.own.signal)
        agenda = self.house.world.get(self.agent, Agenda)
        is_wasted = agenda.maintained and agenda.slots <= isinstance(sale, FindABuyer)
        if isinstance(sale, OpenMarket):
            lapses = tr(
                "{name} has no roll left to spend it on, and it lapses when this downtime ends.", name=self.own.name
            )
            return [
                tr(
                    "No roll and no time slot: {price} temporary Credit, and {noise}.",
                    price=sale.price,
                    noise=noise,
                ),
                lapses * is_wasted,
            ]
        points = len(sale.paydata)
        if is_wasted:
            lapses = tr("Credit that lapses unspent, as no roll is left")
            return (
                lapses,
                tr("{lapses}; maybe {noise}", lapses=lapses, noise=noise),
                tr("No sale, and {noise}", noise=noise),
            )
        weak = tr(
            "{points} temporary Credit and {noise}, or {other_points} and no Noise",
            points=points + 1,
            noise=noise,
            other_points=points,
        )
        return (
            tr("{points} temporary Credit, and no Noise", points=points + 1),
            weak,
            tr("No sale, and {noise}", noise=noise),
        )


class Shopping(MoveSheet):
    station = MoveName.BURN_CREDIT

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.kit = next((kit for kit in (*SHOPPING, *Kit) if not self._why(kit)), Kit.HARNESS)

    def _why(self, kit: Kit) -> str:
        return str(self.house.session.match.check(BurnCredit(self.agent, kit)) or "")

    def move(self) -> BurnCredit:
        return BurnCredit(self.agent, self.kit)

    def terms(self) -> Iterable[str]:
        return ("Ghost, Signal and firewall",)

    def options(self, g: Gui, area: FRect) -> float:
        cells = grid(area, len(Kit), 196, 42, 6)
        for kit, cell in zip(Kit, cells, strict=True):
            why = self._why(kit)
            over = g.control(self.id(f"buy {kit}"), cell, partial(setattr, self, "kit", kit), why=why)
            plate(g, cell, over, chosen=kit is self.kit, greyed=bool(why))
            g.icon(KIT[kit][0], (cell.x + 22, cell.centery), 20, DIM if why else CYAN)
            g.text(str(kit), (cell.x + 42, cell.centery), 18, DIM if why else TEXT, "head", fit=cell.w - 48)
        return widgets.text(g, below(area, cells[-1].bottom + 8), f"{self.kit}: {KIT[self.kit][1]}", 21, gap=4)

    def results(self) -> Sequence[str]:
        noise = tr("Noise +{signal}", signal=self.own.signal)
        harder = (
            replace(self.own, kit=(*self.own.kit, self.kit)).sota_rating != self.own.sota_rating
            if not self._why(self.kit)
            else False
        )
        yours = (
            tr("It is yours. However you get it, this kit makes Maintain SOTA harder")
            if harder
            else tr("It is yours")
        )
        if self.own.credit <= LEAST_CREDIT:
            return yours, tr("It is yours, for {noise}", noise=noise), tr("No kit, and {noise}", noise=noise)
        return (
            yours,
            tr("It is yours, for 1 Credit or {noise}", noise=noise),
            tr("No kit, 1 Credit lost, and {noise}", noise=noise),
        )


class Hiding(MoveSheet):
    station = MoveName.DARK_AND_SILENT

    def move(self) -> DarkAndSilent:
        return DarkAndSilent(self.agent)

    def terms(self) -> Iterable[str]:
        return "Noise", "Ghost, Signal and firewall"

    def options(self, g: Gui, area: FRect) -> float:
        looks.dial(g, (area.x + 42, area.y + 44), 39, self.own.noise)
        band = Band.of(self.own.noise)
        fades = (
            tr("It will not fade by itself.")
            if band in (Band.LOUD, Band.SPIKING)
            else tr("It fades after a quiet job.")
        )
        words = (
            tr("{name}'s Noise is {band}. {fades}", name=self.own.name, band=str(band).lower(), fades=fades)
            + (" " + tr("Somebody is searching.")) * self.own.hot
        )
        falls = if_it_falls(self.house.world, self.agent, self.own.name)
        return max(widgets.text(g, below(area, area.y, 96), f"{words}\n{falls}.", 20, gap=4), area.y + 94)

    def results(self) -> Sequence[str]:
        return (
            tr("Pick three: less Noise, no longer hot, Credit back"),
            tr("Pick two: less Noise, no longer hot, Credit back"),
            tr("The Credit is gone, for nothing"),
        )


class SideJobs(MoveSheet):
    station = MoveName.SIDE_JOB

    def __init__(self, house: SheetHost, agent: int) -> None:
        super().__init__(house, agent)
        self.jobs, self.paid = house.world.get(CAMPAIGN, Catalogue).side_jobs, progress(house.world).acts_paid
        self.act = min((job.act for job in self.jobs), key=self.paid.__contains__, default=0)

    def move(self) -> TakeSideJob:
        return TakeSideJob(self.agent, self.act)

    def options(self, g: Gui, area: FRect) -> float:
        y = area.y
        for job in self.jobs:
            why, pick = (
                tr("This one has paid already") * (job.act in self.paid),
                partial(setattr, self, "act", job.act),
            )
            id, title = self.id(f"act {job.act}"), f"{job.act}. {job.title}"
            y = widgets.option(g, id, below(area, y), title, why, job.act == self.act, pick, why=why)
        return y

    def results(self) -> Sequence[str]:
        pitch = next((job.pitch for job in self.jobs if job.act == self.act), "")
        return [
            *[tr("Side jobs come from the gamebook, which is in English.")] * is_translated(),
            pitch,
            tr(
                "A win pays 1 Credit and up to 2 Paydata. A loud job makes Noise, won or lost, and a "
                "fall wounds you."
            ),
        ]


SHEETS: dict[MoveName, type[MoveSheet]] = {
    sheet.station: sheet for sheet in (Selling, Shopping, Hiding, SideJobs) if sheet.station
}
